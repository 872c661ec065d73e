"""A bot that follows one of a game's named strategies, which are compiled with its rules."""

from collections.abc import Sequence
from random import Random

from cardgen.play.contract import Agent, Decision, State
from cardgen.play.language.analysis.secrets import Peek
from cardgen.play.language.faults import traced
from cardgen.play.language.imagining import Imagination
from cardgen.play.language.program import Wish
from cardgen.play.language.state import WrittenState


class Strategy(Agent):
    """Takes the best move for its first wish that any move meets. Otherwise it passes if it may.

    A wish that might read something hidden is given a guess at it.
    """

    def __init__(self, wishes: Sequence[Wish], rng: Random, state: State) -> None:
        super().__init__(rng)
        assert isinstance(state, WrittenState)
        self._wishes, self._state = wishes, state
        self._imaginations: dict[int, Imagination] = {}

    def choose(self, decision: Decision) -> int:
        state, indexes = self._state, decision.options
        for wish in self._wishes:
            if wish.peeks and _could_cheat(wish, state):
                with self._imagination().game() as imagined:
                    worths = _worths(wish, imagined, indexes)
            else:
                worths = _worths(wish, state, indexes)
            if worths:
                best = max(worths.values())
                return self.any_of([index for index, worth in worths.items() if worth == best])
        passes = [index for index in indexes if state.options[index][0].is_a_pass]
        return self.any_of(passes or indexes)

    def _imagination(self) -> Imagination:
        if (seat := self._state.seat) not in self._imaginations:
            self._imaginations[seat] = Imagination(self._state)
        return self._imaginations[seat]


def _could_cheat(wish: Wish, state: WrittenState) -> bool:
    peeks = {wish.peeks.get(option[0].number) for option in state.options}
    if Peek.ANYTHING in peeks or Peek.OWN_CARDS not in peeks:
        return Peek.ANYTHING in peeks
    me = state.table.everyone[state.seat]
    return any(zone and not (zone.is_accounted or state.table.sees(me, zone)) for zone in me.zones)


def _worths(wish: Wish, state: WrittenState, indexes: Sequence[int]) -> dict[int, float]:
    table, options, wants, worths = state.table, state.options, wish.wants, {}
    me = table.everyone[state.seat]
    try:
        for index in indexes:
            wanting = wants.get(options[index][0].number)
            if wanting and (worth := wanting(table, me, options[index])) is not None:
                worths[index] = worth
    except Exception as error:
        raise traced(error, table.program.lines) from None
    return worths
