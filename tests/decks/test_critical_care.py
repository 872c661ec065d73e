from collections import Counter

import pytest
from bundled_games import each_print
from support import MM, faces_of

import cardgen
from cardgen.base.findings import Findings
from cardgen.graphics.frame import Shape
from cardgen.graphics.visiting import walk
from cardgen.layout.faces import Faces

# Each deck's total, and the fewest different cards that it may have.
DECKS = {
    "patient": (12, 12),
    "diagnosis": (27, 27),
    "complication": (51, 30),
    "therapy": (155, 65),
    "pager": (50, 35),
    "specialist": (26, 26),
    "code-blue": (12, 12),
    "reference": (4, 1),
    "blank": (9, 1),
    "chart": (4, 1),
    "badge": (4, 1),
    "die": (4, 1),
    "basin": (1, 1),
}


@each_print
def test_the_whole_box_is_printed(bundled, options):
    result = bundled("critical-care", *options)
    for deck, (total, different) in DECKS.items():
        names = [piece["name"] for piece in result.sides("front", deck)]
        assert len(names) == total
        assert len(set(names)) >= different
    tokens = Counter(piece["name"] for piece in result.sides("front", "token"))
    least = dict.fromkeys(["Blood", "Brain", "Heart", "Inflammation", "Lung"], 24)
    assert tokens >= Counter(least | {"Crisis": 32, "Wild": 12, "SD": 12, "Goals of Care": 4})
    assert sum(tile["width"] for tile in result.sides("front", "station")) == pytest.approx(
        356 * MM
    )
    assert "Night Shift Studios" in result.text(1)


def test_backs_differ_by_card(bundled):
    result = bundled("critical-care")
    backs = [result.text_in(piece) for piece in result.sides("back", "complication")]
    assert sum("HISTORY" in back for back in backs) == 8
    cards = result.build.game.decks["patient"].cards
    for card, piece in zip(cards, result.sides("back", "patient"), strict=True):
        assert card.fields["story"][:20] in result.text_in(piece)
    blanks = {result.text_in(piece) for piece in result.sides("back", "blank")}
    assert blanks <= {result.text_in(p) for p in result.sides("back") if p["deck"] != "blank"}


def places(faces, deck, size):
    """How many outlined places on a board hold a piece of this size snugly."""
    board = faces.face(faces.game.decks[deck].cards[0], "front")
    outlined = (f for item, _, f in walk(board) if isinstance(item, Shape) and item.stroke)
    spare = [(frame.width - size.width, frame.height - size.height) for frame in outlined]
    return sum(min(gaps) > 0.5 * MM and max(gaps) < 3 * MM for gaps in spare)


def test_tokens_and_cards_fit_their_places():
    faces = faces_of("critical-care")
    token, card = (faces.game.decks[deck].size for deck in ("token", "therapy"))
    assert places(faces, "chart", token) == 5 * 3 + 5 + 10 + 3 + 1
    assert places(faces, "chart", card) == 2
    assert places(faces, "station", token) == 7 + 7
    assert places(faces, "station", card) == 5


@pytest.mark.parametrize("settings", [(1, 2, 2, 1), (4, 6, 12, 4), (5, 8, 14, 4)])
def test_the_charts_tracks_follow_the_parameters(settings):
    names = "injury_slots", "crisis_slots", "goals_length", "rapport_slots"
    game = cardgen.load("critical-care", parameters=dict(zip(names, settings, strict=True)))
    faces = Faces(game, Findings())
    assert places(faces, "chart", game.decks["token"].size) == 4 * settings[0] + sum(settings) + 1
    assert list(faces.findings) == []


def test_any_one_part_prints_alone(tmp_path):
    build = cardgen.build("critical-care", tmp_path, decks=["die"])
    assert [(pdf.path.name, pdf.pages) for pdf in build.pdfs] == [("critical-care.pdf", 2)]


def test_the_small_set_is_about_20_sheets_and_the_first_page_offers_it(bundled):
    small = bundled("critical-care-small")
    assert (small.build.findings, small.build.pdfs[0].sheets) == ((), 23)
    assert "ordinary six-sided die" in small.text(len(small.pdf) - 4)
    assert all(way in bundled("critical-care").text(1) for way in ("-small", "--ink low"))


def test_backs_with_a_story_are_not_dropped_in_silence(tmp_path):
    build = cardgen.build("critical-care", tmp_path, decks=["patient", "pager"], backs="none")
    assert [(each.rule, '"Patients"' in each.message) for each in build.findings] == [
        ("left-out", True)
    ]


@pytest.mark.parametrize(
    ("deck", "change", "rule"),
    [
        ("therapy", "name: Thrombolytics, not_with: []", "no-blood-thinner-in-bleeding"),
        ("diagnosis", "name: Upper GI Bleed, findings: []", "bleeds-say-so"),
        ("complication", "name: Self-Extubation, after: []", "a-tube-comes-first"),
        ("patient", "name: Earl Kowalczyk, bonus: [goals]", "no-bonus-leads-to-hospice"),
        ("therapy", "name: Benzos, not_with: [confusion]", "no-benzos-in-delirium"),
        ("therapy", "name: Naloxone, only_with: []", "a-remedy-needs-its-illness"),
        ("therapy", "name: Meropenem, only_with: []", "antibiotics-are-for-infection"),
        ("therapy", "name: Insulin Drip, only_with: [bleeding]", "insulin-is-for-sugar"),
        ("therapy", "name: Tranexamic Acid, not_with: []", "no-tranexamic-acid-for-the-gut"),
        ("therapy", "name: Early Mobility, not_with: []", "no-walks-while-unstable"),
        ("therapy", "name: Lumbar Puncture, not_with: []", "no-spinal-needle-on-heparin"),
        ("therapy", "name: Heparin Drip, findings: []", "thinners-say-so"),
        ("complication", "name: Internal Bleeding, now: []", "a-bleed-stops-heparin"),
        ("complication", "name: Cirrhosis, findings: []", "bleeds-say-so"),
        ("pager", "name: Blood Drive, now: [goals_spaces: 2]", "hospice-is-chosen"),
    ],
)
def test_house_rules_hold_the_medicine(tmp_path, deck, change, rule):
    game = tmp_path / "changed.yaml"
    game.write_text(
        f"format: 1\nextends: critical-care\ndecks: {{{deck}: {{change: [{{{change}}}]}}}}"
    )
    assert [each.rule for each in cardgen.check(game, select=[rule])] == [rule]


@pytest.mark.parametrize(("name", "fewest"), [("critical-care", 5), ("critical-care-small", 2)])
def test_each_diagnosis_names_treatments_that_the_deck_has_and_that_suit_it(name, fewest):
    game = cardgen.load(name)
    therapies = {card.name: card for card in game.decks["therapy"].cards}
    for diagnosis in game.decks["diagnosis"].copies:
        asked = (effect for effect in diagnosis.effects if effect.kind == "if_treated")
        named = [therapies[name] for effect in asked for name in effect.fields["names"]]
        assert sum(card.count for card in named) >= fewest, diagnosis.name
        findings = set(diagnosis.fields["findings"])
        for card in named:
            assert findings.isdisjoint(card.fields["not_with"]), (diagnosis.name, card.name)
            assert findings & set(card.fields["only_with"] or findings), (diagnosis.name, card.name)


def test_few_cards_name_a_day():
    cards = cardgen.load("critical-care").cards
    assert sum(any(effect.kind == "if_day" for effect in card.effects) for card in cards) <= 5
