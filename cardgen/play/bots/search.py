"""A bot that plays out each likely move on imagined deals."""

import math
import statistics
from random import Random

from cardgen.base import limits
from cardgen.play.contract import Agent, AgentMaker, Decision, State
from cardgen.play.plain.moves import Move
from cardgen.play.plain.values import CardRef

USUAL_PLAYOUTS = 96
_MOST_CANDIDATES = 4
# In standard errors: how clearly a move must do better, to be made in place of the usual one.
_CLEARLY = 1.6
_SCORE_WEIGHT = 0.5
_Game = tuple[State, list[Agent]]


class Search(Agent):
    """`usual` makes the bot that proposes moves and plays the playouts."""

    def __init__(self, usual: AgentMaker, playouts: int, rng: Random, state: State) -> None:
        super().__init__(rng)
        self._usual, self._playouts, self._own = usual, playouts, usual(rng, state)

    def choose(self, decision: Decision) -> int:
        candidates = self._candidates(decision)
        if len(candidates) == 1:
            return candidates[0]
        # Every candidate meets the same deals, which takes out the luck that they share.
        seeds = [self.rng.getrandbits(64) for _ in range(max(self._playouts // len(candidates), 2))]
        started = [self._imagined(decision, index, seed) for index in candidates for seed in seeds]
        seat = started[0][0]
        _play_out([game for _, game in started])
        ends = [(state.result(seat), state.lead(seat)) for _, (state, _) in started]
        results = [ends[at : at + len(seeds)] for at in range(0, len(ends), len(seeds))]
        spread = statistics.pstdev([lead for own in results for _, lead in own]) or 1.0
        values = [[won + _SCORE_WEIGHT * lead / spread for won, lead in own] for own in results]
        gains = [_sure_gain(own, values[0]) for own in values]
        return candidates[gains.index(max(gains))]

    def _candidates(self, decision: Decision) -> list[int]:
        """The usual bot's choice comes first. Of moves that are alike, one is enough."""
        moves, different = decision.moves(), dict[object, int]()
        for index in (self._own.choose(decision), *self._own.ranking(decision)):
            different.setdefault(_without_positions(moves[index]), index)
        return list(different.values())[:_MOST_CANDIDATES]

    def _imagined(self, decision: Decision, index: int, seed: int) -> tuple[int, _Game]:
        """The seat, and a game in which it has made that move."""
        state = decision.imagine(rng := Random(seed))
        seat, agents = state.seat, [self._usual(rng, state) for _ in range(state.players)]
        state.apply(index if index < state.move_count else 0)
        return seat, (state, agents)


def _play_out(games: list[_Game]) -> None:
    """All at once, since their bots are alike and may have a chooser."""
    for _ in range(limits.MOVES):
        for state, _ in games:
            while state.move_count == 1:
                state.apply(0)
        if not (games := [game for game in games if game[0].move_count]):
            return
        agents = [own[state.seat] for state, own in games]
        decisions = [Decision(state) for state, _ in games]
        if chooser := agents[0].chooser:
            choices = chooser.choose_all(agents, decisions)
        else:
            choices = [agent.choose(own) for agent, own in zip(agents, decisions, strict=True)]
        for (state, _), index in zip(games, choices, strict=True):
            state.apply(index)


def _without_positions(move: Move) -> object:
    """A face-down card is known only by its position, and so keeps it."""
    return move.action, *(
        each._replace(position=None)
        if isinstance(each, CardRef) and each.card is not None
        else each
        for each in move.chosen
    )


def _sure_gain(own: list[float], usual: list[float]) -> float:
    gains = [a - b for a, b in zip(own, usual, strict=True)]
    return statistics.fmean(gains) - _CLEARLY * statistics.stdev(gains) / math.sqrt(len(gains))
