"""What the ordinary games suggest of each card, before anything is changed in them."""

import math
import statistics
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.play.balance.survey import Record


class Estimate(NamedTuple):
    """In shares of a win."""

    strength: float
    error: float


def hunch_of(card: int, records: Sequence[Record], is_a_team: bool) -> Estimate:
    """How much more often those who got it won. It is only a correlation."""
    results = [
        result - (0 if is_a_team else statistics.fmean(record.results))
        for record in records
        for result, got in zip(record.results, record.got, strict=True)
        if card in got and (is_a_team or not all(card in own for own in record.got))
    ]
    if not results:
        return Estimate(0, 1)
    usual = statistics.fmean(record.results[0] for record in records) if is_a_team else 0
    return Estimate(statistics.fmean(results) - usual, 0.5 / math.sqrt(len(results)))


def blend(trial: Estimate, hunch: Estimate, doubt: float) -> float:
    """Each counts by its precision. `doubt` is how far hunches are off, apart from luck."""
    share = trial.error**2 / (trial.error**2 + hunch.error**2 + doubt**2)
    return trial.strength + share * (hunch.strength - trial.strength)


def doubt_of(trials: Mapping[int, Estimate], hunches: Mapping[int, Estimate]) -> float:
    """How much further these hunches lie from the trials than luck explains."""
    weights = {card: 1 / (trials[card].error ** 2 + hunches[card].error ** 2) for card in hunches}
    excess = sum(
        weight * (trials[card].strength - hunches[card].strength) ** 2 - 1
        for card, weight in weights.items()
    )
    return math.sqrt(excess / sum(weights.values())) if excess > 0 else 0.0
