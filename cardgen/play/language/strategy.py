"""A bot that follows one of a game's named strategies, which are compiled with its rules."""

from collections.abc import Mapping, Sequence
from random import Random

from cardgen.play.contract import Agent, Decision, State
from cardgen.play.language.faults import traced
from cardgen.play.language.program import Compiled
from cardgen.play.language.state import WrittenState


class Strategy(Agent):
    """Takes the best move for its first wish that any move meets. Otherwise it passes if it may."""

    def __init__(self, wishes: Sequence[Mapping[int, Compiled]], rng: Random, state: State) -> None:
        super().__init__(rng)
        assert isinstance(state, WrittenState)
        self._wishes, self._state = wishes, state

    def choose(self, decision: Decision) -> int:
        for wish in self._wishes:
            if worths := self._worths(wish, decision.options):
                best = max(worths.values())
                return self.any_of([index for index, worth in worths.items() if worth == best])
        passes = [index for index in decision.options if self._state.options[index][0].is_a_pass]
        return self.any_of(passes or decision.options)

    def _worths(self, wish: Mapping[int, Compiled], indexes: Sequence[int]) -> dict[int, float]:
        table, options, worths = self._state.table, self._state.options, {}
        me = table.everyone[self._state.seat]
        try:
            for index in indexes:
                wanting = wish.get(options[index][0].number)
                if wanting and (worth := wanting(table, me, options[index])) is not None:
                    worths[index] = worth
        except Exception as error:
            raise traced(error, table.program.lines) from None
        return worths
