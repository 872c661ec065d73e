"""Soft shadows. PDF has no blur, so each is a small image of one colour, with a mask."""

import math
from functools import lru_cache
from typing import Any, NamedTuple

from cardgen.graphics.frame import Frame, Group, Shadow
from cardgen.graphics.visiting import bounds_of
from cardgen.output.pdf.inks import Inks
from cardgen.output.pdf.objects import deflate, stream

# A blur needs no more pixels than this across it. In dots an inch, they stay within these bounds.
_PIXELS_A_BLUR = 6
_COARSEST = 100
_FINEST = 400
_MOST_PIXELS = 2_000_000


class EmbeddedShadow:
    """Give `blur` the alpha of `page` at `size`, before it is embedded."""

    def __init__(self, shadow: Shadow, inks: Inks) -> None:
        self._shadow, self._inks = shadow, inks
        box = bounds_of(shadow._replace(x=0, y=0))
        self.page = Frame(
            max(box.width, 1), max(box.height, 1), [Group(shadow.caster, -box.x, -box.y)]
        )
        dpi = min(max(72 * _PIXELS_A_BLUR / (shadow.blur or 0.1), _COARSEST), _FINEST)
        self._scale = min(dpi / 72, math.sqrt(_MOST_PIXELS / self.page.width / self.page.height))
        self.size = (
            math.ceil(self.page.width * self._scale),
            math.ceil(self.page.height * self._scale),
        )
        self._mask = b""

    def blur(self, alpha: Any) -> None:
        from PIL import ImageFilter

        blurred = alpha.filter(ImageFilter.GaussianBlur(self._shadow.blur / 2 * self._scale))
        strength = self._shadow.color.alpha
        self._mask = deflate(blurred.point(_levels(strength)).tobytes())

    @property
    def blurred(self) -> "BlurredShadow":
        pixel = bytes(round(amount * 255) for amount in self._inks.amounts(self._shadow.color))
        return BlurredShadow(self.size, self._mask, pixel, self._inks.space)

    def pdf_object(self, document: Any) -> Any:
        return self.blurred.pdf_object(document)


class BlurredShadow(NamedTuple):
    size: tuple[int, int]
    mask: bytes
    pixel: bytes
    space: str

    def pdf_object(self, document: Any) -> Any:
        width, height = self.size
        kind = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
        kind |= {"Width": width, "Height": height, "Interpolate": "true"}
        mask = stream(self.mask, ColorSpace="/DeviceGray", **kind)
        return stream(_plain(self.pixel, width * height), ColorSpace=self.space, SMask=mask, **kind)


@lru_cache(maxsize=64)
def _plain(pixel: bytes, count: int) -> bytes:
    return deflate(pixel * count)


@lru_cache(maxsize=16)
def _levels(strength: float) -> list[int]:
    return [round(level * strength) for level in range(256)]
