"""Editing CSV and TSV in place."""

import re
from collections.abc import Mapping

from cardgen.base.findings import Findings, Span, UsageError
from cardgen.editing.yaml_parts import written
from cardgen.loading.description.card_list import CardTable, Description
from cardgen.loading.description.tables import cards_on
from cardgen.model.reading import Reading
from cardgen.source.delimited import cell_pattern, read_delimited, separator_of
from cardgen.source.text_file import LINE_END, Value, newline_of, spliced

_BREAK = re.compile(LINE_END)
_NO_SEPARATOR = "\0"


class TableText:
    """A row is known by the line that it starts on. Make a new one for each edit."""

    def __init__(self, text: str, file: str, reading: Reading) -> None:
        self.text = text
        plain = _BREAK.sub("\n", text)
        self._separator = separator_of(plain, file, reading.separator)
        description = Description(reading, Span(file))
        cards = cards_on(read_delimited(plain, file, reading.separator), description, Findings())
        self._tables = cards.tables if cards and cards.tables else [CardTable(0, {}, [])]

    def _go_to(self, line: int | None) -> None:
        """Take up the table that has this row, or else the last."""
        holders = [table for table in self._tables if line in table.lines]
        if len(holders) > 1:
            raise UsageError("this row holds two cards, side by side; edit it in its file")
        table = (holders or self._tables)[-1]
        self._columns = {name: column for column, name in table.headers.items()}
        self._header_line = table.header_line
        self._last_line = max([table.header_line, *table.lines])

    def set(self, line: int, values: Mapping[str, Value]) -> None:
        self._go_to(line)
        self._make_room(values)
        start, end, cells = self._row(line)
        self._write(start, end, "", cells, values)

    def insert(self, values: Mapping[str, Value], after: int | None) -> None:
        self._go_to(after)
        self._make_room(values)
        _, end, cells = self._row(after or self._last_line)
        self._write(end, end, newline_of(self.text), [""] * len(cells), values)

    def remove(self, line: int) -> None:
        self._go_to(line)
        start, end, _ = self._row(line)
        ending = _BREAK.match(self.text, end)
        self.text = self.text[:start] + self.text[ending.end() if ending else end :]

    def _make_room(self, values: Mapping[str, Value]) -> None:
        """A list of one column may have bare commas, which a second column would split."""
        is_wider = any(value and name not in self._columns for name, value in values.items())
        if not (is_wider and self._separator == _NO_SEPARATOR and self._header_line):
            return
        for line in sorted({line for table in self._tables for line in table.lines}, reverse=True):
            start, end, [cell] = self._row(line)
            is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
            self.text = (
                self.text[:start] + (cell if is_quoted else self._cell(cell)) + self.text[end:]
            )
        self._separator = ","

    def _row(self, line: int) -> tuple[int, int, list[str]]:
        """Its extent, and its cells as they are written."""
        start = [0, *(found.end() for found in _BREAK.finditer(self.text))][line - 1]
        pattern, end, cells = cell_pattern(self._separator), start - 1, list[str]()
        while not cells or self.text[end : end + 1] == self._separator:
            cells.append(pattern.match(self.text, end + 1)[0])  # type: ignore[index]
            end += 1 + len(cells[-1])
        return start, end, cells

    def _write(
        self, start: int, end: int, before: str, cells: list[str], values: Mapping[str, Value]
    ) -> None:
        added = [name for name, value in values.items() if value and name not in self._columns]
        if added and not self._header_line:
            raise UsageError(f'this file has no column "{added[0]}"; add it in your editor')
        _, header_end, titles = self._row(self._header_line or 1)
        width = max([len(titles), *(column + 1 for column in self._columns.values())])
        self._columns |= {name: width + index for index, name in enumerate(added)}
        for name, value in values.items():
            if (column := self._columns.get(name)) is not None:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = self._cell(_as_text(value), cells[column].startswith('"'))
        self.text = self.text[:start] + before + self._separator.join(cells) + self.text[end:]
        if added:
            more = ["", *[""] * (width - len(titles)), *(self._cell(name) for name in added)]
            self.text = spliced(self.text, header_end, header_end, self._separator.join(more))

    def _cell(self, text: str, is_quoted: bool = False) -> str:
        if is_quoted or any(sign in text for sign in (self._separator, *',"\r\n')):
            return '"' + text.replace('"', '""') + '"'
        return text


def _as_text(value: Value) -> str:
    if isinstance(value, list):
        return "; ".join(map(_as_text, value))
    return written(value, True)[1:-1] if isinstance(value, dict) else value or ""
