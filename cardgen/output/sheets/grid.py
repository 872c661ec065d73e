"""Pieces of one size in a grid, with their backs overleaf or across a fold."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice

from cardgen.graphics.bleed import with_bleed
from cardgen.graphics.frame import Frame, Group, Item, turned
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paths import Path, rectangle
from cardgen.model.sizes import Size
from cardgen.output.sheets.arrangement import Arrangement
from cardgen.output.sheets.marks import cut_marks, fold_line, haloed, snapped
from cardgen.output.sheets.page import BLEED, Flip, Page, Piece, Placed, Sheet, behind

# Neighbours overlap by a hair, or a screen would show a pale seam between them.
LAP = 0.25
# In points. A piece suits a sheet's cell if only the rounding of units tells them apart.
_SAME_SIZE = 0.1
# Of the gap between two round pieces.
_RIM = 0.42
# In points. It must be followed with scissors, over any colour.
_OUTLINE_WIDTH = 0.55


@dataclass(frozen=True)
class Grid:
    """Rectangles may touch, and share their cuts. Pieces with an `outline` always stand apart."""

    paper: Size
    piece: Size
    rotation: int = 0
    outline: Path | None = None
    plan: Arrangement = field(default_factory=Arrangement)
    # How far down from their usual place its cells are, on a sheet that is shared.
    shift: float = 0.0

    @classmethod
    def best(
        cls, paper: Size, piece: Size, outline: Path | None = None, plan: Arrangement | None = None
    ) -> "Grid":
        """Upright, unless more fit on their sides. Its capacity is 0 if none fits."""
        return max(
            (cls(paper, piece, angle, outline, plan or Arrangement()) for angle in (0, 90)), key=len
        )

    @cached_property
    def _gaps(self) -> tuple[float, float]:
        plan, least = self.plan, BLEED if self.outline else 0.0
        return max(plan.gap, least), max(
            plan.gap if plan.gap_down is None else plan.gap_down, least
        )

    @cached_property
    def cells(self) -> list[Rect]:
        plan = self.plan
        size = self.piece[::-1] if self.rotation else self.piece
        if plan.cell and max(abs(a - b) for a, b in zip(plan.cell, size, strict=True)) > _SAME_SIZE:
            return []

        def starts(axis: int, most: int | None, first: float | None) -> list[float]:
            whole, gap, step = self.paper[axis], self._gaps[axis], size[axis] + self._gaps[axis]
            is_folded = plan.fold == ("vertical", "horizontal")[axis]
            end = (
                whole / 2 - plan.fold_gap
                if is_folded
                else whole - (plan.margin if first is None else 0)
            )
            count = int((end - (plan.margin if first is None else first) + gap + 0.01) // step)
            count = min(count, most or count)
            if first is None:
                first = end - count * step + gap if is_folded else (whole - count * step + gap) / 2
            return [first + index * step for index in range(count)]

        xs, ys = starts(0, plan.columns, plan.left), starts(1, plan.rows, plan.top)
        return [Rect(x, y + self.shift, *size) for y in ys for x in xs]

    def __len__(self) -> int:
        return len(self.cells)

    def sheet_count(self, pieces: int) -> int:
        return -(-pieces // len(self))

    def sheets(self, pieces: Iterable[Piece], flip: Flip) -> Iterator[Sheet]:
        remaining, fold = iter(pieces), self.plan.fold
        if self.paper.width > self.paper.height and flip != "none":
            # The long edge of a sheet on its side is where an upright one has its short edge.
            flip = "short-edge" if flip == "long-edge" else "long-edge"
        if fold:
            # A fold mirrors just as turning the sheet over on that edge would.
            flip = "long-edge" if fold == "vertical" else "short-edge"
        while batch := list(islice(remaining, len(self))):
            cells = self.cells[: len(batch)]
            front = self._page(batch, "front", cells, self.rotation)
            if flip == "none" or not (fold or any(piece.back for piece in batch)):
                yield Sheet(front)
                continue
            turned_over = [behind(cell, self.rotation, self.paper, flip) for cell in cells]
            back = self._page(batch, "back", [cell for cell, _ in turned_over], turned_over[0][1])
            if fold:
                items: list[Item] = [Group(front.frame), Group(back.frame)]
                items += fold_line(self.paper, fold)
                yield Sheet(Page(Frame(*self.paper, items), front.placed + back.placed))
            else:
                yield Sheet(front, back)

    def _page(self, batch: list[Piece], side: str, cells: list[Rect], rotation: int) -> Page:
        items: list[Item] = []
        placed, plan = [], self.plan
        clips = self.clips(cells, rotation)
        for piece, cell, clip in zip(batch, cells, clips, strict=True):
            face = piece.front if side == "front" else piece.back
            if face is None:
                continue
            drawn = turned(with_bleed(face, plan.bleed), cell, rotation)
            if side == "back" or piece.is_repeated:
                drawn = drawn._replace(repeated=True)
            items.append(Group(Frame(*self.paper, [drawn]), clip=clip))
            placed.append(Placed(piece.card, side, cell, rotation))
        items += self.marks(cells, side, rotation)
        return Page(Frame(*self.paper, items), tuple(placed))

    def clips(self, cells: list[Rect], rotation: int) -> list[Path]:
        """A round piece has only a rim of bleed, so that no ink is spent between the pieces."""
        if not (self.outline and len(self.outline.rings) == 1):
            return _clips(tuple(cells), self._gaps, self.plan.bleed)
        whole, rim = Rect(0, 0, *self.piece), min(self.plan.bleed, min(self._gaps) * _RIM)
        grown = self.outline.stretched(whole, whole.grown(rim, rim, rim, rim))
        return [grown.transformed(turned(Frame(*self.piece), c, rotation).matrix) for c in cells]

    def marks(self, cells: list[Rect], side: str, rotation: int) -> list[Item]:
        plan = self.plan
        if not self.outline:
            marks = cut_marks(tuple(cells), self.paper, plan.marks, plan.corners, min(self._gaps))
            return [Group(marks, repeated=True)]
        line = Frame(*self.piece, haloed([self.outline], _OUTLINE_WIDTH))
        return [turned(line, cell, rotation) for cell in cells if side == "front"]


@lru_cache(maxsize=32)
def _clips(cells: tuple[Rect, ...], gaps: tuple[float, float], bleed: float) -> list[Path]:
    """A piece bleeds fully where it has no neighbour, and halfway to one that it has."""
    taken = {(snapped(cell.x), snapped(cell.y)) for cell in cells}
    clips = []
    for cell in cells:
        x, y, across, down = cell.x, cell.y, cell.width + gaps[0], cell.height + gaps[1]
        beside = (x - across, y), (x, y - down), (x + across, y), (x, y + down)
        reach = (
            min(gap / 2, bleed) + LAP if (snapped(x), snapped(y)) in taken else bleed
            for (x, y), gap in zip(beside, gaps * 2, strict=True)
        )
        clips.append(rectangle(cell.grown(*reach)))
    return clips
