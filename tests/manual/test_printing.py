"""The pages on printing. All use the game that the first of them gives."""

import shutil
import textwrap

import pypdfium2
import pytest
from manual_pages import follow, save_files, type_commands, unnamed
from support import printed, run, write


def add(path, text):
    path.write_text(f"{path.read_text('utf-8')}\n{text}", "utf-8")


@pytest.fixture
def embers(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDGEN_CONFIG", str(tmp_path / "settings"))
    save_files("printing", tmp_path)
    return tmp_path / "embers"


@pytest.mark.parametrize(
    "name", ["printing", "choosing", "at-home", "release", "errata", "print-shops", "screens"]
)
def test_the_commands_answer_as_the_page_says(embers, name):
    shutil.copytree(embers, "embers-new")
    assert follow(name, embers.parent)


def test_named_lists_and_boosters(embers):
    add(embers / "game.yaml", *unnamed("choosing", "yaml"))
    assert len(printed(embers, lists=["starter"]).sides()) == 5
    assert printed(embers, booster="standard").sides()[2]["name"] == "Moss Giant"


def test_all_the_rulebooks_examples_make_one_rulebook(embers):
    save_files("rulebook", embers.parent)
    type_commands("rulebook")
    add(embers / "game.yaml", *unnamed("rulebook", "yaml"))
    add(embers / "rules.md", "\n".join(unnamed("rulebook", "markdown")))
    assert "warning" not in run("build", embers, "-o", "all").output
    pages = pypdfium2.PdfDocument((embers.parent / "all/embers/embers-rules.pdf").read_bytes())
    words = " ".join(each.get_textpage().get_text_range() for each in pages)
    for phrase in "all 12 cards", "ages 8", "A creature", "10 points", "What you pay", "Market":
        assert phrase in words


def test_all_the_pieces_make_one_game(embers):
    save_files("pieces", embers.parent)
    type_commands("pieces")
    game = embers.with_name("harbor")
    *decks, map_, track, edge = unnamed("pieces", "yaml")
    decks = "".join(decks).replace("chart: {", "chart: {front: chart, ")
    add(game / "game.yaml", textwrap.indent(decks, "  "))
    for template in map_, track, edge:
        result = printed(write(game, {"templates/chart.yaml": template}))
        assert {p["deck"] for p in result.pieces} == {"fog", "boats", "log", "chart", "spells"}
        assert {finding.severity for finding in result.build.findings} <= {"note"}
