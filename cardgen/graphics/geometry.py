"""Rectangles and transformations, in points, with y running down."""

import math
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


@lru_cache(maxsize=8192)
def number(value: float) -> str:
    # "z" drops the sign of zero: -0.0 and 0.0 share a cache entry, so must print alike.
    return f"{value:z.3f}".rstrip("0").rstrip(".")


def numbers(*values: float) -> str:
    return " ".join(map(number, values))
