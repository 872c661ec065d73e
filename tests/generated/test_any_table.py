"""Tables of ordinary values, with repeats, blanks and odd headers, through each command."""

import csv
import io
import json

from generating import EFFORT
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sheets import saved, workbook
from support import run

HEADERS = [
    *("Name", "name", "Title", "Qty", "num", "Type", "Art", "Text", "Text 2", "Effect", "Flavor"),
    *("Cost", "Rank", "Attack", "Colour", "ID", "Skill Name", "Notes", "Status", "Print?", "Image"),
    *(
        "Front",
        "Back",
        "Back Text",
        "",
        "#",
        "2",
        "card",
        "design",
        "text@fr",
        "a.b",
        "{{ x }}",
        "効果",
    ),
    "A header that is a good deal longer than any label should be",
]
WORDS = [
    "Fox",
    "Grain",
    "Total",
    "Red",
    "x",
    "no",
    "cut",
    "Name",
    "# note",
    "SPELLS",
    "Draw a card.",
]
ODD = [
    "*/*",
    "**bold",
    "<b>a</b><br>",
    "{R}",
    "🔥",
    "fox.png",
    "sword",
    "#aa3311",
    "'+1",
    "-",
    "é",
    "狐",
]
LONG = ["Draw a card, and then discard the the card. " * n for n in (3, 12, 60)] + [
    "w" * 90,
    "a\n" * 50,
]
NUMBERS = ["0", "1", "2", "3", "12", "-1", "2.5", "1,250", "1E+00", "50%", "+1", "1/2", "100000"]
KINDS = [WORDS, NUMBERS[:4], NUMBERS, WORDS + ODD, WORDS + LONG, WORDS + NUMBERS + ODD]


@st.composite
def tables(draw):
    headers = draw(st.lists(st.sampled_from(HEADERS), min_size=1, max_size=9))
    columns = [st.sampled_from(["", *draw(st.sampled_from(KINDS))]) for _ in headers]
    rows = draw(st.lists(st.tuples(*columns) | st.tuples(columns[0]) | st.just(()), max_size=9))
    return [headers, *rows, *rows[: draw(st.integers(0, 2))]]


def file_of(folder, rows, is_workbook):
    if is_workbook:
        return saved(folder, "a.xlsx", workbook(("Cards", [[v or None for v in r] for r in rows])))
    csv.writer(buffer := io.StringIO()).writerows(rows)
    return saved(folder, "a.csv", buffer.getvalue())


@settings(
    max_examples=20 * EFFORT,
    suppress_health_check=list(HealthCheck),
)
@given(tables(), st.booleans())
def test_no_command_breaks_and_check_fails_what_build_refuses(tmp_path_factory, rows, is_workbook):
    folder = tmp_path_factory.mktemp("table")
    path = file_of(folder, rows, is_workbook)
    cards = run("cards", path, "--format", "json")
    build, check = run("build", path, "-o", folder / "output"), run("check", path)
    assert {cards.exit_code, build.exit_code, check.exit_code} <= {0, 1}
    assert check.exit_code >= build.exit_code >= cards.exit_code
    assert "expression-failed" not in build.stderr
    if not build.exit_code:
        pieces = json.loads((folder / "output/a/manifest.json").read_text())["pieces"]
        listed = [
            card["name"] for card in json.loads(cards.stdout)["cards"] for _ in range(card["count"])
        ]
        assert [piece["name"] for piece in pieces if piece["side"] == "front"] == listed
