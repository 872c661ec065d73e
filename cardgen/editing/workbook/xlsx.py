"""Writing the cells of Excel's workbooks."""

import re
import zipfile
from collections.abc import Callable
from itertools import groupby
from xml.etree.ElementTree import Element, fromstring
from xml.sax.saxutils import escape

from cardgen.base.findings import column_letters
from cardgen.editing.workbook.letters import Letter
from cardgen.editing.workbook.references import NamedTable, Names
from cardgen.editing.workbook.sheet_xml import Content, SheetXml, Strip
from cardgen.editing.workbook.tags import Tag, around, decoded, is_tag, pieces_of, text_of
from cardgen.editing.workbook.typed import Number
from cardgen.source.sheet import Row
from cardgen.source.workbook.addresses import Place, Range, column_of, ranges_in
from cardgen.source.workbook.number_formats import exact, shown_number
from cardgen.source.workbook.parts import ON, links_of, tag_of, tree_in
from cardgen.source.workbook.xlsx import SheetReader, Workbook
from cardgen.source.workbook.xlsx_styles import Style, unescaped

# What XML cannot hold, and an underscore that would be taken for the start of such an escape.
_TO_ESCAPE = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_STRINGS = "xl/sharedstrings.xml"


class XlsxBook:
    def __init__(self, archive: zipfile.ZipFile, readers: list[SheetReader]) -> None:
        self._book = readers[0].book
        self._readers = {own.grid.sheet.name: own for own in readers}
        self.grids = [reader.grid for reader in self._readers.values()]
        self.names = self._names(archive)
        self._parts = {name: archive.read(own.part) for name, own in self._readers.items()}
        strings = [archive.read(part) for part in archive.namelist() if part.lower() == _STRINGS]
        self._strings_xml, self._strings = b"".join(strings), list[Element]()
        self._sheets: dict[str, _Sheet] = {}

    def sheet(self, name: str) -> SheetXml:
        if name not in self._sheets:
            xml = decoded(self._parts[name])
            self._sheets[name] = _Sheet(xml, self._book, self._readers[name], self._shared_string)
        return self._sheets[name]

    def members(self, changed: set[str]) -> dict[str, bytes]:
        """Those that hold these sheets."""
        return {self._readers[name].part: self._sheets[name].text().encode() for name in changed}

    def _shared_string(self, index: int) -> Element:
        self._strings = self._strings or fromstring(self._strings_xml).findall("{*}si")
        return self._strings[index]

    def _names(self, archive: zipfile.ZipFile) -> Names:
        root = self._book.root
        sheets = [unescaped(own.get("name", "")) for own in root.iterfind("{*}sheets/{*}sheet")]
        names, scopes = Names(sheets), {str(index): name for index, name in enumerate(sheets)}
        for own in root.iterfind("{*}definedNames/*"):
            scope = scopes.get(own.get("localSheetId", ""), "")
            names.define(scope, own.get("name", ""), own.text or "")
        for sheet, reader in self._readers.items():
            links = (link for link in links_of(archive, reader.part).values() if "tables/" in link)
            for table in (tree_in(archive, link) for link in links):
                columns = [
                    unescaped(c.get("name", "")) for c in table.iterfind("{*}tableColumns/*")
                ]
                has_header = table.get("headerRowCount") != "0"
                for cells in ranges_in(table.get("ref", "")):
                    name = table.get("displayName", "").casefold()
                    names.tables[name] = NamedTable(sheet, cells, columns, has_header)
        return names


class _Sheet(SheetXml):
    """Text is written in its cell, since a shared string may be another cell's too."""

    def __init__(
        self, xml: str, book: Workbook, reader: SheetReader, shared: Callable[[int], Element]
    ) -> None:
        self._book, self._reader, self._shared = book, reader, shared
        prolog, root, epilog = around(xml)
        self._above, data, below = around(root.inside, "sheetData")
        self._prefix = data.prefix
        self._start, self._rows_start = prolog + root.ends[0], data.ends[0]
        self._end = data.ends[1] + below + root.ends[1] + epilog
        super().__init__(Strip(pieces_of(data.inside), 1, _line_of), [root, data])

    def text(self) -> str:
        return "".join([self._start, self._above, self._rows_start, self.rows_text(), self._end])

    def _new_row(self, line: int) -> Tag:
        return Tag(f'<{self._prefix}row r="{line}"/>')

    def _new_cell(self, place: Place) -> Tag:
        return Tag(f'<{self._prefix}c r="{_name(place)}"/>').having("s", self._usual_style(place))

    def _usual_style(self, place: Place) -> str | None:
        row = self._row(place[0])[0]
        own = row.get("s") if row.get("customFormat") in ON else None
        return own or self._reader.column_styles.get(place[1])

    def _cells_of(self, row: Tag) -> Strip:
        return Strip(pieces_of(row.inside), 0, _column_of)

    def _read(self, row: Element, line: int) -> Row:
        return self._reader.row_alone(row, line)

    def number_format(self, place: Place) -> Callable[[float], str] | None:
        style = self.cell(place).get("s")
        if style is None and not self._book.is_from_excel:
            style = self._usual_style(place)
        code = self._book.styles.get(style or "0", Style()).code
        return None if code == "@" else lambda n: shown_number(n, code, self._book.is_from_1904)

    def is_boolean(self, place: Place) -> bool:
        return self.cell(place).get("t") == "b"

    def letters(self, place: Place) -> list[Letter]:
        cell, p = self.cell(place), self._prefix
        if cell.get("t") == "s":
            indices = [text_of(own.inside) for own in cell.children("v") if own.inside]
            strings = [self._shared(int(index)) for index in indices]
        else:
            strings = fromstring(cell.join(self._outer)).findall(".//{*}is")
        letters = []
        for run in (run for string in strings for run in string if tag_of(run) in ("r", "t")):
            font = run.find("{*}rPr")
            look = (_written(font, p), "") if font is not None else ("", "")
            is_struck = any(e.get("val", "1") in ON for e in run.iterfind("{*}rPr/{*}strike"))
            text = run.findtext("{*}t", "") if len(run) else run.text or ""
            letters += [Letter(each, look, is_struck) for each in unescaped(text)]
        return letters

    def fill(self, place: Place, content: Content) -> None:
        cell, p = self.cell(place), self._prefix
        others = "".join(own for own in cell.children() if own.name not in ("v", "is"))
        if isinstance(content, bool):
            kind, inside = "b", f"<{p}v>{content:d}</{p}v>"
        elif isinstance(content, Number):
            kind = "n" if cell.get("t") == "n" else ""
            inside = f"<{p}v>{exact(content.value)}</{p}v>"
        else:
            kind, inside = ("inlineStr", self._string(content)) if content else ("", "")
        self.put(place, cell.having("t", kind or None).holding(inside + others))

    def _string(self, letters: list[Letter]) -> str:
        p, runs = self._prefix, []
        for (font, _), own in groupby(letters, lambda letter: letter.look):
            text = "".join(letter.text for letter in own)
            text = escape(_TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text))
            runs.append(f'{font}<{p}t xml:space="preserve">{text}</{p}t>')
        is_rich = any(letter.look[0] for letter in letters)
        inside = "".join(f"<{p}r>{run}</{p}r>" if is_rich else run for run in runs)
        return f"<{p}is>{inside}</{p}is>"

    def put(self, place: Place, cell: Tag) -> None:
        if self._row(place[0])[1].get(place[1]) is None:
            self._make_room(place)
        super().put(place, cell)

    def _make_room(self, place: Place) -> None:
        """A row and a sheet state their extents, and some programs read no further."""
        line, column = place
        spans = [int(end) for end in re.findall(r"\d+", self._row(line)[0].get("spans") or "")]
        if spans and not spans[0] <= column + 1 <= spans[-1]:
            self._set_on_row(line, "spans", None)
        for tag in (Tag(own) for own in pieces_of(self._above) if is_tag(own, "dimension")):
            for old in ranges_in(tag.get("ref") or ""):
                new = Range(*map(min, old[:2], place), *map(max, old[2:], place))
                if new != old:
                    grown = tag.having("ref", f"{_name(new[:2])}:{_name(new[2:])}")
                    self._above = self._above.replace(tag, grown, 1)

    def style_like(self, place: Place, model: Place) -> None:
        if style := self.cell(model).get("s"):
            self.put(place, self.cell(place).having("s", style))

    def size_like(self, line: int, model: int) -> None:
        row = self._row(model)[0]
        for name in ("ht", "customHeight") if row.get("customHeight") in ON else ():
            self._set_on_row(line, name, row.get(name))

    def copy_down(self, place: Place) -> None:
        below = place[0] + 1, place[1]
        self.put(below, self.cell(place).having("r", _name(below)))


def _name(place: Place) -> str:
    return f"{column_letters(place[1] + 1)}{place[0]}"


def _line_of(piece: str, following: int) -> range | None:
    if not isinstance(piece, Tag):
        return None
    line = int(piece.get("r") or following)
    return range(line, line + 1)


def _column_of(piece: str, following: int) -> range | None:
    if not (isinstance(piece, Tag) and piece.name == "c"):
        return None
    column = column_of(name.rstrip("0123456789")) if (name := piece.get("r")) else following
    return range(column, column + 1)


def _written(element: Element, prefix: str) -> str:
    """A run's font, under the sheet's prefix. The shared strings may have another."""
    tag = Tag(f"<{prefix}{tag_of(element)}/>")
    for name, value in element.items():
        tag = tag if "}" in name else tag.having(name, value)
    return tag.holding("".join(_written(child, prefix) for child in element))
