"""What playtests give back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.model.changes import Change
from cardgen.model.game import Card, Game


@dataclass(frozen=True, slots=True)
class Length:
    """`counts` gives the number of games of each length."""

    mean: float
    sd: float
    median: float
    counts: Mapping[int, int]


@dataclass(frozen=True, slots=True)
class CardResult:
    """`shift` is the change in its drawer's chance to win, give or take `margin`."""

    card: Card
    drawn: int
    played: int
    fired: int
    shift: float | None
    margin: float
    is_noise: bool


@dataclass(frozen=True, slots=True)
class Unread:
    """Words on a card that the rules could not read. With a `fault`, the whole card is left out."""

    card: Card
    field: str
    text: str
    nearest: str | None = None
    fault: str | None = None
    # The words at which reading stopped, and the reason, unless it is that they are unknown.
    stopped_at: str | None = None
    reason: str | None = None

    @property
    def explanation(self) -> str:
        where = f'Reading stops at "{self.stopped_at}"' if self.stopped_at else ""
        why = f"{where}: {self.reason}" if where and self.reason else where or self.reason
        nearest = f'The nearest phrase is "{self.nearest}"' if self.nearest else ""
        return f"{why[:1].upper()}{why[1:]}. {nearest}".rstrip() if why else nearest


class Note(NamedTuple):
    """Something that is read, but that the rest of the deck makes idle or leaves open."""

    card: Card
    text: str


class Rewording(NamedTuple):
    """A sentence that is understood, but is not worded as its effect's phrase is."""

    sentence: str
    usual: str
    field: str


@dataclass(frozen=True, slots=True)
class Understanding:
    """How many different cards were `understood` in full, of the `cards` that have text.

    `readings` has what each card is played as, in plain words.
    """

    cards: int
    understood: int
    unread: tuple[Unread, ...]
    readings: Mapping[Card, str] = field(default_factory=dict, repr=False)
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class Score:
    mean: float
    sd: float


@dataclass(frozen=True, slots=True)
class Skill:
    """The `share` of games that a bot wins among `random` ones, or as a team.

    `chance` is that of `random` itself. `search`, `challenger` and each of the `strategies` are the
    shares of those among bots like this, which have an `even` one. It is not `trusted` if there are
    `doubts`, and that is None if it has not been tested. It `went_on` from an earlier version.
    """

    bot: str
    games: int
    share: float
    chance: float
    search: float | None = None
    trusted: bool | None = None
    even: float | None = None
    challenger: float | None = None
    strategies: Mapping[str, float] = field(default_factory=dict)
    doubts: tuple[str, ...] = ()
    practised_more: bool = False
    went_on: bool = False


@dataclass(frozen=True, slots=True)
class Tournament:
    """For each bot and each rival, its share of the games at a table of that rival. Draws count."""

    game: Game
    games: int
    players: int
    shares: Mapping[str, Mapping[str, float]]
    understanding: Understanding | None


@dataclass(frozen=True, slots=True)
class Simulation:
    """`scores` has one for each seat, or none. A ruleset in YAML gives `understanding`."""

    game: Game
    games: int
    seed: int
    players: int
    bot: str
    outcomes: Mapping[str, int]
    length: Length
    length_unit: str
    cards: tuple[CardResult, ...]
    scores: tuple[Score, ...] = ()
    understanding: Understanding | None = None
    seats_are_alike: bool = True
    skill: Skill | None = None


@dataclass(frozen=True, slots=True)
class Difference:
    """A figure in two versions. `margin` is that of the difference."""

    name: str
    old: float
    new: float
    margin: float
    is_noise: bool


@dataclass(frozen=True, slots=True)
class Comparison:
    old: Simulation
    new: Simulation
    changes: tuple[Change, ...]
    outcomes: tuple[Difference, ...]
    length: Difference
