"""A bot that follows one of a game's named strategies."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from cardgen.play.contract import Bot
from cardgen.play.language.faults import traced
from cardgen.play.language.pieces import Move
from cardgen.play.language.program import Function
from cardgen.play.language.ruleset import WrittenRules
from cardgen.play.language.view import View


class Strategy(Bot):
    """Takes the best move for its first wish that any move meets. Otherwise it passes if it may."""

    def __init__(self, wishes: Sequence[Mapping[int, Function]], rng: Random, state: Any) -> None:
        super().__init__(rng)
        self._wishes = wishes
        self._state: WrittenRules = state

    def choose(self, view: View, moves: Sequence[Move]) -> Any:
        for wish in self._wishes:
            meant = [move for move in moves if move[0].index in wish]
            try:
                worths = [wish[move[0].index](self._state.table, view.me, move) for move in meant]
            except Exception as error:
                raise traced(error, view.program.lines) from None
            if (
                best := max((worth for worth in worths if worth is not None), default=None)
            ) is not None:
                return super().choose(
                    view, [m for m, w in zip(meant, worths, strict=True) if w == best]
                )
        return super().choose(view, list(filter(self._state.is_a_pass, moves)) or moves)
