"""How likely a run of words is in a game's own text."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

ORDER = 4
_DISCOUNT = 0.75


class Wording:
    """An n-gram model with absolute discounting. `grams` counts each run of one to four tokens."""

    def __init__(self, texts: Iterable[list[str]]) -> None:
        self.grams = Counter[tuple[str, ...]]()
        words = [word for text in texts for word in text]
        for size in range(1, ORDER + 1):
            self.grams.update(zip(*(words[start:] for start in range(size)), strict=False))
        self._followers = Counter(gram[:-1] for gram in self.grams)
        self._total = len(words)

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
