"""A Python ruleset's game in progress, as plain data.

Its moves and views may be any values, so the data is made from their words and its log.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from cardgen.model.game import Card
from cardgen.play.contract import Rules, State, Viewer
from cardgen.play.plain.events import Event, Firing, Gain, Said, Usage
from cardgen.play.plain.moves import Action, Move
from cardgen.play.plain.observations import Observation, PlayerView, Zone
from cardgen.play.plain.values import CardRef
from cardgen.play.python.ruleset import Ruleset, cards_named

_INDENT = 2


class PythonState(State):
    def __init__(self, rules: Rules, ruleset: Ruleset, viewers: Sequence[Viewer] = ()) -> None:
        self.rules, self.ruleset, self.players = rules, ruleset, ruleset.players
        self._ids = rules.game.card_ids
        self._lines_taken = dict.fromkeys(viewers, 0)
        self._follow()

    def _follow(self) -> None:
        own = self.ruleset
        self.seat, self.length, self.outcome = own.seat, own.length, own.outcome
        self.own_moves: list[Any] = list(own.moves()) if own.outcome is None else []
        self.move_count = len(self.own_moves)

    def moves(self) -> Sequence[Move]:
        return [self._plain(move) for move in self.own_moves]

    def _plain(self, move: Any) -> Move:
        words = str(move)
        action = Action(words, says=(words,), is_a_pass=bool(self.ruleset.is_a_pass(move)))
        return Move(action, tuple(CardRef(self._ids[card]) for card in self.ruleset.cards_in(move)))

    def apply(self, index: int) -> None:
        self.ruleset.apply(self.own_moves[index])
        self._follow()

    def zones(self) -> Sequence[Zone]:
        return ()

    def observe(self, viewer: Viewer) -> Observation:
        to_move = self.seat if self.outcome is None else None
        text = "" if viewer is None else str(self.ruleset.view(viewer))
        players = (PlayerView({}),) * self.players
        return Observation(viewer, to_move, players, turn=self.length, text=text)

    def take_events(self, viewer: Viewer) -> list[Event]:
        lines = self.ruleset.log.lines
        new, self._lines_taken[viewer] = lines[self._lines_taken[viewer] :], len(lines)
        return [self._said(text) for text, to in new if viewer is None or to in (None, viewer)]

    def _said(self, line: str) -> Said:
        text = line.lstrip(" ")
        cards = tuple(self._ids[card] for card in cards_named(text, self.rules.game))
        return Said(text, cards, (len(line) - len(text)) // _INDENT)

    def usage(self) -> Usage:
        log, ids, places = self.ruleset.log, self._ids, self.rules.game.effect_places
        return Usage(
            gains=[Gain(source, ids[card], seat) for source, card, seat in log.draws],
            plays=[ids[card] for card in log.plays],
            firings=[Firing(ids[card], places.get((card, effect))) for card, effect in log.firings],
        )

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
