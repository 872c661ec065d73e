"""The cells that a formula reads, as XLSX or ODS writes it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from cardgen.base import limits
from cardgen.source.workbook.addresses import LAST_COLUMN, LAST_LINE, Place, Range, column_of
from cardgen.source.workbook.formulas import Formula
from cardgen.source.workbook.values import Unknown

_QUOTED = r"'(?:[^']|'')*+'"
_SHEET = rf"{_QUOTED}|(?:\[\d+\])?[\w.]++(?::[\w.]++)?|\[\d+\]"
_CELL, _COLUMN, _LINE = r"\$?[A-Z]{1,3}\$?\d{1,7}", r"\$?[A-Z]{1,3}", r"\$?\d{1,7}"
_TOKEN = re.compile(
    rf"""(?P<text>"(?:[^"]|"")*+")
    |(?P<call>[^\W\d][\w.]*+)\s*+\(
    |(?P<ods>\[(?:{_QUOTED}\#)?\$?(?:{_QUOTED}|[^\]\[.'\s]*+)\.(?:{_QUOTED}|[^\]'])*+\])
    |(?:(?P<sheet>{_SHEET})!)?
        (?:(?P<cells>{_CELL}(?::(?:(?P=sheet)!)?{_CELL})?|{_COLUMN}:{_COLUMN}|{_LINE}:{_LINE})
            (?![\w.(\[])
        |\#REF!
        |(?P<name>[^\W\d][\w.?]*+|\\[\w.?]*+)?(?P<columns>\[(?:'.|[^\[\]]|\[(?:'.|[^\]])*+\])*+\])
        |(?P<word>[^\W\d][\w.?]*+|\\[\w.?]*+))
    |\d*\.?\d+(?:E[+-]?\d+)?|\#[\w/]*[!?]?|[-+*/^&=<>%(),;{{}}|@~!\s]
    |(?P<unknown>.)""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_ODS_END = re.compile(rf"\$?({_QUOTED}|[^.:']*)\.([^:]*)")
_CORNER = re.compile(r"(\$?)([A-Z]{1,3})?(\$?)(\d{1,7})?", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"\[((?:'.|[^\[\]])+)\]")
# These work out which cells to read.
_READ_ANYTHING = ("INDIRECT", "OFFSET", "EVALUATE", "OPERATIONS")
# These read only where a cell is.
_READ_NOTHING = ("ROW", "ROWS", "COLUMN", "COLUMNS")
# Their last range is taken to be as large as their first.
_STRETCHING = ("SUMIF", "AVERAGEIF")
# Google Sheets exports a formula that Excel lacks as this function's text.
_FOREIGN = "DUMMYFUNCTION"
# Longer than Excel allows.
_LONGEST_FORMULA = 10_000


class Area(NamedTuple):
    sheet: str
    cells: Range


class NamedTable(NamedTuple):
    sheet: str
    cells: Range
    columns: list[str]
    has_header: bool


@dataclass
class Names:
    """What a formula may call by name, in any capitals. `sheets` are in their order."""

    sheets: list[str]
    tables: dict[str, NamedTable] = field(default_factory=dict)
    # By the sheet that each is for, if it is not for all, and by name.
    formulas: dict[tuple[str, str], str] = field(default_factory=dict)

    def define(self, sheet: str, name: str, formula: str) -> None:
        self.formulas[sheet.casefold(), name.casefold()] = formula


class References:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._order = {name.casefold(): index for index, name in enumerate(names.sheets)}
        self._of_names: dict[tuple[str, str], set[Area]] = {}

    def of(self, formula: Formula, sheet: str, place: Place) -> list[Area]:
        """Raises Unknown if it may read any cell."""
        shift = place[0] - formula.origin[0], place[1] - formula.origin[1]
        return self._areas(formula.text, sheet, place[0], shift, 0)

    def _areas(
        self, text: str, sheet: str, line: int | None, shift: Place | None, depth: int
    ) -> list[Area]:
        """A name's formula has no `line` or `shift`, since it serves any cell."""
        if depth > limits.NESTING or not 0 < len(text) <= _LONGEST_FORMULA:
            raise Unknown
        areas, call = list[Area](), ""
        # Each open bracket's function, and where each of its arguments starts among the areas.
        brackets: list[tuple[str, list[int]]] = []
        for kind, token in _tokens(text):
            if kind == "unknown":
                raise Unknown
            if kind == "text" and call == _FOREIGN:
                inner = token[0][1:-1].replace('""', '"')
                areas += self._areas(inner, sheet, line, shift, depth + 1)
            elif kind in ("ods", "cells") and call not in _READ_NOTHING:
                areas += self._ranges(token, sheet, shift)
            elif kind == "columns":
                areas.append(self._in_a_table(token["name"], token["columns"], line))
            elif kind == "word":
                areas += self._named(token["word"], token["sheet"], sheet, depth)
            call = token["call"].upper().rpartition(".")[2] if kind == "call" else ""
            if call in _READ_ANYTHING:
                raise Unknown
            if call and self._formula_named(token["call"], sheet):
                areas += self._named(token["call"], None, sheet, depth)
            if call or token[0] in "({":
                brackets.append((call, [len(areas)]))
            elif brackets and token[0] in ",;":
                brackets[-1][1].append(len(areas))
            elif brackets and token[0] in ")}":
                function, starts = brackets.pop()
                if function in _STRETCHING and len(starts) == 3:
                    model = areas[starts[0]].cells if starts[0] < starts[1] else None
                    areas += [_as_large_as(model, own) for own in areas[starts[2] :] if model]
        return areas

    def _ranges(self, token: re.Match[str], sheet: str, shift: Place | None) -> Iterator[Area]:
        if token["cells"]:
            sheets = _unquoted(token["sheet"] or "").removeprefix("[0]").split(":")
            corners = [corner.rpartition("!")[2] for corner in token["cells"].split(":")]
            is_elsewhere = sheets[0].startswith("[")
        else:
            ends = _ODS_END.findall(token[0][1:-1])
            sheets, corners = [_unquoted(own) for own, _ in ends if own], [end for _, end in ends]
            is_elsewhere = "'#" in token[0] or "#REF!" in token[0]
        if is_elsewhere:
            return
        cells = _range(corners, shift)
        if not any(sheets):
            yield Area(sheet, cells)
            return
        indices = [self._order.get(name.casefold(), -1) for name in sheets]
        if -1 in indices:
            raise Unknown
        yield from (Area(own, cells) for own in self._names.sheets[min(indices) : max(indices) + 1])

    def _formula_named(self, name: str, sheet: str) -> str | None:
        formulas, key = self._names.formulas, name.casefold()
        return formulas.get((sheet.casefold(), key)) or formulas.get(("", key))

    def _named(self, name: str, given: str | None, sheet: str, depth: int) -> set[Area]:
        key, sheet = name.casefold(), _unquoted(given) if given else sheet
        # The last are the variables of LET and LAMBDA, and the names in other workbooks.
        if key in ("true", "false") or key.startswith("_xlpm.") or re.match(r"\[[1-9]", sheet):
            return set()
        if key in self._names.tables:
            return {Area(*self._names.tables[key][:2])}
        if (sheet, key) not in self._of_names:
            text = self._formula_named(name, sheet) or ""
            self._of_names[sheet, key] = set(self._areas(text, sheet, None, None, depth + 1))
        return self._of_names[sheet, key]

    def _in_a_table(self, name: str | None, brackets: str, line: int | None) -> Area:
        """As in `Cards[Cost]` and `Cards[[#This Row],[Cost]:[Power]]`."""
        if not (table := self._names.tables.get((name or "").casefold())):
            raise Unknown
        parts = [part.casefold() for part in _IN_BRACKETS.findall(brackets)]
        named = [re.sub("'(.)", r"\1", part) for part in parts if not part.startswith("#")]
        columns, cells = [column.casefold() for column in table.columns], table.cells
        if named and set(named) <= set(columns):
            own = [cells.left + columns.index(column) for column in named]
            cells = cells._replace(left=min(own), right=max(own))
        if "#this row" in parts and line:
            cells = cells._replace(top=line, bottom=line)
        return Area(table.sheet, cells)


@lru_cache(maxsize=1024)
def _tokens(text: str) -> list[tuple[str | None, re.Match[str]]]:
    return [(own.lastgroup, own) for own in _TOKEN.finditer(re.sub(r"^\w+:(?==)", "", text))]


def _unquoted(name: str) -> str:
    return name[1:-1].replace("''", "'") if name.startswith("'") else name


def _range(corners: list[str], shift: Place | None) -> Range:
    """With no `shift`, an end that is not fixed by `$` may lie anywhere."""
    lines, columns = list[int](), list[int]()
    for corner in corners:
        if not (corner and (found := _CORNER.fullmatch(corner))):
            raise Unknown
        column_sign, letters, line_sign, digits = found.groups()
        is_line_fixed = bool(line_sign or (column_sign and not letters))
        down, across = shift or (None, None)
        lines += _ends(int(digits) if digits else None, is_line_fixed, down) or [1, LAST_LINE]
        column = column_of(letters.upper()) if letters else None
        columns += _ends(column, bool(column_sign), across) or [0, LAST_COLUMN]
    return Range(min(lines), min(columns), max(lines), max(columns))


def _ends(number: int | None, is_fixed: bool, shift: int | None) -> list[int]:
    if number is None or (shift is None and not is_fixed):
        return []
    return [number if is_fixed else number + (shift or 0)]


def _as_large_as(model: Range, area: Area) -> Area:
    top, left = area.cells[:2]
    bottom, right = top + model.bottom - model.top, left + model.right - model.left
    return Area(area.sheet, Range(top, left, bottom, right))
