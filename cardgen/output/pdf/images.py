"""Bitmaps as PDF images."""

import io
import warnings
from typing import Any

from cardgen.base.workers import usable_cores
from cardgen.output.pdf.inks import Inks
from cardgen.output.pdf.objects import deflate, stream
from cardgen.source.bitmaps import FORMATS, Bitmap, is_plain, made_plain

# Finer art than this is scaled down to it: paper cannot show the difference.
_MOST_DPI = 600
# Up to this much finer, scaling would lose more than it saves.
_SPARE = 1.25
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}

_Encoded = tuple[bytes, dict[str, Any], bytes | None]


class EmbeddedImage:
    """`largest` is the greatest size, in points for each pixel, at which it is drawn."""

    def __init__(self, bitmap: Bitmap, name: str, inks: Inks) -> None:
        self._inks = inks
        self.name = name
        self.largest = 0.0
        self._bitmap = bitmap
        self._encoded: _Encoded | None = None

    def pdf_object(self, document: Any) -> Any:
        data, entries, alpha = self.encoded()
        if alpha:
            mask = entries | {"ColorSpace": _SPACES["L"], "Filter": "/FlateDecode"}
            entries = entries | {"SMask": stream(alpha, **mask)}
        return stream(data, **entries)

    def encoded(self) -> _Encoded:
        self._encoded = self._encoded or self._encode()
        return self._encoded

    def _encode(self) -> _Encoded:
        from PIL import Image

        scale = min(self.largest * _MOST_DPI / 72, 1.0)
        size = max(round(self._bitmap.width * scale), 1), max(round(self._bitmap.height * scale), 1)
        image: Any = Image.open(io.BytesIO(self._bitmap.data), formats=FORMATS)
        is_jpeg = image.format in ("JPEG", "MPO")
        is_as_it_is = scale * _SPARE >= 1 == self._bitmap.strength and not self._inks.mode
        if is_jpeg and is_as_it_is and is_plain(image):
            return self._bitmap.data, _entries(image, "/DCTDecode"), None
        image.draft(None, tuple(max(round(side * scale), 1) for side in image.size))
        image = made_plain(image)
        if image.width > size[0] * _SPARE:
            image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
        alpha = None
        if image.mode == "RGBA":
            if image.getextrema()[3][0] < 255:
                alpha = deflate(image.getchannel("A").tobytes())
            image = image.convert("RGB")
        if self._bitmap.strength < 1:
            image = Image.blend(
                Image.new(image.mode, image.size, "white"), image, self._bitmap.strength
            )
        image = self._inks.converted(image)
        # JPEG's rounding could take the inks past their limit.
        if is_jpeg and image.mode != "CMYK":
            image.save(buffer := io.BytesIO(), "JPEG", quality=92)
            return buffer.getvalue(), _entries(image, "/DCTDecode"), None
        return deflate(image.tobytes()), _entries(image, "/FlateDecode"), alpha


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
