"""Excel's workbooks. calamine reads the values; it keeps no formats, so we read those."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, iterparse

from cardgen.base.findings import Span
from cardgen.source.nodes import Look, Scalar
from cardgen.source.sheet import FloatingPicture, Row, Worksheet
from cardgen.source.workbook.date_formats import shown_date
from cardgen.source.workbook.number_formats import BUILT_IN, exact, shown_number, shown_text
from cardgen.source.workbook.parts import (
    UNCALCULATED,
    CellFont,
    attributes,
    limit_sheet,
    picture_address,
    shown,
    tag_of,
    tree_in,
    xml_in,
)
from cardgen.source.workbook.xlsx_pictures import links_of, pictures_in_cells, pictures_over_cells

_WORKBOOK = "xl/workbook.xml"
_FILLED_ROW_ENDS = b"</v></c></row>", b"</is></c></row>"
_CELL_NAME = re.compile(r"([A-Z]+)(\d+)")
_LAST_COLUMN = 16_384
_ON = ("1", "true")

# Stretches of text, each in its own font or else in the cell's.
_RichText = list[tuple[str, CellFont | None]]


class _Style(NamedTuple):
    code: str = ""
    font: CellFont = CellFont()


class _Facts(NamedTuple):
    """What a cell has beside its value."""

    style: _Style = _Style()
    rich_text: _RichText | None = None
    formula: str | None = None
    fault: str = ""
    picture: str = ""


_PLAIN = _Facts()


def xlsx_sheets(archive: zipfile.ZipFile, data: bytes, file: str, name: str) -> Iterator[Worksheet]:
    from python_calamine import CalamineWorkbook

    reader, links = _FactReader(archive, name), links_of(archive, _WORKBOOK)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for entry in map(attributes, tree_in(archive, _WORKBOOK).iterfind(".//{*}sheet")):
        part = links[entry["id"]]
        if "worksheets/" not in part:
            continue
        sheet = Worksheet(entry["name"], is_hidden=entry.get("state", "visible") != "visible")
        facts, heights = reader.read(xml_in(archive, part), sheet)
        values = book.get_sheet_by_name(sheet.name)
        rows = _rows(values.to_python(skip_empty_area=False), facts, Span(file, sheet=sheet.name))
        for first, last in values.merged_cell_ranges or ():
            _merge(rows, first, last)
        for line, row in sorted(rows.items()):
            if line - 1 not in rows:
                sheet.add({})
            sheet.add(dict(sorted(row.items())))
        for line, column, path in pictures_over_cells(archive, part, heights):
            span = Span(file, line, column + 1, sheet=sheet.name)
            picture = FloatingPicture(f"{name}/{path}", span, True, True)
            sheet.pictures.setdefault(line, {}).setdefault(column, picture)
        yield sheet


class _FactReader:
    def __init__(self, archive: zipfile.ZipFile, name: str) -> None:
        self._styles = _styles(tree_in(archive, "xl/styles.xml"))
        self._strings = list(map(_rich_text, tree_in(archive, "xl/sharedStrings.xml")))
        self._pictures = {key: f"{name}/{part}" for key, part in pictures_in_cells(archive).items()}

    def read(
        self, xml: bytes, sheet: Worksheet
    ) -> tuple[dict[tuple[int, int], _Facts], dict[int, float]]:
        """Facts by line and column, and the heights of lines. `sheet` learns what is hidden."""
        limit_sheet(sum(map(xml.count, _FILLED_ROW_ENDS)), xml.count(b"</c>"))
        facts, heights = {}, {}
        line = height = width = 0
        for _, element in iterparse(io.BytesIO(xml)):
            if element.tag.endswith("}col") and element.get("hidden") in _ON:
                first, last = (
                    min(int(element.get(end, 0)), _LAST_COLUMN) for end in ("min", "max")
                )
                sheet.hidden_columns.update(range(first - 1, last))
            if not element.tag.endswith("}row"):
                continue
            line, column = int(element.get("r", line + 1)), -1
            if element.get("hidden") in _ON:
                sheet.hidden_lines.add(line)
            if points := element.get("ht"):
                heights[line] = float(points)
            for cell in element:
                column = _column_of(cell, column + 1)
                if len(cell):
                    height, width = max(height, line), max(width, column + 1)
                    if (own := self._facts(cell)) != _PLAIN:
                        facts[line, column] = own
            element.clear()
        limit_sheet(0, height * width)
        return facts, heights

    def _facts(self, cell: Element) -> _Facts:
        parts, kind = {tag_of(part): part for part in cell}, cell.get("t")
        stored = (parts["v"].text or "") if "v" in parts else ""
        formula = (parts["f"].text or "") if "f" in parts else None
        rich_text = _rich_text(parts["is"]) if "is" in parts else None
        if kind == "s" and stored:
            rich_text = self._strings[int(stored)]
        is_uncalculated = formula is not None and not (stored or kind in ("str", "inlineStr"))
        fault = (stored or UNCALCULATED) if kind == "e" or is_uncalculated else ""
        picture = self._pictures.get(cell.get("vm", "")) or picture_address(formula)
        style = self._styles.get(cell.get("s", "0"), _Style())
        return _Facts(style, rich_text, formula, fault, picture)


def _column_of(cell: Element, following: int) -> int:
    """A cell need not name its place."""
    named = _CELL_NAME.fullmatch(cell.get("r", ""))
    if not named:
        return following
    number = 0
    for letter in named[1]:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _styles(root: Element) -> dict[str, _Style]:
    own = root.iterfind("{*}numFmts/{*}numFmt")
    codes = BUILT_IN | {int(e.get("numFmtId", 0)): e.get("formatCode", "") for e in own}
    fonts = dict(enumerate(map(_font, root.iterfind("{*}fonts/{*}font"))))
    return {
        str(index): _Style(
            codes.get(int(style.get("numFmtId", 0)), ""),
            fonts.get(int(style.get("fontId", 0)), CellFont()),
        )
        for index, style in enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    }


def _font(element: Element) -> CellFont:
    given = {tag_of(part) for part in element if part.get("val", "1") in _ON}
    return CellFont("b" in given, "i" in given, "strike" in given)


def _rich_text(string: Element) -> _RichText | None:
    runs: _RichText = []
    for run in (part for part in string if part.tag.endswith("}r")):
        font = run.find("{*}rPr")
        text = run.findtext("{*}t", "").replace("_x000D_", "")
        runs.append((text, None if font is None else _font(font)))
    return runs or None


def _rows(
    grid: list[list[Any]], facts: dict[tuple[int, int], _Facts], place: Span
) -> dict[int, Row]:
    values: dict[tuple[int, int], Any] = dict.fromkeys(facts, "")
    for line, own in enumerate(grid, 1):
        values.update(((line, column), value) for column, value in enumerate(own) if value != "")
    rows: dict[int, Row] = {}
    for (line, column), value in values.items():
        span = Span(place.file, line, column + 1, 0, place.sheet)
        if cell := _cell(value, facts.get((line, column), _PLAIN), span):
            rows.setdefault(line, {})[column] = cell
    return rows


def _cell(value: Any, facts: _Facts, span: Span) -> Scalar | None:
    (code, font), number = facts.style, None
    if facts.picture:
        return Scalar(facts.picture, span, True, True)
    if isinstance(value, bool):
        text = str(value).upper()
    elif isinstance(value, int | float):
        number, text = exact(value), shown_number(value, code)
    elif isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        text = shown_date(value, code)
    else:
        text = shown_text(value.replace("\r\n", "\n").replace("_x000D_", "").strip(), code)
    look = Look()
    if facts is not _PLAIN:
        stretches = [(part, own or font) for part, own in facts.rich_text or [(text, font)]]
        text, look = shown(stretches, facts.formula)
    if facts.fault:
        return Scalar("", span, True, True, look=look._replace(fault=facts.fault))
    return Scalar(text, span, True, True, number, look) if text or number else None


def _merge(rows: dict[int, Row], first: tuple[int, int], last: tuple[int, int]) -> None:
    """A merge down a column gives each row its value. One across is a title or a wide cell."""
    (top, left), (bottom, right) = first, last
    cell = rows.get(top + 1, {}).get(left)
    if cell is None:
        return
    cell.look = cell.look._replace(width=right - left + 1)
    if right == left or top:
        for line in range(top + 2, min(bottom + 1, max(rows)) + 1):
            rows.setdefault(line, {})[left] = cell.moved(cell.span._replace(line=line))
