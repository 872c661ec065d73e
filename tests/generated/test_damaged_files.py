"""Whatever the input, there is a result or a finding."""

import io
import json
import random
import shutil
import zipfile

import openpyxl
import pytest
from generating import assert_answers, seeds
from mutations import (
    KEYS,
    SIGNS,
    WORDS,
    damage,
    with_other_bytes,
    with_other_text,
)
from PIL import Image
from support import ROOT, make_game, write

from cardgen.layout import properties
from cardgen.layout.elements import element_kinds

BEASTS = ROOT / "tests" / "compatibility" / "format-1" / "beasts"
PROPERTIES = [*properties.PLACEMENT, *properties.TEXT_STYLE, "for", "if", "let", "use", "style"]
PROPERTIES += [name for kind, box in element_kinds().items() for name in (kind, *box.properties)]


@pytest.fixture
def beasts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(BEASTS, tmp_path / "beasts")


def use_in_every_way(game, rng):
    assert_answers("check", game)
    assert_answers("cards", game, "--format", "json")
    options = rng.choice(["--ink low", "--lang fr", "--layout fold", "--layout gaps", "--split"])
    if assert_answers("build", game, "--draft", *options.split()):
        target = rng.choice(["png --dpi 10", "press --color cmyk", "csv", "tuckbox", "dividers"])
        assert_answers("export", game, "--draft", "--deck", "main", "--to", *target.split())


@seeds(6)
def test_damaged_templates(beasts, seed):
    rng = random.Random(seed)
    damage(beasts / "templates" / rng.choice(["card.yaml", "frame.yaml"]), rng, PROPERTIES)
    use_in_every_way(beasts, rng)


@seeds(30)
def test_damaged_games_cards_and_effects(beasts, seed):
    rng = random.Random(seed)
    files = ["game.yaml"] * 5 + ["cards.yaml", "effects.yaml"] * 2
    damage(beasts / rng.choice([*files, "items.csv", "fr.yaml", "birds.yaml"]), rng, KEYS)
    # Most of this damage is met in loading, which takes a tenth of the time.
    if seed % 5:
        assert_answers("cards", beasts, "--format", "json")
    else:
        use_in_every_way(beasts, rng)


@seeds(3)
def test_damaged_rulebooks_and_art(beasts, seed):
    rng = random.Random(seed)
    damage(
        beasts / rng.choice(["rules.md", "rules.md", "art/hill.svg", "icons/spark.svg"]), rng, ()
    )
    use_in_every_way(beasts, rng)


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


@seeds(10)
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


@seeds(5)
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
