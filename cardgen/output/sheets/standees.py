"""A figure that stands: its two sides back to back over a fold, on feet that are glued together."""

from cardgen.graphics.bleed import with_bleed
from cardgen.graphics.frame import Fill, Frame, Group, Item, Shape, Stroke, turned
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import BLACK, WHITE, Color
from cardgen.graphics.paths import Path, polyline, rectangle
from cardgen.model.sizes import Size
from cardgen.output.sheets.page import BLEED

# Of its height. The feet overlap, so this is also how far apart its sides stand.
_FOOT = 0.42
_FOOT_COLOR = Color(0.88, 0.88, 0.88)


def flat_size(side: Size) -> Size:
    return Size(side.width, 2 * side.height * (1 + _FOOT))


def unfolded(front: Frame, back: Frame) -> Frame:
    """The back lies upside down above the front."""
    (width, height), foot = flat_size(Size(front.width, front.height)), front.height * _FOOT
    items: list[Item] = [Fill(Rect(0, 0, width, height), _FOOT_COLOR)]
    for face, top, angle in (back, foot, 180), (front, height / 2, 0):
        box = Rect(0, top, width, front.height)
        drawn: list[Item] = [
            Fill(box.grown(BLEED, 0, BLEED, 0), WHITE),
            turned(with_bleed(face, BLEED), box, angle),
        ]
        items.append(Group(Frame(0, 0, drawn), clip=rectangle(box.grown(BLEED, 0, BLEED, 0))))
    # The fold at the top is marked only at its ends, since it shows.
    lines = [[(0, y), (width, y)] for y in (foot, height - foot)]
    lines += [[(x, height / 2), (x + width / 12, height / 2)] for x in (0, width * 11 / 12)]
    folds = Path.joined(map(polyline, lines))
    items += [
        Shape(folds, None, Stroke(WHITE, 0.7)),
        Shape(folds, None, Stroke(BLACK, 0.4, (2, 2))),
    ]
    return Frame(width, height, items)
