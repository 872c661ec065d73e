"""Bitmaps as PDF images. Each is embedded as its file stores it, and turned upright when drawn."""

import io
import math
import threading
import warnings
import weakref
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from cardgen.base.workers import usable_cores
from cardgen.graphics.geometry import Matrix, Rect
from cardgen.output.pdf.inks import Inks, Plates
from cardgen.output.pdf.jpeg import bare_jpeg
from cardgen.output.pdf.objects import deflate, stream
from cardgen.source.bitmaps import OWN_TONES, Bitmap, decoder_of, is_plain, made_plain

# Finer art than this is scaled down to it: paper cannot show the difference.
_MOST_DPI = 600
# Up to this much finer, scaling would lose more than it saves.
_SPARE = 1.25
# In pixels. A larger JPEG may be that much coarser, if it can then be decoded at half its size.
_HUGE = 10_000_000
# In bytes. A JPEG that scaling would make smaller by less than this goes in as it is.
_LEAST_SAVING = 250_000
# In bytes. Beyond this, encoded pictures wait on disk until the PDF is written.
_MOST_HELD = 64 << 20
# This share of a cropped picture's size is kept round what shows, for a viewer's smoothing.
_FRINGE = 0.01
WHOLE = Rect(0, 0, 1, 1)
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
# For each orientation of EXIF, from a PDF image's unit square to the upright one, with y down.
_UPRIGHT = {
    1: Matrix(1, 0, 0, -1, 0, 1),
    2: Matrix(-1, 0, 0, -1, 1, 1),
    3: Matrix(-1, 0, 0, 1, 1, 0),
    4: Matrix(1, 0, 0, 1, 0, 0),
    5: Matrix(0, 1, -1, 0, 1, 0),
    6: Matrix(0, 1, 1, 0, 0, 0),
    7: Matrix(0, -1, 1, 0, 0, 1),
    8: Matrix(0, -1, -1, 0, 1, 1),
}


def laid_over(box: Rect, orientation: int = 1) -> Matrix:
    return Matrix.onto(box).after(_UPRIGHT[orientation])


class _Encoded(NamedTuple):
    data: bytes
    entries: dict[str, Any]
    alpha: bytes = b""


class Spool:
    """Where encoded pictures wait, so that memory holds them only once: in the finished PDF."""

    def __init__(self) -> None:
        from tempfile import SpooledTemporaryFile

        self._file = SpooledTemporaryFile(_MOST_HELD)  # noqa: SIM115
        self._lock = threading.Lock()
        weakref.finalize(self, self._file.close)

    def keep(self, data: bytes) -> Callable[[], bytes]:
        """Gives the function that fetches them again."""
        with self._lock:
            start, length = self._file.seek(0, io.SEEK_END), self._file.write(data)

        def fetch() -> bytes:
            with self._lock:
                self._file.seek(start)
                return self._file.read(length)

        return fetch


class EmbeddedImage:
    """`largest` is the greatest size, in points for each pixel, at which it is drawn.

    `shown` holds all that is not cropped away, within the unit square of a PDF's image.
    """

    def __init__(self, bitmap: Bitmap, inks: Inks) -> None:
        self._inks = inks
        self.largest = 0.0
        self.shown: Rect | None = None
        self.bitmap = bitmap
        self._entries: dict[str, Any] = {}
        self._alpha: Callable[[], bytes] | None = None

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for equal pictures, in any process."""
        return self.bitmap.digest, self.bitmap.tones

    @property
    def is_encoded(self) -> bool:
        return bool(self._entries)

    def note_use(self, size: float, shown: Rect) -> None:
        self.largest = max(self.largest, size)
        if not (self.shown and self.shown.holds(shown, 0)):
            self.shown = Rect.around([self.shown or shown, shown])
            self._entries = {}

    def encode(self, spool: Spool) -> None:
        scale = min(self.largest * _MOST_DPI / 72, 1.0)
        kept = (self.shown or WHOLE).grown(*[_FRINGE] * 4)
        encode = _encode_for_plates if isinstance(self._inks, Plates) else _encode
        data, entries, alpha = encode(self.bitmap, scale, self._inks, kept)
        self._data, self._alpha = spool.keep(data), spool.keep(alpha) if alpha else None
        self._entries = entries

    def pdf_object(self, document: Any) -> Any:
        entries = self._entries
        if self._alpha:
            mask = entries | {"ColorSpace": _SPACES["L"], "Filter": "/FlateDecode"}
            entries = entries | {"SMask": stream(self._alpha, **mask)}
        return stream(self._data, **entries)


def _encode(bitmap: Bitmap, scale: float, inks: Inks, kept: Rect) -> _Encoded:
    from PIL import Image

    image = decoder_of(data := bitmap.read())
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    is_jpeg, has_its_colors = image.format in ("JPEG", "MPO"), bitmap.tones == OWN_TONES
    is_lean = scale * _SPARE >= 1 or len(data) * (1 - scale**2) < _LEAST_SAVING
    is_as_wanted = has_its_colors and inks.mode in (None, image.mode) and not inks.takes_cmyk
    is_whole = kept.holds(WHOLE, 0)
    may_pass = is_jpeg and is_lean and is_as_wanted and is_whole and is_plain(image)
    if may_pass and (bare := bare_jpeg(data)):
        return _Encoded(bare, _entries(image, "/DCTDecode"))
    image = decoder_of(data, scale / _SPARE if image.width * image.height > _HUGE else scale)
    if not (image.mode == "CMYK" and inks.takes_cmyk and has_its_colors):
        image = made_plain(image)
    if image.width > size[0] * _SPARE:
        image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    if not is_whole:
        image = _blank_beyond(image, kept.within(WHOLE))
    alpha = b""
    if image.mode == "RGBA":
        alpha = deflate(image.getchannel("A").tobytes()) if bitmap.is_see_through else b""
        image = image.convert("RGB")
    image = inks.converted(bitmap.tones.applied(image))
    # JPEG's rounding could take the inks past their limit.
    if is_jpeg and not inks.takes_cmyk:
        # Pillow would carry the file's comment over.
        image.info = {}
        image.save(buffer := io.BytesIO(), "JPEG", quality=92)
        return _Encoded(buffer.getvalue(), _entries(image, "/DCTDecode"))
    return _Encoded(deflate(image.tobytes()), _entries(image, "/FlateDecode"), alpha)


def _blank_beyond(image: Any, kept: Rect) -> Any:
    """Anyone who has a PDF can take its pictures out, so what was cropped away is painted over."""
    from PIL import Image

    width, height = image.size
    left, top = (
        min(int(kept.x * width), width - 1),
        min(int((1 - kept.bottom) * height), height - 1),
    )
    right, bottom = math.ceil(kept.right * width), math.ceil((1 - kept.y) * height)
    part = image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
    blank = Image.new(image.mode, image.size, part.reduce(part.size).getpixel((0, 0)))
    blank.paste(part, (left, top))
    return blank


# Flattening draws a frame's picture again for every card.
_encode_for_plates = lru_cache(maxsize=16)(_encode)


def encode_all(images: list[EmbeddedImage]) -> None:
    """Pillow frees the interpreter while it works, so threads share the cores."""
    if waiting := [image for image in images if not image.is_encoded]:
        from concurrent.futures import ThreadPoolExecutor

        spool, pool = Spool(), ThreadPoolExecutor(min(usable_cores(), 4))
        try:
            with warnings.catch_warnings(action="ignore"):
                # The results are read only so that errors are raised.
                list(pool.map(lambda image: image.encode(spool), waiting))
        finally:
            pool.shutdown(cancel_futures=True)


def _entries(image: Any, encoding: str) -> dict[str, Any]:
    kind = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8, "Filter": encoding}
    return kind | {"Width": image.width, "Height": image.height, "ColorSpace": _SPACES[image.mode]}
