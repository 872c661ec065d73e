"""The pieces that are left over from several decks, in bands on sheets that they share."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from cardgen.graphics.frame import Frame, Group
from cardgen.graphics.geometry import Rect
from cardgen.output.sheets.grid import Grid
from cardgen.output.sheets.marks import TICK
from cardgen.output.sheets.page import MARGIN, Flip, Page, Piece, Sheet

# So that one band's ticks stop short of the next one's pieces.
_BETWEEN_BANDS = TICK + 1


class Band(NamedTuple):
    """The first so many cells of a grid. `key` says whose pieces they are."""

    key: int
    grid: Grid
    pieces: int

    @classmethod
    def of(cls, key: int, grid: Grid, pieces: int) -> "Band":
        """Upright or on their sides, whichever is lower."""
        ways = (cls(key, replace(grid, rotation=angle), pieces) for angle in (grid.rotation, 0, 90))
        return min((way for way in ways if len(way.grid) >= pieces), key=lambda way: way.box.height)

    @property
    def box(self) -> Rect:
        return Rect.around(self.grid.cells[: self.pieces])


def may_share(grid: Grid) -> bool:
    """A layout that fixes where pieces lie, or rules the whole sheet, needs it to itself."""
    plan = grid.plan
    is_fixed = plan.cell or plan.fold or plan.rows or plan.top is not None
    return not is_fixed and plan.marks != "lines"


@dataclass(frozen=True)
class SharedSheet:
    bands: tuple[Band, ...]

    @property
    def height(self) -> float:
        return sum(band.box.height + _BETWEEN_BANDS for band in self.bands) - _BETWEEN_BANDS

    def sheet_count(self, pieces: int) -> int:
        return 1

    def sheets(self, pieces: Iterable[Piece], flip: Flip) -> Iterator[Sheet]:
        remaining, paper = iter(pieces), self.bands[0].grid.paper
        top, parts = (paper.height - self.height) / 2, list[Sheet]()
        for band in self.bands:
            moved = replace(band.grid, shift=top - band.box.y)
            parts += moved.sheets(islice(remaining, band.pieces), flip)
            top += band.box.height + _BETWEEN_BANDS
        backs = [part.back for part in parts if part.back]
        yield Sheet(_overlaid([part.front for part in parts]), _overlaid(backs) if backs else None)


def _overlaid(pages: list[Page]) -> Page:
    frame = Frame(*pages[0].frame.box[2:], [Group(page.frame) for page in pages])
    return Page(frame, tuple(placed for page in pages for placed in page.placed))


def shared_sheets(bands: Sequence[Band]) -> list[SharedSheet]:
    """The tallest go first, each where it first fits. A band that would lie alone is left out."""
    sheets: list[SharedSheet] = []
    for band in sorted(bands, key=lambda band: -band.box.height):
        room = band.grid.paper.height - 2 * MARGIN + 0.01
        fuller = (SharedSheet((*sheet.bands, band)) for sheet in sheets)
        at, sheet = next(
            ((at, each) for at, each in enumerate(fuller) if each.height <= room),
            (len(sheets), SharedSheet((band,))),
        )
        sheets[at : at + 1] = [sheet]
    return [sheet for sheet in sheets if len(sheet.bands) > 1]
