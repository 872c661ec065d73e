"""The weights that training starts from. Random games show which features of the state move."""

import statistics
from collections import defaultdict
from random import Random

from cardgen.play.bots.card_features import CardFeatures, kinds_of
from cardgen.play.bots.finding import stateless
from cardgen.play.bots.state_features import HOLDS, StateFeature, state_features
from cardgen.play.bots.weights import Weights
from cardgen.play.contract import Agent, Decision
from cardgen.play.match import Match

_SAMPLE_GAMES = 6
_MOST_FEATURES = 18
# Two features that correlate so strongly tell the same.
_ALIKE = 0.9


class _Sampler(Agent):
    def __init__(self, rng: Random, cards: CardFeatures, levels: dict[str, list[float]]) -> None:
        super().__init__(rng)
        self._cards, self._levels = cards, levels
        self._features: dict[str, StateFeature] = {}
        self.decisions = 0

    def choose(self, decision: Decision) -> int:
        seen = decision.observation()
        self._features = self._features or state_features(seen, self._cards)
        self.decisions += 1
        for name, level in self._features.items():
            self._levels[name].append(level(seen))
        return super().choose(decision)


def first_weights(match: Match) -> Weights:
    kinds = kinds_of(match.rules.cards)
    cards, levels = CardFeatures(match.rules.cards, kinds), defaultdict[str, list[float]](list)
    samplers: list[_Sampler] = []

    def sampler(rng: Random) -> Agent:
        samplers.append(_Sampler(rng, cards, levels))
        return samplers[-1]

    for number in range(1, _SAMPLE_GAMES + 1):
        match.play(number, [stateless(sampler)] * match.setup.players)
    kept: dict[str, tuple[float, float]] = {}
    for name, own in levels.items():
        zone, is_of_a_role, _ = name.partition(HOLDS)
        if is_of_a_role and max(levels[f"{zone}, cards"]) > 1:
            continue
        if len(set(own)) > 1 and not any(_are_alike(own, levels[other]) for other in kept):
            kept[name] = statistics.fmean(own), statistics.pstdev(own)
    longest = max(each.decisions for each in samplers)
    return Weights(kinds, dict(list(kept.items())[:_MOST_FEATURES]), 3 * longest + 50)


def _are_alike(one: list[float], other: list[float]) -> bool:
    return len(one) == len(other) and abs(statistics.correlation(one, other)) > _ALIKE
