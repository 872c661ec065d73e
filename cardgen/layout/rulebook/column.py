"""Filling one column with blocks."""

from collections import deque
from itertools import islice, takewhile
from typing import NamedTuple

from cardgen.base.findings import Problem, Span
from cardgen.base.units import MM, Length
from cardgen.graphics.frame import Fault, Frame, Group
from cardgen.graphics.geometry import Rect
from cardgen.layout.container import SLACK
from cardgen.layout.rulebook.block import COLUMN_BREAK, Block
from cardgen.layout.rulebook.block_frames import SHORT, STUB, BlockFrames, Laid, Placed

# Shares of the page's height: the most that a picture takes unless it has a size of its own,
# and the most that is kept for the key to a card's call-outs.
_TALLEST_PICTURE = 0.5
_LONGEST_KEY = 0.4
# A picture is made as small as this, rather than go to the next column.
_SMALLEST = 0.7
# Left for what a picture's component draws round it, such as padding. The least is tried first.
_SPARE = (1, 3 * MM, 8 * MM)
# Shares of the column's width, for what text flows round.
_USUAL_FLOAT = Length(0, 0.45)
_WIDEST_FLOAT = 0.68
_BESIDE_A_FLOAT = 3 * MM
_BELOW_A_FLOAT = 1.5 * MM
_FLOWS_ROUND = ("paragraph", "item", "key-item", "heading3", "quote")


class Setting(NamedTuple):
    """`gap` is between blocks. `whole` is the height of a column that has a page to itself."""

    frames: BlockFrames
    gap: float
    whole: float
    # Of their usual greatest height.
    picture_share: float = 1.0

    def laid(self, block: Block, width: float) -> Laid:
        is_sized = block.width or block.is_wide or block.fitted
        share = self.picture_share * (0.8 if is_sized else _TALLEST_PICTURE)
        return self.frames.of(block, width, self.whole * share)

    def smaller(
        self, block: Block, width: float, height: float, least: float = _SMALLEST
    ) -> Laid | None:
        """A picture that fits in the height, if it need not shrink much for that."""
        if not block.is_a_picture or height < self.laid(block, width).frame.height * least:
            return None
        tries = (self.frames.of(block, width, max(round(height - spare), 1)) for spare in _SPARE)
        return next((laid for laid in tries if laid.frame.height <= height), None)


class Column:
    """A column that `is_a_trial` is only as tall as it must be, so nothing is forced into it."""

    def __init__(self, setting: Setting, box: Rect, is_a_trial: bool) -> None:
        self._setting, self._frames, self._box = setting, setting.frames, box
        self._is_a_trial = is_a_trial
        self.placed: list[Placed] = []
        self._y = box.y
        # What text is flowing round, and whether a paragraph goes on below it.
        self._float: Rect | None = None
        self._goes_on = False
        # What waits for the next column, each with the number of blocks that were placed before it.
        self._held: list[tuple[int, Block]] = []

    def fill(self, queue: deque[Block]) -> None:
        """Pictures that do not fit wait for the next column, and the text goes on before them."""
        while queue and self._take(queue):
            pass
        while self._ends_in_a_heading and (queue or self._held) and not self._must_take:
            self._give_back_held(queue, len(self.placed))
            queue.appendleft(self.placed.pop()[0])
        self._give_back_held(queue, 0)

    def _give_back_held(self, queue: deque[Block], placed: int) -> None:
        """Those that came after so many blocks were `placed`."""
        while self._held and self._held[-1][0] >= placed:
            queue.appendleft(self._held.pop()[1])

    @property
    def _ends_in_a_heading(self) -> bool:
        return bool(self.placed and self.placed[-1][0].heading_level)

    def _take(self, queue: deque[Block]) -> bool:
        """False once the column is full."""
        block = queue[0]
        if block.component == COLUMN_BREAK:
            queue.popleft()
            return not self.placed
        if self._float and (block.component not in _FLOWS_ROUND or block.boxed_at or block.side):
            self._y, self._float = max(self._y, self._float.bottom), None
        if block.side and (width := self._float_width(block)):
            return self._take_a_float(queue, width)
        if self._float and self._y + self._setting.gap < self._float.bottom:
            return self._take_beside(queue, self._float)
        return self._take_whole(queue)

    def _top(self, space: float) -> float:
        is_apart = self.placed and not self._goes_on
        return self._y + self._setting.gap + space if is_apart else self._y

    def _put(self, block: Block, frame: Frame, x: float, top: float) -> None:
        if top + frame.height > self._box.bottom + SLACK:
            problem = Problem("text-overflow", "this is taller than a page", "divide it")
            frame = frame.with_fault(Fault(problem, Span("")))
        self.placed.append((block, Group(frame, x, top)))
        self._y, self._goes_on = top + frame.height, False

    @property
    def _must_take(self) -> bool:
        """No column has more room than this one has."""
        is_whole = self._box.height >= self._setting.whole - SLACK and not self._is_a_trial
        return is_whole and all(block.heading_level for block, _ in self.placed)

    def _take_whole(self, queue: deque[Block]) -> bool:
        block, box = queue[0], self._box
        frame, space = self._setting.laid(block, box.width)
        top = self._top(space)
        room = box.bottom - top
        if frame.height + self._kept_with(queue) > room + SLACK:
            if block.is_a_picture:
                return self._take_a_large_picture(queue, top)
            if halves := self._frames.split(
                block, box.width, room, self._must_take and frame.height > room
            ):
                self._put(halves[0], self._frames.of(halves[0], box.width).frame, box.x, top)
                queue[0] = halves[1]
            if halves or not self._must_take:
                return False
        self._put(queue.popleft(), frame, box.x, top)
        return True

    def _take_a_large_picture(self, queue: deque[Block], top: float) -> bool:
        block, box = queue[0], self._box
        follows_a_heading = self._ends_in_a_heading
        has_text_after = len(queue) > 1 and queue[1].component in ("paragraph", "item", "table")
        least = (
            0 if self._must_take else 0.5 if follows_a_heading and not has_text_after else _SMALLEST
        )
        room = box.bottom - top - self._key_height(queue)
        laid = None if self._is_a_trial else self._setting.smaller(block, box.width, room, least)
        if laid or self._must_take:
            self._put(
                queue.popleft(), (laid or self._setting.laid(block, box.width)).frame, box.x, top
            )
            return True
        leaves_a_gap = box.bottom - top > self._setting.whole / 4 and not follows_a_heading
        # A card's call-outs stay above their key.
        if block.component == "callouts" or not (has_text_after or leaves_a_gap):
            return False
        self._held.append((len(self.placed), queue.popleft()))
        return True

    def _kept_with(self, queue: deque[Block]) -> float:
        """The room to keep below a block: for the rest of a short box, or what a heading heads."""
        block, width, gap = queue[0], self._box.width, self._setting.gap
        if block.opens_its_box:
            rest = block.in_its_box(islice(queue, 1, None))
            laid = [self._setting.laid(each, width) for each in rest]
            height = sum(frame.height + space + gap for frame, space in laid)
            # No box is divided only to make columns level.
            return height if height < 1.5 * SHORT or self._is_a_trial else 3 * STUB
        return gap + STUB if block.heading_level and len(queue) > 1 else self._key_height(queue)

    def _key_height(self, queue: deque[Block]) -> float:
        """What the key below a card's call-outs needs. A very long one may run on."""
        if queue[0].component != "callouts":
            return 0.0
        key = takewhile(lambda block: block.component == "key-item", islice(queue, 1, None))
        laid = (self._setting.laid(block, self._box.width) for block in key)
        height = sum(frame.height + space + self._setting.gap for frame, space in laid)
        return min(height, self._setting.whole * _LONGEST_KEY)

    def _float_width(self, block: Block) -> float:
        """0 if it would leave too little room for text."""
        width = (block.width or _USUAL_FLOAT).of(self._box.width)
        return width if width <= _WIDEST_FLOAT * self._box.width else 0.0

    def _take_a_float(self, queue: deque[Block], width: float) -> bool:
        """One that does not fit ends the column, so that its text still flows round it."""
        first, box = queue[0], self._box
        blocks = [self._frames.floated(block) for block in first.in_its_box(queue) or [first]]
        laid = [self._setting.laid(block, width) for block in blocks]
        height = sum(frame.height + space + self._setting.gap for frame, space in laid)
        before, top = self._y, self._top(0)
        if top + height - laid[0].space > box.bottom and not self._must_take:
            room = 0 if self._is_a_trial else box.bottom - top
            if not (smaller := self._setting.smaller(blocks[0], width, room)):
                return False
            laid = [smaller]
        for _ in blocks:
            queue.popleft()
        x = box.x if first.side == "left" else box.right - width
        for index, (block, (frame, space)) in enumerate(zip(blocks, laid, strict=True)):
            self._put(block, frame, x, self._top(space) if index else top)
        self._float, self._y = Rect(x, top, width, self._y - top + _BELOW_A_FLOAT), before
        self._goes_on = before == box.y
        return True

    def _take_beside(self, queue: deque[Block], taken: Rect) -> bool:
        block, box = queue[0], self._box
        width = box.width - taken.width - _BESIDE_A_FLOAT
        x = box.right - width if taken.x == box.x else box.x
        frame, space = self._frames.of(block, width)
        top = self._top(space)
        room = min(taken.bottom + STUB * 0.7, box.bottom) - top
        if frame.height <= room:
            self._put(queue.popleft(), frame, x, top)
        elif halves := self._frames.split(block, width, room, block.component != "quote"):
            self._put(halves[0], self._frames.of(halves[0], width).frame, x, top)
            queue[0], self._float, self._goes_on = halves[1], None, True
        else:
            self._y, self._float = max(self._y, taken.bottom), None
        return True
