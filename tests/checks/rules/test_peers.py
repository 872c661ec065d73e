"""Cards that are held against their peers."""

import pytest
from planting import CARE, planted, starter, the_finding
from support import place, write

import cardgen

HEART = "decks/heart-patient"


@pytest.mark.parametrize(
    ("game", "edit", "rule", "words"),
    [
        (
            CARE,
            ("therapy.yaml", "- heal: [heart, lung]", "- add: [heart, lung]"),
            "odd-effect",
            "harms",
        ),
        (CARE, ("therapy.yaml", "    - remove:", "    - add:"), "odd-effect", "in rounding"),
        (CARE, ("specialist.yaml", "{by: -3,", "{by: 3,"), "odd-effect", "3 hours more"),
        (CARE, ("complication.yaml", "    - add:", "    - heal:"), "odd-effect", "helps"),
        (HEART, ("main.yaml", "pressure: -1", "pressure: 1"), "odd-effect", "other drug cards"),
        (CARE, ("code-blue.yaml", "  cost: [heart]\n", ""), "missing-value", "its cost is empty"),
        (CARE, ("pager.yaml", "- draw: ", "- draw: 2"), "odd-number", "far beyond any other draw"),
        (
            CARE,
            ("specialist.yaml", "S-02\n", "S-02\n  starts: true\n"),
            "unannounced",
            "only Critical Care Nurse",
        ),
        (
            CARE,
            ("diagnosis.yaml", "[stroke]", "[clot]"),
            "absent-value",
            '"Stroke", which no card has',
        ),
        (
            CARE,
            (
                "therapy.yaml",
                "name: Insulin Drip\n",
                "name: Insulin Drip\n  not_with: [low_volume]\n",
            ),
            "ruled-out",
            "Diabetic Ketoacidosis has that",
        ),
        (
            CARE,
            ("token.yaml", "general/lungs", "general/heart"),
            "shared-mark",
            'same picture as "Heart"',
        ),
        (
            CARE,
            ("icons.yaml", "general/lungs", "general/heart"),
            "shared-mark",
            '"Lung" has the same',
        ),
        (CARE, ("terms.yaml", "face: 2", "face: 3"), "shared-mark", '"Brain" has the same face'),
        (
            starter("duel"),
            ("cards.csv", "creature,3,3,2", "creature,3,33,2"),
            "odd-number",
            "its attack is 33",
        ),
        (
            starter("duel"),
            ("cards.csv", "creature,3,3,2", "creature,-3,3,2"),
            "odd-number",
            "not below 0",
        ),
        (
            starter("duel"),
            ("cards.csv", "Deal 2 damage to a", "Deal 20 damage to a"),
            "odd-number",
            "20 damage",
        ),
        (
            starter("duel"),
            ("cards.csv", "damage to each enemy", "damage to yourself"),
            "opposite-word",
            "yourself",
        ),
        (starter("tricks"), ("cards.csv", "gain 4", "lose 4"), "opposite-word", "3 other cards"),
    ],
)
def test_a_mistake_is_one_finding(tmp_path, game, edit, rule, words):
    finding = the_finding(tmp_path, game, edit)
    assert (finding.rule, words in finding.message) == (rule, True), finding.message


def test_a_card_silences_its_own_exception(tmp_path):
    edit = "code-blue.yaml", "  cost: [heart]\n", "  ignore_checks: [missing-value]\n"
    assert cardgen.check(planted(tmp_path, CARE, edit), select=["meaning"]) == []


def test_a_term_that_several_cards_lack_is_told_once_with_their_places(tmp_path):
    finding = the_finding(
        tmp_path, CARE, ("diagnosis.yaml", "[slow_pulse]", "[clot]"), select=["absent-value"]
    )
    assert (place(finding)[0], len(finding.related)) == ("therapy.yaml", 5)


@pytest.mark.parametrize(
    ("last", "fields"),
    [
        ("Imp,creature,2,30,", ["power"]),
        ("Imp,creature,2,-2,", ["power"]),
        ("Imp,creature,,2,", ["cost"]),
        ("Dragon,creature,30,30,", []),
        ("Curse,curse,0,-1,", []),
        ("Giant,creature,3,-2,It counts double.", []),
    ],
)
def test_a_bare_files_numbers_are_judged_unless_they_are_plainly_meant(tmp_path, last, fields):
    rows = "".join(f"Beast {n},creature,{1 + n % 4},{n % 5},\n" for n in range(12))
    write(tmp_path, {"cards.csv": f"name,type,cost,power,text\n{rows}{last}\n"})
    found = cardgen.check(tmp_path / "cards.csv", select=["odd-number", "missing-value"])
    assert [each.field for each in found] == fields


def test_right_text_is_not_changed_to_suit_a_wrong_effect(tmp_path):
    edit = (
        "therapy.yaml",
        "  not_with: [low_volume]\n",
        "  text: Heal 2 Heart.\n",
    )
    finding = the_finding(tmp_path, CARE, edit)
    assert (finding.rule, finding.fix, finding.unsafe_fix) == ("text-disagrees", None, None)
    assert finding.hint == 'write "1" here, or mend the effects'


@pytest.mark.parametrize(
    ("edit", "hint"),
    [
        (
            ("diagnosis.yaml", "[Temporary Pacemaker,", "[Cardioversion,"),
            'name a card that has "rounding"',
        ),
        (
            ("code-blue.yaml", "specialist: Cardiologist", "specialist: Shock"),
            "name a specialist card",
        ),
        (("therapy.yaml", "  hours: 6\n  only_with: [overl", "  only_with: [overl"), "fill it in"),
    ],
)
def test_a_hint_fits_its_fault(tmp_path, edit, hint):
    rules = "dangling-reference", "impossible-card", "missing-value"
    assert the_finding(tmp_path, CARE, edit, select=rules).hint.startswith(hint)
