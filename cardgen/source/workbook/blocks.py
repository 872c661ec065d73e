"""Counting and looking up values in a range of cells, as a list of cut cards needs."""

from collections.abc import Callable
from functools import cached_property

from cardgen.source.workbook.addresses import Place, Range
from cardgen.source.workbook.values import (
    CRITERION,
    Unknown,
    Value,
    as_number,
    as_text,
    is_true,
    meets,
)


class Block:
    """The filled cells of a range. `pay` is given the number of cells in each search of all."""

    def __init__(
        self, within: Range, sheet: dict[Place, Value], pay: Callable[[int], None]
    ) -> None:
        pay(len(sheet))
        top, left, bottom, right = self._within = within
        self._pay = pay
        self._cells = {
            (line, column): value
            for (line, column), value in sheet.items()
            if top <= line <= bottom and left <= column <= right
        }

    @cached_property
    def _by_text(self) -> dict[str, list[Place]]:
        places: dict[str, list[Place]] = {}
        for place in sorted(self._cells):
            places.setdefault(as_text(self._cells[place]).casefold(), []).append(place)
        return places

    def _meeting(self, sign: str, bound: str) -> list[Place]:
        if sign == "=" and not set(bound) & set("*?~"):
            return self._by_text.get(bound.casefold(), [])
        self._pay(len(self._cells))
        cells = sorted(self._cells.items())
        return [at for at, own in cells if meets(own, as_text(own).casefold(), sign, bound)]

    def count_if(self, criterion: Value) -> float:
        if criterion is None:
            return 0.0
        sign, bound = CRITERION.findall(as_text(criterion))[0]
        if meets(None, "", sign or "=", bound) and bound != "*":
            # The empty cells would count.
            raise Unknown
        return float(len(self._meeting(sign or "=", bound)))

    def _holding(self, wanted: Value, is_sorted: Value) -> list[Place]:
        if is_true(is_sorted):
            raise Unknown
        places = self._meeting("=", as_text(wanted))
        self._pay(len(places))
        return [place for place in places if type(self._cells[place]) is type(wanted)]

    def match(self, wanted: Value, is_sorted: Value = True) -> float:
        for line, column in self._holding(wanted, is_sorted):
            return line - self._within.top + column - self._within.left + 1.0
        raise ValueError("#N/A")

    def look_up(self, wanted: Value, column: Value, is_sorted: Value = True) -> Value:
        for line, own in self._holding(wanted, is_sorted):
            if own == self._within.left:
                return self._cells.get((line, own + int(as_number(column)) - 1))
        raise ValueError("#N/A")


# Each function, and which of its arguments is the range.
OF_A_BLOCK: dict[str, tuple[Callable[..., Value], int]] = {
    "COUNTIF": (Block.count_if, 0),
    "MATCH": (Block.match, 1),
    "VLOOKUP": (Block.look_up, 1),
}
