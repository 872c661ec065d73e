"""What lies where on a card, for the checks that a printer would make."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.findings import Span
from cardgen.graphics.frame import Compositing, Frame, Group, Illustration, Leaf, Picture, Text
from cardgen.graphics.geometry import Rect
from cardgen.graphics.visiting import bounds_of
from cardgen.source.bitmaps import Bitmap

# A line's box is taller than its letters, by these shares of its size.
_ABOVE_THE_LETTERS = 0.15
_BELOW_THE_LETTERS = 0.1
# In points. On a wider piece, a picture across half of it is art, which may meet the edge.
_WIDEST_TOKEN = 100
_ROUNDING = 0.05


class DrawnItem(NamedTuple):
    """Something drawn, with its bounds and scale on the card, and its template element."""

    item: Leaf
    left: float
    top: float
    right: float
    bottom: float
    scale: float
    span: Span | None
    # The bounds of any outline that it is clipped to.
    window: Rect | None = None
    is_turned: bool = False
    # Those of the groups that it is in.
    opacity: float = 1.0
    blend: str = "normal"


def words_of(mark: DrawnItem) -> str:
    if not isinstance(mark.item, Text):
        return "a picture"
    words = mark.item.reads_as or "".join(word.text for word in mark.item.runs[0].words)
    return f'"{words.strip()[:40]}"'


class _Place(NamedTuple):
    """Where an upright frame is on the card."""

    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    span: Span | None = None
    window: Rect | None = None

    def of(self, box: Rect) -> Rect:
        x, y, scale = self[:3]
        return Rect(x + box.x * scale, y + box.y * scale, box.width * scale, box.height * scale)


def drawn_items(frame: Frame) -> list[DrawnItem]:
    drawn: list[DrawnItem] = []
    _gather(frame, _Place(), drawn)
    return drawn


def _gather(frame: Frame, place: _Place, drawn: list[DrawnItem]) -> None:
    x, y, scale, span, window = place
    span = frame.span or span
    for item in frame.items:
        if not isinstance(item, Group):
            left, top, width, height = bounds_of(item)
            left, top = x + left * scale, y + top * scale
            right, bottom = left + width * scale, top + height * scale
            drawn.append(DrawnItem(item, left, top, right, bottom, scale, span, window))
        elif isinstance(item.frame.meta, Illustration):
            continue
        elif item.compositing:
            drawn += _composited(item, item.compositing, place._replace(span=span))
        elif item.angle:
            drawn += _turned(item, place._replace(span=span))
        else:
            inner = _Place(
                x + item.x * scale, y + item.y * scale, scale * item.scale[0], span, window
            )
            if item.clip:
                inner = inner._replace(window=inner.of(item.clip.bounds))
            _gather(item.frame, inner, drawn)


def _turned(group: Group, place: _Place) -> Iterator[DrawnItem]:
    for each in drawn_items(group.frame):
        own = Rect(each.left, each.top, each.right - each.left, each.bottom - each.top)
        box = place.of(group.matrix.bounds(own))
        sides = box.x, box.y, box.right, box.bottom
        scale, span = each.scale * place.scale, each.span or place.span
        yield DrawnItem(each.item, *sides, scale, span, None, True, each.opacity, each.blend)


def _composited(group: Group, how: Compositing, place: _Place) -> Iterator[DrawnItem]:
    inner: list[DrawnItem] = []
    _gather(Frame(0, 0, [group._replace(compositing=None)]), place, inner)
    for each in inner:
        blend = each.blend if how.blend == "normal" else how.blend
        yield each._replace(opacity=each.opacity * how.opacity, blend=blend)


def outside_safe_zone(
    marks: list[DrawnItem], box: Rect, margin: float, shape: str
) -> Iterator[tuple[DrawnItem, float]]:
    """Text and icons that come within `margin` of the cut, with how near they come."""
    for mark in marks:
        item, left, top, right, bottom = mark.item, mark.left, mark.top, mark.right, mark.bottom
        is_art = (right - left) * 2 > box.width > _WIDEST_TOKEN
        if isinstance(item, Text):
            size = item.size * mark.scale
            top, bottom = top + _ABOVE_THE_LETTERS * size, bottom - _BELOW_THE_LETTERS * size
        elif not isinstance(item, Picture) or item.crop or is_art:
            continue
        gap = min(left, top, box.width - right, box.height - bottom)
        if shape == "circle" and isinstance(item, Text):
            x, y = (
                max(abs(2 * left / box.width - 1), abs(2 * right / box.width - 1)),
                max(abs(2 * top / box.height - 1), abs(2 * bottom / box.height - 1)),
            )
            gap = (1 - math.hypot(x, y)) * min(box.width, box.height) / 2
        if gap < margin - _ROUNDING:
            yield mark, gap


def coarse_art(marks: list[DrawnItem], least_dpi: float) -> Iterator[tuple[DrawnItem, float]]:
    for mark in marks:
        if isinstance(mark.item, Picture) and isinstance(mark.item.art, Bitmap):
            dpi = mark.item.art.width / (mark.item.box.width * mark.scale / 72)
            if dpi < least_dpi:
                yield mark, dpi
