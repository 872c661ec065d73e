import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.corpus import EDGE, Corpus, is_icon, is_word
from cardgen.checks.proofreading.slips import cased_like, near, slips_between
from cardgen.checks.proofreading.word_classes import with_s
from cardgen.checks.proofreading.wording import ORDER
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

# How strongly the deck must prefer another wording: the natural log of the odds.
_EVIDENCE = 18.0
# Two slips are rarer than one.
_FOR_TWO_SLIPS = -3
# A word seen this often beside each of its neighbours is no slip, nor is a text on so many cards.
_AT_HOME = 15
# A word or phrase that is used less often than this is no habit.
_HABIT = 5
# Plurals and third persons are right in most places, unless the deck hardly ever has them.
_AS_OFTEN = 50
_SHORT_WORD = 3


@rule("near-phrase", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A phrase differs by one similar word from a phrase that the deck repeats many times.

    Example: "Discover 1 clue as your location", in a deck that says "at your location" on two
    hundred other cards.
    """
    corpus = subject.corpus
    if not corpus.is_english:
        return
    alike = _Alike(corpus)
    prose = [passage for passage in corpus.written if passage.is_prose]
    uses = Counter(passage.text for passage in prose)
    slips = {text: list(_slips(text, corpus, alike)) for text in uses}
    for passage in prose:
        if uses[passage.text] > _AT_HOME:
            continue
        for position, right in slips[passage.text]:
            words, indexes = corpus.phrasing[passage.text]
            index, before = indexes[position], words[position - 1]
            wrong = passage.tokens[index]
            is_joined = passage.text[: passage.placed[index].start].endswith(("(", "-"))
            is_name = wrong[0].isupper() and (before.isalpha() or is_joined)
            if wrong.lower() not in subject.own_words and not is_name:
                usual = _usual_wording(words, position, right, corpus)
                message = f'"{wrong}" is out of place: the deck\'s usual wording is "{usual}"'
                yield subject.within(
                    passage, passage.stretch(index, index), message, cased_like(wrong, right)
                )


def _usual_wording(words: list[str], at: int, right: str, corpus: Corpus) -> str:
    """The right word with as many of its neighbours here as the deck really gives it."""
    earlier, before, _, after = words[at - 2 : at + 2]
    runs = (before, right, after), (earlier, before, right), (before, right)
    return " ".join(next(run for run in runs if run in corpus.wording.grams)).strip(f" {EDGE}")


class _Alike:
    """The deck's usual words that a given one could be a slip for."""

    def __init__(self, corpus: Corpus) -> None:
        self._counts = corpus.counts
        self._by_remnant = defaultdict[str, list[str]](list)
        self._known: dict[str, list[str]] = {}
        common = (word for word, count in corpus.counts.items() if count >= _HABIT)
        usual = {word for word in common if is_word(word) or is_icon(word)}
        for word in usual:
            for remnant in _remnants(word.strip("[]{}")):
                self._by_remnant[remnant].append(word)
        self._after = defaultdict[str, set[str]](set)
        self._before = defaultdict[str, set[str]](set)
        for (first, second), _ in corpus.wording.of_size(2):
            if second in usual:
                self._after[first].add(second)
            if first in usual:
                self._before[second].add(first)
        self._openings = {run[:2] for run, count in corpus.wording.of_size(3) if count > _HABIT}

    def may_fit(self, earlier: str, before: str, after: str) -> bool:
        """Whether any usual word could stand here. It is much quicker than finding like words."""
        is_an_opening = (earlier, before) in self._openings
        return is_an_opening or not self._after[before].isdisjoint(self._before[after])

    def __call__(self, word: str) -> list[str]:
        if word not in self._known:
            if not is_word(word) or len(word) == 1:
                return []
            groups = filter(None, map(self._by_remnant.get, _remnants(word)))
            found = {other for group in groups for other in near(word, group, 2, limit=None)}
            self._known[word] = sorted(other for other in found if self._is_alike(word, other))
        return self._known[word]

    def _is_alike(self, word: str, other: str) -> bool:
        if is_icon(other):
            return other[1:-1] == word
        if word == with_s(other) or other == with_s(word):
            return self._counts[other] >= _AS_OFTEN * self._counts[word]
        return slips_between(word, other, 1) == 1 or min(len(word), len(other)) > _SHORT_WORD


def _remnants(word: str) -> set[str]:
    """Two similar words have one of these in common."""
    shorter = {word[:index] + word[index + 1 :] for index in range(len(word))}
    return {word, word[:5], word[2:], *shorter}


def _slips(text: str, corpus: Corpus, alike: _Alike) -> Iterator[tuple[int, str]]:
    (words, _), grams, reach = corpus.phrasing[text], corpus.wording.grams, ORDER - 1
    for at in corpus.rare_places[text]:
        earlier, before, word, after = words[at - 2 : at + 2]
        if grams[before, word] > _AT_HOME and grams[word, after] > _AT_HOME:
            continue
        if not alike.may_fit(earlier, before, after):
            continue
        odds = {
            other: _odds(words[at - reach : at + ORDER], other, corpus)
            for other in alike(word)
            if (before, other) in grams
            and ((other, after) in grams or grams[earlier, before, other] > _HABIT)
            # In "draws a card and discards one", the subject is out of sight.
            and not (before in ("and", "or", "then", ",") and word == with_s(other))
        }
        best = max(odds, key=odds.__getitem__, default=None)
        if best and odds[best] > _EVIDENCE:
            yield at, best


def _odds(window: list[str], other: str, corpus: Corpus) -> float:
    """How much the deck prefers the other word, in the middle of the window."""
    wording, middle = corpus.wording, ORDER - 1
    before, word, after = window[middle - 1 : middle + 2]
    mended = [*window[:middle], other, *window[middle + 1 :]]
    odds = wording.log_chance(mended, False) - wording.log_chance(window, True)
    odds += 2 * math.log(min(max(wording.grams[before, other, after], 1), _AT_HOME))
    is_one_slip = word in other or slips_between(word, other, 1) == 1
    return odds if is_one_slip else odds + _FOR_TWO_SLIPS
