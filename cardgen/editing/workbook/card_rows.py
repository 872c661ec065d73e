"""The cards on a workbook's sheet. No row or column is shifted, so whatever names a cell holds."""

from functools import cache, partial

from cardgen.base.findings import UsageError
from cardgen.editing.card_tables import (
    Table,
    Values,
    cell_text,
    require_one_row,
    table_at,
    tables_on,
)
from cardgen.editing.workbook.cells import Cells
from cardgen.editing.workbook.refusals import Locked
from cardgen.model.reading import Reading
from cardgen.source.nodes import Mapping
from cardgen.source.sheet import FloatingPicture, line_of
from cardgen.source.workbook.addresses import LAST_LINE, Place


class CardBook:
    """A workbook, with the cards on each sheet that has been asked for."""

    def __init__(self, data: bytes, file: str, name: str) -> None:
        self._file, self._cells = file, Cells(data, file, name)
        self._sheets: dict[tuple[str, str], CardRows] = {}

    @property
    def data(self) -> bytes:
        return self._cells.data

    def rows(self, sheet: str, deck: str, reading: Reading) -> "CardRows":
        """With no name, of the first sheet. Two decks may read one sheet differently."""
        sheet = sheet or next(iter(self._cells.sheets), "")
        if sheet not in self._cells.sheets:
            raise Locked(f'there is no sheet "{sheet}"')
        if (sheet, deck) not in self._sheets:
            self._sheets[sheet, deck] = CardRows(self._cells, sheet, self._file, reading)
        return self._sheets[sheet, deck]


class CardRows:
    def __init__(self, cells: Cells, sheet: str, file: str, reading: Reading) -> None:
        self._cells, self._name, self._sheet = cells, sheet, cells.sheets[sheet]
        self._file, self._reading = file, reading
        self._tables = tables_on(self._sheet, file, reading)
        self._rows = {line_of(row): row for row in self._sheet.rows if row}
        # The line of the first card that has been added to each table.
        self._first_added: dict[Table, int] = {}
        self._columns_used: dict[Table, set[int]] = {}
        # The studio asks about every cell, and most columns have no lock at all.
        self._may_refuse = cache(partial(cells.may_refuse, sheet))

    def set(self, line: int, values: Values) -> None:
        table = table_at(self._tables, line)
        self._add_columns(table, values)
        for name, value in values.items():
            if (column := table.columns.get(name)) is not None:
                _raise(self._not_its_own((line, column)))
                self._cells.write(self._name, (line, column), cell_text(value))

    def locked(self, card: Mapping, headers: dict[str, str]) -> dict[str, Locked]:
        """Of the fields with these headers, those that cannot be set."""
        line = card.span.line
        try:
            table = table_at(self._tables, line)
        except UsageError as error:
            return dict.fromkeys(headers, Locked(str(error)))
        no_column = self._no_column(table) or self._refusal((line, _next_column(table)))
        locked = {}
        for name, header in headers.items():
            column, cell = table.columns.get(header), card.values.get(name)
            if isinstance(cell, FloatingPicture):
                locked[name] = Locked(f"this picture lies over {self._name}!{cell.span.cell}")
            elif column is None and cell and cell.span.line != line:
                locked[name] = Locked(f"this is the heading in {self._name}!{cell.span.cell}")
            elif refusal := no_column if column is None else self._refusal((line, column)):
                locked[name] = refusal
        return locked

    def insert(self, values: Values, after: int | None) -> None:
        """Below the last card that was read, so above any that have been added since."""
        table = table_at(self._tables, after)
        _raise(self.cannot_insert(after))
        self._add_columns(table, values)
        last, xml = table.last_line, self._cells.xml_to_change(self._name)
        line = self._first_added.setdefault(table, last + 1)
        if table.lines:
            xml.size_like(last + 1, last)
        for column in table.columns.values():
            if line <= last:
                for above in range(last, line - 1, -1):
                    xml.copy_down((above, column))
                xml.fill((line, column), [])
            elif table.lines:
                xml.style_like((line, column), (last, column))
        table.lines.add(last + 1)
        self.set(line, values)

    def cannot_insert(self, after: int | None) -> Locked | None:
        table = table_at(self._tables, after)
        line, columns = table.last_line + 1, set(table.columns.values())
        if not columns:
            return Locked(f'the sheet "{self._name}" has no header row')
        # With the blank row filled, a note below it would be read as a card.
        for own in line, line + 1:
            if columns & {*self._cells.row(self._name, own), *self._sheet.pictures.get(own, ())}:
                return Locked(f"row {own} of {self._name} is in the way, below the last card")
        if line in self._sheet.hidden_lines or line >= LAST_LINE:
            return Locked(f"row {line} of {self._name}, below the last card, is hidden")
        places = ((line, column) for column in sorted(columns))
        return next(filter(None, (self._refusal(at, f"row {line}") for at in places)), None)

    def remove(self, line: int) -> None:
        """Its cells are emptied."""
        _raise(self.cannot_remove(line))
        table = table_at(self._tables, line)
        for column in table.columns.values():
            self._cells.write(self._name, (line, column), "")
        table.lines.discard(line)
        self._rows.pop(line, None)

    def cannot_remove(self, line: int) -> Locked | None:
        table = table_at(self._tables, line)
        if self._sheet.pictures.get(line):
            return Locked(f"a picture lies over row {line} of {self._name}")
        columns = sorted({*self._rows.get(line, ())} & {*table.columns.values()})
        refusals = (self._refusal((line, column), f"row {line}") for column in columns)
        return next(filter(None, refusals), None)

    def rename_column(self, old: str, new: str) -> None:
        for table in (table for table in self._tables if old in table.columns):
            table.require_renamable(old, new)
            line, column = table.header_line, table.columns[old]
            # A header may be merged down from the row above.
            merge = self._cells.guards.merge_at(self._name, (line, column))
            place = merge[:2] if merge and merge.left == column else (line, column)
            header = self._cells.row(self._name, place[0]).get(column)
            require_one_row(header.text if header else "", old)
            self._cells.write(self._name, place, new, "this header")
            table.columns[new] = table.columns.pop(old)

    def _refusal(self, place: Place, called: str = "this cell") -> Locked | None:
        if not self._may_refuse(place[1]):
            return None
        return self._not_its_own(place) or self._cells.refusal(self._name, place, called)

    def _not_its_own(self, place: Place) -> Locked | None:
        guards = self._cells.guards
        if (merge := guards.merge_at(self._name, place)) and merge.top < merge.bottom:
            return Locked(f"{guards.name_of(self._name, merge[:2])} is merged across several rows")
        return None

    def _add_columns(self, table: Table, values: Values) -> None:
        for name in table.lacking(values):
            _raise(self._no_column(table))
            line, column = table.header_line, _next_column(table)
            self._cells.xml_to_change(self._name).style_like((line, column), (line, column - 1))
            self._cells.write(self._name, (line, column), name, "a new column")
            table.columns[name] = column

    def _no_column(self, table: Table) -> Locked | None:
        """Why the table can have no other column. An empty one must part it from a neighbour."""
        if not table.header_line:
            return Locked(f'the sheet "{self._name}" has no column for this, and no header row')
        if table not in self._columns_used:
            lines = range(table.header_line, table.last_line + 1)
            rows, pictures = self._rows, self._sheet.pictures
            used = ((*rows.get(line, ()), *pictures.get(line, ())) for line in lines)
            self._columns_used[table] = {column for own in used for column in own}
        column = _next_column(table)
        if column in self._sheet.hidden_columns or self._columns_used[table] & {column, column + 1}:
            return Locked(f'the sheet "{self._name}" has no column for this, and no room for one')
        return self._cells.refusal(self._name, (table.header_line, column), "a new column")


def _next_column(table: Table) -> int:
    return max(table.columns.values(), default=-1) + 1


def _raise(refusal: Locked | None) -> None:
    if refusal:
        raise refusal
