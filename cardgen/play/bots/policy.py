"""A score for each move, linear in its features, and the bot that plays by it."""

import math
from collections.abc import Sequence
from operator import mul
from random import Random
from typing import NamedTuple

from cardgen.play.bots.card_features import CardFeatures
from cardgen.play.bots.move_features import Described, Describer, Group, Groups
from cardgen.play.bots.state_features import StateFeature, state_features
from cardgen.play.bots.weights import Weights
from cardgen.play.contract import Agent, Decision
from cardgen.play.plain.cards import CardFacts
from cardgen.play.plain.observations import Observation

_TEMPERATURE = 0.2
_MOST_SUMS = 30_000
# In standard deviations.
_FARTHEST = 2.5
# A move that scores this far behind the best is not worth a thought.
_HOPELESS = 5.0


class Assessment(NamedTuple):
    """`state` starts with 1. `moves` and `scores` have an entry for each option."""

    state: list[float]
    moves: list[Described]
    scores: list[float]
    round: int


class Policy:
    def __init__(self, cards: Sequence[CardFacts], weights: Weights) -> None:
        self.weights = weights
        self._groups = Groups(CardFeatures(cards, weights.kinds))
        self._by_seat: dict[int | None, list[tuple[StateFeature, float, float]]] = {}
        self._sums: dict[Group, list[float]] = {}

    def weights_changed(self) -> None:
        self._sums.clear()

    def assess(self, decision: Decision) -> Assessment:
        seen, moves = decision.observation(), decision.moves()
        state, describer = self._state(seen), Describer(self._groups, seen)
        described = [describer.of(moves[index]) for index in decision.options]
        return Assessment(state, described, self._scores(state, described), seen.round)

    def _state(self, seen: Observation) -> list[float]:
        if seen.seat not in self._by_seat:
            own, scales = state_features(seen, self._groups.cards), self.weights.scales.items()
            self._by_seat[seen.seat] = [(own.get(n, lambda _: 0), *scale) for n, scale in scales]
        levels = [(level(seen) - mean) / spread for level, mean, spread in self._by_seat[seen.seat]]
        return [
            1.0,
            *[(x if abs(x) < _FARTHEST else math.copysign(_FARTHEST, x)) / 2 for x in levels],
        ]

    def _summed(self, group: Group, width: int) -> list[float]:
        total = [0.0] * width
        for name, value in group.features:
            if weights := self.weights.values.get(name):
                total = [t + value * w for t, w in zip(total, weights, strict=True)]
        if len(self._sums) > _MOST_SUMS:
            self._sums.clear()
        self._sums[group] = total
        return total

    def _scores(self, state: list[float], moves: Sequence[Described]) -> list[float]:
        sums, scores = self._sums, []
        crossed: dict[Group, float] = {}
        for main, other in moves:
            score = 0.0
            for group in main:
                if group not in crossed:
                    weights = sums.get(group) or self._summed(group, len(state))
                    crossed[group] = sum(map(mul, weights, state))
                score += crossed[group]
            for group in other:
                score += (sums.get(group) or self._summed(group, 1))[0]
            scores.append(score)
        return scores


def softmax(scores: Sequence[float], temperature: float) -> list[float]:
    top = max(scores)
    odds = [math.exp((score - top) / temperature) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]


def sample(chances: Sequence[float], rng: Random) -> int:
    return rng.choices(range(len(chances)), chances)[0]


class Learned(Agent):
    def __init__(self, policy: Policy, rng: Random) -> None:
        super().__init__(rng)
        self.policy = policy
        self._decisions = 0

    def is_stuck(self) -> bool:
        self._decisions += 1
        return self._decisions > self.policy.weights.patience

    def choose(self, decision: Decision) -> int:
        if self.is_stuck():
            return super().choose(decision)
        chances = softmax(self.policy.assess(decision).scores, _TEMPERATURE)
        return decision.options[sample(chances, self.rng)]

    def ranking(self, decision: Decision) -> list[int]:
        scores = dict(zip(decision.options, self.policy.assess(decision).scores, strict=True))
        least = max(scores.values()) - _HOPELESS
        return sorted((at for at in scores if scores[at] > least), key=lambda at: -scores[at])
