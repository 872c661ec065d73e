"""Two estimates of a card's strength as one: from its trials, and from ordinary games."""

import math
from collections.abc import Mapping

from cardgen.play.estimates import Estimate


def blend(trial: Estimate, shift: Estimate, doubt: float) -> float:
    """Each counts by its precision. `doubt` is how far shifts are off, apart from luck."""
    share = trial.error**2 / (trial.error**2 + shift.error**2 + doubt**2)
    return trial.mean + share * (shift.mean - trial.mean)


def doubt_of(trials: Mapping[int, Estimate], shifts: Mapping[int, Estimate]) -> float:
    """How much further these shifts lie from the trials than luck explains."""
    weights = {card: 1 / (trials[card].error ** 2 + shifts[card].error ** 2) for card in shifts}
    excess = sum(
        weight * (trials[card].mean - shifts[card].mean) ** 2 - 1
        for card, weight in weights.items()
    )
    return math.sqrt(excess / sum(weights.values())) if excess > 0 else 0.0
