"""Blocks laid out at a width, divided, or made smaller."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from cardgen.base.budget import budgeted
from cardgen.base.units import MM, Length
from cardgen.graphics.frame import Frame, Group
from cardgen.graphics.visiting import bounds_of
from cardgen.layout.box import UNBOUNDED, Room
from cardgen.layout.placing import laid_out
from cardgen.layout.rulebook.block import Block
from cardgen.layout.template.template import Template
from cardgen.layout.text.markup import Fragment, Marked
from cardgen.model.sizes import Size

# The least of a paragraph or table to leave on either side of a break: about two lines.
STUB = 24.0
# A table or quotation shorter than this is not divided.
SHORT = 140.0
# The room between a box and the blocks in it.
_BOXED_ACROSS = 3 * MM
_BOXED_DOWN = 2.5 * MM
_TRIES_TO_SHRINK = 4
# The width of the text on Letter paper.
_FULL_PAGE = 188 * MM

Placed = tuple[Block, Group]


class Laid(NamedTuple):
    """`space` is what it asks for above it."""

    frame: Frame
    space: float


class BlockFrames:
    def __init__(self, template: Template) -> None:
        self._template = template
        # Each keeps its block, so that no other can come to have the same id.
        self._frames: dict[tuple[int, float, float], tuple[Laid, Block]] = {}
        self._halves: dict[tuple[int, int], tuple[Block, Block, Block]] = {}
        self._floats: dict[int, tuple[Block, Block]] = {}

    def of(self, block: Block, width: float, tallest: float = UNBOUNDED) -> Laid:
        """Centred, if it has a width of its own. A picture is made narrower if it is too tall."""
        tallest = tallest if block.is_a_picture or block.fitted else UNBOUNDED
        key = id(block), round(width, 2), tallest
        if key not in self._frames:
            own = block.width_in(width)
            laid = self._laid(block, Size(own, tallest))
            for _ in range(_TRIES_TO_SHRINK):
                if laid.frame.height <= tallest or block.fitted:
                    break
                own *= tallest / laid.frame.height * 0.99
                laid = self._laid(block, Size(own, tallest))
            centred = Frame(width, laid.frame.height, [Group(laid.frame, (width - own) / 2)])
            self._frames[key] = laid._replace(frame=centred), block
        return self._frames[key][0]

    def floated(self, block: Block) -> Block:
        """As it stands beside text, where it is given its own width and fills that."""
        if id(block) not in self._floats:
            self._floats[id(block)] = replace(block, width=block.width and Length(0, 1)), block
        return self._floats[id(block)][0]

    def _laid(self, block: Block, room: Size) -> Laid:
        """A component that was drawn for a full page is made smaller on a narrower one."""
        laid = self._as_it_is(block, room)
        is_a_drawing = block.variables.keys() == {"caption"}
        if is_a_drawing and room.width < _FULL_PAGE and _is_too_wide(laid.frame):
            frame, space = self._as_it_is(block, room._replace(width=_FULL_PAGE))
            scale = room.width / _FULL_PAGE
            smaller = Frame(room.width, frame.height * scale, [Group(frame, scale=(scale, scale))])
            return laid if frame.faults else Laid(smaller, space)
        return laid

    def _as_it_is(self, block: Block, room: Size) -> Laid:
        across, down = (_BOXED_ACROSS, _BOXED_DOWN) if block.boxed_at else (0.0, 0.0)
        width = max(room.width - 2 * across, 0.0)
        variables = block.variables | (
            block.fitted(room._replace(width=width)) if block.fitted else {}
        )
        groups, height, space = list[Group](), down, 0.0
        for box in self._template.component(block.component, variables, block.span):
            given = box.placement.height
            with budgeted(block.span):
                frame = laid_out(
                    box, Room(width, given.points if given else UNBOUNDED, True, bool(given))
                )
            space = space if groups else box.placement.space
            groups.append(Group(frame, across, height))
            height += frame.height
        # Any block may be the first or last of its box in a column, so each has the room for
        # that. Between two of them it is given back.
        space -= 0 if block.opens_its_box else 2 * down
        return Laid(Frame(room.width, height + down, groups), space)

    def filling(self, block: Block, size: Size) -> Frame:
        boxes = self._template.component(block.component, block.variables, block.span)
        with budgeted(block.span):
            return Frame(*size, [Group(laid_out(box, Room(*size, True, True))) for box in boxes])

    def split(
        self, block: Block, width: float, height: float, must: bool
    ) -> tuple[Block, Block] | None:
        """As much as fits, and the rest; None if either would be a stub."""
        if not block.divides:
            return None
        whole = self.of(block, width).frame.height
        stays_whole = block.component not in ("paragraph", "item") and whole < SHORT
        if not must and (stays_whole or min(height, whole / 2) < STUB):
            return None
        height = height if must else min(height, whole - STUB + 2)
        fits, too_many = 0, len(block.parts)
        while too_many - fits > 1:
            middle = (fits + too_many) // 2
            if self.of(self._divided(block, middle)[0], width).frame.height <= height:
                fits = middle
            else:
                too_many = middle
        if block.divides == "content":
            ends = (n for n in range(fits, 0, -1) if block.parts[n - 1].text[-1].isspace())
            fits = next(ends, fits)
        return self._divided(block, fits) if fits >= (1 if must else 3) else None

    def _divided(self, block: Block, at: int) -> tuple[Block, Block]:
        if (key := (id(block), at)) not in self._halves:
            halves = block.with_parts(block.parts[:at]), block.with_parts(block.parts[at:], True)
            self._halves[key] = *halves, block
        return self._halves[key][:2]

    def with_boxes(self, content: list[Placed]) -> Iterator[Placed]:
        """An empty box is drawn behind all that a column has of one."""
        for (span, x), own in groupby(content, lambda pair: (pair[0].boxed_at, pair[1].x)):
            placed = list(own)
            if span:
                (block, first), last = placed[0], placed[-1][1]
                width = block.width_in(first.frame.width)
                size = Size(width, last.y + last.frame.height - first.y)
                empty = Block(block.box, span, {"content": Marked.of([Fragment(" ")])})
                left = x + (first.frame.width - width) / 2
                yield empty, Group(self.filling(empty, size), left, first.y)
            yield from placed


def _is_too_wide(frame: Frame) -> bool:
    return bool(frame.faults) or _right_edge(frame) > frame.width + _BOXED_ACROSS


def _right_edge(frame: Frame) -> float:
    """Of what shows. A card's picture may run on past its clip."""
    edges = [0.0]
    for item in frame.items:
        if isinstance(item, Group):
            reach = item.frame.width if item.clip else _right_edge(item.frame)
            edges.append(item.matrix.bounds(item.frame.box._replace(width=reach)).right)
        else:
            edges.append(bounds_of(item).right)
    return max(edges)
