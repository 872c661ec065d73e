"""Which word an unknown one was meant to be, if any.

Evidence is counted in points: one for each letter, since a long word is seldom near another by
chance; more if the other word is usual, and fits here; fewer for an unlikely slip, or a name.
"""

import re
from typing import NamedTuple

from cardgen.checks.proofreading.corpus import Corpus, is_word
from cardgen.checks.proofreading.lexicon import common_words_near, is_an_english_pair
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.proofreading.slips import (
    FINGER_SLIP,
    cased_like,
    cost_of_slip,
    is_finger_slip,
    is_inflection,
    near,
    one_slip_from,
    slips_between,
)
from cardgen.text.card_text import printed
from cardgen.text.english import plural_of, singular_of

_ENOUGH = 6
# The points that a candidate gains.
_COMMON = 1
_USUAL_HERE = 2
_FITS = 1
_LOWER_CASE = 1
# The points that it loses.
_A_NAME = 1
_COINED = 5
_REPEATED = 4
_TWO_SLIPS = 4
_TWO_FINGER_SLIPS = 2
# The deck must use the other word this many times as often.
_AS_OFTEN = 3
_SHORT = 3
_INITIALS = re.compile("[A-Z]{1,5}")
_POSSESSIVE = re.compile("['’]s$")


class Correction(NamedTuple):
    """`right` is for the tokens from `first` to `last`."""

    first: int
    last: int
    right: str
    is_safe: bool = False


class Speller:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._counts, self._lexicon = corpus, corpus.counts, corpus.lexicon
        self._usual = sorted(word for word, count in corpus.counts.items() if count >= _AS_OFTEN)
        self._candidates: dict[str, dict[str, int]] = {}

    def is_suspect(self, form: str) -> bool:
        word = form.lower()
        if not is_word(form) or self._lexicon.allows(word):
            return False
        is_an_abbreviation = form[1:] != word[1:] and not form.isupper()
        is_a_name = form[0].isupper() and self._lexicon.has_as_name(_POSSESSIVE.sub("", word))
        return not (is_an_abbreviation or is_a_name or _INITIALS.fullmatch(form))

    def correct(self, passage: Passage, index: int) -> Correction | None:
        token = passage.tokens[index]
        if token.endswith("in") and passage.tokens[index + 1 : index + 2] in (["'"], ["’"]):
            return None  # A dropped g, as in speech.
        if self._corpus.is_english and self._is_foreign(passage, index):
            return None
        return (
            self._rejoined(passage, index - 1)
            or self._rejoined(passage, index)
            or self._respelt(passage, index)
            or self._divided(token, index)
        )

    def _is_foreign(self, passage: Passage, index: int) -> bool:
        """A name, or a stretch of words, of which at least half are unknown."""
        near_it = (
            passage.tokens
            if passage.kind == "name"
            else passage.tokens[max(index - 3, 0) : index + 4]
        )
        words = [own for own in near_it if is_word(own)]
        unknown = sum(not self._lexicon.allows(own.lower()) for own in words)
        return unknown > 1 and 2 * unknown >= len(words)

    def _rejoined(self, passage: Passage, first: int) -> Correction | None:
        """A word that a space divides, or the end of a keyword's brackets."""
        tokens, last = passage.tokens, first + 1
        if first < 0 or last >= len(tokens):
            return None
        whole = (tokens[first] + tokens[last]).lower()
        is_stock = self._corpus.is_english and whole in self._corpus.stock.words
        is_usual = self._counts[whole] >= _AS_OFTEN or is_stock
        if not (is_usual and tokens[last].islower()):
            return None
        between = passage.text[passage.placed[first].end : passage.placed[last].start]
        if "\n" in printed(between):
            return None
        return Correction(first, last, tokens[first] + tokens[last] + between.replace(" ", ""))

    def _divided(self, token: str, index: int) -> Correction | None:
        word = token.lower()
        if self._counts[word] >= _AS_OFTEN or not self._corpus.is_english:
            return None
        for at in range(1, len(word)):
            if self._corpus.is_usual(word[:at], word[at:]):
                return Correction(index, index, f"{token[:at]} {token[at:]}")
        return None

    def _respelt(self, passage: Passage, index: int) -> Correction | None:
        token = passage.tokens[index]
        word = _POSSESSIVE.sub("", token.lower())
        if word not in self._candidates:
            self._candidates[word] = self._find_candidates(word)
        if not self._candidates[word]:
            return None
        before, after = self._corpus.neighbours(passage, index)
        corpus, points, fits = self._corpus, dict(self._candidates[word]), dict[str, int]()
        for other in points:
            pairs = (before, other), (other, after)
            usual = sum(corpus.is_usual(*pair) for pair in pairs)
            if usual or (token.islower() and any(is_an_english_pair(*pair) for pair in pairs)):
                points[other] += _FITS + usual
                fits[other] = usual
        best = max(points, key=lambda other: (points[other], self._counts[other]))
        if token[0].isupper():
            points[best] -= self._doubt_of_a_name(word, best)
        elif best in self._lexicon.common:
            points[best] += _LOWER_CASE
        if points[best] < _ENOUGH:
            return None
        if len(word) <= _SHORT:
            # A short word is near to many, so its place says more than its letters do.
            best = max(points, key=lambda other: (fits.get(other) == 2, other == best))
        is_beyond_doubt = (
            best in fits
            and self._times_typed(word) == 1
            and is_finger_slip(word, best)
            and passage.is_rules
            and (token.islower() or not is_word(before))
        )
        right = cased_like(token, best) + token[len(word) :]
        return Correction(index, index, right, is_beyond_doubt)

    def _doubt_of_a_name(self, word: str, other: str) -> int:
        """Names are made by bending and joining words, so it takes more to fault one."""
        is_a_name_here = self._corpus.forms[other.capitalize()] > 1
        if is_a_name_here and self._uses(word) == 1:
            return 0
        if word.startswith(other) or self._lexicon.is_coined(word):
            return _COINED
        is_typed_once = other in self._lexicon.common and self._times_typed(word) == 1
        has_lost_a_letter = len(other) > len(word) and slips_between(word, other, 1) == 1
        return (
            0 if is_typed_once and (has_lost_a_letter or is_finger_slip(word, other)) else _A_NAME
        )

    def _times_typed(self, word: str) -> int:
        """A word that is typed twice may be the game's own, even in one text or on like cards."""
        stem = singular_of(word)
        forms = {form + end for form in (word, stem, plural_of(stem)) for end in ("", "'s", "’s")}
        return sum(self._corpus.occurrences[form] for form in forms)

    def _uses(self, word: str) -> int:
        return sum(self._counts[word + ending] for ending in ("", "'s", "’s"))

    def _find_candidates(self, word: str) -> dict[str, int]:
        """The words that may be meant, with their points wherever the word stands."""
        counts, lexicon, count = self._counts, self._lexicon, self._uses(word)
        costs = {
            other: cost_of_slip(word, other)
            for other in one_slip_from(word)
            if (lexicon.has(other) or lexicon.has_as_plural(other) or self._uses(other) > count)
        }
        if not costs:
            farther = near(word, self._usual, 2) + common_words_near(word)
            costs = {
                other: _TWO_FINGER_SLIPS if is_finger_slip(word, other) else _TWO_SLIPS
                for other in farther
                if other[0] == word[0] and other[-1] == word[-1]
            }
        points = {}
        for other, cost in sorted(costs.items()):
            is_used = self._uses(other) >= _AS_OFTEN * count
            if not self._corpus.is_english and not (
                is_used and cost == FINGER_SLIP and len(word) > _ENOUGH
            ):
                continue
            if is_inflection(word, other) and not lexicon.has(other):
                continue
            points[other] = len(word) - cost
            if is_used or other in self._corpus.stock.words:
                points[other] += _USUAL_HERE
            elif other in lexicon.common or other in lexicon.own:
                points[other] += _COMMON
            if count > 1 and counts[other] < _AS_OFTEN * count * count:
                points[other] -= _REPEATED
        return points
