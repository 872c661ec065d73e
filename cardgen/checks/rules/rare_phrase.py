import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.corpus import EDGE, Corpus, is_icon, is_word
from cardgen.checks.proofreading.lexicon import is_an_english_pair
from cardgen.checks.proofreading.slips import cased_like, is_inflection, near, slips_between
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.text.english import past_of, singular_of

# The deck's usual phrase must be in so many places: for a word that is one slip from another, for
# one that is further or has another ending, and for one that is lost or spare.
_FOR_A_SLIP = 3
_FOR_MORE = 8
_FOR_A_GAP = 6
# A word or a pair in more places than this is no slip.
_RARE = 2
# No two forms of a word are more slips apart than "ally" and "allies".
_FARTHEST_FORM = 3
_SMALL = "a an the to of in on at for from it is you your . :"
_SMALL_WORDS = frozenset(_SMALL.split())
# Rules differ in these on purpose.
_OPPOSED = [
    set(words.split())
    for words in (
        "a an any the that this them they their then there these those it its he she his her",
        "you your our",
        "in on into onto no not",
        "or nor for",
        "is was has had",
        "when whenever where while",
        "may must can",
        "deal heal seal deals heals seals",
        "first last least most",
    )
]


class _Slip(NamedTuple):
    """The word `at` that place should be `right`, which may be several or none."""

    at: int
    fault: str
    right: str
    usual: tuple[str, ...]


@rule("rare-phrase", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A phrase that only one or two cards have is a small step from one that the deck repeats.

    Example: "You make take", where other cards say "You may take".

    The step may be a similar word, an icon without its brackets, or a small word or a full stop
    that is missing or spare. It needs fewer repeats than `near-phrase`, but a closer likeness.
    """
    corpus = subject.corpus
    if not corpus.is_english:
        return
    phrases, slips = _Phrases(corpus), dict[str, list[_Slip]]()
    for passage in (own for own in corpus.written if own.is_rules and own.card):
        words, indexes = corpus.phrasing[passage.text]
        if passage.text not in slips:
            slips[passage.text] = list(phrases.slips_in(words, corpus.rare_places[passage.text]))
        for at, fault, right, usual in slips[passage.text]:
            wrong = passage.tokens[indexes[at]]
            is_a_name = (
                wrong[0].isupper() and words[at - 1].isalpha() and fault == "is out of place"
            )
            # A new line, or a heading in bold, needs no full stop before it.
            following = passage.text[passage.placed[indexes[at]].end :]
            is_set_off = right == "{}." and not re.match(r" [\w\[{]", following)
            if is_a_name or is_set_off or wrong.lower() in subject.own_words:
                continue
            said = " ".join(usual).strip(f" {EDGE}").replace(" .", ".").replace("#", "N")
            message = f'"{wrong}" {fault}: the deck\'s usual wording is “{said}”'
            mended = right.format(wrong) if "{}" in right else cased_like(wrong, right)
            yield subject.within(
                passage, passage.stretch(indexes[at], indexes[at]), message, mended
            )


def _may_differ(word: str, other: str) -> bool:
    """They are opposed, or are tenses of one verb."""
    pairs = (word, other), (other, word)
    is_a_tense = any(one in (past_of(two), past_of(singular_of(two))) for one, two in pairs)
    return is_a_tense or any(word in group and other in group for group in _OPPOSED)


def _is_a_step(word: str, other: str) -> bool:
    if is_icon(other):
        return other[1:-1] == word
    is_alike = slips_between(word, other, 2) <= 2 or is_inflection(word, other)
    return is_alike and is_word(other) and not _may_differ(word, other)


class _Phrases:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._grams = corpus, corpus.wording.grams
        # For two words, those that often stand between them.
        self._between = defaultdict[tuple[str, str], list[str]](list)
        for (before, word, after), count in corpus.wording.of_size(3):
            if count >= _FOR_A_SLIP:
                self._between[before, after].append(word)
        self._usual = list({word for words in self._between.values() for word in words})
        self._steps: dict[str, set[str]] = {}

    def slips_in(self, words: list[str], places: list[int]) -> Iterator[_Slip]:
        between = self._between
        for at in places:
            _, b, word, c, _ = window = words[at - 2 : at + 3]
            slip = (
                ((b, c) in between and self._other_word(at, window))
                or (word in _SMALL_WORDS and self._spare(at, window))
                or ((word, c) in between and self._lost(at, window))
            )
            if slip:
                yield slip

    def _steps_from(self, word: str) -> set[str]:
        if word not in self._steps:
            is_judged = is_word(word) and len(word) > 1
            close = near(word, self._usual, _FARTHEST_FORM, limit=None) if is_judged else ()
            self._steps[word] = {other for other in close if _is_a_step(word, other)}
        return self._steps[word]

    def _other_word(self, at: int, window: list[str]) -> _Slip | None:
        _, b, word, c, _ = window
        steps = self._steps_from(word)
        for other in self._between[b, c] if steps else ():
            if other in steps and self._is_meant(other, window):
                return _Slip(at, "is out of place", other, (b, other, c))
        return None

    def _is_meant(self, other: str, window: list[str]) -> bool:
        (a, b, word, c, d), grams = window, self._grams
        count, own = grams[b, other, c], grams[b, word, c]
        if is_icon(other):
            return self._corpus.counts[word] <= _RARE or count >= _FOR_MORE * own
        if own > 1 + (count >= 3 * _FOR_MORE):
            return False
        whole = min(grams[a, b, other, c], grams[b, other, c, d]) // own
        slips = slips_between(word, other, 2)
        if is_inflection(word, other):
            return whole >= _FOR_MORE
        if slips == 2:
            return whole >= _FOR_MORE and word[:2] == other[:2] and abs(len(word) - len(other)) < 2
        return slips == 1 and (whole >= _FOR_A_SLIP or self._is_alone(b, word, c))

    def _is_alone(self, before: str, word: str, after: str) -> bool:
        """Neither the deck nor English puts it beside one of its neighbours."""
        pairs = (own for own in ((before, word), (word, after)) if all(map(str.isalpha, own)))
        is_new = self._corpus.counts[word] <= _RARE
        return is_new and any(not is_an_english_pair(*own) for own in pairs)

    def _spare(self, at: int, window: list[str]) -> _Slip | None:
        (a, b, word, c, d), grams = window, self._grams
        is_odd = min(grams[b, word], grams[word, c]) == 1
        if is_odd and b not in (EDGE, ".") and grams[a, b, c, d] >= _FOR_A_GAP:
            return _Slip(at, "seems to be spare", "", (a, b, c, d))
        return None

    def _lost(self, at: int, window: list[str]) -> _Slip | None:
        """After this word."""
        (_, b, word, c, d), grams = window, self._grams
        if grams[word, c] > _RARE or grams[b, word, c] > 1:
            return None
        for lost in (own for own in self._between[word, c] if own in _SMALL_WORDS):
            if min(grams[b, word, lost, c], grams[word, lost, c, d]) >= _FOR_A_GAP:
                right = f"{{}} {lost}" if lost.isalpha() else f"{{}}{lost}"
                return _Slip(at, "lacks something after it", right, (b, word, lost, c))
        return None
