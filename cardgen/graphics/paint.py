"""What things are painted with: a colour or a gradient."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardgen.graphics.geometry import IDENTITY, Matrix
from cardgen.model.shapes import Point


class Color(NamedTuple):
    """sRGB and opacity, each from 0 to 1, with the theme role that it came from."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0
    role: str | None = None

    def over(self, ground: "Color", strength: float) -> "Color":
        """An opaque mix: tints need no transparency, which some print shops refuse."""
        red, green, blue = (
            below + (above - below) * strength
            for above, below in zip(self[:3], ground[:3], strict=True)
        )
        return Color(red, green, blue, self.alpha, self.role)


# WCAG's least contrast for ordinary text.
READABLE_CONTRAST = 4.5

WHITE = Color(1, 1, 1)
BLACK = Color(0, 0, 0)
# In CMYK, other greys and blacks are of black ink alone. This is of all four, as in a picture.
RICH_BLACK = Color(0, 0, 0, role="rich-black")


class Stop(NamedTuple):
    """A colour, so far from 0 to 1 along a gradient."""

    offset: float
    color: Color


class Gradient(NamedTuple):
    """It runs from `start` to `end`, and is even beyond. The stops are in order, from 0 to 1.

    A radial one has its centre at `start`, and spreads from `focus` if it has one. `matrix` takes
    these points to the coordinates of what it paints.
    """

    stops: tuple[Stop, ...]
    start: Point
    end: Point
    is_radial: bool = False
    matrix: Matrix = IDENTITY
    focus: Point | None = None

    def recolored(self, change: Callable[[Color], Color]) -> "Gradient":
        return self._replace(stops=tuple(Stop(at, change(color)) for at, color in self.stops))

    def color_at(self, x: float, y: float) -> Color:
        x, y = self.matrix.inverse.point(x, y)
        (x0, y0), (x1, y1) = self.start, self.end
        length = math.dist(self.start, self.end) or 1.0
        along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / length
        share = min(max((math.hypot(x - x0, y - y0) if self.is_radial else along) / length, 0), 1)
        first, last = next(pair for pair in pairwise(self.stops) if share <= pair[1].offset)
        return mixed(
            first.color, last.color, (share - first.offset) / (last.offset - first.offset or 1)
        )


Paint = Color | Gradient


def changed(paint: Paint, change: Callable[[Color], Color]) -> Paint:
    return change(paint) if isinstance(paint, Color) else paint.recolored(change)


def mixed(first: Color, last: Color, share: float) -> Color:
    """So far from the first to the last, in opacity too."""
    pairs = zip(first[:4], last[:4], strict=True)
    red, green, blue, alpha = (one + (other - one) * share for one, other in pairs)
    return Color(red, green, blue, alpha)


def whole_range(stops: Sequence[Stop]) -> tuple[Stop, ...]:
    """The stops, with their first colour from 0 and their last to 1."""
    before = [Stop(0, stops[0].color)] if stops[0].offset > 0 else []
    after = [Stop(1, stops[-1].color)] if stops[-1].offset < 1 else []
    return *before, *stops, *after


def flat(paint: Paint) -> Color:
    """The one colour that best stands for it: a gradient's average."""
    if isinstance(paint, Color):
        return paint
    stretches = [
        (b.offset - a.offset, mixed(a.color, b.color, 0.5)) for a, b in pairwise(paint.stops)
    ]
    parts = [[share * channel for channel in mix[:4]] for share, mix in stretches]
    red, green, blue, alpha = map(sum, zip(*parts, strict=True))
    return Color(red, green, blue, alpha if has_alpha(paint) else 1.0)


def has_alpha(paint: Paint | None) -> bool:
    if isinstance(paint, Gradient):
        return any(stop.color.alpha < 1 for stop in paint.stops)
    return paint is not None and paint.alpha < 1


def linear(channel: float) -> float:
    """The light that a channel of sRGB stands for."""
    return channel / 12.92 if channel <= 0.04045 else float(((channel + 0.055) / 1.055) ** 2.4)


@lru_cache(maxsize=1024)
def luminance(color: Color) -> float:
    red, green, blue = map(linear, color[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Color, other: Color) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)
