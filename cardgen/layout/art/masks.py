"""Cutting a picture to a shape."""

import hashlib
from functools import lru_cache, partial

from cardgen.base.findings import unknown
from cardgen.graphics.frame import (
    Compositing,
    Credited,
    Drawing,
    Frame,
    Group,
    Item,
    Picture,
    Shape,
)
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import BLACK
from cardgen.graphics.paths import Path, outline_of, rectangle
from cardgen.graphics.visiting import is_see_through, walk
from cardgen.layout.art.library import Library
from cardgen.model.shapes import SHAPES
from cardgen.model.sizes import Size
from cardgen.source.bitmaps import Bitmap, in_own_format, opened


def masked(picture: Picture, box: Rect, mask: str | None, library: Library) -> Item:
    """`mask` is a shape, an icon, an SVG, or a bitmap whose opaque or white parts show."""
    if not mask:
        return picture
    whole = Frame(box.width, box.height, [picture._replace(crop=None)])
    if mask in SHAPES:
        return Group(whole, clip=outline_of(mask, Size(box.width, box.height)) or rectangle(box))
    library.asked_as_images.add(mask)
    art = library.file(mask) if "." in mask else library.icon(mask)
    if art is None:
        raise unknown("mask", mask, [*SHAPES, *library.icon_names(False)], "unknown-icon")
    if isinstance(art, Bitmap) and isinstance(picture.art, Bitmap):
        cut = _with_alpha(picture.art, picture.box, box, art)
        return picture._replace(art=cut, box=box, crop=None)
    if isinstance(art, Bitmap) or any(map(is_see_through, art.items)):
        by_alpha = isinstance(art, Drawing) or art.is_see_through
        stencil = Frame(box.width, box.height, [Picture(art, box, BLACK)])
        return Group(whole, compositing=Compositing(mask=stencil, masks_by_alpha=by_alpha))
    shapes = [
        item._replace(path=item.path.transformed(matrix))
        for item, matrix, _ in walk(art.frame)
        if isinstance(item, Shape)
    ]
    # Shapes with holes would cancel where they overlap, so each is a clip by itself.
    outlines = [(shape.path, True) for shape in shapes if shape.even_odd]
    outlines.append((Path.joined(shape.path for shape in shapes if not shape.even_odd), False))
    parts = [
        Group(whole, clip=outline.stretched(art.frame.box, box), clips_even_odd=has_holes)
        for outline, has_holes in outlines
        if outline
    ]
    return Group(
        Frame(box.width, box.height, parts, meta=Credited(art.maker) if art.maker else None)
    )


@lru_cache(maxsize=16)
def _with_alpha(art: Bitmap, place: Rect, box: Rect, mask: Bitmap) -> Bitmap:
    """It is cut only when its pixels are needed, so that they are not held until then."""
    scales = (art.width / place.width, art.height / place.height) * 2
    window = (-place.x, -place.y, box.width - place.x, box.height - place.y)
    left, top, right, bottom = (
        round(side * scale) for side, scale in zip(window, scales, strict=True)
    )
    width, height = max(right - left, 1), max(bottom - top, 1)
    crop = left, top, left + width, top + height
    digest = hashlib.sha256(art.digest + mask.digest + repr(crop).encode()).digest()
    return Bitmap(width, height, partial(_cut, art, crop, mask), digest, True, tones=art.tones)


def _cut(art: Bitmap, crop: tuple[int, ...], mask: Bitmap) -> bytes:
    from PIL import ImageChops

    image, stencil = opened(art).crop(crop).convert("RGBA"), opened(mask)
    stencil = stencil.getchannel("A") if mask.is_see_through else stencil.convert("L")
    image.putalpha(ImageChops.multiply(image.getchannel("A"), stencil.resize(image.size)))
    return in_own_format(image)
