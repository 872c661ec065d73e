"""Paths of lines and curves, and the usual ones to start from."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from operator import mul
from typing import Literal, NamedTuple, cast

from cardgen.graphics.geometry import Matrix, Rect, numbers
from cardgen.model.shapes import Point, corners
from cardgen.model.sizes import Size

# PDF's own letters: move, line, cubic curve and close.
Verb = Literal["m", "l", "c", "h"]

# How far along its tangent a Bézier handle reaches to draw a quarter circle.
_HANDLE = 0.5523
# So many lines stand for a curve.
_STEPS = 12


class Segment(NamedTuple):
    """A curve's two handles come before its end. A close has no points."""

    verb: Verb
    points: tuple[Point, ...] = ()


CLOSE = Segment("h")


@dataclass(frozen=True)
class Path:
    segments: tuple[Segment, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.segments)

    @classmethod
    def joined(cls, paths: Iterable["Path"]) -> "Path":
        return cls(tuple(segment for path in paths for segment in path.segments))

    @classmethod
    def from_notation(cls, notation: str) -> "Path":
        segments, values = [], list[float]()
        for word in notation.split():
            if word.isalpha():
                points = tuple(zip(values[::2], values[1::2], strict=True))
                segments.append(Segment(cast(Verb, word), points))
                values = []
            else:
                values.append(float(word))
        return cls(tuple(segments))

    @cached_property
    def notation(self) -> str:
        """As PDF writes it, with each verb after its points."""
        words = []
        for verb, points in self.segments:
            words += [numbers(*point) for point in points]
            words.append(verb)
        return " ".join(words)

    @cached_property
    def bounds(self) -> Rect:
        """With the handles, so a curve may fall a little short of them."""
        points = [point for segment in self.segments for point in segment.points] or [(0.0, 0.0)]
        xs, ys = zip(*points, strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @cached_property
    def rings(self) -> list[list[Point]]:
        """Each of its parts as a polygon, with short lines in place of curves."""
        rings: list[list[Point]] = []
        for verb, points in self.segments:
            if verb == "m" or not rings:
                rings.append([])
            if verb == "c" and rings[-1]:
                start = rings[-1][-1]
                rings[-1] += [_along((start, *points), step / _STEPS) for step in range(1, _STEPS)]
            rings[-1] += points[-1:]
        return rings

    def contains(self, x: float, y: float, even_odd: bool = False) -> bool:
        turns = 0
        for ring in self.rings:
            for (x0, y0), (x1, y1) in pairwise([*ring, *ring[:1]]):
                if (y0 <= y) != (y1 <= y) and x0 + (y - y0) / (y1 - y0) * (x1 - x0) > x:
                    turns += 1 if y1 > y0 else -1
        return bool(turns % 2 if even_odd else turns)

    def transformed(self, matrix: Matrix) -> "Path":
        moved = (tuple(matrix.point(*p) for p in points) for _, points in self.segments)
        return Path(tuple(map(Segment, (segment.verb for segment in self.segments), moved)))

    def stretched(self, source: Rect, target: Rect) -> "Path":
        """Mapped from one rectangle to another, from its points as they would be written."""
        across, down = target.width / source.width, target.height / source.height

        def mapped(x: float, y: float) -> Point:
            x, y = round(x, 3) - source.x, round(y, 3) - source.y
            return x * across + target.x, y * down + target.y

        return Path(
            tuple(
                Segment(verb, tuple(mapped(*p) for p in points)) for verb, points in self.segments
            )
        )


def _along(curve: tuple[Point, ...], share: float) -> Point:
    rest = 1 - share
    weights = rest**3, 3 * rest**2 * share, 3 * rest * share**2, share**3
    xs, ys = zip(*curve, strict=True)
    return sum(map(mul, weights, xs)), sum(map(mul, weights, ys))


def polyline(points: Iterable[Point]) -> Path:
    return Path(tuple(Segment("l" if index else "m", (p,)) for index, p in enumerate(points)))


def polygon(points: Iterable[Point]) -> Path:
    return Path((*polyline(points).segments, CLOSE))


def rounded_polygon(points: Sequence[Point], reach: float) -> Path:
    """Each corner is cut off so far along its sides, and joined by a curve."""
    segments: list[Segment] = []
    for index, corner in enumerate(points):
        ends = points[index - 1], points[(index + 1) % len(points)]
        cut = min(reach, *(math.dist(corner, end) / 2 for end in ends))
        start, end = (_towards(corner, each, cut) for each in ends)
        handles = (_towards(each, corner, cut * _HANDLE) for each in (start, end))
        segments += Segment("l" if index else "m", (start,)), Segment("c", (*handles, end))
    return Path((*segments, CLOSE))


def _towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


@lru_cache(maxsize=1024)
def rectangle(box: Rect, radius: float = 0.0) -> Path:
    radius = min(radius, box.width / 2, box.height / 2)
    if radius <= 0:
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    return rounded(box, [(radius, radius)] * 4)


@lru_cache(maxsize=256)
def with_corners(box: Rect, radii: tuple[float, ...]) -> Path:
    """Clockwise from the top left. As in CSS, radii that would overlap all shrink alike."""
    sides = zip(radii, (*radii[1:], radii[0]), (box.width, box.height) * 2, strict=True)
    scale = min([1.0, *(side / (one + other) for one, other, side in sides if one + other)])
    return rounded(box, [(radius * scale, radius * scale) for radius in radii])


@lru_cache(maxsize=256)
def ellipse(box: Rect) -> Path:
    return rounded(box, [(box.width / 2, box.height / 2)] * 4)


def outline_of(shape: str, size: Size) -> Path | None:
    """The line that a piece is cut along, unless it is a rectangle."""
    if shape == "circle":
        return ellipse(Rect(0, 0, *size))
    return None if shape == "rectangle" else polygon(corners(shape, size))


def rounded(box: Rect, radii: Sequence[Point]) -> Path:
    """Each corner's radius across and down, clockwise from the top left."""
    x0, y0, x1, y1 = box.x, box.y, box.right, box.bottom
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = radii
    near = 1 - _HANDLE
    # Clockwise from the top: where each side ends, and the curve round the corner after it.
    sides = (
        ((x1 - bx, y0), ((x1 - bx * near, y0), (x1, y0 + by * near), (x1, y0 + by))),
        ((x1, y1 - cy), ((x1, y1 - cy * near), (x1 - cx * near, y1), (x1 - cx, y1))),
        ((x0 + dx, y1), ((x0 + dx * near, y1), (x0, y1 - dy * near), (x0, y1 - dy))),
        ((x0, y0 + ay), ((x0, y0 + ay * near), (x0 + ax * near, y0), (x0 + ax, y0))),
    )
    segments = [Segment("m", ((x0 + ax, y0),))]
    for end, curve in sides:
        segments += Segment("l", (end,)), Segment("c", curve)
    return Path((*segments, CLOSE))
