"""Telling the rows that a filter hides from those hidden by hand, which Excel marks alike.

A hidden row that meets every criterion was hidden by hand. Any other may be the filter's work,
so a criterion that cannot be judged here, such as a colour, counts as not met.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.source.workbook.addresses import LAST_LINE, Range, ranges_in
from cardgen.source.workbook.date_formats import moment_of
from cardgen.source.workbook.grid import Grid
from cardgen.source.workbook.parts import ON, tag_of
from cardgen.source.workbook.values import CRITERION, Value, meets
from cardgen.source.workbook.xlsx_styles import SIGNS, unescaped

_DATE_PARTS = ("year", "month", "day", "hour", "minute", "second")


class _Cell(NamedTuple):
    value: Value
    text: str


_Test = Callable[[_Cell], bool]


def _cell(grid: Grid, line: int, column: int) -> _Cell:
    shown = grid.rows.get(line, {}).get(column)
    return _Cell(grid.values.get((line, column)), shown.text.casefold() if shown else "")


def has_criteria(auto_filter: Element) -> bool:
    return auto_filter.find("{*}filterColumn/*") is not None


def hidden_by_auto_filter(
    auto_filter: Element, grid: Grid, lines: set[int], is_from_1904: bool
) -> Iterator[int]:
    """Which of the hidden `lines` it may have hidden."""
    for top, left, bottom, _ in ranges_in(auto_filter.get("ref", "")):
        tests = {
            left + int(column.get("colId", 0)): _test(column[0], is_from_1904)
            for column in auto_filter.iterfind("{*}filterColumn")
            if len(column)
        }
        # Some programs give only the header as the range.
        below = range(top + 1, (bottom if bottom > top else LAST_LINE) + 1)
        for line in filter(below.__contains__, lines):
            if not all(test(_cell(grid, line, column)) for column, test in tests.items()):
                yield line


def _test(criterion: Element, is_from_1904: bool) -> _Test:
    kind = tag_of(criterion)
    if kind == "filters":
        return _among_listed(criterion, is_from_1904)
    if kind == "customFilters":
        bounds = [
            (SIGNS[part.get("operator", "equal")], unescaped(part.get("val", "")))
            for part in criterion.iterfind("{*}customFilter")
        ]
        combined = all if criterion.get("and") in ON else any
        return lambda cell: combined(meets(*cell, *bound) for bound in bounds)
    # Filters that rank, average or follow the calendar store the bounds that they last found.
    bounds = []
    if kind == "top10":
        bounds = [
            (">=" if criterion.get("top", "1") in ON else "<=", criterion.get("filterVal", ""))
        ]
    elif kind == "dynamicFilter":
        sign = {"aboveAverage": ">", "belowAverage": "<"}.get(criterion.get("type", ""))
        least = criterion.get("val", "")
        bounds = [(sign, least)] if sign else [(">=", least), ("<", criterion.get("maxVal", ""))]
    is_known = bool(bounds) and all(bound for _, bound in bounds)
    return lambda cell: is_known and all(meets(*cell, *bound) for bound in bounds)


def _among_listed(criterion: Element, is_from_1904: bool) -> _Test:
    listed = (unescaped(part.get("val", "")) for part in criterion.iterfind("{*}filter"))
    texts = {text.strip().casefold() for text in listed}
    texts |= {""} if criterion.get("blank") in ON else set()
    periods = {
        tuple(int(part.attrib[name]) for name in _DATE_PARTS if name in part.attrib)
        for part in criterion.iterfind("{*}dateGroupItem")
    }

    def test(cell: _Cell) -> bool:
        if periods and isinstance(cell.value, float):
            with suppress(OverflowError):
                moment = moment_of(cell.value, is_from_1904).timetuple()
                return cell.text in texts or any(moment[:n] in periods for n in range(1, 7))
        return cell.text in texts

    return test


def hidden_by_advanced_filter(
    table: Range, criteria: Range | None, grid: Grid, lines: set[int]
) -> Iterator[int]:
    """A row must meet all of any one row of the `criteria`, which are headed as the table is."""
    wishes = list(_wishes(table, criteria, grid)) if criteria else []
    seen = set()
    for line in sorted(line for line in grid.rows if table.top < line <= table.bottom):
        # The file does not say whether the filter also hides a row that repeats another.
        whole = tuple((c, v.text) for c, v in grid.rows[line].items() if c <= table.right)
        if line in lines and (whole in seen or not any(_grants(grid, line, w) for w in wishes)):
            yield line
        seen.add(whole)


# A column, a sign and a bound.
_Wish = list[tuple[int, str, str]]
_MOST_WISHES = 100


def _wishes(table: Range, criteria: Range, grid: Grid) -> Iterator[_Wish]:
    columns = {cell.text.casefold(): c for c, cell in grid.rows.get(table.top, {}).items()}
    for line in range(criteria.top + 1, min(criteria.bottom, criteria.top + _MOST_WISHES) + 1):
        wish: _Wish = []
        for column, cell in grid.rows.get(line, {}).items():
            if criteria.left <= column <= criteria.right:
                sign, bound = CRITERION.findall(cell.number or cell.text)[0]
                # Words alone ask for whatever starts with them.
                bound += "" if sign or cell.number else "*"
                own = columns.get(_cell(grid, criteria.top, column).text, -1)
                wish.append((own, sign or "=", bound))
        # A criterion under another header is a formula, which is not judged.
        if all(column >= 0 for column, _, _ in wish):
            yield wish


def _grants(grid: Grid, line: int, wish: _Wish) -> bool:
    return all(meets(*_cell(grid, line, column), sign, bound) for column, sign, bound in wish)
