"""What a card should be worth, for what it costs."""

import statistics
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

# No more cards than this are paired with one another.
_MOST_PAIRED = 400


class CostLine(NamedTuple):
    """Medians make it, so that a card which is far out of line does not bend it."""

    start: float = 0
    slope: float = 0

    @classmethod
    def through(cls, points: Sequence[tuple[float, float]]) -> "CostLine":
        """Each is a cost and a strength."""
        pairs = combinations(points[:: len(points) // _MOST_PAIRED + 1], 2)
        slopes = [(high - low) / (b - a) for (a, low), (b, high) in pairs if a != b]
        slope = statistics.median(slopes) if slopes else 0
        return cls(statistics.median(own - slope * cost for cost, own in points), slope)

    def at(self, cost: float) -> float:
        return self.start + self.slope * cost
