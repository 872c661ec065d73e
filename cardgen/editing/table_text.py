"""Editing CSV and TSV in place."""

import re
from bisect import bisect_right
from itertools import islice

from cardgen.editing.card_tables import (
    Table,
    Values,
    cell_text,
    require_one_row,
    table_at,
    tables_on,
)
from cardgen.model.reading import Reading
from cardgen.source.delimited import cell_pattern, read_delimited, separator_of
from cardgen.source.text_file import LINE_END, TextFile, newline_of

_BREAK = re.compile(LINE_END)
_NO_SEPARATOR = "\0"


class TableText:
    """A row is known by the line that it starts on now. The text is read once, for all edits."""

    def __init__(self, source: TextFile, file: str, reading: Reading) -> None:
        self._source, self._file, self._reading = source, file, reading
        self._read(source.text)

    def _read(self, text: str) -> None:
        self.text, plain, file = text, _BREAK.sub("\n", text), self._file
        self._separator = separator_of(plain, file, self._reading.separator)
        sheet = read_delimited(plain, file, self._reading.separator)
        self._tables = tables_on(sheet, file, self._reading)
        # Where each line starts, as far down as is known.
        self._starts = [0]

    @property
    def data(self) -> bytes:
        return self._source.encoded(self.text)

    def set(self, line: int, values: Values) -> None:
        table = table_at(self._tables, line)
        self._add_columns(table, values)
        start, end, cells = self._row(line)
        self._splice(start, end, self._filled(table, cells, values))

    def insert(self, values: Values, after: int | None) -> None:
        table = table_at(self._tables, after)
        self._add_columns(table, values)
        _, end, cells = self._row(after or table.last_line)
        line = self._line_at(end) + 1
        row = self._filled(table, [""] * len(cells), values)
        self._splice(end, end, newline_of(self.text) + row)
        table.lines.add(line)

    def remove(self, line: int) -> None:
        table_at(self._tables, line).lines.discard(line)
        start, end, _ = self._row(line)
        ending = _BREAK.match(self.text, end)
        self._splice(start, ending.end() if ending else end, "")

    def rename_column(self, old: str, new: str) -> None:
        for table in (table for table in self._tables if old in table.columns):
            table.require_renamable(old, new)
            start, end, cells = self._row(table.header_line)
            column = table.columns[old]
            require_one_row("".join(cells[column : column + 1]).strip(' "'), old)
            self._splice(start, end, self._filled(table, cells, {old: new}))
            table.columns[new] = table.columns.pop(old)

    def _add_columns(self, table: Table, values: Values) -> None:
        if not (added := table.lacking(values)):
            return
        if self._separator == _NO_SEPARATOR:
            self._quote_all()
        _, end, titles = self._row(table.header_line)
        width = max([len(titles), *(column + 1 for column in table.columns.values())])
        table.columns |= {name: width + index for index, name in enumerate(added)}
        more = ["", *[""] * (width - len(titles)), *(self._cell(name) for name in added)]
        self._splice(end, end, self._separator.join(more))

    def _quote_all(self) -> None:
        """A list of one column may have bare commas, which a second column would split."""
        for line in sorted({line for table in self._tables for line in table.lines}, reverse=True):
            start, end, [cell] = self._row(line)
            is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
            self._splice(start, end, cell if is_quoted else self._cell(cell))
        self._separator = ","

    def _start_of(self, line: int) -> int:
        if (unknown := line - len(self._starts)) > 0:
            breaks = _BREAK.finditer(self.text, self._starts[-1])
            self._starts += (found.end() for found in islice(breaks, unknown))
        return self._starts[min(line, len(self._starts)) - 1]

    def _line_at(self, position: int) -> int:
        if position > self._starts[-1]:
            breaks = _BREAK.finditer(self.text, self._starts[-1], position)
            self._starts += (found.end() for found in breaks)
        return bisect_right(self._starts, position)

    def _row(self, line: int) -> tuple[int, int, list[str]]:
        """Its extent, and its cells as they are written."""
        start = self._start_of(line)
        pattern, end, cells = cell_pattern(self._separator), start - 1, list[str]()
        while not cells or self.text[end : end + 1] == self._separator:
            cells.append(pattern.match(self.text, end + 1)[0])  # type: ignore[index]
            end += 1 + len(cells[-1])
        return start, end, cells

    def _splice(self, start: int, end: int, new: str) -> None:
        """The rows below move with their text."""
        line = self._line_at(start)
        gain = len(_BREAK.findall(new)) - len(_BREAK.findall(self.text, start, end))
        self.text = self.text[:start] + new + self.text[end:]
        del self._starts[line:]
        if gain:
            for table in self._tables:
                table.lines = {own + gain if own > line else own for own in table.lines}
                table.header_line += gain if table.header_line > line else 0

    def _filled(self, table: Table, cells: list[str], values: Values) -> str:
        for name, value in values.items():
            if (column := table.columns.get(name)) is not None:
                cells += [""] * (column + 1 - len(cells))
                is_quoted = cells[column].lstrip(" ").startswith('"')
                cells[column] = _padded_like(cells[column], self._cell(cell_text(value), is_quoted))
        return self._separator.join(cells)

    def _cell(self, text: str, is_quoted: bool = False) -> str:
        if is_quoted or any(sign in text for sign in (self._separator, *',"\r\n')):
            return '"' + text.replace('"', '""') + '"'
        return text


def _padded_like(old: str, new: str) -> str:
    """Some files line their columns up with spaces."""
    indent = len(old) - len(old.lstrip(" ")) if old.strip() else len(old[:1])
    return (" " * indent + new).ljust(len(old) if old.endswith(" ") else 0)
