"""Words to lines of different lengths, with the breaks chosen for a whole paragraph at once."""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from cardgen.graphics.glyphs import Word
from cardgen.layout.text.breaking import SLACK, TextLine

# In ems: how much narrower a space may be in a justified line.
_SHRINK = 0.04
# The costs of a line. That of looseness is the square of what is spare, in these ems: for each
# space if it is justified, and else in all.
_LOOSE_SPACE = 0.12
_LOOSE_LINE = 2.0
_HYPHEN = 4.0
_SECOND_HYPHEN = 12.0
_SCRAP_AT_THE_END = 8.0
# Of the best ways to fill so many lines, only this many are followed further.
_WAYS_KEPT = 12

# Given a line's number from 0: its length in ems, and whether it may be left empty.
Measure = Callable[[int], tuple[float, bool]]


class _Break(NamedTuple):
    """A place to end a line, before this word. Distances and spaces are from the first word."""

    word: int
    end: float
    next_start: float
    spaces: int
    spaces_to_next: int
    hyphen: Word | None = None


class _Way(NamedTuple):
    cost: float
    breaks: tuple[int, ...]


class Breaks:
    def __init__(self, words: list[Word]) -> None:
        self._words = words
        self._breaks = [_Break(0, 0.0, words[0].lead if words else 0.0, 0, 0)]
        position = end = 0.0
        spaces = 0
        for index, word in enumerate(words, 1):
            end = position + word.width if word.width else end
            position += word.advance
            inside, spaces = spaces, spaces + word.text.endswith(" ")
            if index == len(words):
                self._breaks.append(_Break(index, end, position, inside, spaces))
            elif word.breaks_after and end:
                hyphen = word.hyphen.width if word.hyphen else 0.0
                start = position + words[index].lead
                self._breaks.append(_Break(index, end + hyphen, start, inside, spaces, word.hyphen))

    def _width(self, start: int, end: int) -> float:
        return self._breaks[end].end - self._breaks[start].next_start if end > start else 0.0

    def _lines(self, ends: tuple[int, ...]) -> list[TextLine]:
        lines = []
        for start, end in zip((0, *ends), ends, strict=False):
            first, last = self._breaks[start], self._breaks[end]
            hyphen = [last.hyphen] if last.hyphen and end > start else []
            lines.append(
                TextLine(self._words[first.word : last.word] + hyphen, self._width(start, end))
            )
        return lines or [TextLine([], 0.0)]

    def _ends(self, start: int, room: tuple[float, bool], shrink: float) -> list[int]:
        """Where a line could end. A word that is too long overflows, or waits for a longer line."""
        (measure, may_be_empty), first, ends = room, self._breaks[start], []
        limit = measure + SLACK + first.next_start - shrink * first.spaces_to_next
        for end in range(start + 1, len(self._breaks)):
            last = self._breaks[end]
            if last.end - shrink * last.spaces <= limit:
                ends.append(end)
            elif not last.hyphen:
                break
        return ends or [start if may_be_empty else start + 1]

    def filled(self, measure: Measure) -> list[TextLine]:
        """Each line as full as it can be, which takes the fewest."""
        ends = [0]
        while ends[-1] < len(self._breaks) - 1:
            ends.append(self._ends(ends[-1], measure(len(ends) - 1), 0.0)[-1])
        return self._lines(tuple(ends[1:]))

    def evened(self, measure: Measure, is_justified: bool, is_balanced: bool) -> list[TextLine]:
        """No more lines than `filled` gives, with the evenest spaces and the fewest hyphens."""
        costs = cache(partial(self._costs, is_justified=is_justified, is_balanced=is_balanced))
        last, ways, number = len(self._breaks) - 1, {0: _Way(0.0, ())}, 0
        while last not in ways:
            further: dict[int, _Way] = {}
            room, number = measure(number), number + 1
            for start in sorted(ways)[-_WAYS_KEPT:]:
                so_far, breaks = ways[start]
                for end, cost in costs(start, room):
                    if end not in further or so_far + cost < further[end].cost:
                        further[end] = _Way(so_far + cost, (*breaks, end))
            ways = further
        return self._lines(ways[last].breaks)

    def _costs(
        self, start: int, room: tuple[float, bool], is_justified: bool, is_balanced: bool
    ) -> list[tuple[int, float]]:
        """The likelier ends of a line, each with its cost."""
        first, costs = self._breaks[start], []
        for end in self._ends(start, room, _SHRINK if is_justified else 0.0)[-_WAYS_KEPT // 2 :]:
            last = self._breaks[end]
            spaces = last.spaces - first.spaces_to_next
            spare = room[0] - self._width(start, end) if math.isfinite(room[0]) else 0.0
            if last is self._breaks[-1] and not is_balanced:
                cost = _SCRAP_AT_THE_END if first.hyphen and not spaces else 0.0
            elif is_justified and end > start:
                cost = (spare / max(spaces, 0.5) / _LOOSE_SPACE) ** 2
            else:
                cost = (spare / _LOOSE_LINE) ** 2
            if last.hyphen:
                cost += _SECOND_HYPHEN if first.hyphen else _HYPHEN
            costs.append((end, cost))
        return costs
