"""Planting a slip in a copy of a bundled game, and checking it."""

import shutil

from support import ROOT

import cardgen

WORDS = ["data", "meaning", "proofreading"]


def found(tmp_path, game, file, old, new, select=WORDS, **options):
    folder = shutil.copytree(ROOT / game, tmp_path / "game")
    text = (folder / file).read_text("utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1), "utf-8")
    findings = cardgen.check(folder, select=select, ignore=["unused-icon"], **options)
    return [(finding.rule, finding.suggestion) for finding in findings]
