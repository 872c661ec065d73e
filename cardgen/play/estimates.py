"""Figures from a tally, with their uncertainty. Intervals are 95%."""

import math
from collections import Counter, defaultdict
from itertools import accumulate
from statistics import NormalDist
from typing import Any, NamedTuple

from cardgen.model.game import Game
from cardgen.model.playtests import CardResult, Length, Score
from cardgen.play.tally import Draws, Tally

Z = NormalDist().inv_cdf(0.975)

# With fewer draws or games than this, the normal approximation says nothing.
FEWEST_SAMPLES = 30


class Estimate(NamedTuple):
    """In shares of a win."""

    mean: float
    error: float


def interval(successes: int, trials: int, z: float = Z) -> tuple[float, float]:
    """Wilson's interval for a proportion, which stays sound near 0 and 1."""
    middle = (successes + z * z / 2) / (trials + z * z)
    half = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return max(middle - half, 0.0), min(middle + half, 1.0)


def strict_z(comparisons: int) -> float:
    """The bar that chance clears in one run of twenty, when so many figures are looked at."""
    return NormalDist().inv_cdf(1 - 0.025 / max(comparisons, 1))


def summary(counts: Counter[int]) -> Length:
    total = counts.total()
    values = sorted(counts)
    mean = sum(value * counts[value] for value in values) / total
    squares = sum((value - mean) ** 2 * counts[value] for value in values)
    running = list(zip(values, accumulate(counts[value] for value in values), strict=True))
    middles = [next(v for v, upto in running if upto > n) for n in ((total - 1) // 2, total // 2)]
    sd = math.sqrt(squares / (total - 1)) if total > 1 else 0.0
    return Length(mean, sd, sum(middles) / 2, {value: counts[value] for value in values})


def scores_of(tally: Tally) -> tuple[Score, ...]:
    seats: dict[int, Counter[Any]] = {}
    for (seat, score), games in sorted(tally.scores.items()):
        seats.setdefault(seat, Counter())[score] = games
    return tuple(Score(own.mean, own.sd) for own in map(summary, seats.values()))


def shifts(tally: Tally) -> dict[int, Estimate]:
    """By card: how much more often its drawer wins than after any draw from its pile.

    This is only a correlation. Long games draw more of every card, so games with it cannot be held
    against games without it.
    """
    counted = [(Draws(*key), games) for key, games in sorted(tally.draws.items())]
    pile_draws, pile_points = Counter[str](), Counter[str]()
    for draws, games in counted:
        pile_draws[draws.source] += draws.times * games
        pile_points[draws.source] += draws.points * games
    excess, squares = defaultdict[int, float](float), defaultdict[int, float](float)
    for draws, games in counted:
        usual = draws.times * pile_points[draws.source] / pile_draws[draws.source]
        residual = (draws.points - usual) / tally.players
        excess[draws.card] += residual * games
        # Draws in one game share its outcome, so the game is the unit of chance.
        squares[draws.card] += residual * residual * games
    return {
        card: Estimate(excess[card] / count, math.sqrt(squares[card]) / count)
        for card, count in times_drawn(tally).items()
    }


def times_drawn(tally: Tally) -> Counter[int]:
    drawn = Counter[int]()
    for (_, card, times, _), games in tally.draws.items():
        drawn[card] += times * games
    return drawn


def card_results(game: Game, tally: Tally) -> tuple[CardResult, ...]:
    drawn, estimates, fired = times_drawn(tally), shifts(tally), Counter[int | None]()
    for firing, count in tally.firings.items():
        fired[firing.card] += count
    decks = {game.cards[card].deck for card in (*drawn, *tally.plays)}
    bar = strict_z(len(drawn))
    results = []
    for index, card in enumerate(game.cards):
        if card.deck in decks:
            shift, error = estimates.get(index, (None, 0.0))
            is_noise = drawn[index] < FEWEST_SAMPLES or abs(shift or 0) <= bar * error
            counts = drawn[index], tally.plays[index], fired[index]
            results.append(CardResult(card, *counts, shift, Z * error, is_noise))
    return tuple(results)
