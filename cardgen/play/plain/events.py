"""What happens in a game. Each viewer is given only the events, and the cards, that it may know."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from cardgen.play.plain.moves import Move
from cardgen.play.plain.values import CardRef, SeatRef, Value


@dataclass(frozen=True, slots=True)
class RoundBegan:
    number: int


@dataclass(frozen=True, slots=True)
class TurnBegan:
    number: int
    seat: int


@dataclass(frozen=True, slots=True)
class Chose:
    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class Moved:
    card: int | None
    source: int
    to: int


@dataclass(frozen=True, slots=True)
class Made:
    """A card has come into the game, as a token or a copy does."""

    card: int | None
    to: int


@dataclass(frozen=True, slots=True)
class Shuffled:
    zone: int


@dataclass(frozen=True, slots=True)
class Shown:
    cards: tuple[int, ...]
    zone: int
    to: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Changed:
    """`holder` is None for a counter of the game."""

    holder: CardRef | SeatRef | None
    counter: str
    old: Value
    new: Value


@dataclass(frozen=True, slots=True)
class Rolled:
    """`face` is what the die shows, if that is no number."""

    dice: int
    sides: int
    total: int
    face: str = ""


@dataclass(frozen=True, slots=True)
class Resolved:
    """A card's effects begin. If it `is_triggered`, it was not played just now.

    Where effects are told one by one, `effect` is the index of this one among its card's.
    """

    card: int
    text: str
    is_triggered: bool = False
    effect: int | None = None
    target: CardRef | None = None


@dataclass(frozen=True, slots=True)
class DidNothing:
    """An effect has ended, and nothing came of it."""

    card: int | None
    text: str


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int
    is_for_the_round: bool = False


@dataclass(frozen=True, slots=True)
class Said:
    """The rules' own words, and the cards that they are about. Depth 0 is for a heading."""

    text: str
    cards: tuple[int, ...] = ()
    depth: int = 1


Event: TypeAlias = (
    RoundBegan
    | TurnBegan
    | Chose
    | Moved
    | Made
    | Shuffled
    | Shown
    | Changed
    | Rolled
    | Resolved
    | DidNothing
    | WentOut
    | Said
)


class Gain(NamedTuple):
    """A seat has drawn, bought or won a card. `source` names the zone or pile that it came from."""

    source: str
    card: int
    seat: int


class Firing(NamedTuple):
    """`effect` is its index among those that the card declares, if it is one of them."""

    card: int | None
    effect: int | None = None
    text: str = ""


@dataclass(slots=True)
class Usage:
    """The events that are counted, which every game keeps. They hold secrets, so no bot gets them.

    `choices` has the cards that were chosen, where that is not yet to play them.
    """

    gains: list[Gain] = field(default_factory=list)
    plays: list[int] = field(default_factory=list)
    choices: list[int] = field(default_factory=list)
    firings: list[Firing] = field(default_factory=list)
