"""Frames with no transparency, which PDF/X-1a forbids.

Each see-through item gives way to an opaque patch: a picture of it on all that is below, cut to
its own outline. Everything else stays as it was.
"""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from PIL import Image, ImageChops

from cardgen.graphics.frame import Drawing, Frame, Group, Item, Picture, grouped
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import WHITE
from cardgen.graphics.paths import Path, rectangle
from cardgen.graphics.recoloring import unfolded
from cardgen.graphics.visiting import is_see_through, reach_of
from cardgen.output.pdf.document import pdf_of
from cardgen.output.pdf.inks import Cmyk, Inks
from cardgen.output.pdf.pdfium import pdf_pixels
from cardgen.source.bitmaps import bitmap_of

# A patch is cut out in squares of a point, each of so many pixels across: 432 dpi.
_PIXELS_A_POINT = 6


class _Patch(NamedTuple):
    """`layers` are the parts that it shows, from the back. The last is the see-through one."""

    box: Rect
    layers: list[Item]

    def page(self, layers: list[Item]) -> Frame:
        return Frame(*self.box[2:], [Group(Frame(0, 0, layers), -self.box.x, -self.box.y)])


def flattened(frame: Frame, press: Cmyk) -> Frame:
    if not any(map(is_see_through, frame.items)):
        return frame
    parts = [part for item in frame.items for part in _parts(item)]
    boxes = [_in_whole_points(reach_of(part).within(frame.box)) for part in parts]
    patches = {
        index: _Patch(
            box, [p for p, b in zip(parts[: index + 1], boxes, strict=False) if b.meets(box)]
        )
        for index, box in enumerate(boxes)
        if is_see_through(parts[index]) and box.width and box.height
    }
    drawn = dict(zip(patches, _pictures(list(patches.values()), press), strict=True))
    kept = (drawn.get(i) if is_see_through(part) else part for i, part in enumerate(parts))
    return Frame(frame.width, frame.height, filter(None, kept))


def _pictures(patches: list[_Patch], press: Cmyk) -> Iterator[Item | None]:
    wholes = [patch.page(patch.layers) for patch in patches]
    alone = _pixels([patch.page(patch.layers[-1:]) for patch in patches], None)
    colors, blacks = (_pixels(wholes, plates) for plates in press.plates)
    for patch, own, color, black in zip(patches, alone, colors, blacks, strict=True):
        inks = Image.merge("CMYK", [*color.split(), black.getchannel(0)])
        picture = Picture(bitmap_of(ImageChops.invert(inks)), patch.box, WHITE)
        outline = _outline(own.getchannel("A"), patch.box)
        yield grouped([picture], clip=outline) if outline else None


def _pixels(pages: list[Frame], plates: Inks | None) -> list[Any]:
    sizes = [(round(p.width * _PIXELS_A_POINT), round(p.height * _PIXELS_A_POINT)) for p in pages]
    if not pages:
        return []
    return list(pdf_pixels(pdf_of(pages, inks=plates), sizes, is_on_paper=plates is not None))


def _parts(item: Item) -> Iterator[Item]:
    """The item in its parent's coordinates, divided until each part is opaque or one layer."""
    if not is_see_through(item):
        yield item
    elif isinstance(item, Picture) and isinstance(item.art, Drawing):
        yield from _parts(unfolded(item))
    elif isinstance(item, Group) and not item.compositing:
        for inner in item.frame.items:
            for part in _parts(inner):
                yield item._replace(frame=Frame(0, 0, [part]), repeated=False)
    else:
        yield item


def _in_whole_points(box: Rect) -> Rect:
    if not (box.width and box.height):
        return box
    left, top = math.floor(box.x), math.floor(box.y)
    return Rect(left, top, math.ceil(box.right) - left, math.ceil(box.bottom) - top)


def _outline(alpha: Any, box: Rect) -> Path:
    """The squares in which anything is drawn, as few rectangles."""
    cells = alpha.point([0] + [255] * 255).reduce(_PIXELS_A_POINT).point([0] + [1] * 255)
    data, width = cells.tobytes(), cells.width
    rows = (data[start : start + width] for start in range(0, len(data), width))
    rectangles, y = [], box.y
    for row, alike in groupby(rows):
        height, x = len(list(alike)), box.x
        for is_drawn, run in groupby(row):
            length = len(list(run))
            if is_drawn:
                rectangles.append(rectangle(Rect(x, y, length, height)))
            x += length
        y += height
    return Path.joined(rectangles)
