"""The parts of a symbol that needs no file: a label, and a disc in two halves."""

from cardgen.base.findings import Problem
from cardgen.graphics.fonts import Font
from cardgen.graphics.frame import Frame, Group, Item, Run, Shape, Stroke, Text, grouped
from cardgen.graphics.geometry import Rect
from cardgen.graphics.glyphs import Word
from cardgen.graphics.paint import Color, Paint
from cardgen.graphics.paths import ellipse, polygon
from cardgen.graphics.shaping import shaper

# In ems.
_HALO = 0.22
# Each half's picture is this much smaller.
_HALF_SCALE = 0.54
# It stands this share of the disc from its corner.
_HALF_INSET = 0.055


def label_in(box: Rect, label: str, font: Font, ink: Color, halo: Color | None = None) -> Text:
    """Its capitals are as tall as the box, unless it would then be too wide."""
    flawed: list[Word] = []
    words = shaper((font,), 0.0, "", ("lnum",)).words(label, flawed)
    if flawed or not words:
        hint = 'give the theme a "symbols" font that has it, or the icon a picture'
        raise Problem("missing-glyph", f'the font "{font.family}" cannot print "{label}"', hint)
    ems = sum(word.advance for word in words) or 1.0
    size = min(box.height / font.cap_height, box.width / ems)
    width, height = ems * size, font.cap_height * size
    inked = Rect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)
    outline = halo and Stroke(halo, _HALO * size, (), "round", "round")
    return Text([Run(font, inked.x, inked.bottom, words)], size, 0.0, ink, inked, outline)


def halved(
    first: tuple[Paint | None, Frame], second: tuple[Paint | None, Frame], disc: Rect
) -> Frame:
    """The first at the top left. Each is a disc's paint and what is on it."""
    lower = polygon([(disc.right, disc.y), (disc.right, disc.bottom), (disc.x, disc.bottom)])
    near, far = _HALF_INSET * disc.width, (1 - _HALF_SCALE - _HALF_INSET) * disc.width
    items: list[Item] = [
        Shape(ellipse(disc), first[0]),
        grouped([Shape(ellipse(disc), second[0])], clip=lower),
        Group(first[1], near, near, 0, (_HALF_SCALE, _HALF_SCALE)),
        Group(second[1], far, far, 0, (_HALF_SCALE, _HALF_SCALE)),
    ]
    return Frame(disc.width, disc.height, items)
