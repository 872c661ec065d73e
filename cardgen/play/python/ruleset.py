"""What the author of a ruleset in Python, and of its bots, must provide."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Self

from cardgen.model.game import Card, Game
from cardgen.play.python.described import DescribedCounter, DescribedMove, DescribedZone
from cardgen.play.python.log import Log
from cardgen.play.python.pile import Pile


def cards_named(words: str, game: Game) -> list[Card]:
    """Giant Clam does not also name Clam."""
    named = [card for card in game.cards if card.name in words]
    return [c for c in named if not any(c.name in o.name and c.name != o.name for o in named)]


@lru_cache(maxsize=8)
def _copies_of(game: Game, decks: frozenset[str], piled: tuple[str, ...]) -> Mapping[Card, int]:
    """The checker asks after every move."""
    cards = [card for card in game.cards if card.deck in decks]
    return {card: card.count * max(piled.count(card.deck), 1) for card in cards}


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
        self._piled: list[str] = []
        log.follow(self)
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

    def scores(self) -> Sequence[float] | None:
        """At the end, one for each seat, if the game has scores."""
        return None

    def cards_in(self, move: Any) -> Sequence[Card]:
        """Those that a move concerns. By default, those that it names."""
        return cards_named(str(move), self.game)

    def is_a_pass(self, move: Any) -> bool:
        return str(move).casefold().startswith(("pass", "end ", "done"))

    def describe_zones(self) -> Iterable[DescribedZone]:
        """Every place for cards, with all that is in it. It gives the same zones each time.

        Only with this are the other `describe_` hooks used. They then take the place of the words
        of views and moves.
        """
        return ()

    def describe_counters(self) -> Iterable[DescribedCounter]:
        return ()

    def describe_move(self, move: Any) -> DescribedMove:
        """By default it is made from the move's own words, which may hold a secret."""
        words = str(move)
        template = words.replace("{", "{{").replace("}", "}}")
        is_a_pass = bool(self.is_a_pass(move))
        return DescribedMove(words, template, list(self.cards_in(move)), is_a_pass, is_secret=True)

    @classmethod
    def describe_card(cls, card: Card, game: Game) -> str:
        """What a player must know of it, besides its name."""
        return ""

    def pile(self, name: str, cards: Iterable[Card] | None = None, *, refills: bool = True) -> Pile:
        """A pile of every copy in the deck of this name, or of just the cards given."""
        copies = self.game.decks[name].copies if cards is None else cards
        if cards is None:
            self._piled.append(name)
        return Pile(name, copies, self.rng, self.log, self._favored, refills)

    def copies_dealt(self) -> Mapping[Card, int]:
        """How many of each card `cards` must give. A deck counts once for each whole pile of it."""
        decks = frozenset({card.deck for card in self.cards()})
        return _copies_of(self.game, decks, tuple(self._piled))

    def redeal(self, seat: int) -> None:
        """Shuffle together, and deal out again, all that this seat cannot see. Use `self.rng`.

        A ruleset that has this can be played by the `search` bot.
        """
        raise NotImplementedError

    def move_key(self, move: Any) -> Hashable:
        """What is the same for a move and for its like in a copy."""
        return str(move)

    def copy(self) -> Self:
        """A game that goes on from here by itself, with a log of its own."""
        log = Log(self.log.is_narrated)
        log.rounds, log.turns = self.log.rounds, self.log.turns
        return copy.deepcopy(self, {id(self.prepared): self.prepared, id(self.log): log})


def is_described(ruleset: type[Ruleset]) -> bool:
    """One that is not may have methods of its own with the names of the other hooks."""
    return ruleset.describe_zones is not Ruleset.describe_zones
