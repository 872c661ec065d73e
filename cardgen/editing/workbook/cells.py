"""A workbook whose cells can be changed. Each change is read back, and refused if it differs."""

import re
from pathlib import PurePath

from cardgen.base.findings import Problem, UsageError
from cardgen.editing.workbook.archive import Archive
from cardgen.editing.workbook.guards import Guards
from cardgen.editing.workbook.letters import reworded
from cardgen.editing.workbook.ods import OdsBook
from cardgen.editing.workbook.refusals import Locked
from cardgen.editing.workbook.sheet_xml import Content, SheetXml
from cardgen.editing.workbook.typed import Number, number_for
from cardgen.editing.workbook.xlsx import XlsxBook
from cardgen.source.nodes import Scalar
from cardgen.source.sheet import Row
from cardgen.source.text_file import LINE_END
from cardgen.source.workbook import faults_as_problems, parsed_book
from cardgen.source.workbook.addresses import Place

# As in Excel.
_LONGEST_TEXT = 32_767
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


class Cells:
    """`sheets` are as they were first read."""

    def __init__(self, data: bytes, file: str, name: str | None = None) -> None:
        """With the `name` that its game reads it by, the workbook need not be parsed again."""
        name = name or PurePath(file).name
        try:
            parsed = parsed_book(data, file, name)
            archive, of_ods, of_xlsx = parsed.archive, parsed.ods_readers, parsed.xlsx_readers
            with faults_as_problems():
                book = XlsxBook(archive, of_xlsx) if of_xlsx else OdsBook(archive, of_ods)
                self._book, self._archive = book, Archive(data, archive)
        except Problem as problem:
            raise UsageError(problem.message) from None
        self.sheets = {sheet.name: sheet for sheet in parsed.sheets}
        self._is_ods = bool(of_ods)
        self.guards = Guards(book.grids, book.names)
        self._pictures = {
            (grid.sheet.name, (line, column))
            for grid in book.grids
            for line, row in grid.rows.items()
            for column, cell in row.items()
            if cell.text.startswith(f"{name}/") and (line, column) not in grid.values
        }
        self._data, self._changed = data, set[str]()

    @property
    def data(self) -> bytes:
        if self._changed:
            self._data = self._archive.with_members(self._book.members(self._changed))
            self._changed = set()
        return self._data

    def row(self, sheet: str, line: int) -> Row:
        return self._book.sheet(sheet).shown(line)

    def xml_to_change(self, sheet: str) -> SheetXml:
        self._changed.add(sheet)
        return self._book.sheet(sheet)

    def may_refuse(self, sheet: str, column: int) -> bool:
        """Whether any cell of this column is locked."""
        has_a_picture = any((own, place[1]) == (sheet, column) for own, place in self._pictures)
        return has_a_picture or self.guards.may_refuse(sheet, column)

    def refusal(self, sheet: str, place: Place, called: str = "this cell") -> Locked | None:
        if (sheet, place) in self._pictures:
            return Locked(f"{self.guards.name_of(sheet, place)} holds a picture")
        return self.guards.refusal(sheet, place, called)

    def write(self, sheet: str, place: Place, text: str, called: str = "this cell") -> None:
        """A refusal leaves the cell as it was."""
        text, old = re.sub(LINE_END, "\n", text).strip(), self._shown(sheet, place)
        if text == (old.text if old else "") and (text or not old):
            return
        if refusal := self.refusal(sheet, place, called):
            raise refusal
        name = self.guards.name_of(sheet, place)
        if len(text) > _LONGEST_TEXT:
            raise Locked(f"{name} can hold at most {_LONGEST_TEXT:,} characters")
        if _HALF_A_CHARACTER.search(text):
            raise UsageError("that text has a broken character")
        xml = self.xml_to_change(sheet)
        before = xml.cell(place)
        for content in _ways_to_store(text, xml, place, old):
            xml.fill(place, content)
            if self._reads_as(self._shown(sheet, place), content, text, old):
                return
            xml.put(place, before)
        raise Locked(f"{name} has a format that would not show this as it is typed")

    def _shown(self, sheet: str, place: Place) -> Scalar | None:
        return self.row(sheet, place[0]).get(place[1])

    def _reads_as(
        self, new: Scalar | None, content: Content, text: str, old: Scalar | None
    ) -> bool:
        if new is None:
            return not text
        if new.look.is_struck and not (old and old.look.is_struck):
            return False
        if isinstance(content, Number):
            return new.text == content.shown
        # In ODS, a tab is read as a space.
        return new.text == (text.replace("\t", " ") if self._is_ods else text)


def _ways_to_store(text: str, xml: SheetXml, place: Place, old: Scalar | None) -> list[Content]:
    """The best first."""
    ways: list[Content] = []
    if text in ("TRUE", "FALSE") and xml.is_boolean(place):
        ways.append(text == "TRUE")
    # A designer who has stored digits as text meant to.
    is_kept_as_text = old is not None and old.number is None and old.text.isdecimal()
    show = None if is_kept_as_text else xml.number_format(place)
    if show and (number := number_for(text, show)):
        ways.append(number)
    letters = reworded(xml.letters(place), text)
    return [*ways, letters, [letter for letter in letters if not letter.is_struck]]
