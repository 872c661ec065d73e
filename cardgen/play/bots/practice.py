"""Self-play: REINFORCE with Adam, in batches of games. All seats share the weights."""

import math
import statistics
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from cardgen.play.bots.curiosity import Curiosity
from cardgen.play.bots.features import ROLE, gauges
from cardgen.play.bots.likeness import Looks, likenesses
from cardgen.play.bots.policy import Learned, Lesson, MoveTraits, Policy, chances, drawn
from cardgen.play.contract import Bot, Ruleset
from cardgen.play.language.pieces import Move
from cardgen.play.language.program import Program
from cardgen.play.language.table import Table
from cardgen.play.language.view import View
from cardgen.play.log import Log
from cardgen.play.match import Match

BATCH = 16
_MOMENTUM, _MEMORY = 0.9, 0.99
_SAMPLE_GAMES, _MOST_GAUGES = 6, 18
# A move whose chance is this near to what happened teaches nothing.
_NEGLIGIBLE = 0.02
# How far a lead in score counts, beside winning.
_SCORE_WEIGHT = 0.5
# How far a gain in standing does. It tells which move was good, where a win does not.
_STANDING_WEIGHT = 1.0


class _Observer(Bot):
    def __init__(self, rng: Random, looks: Looks, levels: dict[str, list[float]]) -> None:
        super().__init__(rng)
        self._looks, self._levels = looks, levels
        self._gauges: dict[str, Any] = {}
        self.decisions = 0

    def choose(self, view: View, moves: Sequence[Move]) -> Any:
        self._gauges = self._gauges or gauges(view, self._looks)
        self.decisions += 1
        for name, gauge in self._gauges.items():
            self._levels[name].append(gauge())
        return super().choose(view, moves)


def blank_lesson(match: Match, program: Program) -> Lesson:
    """A few random games show which gauges move, and over what range."""
    names = likenesses(program)
    looks, levels = Looks(program, names), defaultdict[str, list[float]](list)
    observers: list[_Observer] = []

    def observer(rng: Random, _: Ruleset) -> Bot:
        observers.append(_Observer(rng, looks, levels))
        return observers[-1]

    for number in range(1, _SAMPLE_GAMES + 1):
        match.play(number, Log(), bots=[observer] * match.setup.players)
    kept: dict[str, tuple[float, float]] = {}
    for name, own in levels.items():
        zone, is_a_role, _ = name.partition(ROLE)
        if is_a_role and max(levels[f"{zone}, cards"]) > 1:
            continue
        if len(set(own)) > 1 and not any(_is_the_same(own, levels[other]) for other in kept):
            kept[name] = statistics.fmean(own), statistics.pstdev(own)
    longest = max(each.decisions for each in observers)
    return Lesson(names, dict(list(kept.items())[:_MOST_GAUGES]), 3 * longest + 50)


def _is_the_same(one: list[float], other: list[float]) -> bool:
    return len(one) == len(other) and abs(statistics.correlation(one, other)) > 0.9


class _Pupil(Learned):
    """Tries moves in proportion to their scores, and keeps what it did."""

    def __init__(self, policy: Policy, rng: Random, table: Table, curiosity: Curiosity) -> None:
        super().__init__(policy, rng)
        self.record: list[tuple[list[float], list[MoveTraits], list[float], int]] = []
        # For each of those, the round, and its lead then. It is told these only afterwards.
        self._standings: list[tuple[int, float]] = []
        self._table, self._curiosity, self._seat = table, curiosity, 0

    def gains(self) -> list[float]:
        """For each decision, how much its lead had grown by the next round or the end."""
        if not self._standings:
            return [0.0] * len(self.record)
        found, later = [], self._lead()
        for at in reversed(range(len(self._standings))):
            round_, lead = self._standings[at]
            if at + 1 < len(self._standings) and self._standings[at + 1][0] > round_:
                later = self._standings[at + 1][1]
            found.append(later - lead)
        return found[::-1]

    def _lead(self) -> float:
        standing, players = self._table.program.standing, self._table.everyone
        assert standing
        levels = [standing(self._table, player) for player in players]
        return float(levels[self._seat] - statistics.fmean(levels))

    def choose(self, view: View, moves: Sequence[Move]) -> Move:
        if self.is_stuck():
            return self.rng.choice(moves)
        state, traits, scores = self.weigh(view, moves)
        shares = self._curiosity.widened(moves, chances(scores, 1.0))
        index = drawn(shares, self.rng)
        self._curiosity.note(moves[index])
        if shares[index] < 1 - _NEGLIGIBLE:
            self.record.append((state, traits, shares, index))
            if view.program.standing:
                self._seat = view.me.index
                self._standings.append((view.progress[0], self._lead()))
        return moves[index]


class Practice:
    def __init__(self, match: Match, program: Program, lesson: Lesson) -> None:
        self._match, self._is_cooperative = match, program.is_cooperative
        self._sign = -1 if program.lowest_wins else 1
        self.lesson = replace(lesson, weights=dict(lesson.weights))
        self._policy = Policy(program, self.lesson)
        self._curiosity = Curiosity()
        self._moments: dict[str, tuple[list[float], list[float], int]] = {}

    def run(self, numbers: range, rates: tuple[float, float]) -> Lesson:
        """The rate of learning goes from the first to the second."""
        for start in range(0, len(numbers), BATCH):
            rate = rates[0] + (rates[1] - rates[0]) * start / len(numbers)
            self._step(self._gradient(numbers[start : start + BATCH]), rate)
        return self.lesson

    def _gradient(self, numbers: range) -> dict[str, list[float]]:
        tables, results = [], []
        for number in numbers:
            pupils: list[_Pupil] = []

            def pupil(rng: Random, state: Any, seated: list[_Pupil] = pupils) -> Bot:
                seated.append(_Pupil(self._policy, rng, state.table, self._curiosity))
                return seated[-1]

            results.append(
                self._match.play(number, Log(), bots=[pupil] * self._match.setup.players)
            )
            tables.append(pupils)
        main: dict[Hashable, list[float]] = {}
        other = defaultdict[Hashable, float](float)
        gains = {each: each.gains() for pupils in tables for each in pupils}
        every = [gain for own in gains.values() for gain in own] or [0.0]
        usual = sum(every) / len(every)
        spread = math.sqrt(sum((gain - usual) ** 2 for gain in every) / len(every)) or 1.0
        for pupils, rewards in zip(tables, self._rewards(results), strict=True):
            for each, reward in zip(pupils, rewards, strict=True):
                own = [reward + _STANDING_WEIGHT * (gain - usual) / spread for gain in gains[each]]
                _credit(each, own, main, other)
        gradient: dict[str, list[float]] = {}
        for trait, slope in (*main.items(), *((trait, [slope]) for trait, slope in other.items())):
            for name, value in self._policy.features(trait):
                known = gradient.get(name) or [0.0] * len(slope)
                gradient[name] = [k + value * s for k, s in zip(known, slope, strict=True)]
        return gradient

    def _rewards(self, results: list[Ruleset]) -> list[list[float]]:
        """A seat's result, less the table's and less what that seat usually gets."""
        seats = range(self._match.setup.players)
        leads = [
            [self._sign * s for s in state.scores() or [0.0 for _ in seats]] for state in results
        ]
        wins = [[float(state.has_won(seat)) for seat in seats] for state in results]
        if self._is_cooperative or len(seats) == 1:
            if not any(map(any, leads)) and not any(map(any, wins)):
                # With no win to learn from, lasting longer is the best sign.
                leads = [[float(state.length) for _ in seats] for state in results]
        else:
            leads, wins = (
                [[x - statistics.fmean(row) for x in row] for row in rows] for rows in (leads, wins)
            )
        spread = statistics.pstdev([x for row in leads for x in row]) or 1.0
        rewards = [
            [w + _SCORE_WEIGHT * x / spread for w, x in zip(*pair, strict=True)]
            for pair in zip(wins, leads, strict=True)
        ]
        usual = [statistics.fmean(column) for column in zip(*rewards, strict=True)]
        return [[reward - mean for reward, mean in zip(row, usual, strict=True)] for row in rewards]

    def _step(self, gradient: dict[str, list[float]], rate: float) -> None:
        weights = self.lesson.weights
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


def _credit(
    pupil: _Pupil,
    rewards: list[float],
    main: dict[Hashable, list[float]],
    other: dict[Hashable, float],
) -> None:
    for (state, traits, shares, chosen), reward in zip(pupil.record, rewards, strict=True):
        here = defaultdict[Hashable, float](float)
        for index, (mains, others) in enumerate(traits):
            surprise = (index == chosen) - shares[index]
            if abs(surprise) > _NEGLIGIBLE / len(traits):
                for trait in mains:
                    here[trait] += reward * surprise
                for trait in others:
                    other[trait] += reward * surprise
        for trait, slope in here.items():
            known = main.get(trait)
            main[trait] = (
                [k + slope * x for k, x in zip(known, state, strict=True)]
                if known
                else [slope * x for x in state]
            )
