"""Games and records with the features of version 2.0.0, as that version saved them."""

import json
from pathlib import Path

import pytest
from support import MM, Printed, holds, letters, run

import cardgen
from cardgen.output.printing.printed_cards import read_printed
from cardgen.studio.welcome.preferences import Preferences

STORED = Path(__file__).parent / "version-2"
EXPECTED = json.loads((STORED / "cards.json").read_text("utf-8"))
pytestmark = pytest.mark.usefixtures("in_a_copy")


@pytest.mark.parametrize("game", EXPECTED)
def test_each_gives_the_same_cards(game):
    result = run("cards", *game.split(), "--format", "json")
    assert holds(json.loads(result.stdout)["cards"], EXPECTED[game])
    assert "unsure-reading" not in result.stderr


def test_every_kind_of_piece_and_the_rulebook_print():
    result = Printed(cardgen.build("fogbound"))
    sizes = {p["deck"]: {round(p["width"] / MM), round(p["height"] / MM)} for p in result.pieces}
    assert (sizes["fog"], sizes["lamps"]) == ({28, 32}, {14})
    assert set(sizes) == {"winds", "fog", "boats", "lamps", "almanac", "chart", "log"}
    assert "put those tiles aside" in result.text_in(result.sides("back", "almanac")[0])
    text = " ".join(result.text(page + 1) for page in range(len(result.pdf)))
    assert (":::" in text, "[contents]" in text, letters("Setting up") in letters(text)) == (
        False,
        False,
        True,
    )


def test_framed_art_an_offset_and_a_design_print_as_they_did():
    result = Printed(cardgen.build("orchard", copies=1))
    pippin, damson, russet, _ = result.sides(deck="main")
    windows = [result.color(piece, 60, 80) for piece in (pippin, damson)]
    assert windows == [(0, 160, 0), (0, 0, 200)]
    assert [result.color(pippin, x, 40) for x in (130, 150)] == [(178, 34, 34), (255, 215, 0)]
    assert result.text_in(russet) == "Old Russet The wasps love it."
    assert all(
        word in result.text_in(result.sides(deck="guide")[0]) for word in ("Gardener", "7", "rest.")
    )


def test_its_ruleset_plays_its_own_words():
    story = "".join(
        run("replay", "orchard", "--bot", "random", "--number", n).stdout for n in "1234"
    )
    assert "to the plum compost: Damson" in story
    assert "Old Russet: Gain 1 coin." in story


def test_its_house_rule_reads_what_play_measured():
    found = cardgen.check("orchard", select=["is-planted"])
    assert [(each.rule, each.card) for each in found] == [("is-planted", "Golden Bough")]


def test_its_output_is_known_as_cardgens_own():
    cards = Path("orchard/cards.csv")
    cards.write_text(cards.read_text("utf-8").replace("Pippin", "Costard"), "utf-8")
    export = cardgen.export("orchard", "csv", decks=["main"])
    assert "Costard" in export.files[0].read_text("utf-8")
    assert not Path("output/orchard/kept").exists()


def test_the_studio_remembers_its_games_and_its_last_print():
    [recent] = Preferences().recent
    reading = recent.as_chosen(cardgen.Reading())
    assert (recent.title, recent.allowed) == ("Tally", ["art"])
    assert (reading.design, reading.rules, reading.use) == ("party", "duel", {"count": "Copies"})
    printed = read_printed(Path("output/orchard"))
    assert [(each.name, each.copies) for each in printed[:2]] == [("Pippin", 6), ("Damson", 6)]
