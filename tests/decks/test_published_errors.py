"""The bundled games pass, and fail once their published misprints are put back."""

import subprocess
import sys

import pytest
from planting import found
from support import ROOT, run

import cardgen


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
