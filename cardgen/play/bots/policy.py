"""A score for each move, linear in its features, and the bot that plays by it."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from operator import mul
from random import Random

from cardgen.play.bots.features import Gauge, Traits, gauges
from cardgen.play.bots.likeness import Features, Looks
from cardgen.play.contract import Bot
from cardgen.play.language.pieces import Move
from cardgen.play.language.program import Program
from cardgen.play.language.view import View

_TEMPERATURE = 0.2
# So many traits are remembered at most, so that memory does not grow with the games.
_MOST_TRAITS = 30_000
# In standard deviations.
_FARTHEST = 2.5

MoveTraits = tuple[list[Hashable], list[Hashable]]


@dataclass(eq=False)
class Lesson:
    """What was learnt, as plain data.

    `gauges` has the middle and the spread of each that matters. A main feature has a weight for
    each of those, after one of its own; any other has just the one. A game that goes past
    `patience` decisions of one seat has got stuck.
    """

    likenesses: list[str]
    gauges: dict[str, tuple[float, float]]
    patience: int
    weights: dict[str, list[float]] = field(default_factory=dict)


class Policy:
    def __init__(self, program: Program, lesson: Lesson) -> None:
        self.lesson = lesson
        self.looks = Looks(program, lesson.likenesses)
        self.traits = Traits(self.looks)
        self._features: dict[Hashable, Features] = {}
        self._main: dict[Hashable, list[float]] = {}
        self._other: dict[Hashable, float] = {}

    def weights_changed(self) -> None:
        self._main.clear()
        self._other.clear()

    def features(self, trait: Hashable) -> Features:
        if trait not in self._features:
            if len(self._features) > _MOST_TRAITS:
                self._features.clear()
                self.weights_changed()
            self._features[trait] = self.traits.features(trait)
        return self._features[trait]

    def gauges_for(self, view: View) -> list[tuple[Gauge, float, float]]:
        own = gauges(view, self.looks)
        return [(own.get(name, float), *scale) for name, scale in self.lesson.gauges.items()]

    def _summed(self, trait: Hashable) -> list[float]:
        total = [0.0] * (len(self.lesson.gauges) + 1)
        for name, value in self.features(trait):
            if weights := self.lesson.weights.get(name):
                total = [t + value * w for t, w in zip(total, weights, strict=True)]
        self._main[trait] = total
        return total

    def _added(self, trait: Hashable) -> float:
        weights = self.lesson.weights
        own = (value * weights[name][0] for name, value in self.features(trait) if name in weights)
        total = self._other[trait] = sum(own, 0.0)
        return total

    def scores(self, state: list[float], moves: Sequence[MoveTraits]) -> list[float]:
        main, other, scores = self._main, self._other, []
        here: dict[Hashable, float] = {}
        for mains, others in moves:
            score = 0.0
            for trait in mains:
                if (part := here.get(trait)) is None:
                    part = here[trait] = sum(
                        map(mul, main.get(trait) or self._summed(trait), state)
                    )
                score += part
            for trait in others:
                part = other.get(trait)
                score += self._added(trait) if part is None else part
            scores.append(score)
        return scores


def chances(scores: Sequence[float], temperature: float) -> list[float]:
    top = max(scores)
    odds = [math.exp((score - top) / temperature) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]


def drawn(shares: Sequence[float], rng: Random) -> int:
    left = rng.random()
    for index, share in enumerate(shares):
        left -= share
        if left < 0:
            return index
    return len(shares) - 1


class Learned(Bot):
    def __init__(self, policy: Policy, rng: Random) -> None:
        super().__init__(rng)
        self.policy = policy
        self.decisions = 0
        self._gauges: list[tuple[Gauge, float, float]] | None = None

    def weigh(
        self, view: View, moves: Sequence[Move]
    ) -> tuple[list[float], list[MoveTraits], list[float]]:
        """The state of the game, and each move's traits and score."""
        if self._gauges is None:
            self._gauges = self.policy.gauges_for(view)
        levels = [(gauge() - middle) / spread for gauge, middle, spread in self._gauges]
        state = [
            1.0,
            *[
                (x if -_FARTHEST < x < _FARTHEST else math.copysign(_FARTHEST, x)) / 2
                for x in levels
            ],
        ]
        traits = self.policy.traits.of(view, moves, view.last_chosen)
        return state, traits, self.policy.scores(state, traits)

    def is_stuck(self) -> bool:
        self.decisions += 1
        return self.decisions > self.policy.lesson.patience

    def choose(self, view: View, moves: Sequence[Move]) -> Move:
        if self.is_stuck():
            return self.rng.choice(moves)
        return moves[drawn(chances(self.weigh(view, moves)[2], _TEMPERATURE), self.rng)]
