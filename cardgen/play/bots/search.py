"""A bot that plays out each likely move on imagined deals."""

import math
import statistics
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from cardgen.base import limits
from cardgen.play.contract import Bot, Ruleset

USUAL_PLAYOUTS = 96
_MOST_CANDIDATES = 4
# In a learned bot's scores, a move this far behind the best is not worth a playout.
_HOPELESS = 5.0
# In standard errors: how clearly a move must do better, to be made in place of the usual one.
_CLEARLY = 1.6
_SCORE_WEIGHT = 0.5


class Search(Bot):
    """`usual` makes the bot that proposes moves and plays the playouts.

    It sees the game only through `imagine`, which redeals what its seat cannot see.
    """

    def __init__(
        self, usual: Callable[[Random, Ruleset], Bot], playouts: int, rng: Random, state: Ruleset
    ) -> None:
        super().__init__(rng)
        self._usual, self._playouts, self._own = usual, playouts, usual(rng, state)
        self._imagine: Callable[[Random], Ruleset] = lambda rng: state.resample(state.seat, rng)
        self._key_of = state.move_key

    def choose(self, view: Any, moves: Sequence[Any]) -> Any:
        candidates = self._candidates(view, moves)
        if len(candidates) == 1:
            return candidates[0]
        # Every candidate meets the same deals, which takes out the luck that they share.
        seeds = [self.rng.getrandbits(64) for _ in range(max(self._playouts // len(candidates), 2))]
        results = [
            [self._play_out(self._key_of(move), seed) for seed in seeds] for move in candidates
        ]
        spread = statistics.pstdev([lead for own in results for _, lead in own]) or 1.0
        values = [[won + _SCORE_WEIGHT * lead / spread for won, lead in own] for own in results]
        gains = [_sure_gain(own, values[0]) for own in values]
        return candidates[gains.index(max(gains))]

    def _candidates(self, view: Any, moves: Sequence[Any]) -> list[Any]:
        """The usual bot's choice comes first."""
        first = self._own.choose(view, moves)
        others = [move for move in moves if move is not first]
        if weigh := getattr(self._own, "weigh", None):
            scores = dict(zip(map(id, moves), weigh(view, moves)[2], strict=True))
            others = [m for m in others if scores[id(m)] > scores[id(first)] - _HOPELESS]
            others.sort(key=lambda move: -scores[id(move)])
        else:
            self.rng.shuffle(others)
        different = {str(move): move for move in reversed(others) if str(move) != str(first)}
        return [first, *reversed(different.values())][:_MOST_CANDIDATES]

    def _play_out(self, key: Any, seed: int) -> tuple[float, float]:
        """Whether the seat wins, and its lead in score."""
        state = self._imagine(rng := Random(seed))
        seat, bots = state.seat, [self._usual(rng, state) for _ in range(state.players)]
        moves = state.moves()
        state.apply(next((move for move in moves if state.move_key(move) == key), moves[0]))
        for _ in range(limits.MOVES):
            if state.outcome is not None:
                break
            moves = state.moves()
            state.apply(
                moves[0]
                if len(moves) == 1
                else bots[state.seat].choose(state.view(state.seat), moves)
            )
        return state.has_won(seat) + 0.4 * (state.outcome == "draw"), state.lead_of(seat)


def _sure_gain(own: list[float], usual: list[float]) -> float:
    gains = [a - b for a, b in zip(own, usual, strict=True)]
    return statistics.fmean(gains) - _CLEARLY * statistics.stdev(gains) / math.sqrt(len(gains))
