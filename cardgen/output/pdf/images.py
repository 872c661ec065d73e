"""Bitmaps as PDF images."""

import hashlib
import io
import warnings
from functools import cached_property, lru_cache
from typing import Any

from cardgen.base.workers import usable_cores
from cardgen.output.pdf.inks import Inks, Plates
from cardgen.output.pdf.objects import deflate, stream
from cardgen.source.bitmaps import Bitmap, as_it_is, is_plain, made_plain

# Finer art than this is scaled down to it: paper cannot show the difference.
_MOST_DPI = 600
# Up to this much finer, scaling would lose more than it saves.
_SPARE = 1.25
# In bytes. A JPEG that scaling would make smaller by less than this goes in as it is.
_LEAST_SAVING = 250_000
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}

_Encoded = tuple[bytes, dict[str, Any], bytes | None]


class EmbeddedImage:
    """`largest` is the greatest size, in points for each pixel, at which it is drawn."""

    def __init__(self, bitmap: Bitmap, inks: Inks) -> None:
        self._inks = inks
        self.largest = 0.0
        self._bitmap = bitmap
        self._encoded: _Encoded | None = None

    @cached_property
    def key(self) -> tuple[object, ...]:
        """Equal for equal pictures, in any process."""
        bitmap = self._bitmap
        return hashlib.sha256(bitmap.data).digest(), bitmap.strength, bitmap.tint

    def pdf_object(self, document: Any) -> Any:
        data, entries, alpha = self.encoded()
        if alpha:
            mask = entries | {"ColorSpace": _SPACES["L"], "Filter": "/FlateDecode"}
            entries = entries | {"SMask": stream(alpha, **mask)}
        return stream(data, **entries)

    def encoded(self) -> _Encoded:
        scale = min(self.largest * _MOST_DPI / 72, 1.0)
        encode = _encode_for_plates if isinstance(self._inks, Plates) else _encode
        self._encoded = self._encoded or encode(self._bitmap, scale, self._inks)
        return self._encoded


def _encode(bitmap: Bitmap, scale: float, inks: Inks) -> _Encoded:
    from PIL import Image, ImageOps

    size = max(round(bitmap.width * scale), 1), max(round(bitmap.height * scale), 1)
    image = as_it_is(bitmap)
    is_jpeg = image.format in ("JPEG", "MPO")
    has_its_colors = bitmap.strength == 1 and not bitmap.tint
    is_lean = scale * _SPARE >= 1 or len(bitmap.data) * (1 - scale**2) < _LEAST_SAVING
    if is_jpeg and has_its_colors and is_lean and not inks.mode and is_plain(image):
        return bitmap.data, _entries(image, "/DCTDecode"), None
    image.draft(None, tuple(max(round(side * scale), 1) for side in image.size))
    keeps_its_inks = image.mode == "CMYK" and inks.takes_cmyk and has_its_colors
    image = ImageOps.exif_transpose(image) if keeps_its_inks else made_plain(image)
    if image.width > size[0] * _SPARE:
        image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    alpha = None
    if image.mode == "RGBA":
        if image.getchannel("A").getextrema() != (255, 255):
            alpha = deflate(image.getchannel("A").tobytes())
        image = image.convert("RGB")
    if bitmap.tint:
        image = image.convert("RGB").point(
            [round(v * by) for by in bitmap.tint for v in range(256)]
        )
    if bitmap.strength < 1:
        image = Image.blend(Image.new(image.mode, image.size, "white"), image, bitmap.strength)
    image = inks.converted(image)
    # JPEG's rounding could take the inks past their limit.
    if is_jpeg and not inks.takes_cmyk:
        image.save(buffer := io.BytesIO(), "JPEG", quality=92)
        return buffer.getvalue(), _entries(image, "/DCTDecode"), None
    return deflate(image.tobytes()), _entries(image, "/FlateDecode"), alpha


# Flattening draws a frame's picture again for every card.
_encode_for_plates = lru_cache(maxsize=16)(_encode)


def encode_all(images: list[EmbeddedImage]) -> None:
    """Pillow frees the interpreter while it works, so threads share the cores."""
    if images:
        from concurrent.futures import ThreadPoolExecutor

        with (
            warnings.catch_warnings(action="ignore"),
            ThreadPoolExecutor(min(usable_cores(), 4)) as pool,
        ):
            # Each image keeps its encoding. The results are read only so that errors are raised.
            list(pool.map(EmbeddedImage.encoded, images))


def _entries(image: Any, encoding: str) -> dict[str, Any]:
    kind = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8, "Filter": encoding}
    return kind | {"Width": image.width, "Height": image.height, "ColorSpace": _SPACES[image.mode]}
