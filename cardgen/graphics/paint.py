"""Colours, which remember the theme role that they came from."""

from functools import lru_cache
from typing import NamedTuple


class Color(NamedTuple):
    """sRGB and opacity, each from 0 to 1."""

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


WHITE = Color(1, 1, 1)
BLACK = Color(0, 0, 0)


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
