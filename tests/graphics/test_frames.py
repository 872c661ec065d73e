"""Frames that are made by hand, through the real PDF writer."""

import io
from itertools import product

import pikepdf
import pytest
from support import front_of, make_game

from cardgen.graphics.bleed import with_bleed
from cardgen.graphics.fingerprint import fingerprint, print_alike
from cardgen.graphics.frame import Fill, Frame, Group, Shape, Stroke
from cardgen.graphics.geometry import Rect
from cardgen.graphics.low_ink import in_low_ink
from cardgen.graphics.paint import BLACK, WHITE, Color, Gradient, Stop, flat
from cardgen.graphics.paths import Path, ellipse, rectangle
from cardgen.graphics.visiting import remade
from cardgen.output.pdf.document import pdf_of, write_pdf
from cardgen.output.pdf.inks import Cmyk, Grey
from cardgen.output.pdf.painter import Painter
from cardgen.output.pdf.pixels import pdf_pixels, rasterize

RED, GREEN, BLUE = Color(1, 0, 0), Color(0, 1, 0), Color(0, 0, 1)
BOX = Rect(0, 0, 100, 100)
STOPS = Stop(0, RED), Stop(0.5, GREEN), Stop(1, BLUE)
ACROSS = Gradient(STOPS, (10, 0), (90, 0))


def colors(frame, *points):
    image = next(rasterize([frame], 72))
    return [tuple(round(channel / 255) for channel in image.getpixel(point)) for point in points]


@pytest.mark.parametrize("repeated", [False, True])
def test_a_gradient_moves_with_its_frame(repeated):
    frame = Frame(200, 100, [Group(Frame(100, 100, [Fill(BOX, ACROSS)]), 100, repeated=repeated)])
    seen = colors(frame, (90, 50), (102, 50), (150, 50), (198, 50))
    assert seen == [(1, 1, 1), (1, 0, 0), (0, 1, 0), (0, 0, 1)]


def test_a_radial_gradient_fills_a_shape_within_its_stroke():
    shape = Shape(ellipse(BOX), Gradient(STOPS, (50, 50), (50, 10), True), Stroke(BLACK, 6))
    seen = colors(Frame(100, 100, [shape]), (50, 50), (70, 50), (92, 50), (99, 50), (2, 2))
    assert seen == [(1, 0, 0), (0, 1, 0), (0, 0, 1), (0, 0, 0), (1, 1, 1)]


def test_a_gradient_paints_text(tmp_path):
    front = "draw: [{text: I I, font: display, bold: true, size: 150pt, markup: false}]"
    frame = front_of(make_game(tmp_path, front=front))
    paint = Gradient((Stop(0, RED), Stop(1, BLUE)), (40, 0), (60, 0))
    painted = remade(frame, lambda item, _: [item._replace(paint=paint)])
    assert set(colors(painted, *((x, 90) for x in range(180)))) >= {(1, 0, 0), (0, 0, 1), (1, 1, 1)}


@pytest.mark.parametrize("inks", [Grey(), Cmyk(None, 300)])
def test_a_gradient_takes_the_pages_inks(inks):
    painter = Painter(inks)
    pdf = write_pdf(painter, [painter.page(Frame(100, 100, [Fill(BOX, ACROSS)]))], "", [], "none")
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        [shading] = opened.pages[0].Resources.Shading.values()
        assert shading.ColorSpace == inks.space
    image = next(iter(pdf_pixels(pdf, [(100, 100)]))).convert("L")
    assert image.getpixel((50, 50)) > image.getpixel((98, 50)) + 40


def test_a_gradient_bleeds_spares_ink_and_is_told_apart():
    frame = Frame(100, 100, [Fill(BOX, ACROSS)])
    assert colors(Frame(120, 100, [Group(with_bleed(frame, 10), 10)]), (1, 50)) == [(1, 0, 0)]
    assert colors(in_low_ink(frame), (5, 50)) == [(1, 1, 1)]
    assert flat(ACROSS) == Color(0.25, 0.5, 0.25)
    turned = Frame(100, 100, [Fill(BOX, ACROSS._replace(end=(10, 80)))])
    assert fingerprint(frame) != fingerprint(turned)


def test_each_page_lists_the_resources_that_it_uses_and_no_others():
    faint = Frame(100, 100, [Fill(BOX, RED._replace(alpha=0.5))])
    pages = [
        Frame(100, 100, items) for items in ([Group(faint)], [Fill(BOX, RED)], [Group(faint, 5)])
    ]
    with pikepdf.open(io.BytesIO(pdf_of(pages))) as pdf:
        assert [list(page.Resources.keys()) for page in pdf.pages] == [
            ["/ExtGState"],
            [],
            ["/ExtGState"],
        ]


def test_a_path_keeps_its_shape_through_its_notation():
    path = rectangle(Rect(10, 20, 30, 40), 5)
    assert Path.from_notation(path.notation).notation == path.notation
    assert path.stretched(Rect(10, 20, 30, 40), BOX).bounds == pytest.approx(BOX)


def test_frames_print_alike_just_if_their_fingerprints_agree():
    black, white = (Fill(Rect(0, 0, 9, 9), paint) for paint in (BLACK, WHITE))
    dark = Frame(9, 9, [black])
    ways = [
        [],
        [black],
        [black, white],
        [Group(dark)],
        [Group(dark), white],
        [Group(dark, 1), white],
        [Group(Frame(9, 9, [black, white]))],
        [Group(Frame(9, 9, [black, black])), white],
    ]
    for one, other in product([Frame(9, 9, items) for items in ways], repeat=2):
        assert print_alike(one, other) == (fingerprint(one) == fingerprint(other))
