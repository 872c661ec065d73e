"""A bitmap's colours, roughly."""

import math
from functools import lru_cache
from typing import NamedTuple

from cardgen.graphics.paint import WHITE, Color
from cardgen.graphics.perception import chroma, lab
from cardgen.source.bitmaps import Bitmap, Tones, opened

_SIDE = 24
# In ΔE: how far the pixels of a picture of one colour lie from it, on average.
_ONE_COLOR = 12
# A picture has a hue if its mean has so much chroma, and its pixels stray by only a share of that.
_LEAST_CHROMA = 15
_STRAYING = 0.6
_MOST_KEPT = 4096

_small: dict[bytes, bytes] = {}


class Swatch(NamedTuple):
    """`pixels` are RGBA. `mean` is that of what is drawn, whatever its outline."""

    pixels: bytes
    mean: Color
    is_one_color: bool
    has_a_hue: bool

    def color_at(self, across: float, down: float) -> Color:
        x, y = (min(max(int(share * _SIDE), 0), _SIDE - 1) for share in (across, down))
        return _color(self.pixels, 4 * (y * _SIDE + x))


def _color(pixels: bytes, start: int) -> Color:
    red, green, blue, alpha = (level / 255 for level in pixels[start : start + 4])
    return Color(red, green, blue, alpha)


def swatch_of(bitmap: Bitmap) -> Swatch:
    """A file is decoded once, whatever tones it is drawn in."""
    if bitmap.digest not in _small:
        from PIL import Image

        if len(_small) >= _MOST_KEPT:
            _small.clear()
        image = opened(bitmap, _SIDE / min(bitmap.width, bitmap.height))
        image = image.resize((_SIDE, _SIDE), Image.Resampling.BOX)
        _small[bitmap.digest] = image.convert("RGBA").tobytes()
    return _in_tones(_small[bitmap.digest], bitmap.tones)


@lru_cache(maxsize=_MOST_KEPT)
def _in_tones(pixels: bytes, tones: Tones) -> Swatch:
    from PIL import Image

    image = Image.frombytes("RGBA", (_SIDE, _SIDE), pixels)
    toned = tones.applied(image.convert("RGB")).convert("RGB")
    pixels = Image.merge("RGBA", [*toned.split(), image.getchannel("A")]).tobytes()
    colors = [_color(pixels, start) for start in range(0, len(pixels), 4)]
    weight = sum(color.alpha for color in colors)
    if not weight:
        return Swatch(pixels, WHITE, False, False)
    red, green, blue = (sum(c[:3][index] * c.alpha for c in colors) / weight for index in range(3))
    mean = Color(red, green, blue)

    def straying(first: int) -> float:
        """From the mean, on average, along this axis of L*a*b* and those after it."""
        return sum(math.dist(lab(c)[first:], lab(mean)[first:]) * c.alpha for c in colors) / weight

    has_a_hue = chroma(mean) > max(_LEAST_CHROMA, straying(1) / _STRAYING)
    return Swatch(pixels, mean, straying(0) < _ONE_COLOR, has_a_hue)
