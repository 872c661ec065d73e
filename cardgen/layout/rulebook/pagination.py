"""Blocks flowed into the columns of pages."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from cardgen.base.budget import budgeted
from cardgen.base.findings import Problem, Span
from cardgen.base.units import MM
from cardgen.graphics.frame import Fault, Frame, Group, TextArea
from cardgen.graphics.geometry import Rect
from cardgen.layout.box import UNBOUNDED, Room
from cardgen.layout.container import SLACK
from cardgen.layout.placing import laid_out
from cardgen.layout.rulebook.blocks import Block
from cardgen.layout.template.template import Template
from cardgen.layout.text.markup import Fragment, Marked
from cardgen.model.sizes import Size

# The least of a paragraph or table to leave on either side of a break: about two lines.
_STUB = 24.0
# A table or quotation shorter than this is not divided.
_SHORT = 140.0
# The room between the box of a quotation and the blocks in it.
_QUOTED_ACROSS = 3 * MM
_QUOTED_DOWN = 2.5 * MM


@dataclass
class Page:
    background: Frame
    content: list[tuple[Block, Group]] = field(default_factory=list)


class Paginator:
    """A wide block spans the columns. It waits for the top of a page, and the text goes on."""

    def __init__(self, template: Template, size: Size) -> None:
        self._template = template
        self._size = size
        self._frames: dict[tuple[int, float], tuple[Frame, float, Block]] = {}

    def pages(self, blocks: list[Block], count: int) -> list[Page]:
        """`count` is what the pages are told that their number is."""
        queue, pages = deque(blocks), list[Page]()
        while queue:
            variables = {"page": len(pages) + 1, "pages": count}
            page = Page(self._template.draw(self._size, variables))
            pages.append(page)
            flows = [found for found in _flows(page.background, 0, 0) if min(found[1][2:]) > _STUB]
            if not flows:
                raise Problem("no-flow", "the page has no room for text", 'add a "flow" element')
            for flow, area in flows:
                self._fill(page, flow, area, queue)
            page.content = list(self._with_boxes(page.content))
        return pages

    def _with_boxes(self, content: list[tuple[Block, Group]]) -> Iterator[tuple[Block, Group]]:
        """An empty quote is drawn behind all that a column has of one quotation."""
        for (span, x), own in groupby(content, lambda pair: (pair[0].quoted_at, pair[1].x)):
            placed = list(own)
            if span:
                first, last = placed[0][1], placed[-1][1]
                room = Room(first.frame.width, last.y + last.frame.height - first.y, True, True)
                empty = Block("quote", span, {"content": Marked.of([Fragment(" ")])})
                for box in self._template.component(empty.component, empty.variables, span)[:1]:
                    with budgeted(span):
                        frame = laid_out(box, room)
                    yield empty, Group(frame, x, first.y)
            yield from placed

    def _fill(self, page: Page, flow: TextArea, area: Rect, queue: deque[Block]) -> None:
        columns, gaps = flow.columns, flow.gaps
        top = area.y
        while columns > 1 and queue and queue[0].is_wide:
            frame, _ = self._frame(queue[0], area.width)
            if top > area.y and top + frame.height > area.bottom:
                break
            self._put(page, queue.popleft(), frame, area.x, top, area.bottom)
            top += frame.height + 2 * gaps[-1]
        width = (area.width - gaps[0] * (columns - 1)) / columns
        waiting: list[Block] | None = [] if columns > 1 else None
        for index in range(columns):
            column = Rect(area.x + index * (width + gaps[0]), top, width, area.bottom - top)
            self._column(page, column, gaps[-1], queue, waiting, is_whole=top == area.y)
        queue.extendleft(reversed(waiting or []))

    def _column(
        self,
        page: Page,
        column: Rect,
        gap: float,
        queue: deque[Block],
        waiting: list[Block] | None,
        is_whole: bool,
    ) -> None:
        y = column.y
        while queue:
            block = queue[0]
            if block.is_wide and waiting is not None:
                if block.heading_level:
                    return
                waiting.append(queue.popleft())
                continue
            frame, space = self._frame(block, column.width)
            top = y + gap + space if y > column.y else y
            must_go_here = is_whole and y == column.y
            if top + frame.height + self._kept_with(queue, column, gap) > column.bottom:
                halves = self._split(block, column.width, column.bottom - top, must_go_here)
                if halves:
                    frame, _ = self._frame(halves[0], column.width)
                    self._put(page, halves[0], frame, column.x, top, column.bottom)
                    queue[0] = halves[1]
                if halves or not must_go_here:
                    return
            self._put(page, queue.popleft(), frame, column.x, top, column.bottom)
            y = top + frame.height

    def _kept_with(self, queue: deque[Block], column: Rect, gap: float) -> float:
        """The room to keep below a heading for the start of what it heads."""
        height = 0.0
        for index in range(1, len(queue)):
            if not queue[index - 1].heading_level or queue[index].is_wide:
                break
            frame, space = self._frame(queue[index], column.width)
            divisible = self._split(queue[index], column.width, 3 * _STUB, False)
            height += gap + space + (min(frame.height, 3 * _STUB) if divisible else frame.height)
        return height

    def _split(
        self, block: Block, width: float, height: float, must: bool
    ) -> tuple[Block, Block] | None:
        """As much as fits, and the rest; None if either would be a stub."""
        whole = self._frame(block, width)[0].height
        stays_whole = block.component not in ("paragraph", "item") and whole < _SHORT
        if not must and (stays_whole or min(height, whole / 2) < _STUB):
            return None
        height = height if must else min(height, whole - _STUB + 2)
        fits, too_many = 0, len(block.parts)
        while too_many - fits > 1:
            middle = (fits + too_many) // 2
            if self._frame(block.with_parts(block.parts[:middle]), width)[0].height <= height:
                fits = middle
            else:
                too_many = middle
        if block.divides == "content":
            ends = (n for n in range(fits, 0, -1) if block.parts[n - 1].text[-1].isspace())
            fits = next(ends, fits)
        if fits < (1 if must else 3):
            return None
        return block.with_parts(block.parts[:fits]), block.with_parts(block.parts[fits:], True)

    def _frame(self, block: Block, width: float) -> tuple[Frame, float]:
        """The block's frame, and the space that it asks for above it."""
        key = id(block), width
        if key not in self._frames:
            across, down = (_QUOTED_ACROSS, _QUOTED_DOWN) if block.quoted_at else (0.0, 0.0)
            groups, height, space = list[Group](), down, 0.0
            for box in self._template.component(block.component, block.variables, block.span):
                given = box.placement.height
                room = Room(
                    width - 2 * across, given.points if given else UNBOUNDED, True, bool(given)
                )
                with budgeted(block.span):
                    frame = laid_out(box, room)
                space = space if groups else box.placement.space
                groups.append(Group(frame, across, height))
                height += frame.height
            # Any block may be the first or last of its box in a column, so each has the room for
            # that. Between two of them it is given back.
            space -= 0 if block.opens_its_box else 2 * down
            self._frames[key] = Frame(width, height + down, groups), space, block
        return self._frames[key][:2]

    @staticmethod
    def _put(page: Page, block: Block, frame: Frame, x: float, y: float, bottom: float) -> None:
        if y + frame.height > bottom + SLACK:
            problem = Problem("text-overflow", "this is taller than a page", "divide it")
            frame = frame.with_fault(Fault(problem, Span("")))
        page.content.append((block, Group(frame, x, y)))


def _flows(frame: Frame, x: float, y: float) -> Iterator[tuple[TextArea, Rect]]:
    if isinstance(frame.meta, TextArea):
        yield frame.meta, Rect(x, y, frame.width, frame.height)
    for item in frame.items:
        if isinstance(item, Group):
            yield from _flows(item.frame, x + item.x, y + item.y)
