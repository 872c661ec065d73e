"""Words to lines of different lengths, with the breaks chosen for a whole paragraph at once."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from operator import attrgetter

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
# Of the ways to fill so many lines, only this many are followed further, each to so many ends.
_WAYS_KEPT = 12
_ENDS_TRIED = 6

# Given a line's number from 0: its length in ems, and whether it may be left empty.
Measure = Callable[[int], tuple[float, bool]]


@dataclass(slots=True, eq=False)
class _Break:
    """A place to end a line, after so many `syllables` of this word.

    Distances and spaces are from the first word. `following` is the index of the next break
    that divides no word.
    """

    word: int
    syllables: int
    following: int
    end: float
    next_start: float
    spaces: int
    spaces_to_next: int
    hyphen: Word | None = None


_place_of = attrgetter("word", "syllables")


class Breaks:
    """Dividing is slow, so `divided` is asked only for words that come near the end of a line."""

    def __init__(
        self, words: Sequence[Word], divided: Callable[[int], Sequence[Word]] | None = None
    ) -> None:
        self._words, self._divided = words, divided
        self._syllables: dict[int, Sequence[Word]] = {}
        self._inner: dict[int, list[_Break]] = {}
        breaks = self._breaks = [_Break(0, 0, 1, 0.0, words[0].lead if words else 0.0, 0, 0)]
        position = end = 0.0
        spaces = 0
        for index, word in enumerate(words, 1):
            end = position + word.width if word.width else end
            position += word.advance
            inside, spaces = spaces, spaces + word.text.endswith(" ")
            if index == len(words):
                breaks.append(_Break(index, 0, len(breaks) + 1, end, position, inside, spaces))
            elif word.breaks_after and end:
                hyphen, start = word.hyphen, position + words[index].lead
                edge = end + hyphen.width if hyphen else end
                breaks.append(
                    _Break(index, 0, len(breaks) + 1, edge, start, inside, spaces, hyphen)
                )

    def _within(self, following: int) -> list[_Break]:
        """The places to divide the words that lie just before this break."""
        if self._divided and following not in self._inner:
            before, inner = self._breaks[following - 1], []
            position = before.next_start - self._words[before.word].lead
            spaces = before.spaces_to_next
            for index in range(before.word, self._breaks[following].word):
                syllables = self._syllables[index] = self._divided(index)
                for count, syllable in enumerate(syllables, 1):
                    position += syllable.advance
                    if count < len(syllables) and (hyphen := syllable.hyphen):
                        edge = position + hyphen.width
                        inner.append(
                            _Break(index, count, following, edge, position, spaces, spaces, hyphen)
                        )
                spaces += syllables[-1].text.endswith(" ")
            self._inner[following] = inner
        return self._inner.get(following, [])

    def _line(self, first: _Break, last: _Break) -> TextLine:
        if first is last:
            return TextLine([], 0.0)
        words = [*self._words[first.word : last.word]]
        if last.syllables:
            skipped = first.syllables if first.word == last.word else 0
            words += self._syllables[last.word][skipped : last.syllables]
        if first.syllables and first.word < last.word:
            words[:1] = self._syllables[first.word][first.syllables :]
        return TextLine([*words, last.hyphen] if last.hyphen else words, _width(first, last))

    def _lines(self, breaks: Sequence[_Break]) -> list[TextLine]:
        return [self._line(*pair) for pair in pairwise(breaks)] or [TextLine([], 0.0)]

    def _ends(self, first: _Break, room: tuple[float, bool], shrink: float) -> Iterator[_Break]:
        """Where a line could end, from the fullest.

        A word that is too long overflows, or waits for a longer line.
        """
        (measure, may_be_empty), breaks = room, self._breaks
        limit = measure + SLACK + first.next_start - shrink * first.spaces_to_next
        furthest, any_fits = first.following, False
        while furthest < len(breaks) - 1:
            last = breaks[furthest]
            if last.end - shrink * last.spaces > limit and not last.hyphen:
                break
            furthest += 1
        for last in self._back_to(first, furthest):
            if last.end - shrink * last.spaces <= limit:
                any_fits = True
                yield last
        if not any_fits:
            yield first if may_be_empty else last

    def _back_to(self, first: _Break, furthest: int) -> Iterator[_Break]:
        for at in range(furthest, first.following - 1, -1):
            yield self._breaks[at]
            for inner in reversed(self._within(at)):
                if inner is first:
                    return
                yield inner

    def _fullest(self, measure: Measure) -> list[_Break]:
        chosen = self._breaks[:1]
        while chosen[-1] is not self._breaks[-1]:
            chosen.append(next(self._ends(chosen[-1], measure(len(chosen) - 1), 0.0)))
        return chosen

    def filled(self, measure: Measure) -> list[TextLine]:
        """Each line as full as it can be, which takes the fewest."""
        return self._lines(self._fullest(measure))

    def evened(self, measure: Measure, is_justified: bool, is_balanced: bool) -> list[TextLine]:
        """No more lines than `filled` gives, with the evenest spaces and the fewest hyphens."""
        fullest, final = self._fullest(measure), self._breaks[-1]
        rooms = [measure(number) for number in range(len(fullest) - 1)]
        shrink = _SHRINK if is_justified else 0.0

        def looseness(first: _Break, last: _Break, length: float) -> float:
            spaces = last.spaces - first.spaces_to_next
            if last is final and not is_balanced:
                return _SCRAP_AT_THE_END if first.hyphen and not spaces else 0.0
            spare = length - _width(first, last) if length < math.inf else 0.0
            if is_justified and last is not first:
                return (spare / (spaces or 0.5) / _LOOSE_SPACE) ** 2
            return (spare / _LOOSE_LINE) ** 2

        # No way is worth following once it costs more than the whole of the fullest.
        most = SLACK + sum(
            looseness(first, last, length) + _hyphen_cost(first, last)
            for (first, last), (length, _) in zip(pairwise(fullest), rooms, strict=True)
        )
        ways = {fullest[0]: (0.0, fullest[:1])}
        for room in rooms:
            further: dict[_Break, tuple[float, list[_Break]]] = {}
            for first in sorted(ways, key=_place_of)[-_WAYS_KEPT:]:
                so_far, chosen = ways[first]
                for last in islice(self._ends(first, room, shrink), _ENDS_TRIED):
                    cost = so_far + looseness(first, last, room[0])
                    if cost > most and last is not final and _width(first, last) < room[0]:
                        break
                    cost += _hyphen_cost(first, last)
                    if cost < (further[last][0] if last in further else most):
                        further[last] = cost, [*chosen, last]
            if final in further:
                return self._lines(further[final][1])
            ways = further
        return self._lines(fullest)


def _width(first: _Break, last: _Break) -> float:
    return 0.0 if first is last else last.end - first.next_start


def _hyphen_cost(first: _Break, last: _Break) -> float:
    return (_SECOND_HYPHEN if first.hyphen else _HYPHEN) if last.hyphen else 0.0
