"""OpenDocument workbooks, whose cells store the very text that they show."""

import datetime
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

from cardgen.base import limits
from cardgen.source.nodes import Scalar
from cardgen.source.sheet import Row, Worksheet
from cardgen.source.workbook.addresses import LAST_COLUMN, Place, Range, ranges_in
from cardgen.source.workbook.date_formats import days_of
from cardgen.source.workbook.formulas import Formula
from cardgen.source.workbook.grid import Grid
from cardgen.source.workbook.number_formats import exact
from cardgen.source.workbook.ods_pictures import SHAPES, pictures_in
from cardgen.source.workbook.ods_styles import Styles, font_of, points
from cardgen.source.workbook.parts import (
    ON,
    THINNEST,
    UNCALCULATED,
    CellFont,
    attributes,
    limit_sheet,
    makes_a_picture,
    shown,
    tag_of,
    tree_in,
)
from cardgen.source.workbook.placing import Axis, placed
from cardgen.source.workbook.values import Value

SPACING = {"s": " ", "tab": " ", "line-break": "\n"}
_USUAL_HEIGHT = 12.8
_USUAL_WIDTH = 64


def ods_sheets(archive: zipfile.ZipFile, file: str) -> Iterator["SheetReader"]:
    content = tree_in(archive, "content.xml")
    styles = Styles(tree_in(archive, "styles.xml"), content)
    for table in content.iterfind(".//{*}spreadsheet/{*}table"):
        facts = attributes(table)
        is_hidden = styles.of("table", facts.get("style-name", "")).get("display") == "false"
        grid = Grid(Worksheet(facts.get("name", ""), is_hidden=is_hidden), file)
        grid.is_protected = facts.get("protected") in ON
        (reader := SheetReader(archive, styles, grid)).read(table)
        yield reader


def _tracks(holder: Element, tag: str) -> Iterator[Element]:
    """Rows or columns, which may stand in groups."""
    for child in holder:
        if (own := tag_of(child)) == tag:
            yield child
        elif own.endswith(("-group", "-rows", "-columns")):
            yield from _tracks(child, tag)


class SheetReader:
    def __init__(self, archive: zipfile.ZipFile, styles: Styles, grid: Grid) -> None:
        self._archive, self.styles, self.grid = archive, styles, grid
        self._rows, self._columns = Axis(_USUAL_HEIGHT), Axis(_USUAL_WIDTH)
        self.column_styles: list[str] = []
        # Each shape, with the cell that it is tied to.
        self._shapes: list[tuple[Element, Place | None]] = []
        # The filled cells that have each style.
        self._styled: dict[str, list[Range]] = {}
        self._cells = 0

    def read(self, table: Element) -> None:
        for element in _tracks(table, "table-column"):
            self._read_columns(attributes(element))
        for element in _tracks(table, "table-row"):
            self._read_rows(element)
        self._shapes += [(shape, None) for shape in table.iterfind("{*}shapes/*")]
        self._place_pictures()
        self._read_conditional_formats(table)

    def row_alone(self, element: Element, line: int) -> Row:
        """What a row would show, were it at this line."""
        grid = Grid(Worksheet(self.grid.sheet.name), self.grid.file)
        reader = SheetReader(self._archive, self.styles, grid)
        reader.column_styles = self.column_styles
        style = attributes(element).get("default-cell-style-name")
        cells = reader._row(element, range(line, line + 1), style)
        return {column: cell for column, cell, _, _ in cells if cell}

    def _read_columns(self, facts: dict[str, str]) -> None:
        first = len(self.column_styles)
        repeats = min(int(facts.get("number-columns-repeated", 1)), LAST_COLUMN - first)
        self.column_styles += [facts.get("default-cell-style-name", "")] * repeats
        style = self.styles.of("table-column", facts.get("style-name", ""))
        width = points(style.get("column-width", str(_USUAL_WIDTH)))
        is_hidden = facts.get("visibility", "visible") != "visible" or width < THINNEST
        self._columns.add(repeats, width, is_hidden)
        if is_hidden:
            self.grid.sheet.hidden_columns.update(range(first, first + repeats))

    def _read_rows(self, element: Element) -> None:
        """One element stands for any number of rows that are alike."""
        facts, grid, first = attributes(element), self.grid, self._rows.full.count + 1
        lines = range(first, first + int(facts.get("number-rows-repeated", 1)))
        style = self.styles.of("table-row", facts.get("style-name", ""))
        height = points(style.get("row-height", str(_USUAL_HEIGHT)))
        visibility = facts.get("visibility", "visible")
        self._rows.add(len(lines), height, visibility != "visible")
        is_flat = height < THINNEST and style.get("use-optimal-row-height") not in ON
        row = list(self._row(element, lines, facts.get("default-cell-style-name")))
        self._cells += len(row) * len(lines)
        limit_sheet(len(grid.rows) + (len(lines) if row else 0), self._cells)
        if visibility == "collapse" or (is_flat and visibility != "filter"):
            # A merged cell may reach into the first of many empty rows.
            grid.sheet.hidden_lines.update(lines if row else lines[:1])
        if not row:
            return
        for line in lines:
            for column, cell, value, formula in row:
                grid.values[line, column] = value
                if cell:
                    grid.put(line, column, cell.moved(grid.span(line, column)))
                if formula:
                    grid.picture_formulas[line, column] = Formula(formula, (line, column))

    def _row(
        self, element: Element, lines: range, row_style: str | None
    ) -> Iterator[tuple[int, Scalar | None, Value, str]]:
        """Each filled cell's column, what it shows, what it holds, and any formula of a picture."""
        line, end, filled = lines.start, 0, 0
        for part in element:
            facts = attributes(part)
            first, end = end, end + int(facts.get("number-columns-repeated", 1))
            columns = range(first, min(end, LAST_COLUMN))
            self._shapes += [(shape, (line, first)) for shape in part if tag_of(shape) in SHAPES]
            down, across = (int(facts.get(f"number-{k}-spanned", 1)) for k in ("rows", "columns"))
            if down > 1 or across > 1:
                self.grid.merges.append(Range(line, first, line + down - 1, first + across - 1))
            if "formula" in facts:
                self._note_formula(facts, Range(line, first, lines.stop - 1, end - 1))
            is_filled = (
                "value-type" in facts or "formula" in facts or any(tag_of(e) == "p" for e in part)
            )
            if not is_filled or "covered" in part.tag:
                continue
            filled += len(columns)
            limits.enforce(filled, f"row {line}", limits.COLUMNS, "columns")
            formula = facts["formula"] if makes_a_picture(facts.get("formula", "")) else ""
            for column in columns:
                usual = row_style or "".join(self.column_styles[column : column + 1])
                style = facts.get("style-name") or usual or "Default"
                self._styled.setdefault(style, []).append(
                    Range(line, column, lines.stop - 1, column)
                )
                cell = self._cell(part, facts, style)
                yield column, cell, _value(facts, cell), formula

    def _note_formula(self, facts: dict[str, str], cells: Range) -> None:
        down, across = (
            int(facts.get(f"number-matrix-{k}-spanned", 1)) for k in ("rows", "columns")
        )
        cells = cells._replace(bottom=cells.bottom + down - 1, right=cells.right + across - 1)
        self.grid.formulas.append((cells, Formula(facts["formula"], cells[:2])))

    def _cell(self, element: Element, facts: dict[str, str], style_name: str) -> Scalar | None:
        formula, span = facts.get("formula"), self.grid.span(0, 0)
        (font, is_hidden), stretches = self.styles.of_cell(style_name), []
        kind, paragraphs = facts.get("value-type"), [e for e in element if e.tag.endswith("}p")]
        number = exact(float(facts["value"])) if "value" in facts and kind != "string" else None
        for paragraph in paragraphs:
            stretches += [*self._stretches(paragraph, font), ("\n", font._replace(is_struck=False))]
        if not paragraphs:
            stored = facts.get("date-value") or facts.get("boolean-value", "").upper()
            stretches = [(number or stored or facts.get("string-value", ""), font)]
        text, look = shown([] if is_hidden else stretches, formula)
        if kind == "error" or (formula is not None and not kind and not paragraphs):
            return Scalar("", span, True, True, look=look._replace(fault=text or UNCALCULATED))
        return Scalar(text, span, True, True, number, look) if text or number else None

    def _stretches(self, element: Element, outer: CellFont) -> Iterator[tuple[str, CellFont]]:
        tag, font = tag_of(element), outer
        if element.attrib:
            family = "paragraph" if tag == "p" else "text"
            font = font_of(self.styles.of(family, attributes(element).get("style-name", "")), outer)
        yield SPACING.get(tag, "") + (element.text or ""), font
        for child in element:
            if tag_of(child) != "annotation":
                yield from self._stretches(child, font)
            yield child.tail or "", font

    def _place_pictures(self) -> None:
        self._shapes.sort(key=lambda pair: int(attributes(pair[0]).get("z-index", 0)))
        for shape, cell in self._shapes:
            rows, columns, origin = self._rows.shown, self._columns.shown, 0j
            if cell:
                rows, columns = self._rows.full, self._columns.full
                origin = complex(columns.start_of(cell[1]), rows.start_of(cell[0] - 1))
            for picture, outline in pictures_in(shape, self.styles, self._archive):
                start, end = (origin + point for point in outline.bounds)
                self.grid.floating.append(placed(picture, start, end, rows, columns))

    def _read_conditional_formats(self, table: Element) -> None:
        """LibreOffice lists all of them in its own way, beside those that the standard can hold."""
        groups = [
            (list(each), list(ranges_in(attributes(each).get("target-range-address", ""))))
            for each in table.iterfind("{*}conditional-formats/*")
        ] or [(self.styles.conditions_in(name), cells) for name, cells in self._styled.items()]
        self.grid.rules += [list(self.styles.rules(*group)) for group in groups if all(group)]


def _value(facts: dict[str, str], cell: Scalar | None) -> Value:
    if cell and cell.number:
        return float(cell.number)
    if "boolean-value" in facts:
        return facts["boolean-value"] != "false"
    if "date-value" in facts:
        with suppress(ValueError):
            return days_of(datetime.datetime.fromisoformat(facts["date-value"]))
    return facts.get("string-value", cell.text if cell else None)
