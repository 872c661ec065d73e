"""A text as the words that matter to its meaning."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from cardgen.text.card_text import CardText
from cardgen.text.english import NUMBER_WORDS, singular_of
from cardgen.text.tags import tag_in
from cardgen.text.tokens import Kind, Token

Words = tuple[str, ...]

PUNCTUATION = frozenset(",;:.")
_SAME = {
    **{word: str(number) for word, number in NUMBER_WORDS.items()},
    "a": "1",
    "an": "1",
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
_SILENT = frozenset('_"“”[]{}\ufe0f')
_CURRENCIES = frozenset("$€£")
# What may be run together in one token, as in "2x", "d6" and "{R/G}".
_PART = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+(?:'[a-z]+)?|(?<![^\W\d])-|-(?![^\W\d])|[^\s_-]")


@lru_cache(maxsize=8192)
def tokenize(text: str) -> Words:
    """As they were typed, but for capitals and markup."""
    tokens = CardText(text).tokens
    words: list[str] = []
    for index, token in enumerate(tokens):
        before, after = tokens[index - 1 : index], tokens[index + 1 : index + 2]
        if token.text == "*" and _is_a_slip(token, text):
            continue
        if token.text in ("-", "–") and before and after:
            words += _dash(token, before[0], after[0], text)
        elif token.text[0].isdigit() and before and before[0].text in _CURRENCIES:
            # $2 reads as 2 $, like any other number with its unit.
            number, *rest = _parts(token)
            words[-1:] = number, words[-1], *rest
        elif not (before and _is_an_arrow(before[0], token)):
            words += _parts(token)
    return tuple(words)


def _is_a_slip(star: Token, text: str) -> bool:
    """One that touches a word has lost its partner, or marks a footnote. Any other is a value."""
    before, after = text[star.start - 1 : star.start], text[star.end : star.end + 1]
    return before.isalpha() or after.isalpha() or before in (".", "!", ")")


def _dash(dash: Token, before: Token, after: Token, text: str) -> Words:
    """A hyphen only divides words, and an arrow or a dash between spaces is as good as a colon."""
    is_spaced = " " in text[before.end : dash.start], " " in text[dash.end : after.start]
    if _is_an_arrow(dash, after) or (all(is_spaced) and not after.text[0].isdigit()):
        return (":",)
    is_a_hyphen = not any(is_spaced) and (before.text[-1] + after.text[0]).isalpha()
    return () if is_a_hyphen and dash.text == "-" else (dash.text,)


def _is_an_arrow(first: Token, second: Token) -> bool:
    return (first.text, second.text) == ("-", ">") and first.end == second.start


def _parts(token: Token) -> Iterator[str]:
    text = token.text.casefold().replace("’", "'")
    if token.kind is Kind.TAG:
        # A tag of emphasis has only lost its partner. Any other may stand for a symbol.
        tag = tag_in(token.text)
        text = "" if not tag or tag.emphasis or tag.closes else tag.name.casefold()
    elif token.kind is Kind.SIGN and text.startswith("**"):
        text = ""
    return (part for part in _PART.findall(text) if part not in _SILENT)


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """So that "deals" is "deal", and "enemies" is "enemy". It need only be the same each time."""
    return singular_of(_SAME.get(word, word).removesuffix("'s"))


def stems(text: str) -> Words:
    return tuple(_stem(word) for word in tokenize(text) if word not in ("the", "'"))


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
