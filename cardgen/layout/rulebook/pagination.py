"""Blocks flowed into the columns of pages."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from cardgen.base.findings import Problem
from cardgen.graphics.frame import Frame, Group, TextArea
from cardgen.graphics.geometry import Rect
from cardgen.layout.rulebook.block import COVER, PAGE_BREAK, Block
from cardgen.layout.rulebook.block_frames import STUB, BlockFrames, Placed
from cardgen.layout.rulebook.column import Column, Setting
from cardgen.layout.template.template import Template
from cardgen.model.sizes import Size

_ENDS_A_PAGE = (COVER, PAGE_BREAK)
_FEW_BLOCKS = 3
_STEPS_TO_BALANCE = 7


@dataclass
class Page:
    """A cover has no `background`."""

    background: Frame | None
    content: list[Placed] = field(default_factory=list)


class Paginator:
    def __init__(self, template: Template, size: Size, columns: int) -> None:
        self._template, self._size, self._columns = template, size, columns
        self._frames = BlockFrames(template)

    def background(self, page: int, pages: int) -> Frame:
        variables = {"page": page, "pages": pages, "columns": self._columns}
        return self._template.draw(self._size, variables | {"paper": self._size._asdict()})

    def pages(self, blocks: list[Block]) -> list[Page]:
        queue, pages = deque(blocks), list[Page]()
        while queue:
            if queue[0].component == PAGE_BREAK:
                queue.popleft()
            elif queue[0].component == COVER:
                cover = Group(self._frames.filling(queue[0], self._size))
                pages.append(Page(None, [(queue.popleft(), cover)]))
            else:
                pages.append(self._page(self.background(len(pages) + 1, len(pages) + 1), queue))
        for number, page in enumerate(pages, 1):
            page.background = page.background and self.background(number, len(pages))
        return pages

    def _page(self, background: Frame, queue: deque[Block]) -> Page:
        flows = [found for found in _flows(background, 0, 0) if min(found[1][2:]) > STUB]
        if not flows:
            raise Problem("no-flow", "the page has no room for text", 'add a "flow" element')
        content: list[Placed] = []
        # A template's own flows take the place of those that it inherits.
        for flow, area, _ in (each for each in flows if each[2] == flows[-1][2]):
            content += _Area(Setting(self._frames, flow.gaps[-1], area.height), flow, area).fill(
                queue
            )
        return Page(background, list(self._frames.with_boxes(content)))


class _Area:
    """Columns are made level above a wide block, and where the text ends."""

    def __init__(self, setting: Setting, flow: TextArea, box: Rect) -> None:
        self._setting, self._flow, self._box = setting, flow, box

    def fill(self, queue: deque[Block]) -> list[Placed]:
        """A wide picture that does not fit waits for the next page, and the text goes on."""
        blocks = list(takewhile(lambda block: block.component not in _ENDS_A_PAGE, queue))
        for _ in blocks:
            queue.popleft()
        waiting: list[Block] = []
        placed, rest = self._poured(blocks)
        if 0 < len(rest) <= _FEW_BLOCKS and any(block.is_a_picture for block in blocks):
            placed, rest = self._with_smaller_pictures(blocks) or (placed, rest)
        while (picture := self._in_the_way(rest)) is not None:
            waiting.append(picture)
            blocks = [block for block in blocks if block is not picture]
            placed, rest = self._poured(blocks)
        queue.extendleft(reversed([*waiting, *rest]))
        return placed

    def _with_smaller_pictures(
        self, blocks: list[Block]
    ) -> tuple[list[Placed], list[Block]] | None:
        """So that a few last lines do not get a page to themselves. None if that is not enough."""
        for share in (0.9, 0.8):
            area = _Area(self._setting._replace(picture_share=share), self._flow, self._box)
            if not (poured := area._poured(blocks))[1]:
                return poured
        return None

    def _in_the_way(self, rest: list[Block]) -> Block | None:
        """A wide picture that ended the page, unless its heading would then head nothing."""
        at = self._wide_ones(rest)
        if not at or rest[at - 1].heading_level or rest[at - 1].boxed_at:
            return None
        is_all_it_heads = at > 1 and (len(rest) == at or bool(rest[at].heading_level))
        return None if is_all_it_heads or len(rest) == at else rest[at - 1]

    def _wide_ones(self, blocks: list[Block]) -> int:
        """How many at the start span the columns: a wide block with the headings just above it."""
        if self._flow.columns == 1:
            return 0
        for at, block in enumerate(blocks):
            if block.is_wide:
                return at + max(len(block.in_its_box(blocks[at:])), 1)
            if not block.heading_level:
                break
        return 0

    def _poured(self, blocks: list[Block]) -> tuple[list[Placed], list[Block]]:
        placed: list[Placed] = []
        top, gap = self._box.y, self._setting.gap
        while blocks:
            box = self._box._replace(y=top, height=self._box.bottom - top)
            if wide := self._wide_ones(blocks):
                own, rest = self._in_columns(blocks[:wide], box, 1)
                if rest and placed:
                    break
            else:
                ends = (at for at in range(len(blocks)) if self._wide_ones(blocks[at : at + 9]))
                wide = next(ends, len(blocks))
                own, rest = self._level(blocks[:wide], box)
            placed, blocks = placed + own, rest + blocks[wide:]
            if rest:
                return _without_last_headings(placed, blocks)
            top = max((group.y + group.frame.height for _, group in own), default=top) + 2.5 * gap
        return placed, blocks

    def _level(self, blocks: list[Block], box: Rect) -> tuple[list[Placed], list[Block]]:
        best = self._in_columns(blocks, box, self._flow.columns)
        low, high = 0.0, box.height
        for _ in range(0 if best[1] or self._flow.columns == 1 else _STEPS_TO_BALANCE):
            lower = box._replace(height=(low + high) / 2)
            trial = self._in_columns(blocks, lower, self._flow.columns, is_a_trial=True)
            best, low, high = (best, lower.height, high) if trial[1] else (trial, low, lower.height)
        return best

    def _in_columns(
        self, blocks: list[Block], box: Rect, count: int, is_a_trial: bool = False
    ) -> tuple[list[Placed], list[Block]]:
        queue, placed, gap = deque(blocks), list[Placed](), self._flow.gaps[0]
        width = (box.width - gap * (count - 1)) / count
        for index in range(count):
            own = box._replace(x=box.x + index * (width + gap), width=width)
            (column := Column(self._setting, own, is_a_trial)).fill(queue)
            placed += column.placed
        return placed, list(queue)


def _without_last_headings(
    placed: list[Placed], rest: list[Block]
) -> tuple[list[Placed], list[Block]]:
    """Those that span the columns go on with their text too, unless the page has nothing else."""
    last = len(list(takewhile(lambda each: each[0].heading_level, reversed(placed))))
    kept = len(placed) - last or len(placed)
    return placed[:kept], [*(block for block, _ in placed[kept:]), *rest]


def _flows(frame: Frame, x: float, y: float) -> Iterator[tuple[TextArea, Rect, str]]:
    """Each with its place, and the file that has it."""
    if isinstance(frame.meta, TextArea):
        yield (
            frame.meta,
            Rect(x, y, frame.width, frame.height),
            frame.span.file if frame.span else "",
        )
    for item in frame.items:
        if isinstance(item, Group):
            yield from _flows(item.frame, x + item.x, y + item.y)
