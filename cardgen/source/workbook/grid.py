"""A sheet as either kind of workbook stores it, and what remains to be worked out from that."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.findings import Span
from cardgen.source.nodes import HiddenCell, Scalar
from cardgen.source.sheet import FloatingPicture, Row, Worksheet
from cardgen.source.workbook.addresses import Place, Range
from cardgen.source.workbook.blocks import Block
from cardgen.source.workbook.formulas import Address, Formula
from cardgen.source.workbook.parts import limit_sheet
from cardgen.source.workbook.placing import Placed
from cardgen.source.workbook.values import Unknown, Value, is_true

# Cells that one sheet's formulas may search one by one: about a second's work.
_MOST_SEARCHED = 300_000


class Rule(NamedTuple):
    """A conditional format. `is_struck` is None if it says nothing of that."""

    ranges: list[Range]
    condition: Formula
    is_struck: bool | None
    hides: bool
    # Whether later rules are passed over where this one holds.
    stops: bool

    @property
    def has_an_effect(self) -> bool:
        return self.is_struck is not None or self.hides


@dataclass
class Grid:
    """`sheet` gets its rows and pictures from `finished`. `rows` is by line."""

    sheet: Worksheet
    file: str
    rows: dict[int, Row] = field(default_factory=dict)
    # What each cell holds, whatever it shows.
    values: dict[Place, Value] = field(default_factory=dict)
    merges: list[Range] = field(default_factory=list)
    # Lists of rules that do not affect each other, each with its foremost rule first.
    rules: list[list[Rule]] = field(default_factory=list)
    picture_formulas: dict[Place, Formula] = field(default_factory=dict)
    # Each formula, with the cells that hold its results.
    formulas: list[tuple[Range, Formula]] = field(default_factory=list)
    is_protected: bool = False
    # From the bottom one to the top one.
    floating: list[Placed] = field(default_factory=list)

    def span(self, line: int, column: int) -> Span:
        return Span(self.file, line, column + 1, 0, self.sheet.name)

    def put(self, line: int, column: int, cell: Scalar) -> None:
        self.rows.setdefault(line, {})[column] = cell


def finished(grids: list[Grid], name: str) -> Iterator[Worksheet]:
    """A formula may read another sheet, so all are needed at once."""
    values = {grid.sheet.name: grid.values for grid in grids}
    for grid in grids:
        _Finisher(grid, values).finish(name)
        yield grid.sheet


def _unseen(cell: Scalar) -> Scalar:
    """A number that its format hides still counts. Hiding zeros is for neatness, and no secret."""
    return cell if cell.number in (None, "0") else HiddenCell.of(cell)


class _Cells:
    """For the formulas of one sheet. Once they have searched too many cells, ranges are Unknown."""

    def __init__(self, own: str, values: dict[str, dict[Place, Value]]) -> None:
        self._values = values | {"": values[own]}
        self._blocks: dict[tuple[str, Range], Block] = {}
        self._searched = 0

    def value(self, sheet: str, place: Place) -> Value:
        return self._on(sheet).get(place)

    def block(self, sheet: str, within: Range) -> Block:
        if (sheet, within) not in self._blocks:
            self._blocks[sheet, within] = Block(within, self._on(sheet), self._pay)
        return self._blocks[sheet, within]

    def _on(self, sheet: str) -> dict[Place, Value]:
        if sheet not in self._values:
            raise Unknown
        return self._values[sheet]

    def _pay(self, cells: int) -> None:
        self._searched += cells + 1
        if self._searched > _MOST_SEARCHED:
            raise Unknown


class _Finisher:
    def __init__(self, grid: Grid, values: dict[str, dict[Place, Value]]) -> None:
        self._grid, self._cells = grid, _Cells(grid.sheet.name, values)
        self._last_line = max(grid.rows, default=0)
        self._visited = 0

    def finish(self, name: str) -> None:
        grid = self._grid
        self._fill_in_addresses()
        for rules in grid.rules:
            self._apply(rules)
        for picture in grid.floating:
            self._float(picture, name)
        # All are counted first, so that too many are refused at once.
        for merge, lines in [(merge, self._lines(merge)) for merge in grid.merges]:
            self._merge(merge, lines)
        for line, row in sorted(grid.rows.items()):
            if line - 1 not in grid.rows:
                grid.sheet.add({})
            grid.sheet.add({c: v if v.text else _unseen(v) for c, v in sorted(row.items())})

    def _visit(self, cells: int) -> None:
        """A few bytes can name a range of millions of cells, again and again."""
        self._visited += cells
        what = "the span of a sheet's merges and conditional formats"
        limits.enforce(self._visited, what, limits.VALUES, "cells")

    def _lines(self, within: Range) -> range:
        lines = range(within.top, min(within.bottom, self._last_line) + 1)
        self._visit(len(lines))
        return lines

    def _columns(self, row: Row, within: Range) -> list[int]:
        columns = range(within.left, within.right + 1)
        self._visit(min(len(row), len(columns)))
        if len(columns) < len(row):
            return [column for column in columns if column in row]
        return [column for column in row if column in columns]

    def _fill_in_addresses(self) -> None:
        for place, formula in self._grid.picture_formulas.items():
            with suppress(Unknown):
                address = formula.at(place, self._cells)
                if isinstance(address, Address) and address:
                    cell = Scalar(str(address), self._grid.span(*place), True, True)
                    # As a formula, it does not make a card of a row that is otherwise empty.
                    cell.look = cell.look._replace(is_formula=True)
                    self._grid.put(*place, cell)
                elif address == "":
                    self._grid.rows.get(place[0], {}).pop(place[1], None)

    def _apply(self, rules: list[Rule]) -> None:
        last = max((at for at, rule in enumerate(rules) if rule.has_an_effect), default=-1)
        settled: set[Place] = set()
        for rule in rules[: last + 1]:
            if rule.has_an_effect or rule.stops:
                for place in self._filled(rule.ranges):
                    if place not in settled and self._settles(rule, place):
                        settled.add(place)

    def _filled(self, ranges: list[Range]) -> Iterator[Place]:
        for within in ranges:
            for line in self._lines(within):
                columns = self._columns(self._grid.rows.get(line, {}), within)
                yield from ((line, column) for column in columns)

    def _settles(self, rule: Rule, place: Place) -> bool:
        """Apply the rule to a cell, and say whether later rules must leave that alone."""
        try:
            if not is_true(rule.condition.at(place, self._cells)):
                return False
        except Unknown:
            if rule.is_struck or rule.hides:
                self._grid.sheet.maybe_struck.add(place)
            # It may be what spares the cell.
            return rule.is_struck is False or (rule.stops and not rule.has_an_effect)
        if rule.hides:
            self._hide(place)
        elif rule.is_struck is not None:
            cell = self._grid.rows[place[0]][place[1]]
            cell.look = cell.look._replace(is_struck=rule.is_struck)
        return True

    def _hide(self, place: Place) -> None:
        row = self._grid.rows[place[0]]
        cell = row.pop(place[1])
        if cell.number:
            row[place[1]] = Scalar("", cell.span, True, True, cell.number)

    def _float(self, placed: Placed, name: str) -> None:
        """Of several pictures over a cell the top one counts, unless it is a mere badge."""
        _, line, column, area = placed
        row = self._grid.sheet.pictures.setdefault(line, {})
        if column not in row or area * 2 >= row[column].area:
            span = self._grid.span(line, column)
            text = f"{name}/{placed.picture.name}"
            row[column] = FloatingPicture(text, span, True, True, area=area)

    def _merge(self, merge: Range, lines: range) -> None:
        """A merge down a column gives each row its value. One across is a title or a wide cell."""
        rows, pictures = self._grid.rows, self._grid.sheet.pictures
        cell, picture = rows.get(merge.top, {}).get(merge.left), None
        for line in lines:
            for column in self._columns(rows.get(line, {}), merge):
                del rows[line][column]
            for column in self._columns(dict(pictures.get(line, {})), merge):
                picture = pictures[line].pop(column)
        if cell:
            cell.look = cell.look._replace(width=merge.right - merge.left + 1)
        is_a_title = merge.top == 1 and merge.right > merge.left
        for line in lines[:1] if is_a_title else lines:
            span = self._grid.span(line, merge.left)
            if cell:
                self._grid.put(line, merge.left, cell.moved(span))
            if picture:
                own = FloatingPicture(picture.text, span, True, True, area=picture.area)
                pictures.setdefault(line, {})[merge.left] = own
        limit_sheet(len(rows), 0)
