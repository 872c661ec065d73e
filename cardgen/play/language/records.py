"""Values that rules can read the parts of, and that are neither cards nor players."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cardgen.model.vocabulary import Effect


@dataclass(frozen=True, slots=True, eq=False)
class RowValues:
    """A row of a dice table, as rules read it."""

    label: str
    fields: Mapping[str, Any]


class Tally(dict[str, float]):
    """A number for each term, which is 0 unless it is listed. It is never changed once made."""

    def __missing__(self, term: str) -> int:
        return 0

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def having(self, term: str, number: float) -> "Tally":
        new = Tally({**self, term: number})
        if not number:
            del new[term]
        return new

    def in_words(self) -> tuple[str, ...]:
        return tuple(f"{label_of(term)} {number:+g}" for term, number in self.items())

    def __str__(self) -> str:
        return ", ".join(self.in_words()) or "none"


def label_of(term: str) -> str:
    return getattr(term, "label", term)


def keyword_value(uses: list[Effect], is_listed: bool) -> Any:
    """That of a card or a row which has these effects, all of one kind."""
    if is_listed:
        return tuple(uses)
    fields = (use.fields.values() for use in uses)
    numbers = [next((v for v in each if isinstance(v, int | float)), True) for each in fields]
    return numbers[0] if len(numbers) == 1 else sum(numbers)
