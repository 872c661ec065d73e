"""Where the pictures of an OpenDocument workbook lie, and how much of each shows."""

import cmath
import re
import warnings
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen.source.bitmaps import EXIF_ORIENTATION, FORMATS
from cardgen.source.workbook.ods_styles import Styles, points
from cardgen.source.workbook.parts import attributes, tag_of
from cardgen.source.workbook.pictures import WHOLE_SIDE, Picture
from cardgen.source.workbook.placing import Outline, upright

# A group, a link and a picture's frame.
SHAPES = ("g", "a", "frame")
_STEP = re.compile(r"(rotate|translate)\s*\(([^)]*)\)")
_LENGTH = re.compile(r"-?[\d.]+[a-z]*|auto")
_USUAL_DPI = 96
_BITMAPS = (".png", ".jpg", ".jpeg", ".webp")


def pictures_in(
    shape: Element, styles: Styles, archive: zipfile.ZipFile
) -> Iterator[tuple[Picture, Outline]]:
    """Outlines start from the cell that holds the shape, or else from the sheet's corner."""
    facts = attributes(shape)
    if facts.get("display") == "none" or facts.get("layer") == "hidden":
        return
    if tag_of(shape) != "frame":
        for child in shape:
            if tag_of(child) in SHAPES:
                yield from pictures_in(child, styles, archive)
        return
    links = (attributes(image).get("href", "") for image in shape.iterfind("{*}image"))
    parts = [
        part
        for link in links
        if (part := link.removeprefix("./")).startswith(("Pictures/", "media/"))
    ]
    if not parts:
        return
    style = styles.of("graphic", facts.get("style-name", ""))
    outline = _outline(facts, style.get("mirror", ""))
    cuts = [0 if cut == "auto" else points(cut) for cut in _LENGTH.findall(style.get("clip", ""))]
    is_cropped = len(cuts) == 4 and max(cuts) > 0
    picture = outline.posed(Picture(parts[0]))
    # A drawing comes with a bitmap of itself, which can be read and edited where it cannot.
    if is_cropped or picture.name != parts[0] or not parts[0].lower().endswith(".svg"):
        bitmaps = (part for part in parts if part.lower().endswith(_BITMAPS))
        picture = picture._replace(part=next(bitmaps, parts[0]))
    if is_cropped:
        picture = picture._replace(crop=_crop(cuts, picture.part, archive))
    yield picture, outline


def _outline(facts: dict[str, str], mirror: str) -> Outline:
    x, y, width, height = (points(facts.get(key, "0")) for key in ("x", "y", "width", "height"))
    start, size = complex(x, y), complex(width or 1, height or 1)
    if "horizontal" in mirror:
        start, size = start + size.real, -size.conjugate()
    if "vertical" in mirror:
        start, size = start + size.imag * 1j, size.conjugate()
    corners = list(upright(start, size))
    for step, written in _STEP.findall(facts.get("transform", "")):
        first, second = [*written.replace(",", " ").split(), "0", "0"][:2]
        if step == "rotate":
            corners = [corner * cmath.rect(1, -float(first)) for corner in corners]
        else:
            corners = [corner + complex(points(first), points(second)) for corner in corners]
    return Outline(*corners)


def _crop(cuts: list[float], part: str, archive: zipfile.ZipFile) -> tuple[int, ...]:
    """The `cuts` are lengths at the picture's own resolution, clockwise from the top."""
    from PIL import Image

    try:
        with archive.open(part) as file, warnings.catch_warnings(action="ignore"):
            image = Image.open(file, formats=FORMATS)
            dpi = zip(image.size, image.info.get("dpi", (0, 0)), strict=True)
            width, height = (pixels * 72 / (own if own > 1 else _USUAL_DPI) for pixels, own in dpi)
            if image.format == "JPEG" and image.getexif().get(EXIF_ORIENTATION) in (5, 6, 7, 8):
                width, height = height, width
    except (KeyError, OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        # With any crop it is decoded before it is used, and so reported at its card.
        return WHOLE_SIDE, 0, 0, 0
    top, right, bottom, left = cuts
    shares = left / width, top / height, right / width, bottom / height
    return tuple(round(share * WHOLE_SIDE) for share in shares)
