"""OpenDocument workbooks. A cell stores the very text that it shows, which calamine would drop."""

import zipfile
from bisect import bisect_right
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen.base import limits
from cardgen.base.findings import Span
from cardgen.base.units import parse_length
from cardgen.source.nodes import Scalar
from cardgen.source.sheet import FloatingPicture, Row, Worksheet
from cardgen.source.workbook.number_formats import exact
from cardgen.source.workbook.parts import (
    UNCALCULATED,
    CellFont,
    attributes,
    limit_sheet,
    picture_address,
    shown,
    tag_of,
    tree_in,
)

_LAST_COLUMN = 16_384
_SPACING = {"s": " ", "tab": " ", "line-break": "\n"}
_BOLD = ("bold", "600", "700", "800", "900")
# Pictures are placed by eye, and may start a little above their row.
_POINTS_ABOVE_ITS_ROW = 6

# Each style's properties, by its name.
_Styles = dict[str, dict[str, str]]


def ods_sheets(archive: zipfile.ZipFile, file: str, name: str) -> Iterator[Worksheet]:
    content = tree_in(archive, "content.xml")
    styles = {
        attributes(style).get("name", ""): {k: v for e in style for k, v in attributes(e).items()}
        for style in content.iterfind(".//{*}style")
    }
    for table in content.iterfind(".//{*}spreadsheet/{*}table"):
        yield _SheetReader(table, styles, file, name).read()


class _SheetReader:
    def __init__(self, table: Element, styles: _Styles, file: str, name: str) -> None:
        self._table, self._styles, self._file, self._name = table, styles, file, name
        is_hidden = self._style_of(table).get("display") == "false"
        self._sheet = Worksheet(attributes(table).get("name", ""), is_hidden=is_hidden)
        self._column_styles: list[str] = []
        # For each column, the last cell that was merged downward, and the line where that ends.
        self._merged: dict[int, tuple[Scalar, int]] = {}

    def _style_of(self, element: Element, otherwise: str = "") -> dict[str, str]:
        return self._styles.get(attributes(element).get("style-name", otherwise), {})

    def read(self) -> Worksheet:
        self._read_columns()
        sheet, line, cells = self._sheet, 1, 0
        tops: list[tuple[float, int]] = [(0.0, 1)]
        for element in self._table.iterfind(".//{*}table-row"):
            facts = attributes(element)
            repeats, row = int(facts.get("number-rows-repeated", 1)), self._row(element, line)
            cells += len(row) * repeats
            limit_sheet(len(sheet.rows) + (repeats if row else 0), cells)
            limits.enforce(len(row), f"row {line}", limits.COLUMNS, "columns")
            for own in range(line, line + (repeats if row else 1)):
                sheet.add({c: v.moved(v.span._replace(line=own)) for c, v in row.items()})
                if facts.get("visibility", "visible") != "visible":
                    sheet.hidden_lines.add(own)
            line += repeats
            height = _points(self._style_of(element).get("row-height", "0"))
            tops.append((tops[-1][0] + height * repeats, line))
        for frame in self._table.iterfind("{*}shapes/{*}frame"):
            top = _points(attributes(frame).get("y", "0")) + _POINTS_ABOVE_ITS_ROW
            self._note_picture(frame, tops[max(bisect_right(tops, (top, 0)) - 1, 0)][1])
        return sheet

    def _read_columns(self) -> None:
        for facts in map(attributes, self._table.iterfind(".//{*}table-column")):
            first = len(self._column_styles)
            repeats = min(int(facts.get("number-columns-repeated", 1)), _LAST_COLUMN - first)
            self._column_styles += [facts.get("default-cell-style-name", "")] * repeats
            if facts.get("visibility", "visible") != "visible":
                self._sheet.hidden_columns.update(range(first, first + repeats))

    def _note_picture(self, holder: Element, line: int, column: int = 0) -> None:
        image = holder.find(".//{*}image")
        if image is not None and (part := attributes(image).get("href", "")).startswith(
            "Pictures/"
        ):
            span = Span(self._file, line, column + 1, sheet=self._sheet.name)
            picture = FloatingPicture(f"{self._name}/{part}", span, True, True)
            self._sheet.pictures.setdefault(line, {}).setdefault(column, picture)

    def _row(self, element: Element, line: int) -> Row:
        row = {column: cell for column, (cell, end) in self._merged.items() if line < end}
        column = 0
        for part in element:
            self._note_picture(part, line, column)
            facts = attributes(part)
            repeats = int(facts.get("number-columns-repeated", 1))
            span = Span(self._file, line, column + 1, sheet=self._sheet.name)
            if "covered" not in part.tag and (cell := self._cell(part, facts, span)):
                for own in range(column, column + min(repeats, _LAST_COLUMN)):
                    row[own] = cell.moved(span._replace(column=own + 1))
                self._merged[column] = cell, line + int(facts.get("number-rows-spanned", 1))
            column += repeats
        return dict(sorted(row.items()))

    def _cell(self, element: Element, facts: dict[str, str], span: Span) -> Scalar | None:
        formula = facts.get("formula")
        if address := picture_address(formula):
            return Scalar(address, span, True, True)
        usual = "".join(self._column_styles[span.column - 1 : span.column])
        font, stretches = _font(self._style_of(element, usual), CellFont()), []
        paragraphs = element.findall("{*}p")
        for paragraph in paragraphs:
            stretches += [*self._stretches(paragraph, font), ("\n", font._replace(is_struck=False))]
        text, look = shown(stretches, formula)
        look = look._replace(width=int(facts.get("number-columns-spanned", 1)))
        kind = facts.get("value-type")
        if kind == "error" or (formula is not None and not kind and not len(element)):
            return Scalar("", span, True, True, look=look._replace(fault=text or UNCALCULATED))
        number = exact(float(facts["value"])) if "value" in facts else None
        if not paragraphs:
            text = number or facts.get("date-value", "")
        return Scalar(text, span, True, True, number, look) if text or number else None

    def _stretches(self, element: Element, font: CellFont) -> Iterator[tuple[str, CellFont]]:
        yield _SPACING.get(tag_of(element), "") + (element.text or ""), font
        for child in element:
            yield from self._stretches(child, _font(self._style_of(child), font))
            yield child.tail or "", font


def _font(style: dict[str, str], outer: CellFont) -> CellFont:
    weight, slant, line = map(style.get, ("font-weight", "font-style", "text-line-through-style"))
    return CellFont(
        weight in _BOLD if weight else outer.is_bold,
        slant != "normal" if slant else outer.is_italic,
        line != "none" if line else outer.is_struck,
    )


def _points(length: str) -> float:
    """Not `parse_length` alone, whose limit is shorter than a sheet."""
    amount = length.rstrip("cimnpt")
    return float(amount) * parse_length(f"1{length[len(amount) :] or 'pt'}").points
