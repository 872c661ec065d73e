"""A sheet of cells, from a workbook or a text file."""

from dataclasses import dataclass, field

from cardgen.source.nodes import Scalar

# A row holds only its filled cells, by their columns, counted from 0.
Row = dict[int, Scalar]

# Titles and notes may take so many rows before the header.
ROWS_ABOVE_THE_CARDS = 20


@dataclass(slots=True, eq=False)
class FloatingPicture(Scalar):
    """A picture that lies over a cell. Its text is its name, and its `area` is in square points."""

    area: float = 0


@dataclass
class Worksheet:
    """`pictures` is by line and column. A text file's `name` is empty."""

    name: str
    rows: list[Row] = field(default_factory=list)
    is_hidden: bool = False
    hidden_lines: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # The lines and columns of cells under a conditional format that could not be worked out.
    maybe_struck: set[tuple[int, int]] = field(default_factory=set)
    pictures: dict[int, dict[int, FloatingPicture]] = field(default_factory=dict)

    def add(self, row: Row) -> None:
        """One empty row stands for any number of blank lines below a filled one."""
        if row or (self.rows and self.rows[-1]):
            self.rows.append(row)


def first_cell(row: Row) -> Scalar:
    return next(iter(row.values()))


def line_of(row: Row) -> int:
    return first_cell(row).span.line
