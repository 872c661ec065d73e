"""Words that something drawn later hides."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from cardgen.graphics.frame import Drawing, Fill, Picture, Shadow, Shape, Text
from cardgen.graphics.paint import Color, Paint, flat
from cardgen.graphics.preflight import DrawnItem
from cardgen.graphics.visiting import Visitor
from cardgen.source.bitmaps import Bitmap, opened

# Under paint that is at least this opaque, words cannot be read.
_HIDING = 0.75
# In ems: the middle of a small letter above the baseline, and of the first from a word's end.
_MIDDLE = 0.27
_ALPHA_PIXELS = 256


def covered_words(drawn: list[DrawnItem]) -> Iterator[tuple[DrawnItem, str]]:
    """Each text that is covered anywhere, with the first such word."""
    covers: list[DrawnItem] = []
    for each in reversed(drawn):
        if each.is_turned:
            continue
        if not isinstance(each.item, Text):
            if each.opacity >= _HIDING and each.blend == "normal":
                covers.append(each)
            continue
        over = [cover for cover in covers if _crosses_a_line(cover, each)]
        if over:
            hidden = (w for w, x, y in _letters(each) if any(_hides(c, x, y) for c in over))
            if word := next(hidden, None):
                yield each, word


def _crosses_a_line(cover: DrawnItem, drawn: DrawnItem) -> bool:
    """Whether it lies over the middle of some run of words, and not in a gap, as an icon does."""
    if cover.bottom < drawn.top or drawn.bottom < cover.top:
        return False
    text = drawn.item
    assert isinstance(text, Text)
    for run in text.runs:
        left, y = _on_the_card(drawn, text, run.x, run.y - _MIDDLE * text.size)
        if cover.top < y < cover.bottom and left < cover.right:
            width = sum(word.advance * text.size + run.extra_space for word in run.words)
            if cover.left < left + (width - _MIDDLE * text.size) * drawn.scale:
                return True
    return False


def _on_the_card(drawn: DrawnItem, text: Text, x: float, y: float) -> tuple[float, float]:
    return drawn.left + (x - text.box.x) * drawn.scale, drawn.top + (y - text.box.y) * drawn.scale


def _letters(drawn: DrawnItem) -> Iterator[tuple[str, float, float]]:
    """Each word with places on the card: the middles of its first, middle and last letters."""
    text = drawn.item
    assert isinstance(text, Text)
    for run in text.runs:
        x, y = run.x, run.y - _MIDDLE * text.size
        for word in run.words:
            inset = min(_MIDDLE, word.width / 2)
            if word.text.strip():
                for along in (inset, word.width / 2, word.width - inset):
                    yield word.text.strip(), *_on_the_card(drawn, text, x + along * text.size, y)
            x += word.advance * text.size + (run.extra_space if word.text.endswith(" ") else 0)


def _hides(cover: DrawnItem, x: float, y: float) -> bool:
    if not (cover.left < x < cover.right and cover.top < y < cover.bottom):
        return False
    window = cover.window
    if window and not (window.x < x < window.right and window.y < y < window.bottom):
        return False
    across, down = (x - cover.left) / cover.scale, (y - cover.top) / cover.scale
    return _IsOpaqueAt(across, down).visit(cover.item)


class _IsOpaqueAt(Visitor[bool]):
    """At a point that is given from the top left corner of the item's bounds."""

    def __init__(self, across: float, down: float) -> None:
        self._across, self._down = across, down

    def fill(self, fill: Fill) -> bool:
        return _is_opaque(fill.paint)

    def shape(self, shape: Shape) -> bool:
        bounds = shape.path.bounds
        return _fills(shape, bounds.x + self._across, bounds.y + self._down, None)

    def text(self, text: Text) -> bool:
        return False

    def shadow(self, shadow: Shadow) -> bool:
        return False

    def picture(self, picture: Picture) -> bool:
        seen, box, art = picture.crop or picture.box, picture.box, picture.art
        x, y = (
            (seen.x + self._across - box.x) / box.width,
            (seen.y + self._down - box.y) / box.height,
        )
        if isinstance(art, Drawing):
            shapes = (item for item in art.items if isinstance(item, Shape))
            return any(_fills(s, x * art.width, y * art.height, picture.tint) for s in shapes)
        alpha = _alpha_of(art)
        if alpha is None:
            return True
        pixel = (min(max(int(share * _ALPHA_PIXELS), 0), _ALPHA_PIXELS - 1) for share in (x, y))
        return bool(alpha.getpixel(tuple(pixel)) >= _HIDING * 255)


def _fills(shape: Shape, x: float, y: float, tint: Color | None) -> bool:
    paint = tint if shape.tinted else shape.fill
    return _is_opaque(paint) and shape.path.contains(x, y, shape.even_odd)


def _is_opaque(paint: Paint | None) -> bool:
    return paint is not None and flat(paint).alpha >= _HIDING


@lru_cache(maxsize=32)
def _alpha_of(art: Bitmap) -> Any:
    """A small copy of its opacity: a frame is often a picture with a hole for the text."""
    if not art.is_see_through:
        return None
    return opened(art).getchannel("A").resize((_ALPHA_PIXELS, _ALPHA_PIXELS))
