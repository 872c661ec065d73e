"""What a table reads in Critical Care: the rulebook, the reference card, the boards and cards."""

import pytest
from bundled_games import face_of, shared_faces
from support import MM, letters, texts

from cardgen.graphics.frame import Picture, Shape
from cardgen.graphics.visiting import walk
from cardgen.layout.rulebook.pages import rulebook_pages
from cardgen.model.sizes import PAPER_SIZES, Size

SETS = ["critical-care", "critical-care-small"]


@pytest.fixture(scope="module")
def faces():
    return shared_faces("critical-care")


def front(card):
    return face_of("critical-care", card, "front")


def rulebook(game="critical-care", size=PAPER_SIZES["letter"]):
    return [page.frame for page in rulebook_pages(shared_faces(game), size)]


def words_on(*pages):
    return " ".join(words for page in pages for words, _, _ in texts(page))


@pytest.fixture(scope="module")
def rules():
    return words_on(*rulebook())


def said(face):
    return letters(" ".join(words for words, _, _ in texts(face)))


def first_face(faces, deck, side="front"):
    return faces.face(faces.game.decks[deck].cards[0], side)


def dashed_boxes(face):
    shapes = ((item, at, frame) for item, at, frame in walk(face) if isinstance(item, Shape))
    return [at.bounds(frame.box) for item, at, frame in shapes if item.stroke and item.stroke.dash]


@pytest.mark.parametrize(
    "answer",
    [
        "BEEP BEEP! cards in all hands",
        "Every patient leaves within 7 days",
        "Rapport: when it is full",
        "Goals of Care: advance one space for each Crisis and SD",
        "draw a Code Blue card for each player",
        "A second Code Blue for that patient loses",
        "Only with",
    ],
)
def test_the_reference_card_answers_what_is_looked_up(faces, answer):
    sides = [said(first_face(faces, "reference", side)) for side in ("front", "back")]
    assert any(letters(answer) in side for side in sides)


def test_a_condition_is_boxed_and_comes_before_its_icons(faces):
    for card in faces.game.decks["diagnosis"].cards:
        face = front(card)
        conditions = [each for each in card.fields["rounding"] if each.kind.startswith("if_")]
        boxes = dashed_boxes(face)
        assert len(boxes) == len(conditions), card.name
        icons = [at.bounds(item.box) for item, at, _ in walk(face) if isinstance(item, Picture)]
        for effect, box in zip(conditions, boxes, strict=True):
            lines = [(words, at) for words, _, at in texts(face) if box.holds(at)]
            words, start = lines[0]
            assert letters(effect.text).startswith(letters(words)), card.name
            assert box.width > 50 * MM
            assert start.x - box.x < 2 * MM
            own = [icon for icon in icons if box.holds(icon)]
            assert own, card.name
            assert all(icon.x > start.right - 1 or icon.y > start.y + 4 for icon in own), card.name


def test_every_effect_and_finding_is_printed(faces):
    openings = {"only_with": "Only with", "not_with": "Not with", "findings": "Has"}
    for deck in ("diagnosis", "complication", "therapy"):
        for card in faces.game.decks[deck].cards:
            printed = said(front(card))
            for field, opening in openings.items():
                if findings := card.fields.get(field):
                    assert letters(opening + findings[0].label) in printed, card.name
                    assert all(letters(each.label) in printed for each in findings), card.name
            effects = [*card.fields.get("now", ()), *card.fields["rounding"]]
            if not card.fields["text"]:
                assert all(letters(each.text) in printed for each in effects), card.name


def test_only_a_cards_number_is_under_7_pt(faces):
    crowded = []
    for card in (card for card in faces.game.cards if card.deck not in ("die", "basin")):
        small = {w for w, text, _ in texts(front(card)) if text.size < 6.95}
        crowded += [card.name] if small - {card.fields["id"]} else []
    assert crowded == []


@pytest.mark.parametrize(
    ("deck", "place"),
    [("badge", "First player"), ("station", "Hours left"), ("chart", "Used today")],
)
def test_what_must_be_remembered_has_a_place(faces, rules, deck, place):
    assert letters(place) in said(first_face(faces, deck))
    assert letters(place) in letters(rules)


def test_sd_tokens_are_placed_before_those_of_the_diagnosis(rules):
    steps = ["Put 1 SD token", "Add the tokens that the Diagnosis starts with", "a History card"]
    places = [letters(rules).index(letters(step)) for step in steps]
    assert places == sorted(places)


@pytest.mark.parametrize(
    "ruling",
    [
        "9 hours or more means the hours that are printed",
        "Cards on the Station may move",
        "search the Therapy deck from the top, but not the discards",
        "minutes · ages 14 and up",
    ],
)
def test_the_rules_settle_what_was_open(rules, ruling):
    assert letters(ruling) in letters(rules)


def test_xp_is_explained_where_it_is_first_named(rules):
    assert rules[rules.index("XP") :].startswith("XP (experience)")


def test_the_rules_name_no_wednesday_and_no_rings(bundled, rules):
    assert "Wednesday" not in rules
    assert " rings" not in rules + bundled("critical-care").text(1)


def test_the_credits_say_what_we_added(rules):
    ours = letters(rules[rules.index("Our additions") :])
    for addition in "Has", "Not with", "Only with", "Test the die", "searching":
        assert letters(addition) in ours


@pytest.mark.parametrize("game", SETS)
def test_the_covers_show_a_patient_a_diagnosis_and_its_treatment(bundled, game):
    result = bundled(game)
    decks = result.build.game.decks
    for words in letters(result.text(1)), said(rulebook(game)[0]):
        [_], [diagnosis], [therapy] = (
            [c for c in decks[deck].cards if letters(c.fields["id"]) in words]
            for deck in ("patient", "diagnosis", "therapy")
        )
        assert therapy.name in str(diagnosis.fields["rounding"])


def test_each_set_gives_its_own_players_and_parts():
    whole, small = (letters(words_on(*rulebook(game))) for game in SETS)
    assert "14players" in whole
    assert "12players" in small
    assert ("basin" in whole, "basin" in small) == (True, False)


def filled(page):
    """How far down the page the text goes, without the footer."""
    feet = [box.bottom for *_, box in texts(page) if box.bottom < page.height - 17 * MM]
    return max(feet, default=0) / page.height


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("game", SETS)
def test_no_page_of_the_rulebook_is_half_empty(game, paper):
    size = PAPER_SIZES[paper]
    pages, folded = rulebook(game, size), rulebook(game, Size(size.height / 2, size.width))
    assert len(pages) == 6 and len(folded) in (11, 12)
    assert min(map(filled, pages)) > 0.6
    assert min(map(filled, folded[:11])) > 0.5
