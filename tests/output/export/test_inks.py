"""What reaches each plate of a CMYK press."""

import pytest
from PIL import Image
from pixels import FINE, png, shot, unlike
from pytest import approx

WORDS = "{text: Black words, x: 3mm, y: 25mm, size: 24pt, bold: true, color: black}"
SMALL = "x: 45mm, y: 5mm, width: 8mm, height: 8mm"
COIN = {"coin.png": png(Image.new("RGBA", (200, 200), (255, 0, 0, 128)))}


def inks(card, x, y):
    return [
        level / 2.55 for level in card.by_ghostscript("tiff32nc").getpixel((x * FINE, y * FINE))
    ]


@pytest.mark.parametrize(
    "item",
    [
        f"{{rect: red / 50%, {SMALL}}}",
        f"{{image: coin.png, {SMALL}}}",
        f"{{rect: red, {SMALL}, shadow: 0.5mm 0.5mm 1mm black}}",
        f"{{rect: red, {SMALL}, blend: multiply}}",
    ],
)
def test_only_what_something_see_through_overlaps_is_flattened(tmp_path, item):
    draw = f"{WORDS}, {{rect: gold, x: 0, y: 0, width: 100%, height: 20mm}}, {item}"
    screen = shot(tmp_path, draw, files=COIN).image
    card = shot(tmp_path, draw, files=COIN, color="cmyk")
    assert (card.text, max(max(size) for size in card.bitmaps()) < 13) == ("Black words", True)
    *colours, black = card.by_ghostscript("tiff32nc").crop((0, 170, 480, 320)).getextrema()
    assert (colours, black) == ([(0, 0)] * 3, (0, 255))
    assert unlike(card.image.crop((0, 170, 480, 320)), screen.crop((0, 170, 480, 320))) < 0.01


def test_black_text_under_a_see_through_veil_gains_no_colour(tmp_path):
    card = shot(tmp_path, f"{WORDS}, rect: white / 30%", color="cmyk")
    *colours, black = card.by_ghostscript("tiff32nc").getextrema()
    assert (colours, black[1]) == ([(0, 0)] * 3, approx(178, abs=12))


def test_cmyk_art_keeps_its_inks_within_the_limit(tmp_path):
    art = Image.new("CMYK", (720, 480), (0, 0, 0, 255))
    art.paste((255, 255, 255, 255), (360, 0, 720, 480))
    card = shot(tmp_path, "image: a.jpg", files={"a.jpg": png(art, "JPEG")}, color="cmyk")
    assert inks(card, 10, 20) == approx([0, 0, 0, 100], abs=1)
    assert 290 < sum(inks(card, 50, 20)) <= 300


def test_dark_green_text_is_green(tmp_path):
    card = shot(tmp_path, '{text: H, size: 90pt, bold: true, color: "#1e3a1e"}', color="cmyk")
    cyan, magenta, yellow, _ = (most for _, most in card.by_ghostscript("tiff32nc").getextrema())
    assert min(cyan, yellow) > magenta + 50


def test_rich_black_matches_the_black_of_a_picture(tmp_path):
    files = {"night.png": png(Image.new("RGB", (400, 400), "black"))}
    card = shot(
        tmp_path, "rect: rich-black, {image: night.png, x: 30mm}", files=files, color="cmyk"
    )
    assert inks(card, 10, 20) == approx(inks(card, 50, 20), abs=2)
