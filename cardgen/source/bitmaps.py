"""PNG, JPEG and WebP files."""

import io
import warnings
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cardgen.base import limits
from cardgen.base.findings import Problem
from cardgen.base.shipped_files import PRESS_PROFILE

FORMATS = ("PNG", "JPEG", "WEBP")
# Quick to write, and holds CMYK. It is not read from anyone's file.
_OWN_FORMAT = "TIFF"
EXIF_ORIENTATION = 0x0112


@dataclass(frozen=True, slots=True, eq=False)
class Bitmap:
    """An image file's bytes, with its size in pixels once turned upright."""

    width: int
    height: int
    data: bytes
    strength: float = 1.0  # below 1, it is faded toward white
    tint: tuple[float, ...] | None = None  # what its red, green and blue are multiplied by


def read_bitmap(data: bytes, file: str) -> Bitmap:
    from PIL import Image

    too_large = limits.exceeded(f'"{file}"', limits.IMAGE_PIXELS, "pixels", "scale it down")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            width, height = image.size
            if width * height > limits.IMAGE_PIXELS:
                raise too_large
            on_its_side = image.getexif().get(EXIF_ORIENTATION) in (5, 6, 7, 8)
            # Decoding finds a damaged file now, at its card. A JPEG is decoded small, for speed.
            image.draft(None, (1, 1))
            image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        hint = "save it again as PNG, JPEG, WebP or SVG"
        raise Problem("unreadable-art", f'"{file}" is damaged, or is not an image', hint) from None
    return Bitmap(height, width, data) if on_its_side else Bitmap(width, height, data)


def bitmap_of(image: Any) -> Bitmap:
    """A Pillow image of our own making, in any mode."""
    image.save(buffer := io.BytesIO(), _OWN_FORMAT)
    return Bitmap(image.width, image.height, buffer.getvalue())


def as_it_is(bitmap: Bitmap) -> Any:
    """The bitmap as a Pillow image that has not been decoded yet."""
    from PIL import Image

    return Image.open(io.BytesIO(bitmap.data), formats=(*FORMATS, _OWN_FORMAT))


def opened(bitmap: Bitmap) -> Any:
    """The bitmap as a Pillow image, made plain."""
    with warnings.catch_warnings(action="ignore"):
        return made_plain(as_it_is(bitmap))


@lru_cache(maxsize=256)
def has_transparency(bitmap: Bitmap) -> bool:
    """Many a PNG has a channel for it, and is opaque all over."""
    if not as_it_is(bitmap).has_transparency_data:
        return False
    return bool(opened(bitmap).getchannel("A").getextrema()[0] < 255)


def is_plain(image: Any) -> bool:
    """Whether it is upright, in 8-bit grey or sRGB, and opaque."""
    is_upright = image.getexif().get(EXIF_ORIENTATION, 1) == 1
    is_simple = image.mode in ("L", "RGB") and not image.has_transparency_data
    return is_upright and is_simple and not _profile(image)


def made_plain(image: Any) -> Any:
    """Upright, in 8-bit grey or sRGB, with any transparency as a fourth channel."""
    from PIL import ImageOps

    if is_plain(image):
        return image
    profile, image = _profile(image), ImageOps.exif_transpose(image)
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
    is_srgb = any("sRGB".encode(encoding) in own for encoding in ("ascii", "utf-16-be"))
    return own if own[16:20] == b"RGB " and not is_srgb else None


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
