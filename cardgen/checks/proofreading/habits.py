"""Telling a slip from a second style."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

Place = TypeVar("Place")

# A habit needs this many places. Then it may have one exception, or this share of them.
_FEWEST_PLACES = 10
_EXCEPTIONS = 0.05


def most_exceptions(places: int) -> float:
    return max(places * _EXCEPTIONS, 1) if places >= _FEWEST_PLACES else 0


def exceptions(places: Sequence[Place], way: Callable[[Place], Hashable]) -> list[Place]:
    """The places that are not written in the usual way, if nearly all the others are."""
    ways = list(map(way, places))
    usual = [own for own, _ in Counter(ways).most_common(1)]
    odd = [place for place, own in zip(places, ways, strict=True) if own not in usual]
    return odd if len(odd) <= most_exceptions(len(places)) else []
