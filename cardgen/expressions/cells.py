"""Cards' values as a condition sees them, where a sheet gives no types and has empty cells."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from jinja2 import Undefined

from cardgen.base.budget import spend


class Blank(str):
    """An empty cell. It is empty text and also `none`, but arithmetic on it fails."""

    __slots__ = ()
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        return other is None or (isinstance(other, str) and not other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __mul__(self, _: object) -> str:
        raise TypeError("an empty value is no number")

    __rmul__ = __mod__ = __mul__


BLANK = Blank()


class NoItem(Undefined):
    """The first of an empty list. It is `none`, as in rules, and undefined, as in Jinja."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return other is None or other is self

    def __hash__(self) -> int:
        return hash(None)


class NoNumber(int):
    """The greatest of an empty list. It is 0, as in rules, and undefined, as in Jinja."""

    __slots__ = ()


NO_ITEM = NoItem("the list is empty, so it has no such item")
NO_NUMBER = NoNumber()


def is_empty(value: object) -> bool:
    return value is None or value is BLANK or value is NO_ITEM


def is_undefined(value: object) -> bool:
    return value is NO_NUMBER or isinstance(value, Undefined)


class Numeral(int):
    """A cell of digits. It is that number, and also equals the text that was typed."""

    typed: str
    __hash__ = int.__hash__

    @classmethod
    def of(cls, number: int, typed: str) -> "Numeral":
        numeral = cls(number)
        numeral.typed = typed
        return numeral

    def __eq__(self, other: object) -> bool:
        return self.typed == other if isinstance(other, str) else int(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __str__(self) -> str:
        return self.typed


class Label(str):
    """A word that sorts cards, such as a type, in its usual spelling. Capitals do not matter."""

    __slots__ = ()
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and self.casefold() == other.casefold()

    def __ne__(self, other: object) -> bool:
        return not self == other


class Column:
    """One field's filled values. Looking for one costs nothing, so that each card may do it."""

    def __init__(self, values: Iterable[Any]) -> None:
        self._values: list[Any] = []
        for value in values:
            if isinstance(value, tuple):
                self._values += value
            elif value is not BLANK:
                self._values.append(value)

    @cached_property
    def _members(self) -> set[Any]:
        return {*self._values, *(str(v) for v in self._values if isinstance(v, Numeral))}

    @cached_property
    def _labels(self) -> set[str]:
        return {value.casefold() for value in self._values if isinstance(value, Label)}

    def __contains__(self, value: object) -> bool:
        is_a_label = isinstance(value, str) and value.casefold() in self._labels
        return is_a_label or value in self._members

    def __iter__(self) -> Iterator[Any]:
        spend(len(self._values))
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __getitem__(self, index: int) -> Any:
        return self._values[index]

    def __str__(self) -> str:
        return ", ".join(map(str, self))
