"""Colours as the eye tells them apart."""

import math
from functools import lru_cache

from cardgen.graphics.paint import Color, linear, luminance

# From linear sRGB to CIE XYZ, as shares of white.
_TO_XYZ = (0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727)
_KNEE = 6 / 29


def _encoded(light: float) -> float:
    light = min(max(light, 0.0), 1.0)
    return light * 12.92 if light <= 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)


def _felt(light: float) -> float:
    return float(light ** (1 / 3)) if light > _KNEE**3 else light / (3 * _KNEE**2) + 4 / 29


@lru_cache(maxsize=4096)
def lab(color: Color) -> tuple[float, float, float]:
    """CIE L*a*b*. The first is its lightness, from 0 to 100."""
    light = [linear(channel) for channel in color[:3]]
    x, y, z = (_felt(sum(a * b for a, b in zip(row, light, strict=True))) for row in _TO_XYZ)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one: Color, other: Color) -> float:
    """CIE's ΔE of 1976: 2 can just be seen side by side, and 10 is plain."""
    return math.dist(lab(one), lab(other))


def chroma(color: Color) -> float:
    return math.hypot(*lab(color)[1:])


def lightness_of(light: float) -> float:
    """Given a luminance."""
    return 116 * _felt(light) - 16


def luminance_at(lightness: float) -> float:
    felt = (lightness + 16) / 116
    return felt**3 if felt > _KNEE else 3 * _KNEE**2 * (felt - 4 / 29)


def grey_at(lightness: float, alpha: float = 1.0) -> Color:
    level = _encoded(luminance_at(lightness))
    return Color(level, level, level, alpha)


def at_contrast(color: Color, ground: Color, ratio: float) -> Color:
    """The colour, made darker or lighter until it has this contrast with the ground, if it can."""
    below, own = luminance(ground) + 0.05, luminance(color)
    darkest, lightest = below / 0.05, 1.05 / below
    # If it can go either way, it stays on its own side.
    goes_darker = own + 0.05 <= below if min(darkest, lightest) >= ratio else darkest > lightest
    wanted = min(max((below / ratio if goes_darker else below * ratio) - 0.05, 0), 1)
    if wanted <= own:
        red, green, blue = (_encoded(linear(c) * wanted / (own or 1)) for c in color[:3])
        return Color(red, green, blue, color.alpha)
    share = (wanted - own) / (1 - own)
    red, green, blue = (_encoded(share + linear(c) * (1 - share)) for c in color[:3])
    return Color(red, green, blue, color.alpha)
