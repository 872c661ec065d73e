"""Extending a frame's backgrounds past the trim, by any amount."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardgen.graphics.frame import Fill, Frame, Group, Item, Picture, Shadow, Shape, Text
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paths import rectangle
from cardgen.graphics.visiting import Visitor

_TOUCH = 0.05
# Left, top, right and bottom: where the trim is in a frame's own coordinates, if it reaches it.
_Edges = tuple[float | None, float | None, float | None, float | None]


def with_bleed(frame: Frame, bleed: float) -> Frame:
    """Fills and cropped pictures that meet the trim run on past it. Nothing within it moves."""
    return _extended(frame, (0.0, 0.0, frame.width, frame.height), bleed) if bleed else frame


def _extended(frame: Frame, edges: _Edges, bleed: float) -> Frame:
    key = edges, bleed
    if key not in frame.cache:
        left, top, right, bottom = _interior(edges)
        items: list[Item] = []
        for item in frame.items:
            if not isinstance(item, Group):
                items += _Extending(edges, bleed).visit(item)
                continue
            inner, x, y = item.frame, item.x, item.y
            is_clear = (
                left < x and top < y and x + inner.width < right and y + inner.height < bottom
            )
            stays = (is_clear and not inner.spills) or item.angle or item.scale != (1, 1)
            items.append(item if stays else _extend_group(item, edges, bleed))
        # None stands for the frame itself, which must not be in its own cache: that is a cycle.
        changed = tuple(items) != frame.items
        frame.cache[key] = (
            Frame(frame.width, frame.height, items, frame.span, meta=frame.meta)
            if changed
            else None
        )
    return frame.cache[key] or frame


@lru_cache(maxsize=64)
def _interior(edges: _Edges) -> list[float]:
    """The bounds within which nothing meets the trim."""
    signed = zip(edges, (-1, -1, 1, 1), strict=True)
    return [out * math.inf if edge is None else edge - out * _TOUCH for edge, out in signed]


def _reach(box: Rect, edges: _Edges, bleed: float) -> list[float]:
    """How far `box` must grow on each side."""
    sides = box.x, box.y, box.right, box.bottom
    past = (
        -1.0 if edge is None else (side - edge) * outward
        for side, edge, outward in zip(sides, edges, (-1, -1, 1, 1), strict=True)
    )
    return [max(bleed - amount, 0.0) if amount > -_TOUCH else 0.0 for amount in past]


class _Extending(Visitor[Iterable[Item]]):
    def __init__(self, edges: _Edges, bleed: float) -> None:
        self._edges, self._bleed = edges, bleed

    def _grown(self, box: Rect) -> Rect:
        return box.grown(*_reach(box, self._edges, self._bleed))

    def fill(self, fill: Fill) -> Iterable[Item]:
        return [fill._replace(box=self._grown(fill.box))]

    def picture(self, picture: Picture) -> Iterable[Item]:
        if not picture.crop:
            return [picture]
        # Zoomed art may fill its window one way only, and the gap is no place for a reflection.
        return _mirrored(picture, self._grown(picture.crop.within(picture.box)))

    def shape(self, shape: Shape) -> Iterable[Item]:
        return [shape]

    def text(self, text: Text) -> Iterable[Item]:
        return [text]

    def shadow(self, shadow: Shadow) -> Iterable[Item]:
        return [shadow._replace(caster=_extended(shadow.caster, self._edges, self._bleed))]


@lru_cache(maxsize=64)
def _extend_group(group: Group, edges: _Edges, bleed: float) -> Group:
    frame = group.frame
    reach = _reach(Rect(group.x, group.y, frame.width, frame.height), edges, bleed)
    if not (any(reach) or frame.spills):
        return group
    origin = (group.x, group.y) * 2
    left, top, right, bottom = (
        edge - offset if edge is not None and (amount or frame.spills) else None
        for edge, offset, amount in zip(edges, origin, reach, strict=True)
    )
    clip = group.clip
    if clip == rectangle(frame.box):
        clip = rectangle(frame.box.grown(*reach))
    return group._replace(frame=_extended(frame, (left, top, right, bottom), bleed), clip=clip)


def _mirrored(picture: Picture, crop: Rect) -> Iterator[Item]:
    """Art keeps its size and place. Where it has nothing to spare, its reflection is the bleed."""
    box = picture.box
    if box.holds(crop):
        yield picture._replace(crop=crop)
        return
    art = Frame(box.width, box.height, [picture._replace(crop=crop)])
    across = _reflections(box.x, box.right, crop.x, crop.right)
    down = _reflections(box.y, box.bottom, crop.y, crop.bottom)
    copies = [Group(art, x, y, scale=(sx, sy)) for x, sx in across for y, sy in down]
    yield Group(Frame(box.width, box.height, copies), clip=rectangle(crop))


def _reflections(start: float, end: float, low: float, high: float) -> list[tuple[float, float]]:
    """Offsets and scales along one axis. Copies overlap a little, so that no seam shows."""
    overlap = 0.25
    before = [(2 * start + overlap, -1.0)] if low < start - _TOUCH else []
    after = [(2 * end - overlap, -1.0)] if high > end + _TOUCH else []
    return [*before, *after, (0.0, 1.0)]
