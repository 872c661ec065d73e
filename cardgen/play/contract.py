"""What a game's rules and bots must provide."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Self

from cardgen.model.game import Card, Game
from cardgen.play.log import Log
from cardgen.play.pile import Pile


class Breach(Exception):
    """Something that must always hold does not. `card` is the one to blame, if any is."""

    def __init__(self, message: str, card: Card | None = None) -> None:
        super().__init__(message)
        self.card = card


class Bot:
    """Plays one seat of one game. This one moves at random."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: Any, moves: Sequence[Any]) -> Any:
        return moves[int(self.rng.random() * len(moves))]


class Ruleset(ABC):
    """A game's rules. An instance is one game in progress, which rolls its own dice with `rng`.

    It is `seat`'s move, counting from 0, until `outcome` is set: `win`, `loss` or `draw` for a
    team, `seat-1` and so on for a winner, or any other label.
    """

    player_counts: ClassVar[range] = range(2, 5)
    # The kinds of effect that it plays. A card with any other is an error.
    effects: ClassVar[Collection[str]] = ()
    # The first is the default.
    bots: ClassVar[Mapping[str, type[Bot]]] = {}
    length_unit: ClassVar[str] = "turn"

    def __init__(
        self,
        game: Game,
        prepared: Any,
        players: int,
        rng: Random,
        log: Log,
        favored: Collection[Card] = (),
    ) -> None:
        self.game = game
        self.prepared = prepared
        self.players = players
        self.rng = rng
        self.log = log
        self.seat = 0
        self.length = 0
        self.outcome: str | None = None
        self._favored = favored
        self.setup()

    @classmethod
    def prepare(cls, game: Game) -> Any:
        """Whatever is worth working out once for all games. It becomes `prepared`."""
        return None

    @classmethod
    def objections(cls, game: Game) -> Iterable[tuple[Card, str, str]]:
        """Cards whose conditions or costs these rules can never meet, with the field and why."""
        return ()

    @abstractmethod
    def setup(self) -> None: ...

    @abstractmethod
    def moves(self) -> Sequence[Any]:
        """The legal moves. A move's `str` describes it to a person."""

    @abstractmethod
    def apply(self, move: Any) -> None: ...

    @abstractmethod
    def view(self, seat: int) -> Any:
        """All that this seat may see, and no more. Its `str` shows it to a person."""

    @abstractmethod
    def cards(self) -> Iterable[Card]:
        """Every copy of every card in the game, wherever it is."""

    def check(self) -> None:  # noqa: B027 (a ruleset need have no invariant of its own)
        """Raise Breach if one of the game's own invariants is broken."""

    def has_won(self, seat: int) -> bool:
        return self.outcome in ("win", f"seat-{seat + 1}")

    def pile(self, name: str, cards: Iterable[Card] | None = None) -> Pile:
        """A pile of every copy in the deck of this name, or of just the cards given."""
        copies = self.game.decks[name].copies if cards is None else cards
        return Pile(name, copies, self.rng, self.log, self._favored)

    def copy(self) -> Self:
        """A game that goes on from here by itself, with a log of its own."""
        shared = {id(self.prepared): self.prepared, id(self.log): Log(self.log.is_narrated)}
        return copy.deepcopy(self, shared)
