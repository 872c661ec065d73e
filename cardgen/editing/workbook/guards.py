"""The cells of a workbook that must stay as they are, and why."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Generic, TypeVar

from cardgen.editing.workbook.references import Names, References
from cardgen.editing.workbook.refusals import Locked, WouldGoStale
from cardgen.source.workbook.addresses import Place, Range
from cardgen.source.workbook.grid import Grid
from cardgen.source.workbook.values import Unknown

T = TypeVar("T")


class _Cover(Generic[T]):
    """Finds one of the ranges that hold a cell, among thousands."""

    def __init__(self, ranges: Iterable[tuple[Range, T]]) -> None:
        self._ranges = sorted(ranges, key=lambda pair: pair[0].top)
        self._columns: dict[int, tuple[list[int], list[tuple[int, T]]]] = {}

    def at(self, line: int, column: int) -> T | None:
        if column not in self._columns:
            self._columns[column] = self._down(column)
        tops, stretches = self._columns[column]
        index = bisect_right(tops, line) - 1
        return stretches[index][1] if index >= 0 and line <= stretches[index][0] else None

    def reaches(self, column: int) -> bool:
        return any(cells.left <= column <= cells.right for cells, _ in self._ranges)

    def _down(self, column: int) -> tuple[list[int], list[tuple[int, T]]]:
        """The tops of stretches that do not overlap, and their bottoms and owners."""
        tops, stretches, reached = [], [], 0
        for (top, left, bottom, right), owner in self._ranges:
            if left <= column <= right and bottom > reached:
                tops.append(max(top, reached + 1))
                stretches.append((bottom, owner))
                reached = bottom
        return tops, stretches


class Guards:
    """A formula that reads a cell only through another formula need not be found: that one is."""

    def __init__(self, grids: list[Grid], names: Names) -> None:
        self._grids = {grid.sheet.name: grid for grid in grids}
        self._reads_anything: tuple[str, Place] | None = None
        readers: dict[str, dict[Range, tuple[str, Place]]] = {name: {} for name in names.sheets}
        references = References(names)
        for name, grid in self._grids.items():
            for cells, formula in grid.formulas:
                reader = name, cells[:2]
                try:
                    for sheet, read in references.of(formula, *reader):
                        readers.setdefault(sheet, {}).setdefault(read, reader)
                except Unknown:
                    self._reads_anything = self._reads_anything or reader
        self._readers = {name: _Cover(own.items()) for name, own in readers.items()}
        self._merges = {g.sheet.name: _Cover((own, own) for own in g.merges) for g in grids}
        self._own: dict[str, _Cover[str]] = {}
        for name, grid in self._grids.items():
            own = [(cells, "holds a formula") for cells, _ in grid.formulas]
            own += [
                (table.cells._replace(bottom=table.cells.top), "heads a table of Excel's")
                for table in names.tables.values()
                if table.sheet == name and table.has_header
            ]
            self._own[name] = _Cover(own)

    def name_of(self, sheet: str, place: Place) -> str:
        return f"{sheet}!{self._grids[sheet].span(*place).cell}"

    def merge_at(self, sheet: str, place: Place) -> Range | None:
        return self._merges[sheet].at(*place)

    def may_refuse(self, sheet: str, column: int) -> bool:
        covers = self._own[sheet], self._merges[sheet], self._readers[sheet]
        is_all_locked = self._grids[sheet].is_protected or bool(self._reads_anything)
        return is_all_locked or any(cover.reaches(column) for cover in covers)

    def refusal(self, sheet: str, place: Place, called: str = "this cell") -> Locked | None:
        if self._grids[sheet].is_protected:
            return Locked(f'the sheet "{sheet}" is protected')
        if reason := self._own[sheet].at(*place):
            return Locked(f"{self.name_of(sheet, place)} {reason}")
        if (merge := self.merge_at(sheet, place)) and merge[:2] != place:
            own, first = self.name_of(sheet, place), self.name_of(sheet, merge[:2])
            return Locked(f"{own} is merged into {first}")
        known = self._readers[sheet].at(*place)
        if reader := known or self._reads_anything:
            formula, is_ = self.name_of(*reader), "is" if known else "may be"
            return WouldGoStale(f"{formula} {is_} worked out from {called}, and would go stale")
        return None
