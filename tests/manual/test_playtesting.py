"""The pages that teach rulesets and the reading of card text."""

import re
import shlex

import pytest
from bazaar import bazaar_with
from manual_pages import examples
from support import run, write

import cardgen
from cardgen import api

TUTORIAL = "docs/your-own-ruleset.md"
CARD_TEXT = "docs/reading-card-text.md"
WHOLE, *PARTS, _ = examples("docs/ruleset.md", "yaml")


def output_of(shown):
    """What the command of a console example prints, and what the page says that it does."""
    command, _, expected = shown.partition("\n")
    return run(*shlex.split(command)[2:]).stdout, expected


def test_the_tutorial_shows_what_happens_at_each_stage(tmp_path, monkeypatch):
    game, rules, *words = examples(TUTORIAL, "yaml")
    cards, (replay, readings) = examples(TUTORIAL, "csv"), examples(TUTORIAL, "console")
    monkeypatch.chdir(tmp_path)

    def warned_of(rows, known):
        files = {"cards.csv": "".join(cards[:rows]), "rules.yaml": rules + "".join(words[:known])}
        folder = write(tmp_path / "market-street", {"game.yaml": game} | files)
        return [each.card for each in cardgen.check(folder) if each.severity != "note"]

    assert warned_of(1, 0) == []
    printed, shown = output_of(replay)
    assert printed[: len(shown)] == shown
    assert (warned_of(3, 0), warned_of(3, 1)) == (["Wrecker"], [])
    printed, shown = output_of(readings)
    assert printed == shown


def test_the_whole_ruleset_plays_a_bare_sheet(tmp_path):
    write(tmp_path, {"cards.csv": "name,count,cost,value\nHut,20,2,3\n", "rules.yaml": WHOLE})
    result = cardgen.simulate(
        tmp_path / "cards.csv", 1, bot="random", rules=tmp_path / "rules.yaml"
    )
    assert max(score.mean for score in result.scores) >= 15


@pytest.mark.parametrize("example", PARTS, ids=lambda text: " ".join(text.split()[:3]))
def test_each_part_of_a_ruleset_plays_in_bazaar(tmp_path, example):
    """A card has the example's phrase, with these values for its fields."""
    values = {"amount": "2", "what": "land", "then": "draw a card."}
    phrase = re.search(r"phrase: ([^\n]*?)(?:, keyword|\n)", example)
    text = phrase[1].replace("| plural('coin') }}", "}} coins") if phrase else ""
    bazaar_with(tmp_path, example, re.sub(r"\{\{ (\w+).*?\}\}", lambda m: values[m[1]], text))


def test_the_page_on_card_text_shows_what_is_read(tmp_path, monkeypatch):
    sheet, overruled = examples(CARD_TEXT, "csv")
    monkeypatch.chdir(write(tmp_path, {"cards.csv": sheet, "more.csv": overruled}))
    printed, shown = output_of(*examples(CARD_TEXT, "console"))
    assert printed == shown
    game = cardgen.load("more.csv", reading=cardgen.Reading(rules="duel"))
    readings = api.understanding_of(game, False).readings
    assert list(readings.values()) == ["Deal 2 damage to each enemy creature.", ""]


def test_the_words_on_that_page_read_its_sentences(tmp_path):
    for words, texts in zip(examples(CARD_TEXT, "yaml"), examples(CARD_TEXT, "text"), strict=True):
        bazaar_with(tmp_path, words, texts.strip())
