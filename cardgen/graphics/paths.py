"""Outlines as text: absolute moves (m), lines (l), curves (c) and closes (h), operands first.

That is PDF's own notation, so an outline is written out with no further work.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cardgen.model.shapes import Point, corners
from cardgen.model.sizes import Size

# How far along its tangent a Bézier handle reaches to draw a quarter circle.
_HANDLE = 0.5523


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


@lru_cache(maxsize=8192)
def number(value: float) -> str:
    # "z" drops the sign of zero: -0.0 and 0.0 share a cache entry, so must print alike.
    return f"{value:z.3f}".rstrip("0").rstrip(".")


def numbers(*values: float) -> str:
    return " ".join(map(number, values))


def polyline(points: Iterable[Point]) -> str:
    return " ".join(f"{numbers(x, y)} {'l' if i else 'm'}" for i, (x, y) in enumerate(points))


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + " h"


@lru_cache(maxsize=1024)
def rectangle(box: Rect, radius: float = 0.0) -> str:
    radius = min(radius, box.width / 2, box.height / 2)
    if radius <= 0:
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    return _rounded(box, radius, radius)


def ellipse(box: Rect) -> str:
    return _rounded(box, box.width / 2, box.height / 2)


def outline_of(shape: str, size: Size) -> str | None:
    """The line that a piece is cut along, unless it is a rectangle."""
    if shape == "circle":
        return ellipse(Rect(0, 0, *size))
    return None if shape == "rectangle" else polygon(corners(shape, size))


def _rounded(box: Rect, rx: float, ry: float) -> str:
    x0, y0, x1, y1 = box.x, box.y, box.right, box.bottom
    hx, hy = rx * (1 - _HANDLE), ry * (1 - _HANDLE)
    return (
        f"{numbers(x0 + rx, y0)} m "
        f"{numbers(x1 - rx, y0)} l {numbers(x1 - hx, y0, x1, y0 + hy, x1, y0 + ry)} c "
        f"{numbers(x1, y1 - ry)} l {numbers(x1, y1 - hy, x1 - hx, y1, x1 - rx, y1)} c "
        f"{numbers(x0 + rx, y1)} l {numbers(x0 + hx, y1, x0, y1 - hy, x0, y1 - ry)} c "
        f"{numbers(x0, y0 + ry)} l {numbers(x0, y0 + hy, x0 + hx, y0, x0 + rx, y0)} c h"
    )


def stretched(path: str, source: Rect, target: Rect) -> str:
    """`path` mapped from one rectangle to another."""
    scales = target.width / source.width, target.height / source.height
    words, axis = [], 0
    for word in path.split():
        if word.isalpha():
            words.append(word)
        else:
            words.append(number((float(word) - source[axis]) * scales[axis] + target[axis]))
            axis = 1 - axis
    return " ".join(words)


@lru_cache(maxsize=2048)
def bounds_of(path: str) -> Rect:
    values = [float(word) for word in path.split() if not word.isalpha()] or [0.0, 0.0]
    xs, ys = values[::2], values[1::2]
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
