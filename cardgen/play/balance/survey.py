"""Ordinary games, with a record of who got and who was offered each card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from cardgen.model.game import Game
from cardgen.play.contract import Bot, Ruleset
from cardgen.play.language.pieces import Move, Piece, Player
from cardgen.play.language.ruleset import WrittenRules
from cardgen.play.log import Log
from cardgen.play.match import Match, Setup
from cardgen.play.rulesets import find_ruleset

# The early leader is whoever is ahead after this share of the game.
_EARLY = 1 / 3
_SAMPLE_GAMES = 8


class Take(NamedTuple):
    """A card that a seat could have taken, by its place, and how far the game had got."""

    card: int
    is_taken: bool
    turn: int


@dataclass
class Record:
    """One game. Each list has an entry for each seat."""

    number: int
    results: list[float]
    got: list[set[int]]
    offered: list[set[int]]
    taken: list[set[int]]
    winner: int | None
    early_leader: int | None


@dataclass
class Survey:
    records: list[Record] = field(default_factory=list)
    offers: Counter[int] = field(default_factory=Counter)
    takes: Counter[int] = field(default_factory=Counter)
    # By card: how far into their games its takes were, added up.
    lateness: dict[int, float] = field(default_factory=dict)
    # Seats by card and the copies that they took.
    copies: Counter[tuple[int, int]] = field(default_factory=Counter)

    def merge(self, other: "Survey") -> None:
        self.records += other.records
        for name in ("offers", "takes", "copies"):
            getattr(self, name).update(getattr(other, name))
        self.lateness |= {c: self.lateness.get(c, 0) + late for c, late in other.lateness.items()}


def match_of(game: Game, setup: Setup) -> Match:
    # The process that asked has already decided whether code is allowed.
    return Match(game, find_ruleset(game, True), setup)


def result_of(state: Ruleset, seat: int) -> float:
    return 1 / state.players if state.outcome == "draw" else float(state.has_won(seat))


class _Tracker(Bot):
    def __init__(self, usual: Bot, chosen: list[tuple[int, Piece, Player]]) -> None:
        super().__init__(usual.rng)
        self._usual, self._chosen = usual, chosen

    def choose(self, view: Any, moves: Sequence[Move]) -> Any:
        move = self._usual.choose(view, moves)
        if len(move) > 1 and isinstance(move[1], Piece):
            is_new = move[1].credited is not view.me
            self._chosen.append((move[0].index if is_new else -1 - move[0].index, move[1], view.me))
        return move


def taking_actions(match: Match) -> frozenset[int]:
    """Those by which a player gets a card that was not theirs, as in buying or drafting."""
    chosen: list[tuple[int, Piece, Player]] = []
    if issubclass(match.rules, WrittenRules):
        bots = [lambda rng, _: _Tracker(Bot(rng), chosen)] * match.setup.players
        for number in range(1, _SAMPLE_GAMES + 1):
            match.play(number, Log(), bots=bots)
    uses = Counter(index if index >= 0 else -1 - index for index, _, _ in chosen)
    gains = Counter(index for index, piece, me in chosen if index >= 0 and piece.credited is me)
    return frozenset(index for index, count in gains.items() if count * 3 > uses[index])


class _Witness(Bot):
    def __init__(
        self,
        usual: Bot,
        state: Any,
        taking: frozenset[int],
        places: dict[Any, int],
        standings: list[Any],
    ) -> None:
        super().__init__(usual.rng)
        self._usual, self._state, self._taking, self._places = usual, state, taking, places
        self._standings = standings
        self.takes: list[Take] = []

    def choose(self, view: Any, moves: Sequence[Move]) -> Any:
        table, move = self._state.table, self._usual.choose(view, moves)
        measure = table.program.standing or table.program.score
        if measure and table.round > len(self._standings):
            sign = -1 if table.program.lowest_wins and not table.program.standing else 1
            self._standings.append([sign * measure(table, player) for player in table.everyone])
        if self._taking:
            offered = dict.fromkeys(m[1].face.card for m in moves if m[0].index in self._taking)
            taken = move[1].face.card if move[0].index in self._taking else None
            self.takes += (
                Take(self._places[c], c is taken, len(self._state.history)) for c in offered
            )
        return move


def survey(game: Game, setup: Setup, taking: frozenset[int], numbers: range) -> Survey:
    match, found = match_of(game, setup), Survey()
    places, seats = {card: index for index, card in enumerate(game.cards)}, range(setup.players)
    for number in numbers:
        log, witnesses, standings = Log(), list[_Witness](), list[Any]()

        def watched(
            rng: Random, state: Ruleset, own: list[_Witness] = witnesses, at: Any = standings
        ) -> Bot:
            own.append(_Witness(match.bots[len(own)](rng, state), state, taking, places, at))
            return own[-1]

        is_written = issubclass(match.rules, WrittenRules)
        state = match.play(number, log, bots=[watched] * len(seats) if is_written else ())
        takes = [each.takes for each in witnesses] or [[] for _ in seats]
        for own in takes:
            _count(own, len(getattr(state, "history", ())), found)
        winners = [seat for seat in seats if state.has_won(seat)]
        found.records.append(
            Record(
                number,
                [result_of(state, seat) for seat in seats],
                [{places[card] for _, card, to in log.draws if to == seat} for seat in seats],
                [{take.card for take in own} for own in takes],
                [{take.card for take in own if take.is_taken} for own in takes],
                winners[0] if len(winners) == 1 < len(seats) else None,
                _leader(standings[int(len(standings) * _EARLY)]) if standings[2:] else None,
            )
        )
    return found


def _count(takes: list[Take], moves: int, found: Survey) -> None:
    found.offers.update(take.card for take in takes)
    taken = [take for take in takes if take.is_taken]
    found.takes.update(take.card for take in taken)
    found.copies.update(Counter(take.card for take in taken).items())
    for take in taken:
        found.lateness[take.card] = found.lateness.get(take.card, 0) + take.turn / moves


def _leader(standings: list[float]) -> int | None:
    return standings.index(max(standings)) if standings.count(max(standings)) == 1 else None
