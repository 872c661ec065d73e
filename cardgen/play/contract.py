"""All that bots, balance, the checker and the studio know of an engine.

There are two engines: `language/` for a ruleset in YAML, and `python/` for a ruleset in Python.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from cardgen.base.findings import Finding, Span
from cardgen.model.game import Card, Game
from cardgen.model.playtests import Rewording, Understanding
from cardgen.model.vocabulary import Effect
from cardgen.play.breaches import Breach
from cardgen.play.plain.cards import CardFacts
from cardgen.play.plain.events import Event, Usage
from cardgen.play.plain.moves import Move
from cardgen.play.plain.observations import Observation, Zone
from cardgen.play.tunables import Tunable

# A seat, or None for an onlooker who sees everything.
Viewer = int | None
# For each of the lists that seats bring in turn: card ids, each with its copies.
Decks = tuple[tuple[tuple[int, int], ...], ...]


# The source of a `Gain` that was a gift.
GIFT = "(gift)"


class Gifts(NamedTuple):
    """By some `chance`, each of a player's `first` cards from these `sources` turns into another.

    They come early, so that they have the rest of the game in which to show what they do.
    """

    sources: frozenset[str] = frozenset()
    cards: tuple[int, ...] = ()
    chance: float = 1 / 3
    first: int = 9


class Deal(NamedTuple):
    """With a seed, all that decides how the cards fall. `favored` cards tend to come first."""

    players: int
    favored: frozenset[int] = frozenset()
    decks: Decks = ()
    gifts: Gifts | None = None


class Blame(NamedTuple):
    span: Span
    card: Card | None = None


class State(ABC):
    """A game in progress. It is `seat`'s move, until `outcome` is set.

    A move is made by its index among the `move_count` that are legal.
    """

    rules: "Rules"
    players: int
    seat = 0
    move_count = 0
    length = 0
    outcome: str | None = None

    @abstractmethod
    def moves(self) -> Sequence[Move]:
        """As `seat` sees them."""

    @abstractmethod
    def apply(self, index: int) -> None: ...

    @abstractmethod
    def observe(self, viewer: Viewer) -> Observation: ...

    @abstractmethod
    def take_events(self, viewer: Viewer) -> list[Event]:
        """Those since the last call, for one of the viewers that the game was started with."""

    @abstractmethod
    def usage(self) -> Usage: ...

    @abstractmethod
    def plays_since(self, count: int) -> list[int]:
        """The cards that have been played after the first so many, with any tokens."""

    @abstractmethod
    def zones(self) -> Sequence[Zone]: ...

    def dealt_from(self) -> set[str]:
        """The sources whose cards have been gained by chance, and not by choice."""
        return {zone.name for zone in self.zones() if zone.seen_by == "nobody"}

    @abstractmethod
    def has_won(self, seat: int) -> bool: ...

    @abstractmethod
    def scores(self) -> Sequence[float] | None:
        """At the end, one for each seat, if the game has scores."""

    @property
    def round(self) -> int:
        """The rounds that have begun, if the game counts them."""
        return 0

    def standings(self) -> Sequence[float] | None:
        """How well each seat is doing now, if the rules can say. Higher is better."""
        return None

    @abstractmethod
    def resample(self, seat: int, rng: Random) -> "State":
        """A copy that the seat cannot tell from this, with other hidden cards and other dice."""

    @abstractmethod
    def check_invariants(self) -> None:
        """Raises Breach if one of the game's own is broken."""

    @abstractmethod
    def copies(self) -> tuple[Counter[Card], Mapping[Card, int]]:
        """Of each card: those that are in the game now, and those that should be."""

    def check(self) -> None:
        self.check_invariants()
        present, dealt = self.copies()
        for card in (*dealt, *present):
            if present[card] != dealt.get(card, 0):
                what = "vanished" if present[card] < dealt.get(card, 0) else "appeared"
                counts = f"{present[card]} in play of {dealt.get(card, 0)} printed"
                raise Breach(f"a copy has {what}: there are {counts}", card)

    @property
    def is_one_team(self) -> bool:
        return self.players == 1 or self.rules.is_cooperative

    def result(self, seat: int) -> float:
        """Its share of the win. Rivals share a draw evenly, and a team gains nothing by one."""
        if self.outcome == "draw" and not self.is_one_team:
            return 1 / self.players
        return float(self.has_won(seat))

    def lead(self, seat: int) -> float:
        """At the end, how far its score is better than the table's. A team has only its own."""
        if not (scores := self.scores()):
            return 0.0
        lead = scores[seat] - (0 if self.is_one_team else sum(scores) / len(scores))
        return -lead if self.rules.lowest_wins else lead

    def lead_so_far(self, seat: int) -> float:
        """The same for its standing now."""
        if not (standings := self.standings()):
            return 0.0
        return standings[seat] - (0 if self.is_one_team else sum(standings) / len(standings))


class Decision:
    """All that a bot is told. `options` are the indexes of the moves that it may make.

    Nothing is worked out until it is asked for, so a bot pays only for what it reads.
    """

    __slots__ = ("_state", "options")

    def __init__(self, state: State, options: Sequence[int] | None = None) -> None:
        self._state = state
        self.options = options or range(state.move_count)

    def moves(self) -> Sequence[Move]:
        return self._state.moves()

    def observation(self) -> Observation:
        return self._state.observe(self._state.seat)

    def zones(self) -> Sequence[Zone]:
        return self._state.zones()

    def imagine(self, rng: Random) -> State:
        """One of the games that this seat might be in."""
        return self._state.resample(self._state.seat, rng)

    def among(self, options: Sequence[int]) -> "Decision":
        return Decision(self._state, options)


class Chooser(ABC):
    """It is quicker for it to decide in many games at once than in one at a time."""

    @abstractmethod
    def choose_all(self, agents: Sequence["Agent"], decisions: Sequence[Decision]) -> list[int]: ...


class Agent:
    """Plays one seat of one game. This one moves at random.

    A `chooser` may be asked in its place. That counts its `decisions`, and says if it `is_stuck`.
    """

    chooser: Chooser | None = None
    decisions = 0
    is_stuck = False

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, decision: Decision) -> int:
        return self.any_of(decision.options)

    def any_of(self, options: Sequence[int]) -> int:
        return options[int(self.rng.random() * len(options))]

    def ranking(self, decision: Decision) -> list[int]:
        """The options that are worth a thought, with the likeliest first."""
        return self.rng.sample(list(decision.options), len(decision.options))


# Only the bots that come with a game's own rules keep the state.
AgentMaker = Callable[[Random, State], Agent]


class Rules(ABC):
    """A game's rules with its cards, ready to play."""

    game: Game
    # By id.
    cards: Sequence[CardFacts]
    player_counts: range
    usual_players: int | None = None
    length_unit: str
    lowest_wins = False
    # The game's own bots, by name.
    bots: Mapping[str, AgentMaker]
    # One of those, if it is to play when none is asked for.
    usual_bot: str | None = None
    # For rules that read the words on cards.
    understanding: Understanding | None = None
    warnings: Sequence[Finding] = ()
    rewordings: Sequence[tuple[Card, Rewording]] = ()
    # Whether players start with decks that a list could replace.
    takes_decks = False
    # Whether there may be kinds of card that nobody plays, such as roles or prizes.
    has_idle_cards = False
    # Whether a `Deal` may have `gifts`.
    can_give = False
    # Why `resample` cannot be used, if it cannot.
    cannot_resample: str | None = None
    # Why no card has `tunables`, if none has.
    cannot_tune: str | None = None

    @abstractmethod
    def start(self, deal: Deal, seed: int, viewers: Sequence[Viewer] = ()) -> State:
        """Events are kept only for the `viewers`. A game that has none runs faster."""

    @property
    @abstractmethod
    def is_cooperative(self) -> bool: ...

    @abstractmethod
    def blame(self, error: Exception, last_played: Card | None) -> Blame:
        """Where a fault in play is to be reported."""

    @property
    def digest(self) -> str | None:
        """It changes when anything that is played does. With none, no bot can learn these rules."""
        return None

    @property
    def digest_without_cards(self) -> str | None:
        return None

    def objections(self) -> Iterable[tuple[Card, str, str]]:
        """Cards whose conditions or costs can never be met, with the field and why."""
        return ()

    def can_fire(self, effect: Effect) -> bool:
        """Whether a declared effect is counted when it happens."""
        return True

    def peer_labels(self, players: int) -> list[Hashable]:
        """By id. A card is judged among those with the same label; with none, it is not judged."""
        return [card.deck for card in self.game.cards]

    def tunables(self, card: int) -> list[Tunable]:
        return []
