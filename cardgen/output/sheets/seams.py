"""Where a large piece is divided: as evenly as may be, and through as few words as can be."""

from collections.abc import Sequence

from cardgen.base.units import MM

_STEP = 0.5 * MM
# A seam keeps so far from words.
_CLEAR = 1 * MM
_NARROWEST_TILE = 20 * MM


def seams(
    length: float, tiles: int, widest: float, last: float, words: Sequence[tuple[float, float]]
) -> list[float]:
    """The edges of the tiles along one axis. `words` has where each line of text starts and ends.

    No tile is wider than `widest`, but for the `last`, which has no flap.
    """
    edges = [0.0]
    for left in range(tiles - 1, 0, -1):
        start = edges[-1]
        even = start + (length - start) / (left + 1)
        low = max(length - last - (left - 1) * widest, start + min(_NARROWEST_TILE, even - start))
        high = max(min(start + widest, length - left * _NARROWEST_TILE), low)
        places = [
            min(max(even, low), high),
            *(low + at * _STEP for at in range(int((high - low) / _STEP) + 1)),
        ]
        edges.append(min(places, key=lambda at: (_crossed(at, words), abs(at - even))))
    return [*edges, length]


def _crossed(place: float, words: Sequence[tuple[float, float]]) -> int:
    return sum(start - _CLEAR < place < end + _CLEAR for start, end in words)
