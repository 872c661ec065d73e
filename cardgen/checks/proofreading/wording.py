"""How likely a run of words is in a game's own text."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

ORDER = 4
_DISCOUNT = 0.75
# Three words that stand together more often than this are no slip.
_RARE = 2


class Wording:
    """An n-gram model with absolute discounting. `grams` counts each run of one to four tokens."""

    def __init__(self, texts: Iterable[list[str]]) -> None:
        self.grams = Counter[tuple[str, ...]]()
        words = [word for text in texts for word in text]
        # The runs of each size lie together in `grams`, and end at these counts.
        self._ends = [0]
        for size in range(1, ORDER + 1):
            self.grams.update(zip(*(words[start:] for start in range(size)), strict=False))
            self._ends.append(len(self.grams))
        self._total = len(words)

    def of_size(self, size: int) -> Iterator[tuple[tuple[str, ...], int]]:
        return islice(self.grams.items(), self._ends[size - 1], self._ends[size])

    def rare_places(self, text: list[str]) -> list[int]:
        margin = ORDER - 1
        triples = zip(text[margin - 1 :], text[margin:-margin], text[margin + 1 :], strict=False)
        counts = map(self.grams.__getitem__, triples)
        return [at for at, count in enumerate(counts, margin) if count <= _RARE]

    @cached_property
    def _followers(self) -> Counter[tuple[str, ...]]:
        return Counter([gram[:-1] for gram in self.grams])

    def log_chance(self, window: Sequence[str], is_own: bool) -> float:
        """That of the window's middle word and those after it, each given the three before.

        If the window `is_own`, it was counted, and is left out so that it cannot vouch for itself.
        """
        grams, followers, middle = self.grams, self._followers, ORDER - 1
        window, total = tuple(window), 0.0
        for end in range(middle, len(window)):
            chance = (grams[window[end],] - (is_own and end == middle) + 0.3) / self._total
            for start in range(end - 1, end - ORDER, -1):
                before = window[start:end]
                count = grams[window[start : end + 1]] - (is_own and start <= middle)
                seen = grams[before] - (is_own and start <= middle)
                if seen <= 0:
                    break
                spare = _DISCOUNT * min(followers[before], seen) * chance
                chance = (max(count - _DISCOUNT, 0) + spare) / seen
            total += math.log(chance)
        return total
