"""Excel's workbooks."""

import datetime
import io
import math
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from cardgen.source.nodes import Scalar
from cardgen.source.sheet import Row, Worksheet
from cardgen.source.workbook.addresses import (
    LAST_COLUMN,
    LAST_LINE,
    Place,
    Range,
    column_of,
    ranges_in,
)
from cardgen.source.workbook.date_formats import days_of, shown_date
from cardgen.source.workbook.format_codes import section_for, shown_text
from cardgen.source.workbook.formulas import Formula
from cardgen.source.workbook.grid import Grid
from cardgen.source.workbook.number_formats import exact, shown_number
from cardgen.source.workbook.parts import (
    ON,
    THINNEST,
    UNCALCULATED,
    attributes,
    limit_sheet,
    links_of,
    makes_a_picture,
    shown,
    tag_of,
    tree_in,
    xml_in,
)
from cardgen.source.workbook.values import Value
from cardgen.source.workbook.xlsx_filters import (
    has_criteria,
    hidden_by_advanced_filter,
    hidden_by_auto_filter,
)
from cardgen.source.workbook.xlsx_pictures import Sizes, pictures_in_cells, pictures_over_cells
from cardgen.source.workbook.xlsx_styles import (
    RichText,
    Style,
    cell_styles,
    conditional_formats,
    string_of,
    unescaped,
)

_WORKBOOK = "xl/workbook.xml"
_FILLED_ROW_ENDS = b"</v></c></row>", b"</is></c></row>"
# A column's width is given in digits of the usual font.
_POINTS_A_DIGIT = 5.25
_USUAL_DIGITS = 9.14
_USUAL_HEIGHT = 15
_PLAIN = Style()


def xlsx_sheets(book: "Workbook", file: str) -> Iterator["SheetReader"]:
    for index, entry in enumerate(map(attributes, book.root.iterfind("{*}sheets/{*}sheet"))):
        # A sheet may also be a chart or a macro.
        if entry["id"] and "worksheets/" in (part := book.links[entry["id"]]):
            is_hidden = entry.get("state", "visible") != "visible"
            grid = Grid(Worksheet(unescaped(entry["name"]), is_hidden=is_hidden), file)
            (reader := SheetReader(book, grid, index, part)).read()
            yield reader


class Workbook:
    """What its sheets share."""

    def __init__(self, archive: zipfile.ZipFile, name: str) -> None:
        archive.getinfo(_WORKBOOK)
        self.archive, self.root = archive, tree_in(archive, _WORKBOOK)
        self.links = links_of(archive, _WORKBOOK)
        self.style_sheet = self._linked("xl/styles.xml")
        self.styles = cell_styles(self.style_sheet)
        strings = self._linked("xl/sharedStrings.xml").iterfind("{*}si")
        self.strings = list(map(string_of, strings))
        self.pictures = pictures_in_cells(archive, name)
        self.is_from_1904 = self._setting("workbookPr", "date1904") in ON
        self.is_from_excel = self._setting("fileVersion", "appName") == "xl"

    def _linked(self, usual: str) -> Element:
        """Programs differ in the capitals of these names."""
        parts = (part for part in self.archive.namelist() if part.lower() == usual.lower())
        return tree_in(self.archive, next(parts, usual))

    def _setting(self, tag: str, name: str) -> str | None:
        return next((each.get(name) for each in self.root.iterfind(f"{{*}}{tag}")), None)

    def named_range(self, name: str, sheet: int) -> Range | None:
        path = f"{{*}}definedNames/*[@name='_xlnm.{name}'][@localSheetId='{sheet}']"
        return next(ranges_in(self.root.findtext(path, "")), None)


class SheetReader:
    def __init__(self, book: Workbook, grid: Grid, index: int, part: str) -> None:
        self.book, self.grid, self._index, self.part = book, grid, index, part
        self._heights, self._widths = Sizes(_USUAL_HEIGHT), Sizes(_USUAL_DIGITS * _POINTS_A_DIGIT)
        self.column_styles: dict[int, str] = {}
        self._shared_formulas: dict[str | None, Formula] = {}
        self._hidden_lines: set[int] = set()
        self._line = self._width = self._described = 0

    def read(self) -> None:
        archive, grid, part = self.book.archive, self.grid, self.part
        archive.getinfo(part)
        xml = xml_in(archive, part)
        limit_sheet(sum(map(xml.count, _FILLED_ROW_ENDS)), xml.count(b"</c>"))
        for _, element in iterparse(io.BytesIO(xml)):
            if element.tag.endswith("row") and tag_of(element) == "row":
                self._read_row(element)
                element.clear()
            elif element.tag.endswith("col") and "min" in element.attrib:
                self._read_columns(element)
        root = element
        limit_sheet(len(grid.rows), max(grid.rows, default=0) * self._width)
        self._read_usual_sizes(root)
        grid.is_protected = any(e.get("sheet") in ON for e in root.iterfind("{*}sheetProtection"))
        for merge in root.iterfind("{*}mergeCells/{*}mergeCell"):
            grid.merges += ranges_in(merge.get("ref", ""))
        grid.rules.append(conditional_formats(root, self.book.style_sheet))
        grid.sheet.hidden_lines |= self._hidden_lines - set(self._filtered_lines(root, part))
        grid.floating += pictures_over_cells(archive, part, self._heights, self._widths)

    def row_alone(self, element: Element, line: int) -> Row:
        """What a row would show, were it at this line."""
        grid = Grid(Worksheet(self.grid.sheet.name), self.grid.file)
        reader = SheetReader(self.book, grid, self._index, self.part)
        reader.column_styles, reader._line = self.column_styles, line - 1
        reader._read_row(element)
        return grid.rows.get(line, {})

    def _read_usual_sizes(self, root: Element) -> None:
        for usual in root.iterfind("{*}sheetFormatPr"):
            height, digits = (
                float(usual.get(k, 0)) for k in ("defaultRowHeight", "defaultColWidth")
            )
            if height >= THINNEST:
                self._heights.usual = height
            if digits * _POINTS_A_DIGIT >= THINNEST:
                self._widths.usual = digits * _POINTS_A_DIGIT
            elif "defaultColWidth" in usual.attrib and self.book.is_from_excel:
                # Excel saves it so when most columns are hidden, and lists those that show.
                self.grid.sheet.hidden_columns |= set(range(self._width)) - set(self._widths.given)

    def _read_columns(self, element: Element) -> None:
        first, last = (min(int(element.get(end, 1)), LAST_COLUMN) for end in ("min", "max"))
        columns = range(first - 1, last)
        self._described += len(columns)
        limit_sheet(0, self._described)
        width = float(element.get("width", _USUAL_DIGITS)) * _POINTS_A_DIGIT
        self._widths.given |= dict.fromkeys(columns, width)
        if style := element.get("style"):
            self.column_styles |= dict.fromkeys(columns, style)
        if element.get("hidden") in ON or width < THINNEST:
            self.grid.sheet.hidden_columns.update(columns)
            self._widths.hidden.update(columns)

    def _read_row(self, element: Element) -> None:
        line = self._line = min(int(element.get("r", self._line + 1)), LAST_LINE)
        if height := element.get("ht"):
            self._heights.given[line - 1] = float(height)
        if element.get("hidden") in ON:
            self._hidden_lines.add(line)
            self._heights.hidden.add(line - 1)
        elif height and float(height) < THINNEST:
            self.grid.sheet.hidden_lines.add(line)
        row_style = element.get("s") if element.get("customFormat") in ON else None
        column = -1
        for cell in element:
            # A cell need not name its place.
            name = cell.get("r")
            column = column_of(name.rstrip("0123456789")[:3]) if name else column + 1
            if not len(cell):
                continue
            style = cell.get("s")
            # Excel gives each cell its row's or column's style itself, unless that was undone.
            if style is None and not self.book.is_from_excel:
                style = row_style or self.column_styles.get(column)
            own = self._cell(cell, (line, column), self.book.styles.get(style or "0", _PLAIN))
            if own:
                self.grid.put(line, column, own)
                self._width = max(self._width, column + 1)

    def _contents(self, element: Element, place: Place) -> tuple[str | RichText, str, str | None]:
        """What a cell stores, the kind of that, and its formula."""
        kind = element.get("t", "n")
        stored: str | RichText = ""
        formula = None
        for part in element:
            if part.tag[-1] == "v":
                stored = stored or part.text or ""
            elif part.tag[-1] == "f":
                formula = self._formula(part, place)
            elif part.tag.endswith("is"):
                stored, kind = string_of(part), "inlineStr"
        return stored, kind, formula

    def _cell(self, element: Element, place: Place, style: Style) -> Scalar | None:
        span = self.grid.span(*place)
        if picture := self.book.pictures.get(element.get("vm", "")):
            return Scalar(picture, span, True, True)
        stored, kind, formula = self._contents(element, place)
        is_uncalculated = formula is not None and not (stored or kind in ("str", "inlineStr"))
        if kind == "e" or is_uncalculated:
            look = shown([], formula)[1]._replace(fault=str(stored) or UNCALCULATED)
            return Scalar("", span, True, True, look=look)
        if not stored:
            return None
        if kind == "s":
            stored = self.book.strings[int(str(stored))]
        value, text, number = self._meaning(stored, kind, style.code)
        self.grid.values[place] = value
        if isinstance(stored, list) and text == str(value).strip():
            text, look = shown([(run, font or style.font) for run, font in stored], formula)
        elif formula is not None or any(style.font):
            text, look = shown([(text, style.font)], formula)
        else:
            return Scalar(text, span, True, True, number) if text or number else None
        return Scalar(text, span, True, True, number, look) if text or number else None

    def _formula(self, element: Element, place: Place) -> str:
        """A formula that was filled down may be written only in its first cell."""
        formula = own = Formula(unescaped(element.text or ""), place)
        if element.get("t") == "shared":
            formula = self._shared_formulas.setdefault(element.get("si"), formula)
        if makes_a_picture(formula.text):
            self.grid.picture_formulas[place] = formula
        cells = Range(*place, *place)
        if element.get("t") in ("array", "dataTable"):
            cells = next(ranges_in(element.get("ref", "")), cells)
        self.grid.formulas.append((cells, formula))
        return own.text

    def _meaning(
        self, stored: str | RichText, kind: str, code: str
    ) -> tuple[Value, str, str | None]:
        """A cell's value, the text that it shows, and its number. A date is no number."""
        if isinstance(stored, list):
            stored = "".join(run for run, _ in stored)
        elif kind == "n" and (number := _number_in(stored)) is not None:
            is_a_date = bool(code) and section_for(number, code)[0].is_of_a_date
            text = shown_number(number, code, self.book.is_from_1904)
            return number, text, None if is_a_date else exact(number)
        elif kind == "b":
            return stored in ON, shown_text("TRUE" if stored in ON else "FALSE", code), None
        elif kind == "d":
            is_a_time = ":" in stored[:3]
            moment = (datetime.time if is_a_time else datetime.datetime).fromisoformat(stored)
            return days_of(moment), shown_date(moment, code), None
        elif kind == "str":
            stored = unescaped(stored)
        return stored, shown_text(stored.strip(), code) if code else stored.strip(), None

    def _filtered_lines(self, root: Element, part: str) -> Iterator[int]:
        book, grid, hidden = self.book, self.grid, self._hidden_lines
        if not hidden:
            return
        links = links_of(book.archive, part).values()
        tables = [tree_in(book.archive, link) for link in links if "tables/" in link]
        filters = [each for owner in (root, *tables) for each in owner.iterfind("{*}autoFilter")]
        for auto_filter in filters:
            yield from hidden_by_auto_filter(auto_filter, grid, hidden, book.is_from_1904)
        # An advanced filter leaves only this mark, and the names of its ranges.
        is_filtered = any(each.get("filterMode") in ON for each in root.iterfind("{*}sheetPr"))
        if (
            is_filtered
            and root.find("{*}autoFilter") is None
            and not any(map(has_criteria, filters))
        ):
            whole = Range(1, 0, LAST_LINE, LAST_COLUMN)
            table = book.named_range("_FilterDatabase", self._index) or whole
            criteria = book.named_range("Criteria", self._index)
            yield from hidden_by_advanced_filter(table, criteria, grid, hidden)


def _number_in(text: str) -> float | None:
    """Some programs leave text unmarked."""
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) else None
