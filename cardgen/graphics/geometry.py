"""Rectangles and transformations, in points, with y running down."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, left: float, top: float, right: float, bottom: float) -> "Rect":
        width, height = self.width + left + right, self.height + top + bottom
        return Rect(self.x - left, self.y - top, width, height)

    def meets(self, other: "Rect") -> bool:
        is_level = self.y < other.bottom and other.y < self.bottom
        return is_level and self.x < other.right and other.x < self.right

    def within(self, other: "Rect") -> "Rect":
        """The part that they share, which may have no area."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(right - x, 0), max(bottom - y, 0))

    @classmethod
    def around(cls, boxes: Iterable["Rect"]) -> "Rect":
        sides = [(box.x, box.y, box.right, box.bottom) for box in boxes] or [(0, 0, 0, 0)]
        lefts, tops, rights, bottoms = zip(*sides, strict=True)
        return cls(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))

    def holds(self, other: "Rect", slack: float = 0.01) -> bool:
        gaps = other.x - self.x, other.y - self.y, self.right - other.right
        return min(*gaps, self.bottom - other.bottom) >= -slack


class Matrix(NamedTuple):
    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    x: float = 0.0
    y: float = 0.0

    @property
    def scale(self) -> float:
        return math.hypot(self.a, self.b) or 1.0

    @property
    def determinant(self) -> float:
        return self.a * self.d - self.b * self.c

    @property
    def inverse(self) -> "Matrix":
        """Only for a matrix whose determinant is not 0."""
        a, b, c, d = (value / self.determinant for value in (self.d, -self.b, -self.c, self.a))
        return Matrix(a, b, c, d, -a * self.x - c * self.y, -b * self.x - d * self.y)

    @classmethod
    def onto(cls, box: Rect) -> "Matrix":
        """From the unit square."""
        return cls(box.width, 0, 0, box.height, box.x, box.y)

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.x, self.b * x + self.d * y + self.y

    def after(self, inner: "Matrix") -> "Matrix":
        linear = self._replace(x=0, y=0)
        columns = *linear.point(inner.a, inner.b), *linear.point(inner.c, inner.d)
        return Matrix(*columns, *self.point(inner.x, inner.y))

    def bounds(self, box: Rect) -> Rect:
        corners = [self.point(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
        xs, ys = zip(*corners, strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


IDENTITY = Matrix()


@lru_cache(maxsize=8192)
def number(value: float) -> str:
    # "z" drops the sign of zero: -0.0 and 0.0 share a cache entry, so must print alike.
    return f"{value:z.3f}".rstrip("0").rstrip(".")


def numbers(*values: float) -> str:
    return " ".join(map(number, values))
