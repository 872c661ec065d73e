"""A sheet's XML as rows of cells that can be replaced, whichever kind of workbook it is in."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from cardgen.editing.workbook.letters import Letter
from cardgen.editing.workbook.tags import Tag
from cardgen.editing.workbook.typed import Number
from cardgen.source.sheet import Row
from cardgen.source.workbook.addresses import Place

# What a cell can be given. An empty list empties it.
Content = list[Letter] | Number | bool


class Repeating(NamedTuple):
    """In ODS, one element stands for as many as its `attribute` says, and none may be left out."""

    attribute: str
    empty: Tag

    def of(self, tag: Tag, count: int) -> Tag:
        return tag.having(self.attribute, str(count) if count > 1 else None)


class Strip:
    """A sheet's rows or a row's cells, by their numbers, with all the text between them.

    `numbers_of` is given a piece and the next number, and gives none if it is no row or cell.
    """

    def __init__(
        self,
        pieces: Iterable[str],
        first: int,
        numbers_of: Callable[[str, int], range | None],
        repeating: Repeating | None = None,
    ) -> None:
        self._first, self._repeating = first, repeating
        self._numbers: list[range] = []
        # The text before each element and the element, in turn, and then the rest.
        self._pieces = [""]
        for piece in pieces:
            if numbers := numbers_of(piece, self._numbers[-1].stop if self._numbers else first):
                self._numbers.append(numbers)
                self._pieces += [piece, ""]
            else:
                self._pieces[-1] += piece
        if not self._numbers:
            self._pieces.insert(0, "")

    def __str__(self) -> str:
        return "".join(self._pieces)

    def _index_of(self, number: int) -> int:
        return bisect_right(self._numbers, number, key=lambda numbers: numbers.start) - 1

    def get(self, number: int) -> Tag | None:
        index = self._index_of(number)
        if index < 0 or number not in self._numbers[index]:
            return None
        tag = Tag(self._pieces[2 * index + 1])
        return self._repeating.of(tag, 1) if self._repeating and self._numbers[index][1:] else tag

    def put(self, number: int, tag: Tag) -> None:
        index, own = self._index_of(number), range(number, number + 1)
        if index < 0 or number not in self._numbers[index]:
            skipped = range(self._numbers[index].stop if index >= 0 else self._first, number)
            if self._repeating and skipped:
                index += 1
                self._insert(
                    index, skipped, self._repeating.of(self._repeating.empty, len(skipped))
                )
            self._insert(index + 1, own, tag)
            return
        old, shared = Tag(self._pieces[2 * index + 1]), self._numbers[index]
        self._numbers[index], self._pieces[2 * index + 1] = own, tag
        for at, rest in (
            (index + 1, range(own.stop, shared.stop)),
            (index, range(shared[0], number)),
        ):
            if self._repeating and rest:
                self._insert(at, rest, self._repeating.of(old, len(rest)))

    def _insert(self, index: int, numbers: range, tag: Tag) -> None:
        """Right beside a neighbour, so that it is inside whatever holds that."""
        if not self._numbers:
            self._pieces.insert(1, tag)
        elif index < len(self._numbers):
            self._pieces[2 * index + 1 : 2 * index + 1] = [tag, ""]
        else:
            self._pieces[-1:-1] = ["", tag]
        self._numbers.insert(index, numbers)


class SheetXml(ABC):
    """`outer` has the elements that the rows stand in, which declare their prefixes."""

    def __init__(self, rows: Strip, outer: list[Tag]) -> None:
        self._rows = rows
        starts, ends = zip(*(tag.ends for tag in outer), strict=True)
        self._outer = "".join(starts), "".join(reversed(ends))
        self._opened: dict[int, tuple[Tag, Strip]] = {}
        self._changed: set[int] = set()

    def rows_text(self) -> str:
        for line in sorted(self._changed):
            self._rows.put(line, self._row_text(line))
        self._changed.clear()
        return str(self._rows)

    def shown(self, line: int) -> Row:
        """The row as it is now, by the reader that reads the cards."""
        element = fromstring(self._row_text(line).join(self._outer))
        while "row" not in element.tag.rpartition("}")[2]:
            element = element[0]
        return self._read(element, line)

    def cell(self, place: Place) -> Tag:
        return self._row(place[0])[1].get(place[1]) or self._new_cell(place)

    def put(self, place: Place, cell: Tag) -> None:
        self._row(place[0])[1].put(place[1], cell)
        self._changed.add(place[0])

    def _row(self, line: int) -> tuple[Tag, Strip]:
        if line not in self._opened:
            row = self._rows.get(line) or self._new_row(line)
            self._opened[line] = row, self._cells_of(row)
        return self._opened[line]

    def _row_text(self, line: int) -> Tag:
        row, cells = self._row(line)
        return row.holding(str(cells))

    def _set_on_row(self, line: int, attribute: str, value: str | None) -> None:
        row, cells = self._row(line)
        self._opened[line] = row.having(attribute, value), cells
        self._changed.add(line)

    @abstractmethod
    def _new_row(self, line: int) -> Tag: ...

    @abstractmethod
    def _new_cell(self, place: Place) -> Tag: ...

    @abstractmethod
    def _cells_of(self, row: Tag) -> Strip: ...

    @abstractmethod
    def _read(self, row: Element, line: int) -> Row: ...

    @abstractmethod
    def number_format(self, place: Place) -> Callable[[float], str] | None:
        """How the cell would show a number. None if it is for text, or that cannot be told."""

    @abstractmethod
    def is_boolean(self, place: Place) -> bool: ...

    @abstractmethod
    def letters(self, place: Place) -> list[Letter]:
        """The cell's text with its emphasis and links. It may be left out if it has none."""

    @abstractmethod
    def fill(self, place: Place, content: Content) -> None:
        """The cell keeps its style, and its comment."""

    @abstractmethod
    def style_like(self, place: Place, model: Place) -> None: ...

    @abstractmethod
    def size_like(self, line: int, model: int) -> None: ...

    @abstractmethod
    def copy_down(self, place: Place) -> None:
        """Give the cell below this one its value and style."""
