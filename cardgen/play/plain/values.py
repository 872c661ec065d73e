"""What a counter can hold and a move can choose."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias


class CardRef(NamedTuple):
    """One copy of a card. Each part is None if it may not be known.

    `position` counts from the bottom of the zone. `counters` has those that are not as they began.
    """

    card: int | None
    zone: int | None = None
    position: int | None = None
    counters: "Counters" = ()


@dataclass(frozen=True, slots=True)
class SeatRef:
    seat: int


@dataclass(frozen=True, slots=True)
class ZoneRef:
    zone: int


Value: TypeAlias = (
    "bool | int | float | str | CardRef | SeatRef | ZoneRef | tuple[Value, ...] | None"
)
Counters: TypeAlias = tuple[tuple[str, Value], ...]


def cards_among(value: Value) -> list[int]:
    """The ids of the known cards in it."""
    if isinstance(value, CardRef):
        return [] if value.card is None else [value.card]
    return [card for item in value for card in cards_among(item)] if type(value) is tuple else []
