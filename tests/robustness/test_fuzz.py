"""Whatever the input, there is a result or a finding. CARDGEN_FUZZ=100 tries 100 times as much."""

import contextlib
import io
import json
import os
import random
import re
import shutil
import zipfile

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image
from robustness.mutations import (
    SIGNS,
    WORDS,
    with_other_bytes,
    with_other_text,
    with_other_values,
)
from support import ROOT, make_game, run, write

import cardgen
from cardgen.base.budget import budgeted
from cardgen.base.findings import Problem, Span
from cardgen.base.units import parse_length
from cardgen.expressions import Expression, to_text
from cardgen.layout import properties
from cardgen.layout.elements import element_kinds
from cardgen.layout.text.markup import Piece, parse_markup
from cardgen.loading.decks import DECK_KEYS
from cardgen.model.sizes import CARD_SIZES, parse_size
from cardgen.source.delimited import read_delimited
from cardgen.source.scalars import parse_number
from cardgen.source.workbook.number_formats import shown_number

EFFORT = int(os.environ.get("CARDGEN_FUZZ", "1"))
BEASTS = ROOT / "tests" / "compatibility" / "format-1" / "beasts"
PROPERTIES = [*properties.PLACEMENT, *properties.TEXT_STYLE, "for", "if", "let", "use", "style"]
PROPERTIES += [name for kind, box in element_kinds().items() for name in (kind, *box.properties)]
KEYS = [*DECK_KEYS, "type", "default", "choices", "min", "max", "fields", "having", "play"]

thorough = settings(max_examples=150 * EFFORT)


def made_of(*parts):
    return st.lists(st.sampled_from(parts), max_size=12).map("".join)


def seeds(count):
    return pytest.mark.parametrize("seed", range(count * EFFORT))


def assert_answers(*arguments):
    """`run` lets any exception through, and a failure must say where it is."""
    result = run(*arguments)
    assert result.exit_code == 0 or "error[" in result.output or "Error: " in result.output
    return result.exit_code == 0


@thorough
@given(made_of("*", "**", "***", "a", "2", " ", "\n", "é"))
def test_markup_drops_only_stars(text):
    shown = "".join(piece.text for piece in parse_markup(text))
    assert shown.replace("*", "") == text.replace("*", "")


@thorough
@given(st.text("*{}\\an ", max_size=12))
def test_any_text_can_be_escaped(text):
    escaped = "".join(f"\\{c}" if c in "*{}\\" else c for c in text)
    assert parse_markup(escaped) == ([Piece(text)] if text else [])


@thorough
@given(made_of(*"0159.+-%x ", "mm", "in", "pt", "e-", "e", "٣", "²", "−", "9" * 400))
def test_units_give_a_finite_number_or_a_problem(text):
    for parse in (parse_length, lambda t: [parse_number(t)], lambda t: parse_size(t, CARD_SIZES)):
        with contextlib.suppress(Problem):
            assert all(abs(number) < 1e19 for number in parse(text))


@thorough
@given(
    st.floats(allow_nan=False, allow_infinity=False),
    made_of(*'0#?.,;%"\\ -_*/', "E+", "[>1]", "General"),
)
@example(1e308, "0.0%%%")
def test_any_number_format_shows_a_number_that_it_has_a_digit_for(value, code):
    shown = shown_number(value, code)
    assert shown or not re.fullmatch(r"[#?.,%]*0[0#?.,%]*", code)


JINJA = ["a", "b", "1", "'x'", "[a]", "{a: b}", ".", "(", ")", " ", "|", "~", "*", "%", "+", "[1:]"]
JINJA += [" if ", " else ", " in ", " is ", "join", "map", "sum", "plural", "range(3)", ",", "odd"]
JINJA += [" }}{{ ", " }}{% for a in b %}{{ ", " }}{% endfor %}{{ ", " }}{% set a, c = b %}{{ "]


@thorough
@given(made_of(*JINJA))
@example("unknown,")
@example("{1: unknown}")
@example("range ~ 1")
def test_an_expression_gives_text_or_a_problem(source):
    with contextlib.suppress(Problem, cardgen.GameError), budgeted(Span("")):
        text = to_text(Expression(f"{{{{ {source} }}}}").evaluate({"a": "z", "b": (1, 2)}))
        assert " at 0x" not in text


@thorough
@given(
    st.lists(st.lists(st.text('ab,;\t|"\n é', max_size=5), min_size=2, max_size=4), max_size=4),
    st.sampled_from(",;\t|"),
)
def test_quoted_cells_come_back_as_they_were(rows, separator):
    lines = (separator.join('"' + cell.replace('"', '""') + '"' for cell in row) for row in rows)
    read = read_delimited("\n".join(lines), "a.csv", separator)
    filled = ({n: cell.strip() for n, cell in enumerate(row) if cell.strip()} for row in rows)
    assert [{n: cell.text for n, cell in row.items()} for row in read.rows if row] == list(
        filter(None, filled)
    )


@pytest.fixture
def beasts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(BEASTS, tmp_path / "beasts")


def damage(path, rng, keys):
    text = path.read_text("utf-8")
    is_by_value = path.suffix == ".yaml" and rng.random() < 0.85
    for _ in range(1 if is_by_value else rng.randint(1, 4)):
        text = with_other_values(text, rng, keys) if is_by_value else with_other_text(text, rng)
    path.write_text(text, "utf-8")


def use_in_every_way(game, rng):
    assert_answers("check", game)
    assert_answers("cards", game, "--format", "json")
    options = rng.choice(["--ink low", "--lang fr", "--layout fold", "--layout gaps", "--split"])
    if assert_answers("build", game, "--draft", *options.split()):
        target = rng.choice(["png --dpi 10", "press --color cmyk", "csv", "tuckbox", "dividers"])
        assert_answers("export", game, "--draft", "--deck", "main", "--to", *target.split())


@seeds(20)
def test_damaged_templates(beasts, seed):
    rng = random.Random(seed)
    damage(beasts / "templates" / rng.choice(["card.yaml", "frame.yaml"]), rng, PROPERTIES)
    use_in_every_way(beasts, rng)


@seeds(30)
def test_damaged_games_cards_and_effects(beasts, seed):
    rng = random.Random(seed)
    files = ["game.yaml"] * 5 + ["cards.yaml", "effects.yaml"] * 2
    damage(beasts / rng.choice([*files, "items.csv", "fr.yaml", "birds.yaml"]), rng, KEYS)
    use_in_every_way(beasts, rng)


@seeds(10)
def test_damaged_rulebooks_and_art(beasts, seed):
    rng = random.Random(seed)
    damage(
        beasts / rng.choice(["rules.md", "rules.md", "art/hill.svg", "icons/spark.svg"]), rng, ()
    )
    use_in_every_way(beasts, rng)


@seeds(3)
@pytest.mark.parametrize("name", ["heart-patient", "critical-care"])
def test_damaged_games_in_play(tmp_path, name, seed):
    rng = random.Random(seed)
    game = shutil.copytree(ROOT / "decks" / name, tmp_path / name)
    files = sorted(path for path in game.rglob("*.yaml") if path.parent.name != "templates")
    damage(rng.choice(files), rng, KEYS)
    assert_answers("simulate", game, "--games", 6, "--invariants", "--jobs", 1)


ROWS = [
    ["Name", "Qty", "Cost", "Text", "Art"],
    ["Fox", 2, 1.5, "Bites, twice.", "a.png"],
    ["Owl", 1],
]


def workbook(rng):
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.active.merge_cells("C2:C3")
    book.active["C2"].number_format = "0.0%"
    book.save(sound := io.BytesIO())
    with zipfile.ZipFile(sound) as parts, zipfile.ZipFile(damaged := io.BytesIO(), "w") as archive:
        chosen = rng.choice(["xl/worksheets/sheet1.xml"] * 9 + sorted(parts.namelist()))
        for name in parts.namelist():
            text = parts.read(name).decode()
            archive.writestr(name, with_other_text(text, rng) if name == chosen else text)
    return damaged.getvalue()


@seeds(30)
def test_damaged_data_files(tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    rng = random.Random(seed)
    rows = [[rng.choice([cell] * 5 + [rng.choice(WORDS)]) for cell in row] for row in ROWS]
    records = json.dumps([dict(zip(map(str, rows[0]), row, strict=False)) for row in rows[1:]])
    table = "\n".join(rng.choice(",,,,;").join(map(str, row)) for row in rows)
    name, text = rng.choice([("a.csv", table), ("a.json", records), ("a.yaml", records)])
    for _ in range(rng.randrange(3)):
        text = with_other_text(text, rng)
    data = text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), "replace")
    name, data = ("a.xlsx", workbook(rng)) if rng.random() < 0.25 else (name, data)
    Image.new("RGBA", (9, 9)).save(picture := io.BytesIO(), rng.choice(["PNG", "WEBP"]))
    write(tmp_path, {name: data, "a.png": with_other_bytes(picture.getvalue(), rng)})
    for command in (["check"], ["build", "--draft"], ["new", "mine", "--from"]):
        assert_answers(*command, name)


@seeds(10)
def test_any_markdown(tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    rng = random.Random(seed)
    marks = ["\n# ", "\n## ", "\n> ", "\n1. ", "\n    ", "\n```\n", "\n---\n", "\n|a|b|\n|-|:-:|\n"]
    parts = [
        *marks * 3,
        *SIGNS[:-6],
        "\n\n",
        "word " * 40,
        "![a](card:Fox)",
        '![](card:Fox "wide")',
    ]
    rules = "".join(rng.choices(parts, k=80)).encode()
    game = make_game(tmp_path, top="rules: rules.md", files={"rules.md": rules})
    assert_answers("build", game, "--draft")
