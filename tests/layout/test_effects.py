"""Gradients, outlines, shadows, shapes and pictures, as they reach the page."""

import pytest
import segno
from PIL import Image
from pixels import png, shoot, shot
from pytest import approx
from support import make_game, only_error, place

import cardgen

RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
SQUARE = "x: 10mm, y: 10mm, width: 20mm, height: 20mm"


@pytest.mark.parametrize(
    ("fill", "colors"),
    [
        ("linear-gradient(red, blue)", {(30, 0): RED, (30, 20): (128, 0, 128), (30, 39.8): BLUE}),
        ("linear-gradient(to left, red, blue)", {(0, 20): BLUE, (59.8, 20): RED}),
        ("linear-gradient(90deg, red 50%, blue 50%)", {(29, 20): RED, (31, 20): BLUE}),
        ("linear-gradient(to bottom right, red, blue)", {(59.5, 0.5): (128, 0, 128)}),
        ("linear-gradient(red, transparent)", {(30, 20): (255, 128, 128)}),
        ("radial-gradient(closest-side, red, blue)", {(30, 20): RED, (45, 20): (128, 0, 128)}),
        ("radial-gradient(circle 10mm at 0 0, red, blue)", {(3, 4): (128, 0, 128), (9, 9): BLUE}),
    ],
)
def test_gradients_run_as_in_css_and_stay_vector(tmp_path, fill, colors):
    card = shot(tmp_path, f'rect: "{fill}"')
    assert {at: card.at(*at) for at in colors} == {
        at: approx(color, abs=7) for at, color in colors.items()
    }
    assert card.bitmaps() == []


def test_text_may_have_a_gradient_and_an_outline_and_is_still_found_once(tmp_path):
    look = 'size: 70pt, bold: true, x: 10mm, color: "linear-gradient(90deg, red 50%, blue 50%)"'
    plain = shot(tmp_path, f"{{text: HH, {look}}}")
    card = shot(tmp_path, f"{{text: HH, {look}, outline: 1mm lime}}")
    left, top, _, bottom = plain.where(RED)
    assert card.where(RED) == approx(plain.where(RED), abs=0.2)
    right = plain.where(BLUE)[2]
    assert card.where("lime") == approx((left - 1, top - 1, right + 1, bottom + 1), abs=0.3)
    assert (card.text, card.bitmaps()) == ("HH", [])


def test_a_hard_shadow_is_a_vector_copy_and_a_soft_one_fades(tmp_path):
    hard = shot(tmp_path, f"{{rect: red, {SQUARE}, shadow: 3mm 2mm 0 blue}}")
    assert (hard.where(BLUE), hard.bitmaps()) == (approx((13, 12, 33, 32), abs=0.2), [])
    soft = shot(tmp_path, f"{{rect: red, {SQUARE}, shadow: 5mm 0 2mm black / 50%}}")
    levels = [soft.at(x, 20)[0] for x in (31, 35, 39)]
    assert (soft.at(20, 20), levels) == (RED, approx([128, 191, 255], abs=8))


def test_a_shadow_adds_no_words(tmp_path):
    assert shot(tmp_path, '{text: Fox, shadow: "1mm 1mm 0 red, 0 0 1mm blue"}').text == "Fox"


def test_opacity_fades_an_element_as_a_whole(tmp_path):
    card = shot(tmp_path, f"{{box: [rect: blue, {{rect: red, {SQUARE}}}], opacity: 50%}}")
    assert (*card.at(20, 20), *card.at(50, 20)) == approx((255, 128, 128, 128, 128, 255), abs=2)


@pytest.mark.parametrize(("mode", "mixed"), [("multiply", (0, 255, 0)), ("screen", WHITE)])
def test_blend_modes(tmp_path, mode, mixed):
    card = shot(tmp_path, f"rect: yellow, {{rect: cyan, {SQUARE}, blend: {mode}}}")
    assert card.at(20, 20) == mixed


def test_each_corner_has_its_radius(tmp_path):
    card = shot(tmp_path, f"{{rect: red, {SQUARE}, radius: 8mm 0 0 8mm}}")
    corners = [card.at(*at) for at in ((11, 11), (29, 11), (29, 29), (11, 29))]
    assert corners == [WHITE, RED, RED, WHITE]


def test_polygons_and_stars(tmp_path):
    diamond = shot(tmp_path, f"{{polygon: red, sides: 4, {SQUARE}}}")
    assert diamond.where(RED) == approx((10, 10, 30, 30), abs=0.3)
    assert (diamond.at(16, 16), diamond.at(14, 14)) == (RED, WHITE)
    star = shot(tmp_path, f"{{star: red, points: 4, inner: 30%, {SQUARE}}}")
    assert (star.at(20, 12), star.at(18.5, 18.5), star.at(17, 17)) == (RED, RED, WHITE)


def test_a_qr_code_has_the_squares_of_its_text(tmp_path):
    card = shot(tmp_path, "{qr: Rules, x: 0, y: 0, size: 29mm, color: black}")
    rows = segno.make_qr("Rules").matrix_iter(border=4)
    drawn = [[card.at(x + 0.5, y + 0.5) == BLACK for x in range(29)] for y in range(29)]
    assert drawn == [[bool(square) for square in row] for row in rows]


def framed(size, border):
    """Blue, with a red border."""
    image = Image.new("RGB", size, "red")
    image.paste("blue", (border, border, size[0] - border, size[1] - border))
    return {"art.png": png(image)}


def test_a_tint_colours_what_was_white(tmp_path):
    image = Image.new("RGB", (600, 400), "white")
    image.paste("black", (300, 0, 600, 400))
    card = shot(tmp_path, "{image: art.png, tint: red}", files={"art.png": png(image)})
    assert (card.at(10, 20), card.at(50, 20)) == (RED, BLACK)


def test_nine_slices_keep_a_border_even(tmp_path):
    card = shot(
        tmp_path, "{image: art.png, slice: 30, slice_width: 4mm}", files=framed((90, 90), 30)
    )
    assert card.where(BLUE) == approx((4, 4, 56, 36), abs=0.5)


def test_a_frame_with_bleed_is_noted_and_then_cut_at_the_trim(tmp_path):
    files = framed((825, 1125), 37)
    game = make_game(tmp_path, front="draw: [image: art.png]", files=files)
    [note] = cardgen.check(game, select=["bleed-in-art"])
    assert "bleed: 0.125in" in note.hint
    assert shoot(game).at(1, 44) == RED
    make_game(tmp_path, front="draw: [{image: art.png, bleed: 0.125in}]")
    assert (shoot(game).at(0.5, 44), list(cardgen.check(game))) == (BLUE, [])


def test_one_drawing_is_taken_from_an_svg_by_its_id(tmp_path):
    sheet = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">
      <rect id="a" width="20" height="20" fill="red"/>
      <g fill="blue" transform="translate(90 30)"><rect id="b" width="20" height="20"/></g></svg>"""
    card = shot(tmp_path, f"{{image: all.svg#b, {SQUARE}, fit: contain}}", files={"all.svg": sheet})
    assert (card.where(BLUE), card.where(RED)) == (approx((10, 10, 30, 30), abs=0.2), None)


def test_pixels_are_at_the_templates_dpi(tmp_path):
    card = shot(tmp_path, "{rect: red, x: 300px, y: 0, width: 150px, height: 1in}", head="dpi: 300")
    assert card.where(RED) == approx((25.4, 0, 38.1, 25.4), abs=0.2)


def test_a_field_chooses_each_cards_template(tmp_path):
    files = {f"templates/{color}.yaml": f"draw: [rect: {color}]" for color in ("red", "blue")}
    deck = 'front: "{{ type }}"'
    assert shoot(make_game(tmp_path, "- {name: A, type: blue}", deck, files=files)).at(9, 9) == BLUE
    error = only_error(make_game(tmp_path, "- {name: A, type: blu}", deck))
    assert (place(error), error.suggestion) == (("cards.yaml", 1), "blue")


def test_a_deep_grey_png_keeps_its_see_through_level(tmp_path):
    image = Image.new("I;16", (600, 400), 1000)
    image.paste(Image.new("I;16", (300, 400), 0), (300, 0))
    files = {"art.png": png(image, transparency=1000)}
    card = shot(tmp_path, "rect: red, image: art.png", files=files)
    assert (card.at(10, 20), card.at(50, 20)) == (RED, BLACK)


@pytest.mark.parametrize(
    ("element", "said"),
    [
        ('rect: "linear-gradient(red)"', "2 to 100 colours"),
        ('rect: "conic-gradient(red, blue)"', "conic-gradient"),
        ('rect: "linear-gradient(red, bleu)"', "bleu"),
        ("{rect: red, shadow: black}", "shadow"),
        ("{text: A, outline: black}", "outline"),
        ("{rect: red, opacity: 50}", "out of range"),
        ("{rect: red, x: 10px}", "dpi"),
    ],
)
def test_a_wrong_value_is_an_error_at_its_line(tmp_path, element, said):
    error = only_error(make_game(tmp_path, front=f"draw:\n  - {element}"))
    assert said in f"{error.message} {error.hint}"
    assert error.span.line == 2


def test_a_misplaced_property_is_told_each_name_once(tmp_path):
    hint = only_error(make_game(tmp_path, front="draw: [{text: A, zzzzz: 1}]")).hint
    names = hint.removeprefix("choose from ").split(", ")
    assert len(set(names)) == len(names) > 3


@pytest.mark.parametrize(
    ("ground", "look", "is_faint"),
    [
        ('"linear-gradient(90deg, white, black)"', "color: white", True),
        ('"linear-gradient(90deg, black, white)"', "color: white", False),
        ("white", "color: white, outline: 0.3mm black", False),
        ("white", "color: black, opacity: 15%", True),
        ("black", "color: white, blend: multiply", True),
    ],
)
def test_the_contrast_check_sees_effects(tmp_path, ground, look, is_faint):
    front = f"draw: [rect: {ground}, {{text: Fox, x: 5mm, y: 9mm, {look}}}]"
    found = cardgen.check(make_game(tmp_path, front=front), select=["low-contrast"])
    assert bool(found) == is_faint
