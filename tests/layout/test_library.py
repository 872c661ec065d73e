"""Finding pictures and icons by their names."""

import itertools
import unicodedata

import pytest
from PIL import Image
from pixels import png
from support import make_game, printed, write

import cardgen

RED, BLUE = (png(Image.new("RGB", (600, 600), color)) for color in ("red", "blue"))
SQUARE = '<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
SPELLINGS = list(itertools.product(["NFC", "NFD"], repeat=2))


def colors(result):
    return {color for _, color in result.image(2).getcolors(1 << 24)}


@pytest.mark.parametrize(("stored", "typed"), SPELLINGS)
def test_an_icon_is_found_however_its_accents_are_stored(tmp_path, stored, typed):
    def spelt(text, form):
        return unicodedata.normalize(form, text)

    game = make_game(
        tmp_path,
        top=spelt("icons: {größe: {picture: höhe}}", stored),
        front=spelt(
            "draw: [{row: [icon: stärke, '{größe}', icon: stärke+plus], padding: 9mm}]", typed
        ),
        files={spelt(f"icons/{name}.svg", stored): SQUARE for name in ("stärke", "höhe")},
    )
    assert printed(game).build.findings == ()
    assert not cardgen.check(game, select=["unused-icon"])


@pytest.mark.parametrize(("stored", "typed"), SPELLINGS)
@pytest.mark.parametrize("name", ["Bär", "bär.png"])
def test_loose_art_is_found_however_its_accents_are_stored(tmp_path, stored, typed, name):
    cards = unicodedata.normalize(typed, f"name,art\nBear,{name}")
    write(tmp_path, {"a.csv": cards, unicodedata.normalize(stored, "art/Bär.png"): RED})
    assert (255, 0, 0) in colors(printed(tmp_path / "a.csv"))


def fox(folder, name, pictures):
    write(folder, {"a.csv": f"name,art\nFox,{name}", **pictures})
    result = printed(folder / "a.csv")
    return result, [each for each in result.build.findings if each.severity == "warning"]


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("fox.png", "art/draft/fox.png", "art/final/fox.png"),
        ("fox", "art/fox.png", "art/old/2019/Fox.PNG"),
        ("fox", "fox.jpg", "fox.png"),
    ],
)
def test_two_pictures_of_one_name_are_both_named(tmp_path, name, first, second):
    _, [warning] = fox(tmp_path, name, {first: RED, second: BLUE})
    assert (warning.card, warning.span.line) == ("Fox", 2)
    assert f'"{first}" or "{second}"' in warning.message
    assert "ambiguous-art" in [each.rule for each in cardgen.check(tmp_path / "a.csv")]


@pytest.mark.parametrize("name", ["art/final/fox.png", "final/fox", r"C:\Users\Al\final\fox.png"])
def test_a_folder_in_the_name_settles_which_is_meant(tmp_path, name):
    result, warnings = fox(tmp_path, name, {"art/draft/fox.png": RED, "art/final/fox.png": BLUE})
    assert (warnings, (0, 0, 255) in colors(result)) == ([], True)


def test_copies_of_one_picture_leave_no_doubt(tmp_path):
    assert fox(tmp_path, "fox", {"a/fox.png": RED, "b/fox.png": RED})[1] == []
