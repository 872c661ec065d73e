"""A picture cut in nine, so that a frame keeps its corners at any size."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from cardgen.base.units import Length, four_sides
from cardgen.graphics.frame import Drawing, Picture
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import Color
from cardgen.graphics.visiting import is_see_through
from cardgen.source.bitmaps import Bitmap

# In points. Opaque slices overlap by this much, so that no seam shows.
_OVERLAP = 0.2


def cuts_in(art: Drawing | Bitmap, given: Sequence[Length]) -> tuple[float, ...]:
    """From the top, right, bottom and left, in the picture's own units. A middle is left."""
    sides = zip(four_sides(given), (art.height, art.width) * 2, strict=True)
    return tuple(min(cut.of(side), side * 0.499) for cut, side in sides)


def nine_slices(
    art: Drawing | Bitmap, box: Rect, cuts: Sequence[float], scale: float, tint: Color
) -> Iterator[Picture]:
    """`scale` is in points for each of the picture's units. In a small box the corners shrink."""
    top, right, bottom, left = cuts
    scale = min(scale, box.width / (left + right or 1), box.height / (top + bottom or 1))
    overlap = 0 if is_see_through(Picture(art, box, tint)) else _OVERLAP
    columns = _stretches(art.width, left, right, box.width, scale)
    rows = _stretches(art.height, top, bottom, box.height, scale)
    for (x, width, start, end), (y, height, upper, lower) in product(columns, rows):
        crop = Rect(start, upper, end - start, lower - upper).grown(0, 0, overlap, overlap)
        yield Picture(art, Rect(x, y, width, height), tint, crop.within(box))


def _stretches(
    own: float, first: float, last: float, whole: float, scale: float
) -> list[tuple[float, float, float, float]]:
    """For each third along one axis: where the whole picture starts, its length, and what shows."""
    sources = pairwise((0, first, own - last, own))
    targets = pairwise((0, first * scale, whole - last * scale, whole))
    stretches = []
    for (near, far), (start, end) in zip(sources, targets, strict=True):
        if end > start:
            stretch = (end - start) / (far - near)
            stretches.append((start - near * stretch, own * stretch, start, end))
    return stretches
