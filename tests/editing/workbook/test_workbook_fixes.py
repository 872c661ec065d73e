"""`check --fix` and `balance --apply` in a workbook."""

import json

import pytest
from sheets import cells, ods, saved, workbook
from support import run
from tiny_games import HERBS
from workbooks import shown

ROWS = [["Name", "Text"], ["Fox", "Draw the the top card, then discrad it."], ["Owl", "Discrad."]]


@pytest.mark.parametrize("name", ["c.xlsx", "c.ods"])
def test_fixes_are_shown_by_cell_and_made(tmp_path, name):
    data = workbook(("Cards", ROWS[:2])) if name == "c.xlsx" else ods([cells(*r) for r in ROWS[:2]])
    path, right = saved(tmp_path, name, data), "Draw the top card, then discard it."
    diff = run("check", path, "--diff")
    assert diff.stdout.splitlines()[2:] == ["@@ Cards!B2 @@", f"-{ROWS[1][1]}", f"+{right}"]
    assert (diff.exit_code, path.read_bytes()) == (1, data)
    assert "Fixed 2." in run("check", path, "--fix").stderr
    assert shown(path.read_bytes())["B2"] == right


def test_a_cell_that_a_formula_reads_is_left_with_the_reason(tmp_path):
    rows = [*ROWS[:2], ["Owl", "Take the the rest."]]
    path = saved(tmp_path, "c.xlsx", workbook(("Cards", rows), ("Sums", [["=LEN(Cards!B2)"]])))
    check = "check", path, "--sheet", "Cards"
    findings = json.loads(run(*check, "--format", "json").stdout)["findings"]
    assert [finding["cell"] for finding in findings if finding["fixable"]] == ["B3"]
    for flag in "--diff", "--fix":
        told = run(*check, flag).stderr
        assert told.count("Cards!B2 as it is: Sums!A1 is worked out from this cell") == 1
        assert "A CSV copy" in told
    assert [shown(path.read_bytes())[name] for name in ("B2", "B3")] == [
        rows[1][1],
        "Take the rest.",
    ]


def test_a_balance_is_applied_unless_a_formula_would_go_stale(tmp_path):
    rows = [line.split(",") for line in f"{HERBS}Gold,6,1".splitlines()]
    rows = [[int(text) if text.isdecimal() else text for text in row] for row in rows]
    cell = f"B{len(rows)}"
    flags = "--rules draft --players 2 --set hands=1 --set hand_size=3 --jobs 1 --sheet Cards"
    flags += " --bot learned:200 --games 120 --apply"

    def applied(formula):
        path = saved(tmp_path, "c.xlsx", workbook(("Cards", rows), ("Sums", [[formula]])))
        return run("balance", path, *flags.split()).stdout, shown(path.read_bytes())[cell]

    told, points = applied("=SUM(Cards!C:C)")
    assert (f"@@ Cards!{cell} @@\n-6\n+2\n" in told, points) == (True, "2")
    told, points = applied("=SUM(Cards!B:B)")
    assert "Left Gold as it is: Sums!A1 is worked out from this cell" in told
    assert ("A CSV copy" in told, "It is written" in told, points) == (True, False, "6")
