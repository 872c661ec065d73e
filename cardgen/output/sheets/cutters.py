"""Sheets for a cutting machine: marks for it to find, and pieces that keep clear of them.

The Silhouette's measures are those that Silhouette Card Maker publishes, so its templates fit too.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardgen.base.units import MM
from cardgen.graphics.frame import Fill, Frame, Group, Item
from cardgen.graphics.geometry import Matrix, Rect
from cardgen.graphics.paint import BLACK
from cardgen.graphics.paths import Path, rectangle
from cardgen.model.sizes import Size
from cardgen.output.sheets.arrangement import Arrangement
from cardgen.output.sheets.grid import Grid
from cardgen.output.sheets.page import Page, Piece


class Cutter(NamedTuple):
    """Its marks stand at the `inset`. On one axis at least, pieces keep `clear` of the edge."""

    inset: float
    clear: float
    # Top left, top right, bottom left and bottom right: a square, an L, a dot or nothing.
    marks: tuple[str, str, str, str]


GAP = 1.25 * MM
CORNERS = 3 * MM
CUTTERS = {
    "silhouette": Cutter(10 * MM, 17.75 * MM, ("square", "L", "L", "")),
    "silhouette-alpha": Cutter(10 * MM, 17.75 * MM, ("L", "L", "L", "L")),
    "squares": Cutter(7 * MM, 12 * MM, ("dot", "dot", "dot", "dot")),
}
_THICK = 1 * MM
_SQUARE = 5 * MM
_DOT = 2 * MM
_LONGEST_ARM = 20 * MM


@dataclass(frozen=True)
class CutterGrid(Grid):
    """Pieces are upright and centred. It is the paper that turns, if more fit that way."""

    cutter: Cutter = CUTTERS["silhouette"]

    @classmethod
    def on(
        cls, paper: Size, piece: Size, outline: Path | None, name: str, corners: float
    ) -> "CutterGrid":
        plan = Arrangement(gap=GAP, bleed=GAP / 2, corners=corners or CORNERS)
        ways = Size(*paper[::-1]), paper
        return max(
            (cls(way, piece, 0, outline, plan, cutter=CUTTERS[name]) for way in ways), key=len
        )

    @cached_property
    def _gaps(self) -> tuple[float, float]:
        return GAP, GAP

    @cached_property
    def cells(self) -> list[Rect]:
        def starts(axis: int, margin: float) -> list[float]:
            step = self.piece[axis] + GAP
            count = int((self.paper[axis] - 2 * margin + GAP + 0.01) // step)
            return [(self.paper[axis] - count * step + GAP) / 2 + at * step for at in range(count)]

        inset, clear = self.cutter[:2]
        return max(
            (
                [Rect(x, y, *self.piece) for y in starts(1, down) for x in starts(0, across)]
                for across, down in ((clear, inset), (inset, clear))
            ),
            key=len,
        )

    @property
    def arm(self) -> float:
        """An L is as long as the pieces allow, which makes it easier to find."""
        return min(max(self.cells[0][:2]) - self.cutter.inset - GAP, _LONGEST_ARM)

    @property
    def cuts(self) -> list[Path]:
        outline = self.outline or rectangle(
            Rect(0, 0, *self.piece), min(self.plan.corners, min(self.piece) / 2)
        )
        return [outline.transformed(Matrix(1, 0, 0, 1, cell.x, cell.y)) for cell in self.cells]

    def marks(self, cells: list[Rect], side: str, rotation: int) -> list[Item]:
        """The machine cuts from the front, and needs no lines."""
        if side == "back":
            return []
        (width, height), items = self.paper, list[Item]()
        for index, mark in enumerate(self.cutter.marks):
            is_right, is_low = index % 2, index // 2
            drawn = Frame(width, height, [Fill(box, BLACK) for box in self._boxes(mark)])
            mirrored = 1 - 2 * is_right, 1 - 2 * is_low
            items.append(Group(drawn, width * is_right, height * is_low, scale=mirrored))
        return items

    def _boxes(self, mark: str) -> list[Rect]:
        """As at the top left. Lines are centred on the inset."""
        inset = self.cutter.inset
        edge, arm = inset - _THICK / 2, self.arm + _THICK / 2
        return {
            "square": [Rect(edge, edge, _SQUARE + _THICK, _SQUARE + _THICK)],
            "L": [Rect(edge, edge, arm, _THICK), Rect(edge, edge, _THICK, arm)],
            "dot": [Rect(inset, inset, _DOT, _DOT)],
        }.get(mark, [])

    def _page(self, batch: list[Piece], side: str, cells: list[Rect], rotation: int) -> Page:
        page = super()._page(batch, side, cells, rotation)
        clear = self.cutter.inset + self.arm + _SQUARE
        return page._replace(taken=Rect.around(self.cells), clear_corners=clear)
