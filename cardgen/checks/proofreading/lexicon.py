"""The words of English, and which of them often stand together."""

import gzip
import re
from collections.abc import Iterable
from functools import cache

from cardgen.base.shipped_files import ASSETS, word_list
from cardgen.checks.proofreading.slips import near
from cardgen.text.english import plural_of, singular_of

_PREFIXES = ("non", "un", "re", "pre", "anti", "multi", "over", "under", "mega", "sub", "super")
_SUFFIXES = ("able", "less", "like", "folk", "born")
# A shorter stem is found in too many misspellings by chance.
_SHORTEST_STEM = 4


class Lexicon:
    """`own` holds the words of a game and of its glossaries. Words are asked in lower case."""

    def __init__(self, own: Iterable[str]) -> None:
        self.english = word_list("english")
        self.common = word_list("english-common")
        self.own = {*own, *(ASSETS / "words/games.txt").read_text("utf-8").split()}

    def has(self, word: str) -> bool:
        return word in self.english or word in self.own

    def has_as_plural(self, word: str) -> bool:
        """A glossary lists only the singular."""
        return word.endswith("s") and (word[:-1] in self.own or singular_of(word) in self.own)

    def has_as_name(self, word: str) -> bool:
        return word.capitalize() in self.english or word.upper() in self.english

    def allows(self, word: str) -> bool:
        """A listed word, or one plainly built from one."""
        word = word.replace("’", "'").removesuffix("'s")
        if self.has(word) or self.has_as_plural(word):
            return True
        if (word.endswith("ings") and self.has(word[:-1])) or (
            word[:-2] in self.common and word == plural_of(word[:-2])
        ):
            return True
        stems = [word[len(prefix) :] for prefix in _PREFIXES if word.startswith(prefix)]
        stems += [word.removesuffix(suffix) for suffix in _SUFFIXES if word.endswith(suffix)]
        return any(len(stem) >= _SHORTEST_STEM and stem in self.common for stem in stems)

    def is_coined(self, word: str) -> bool:
        """Two words joined, as Thornbeast is; or one with a new ending, as Thorned is."""
        # After one vowel and one consonant, an ending would have doubled the consonant.
        stem = re.fullmatch(r"(.+(?:[^aeiou]{2}|[aeiou]{2}[^aeiou]))e[dr]", word)
        if stem and len(stem[1]) >= _SHORTEST_STEM and stem[1] in self.english:
            return True
        joints = range(_SHORTEST_STEM, len(word) - _SHORTEST_STEM + 1)
        return any(word[:at] in self.english and word[at:] in self.common for at in joints)


def common_words_near(word: str) -> list[str]:
    """Those within two slips, that start with the same letter."""
    return near(word, _common_words_with(word[0]), 2)


@cache
def _common_words_with(initial: str) -> list[str]:
    return sorted(word for word in word_list("english-common") if word[0] == initial)


def is_an_english_pair(first: str, second: str) -> bool:
    return f" {second} " in _followers().get(first, "")


@cache
def _followers() -> dict[str, str]:
    """Each word's followers stay one text, since few are ever asked for."""
    lines = gzip.decompress((ASSETS / "words/english-pairs.txt.gz").read_bytes()).decode()
    return {line[: line.index(" ")]: f"{line[line.index(' ') :]} " for line in lines.splitlines()}
