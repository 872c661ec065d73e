"""PNG, JPEG and WebP files."""

import hashlib
import io
import math
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product
from typing import Any, NamedTuple

from cardgen.base import limits
from cardgen.base.findings import Problem
from cardgen.base.shipped_files import PRESS_PROFILE

FORMATS = ("PNG", "JPEG", "WEBP")
# Quick to write, and holds CMYK. It is not read from anyone's file.
_OWN_FORMAT = "TIFF"
EXIF_ORIENTATION = 0x0112
# For each of its values but the usual one, how Pillow turns the picture upright.
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
# Of 255. Copies of sRGB's profile round their curves differently, by up to this much.
_SAME_COLOR = 2
# A line of a picture is no wider than this share of it.
_WIDEST_LINE = 0.008
# It is darker than its ground by more than so many levels.
_GRAIN = 12

Rgb = tuple[float, float, float]


class Tones(NamedTuple):
    """What a picture's `black` and `white` print as. Each channel runs evenly between them.

    With `keeps_lines`, what is darker than its surroundings stays as it is. With a `grey_gamma`
    the picture is grey, and its levels are raised to that power.
    """

    black: Rgb = (0, 0, 0)
    white: Rgb = (1, 1, 1)
    keeps_lines: bool = False
    grey_gamma: float | None = None

    def applied(self, image: Any) -> Any:
        if self[:2] != OWN_TONES[:2]:
            ends = zip(self.black, self.white, strict=True)
            levels = [round(low * 255 + (high - low) * v) for low, high in ends for v in range(256)]
            own, image = image.convert("RGB"), image.convert("RGB").point(levels)
            if self.keeps_lines:
                image.paste(own, mask=_lines_of(own))
        if self.grey_gamma:
            levels = [round(255 * (v / 255) ** self.grey_gamma) for v in range(256)]
            image = image.convert("L").point(levels)
        return image


def _lines_of(image: Any) -> Any:
    """White on dark letters and lines, and round light ones."""
    from PIL import ImageChops, ImageFilter

    grey = image.convert("L")
    around = grey.filter(ImageFilter.GaussianBlur(min(image.size) * _WIDEST_LINE))
    return ImageChops.subtract(around, grey).point(lambda level: (level - _GRAIN) * 8)


OWN_TONES = Tones()


@dataclass(frozen=True, slots=True, eq=False)
class Bitmap:
    """An image file, with its size in pixels once turned upright by its EXIF `orientation`.

    `read` gives its bytes, and can go to another process. Equal files have the same `digest`.
    """

    width: int
    height: int
    read: Callable[[], bytes]
    digest: bytes
    is_see_through: bool = False
    orientation: int = 1
    tones: Tones = OWN_TONES


def read_bitmap(data: bytes, file: str, read: Callable[[], bytes] | None = None) -> Bitmap:
    """With a way to `read` them again, the bytes are not kept."""
    from PIL import Image

    too_large = limits.exceeded(f'"{file}"', limits.IMAGE_PIXELS, "pixels", "scale it down")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            width, height = image.size
            if width * height > limits.IMAGE_PIXELS:
                raise too_large
            # Decoding finds a damaged file now, at its card. A JPEG is decoded small, for speed.
            image = decoder_of(data, 0)
            image.load()
            given = image.getexif().get(EXIF_ORIENTATION)
            # Many a PNG has a channel for it, and is opaque all over.
            is_see_through = image.has_transparency_data and _least_opacity(image) < 255
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as error:
        if "out of memory" in str(error):
            raise MemoryError from None
        hint = "save it again as PNG, JPEG, WebP or SVG"
        raise Problem("unreadable-art", f'"{file}" is damaged, or is not an image', hint) from None
    orientation = int(given) if given in _TURNS else 1
    size = (height, width) if orientation > 4 else (width, height)
    digest = hashlib.sha256(data).digest()
    return Bitmap(*size, read or partial(bytes, data), digest, is_see_through, orientation)


def _least_opacity(image: Any) -> int:
    clear = _in_eight_bits(image) if image.mode.startswith("I") else image
    return int(clear.convert("RGBA").getchannel("A").getextrema()[0])


def in_own_format(image: Any) -> bytes:
    """A Pillow image of our own making, in any mode."""
    image.info = {}
    image.save(buffer := io.BytesIO(), _OWN_FORMAT)
    return buffer.getvalue()


def bitmap_of(image: Any) -> Bitmap:
    """`image` is opaque."""
    data = in_own_format(image)
    return Bitmap(image.width, image.height, partial(bytes, data), hashlib.sha256(data).digest())


def decoder_of(data: bytes, scale: float = 1.0) -> Any:
    """A Pillow image that has not been decoded yet. A JPEG may come as small as `scale`."""
    from PIL import Image

    image: Any = Image.open(io.BytesIO(data), formats=(*FORMATS, _OWN_FORMAT))
    if image.format in ("JPEG", "MPO"):
        # libjpeg can neither wait for more of an arithmetic scan, nor scale a lossless one.
        image.decodermaxblock = len(data)
        # Only that kind has no quantisation tables.
        if image.quantization:
            image.draft(None, tuple(max(math.ceil(side * scale), 1) for side in image.size))
    return image


def opened(bitmap: Bitmap, scale: float = 1.0) -> Any:
    """As a Pillow image, upright and plain, in its own tones. It may be as small as `scale`."""
    from PIL import Image

    with warnings.catch_warnings(action="ignore"):
        image = made_plain(decoder_of(bitmap.read(), scale))
    turn = _TURNS.get(bitmap.orientation)
    return image.transpose(Image.Transpose[turn]) if turn else image


def is_plain(image: Any) -> bool:
    """Whether it is in 8-bit grey or sRGB, and opaque."""
    return image.mode in ("L", "RGB") and not image.has_transparency_data and not _profile(image)


def made_plain(image: Any) -> Any:
    """In 8-bit grey or sRGB, with any transparency as a fourth channel."""
    if is_plain(image):
        return image
    profile = _profile(image)
    if image.mode.startswith("I"):
        return _in_eight_bits(image)
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode not in ("L", "RGB", "CMYK"):
        image = image.convert("RGB")
    return _in_srgb(image, profile) if profile and image.mode != "L" else image


def _in_eight_bits(image: Any) -> Any:
    """Converting sixteen bits of grey directly would clip them to white."""
    from PIL import Image, ImageMath

    wide, clear = image.convert("I"), image.info.get("transparency")
    grey = wide.point(lambda value: value / 257).convert("L")
    grey.info.pop("transparency", None)
    if clear is None:
        return grey
    alpha = ImageMath.lambda_eval(lambda v: v["convert"]((v["a"] != clear) * 255, "L"), a=wide)
    return Image.merge("RGBA", (grey, grey, grey, alpha))


def _profile(image: Any) -> bytes | None:
    """The ICC profile that its colours must be converted from."""
    own: bytes = image.info.get("icc_profile") or b""
    if image.mode == "CMYK":
        return own or PRESS_PROFILE.read_bytes()
    return own if own[16:20] == b"RGB " and not _is_srgb(own) else None


@lru_cache(maxsize=16)
def _is_srgb(profile: bytes) -> bool:
    """By what it does to colours. Its name is no guide: wider spaces have "sRGB" in theirs."""
    from PIL import Image

    colors = bytes(level for color in product(range(0, 256, 51), repeat=3) for level in color)
    chart = Image.frombytes("RGB", (len(colors) // 3, 1), colors)
    converted = _in_srgb(chart, profile).tobytes()
    return all(abs(a - b) <= _SAME_COLOR for a, b in zip(colors, converted, strict=True))


def _in_srgb(image: Any, profile: bytes) -> Any:
    from PIL import ImageCms

    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    try:
        source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, source, srgb, intent, mode, flags=flags)
    except ImageCms.PyCMSError:
        # Viewers, too, pass over a damaged profile.
        return image.convert(mode)
