"""A piece larger than the paper, in tiles that are glued together."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from cardgen.base.units import MM
from cardgen.graphics.bleed import with_bleed
from cardgen.graphics.frame import Fill, Frame, Group, Item, Text, turned
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import Color
from cardgen.graphics.paths import Path, polyline, rectangle
from cardgen.graphics.visiting import walk
from cardgen.model.sizes import Size
from cardgen.output.sheets.marks import cut_marks, haloed
from cardgen.output.sheets.page import BLEED, MARGIN, Flip, Page, Piece, Placed, Sheet, behind
from cardgen.output.sheets.seams import seams

FLAP = 10 * MM

_FLAP_COLOR = Color(0.9, 0.9, 0.9)


@dataclass(frozen=True)
class Tiling:
    """Each tile has a flap to its right and below it, onto which the next is glued."""

    paper: Size
    piece: Size
    # What to say on the flap of a tile, given its number and that of the next.
    label: Callable[[int, int], Frame]
    outline: Path | None = None

    @cached_property
    def _plan(self) -> tuple[int, int, int]:
        """Columns, rows and rotation: the fewest tiles, upright if that needs no more."""

        def count(size: float, paper: float) -> int:
            room = paper - 2 * MARGIN + 0.01
            return 1 if size <= room else math.ceil(size / (room - FLAP))

        (width, height), (across, down) = self.piece, self.paper
        upright = count(width, across), count(height, down), 0
        sideways = count(width, down), count(height, across), 90
        return min(upright, sideways, key=lambda plan: plan[0] * plan[1])

    def sheet_count(self, pieces: int) -> int:
        return pieces * self._plan[0] * self._plan[1]

    def sheets(self, pieces: Iterable[Piece], flip: Flip) -> Iterator[Sheet]:
        columns, rows, _ = self._plan
        for piece in pieces:
            xs, ys = self._edges(piece)
            for row in range(rows):
                for column in range(columns):
                    (x, right), (y, bottom) = xs[column : column + 2], ys[row : row + 2]
                    yield self._sheet(piece, Rect(x, y, right - x, bottom - y), column, row, flip)

    def _edges(self, piece: Piece) -> list[list[float]]:
        """Of the tiles, across and down."""
        words = list(_lines_of_text(piece.front))
        backs = _lines_of_text(piece.back) if piece.back else ()
        words += (box._replace(x=self.piece.width - box.right) for box in backs)
        spans = [(w.x, w.right) for w in words], [(w.y, w.bottom) for w in words]
        paper = self.paper[::-1] if self._plan[2] else self.paper
        rooms = [side - 2 * MARGIN for side in paper]
        return [
            seams(self.piece[axis], self._plan[axis], rooms[axis] - FLAP, rooms[axis], spans[axis])
            for axis in (0, 1)
        ]

    def _sheet(self, piece: Piece, region: Rect, column: int, row: int, flip: Flip) -> Sheet:
        columns, rows, rotation = self._plan
        width, height = region.width, region.height
        flaps = (FLAP if column < columns - 1 else 0.0), (FLAP if row < rows - 1 else 0.0)
        tile = self._window(piece.front, region, flaps)
        number = row * columns + column + 1
        marks = self._seams(tile, region, flaps, number)
        paper = Rect(0, 0, *self.paper)
        drawn = turned(Frame(tile.width, tile.height, [Group(tile), *marks]), paper, rotation)
        box = drawn.matrix.bounds(Rect(0, 0, width, height))
        cuts = Group(cut_marks((drawn.matrix.bounds(tile.box),), self.paper, "ticks"))
        placed = Placed(piece.card, "front", box, rotation)
        front = Page(Frame(*self.paper, [drawn, cuts]), (placed,), drawn.matrix.bounds(tile.box))
        if flip == "none" or piece.back is None:
            return Sheet(front)
        box, rotation = behind(box, rotation, self.paper, flip)
        mirrored = region._replace(x=self.piece.width - region.right)
        drawn = turned(self._window(piece.back, mirrored, (0, 0)), box, rotation)
        placed = Placed(piece.card, "back", box, rotation)
        return Sheet(front, Page(Frame(*self.paper, [drawn]), (placed,)))

    def _window(self, face: Frame, region: Rect, flaps: tuple[float, float]) -> Frame:
        """The region of the face, with a bleed of what lies around it."""
        items: list[Item] = [Group(with_bleed(face, BLEED), repeated=True)]
        items += haloed([self.outline]) if self.outline else []
        clip = rectangle(region.grown(BLEED, BLEED, BLEED, BLEED))
        shown = Group(Frame(face.width, face.height, items), -region.x, -region.y, clip=clip)
        return Frame(region.width + flaps[0], region.height + flaps[1], [shown])

    def _seams(
        self, tile: Frame, region: Rect, flaps: tuple[float, float], number: int
    ) -> list[Item]:
        width, height = region.width, region.height
        # The picture runs a little way onto a flap, so that a slip leaves no pale line.
        lap = 1 * MM
        items: list[Item] = []
        lines = []
        if flaps[0]:
            flap = Rect(width + lap, -BLEED, FLAP - lap, tile.height + 2 * BLEED)
            label = self.label(number, number + 1)
            items += [Fill(flap, _FLAP_COLOR), turned(label, flap, 90)]
            lines += [polyline([(width, -BLEED), (width, 0)])]
            lines += [polyline([(width, height), (width, height + BLEED)])]
        if flaps[1]:
            flap = Rect(-BLEED, height + lap, tile.width + 2 * BLEED, FLAP - lap)
            label = self.label(number, number + self._plan[0])
            items += [Fill(flap, _FLAP_COLOR), turned(label, flap, 0)]
            lines += [polyline([(-BLEED, height), (0, height)])]
            lines += [polyline([(width, height), (width + BLEED, height)])]
        return [*items, *haloed(lines)] if lines else items


def _lines_of_text(face: Frame) -> Iterator[Rect]:
    """A seam may pass between two lines of one text."""
    for item, at, _ in walk(face):
        if not isinstance(item, Text):
            continue
        for run in item.runs:
            width = sum(word.advance for word in run.words) * item.size
            line = Rect(run.x, run.y - item.size * 0.8, width, item.size)
            yield at.bounds(item.box if run.angle else line)
