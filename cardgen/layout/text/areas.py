"""Where a line of text may lie: inside a shape, and clear of what is in its way."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardgen.model.shapes import Point

# From left to right.
Stretch = tuple[float, float]


class Keepout(NamedTuple):
    corners: tuple[Point, ...]
    margin: float
    top: float
    bottom: float

    @classmethod
    def round(cls, corners: tuple[Point, ...], margin: float) -> "Keepout":
        heights = [y for _, y in corners]
        return cls(corners, margin, min(heights), max(heights))


class Area(NamedTuple):
    """With no `outline`, it is a rectangle. Text that is past its `height` has the whole width."""

    width: float
    height: float
    outline: tuple[Point, ...] = ()
    keepouts: tuple[Keepout, ...] = ()

    def widest(self, top: float, bottom: float) -> Stretch:
        """The widest stretch that is free all the way from top to bottom."""
        free = [(0.0, self.width)]
        if self.outline and top < self.height:
            turns = [y for _, y in self.outline if top < y < bottom]
            for y in (top, bottom, *turns[:: len(turns) // 3 + 1]):
                crossings = sorted(_crossings(self.outline, y))
                inside = list(zip(crossings[::2], crossings[1::2], strict=True))
                free = [
                    (max(a, c), min(b, d)) for a, b in free for c, d in inside if a < d and c < b
                ]
        for corners, margin, highest, lowest in self.keepouts:
            is_beside = highest - margin <= bottom and top <= lowest + margin
            if is_beside and (taken := _across(corners, top - margin, bottom + margin)):
                left, right = min(taken) - margin, max(taken) + margin
                free = [part for a, b in free for part in ((a, min(b, left)), (max(a, right), b))]
        left, right = max(free, key=lambda stretch: stretch[1] - stretch[0], default=(0.0, 0.0))
        return left, max(left, right)


def _crossings(corners: Sequence[Point], y: float) -> Iterator[float]:
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        if (y0 <= y) != (y1 <= y):
            yield x0 + (y - y0) / (y1 - y0) * (x1 - x0)


def _across(corners: Sequence[Point], top: float, bottom: float) -> list[float]:
    """Places among which are a polygon's leftmost and rightmost between two heights."""
    between = [x for x, y in corners if top <= y <= bottom]
    return [*between, *_crossings(corners, top), *_crossings(corners, bottom)]
