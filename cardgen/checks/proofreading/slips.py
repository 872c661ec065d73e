"""How one word can be a slip for another."""

import re
import string

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cardgen.checks.proofreading.word_classes import with_s

_NUMERAL = re.compile(r"[ivxl]+|\d[\w.]*|[a-z]")
_REPEATS = re.compile(r"(.)\1+")
_VOWELS = "aeiouy"
_SOUND_ALIKE = ("iy", "cks", "sz", "mn", "gq", "bp", "dt", "fv")
# The costs of slips. The higher, the more likely that the word was meant as it stands.
FINGER_SLIP = 0
_LOST_OR_ADDED = 1
_SAME_SOUND = 1
_OTHER_VOWEL = 2
_OTHER_LETTER = 3
# Words are coined by changing another's first letter or its ending, and seldom mistyped there.
_AT_AN_END = 2


def near(word: str, words: list[str], slips: int, limit: int | None = 8) -> list[str]:
    """The words within so many slips, nearest first."""
    found = process.extract(word, words, scorer=OSA.distance, score_cutoff=slips, limit=limit)
    return [other for other, _, _ in found if other != word]


def slips_between(one: str, other: str, most: int) -> int:
    """The letters added, lost, changed or swapped; `most` + 1 if there are more than that."""
    return OSA.distance(one, other, score_cutoff=most)


def one_slip_from(word: str) -> set[str]:
    halves = [(word[:index], word[index:]) for index in range(len(word) + 1)]
    found = {a + b[1:] for a, b in halves} | {a + b[1] + b[0] + b[2:] for a, b in halves[:-2]}
    for letter in string.ascii_lowercase:
        found.update([a + letter + b for a, b in halves], [a + letter + b[1:] for a, b in halves])
    return found - {word}


def is_finger_slip(wrong: str, right: str) -> bool:
    """Letters swapped, or one doubled or not: how typists err, not how names are made up."""
    is_swap = sorted(wrong) == sorted(right)
    return is_swap or _REPEATS.sub(r"\1", wrong) == _REPEATS.sub(r"\1", right)


def cost_of_slip(wrong: str, right: str) -> int:
    """For two words that are one slip apart."""
    if is_finger_slip(wrong, right):
        return FINGER_SLIP
    has_a_new_ending = wrong[-1] != right[-1] and (len(wrong) != len(right) or wrong[-1] in _VOWELS)
    at_an_end = _AT_AN_END if wrong[0] != right[0] or has_a_new_ending else 0
    if len(wrong) != len(right):
        return _LOST_OR_ADDED + at_an_end
    one, other = next(pair for pair in zip(wrong, right, strict=True) if pair[0] != pair[1])
    if any(one in letters and other in letters for letters in _SOUND_ALIKE):
        return _SAME_SOUND + at_an_end
    return (_OTHER_VOWEL if {one, other} <= set(_VOWELS) else _OTHER_LETTER) + at_an_end


def is_inflection(one: str, other: str) -> bool:
    short, long = sorted((one.replace("’", "'"), other.replace("’", "'")), key=len)
    return long in (short + "'s", short + "'", with_s(short), short + "s")


def is_numeral(word: str) -> bool:
    """Whether it is what tells Step I from Step II, or Plan A from Plan B."""
    return bool(_NUMERAL.fullmatch(word))


def cased_like(model: str, word: str) -> str:
    if model[1:].isupper():
        return word.upper()
    return word[:1].upper() + word[1:] if model[:1].isupper() else word
