"""Self-play: REINFORCE with Adam, in batches of episodes. All seats share the weights."""

import math
import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from cardgen.play.bots.move_features import Group
from cardgen.play.bots.policy import Assessment, Learned, Policy, sample, softmax
from cardgen.play.bots.weights import Weights
from cardgen.play.contract import Decision, State
from cardgen.play.learning.curiosity import Curiosity, uses_in
from cardgen.play.match import Episode, Match

BATCH = 16
_MOMENTUM = 0.9
_MEMORY = 0.99
# A move whose chance is this near to what happened teaches nothing.
_NEGLIGIBLE = 0.02
# How far a lead in score counts, beside winning.
_SCORE_WEIGHT = 0.5
# How far a gain in standing does. It tells which move was good, where a win does not.
_STANDING_WEIGHT = 1.0


class _Step(NamedTuple):
    """A decision that was made, with the seat's lead at the time."""

    assessment: Assessment
    chances: list[float]
    chosen: int
    lead: float


class _Explorer(Learned):
    """Tries moves in proportion to their scores. It reads the state only for its reward."""

    def __init__(self, policy: Policy, curiosity: Curiosity, rng: Random, state: State) -> None:
        super().__init__(policy, rng)
        self.steps: list[_Step] = []
        self._curiosity, self._state = curiosity, state
        self._seat = 0

    def choose(self, decision: Decision) -> int:
        if self.is_stuck():
            return self.any_of(decision.options)
        assessment, uses = self.policy.assess(decision), uses_in(decision)
        chances = self._curiosity.widened(uses, softmax(assessment.scores, 1.0))
        chosen = sample(chances, self.rng)
        self._curiosity.note(uses[chosen])
        if chances[chosen] < 1 - _NEGLIGIBLE:
            self._seat = self._state.seat
            self.steps.append(_Step(assessment, chances, chosen, self._lead()))
        return decision.options[chosen]

    def _lead(self) -> float:
        standings = self._state.standings() if self._state.rules.has_standing else None
        return standings[self._seat] - statistics.fmean(standings) if standings else 0.0

    def gains(self) -> list[float]:
        """For each step, how much its lead had grown by the next round or the end."""
        found, later = [], self._lead()
        after = None
        for step in reversed(self.steps):
            if after and after.assessment.round > step.assessment.round:
                later = after.lead
            found.append(later - step.lead)
            after = step
        return found[::-1]


class _Slopes:
    """The gradient by groups of features: crossed with the state for the `main` ones."""

    def __init__(self) -> None:
        self._main: dict[Group, list[float]] = {}
        self._other = defaultdict[Group, float](float)

    def add(self, step: _Step, reward: float) -> None:
        state, moves = step.assessment.state, step.assessment.moves
        here = defaultdict[Group, float](float)
        for index, (main, other) in enumerate(moves):
            surprise = (index == step.chosen) - step.chances[index]
            if abs(surprise) > _NEGLIGIBLE / len(moves):
                for group in main:
                    here[group] += reward * surprise
                for group in other:
                    self._other[group] += reward * surprise
        for group, slope in here.items():
            known = self._main.get(group) or [0.0] * len(state)
            self._main[group] = [k + slope * x for k, x in zip(known, state, strict=True)]

    def by_feature(self) -> dict[str, list[float]]:
        gradient: dict[str, list[float]] = {}
        for group, slopes in (self._main | {g: [s] for g, s in self._other.items()}).items():
            for name, value in group.features:
                known = gradient.get(name) or [0.0] * len(slopes)
                gradient[name] = [k + value * s for k, s in zip(known, slopes, strict=True)]
        return gradient


class Training:
    def __init__(self, match: Match, weights: Weights) -> None:
        self._match = match
        self._weights = replace(weights, values=dict(weights.values))
        self._policy = Policy(match.rules.cards, self._weights)
        self._explorer = partial(_Explorer, self._policy, Curiosity())
        self._moments: dict[str, tuple[list[float], list[float], int]] = {}

    def run(self, numbers: range, rates: tuple[float, float]) -> Weights:
        """The rate of learning goes from the first to the second."""
        for start in range(0, len(numbers), BATCH):
            rate = rates[0] + (rates[1] - rates[0]) * start / len(numbers)
            self._update(self._gradient(numbers[start : start + BATCH]), rate)
        return self._weights

    def _gradient(self, numbers: range) -> dict[str, list[float]]:
        seats = self._match.setup.players
        episodes = [Episode(self._match, n, [self._explorer] * seats) for n in numbers]
        rewards = [reward for row in rewards_of([e.play() for e in episodes]) for reward in row]
        explorers = [a for episode in episodes for a in episode.agents if isinstance(a, _Explorer)]
        gains = [explorer.gains() for explorer in explorers]
        every = [gain for own in gains for gain in own] or [0.0]
        usual = statistics.fmean(every)
        spread = math.sqrt(statistics.fmean((gain - usual) ** 2 for gain in every)) or 1.0
        slopes = _Slopes()
        for explorer, reward, own in zip(explorers, rewards, gains, strict=True):
            for step, gain in zip(explorer.steps, own, strict=True):
                slopes.add(step, reward + _STANDING_WEIGHT * (gain - usual) / spread)
        return slopes.by_feature()

    def _update(self, gradient: dict[str, list[float]], rate: float) -> None:
        weights = self._weights.values
        for name, slope in gradient.items():
            zeros = [0.0] * len(slope)
            first, second, steps = self._moments.get(name, (zeros, zeros, 0))
            first = [_MOMENTUM * m + (1 - _MOMENTUM) * g for m, g in zip(first, slope, strict=True)]
            second = [
                _MEMORY * v + (1 - _MEMORY) * g * g for v, g in zip(second, slope, strict=True)
            ]
            self._moments[name] = first, second, steps + 1
            size = rate * math.sqrt(1 - _MEMORY ** (steps + 1)) / (1 - _MOMENTUM ** (steps + 1))
            parts = zip(weights.get(name, zeros), first, second, strict=True)
            # What is added below keeps a feature that is seldom seen from leaping.
            weights[name] = [w + size * m / (math.sqrt(v) + 0.1) for w, m, v in parts]
        self._policy.weights_changed()


def rewards_of(ended: Sequence[State]) -> list[list[float]]:
    """For each game and seat: its result and its lead, less what that seat usually gets."""
    seats = range(ended[0].players)
    results = [[state.result(seat) for seat in seats] for state in ended]
    leads = [[state.lead(seat) for seat in seats] for state in ended]
    if ended[0].is_one_team and not any(map(any, [*leads, *results])):
        # With no win to learn from, lasting longer is the best sign.
        leads = [[float(state.length) for _ in seats] for state in ended]
    spread = statistics.pstdev([lead for row in leads for lead in row]) or 1.0
    rewards = [
        [result + _SCORE_WEIGHT * lead / spread for result, lead in zip(*rows, strict=True)]
        for rows in zip(results, leads, strict=True)
    ]
    usual = [statistics.fmean(column) for column in zip(*rewards, strict=True)]
    return [[reward - mean for reward, mean in zip(row, usual, strict=True)] for row in rewards]
