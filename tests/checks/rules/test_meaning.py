"""The rules that hold a card's words against its effects, and against the rest of the game."""

import shutil

import pytest
from planting import found


def with_therapy(tmp_path, card, deck="therapy", **options):
    line = f"- {{art: star, {card}}}\n- name:"
    findings = found(tmp_path, "decks/critical-care", f"{deck}.yaml", "- name:", line, **options)
    return [finding for finding in findings if finding[0] != "wrong-total"]


HEALS = "hours: 12, now: [heal: [lung, lung, lung, brain], draw: 3]"


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        (f"name: Ceftriaxone, type: medication, {HEALS}", []),
        (f"name: Frobnicating Widget, type: staff, {HEALS}", []),
        (f"name: Ceftriaxone, type: staff, {HEALS}", [("wrong-category", "medication")]),
        (f"name: Zorbectomy, type: diagnostic, {HEALS}", [("wrong-category", "invasive")]),
        (
            f"name: Speech Therapies, type: staff, {HEALS}, text: Heal 4 Lung.",
            [("text-disagrees", "3")],
        ),
        (
            f"name: Wound Core Nurse Visit, type: staff, {HEALS}",
            [("near-term", "Wound Care Nurse Visit")],
        ),
        (f"name: Cask Manager, type: staff, {HEALS}", [("near-term", "Case Manager")]),
        (f"name: Tea, type: staff, {HEALS}, text: Heal 3 Blood.", [("text-disagrees", "Lung")]),
        (
            f"name: Tea, type: staff, {HEALS}, text: Remove Endocarditis.",
            [("text-disagrees", None)],
        ),
        (
            "name: Tea, type: staff, hours: 3, now: [cure: Endocarditis]",
            [("dangling-reference", None)],
        ),
        (
            "name: Tea, type: staff, hours: 3, now: [cure: Pulmonary Edema]",
            [("dangling-reference", None)],
        ),
        (
            "name: Tea, type: staff, hours: 6, now: [heal: wild], id: T-001",
            [("duplicate-id", None)],
        ),
        ("name: Tea, type: staff, now: [heal: wild]", [("impossible-card", None)]),
        (
            "name: Tea, type: diagnostic, specialty: radiology, hours: 6, now: [heal: wild]",
            [("strictly-better", None)],
        ),
    ],
)
def test_cards_that_no_one_has_written_yet(tmp_path, card, expected):
    assert with_therapy(tmp_path, card) == expected


def test_a_condition_that_no_chart_can_hold(tmp_path):
    card = "name: Tea, condition: [lung, lung, lung, lung], now: [add: lung]"
    assert with_therapy(tmp_path, card, "complication") == [("impossible-card", None)]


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
