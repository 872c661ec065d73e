"""Words in the margins of a sheet: what it is, and the credit that its icons are owed."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen.base.units import MM
from cardgen.graphics.frame import Fill, Frame, Group, Item, turned
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import WHITE
from cardgen.output.sheets.marks import TICK
from cardgen.output.sheets.page import BLEED, Page

# Sets one line. It is empty if no font can.
Label = Callable[[str], Frame]

UNPRINTABLE = 5 * MM

_GAP = 0.5 * MM
_INDENT = 1.5 * MM
# How far words keep from the pieces and from the paper's edge, from best to worst: beyond the
# ticks, beyond the bleed, and on the bleed. Only a credit is worth the last.
_CLEAR_OF_TICKS = (TICK + _GAP, UNPRINTABLE)
_CLEAR_OF_BLEED = (BLEED + _GAP, UNPRINTABLE)
_ON_THE_BLEED = _GAP, 3 * MM


class _Margin(NamedTuple):
    """Its lines are set from the inside out, so at the top and left the last is innermost."""

    box: Rect
    side: str

    @property
    def is_turned(self) -> bool:
        return self.side in ("left", "right")

    @property
    def length(self) -> float:
        return self.box.height if self.is_turned else self.box.width

    @property
    def depth(self) -> float:
        return self.box.width if self.is_turned else self.box.height

    def holding(self, lines: list[Frame], first: Rect) -> Iterator[Item]:
        """Level with the `first` piece, if they are short enough."""
        box, width = self.box, max(line.width for line in lines)
        down = (
            self.depth - sum(each.height for each in lines) if self.side in ("top", "left") else 0
        )
        for line in lines:
            if self.is_turned:
                end = min(max(first.y + _INDENT, box.y) + width, box.bottom)
                place = Rect(box.x + down, end - line.width, line.height, line.width)
                yield turned(line, place, -90)
            else:
                yield Group(
                    line, min(max(first.x + _INDENT, box.x), box.right - width), box.y + down
                )
            down += line.height


def labelled(page: Page, title: str, number: str, credit: str, label: Label) -> Page:
    """On one line if there is room. Otherwise the credit is divided, and the title cut short."""
    paper, first = page.frame, page.placed[0].box
    taken = page.taken or Rect.around(each.box for each in page.placed)
    whole = label(" · ".join(filter(None, [title, number, credit])))
    is_between_ticks = whole.width <= max(first.width, first.height)
    spacings = [_CLEAR_OF_BLEED] if is_between_ticks else [_CLEAR_OF_TICKS, _CLEAR_OF_BLEED]

    def attempts() -> Iterator[list[Item] | None]:
        for spacing in spacings:
            margins = _margins(page, taken, *spacing)
            yield _on_one_line(whole, margins, first)
            yield _divided((title, number), credit, margins, first, label)
        if credit:
            yield _divided(None, credit, _margins(page, taken, *_CLEAR_OF_BLEED), first, label)
            margins = _margins(page, taken, *_ON_THE_BLEED)
            for heading in (title, number), None:
                yield _divided(heading, credit, margins, first, lambda text: _on_white(label(text)))

    items = next(filter(None, attempts()), None)
    return page._replace(frame=Frame(*paper.box[2:], [Group(paper), *items])) if items else page


def with_footnote(page: Frame, words: str, label: Label) -> Frame:
    """In as many lines as they need, centred at the page's foot."""
    lines, rest = list[Frame](), words.split()
    while rest and (line := _next_line(rest, page.width - 4 * UNPRINTABLE, label)):
        lines.append(line)
    items, y = [Group(page)], page.height - UNPRINTABLE - sum(line.height for line in lines)
    for line in lines:
        items.append(Group(line, (page.width - line.width) / 2, y))
        y += line.height
    return Frame(page.width, page.height, items) if lines else page


def _margins(page: Page, taken: Rect, clearance: float, edge: float) -> list[_Margin]:
    paper, corner = page.frame.box, page.clear_corners
    across, down = paper.grown(-corner, 0, -corner, 0), paper.grown(0, -corner, 0, -corner)
    return [
        margin._replace(box=margin.box.within(down if margin.is_turned else across))
        for margin in _whole_margins(paper, taken, clearance, edge)
    ]


def _whole_margins(paper: Rect, taken: Rect, clearance: float, edge: float) -> list[_Margin]:
    outer = paper.grown(*[-edge] * 4)
    inner = taken.grown(*[clearance] * 4).within(outer)
    # Each leaves the corners to those before it.
    return [
        _Margin(outer._replace(height=inner.y - outer.y), "top"),
        _Margin(Rect(outer.x, inner.y, inner.x - outer.x, outer.bottom - inner.y), "left"),
        _Margin(
            Rect(inner.x, inner.bottom, outer.right - inner.x, outer.bottom - inner.bottom), "foot"
        ),
        _Margin(Rect(inner.right, inner.y, outer.right - inner.right, inner.height), "right"),
    ]


def _on_one_line(line: Frame, margins: list[_Margin], first: Rect) -> list[Item] | None:
    fitting = (m for m in margins if 0 < line.height <= m.depth and line.width <= m.length)
    return next((list(margin.holding([line], first)) for margin in fitting), None)


def _divided(
    heading: tuple[str, str] | None, credit: str, margins: list[_Margin], first: Rect, label: Label
) -> list[Item] | None:
    """None unless all of the credit finds room."""
    items, rest, height = list[Item](), credit.split(), label("0").height or 1
    for margin in margins:
        lines, most = list[Frame](), int(margin.depth // height)
        if heading and most > 0:
            lines, heading = [_shortened(*heading, margin.length, label)], None
        while rest and len(lines) < most and (line := _next_line(rest, margin.length, label)):
            lines.append(line)
        items += margin.holding(lines, first) if lines else ()
    return None if rest else items


def _next_line(words: list[str], length: float, label: Label) -> Frame | None:
    """As many of the words as fit, which are taken off the list."""
    line = None
    for count in range(1, len(words) + 2):
        if count > len(words) or (longer := label(" ".join(words[:count]))).width > length:
            break
        line = longer
    del words[: count - 1]
    return line


def _shortened(title: str, number: str, length: float, label: Label) -> Frame:
    line = label(f"{title} · {number}")
    while title and line.width > length:
        title = title[: max(int(len(title) * length / line.width) - 1, 0)]
        line = label(f"{title.rstrip()}… · {number}")
    return line if title and line.width else label(number)


def _on_white(line: Frame) -> Frame:
    return Frame(line.width, line.height, [Fill(line.box, WHITE), Group(line)])
