"""Planting a slip in a copy of a bundled game, and checking it."""

import shutil

from support import ROOT

import cardgen

WORDS = ["data", "meaning", "proofreading"]
CARE = "decks/critical-care"


def starter(kit):
    return f"cardgen/assets/kits/{kit}/starter"


def planted(tmp_path, game, *edits):
    """Each edit is a file, and its old and new words."""
    folder = shutil.copytree(ROOT / game, tmp_path / "game")
    for file, old, new in edits:
        text = (folder / file).read_text("utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), "utf-8")
    return folder


def found(tmp_path, game, file, old, new, select=WORDS, **options):
    folder = planted(tmp_path, game, (file, old, new))
    findings = cardgen.check(folder, select=select, ignore=["unused-icon"], **options)
    return [(finding.rule, finding.suggestion) for finding in findings]


def the_finding(tmp_path, game, *edits, select=("meaning",)):
    [finding] = cardgen.check(planted(tmp_path, game, *edits), select=select)
    return finding
