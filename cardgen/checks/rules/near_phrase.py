import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.corpus import EDGE, Corpus, is_icon, is_word
from cardgen.checks.proofreading.lexicon import cased_like, near, slips_between
from cardgen.checks.proofreading.wording import ORDER
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

# How strongly the deck must prefer another wording: the natural log of the odds.
_EVIDENCE = 18.0
# A word seen this often beside each of its neighbours is no slip, nor is a text on so many cards.
_AT_HOME = 15
# A word used less often than this says nothing of what should follow it.
_HABIT = 5
_SMALL_WORDS = frozenset(("as", "at", "if", "in", "is", "it", "of", "on", "or", "to"))


@rule("near-phrase", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A phrase one similar word away from one that the deck repeats many times.

    "Discover 1 clue in your location" is good English, but not in a deck that says "at your
    location" on two hundred other cards.
    """
    corpus = subject.corpus
    if not corpus.is_english:
        return
    alike = _Alike(corpus)
    uses = Counter(passage.text for passage in corpus.written)
    slips = {
        text: list(_slips(words, corpus, alike))
        for text, (words, _) in corpus.phrasing.items()
        if uses[text] <= _AT_HOME
    }
    for passage in corpus.written:
        for position, right in slips.get(passage.text, ()) if passage.kind != "name" else ():
            words, indexes = corpus.phrasing[passage.text]
            index = indexes[position]
            wrong = passage.tokens[index]
            is_name = wrong[0].isupper() and words[position - 1].isalpha()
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
        self._by_remnant = defaultdict[str, list[str]](list)
        self._known: dict[str, list[str]] = {}
        for word, count in corpus.counts.items():
            if count >= 5 and (is_word(word) or is_icon(word)):
                for remnant in _remnants(word.strip("[]{}")):
                    self._by_remnant[remnant].append(word)

    def __call__(self, word: str) -> list[str]:
        if word not in self._known:
            if not is_word(word) or len(word) < 2:
                return self._known.setdefault(word, [])
            groups = filter(None, map(self._by_remnant.get, _remnants(word)))
            found = {other for group in groups for other in near(word, group, 2, limit=None)}
            self._known[word] = sorted(other for other in found if _is_alike(word, other))
        return self._known[word]


def _remnants(word: str) -> set[str]:
    """Two similar words have one of these in common."""
    shorter = {word[:index] + word[index + 1 :] for index in range(len(word))}
    return {word, word[:5], word[2:], word[:2], *shorter}


def _is_alike(word: str, other: str) -> bool:
    if is_icon(other):
        return other[1:-1] == word
    if word in _SMALL_WORDS and other in _SMALL_WORDS:
        return True
    return slips_between(word, other, 2) <= (1 if min(len(word), len(other)) < 3 else 2)


def _slips(words: list[str], corpus: Corpus, alike: _Alike) -> Iterator[tuple[int, str]]:
    wording, reach = corpus.wording, ORDER - 1
    grams = wording.grams
    triples = map(
        grams.__getitem__,
        zip(words[reach - 1 :], words[reach:], words[reach + 1 : -reach + 1], strict=False),
    )
    for at in [at for at, count in enumerate(triples, reach) if count <= 2]:
        earlier, before, word, after = words[at - 2 : at + 2]
        company = min(grams[before, word], grams[word, after])
        if company > _AT_HOME or grams[before,] < _HABIT:
            continue
        others = [
            other
            for other in alike(word)
            if (before, other) in grams
            and ((other, after) in grams or (before != EDGE and grams[earlier, before, other] > 9))
        ]
        if not others:
            continue
        window = words[at - reach : at + ORDER]
        own = wording.log_chance(window, True)
        # Two words that the deck puts together elsewhere are less of a surprise together here.
        is_familiar = company > 1
        best, needed = None, _EVIDENCE + 3 * is_familiar - 6 * (not corpus.lexicon.allows(word))
        for other in others:
            window[reach] = other
            support = max(grams[before, other, after], grams[earlier, before, other] / 10, 1)
            odds = wording.log_chance(window, False) - own + 2 * min(math.log(support), 3)
            odds -= _unlikeness(word, other)
            if odds > needed:
                best, needed = other, odds
        if best:
            yield at, best


def _unlikeness(word: str, other: str) -> float:
    """An apostrophe is the commonest slip. Two slips are rarer than one, but at a word's ends."""
    if word.replace("'", "") == other.replace("'", ""):
        return -5
    if is_icon(other) or slips_between(word, other, 1) == 1:
        return 0
    is_at_an_end = word[:5] == other[:5] or word in other or other in word
    return 1 if is_at_an_end or word in _SMALL_WORDS else 3 if word[:2] == other[:2] else 6
