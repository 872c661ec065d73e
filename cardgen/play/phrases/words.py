"""A text as the words that matter to its meaning."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

Words = tuple[str, ...]

PUNCTUATION = frozenset(",;:.")
_NUMBERS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_SAME = {
    **{word: str(number) for number, word in enumerate(_NUMBERS)},
    "a": "1",
    "an": "1",
    "twenty": "20",
    "have": "has",
    "are": "is",
    "were": "is",
    "was": "is",
    "!": ".",
    "−": "-",
    "–": "-",
    "—": ":",
    "→": ":",
    "&": "and",
    "×": "x",
}
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]{0,40}>|[*_\"“”\[\]{}\ufe0f]|(?<=[^\W\d])-(?=[^\W\d])")
_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d]+(?:'[a-z]+)?|\S")
_MONEY = re.compile(r"([$€£])(\d+)")
_DASH = re.compile(r" [-–] (?!\d)|->")


def spelt(text: str) -> list[str]:
    """As they were typed, but for capitals and markup."""
    plain = _MARKUP.sub(" ", text.casefold().replace("’", "'"))
    return _WORD.findall(_MONEY.sub(r"\2 \1", _DASH.sub(":", plain)))


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """So that "deals" is "deal", and "enemies" is "enemy". It need only be the same each time."""
    word = _SAME.get(word, word).removesuffix("'s")
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if re.search("(?:ch|sh|ss|x|ro)es$", word):
        return word[:-2]
    return word[:-1] if re.search("..[^sui]s$", word) else word


def stems(text: str) -> Words:
    return tuple(_stem(word) for word in spelt(text) if word not in ("the", "'"))


class Vocabulary:
    """A game's synonyms give way to the words that its phrases use."""

    def __init__(self, synonyms: Mapping[str, Iterable[str]]) -> None:
        self._usual = {
            stems(other): stems(word) for word, others in synonyms.items() for other in others
        }
        self._longest = max(map(len, self._usual), default=0)

    def words(self, text: str) -> Words:
        own, at = stems(text), 0
        result: list[str] = []
        while at < len(own):
            runs = (own[at : at + size] for size in range(self._longest, 0, -1))
            run = next((run for run in runs if run in self._usual), own[at : at + 1])
            result += self._usual.get(run, run)
            at += len(run)
        return tuple(result)
