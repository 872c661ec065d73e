"""A Python ruleset's game in progress, as plain data."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any

from cardgen.model.game import Card
from cardgen.play.contract import Rules, State, Viewer
from cardgen.play.plain.events import Event, Firing, Gain, Usage
from cardgen.play.plain.moves import Move
from cardgen.play.plain.observations import Observation, Zone
from cardgen.play.python.recorder import Recorder
from cardgen.play.python.ruleset import Ruleset, is_described
from cardgen.play.python.sight import Sight
from cardgen.play.python.table import DescribedTable


class PythonState(State):
    def __init__(self, rules: Rules, ruleset: Ruleset) -> None:
        self.rules, self.ruleset, self.players = rules, ruleset, ruleset.players
        self._ids = rules.game.card_ids
        self._recorder = ruleset.log if isinstance(ruleset.log, Recorder) else None
        self._follow()

    def _follow(self) -> None:
        if self._recorder:
            self._recorder.settle()
        own = self.ruleset
        self.seat, self.length, self.outcome = own.seat, own.length, own.outcome
        self.own_moves: list[Any] = list(own.moves()) if own.outcome is None else []
        self.move_count = len(self.own_moves)

    @cached_property
    def _first_table(self) -> DescribedTable:
        return DescribedTable(self.ruleset)

    def _sight(self, viewer: Viewer) -> Sight:
        return Sight(DescribedTable(self.ruleset, self._first_table), viewer)

    def moves(self) -> Sequence[Move]:
        own, sight = self.ruleset, self._sight(self.seat)
        describe = (type(own) if is_described(type(own)) else Ruleset).describe_move
        return [sight.move(describe(own, move), self.seat) for move in self.own_moves]

    def apply(self, index: int) -> None:
        if self._recorder:
            self._recorder.chose(self.own_moves[index])
        self.ruleset.apply(self.own_moves[index])
        self._follow()

    def zones(self) -> Sequence[Zone]:
        return self._first_table.zones

    @property
    def round(self) -> int:
        return self.ruleset.log.rounds

    def observe(self, viewer: Viewer) -> Observation:
        return self._sight(viewer).observation()

    def take_events(self, viewer: Viewer) -> list[Event]:
        assert self._recorder
        events, self._recorder.events[viewer] = self._recorder.events[viewer], []
        return events

    def usage(self) -> Usage:
        log, ids, places = self.ruleset.log, self._ids, self.rules.game.effect_places
        return Usage(
            gains=[Gain(source, ids[card], seat) for source, card, seat in log.draws],
            plays=[ids[card] for card in log.plays],
            firings=[Firing(ids[card], places.get((card, effect))) for card, effect in log.firings],
        )

    def plays_since(self, count: int) -> list[int]:
        return [self._ids[card] for card in self.ruleset.log.plays[count:]]

    def dealt_from(self) -> set[str]:
        return self.ruleset.log.piles

    def has_won(self, seat: int) -> bool:
        return self.outcome in ("win", f"seat-{seat + 1}")

    def scores(self) -> Sequence[float] | None:
        return self.ruleset.scores()

    def resample(self, seat: int, rng: Random) -> State:
        twin = self.ruleset.copy()
        twin.rng.seed(rng.getrandbits(64))
        twin.log.is_narrated = False
        twin.redeal(seat)
        state = PythonState(self.rules, twin)
        if seat == self.seat:
            # A redeal may reorder the moves, and each index must mean what it means here.
            alike = {twin.move_key(move): move for move in state.own_moves}
            keys = map(self.ruleset.move_key, self.own_moves)
            state.own_moves = [alike.get(key, state.own_moves[0]) for key in keys]
            state.move_count = self.move_count
        return state

    def check_invariants(self) -> None:
        self.ruleset.check()

    def copies(self) -> tuple[Counter[Card], Mapping[Card, int]]:
        return Counter(self.ruleset.cards()), self.ruleset.copies_dealt()
