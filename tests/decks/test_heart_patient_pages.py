"""What a table reads on Heart Patient's cards, sheet and rulebook."""

import shutil
from functools import cache

import pytest
from bundled_games import shared_faces
from support import ROOT, faces_of, letters, texts

from cardgen.layout.rulebook.pages import rulebook_pages
from cardgen.model.sizes import PAPER_SIZES, Size


def faces():
    return shared_faces("heart-patient")


def said(*frames):
    return letters(" ".join(words for frame in frames for words, _, _ in texts(frame)))


def front(name):
    [card] = [card for card in faces().game.cards if card.name == name]
    return said(faces().face(card, "front"))


def rules_of(drawn):
    return said(*(page.frame for page in rulebook_pages(drawn, PAPER_SIZES["letter"])))


@cache
def rules():
    return rules_of(faces())


def lacking(text, *phrases):
    return [phrase for phrase in phrases if letters(phrase) not in text]


def test_a_race_is_not_called_a_condition():
    for text in rules(), front("Patient Sheet"), front("Drugs of Choice"):
        assert not lacking(text, "If you are or have")
        assert "condition" not in text
    assert "condition" not in front("The Attack Roll")


@pytest.mark.parametrize(
    "name", ["Pulmonary Embolism", "Saddle Embolus", "Deep Vein Thrombosis", "Virchow's Triad"]
)
def test_a_clot_in_the_veins_or_lungs_is_not_called_a_heart_attack(name):
    assert not lacking(front(name), "Not MI")
    assert lacking(front(name), "Heart attack")


def test_losartan_only_counts_as_an_ace_inhibitor():
    assert not lacking(front("Losartan"), "Drug · ARB, counts as an ACE inhibitor")
    assert not lacking(front("Enalapril"), "Drug · ACE inhibitor")


def test_the_example_gives_every_fact_that_its_risk_rests_on():
    facts = "add up to 5", "She is Black, has no diabetes and is not s/p MI", "from Stage 1"
    assert not lacking(rules(), *facts, "Her risk is 4", "6 + 2 + 4 = 12", "down to 7. She lives")


def test_the_example_follows_its_cards(tmp_path):
    game = shutil.copytree(ROOT / "decks/heart-patient", tmp_path / "game")
    cards = (game / "main.yaml").read_text("utf-8")
    for old, new in (
        ("attack: 2", "attack: 3"),
        ("rescue: 5", "rescue: 1"),
        ("pressure: -1", "pressure: 1"),
    ):
        cards = cards.replace(old, new)
    (game / "main.yaml").write_text(cards, "utf-8")
    assert not lacking(rules_of(faces_of(game)), "6 + 3 + 6 = 15", "down to 14", "she dies")


def test_the_total_that_kills_is_agreed_and_written_down():
    assert not lacking(front("Patient Sheet"), "An attack kills at", "Risk now")
    assert not lacking(front("The Attack Roll"), "10 or more, or the total agreed on your sheet")
    assert not lacking(rules(), "write the total that kills", "17 or more")


def test_the_rules_own_up_to_wrong_medicine_and_to_our_rulings():
    wrong = "Wrong as medicine", "thrombolytic", "Cerebral Hemorrhage", "every lipid but LDL"
    assert not lacking(rules(), *wrong, "These rulings are ours")


def test_the_cover_says_who_can_play_and_for_how_long():
    cover = rulebook_pages(faces(), PAPER_SIZES["letter"])[0]
    assert cover.is_a_cover
    assert not lacking(said(cover.frame), "2 or more players", "minutes", "Ages", "version 1.1")


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("is_folded", [False, True])
def test_the_rules_fill_two_sheets(paper, is_folded):
    width, height = PAPER_SIZES[paper]
    size = Size(height / 2, width) if is_folded else Size(width, height)
    pages = rulebook_pages(faces(), size)
    assert len(pages) == (8 if is_folded else 4)
    for page in pages[1:]:
        above_the_foot = [b.bottom for *_, b in texts(page.frame) if b.bottom < size.height - 48]
        assert max(above_the_foot) > 0.55 * size.height
