"""Slips that the words around them give away, in any deck."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cardgen.checks.proofreading.corpus import Corpus
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.proofreading.slips import cased_like

# In characters. No pattern looks further back.
_REACH = 60


class Slip(NamedTuple):
    passage: Passage
    stretch: tuple[int, int]
    message: str
    right: str | None


class Sighting(NamedTuple):
    """A word in the printed rules, with the matches of what stands before and after it."""

    passage: Passage
    word: str
    before: re.Match[str]
    after: re.Match[str]

    def slip(self, right: str | None, reason: str) -> Slip:
        words = (self.before[0] + self.word + self.after[0]).strip(".:;,!?•—–-(\n ")
        stretch = self.passage.stretch_of(self.before.end(), self.after.start())
        message = f'"{words}" {reason}'
        return Slip(self.passage, stretch, message, right and cased_like(self.word, right))


def sightings(corpus: Corpus, before: str, words: str, after: str) -> Iterator[Sighting]:
    """Each of the `words` between these regular expressions, in any case."""
    leading, trailing = re.compile(f"(?i)(?:{before})\\Z"), re.compile(f"(?i){after}")
    reach = _REACH if before else 0
    for word in words.split():
        for text, start, end in corpus.places_of(word):
            following = trailing.match(text, end)
            preceding = following and leading.search(text, max(start - reach, 0), start)
            if following and preceding:
                for passage in corpus.rules[text]:
                    yield Sighting(passage, text[start:end], preceding, following)


class SlipPattern(NamedTuple):
    """`mend` is the right word, or makes it from the wrong one. It may be None."""

    before: str
    words: str
    after: str
    mend: str | Callable[[str], str | None] | None


def slips_of(patterns: Iterable[SlipPattern], reason: str, corpus: Corpus) -> Iterator[Slip]:
    for before, words, after, mend in patterns:
        for seen in sightings(corpus, before, words, after):
            yield seen.slip(mend(seen.word.lower()) if callable(mend) else mend, reason)
