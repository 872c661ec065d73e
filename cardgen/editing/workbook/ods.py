"""Writing the cells of OpenDocument workbooks."""

import re
import zipfile
from collections.abc import Callable, Iterator
from itertools import groupby
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

from cardgen.editing.workbook.letters import Letter
from cardgen.editing.workbook.ods_formats import format_code
from cardgen.editing.workbook.references import Names
from cardgen.editing.workbook.refusals import Locked
from cardgen.editing.workbook.sheet_xml import Content, Repeating, SheetXml, Strip
from cardgen.editing.workbook.tags import Tag, around, decoded, is_tag, pieces_of, text_of
from cardgen.editing.workbook.typed import Number
from cardgen.source.sheet import Row
from cardgen.source.workbook.addresses import Place
from cardgen.source.workbook.date_formats import moment_of
from cardgen.source.workbook.format_codes import section_for
from cardgen.source.workbook.number_formats import exact, shown_number
from cardgen.source.workbook.ods import SPACING, SheetReader
from cardgen.source.workbook.ods_styles import font_of
from cardgen.source.workbook.parts import CellFont

_CONTENT = "content.xml"
_VALUES = ("value", "date-value", "time-value", "boolean-value", "string-value")
_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]")
_NAMED = re.compile(rb"<[\w.-]+:(?:named-range|named-expression|database-range)\s")
# The signs of decimals and of thousands, as countries have them.
_SIGNS = [str.maketrans(".,", signs) for signs in (".,", ",.", ",\u202f", ",\xa0", ".’")]


class OdsBook:
    def __init__(self, archive: zipfile.ZipFile, readers: list[SheetReader]) -> None:
        self._readers = {own.grid.sheet.name: own for own in readers}
        self.grids = [reader.grid for reader in self._readers.values()]
        self._content = archive.read(_CONTENT)
        # The elements around the sheets, and the whole text, in which each sheet is a piece.
        self._outer: list[Tag] = []
        self._pieces: list[str] = []
        self._sheets: dict[str, tuple[int, _Sheet]] = {}
        self.names = Names(list(self._readers))
        if _NAMED.search(self._content) and any(grid.formulas for grid in self.grids):
            self._define_names(self._split(), "")

    def sheet(self, name: str) -> SheetXml:
        if name not in self._sheets:
            for index, piece in enumerate(self._split()):
                if isinstance(piece, Tag) and piece.name == "table" and piece.get("name") == name:
                    self._sheets[name] = index, _Sheet(piece, self._outer, self._readers[name])
        return self._sheets[name][1]

    def members(self, changed: set[str]) -> dict[str, bytes]:
        """Those that hold these sheets."""
        for index, sheet in (self._sheets[name] for name in changed):
            self._pieces[index] = sheet.text()
        return {_CONTENT: "".join(self._pieces).encode()}

    def _split(self) -> list[str]:
        if not self._pieces:
            before, after, inside, outer = "", "", decoded(self._content), list[Tag]()
            while not outer or outer[-1].name != "spreadsheet":
                names = {own.name for own in pieces_of(inside) if isinstance(own, Tag)}
                start, tag, end = around(inside, min(names & {"body", "spreadsheet"}, default=None))
                before, after = before + start + tag.ends[0], tag.ends[1] + end + after
                inside = tag.inside
                outer.append(tag.holding(""))
            self._outer, self._pieces = outer, [before, *pieces_of(inside), after]
        return self._pieces

    def _define_names(self, pieces: list[str], scope: str) -> None:
        for tag in (piece for piece in pieces if isinstance(piece, Tag)):
            if tag.name == "table" and "named-expressions" in tag:
                self._define_names([*tag.children("named-expressions")], tag.get("name") or "")
            for own in tag.children() if tag.name.endswith(("-expressions", "-ranges")) else ():
                cells = own.get("cell-range-address") or own.get("target-range-address")
                formula = f"[{cells}]" if cells else own.get("expression")
                self.names.define(scope, own.get("name") or "", formula or "")


class _Sheet(SheetXml):
    def __init__(self, table: Tag, outer: list[Tag], reader: SheetReader) -> None:
        self._reader, self._ends, self._table = reader, table.ends, table.prefix
        declared = "".join(tag.head for tag in (*outer, table))
        self._office, self._text = (_prefix(declared, name) for name in ("office", "text"))
        t = self._table
        self._across = Repeating(f"{t}number-columns-repeated", Tag(f"<{t}table-cell/>"))
        self._down = Repeating(
            f"{t}number-rows-repeated", Tag(f"<{t}table-row/>").holding(self._across.empty)
        )
        super().__init__(Strip(_ungrouped(table), 1, _lines_of, self._down), [*outer, table])

    def text(self) -> str:
        return self.rows_text().join(self._ends)

    def _new_row(self, line: int) -> Tag:
        return self._down.empty

    def _new_cell(self, place: Place) -> Tag:
        return self._across.empty

    def _cells_of(self, row: Tag) -> Strip:
        return Strip(pieces_of(row.inside), 0, _columns_of, self._across)

    def _read(self, row: Element, line: int) -> Row:
        return self._reader.row_alone(row, line)

    def _style(self, place: Place) -> str:
        line, column = place
        own = self.cell(place).get("style-name") or self._row(line)[0].get(
            "default-cell-style-name"
        )
        return own or "".join(self._reader.column_styles[column : column + 1]) or "Default"

    def _code(self, place: Place) -> str | None:
        styles = self._reader.styles
        name = styles.of("table-cell", self._style(place)).get("data-style-name", "")
        return format_code(name, styles.formats)

    def number_format(self, place: Place) -> Callable[[float], str] | None:
        """The number that the cell shows now tells which signs its country uses."""
        if (code := self._code(place)) is None:
            return None
        signs, old = _SIGNS[0], self.shown(place[0]).get(place[1])
        if old and old.number:
            usual = shown_number(float(old.number), code)
            signs = next((own for own in _SIGNS if usual.translate(own) == old.text), signs)
        return lambda number: shown_number(number, code).translate(signs)

    def is_boolean(self, place: Place) -> bool:
        return self.cell(place).get("boolean-value") is not None

    def letters(self, place: Place) -> list[Letter]:
        paragraphs = self.cell(place).children("p")
        lines = ([Letter("\n"), *self._letters_in(own, Letter(""))] for own in paragraphs)
        return [letter for line in lines for letter in line][1:]

    def _letters_in(self, tag: Tag, like: Letter) -> Iterator[Letter]:
        for piece in pieces_of(tag.inside):
            if not isinstance(piece, Tag):
                yield from (like._replace(text=each) for each in text_of(piece))
            elif piece.name in SPACING:
                yield like._replace(text=SPACING[piece.name], xml=piece)
            else:
                style = self._reader.styles.of("text", piece.get("style-name") or "")
                is_struck = font_of(style, CellFont(is_struck=like.is_struck)).is_struck
                look = like.look[0] + piece.ends[0], piece.ends[1] + like.look[1]
                yield from self._letters_in(piece, Letter("", look, is_struck))

    def fill(self, place: Place, content: Content) -> None:
        cell = self.cell(place)
        kind, values, letters = self._stored(place, content)
        paragraph = next(iter(cell.children("p")), Tag(f"<{self._text}p/>"))
        inside = "".join(own for own in cell.children() if own.name != "p")
        inside += "".join(map(paragraph.holding, self._paragraphs(letters))) if letters else ""
        cell = cell.without(*(name for name in _VALUES if name not in values))
        if kind != cell.get("value-type"):
            # LibreOffice gives the kind a second time, under a prefix of its own.
            cell = cell.without("value-type", "currency").having(f"{self._office}value-type", kind)
        for name, value in values.items():
            cell = cell.having(self._office + name, value)
        self.put(place, cell.holding(inside))

    def _stored(
        self, place: Place, content: Content
    ) -> tuple[str | None, dict[str, str], list[Letter]]:
        """The kind of value, the attributes that hold it, and the text that shows."""
        if isinstance(content, list):
            return "string" if content else None, {}, content
        if not isinstance(content, Number):
            return "boolean", {"boolean-value": str(content).lower()}, _plain(str(content).upper())
        section, letters = section_for(content.value, self._code(place) or "")[0], content.shown
        if section.is_of_a_date:
            day = moment_of(content.value).isoformat().removesuffix("T00:00:00")
            return "date", {"date-value": day}, _plain(letters)
        kind = self.cell(place).get("value-type")
        if kind not in ("float", "percentage", "currency"):
            kind = "percentage" if "%" in section.codes else "float"
        return kind, {"value": exact(content.value)}, _plain(letters)

    def _paragraphs(self, letters: list[Letter]) -> Iterator[str]:
        lines: list[list[Letter]] = [[]]
        for letter in letters:
            if _NOT_IN_XML.match(letter.text):
                raise Locked(f"an ODS file cannot hold the character U+{ord(letter.text):04X}")
            if letter.text == "\n" and not letter.xml:
                lines.append([])
            else:
                lines[-1].append(self._spaced(letter, lines[-1]))
        for line in lines:
            runs = groupby(line, lambda letter: letter.look)
            yield "".join(
                "".join(each.xml or escape(each.text) for each in own).join(look)
                for look, own in runs
            )

    def _spaced(self, letter: Letter, before: list[Letter]) -> Letter:
        """A reader drops a space that starts a line or follows another, unless it is an element."""
        if letter.text == "\t":
            return letter._replace(xml=f"<{self._text}tab/>")
        if letter.text == " " and not letter.xml and (not before or before[-1].text.isspace()):
            return letter._replace(xml=f"<{self._text}s/>")
        return letter

    def style_like(self, place: Place, model: Place) -> None:
        if (style := self._style(model)) != self._style(place):
            self.put(place, self.cell(place).having(f"{self._table}style-name", style))

    def size_like(self, line: int, model: int) -> None:
        if style := self._row(model)[0].get("style-name"):
            self._set_on_row(line, f"{self._table}style-name", style)

    def copy_down(self, place: Place) -> None:
        cell, below = self.cell(place), (place[0] + 1, place[1])
        # A comment or a drawing stays where it is.
        kept = [own for own in self.cell(below).children() if own.name != "p"]
        self.put(below, cell.holding("".join([*kept, *cell.children("p")])))


def _plain(text: str) -> list[Letter]:
    return [Letter(each) for each in text]


def _prefix(heads: str, space: str) -> str:
    found = re.search(rf"""xmlns:([\w.-]+)\s*=\s*["'][^"']*:{space}(?::1\.0)?["']""", heads)
    if not found:
        raise Locked("this workbook is laid out in a way that cannot be written")
    return f"{found[1]}:"


def _ungrouped(holder: Tag) -> Iterator[str]:
    """Its pieces, with the rows of any group among them."""
    for piece in pieces_of(holder.inside):
        if isinstance(piece, Tag) and piece.name.endswith(("row-group", "-rows")) and piece.inside:
            yield from (piece.ends[0], *_ungrouped(piece), piece.ends[1])
        else:
            yield piece


def _lines_of(piece: str, first: int) -> range | None:
    is_a_row = is_tag(piece, "table-row")
    return _repeats(Tag(piece), first, "number-rows-repeated") if is_a_row else None


def _columns_of(piece: str, first: int) -> range | None:
    return _repeats(Tag(piece), first, "number-columns-repeated") if is_tag(piece) else None


def _repeats(tag: Tag, first: int, attribute: str) -> range:
    return range(first, first + int(tag.get(attribute) or 1))
