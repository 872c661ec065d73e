"""What users saved with a release opens whole in every later one."""

import json
from pathlib import Path

import pytest
from PIL import Image
from support import Printed, holds, letters, run

import cardgen

STORED = Path(__file__).parent / "format-1"
EXPECTED = json.loads((STORED / "cards.json").read_text("utf-8"))
pytestmark = pytest.mark.usefixtures("in_a_copy")


@pytest.mark.parametrize("game", EXPECTED)
def test_games_expansions_and_translations_give_the_same_cards(game):
    cards = json.loads(run("cards", *game.split(), "--format", "json").stdout)["cards"]
    assert holds(cards, EXPECTED[game])


def test_the_template_prints_as_it_did():
    result = Printed(cardgen.build("beasts"))
    fox, *_, owl = result.sides(deck="main")
    words = "EMBER FOX 2 1. Red 2. Sly RUNNER Deal 2 Flame. Speed fast Prey None It is never"
    assert letters(result.text_in(fox)).startswith(letters(words))
    assert "Draw up to 5 cards. Roll for Weather." in result.text_in(owl)
    assert [result.color(piece, 90, 6) for piece in (fox, owl)] == [(178, 34, 34), (11, 110, 117)]
    assert "Deal 5 of the 6 cards" in result.text(len(result.pdf) - 1)
    sizes = {
        piece["deck"]: (round(piece["width"]), round(piece["height"])) for piece in result.pieces
    }
    assert (sizes["main"], sizes["items"], sizes["token"]) == ((180, 252), (125, 193), (71, 71))


def test_an_expansion_of_a_bundled_game_prints_and_plays():
    result = Printed(cardgen.build("ward.yaml", new=True))
    assert [piece["name"] for piece in result.sides()] == ["Pleural Tap"]
    assert "Pleural Tap" in [each.card.name for each in cardgen.simulate("ward.yaml", 2).cards]


def test_the_baseline_still_covers_its_findings():
    arguments = "check", "beasts", "--strict", "--select", "doubled-word,untranslated"
    assert run(*arguments).exit_code == 1
    assert run(*arguments, "--baseline", "baseline.json").exit_code == 0


def test_the_printer_and_the_layout_place_cards_as_they_did():
    result = Printed(cardgen.build("beasts", decks=["main"], layout="settings/layout.yaml"))
    moved = Printed(
        cardgen.build("beasts", decks=["main"], layout="settings/layout.yaml", printer="study")
    )
    assert result.sides()[0]["x"] == pytest.approx(20 * 72 / 25.4, abs=0.01)
    shift = [moved.sides("back")[0][key] - result.sides("back")[0][key] for key in "xy"]
    assert shift == pytest.approx([4.25, -1.42], abs=0.01)


def test_a_corrected_service_still_applies():
    export = cardgen.export(
        "beasts", "mpc", decks=["main"], services="settings/services.yaml", draft=True
    )
    with Image.open(export.files[0]) as image:
        assert image.size == (816, 1110)


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("beasts/game.yaml", "build beasts"),
        ("beasts/game.yaml", "cards night --allow-path ."),
        ("beasts/birds.yaml", "check beasts"),
        ("baseline.json", "check beasts --baseline baseline.json"),
        ("settings/printers.yaml", "build beasts --printer study"),
        ("settings/printers.yaml", "calibrate --printer other --x 1"),
        ("settings/layout.yaml", "build beasts --layout settings/layout.yaml"),
    ],
)
def test_a_newer_format_says_to_upgrade(file, command):
    text = Path(file).read_text("utf-8").replace(": 1", ": 2", 1)
    Path(file).write_text(text, "utf-8")
    result = run(*command.split())
    assert result.exit_code
    assert "upgrade" in result.output
    assert Path(file).read_text("utf-8") == text
