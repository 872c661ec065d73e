"""The checks that hold a card's words against its effects, and against the rest of the game."""

import shutil

from planting import CARE, WORDS, found, planted, the_finding

import cardgen

HEALS = "hours: 12, now: [heal: [lung, lung, lung, brain], draw: 3]"
# For each new card: the rest of it, and its findings.
THERAPIES = {
    "Ceftriaxone": (f"type: medication, {HEALS}", []),
    "Frobnicating Widget": (f"type: staff, {HEALS}", []),
    "Cefazolin": (f"type: staff, {HEALS}", [("wrong-category", "medication")]),
    "Zorbectomy": (f"type: diagnostic, {HEALS}", [("wrong-category", "invasive")]),
    "Speech Therapies": (f"type: staff, {HEALS}, text: Heal 4 Lung.", [("text-disagrees", "3")]),
    "Wound Core Nurse Visit": (f"type: staff, {HEALS}", [("near-term", "Wound Care Nurse Visit")]),
    "Cask Manager": (f"type: staff, {HEALS}", [("near-term", "Case Manager")]),
    "Tea": (f"type: staff, {HEALS}, text: Heal 3 Blood.", [("text-disagrees", "Lung")]),
    "Soup": (f"type: staff, {HEALS}, text: Remove Endocarditis.", [("text-disagrees", None)]),
    "Jam": ("type: staff, hours: 3, now: [cure: Endocarditis]", [("dangling-reference", None)]),
    "Pie": ("type: staff, hours: 3, now: [cure: Pulmonary Edema]", [("dangling-reference", None)]),
    "Cake": (f"type: staff, {HEALS}, id: T-001", [("duplicate-id", None)]),
    "Fig": ("type: staff, now: [heal: wild]", [("impossible-card", None)]),
    "Oat": (
        "type: diagnostic, specialty: radiology, hours: 6, now: [heal: wild]",
        [("strictly-better", None)],
    ),
}


def test_cards_that_no_one_has_written_yet(tmp_path):
    game = planted(tmp_path, CARE)
    with (game / "therapy.yaml").open("a") as file:
        for name, (rest, _) in THERAPIES.items():
            file.write(f"- {{name: {name}, art: star, {rest}}}\n")
    by_card = {name: [] for name in THERAPIES}
    for each in cardgen.check(game, select=WORDS, ignore=["unused-icon", "wrong-total"]):
        by_card.setdefault(each.card, []).append((each.rule, each.suggestion))
    assert by_card == {name: expected for name, (_, expected) in THERAPIES.items()}


def test_a_condition_that_no_chart_can_hold(tmp_path):
    card = "- {name: Tea, art: star, condition: [lung, lung, lung, lung], now: [add: lung]}"
    edit = "complication.yaml", "- name:", f"{card}\n- name:"
    assert the_finding(tmp_path, CARE, edit, select=["impossible-card"]).card == "Tea"


def test_a_rulebook_that_names_a_card_that_is_gone(tmp_path):
    findings = found(
        tmp_path,
        "decks/critical-care",
        "specialist.yaml",
        "name: Cardiologist",
        "name: Heart Doctor",
    )
    assert [rule for rule, _ in findings] == ["dangling-reference"]
    shutil.rmtree(tmp_path / "game")
    findings = found(
        tmp_path,
        "decks/critical-care",
        "rules.md",
        "## Code Blue",
        "Ann plays Social Helper.\n\n## Code Blue",
    )
    assert findings == [("rulebook-reference", "Social Worker")]
