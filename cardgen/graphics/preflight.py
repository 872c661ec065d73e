"""What lies where on a card, for the checks that a printer would make."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.findings import Span
from cardgen.graphics.frame import Frame, Group, Illustration, Leaf, Picture, Text
from cardgen.graphics.geometry import Rect
from cardgen.graphics.visiting import bounds_of
from cardgen.source.bitmaps import Bitmap

# A line's box is taller than its letters, by these shares of its size.
_ABOVE_THE_LETTERS, _BELOW_THE_LETTERS = 0.15, 0.1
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


def words_of(mark: DrawnItem) -> str:
    if not isinstance(mark.item, Text):
        return "a picture"
    return '"' + "".join(word.text for word in mark.item.runs[0].words).strip()[:40] + '"'


def drawn_items(frame: Frame) -> list[DrawnItem]:
    marks: list[DrawnItem] = []
    _gather(frame, 0.0, 0.0, 1.0, frame.span, marks)
    return marks


def _gather(
    frame: Frame, x: float, y: float, scale: float, span: Span | None, marks: list[DrawnItem]
) -> None:
    span = frame.span or span
    for item in frame.items:
        if not isinstance(item, Group):
            box = bounds_of(item)
            left, top = x + box[0] * scale, y + box[1] * scale
            marks.append(
                DrawnItem(item, left, top, left + box[2] * scale, top + box[3] * scale, scale, span)
            )
        elif isinstance(item.frame.meta, Illustration):
            continue
        elif not item.angle:
            _gather(
                item.frame,
                x + item.x * scale,
                y + item.y * scale,
                scale * item.scale[0],
                span,
                marks,
            )
        else:
            for mark in drawn_items(item.frame):
                box = item.matrix.bounds(
                    Rect(mark.left, mark.top, mark.right - mark.left, mark.bottom - mark.top)
                )
                sides = (
                    x + box.x * scale,
                    y + box.y * scale,
                    x + box.right * scale,
                    y + box.bottom * scale,
                )
                marks.append(DrawnItem(mark.item, *sides, mark.scale * scale, mark.span or span))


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
