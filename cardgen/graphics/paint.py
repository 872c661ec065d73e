"""What things are painted with: a colour or a gradient."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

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


class Stop(NamedTuple):
    """An opaque colour, so far from 0 to 1 along a gradient."""

    offset: float
    color: Color


class Gradient(NamedTuple):
    """It runs from `start` to `end`, in the coordinates of what it paints, and is even beyond.

    A radial one has its centre at `start`. The stops are in order, from 0 to 1.
    """

    stops: tuple[Stop, ...]
    start: Point
    end: Point
    is_radial: bool = False


Paint = Color | Gradient


def flat(paint: Paint) -> Color:
    """The one colour that best stands for it: a gradient's average."""
    if isinstance(paint, Color):
        return paint
    stretches = [
        (b.offset - a.offset, a.color.over(b.color, 0.5)) for a, b in pairwise(paint.stops)
    ]
    parts = [[share * channel for channel in mix[:3]] for share, mix in stretches]
    red, green, blue = map(sum, zip(*parts, strict=True))
    return Color(red, green, blue)


@lru_cache(maxsize=1024)
def luminance(color: Color) -> float:
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color[:3]
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Color, other: Color) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)
