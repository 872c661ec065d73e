"""The words of English, and how one word can be a slip for another."""

import re
import string
from collections.abc import Iterable
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cardgen.base.shipped_files import ASSETS, word_list

_PREFIXES = ("non", "un", "re", "pre", "anti", "multi", "over", "under", "mega", "sub", "super")
_SUFFIXES = ("able", "less", "like", "folk", "born")
_NUMERAL = re.compile(r"[ivxl]+|\d\w*|[a-z]")


class Lexicon:
    """`own` holds the words of a game and of its glossaries. Words are asked in lower case."""

    def __init__(self, own: Iterable[str]) -> None:
        self.english = word_list("english")
        self.common = word_list("english-common")
        self.own = {*own, *(ASSETS / "words/games.txt").read_text("utf-8").split()}

    def has(self, word: str) -> bool:
        return word in self.english or word in self.own

    def has_as_name(self, word: str) -> bool:
        return word.capitalize() in self.english or word.upper() in self.english

    def allows(self, word: str) -> bool:
        """A listed word, or one plainly built from one."""
        word = word.replace("’", "'").removesuffix("'s")
        if self.has(word) or (word.endswith("s") and word[:-1] in self.own):
            return True
        if re.search("(ch|sh|ss|x)es$", word) and word[:-2] in self.common:
            return True
        stems = [word[len(prefix) :] for prefix in _PREFIXES if word.startswith(prefix)]
        stems += [word.removesuffix(suffix) for suffix in _SUFFIXES if word.endswith(suffix)]
        return any(len(stem) > 3 and stem in self.common for stem in stems)

    @cached_property
    def _long_words(self) -> dict[str, list[str]]:
        by_initial: dict[str, list[str]] = {}
        for word in sorted(word for word in self.english | self.own if len(word) > 7):
            by_initial.setdefault(word[0], []).append(word)
        return by_initial

    def two_slips_from(self, word: str) -> list[str]:
        return near(word, self._long_words.get(word[0], []), 2)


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
    """Two letters swapped, or one doubled or not: how typists err, not how names are made up."""
    is_swap = sorted(wrong) == sorted(right)
    return is_swap or re.sub(r"(.)\1+", r"\1", wrong) == re.sub(r"(.)\1+", r"\1", right)


def is_inflection(one: str, other: str) -> bool:
    short, long = sorted((one.replace("’", "'"), other.replace("’", "'")), key=len)
    return (
        long in (short + ending for ending in ("s", "es", "'s", "'")) or long == short[:-1] + "ies"
    )


def is_numeral(word: str) -> bool:
    """Whether it is what tells Step I from Step II, or Plan A from Plan B."""
    return bool(_NUMERAL.fullmatch(word))


def cased_like(model: str, word: str) -> str:
    if model.isupper() and len(model) > 1:
        return word.upper()
    return word[:1].upper() + word[1:] if model[:1].isupper() else word
