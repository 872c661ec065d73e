"""A label in the margin of a sheet."""

from cardgen.base.units import MM
from cardgen.graphics.frame import Frame, Group, turned
from cardgen.graphics.geometry import Rect
from cardgen.output.sheets.marks import TICK
from cardgen.output.sheets.page import BLEED, Page

UNPRINTABLE = 5 * MM


def labelled(page: Page, label: Frame) -> Page:
    """The label goes above the first piece or beside it, between its ticks, if there is room."""
    first, paper = page.placed[0].box, page.frame
    depth = label.height + BLEED + 0.5 * MM
    if first.width < label.width and first.height < label.width:
        # It would cross the ticks of small pieces, so it goes beyond them.
        depth += TICK - BLEED
    if first.y - depth >= UNPRINTABLE and label.width < paper.width - first.x - UNPRINTABLE:
        group = Group(label, first.x + 1.5 * MM, first.y - depth)
    elif first.x - depth >= UNPRINTABLE and label.width < paper.height - first.y - UNPRINTABLE:
        strip = Rect(first.x - depth, first.y + 1.5 * MM, label.height, label.width)
        group = turned(label, strip, -90)
    else:
        return page
    return page._replace(frame=Frame(paper.width, paper.height, [Group(paper), group]))
