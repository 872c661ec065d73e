"""Published misprints put back, and slips planted in the bundled games."""

import shutil
import subprocess
import sys

import pytest
from support import ROOT, run

import cardgen

WORDS = ["data", "meaning", "proofreading"]


def found(tmp_path, game, file, old, new, select=WORDS, **options):
    folder = shutil.copytree(ROOT / game, tmp_path / "game")
    text = (folder / file).read_text("utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1), "utf-8")
    findings = cardgen.check(folder, select=select, ignore=["unused-icon"], **options)
    return [(finding.rule, finding.suggestion) for finding in findings]


@pytest.mark.parametrize("game", ["critical-care", "heart-patient"])
def test_the_bundled_games_pass_strictly(game):
    result = run("check", game, "--strict")
    assert (result.exit_code, result.stdout) == (0, "All checks passed.\n")


def test_the_four_of_the_addendum(tmp_path):
    subprocess.run(
        [sys.executable, ROOT / "examples/misprints/put_back.py", tmp_path / "game"], check=True
    )
    findings = cardgen.check(tmp_path / "game", select=["meaning", "proofreading"])
    assert [(f.card, f.field, f.suggestion) for f in findings] == [
        ("IV Antibiotics", "text", "Bacteremia"),
        ("IV Antibiotics", "name", "IV Electrolytes"),
        ("Benzos", "type", "medication"),
        ("Change Nurse", "name", "Charge Nurse"),
    ]


@pytest.mark.parametrize(
    ("file", "right", "published"),
    [
        ("tables.yaml", "Hypothyroidism", "Hypothroidism"),
        ("tables.yaml", "Above 60", "Below 60"),
        ("main.yaml", "Tenecteplase", "Tenenecteplace"),
        ("main.yaml", "Arthralgia", "Arthalgia"),
        ("main.yaml", "Dyslipidemia", "Dyslipedemia"),
        ("main.yaml", "Maxzide", "Maxide"),
        ("main.yaml", "Mitral Stenosis", "Mitrostenosis"),
        ("main.yaml", "Homocysteinemia", "Homocystinemia"),
        ("main.yaml", "Pacemaker", "Pace Maker"),
        ("main.yaml", "IIIa Inhibitors", "IIIaInhibitors"),
        ("terms.yaml", "HMG", "Hmg"),
    ],
)
def test_heart_patients_published_misprints(tmp_path, file, right, published):
    findings = found(tmp_path, "decks/heart-patient", file, right, published)
    assert right in [suggestion for _, suggestion in findings]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            "- {roll: 1, result: Normal",
            "- {roll: 0, result: Optimal}\n    - {roll: 1, result: Normal",
            ("dice-table", None),
        ),
        ("roll: 3-7", "roll: 4-7", ("dice-table", "3-7")),
        ("roll: 3-7", "roll: 2-7", ("dice-table", "3-7")),
        ("roll: 6-7", "roll: 6-8", ("dice-table", "6-7")),
        ("250 or less", "Below 250", ("contradictory-bands", None)),
    ],
)
def test_tables(tmp_path, old, new, expected):
    assert found(tmp_path, "decks/heart-patient", "tables.yaml", old, new) == [expected]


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
        tmp_path, "decks/critical-care", "therapy.yaml", "name: Social Worker", "name: Counselor"
    )
    assert findings == [("rulebook-reference", None)]


@pytest.mark.parametrize(
    ("file", "old", "new", "rules"),
    [
        ("cards.yaml", "[snatch: 2]", "[snatch: 0]", ["never-fires"]),
        (
            "rules.py",
            "        self.log.played(card)",
            "        if 'Shark' not in card.name: self.log.played(card)",
            ["never-played"],
        ),
        ("rules.py", "discard(*self.seen)", "discard(*self.seen[1:])", ["broken-invariant"]),
        ("game.yaml", "default: 20", "default: 999999", ["endless-game"]),
        (
            "game.yaml",
            "decks:",
            "check: {play: {outcome: seat-1, rate: 60-70%}}\ndecks:",
            ["win-rate"],
        ),
        ("game.yaml", "decks:", "check: {play: {outcome: seat-1, rate: 20-30%}}\ndecks:", []),
        # An effect that fires once in 500 draws is rare, not dead.
        (
            "rules.py",
            "if self.resolve(",
            "if (card.count > 2 or self.rng.random() < 0.002) and self.resolve(",
            [],
        ),
    ],
)
def test_play(tmp_path, file, old, new, rules):
    findings = found(tmp_path, "examples/pearl-dive", file, old, new, ["play"], allow_code=True)
    assert [rule for rule, _ in findings] == rules


def test_without_leave_to_run_code_it_says_so():
    [finding] = cardgen.check(ROOT / "examples/pearl-dive")
    assert (finding.severity, "skipped" in finding.message) == ("note", True)
