"""Where the cards stand on a sheet, kept up to date as its rows and columns are edited."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardgen.base.findings import Findings, Span, UsageError
from cardgen.editing.yaml_parts import written
from cardgen.loading.description.card_list import Description
from cardgen.loading.description.tables import cards_on
from cardgen.model.reading import Reading
from cardgen.source.sheet import Worksheet
from cardgen.source.text_file import Value

Values = Mapping[str, Value]


@dataclass(eq=False)
class Table:
    """`columns` is by header, and `lines` are the cards'. With no header, its line is 0."""

    header_line: int
    columns: dict[str, int]
    lines: set[int]

    @property
    def last_line(self) -> int:
        return max(self.lines, default=self.header_line)

    def lacking(self, values: Values) -> list[str]:
        """The headers of the columns that these values would need."""
        names = [name for name, value in values.items() if value and name not in self.columns]
        if names and not self.header_line:
            raise UsageError(f'there is no column "{names[0]}", and no header row to add it to')
        return names

    def require_renamable(self, old: str, new: str) -> None:
        if not self.header_line:
            raise UsageError("there is no header row to name the column in")
        if new != old and new in self.columns:
            raise UsageError(f'there is a column "{new}" already')


def tables_on(sheet: Worksheet, file: str, reading: Reading) -> list[Table]:
    """At least one."""
    cards = cards_on(sheet, Description(reading, Span(file)), Findings())
    return [
        Table(own.header_line, {name: at for at, name in own.headers.items()}, set(own.lines))
        for own in (cards.tables if cards else ())
    ] or [Table(0, {}, set())]


def table_at(tables: list[Table], line: int | None) -> Table:
    """The one that has this row, or else the last."""
    holders = [table for table in tables if line in table.lines]
    if len(holders) > 1:
        raise UsageError("this row holds two cards, side by side; edit it in its file")
    return (holders or tables)[-1]


def require_one_row(written_header: str, name: str) -> None:
    """A column may be named by two rows together, and a new name would join the upper one."""
    if written_header.strip() and name.endswith(" " + " ".join(written_header.split())):
        raise UsageError(f'the header "{name}" is made of two rows; rename it in its file')


def cell_text(value: Value) -> str:
    if isinstance(value, list):
        return "; ".join(map(cell_text, value))
    return written(value, True)[1:-1] if isinstance(value, dict) else value or ""
