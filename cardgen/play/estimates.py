"""Figures from a tally, with their uncertainty. Intervals are 95%."""

import math
from collections import Counter, defaultdict
from itertools import accumulate
from statistics import NormalDist
from typing import Any

from cardgen.model.game import Game
from cardgen.model.results import CardResult, Length, Score
from cardgen.play.tally import Tally

Z = NormalDist().inv_cdf(0.975)

# With fewer draws or games than this, the normal approximation says nothing.
FEWEST_SAMPLES = 30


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


def card_results(game: Game, tally: Tally) -> tuple[CardResult, ...]:
    """A card's shift is how much more often its drawer wins than after any draw from its pile.

    Long games draw more of every card, so games with it cannot be held against games without it.
    """
    pile_draws, pile_wins = Counter[str](), Counter[str]()
    for (pile, _, draws, wins), games in tally.draws.items():
        pile_draws[pile] += draws * games
        pile_wins[pile] += wins * games
    drawn = Counter[int]()
    excess, squares = defaultdict[int, float](float), defaultdict[int, float](float)
    for (pile, index, draws, wins), games in sorted(tally.draws.items()):
        residual = wins - draws * pile_wins[pile] / pile_draws[pile]
        drawn[index] += draws * games
        excess[index] += residual * games
        # Draws in one game share its outcome, so the game is the unit of chance.
        squares[index] += residual * residual * games
    fired = Counter[int]()
    for (index, _), count in tally.firings.items():
        fired[index] += count
    decks = {
        card.deck for index, card in enumerate(game.cards) if drawn[index] or tally.plays[index]
    }
    bar = strict_z(len(drawn))
    results = []
    for index, card in enumerate(game.cards):
        if card.deck in decks:
            count = drawn[index]
            shift = excess[index] / count if count else None
            error = math.sqrt(squares[index]) / count if count else 0.0
            is_noise = count < FEWEST_SAMPLES or abs(shift or 0) <= bar * error
            tallies = count, tally.plays[index], fired[index]
            results.append(CardResult(card, *tallies, shift, Z * error, is_noise))
    return tuple(results)
