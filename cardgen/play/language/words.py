"""A text as the words that matter to its meaning."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from cardgen.text.card_text import CardText
from cardgen.text.english import NUMBER_WORDS, singular_of
from cardgen.text.tags import tag_in
from cardgen.text.tokens import Kind, Token

Stems = tuple[str, ...]

PUNCTUATION = frozenset(",;:.")
_SAME = {
    **{word: str(number) for word, number in NUMBER_WORDS.items()},
    "a": "1",
    "an": "1",
    "have": "has",
    "had": "has",
    "are": "is",
    "were": "is",
    "was": "is",
    "does": "do",
    "did": "do",
    "goes": "go",
    "!": ".",
    "−": "-",
    "–": "-",
    "—": ":",
    "→": ":",
    "&": "and",
    "×": "x",
}
_CONTRACTED = {
    **{f"{who}'ve": (who, "have") for who in ("you", "they")},
    **{f"{who}'re": (who, "are") for who in ("you", "they")},
    **{f"{what}'s": (what, "is") for what in ("it", "that", "there")},
    **{f"{verb}n't": (verb, "not") for verb in ("is", "are", "do", "does", "did", "has", "have")},
    **dict.fromkeys(("can't", "cannot"), ("can", "not")),
}
_SILENT = frozenset("_[]{}\ufe0f")
_QUOTES = frozenset('"“”')
_CURRENCIES = frozenset("$€£")
# What may be run together in one token, as in "2x", "d6" and "{R/G}".
_PART = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+(?:'[a-zA-Z]+)?|(?<![^\W\d])-|-(?![^\W\d])|[^\s_-]")


class Word(NamedTuple):
    """`start` is its place in the text. "The", quotation marks and "'s" are no words, but marks."""

    stem: str
    typed: str
    start: int
    is_an_icon: bool = False
    follows_the: bool = False
    is_quoted: bool = False
    is_possessive: bool = False

    @property
    def ends_in_s(self) -> bool:
        """As a plural does, or a verb after "he"."""
        typed = self.typed.casefold()
        return typed == "has" or (typed.endswith("s") and singular_of(typed) != typed)

    @property
    def is_an_article(self) -> bool:
        return self.typed.casefold() in ("a", "an")


Words = tuple[Word, ...]


def _typed_words(text: str) -> list[Word]:
    """Their stems are yet to be found."""
    tokens = CardText(text).tokens
    words: list[Word] = []
    for index, token in enumerate(tokens):
        before, after = tokens[index - 1 : index], tokens[index + 1 : index + 2]
        if token.text == "*" and _is_a_slip(token, text):
            continue
        parts = _dash(token, before, after, text) if token.text in ("-", "–") else _parts(token)
        own = [Word("", part, token.start, token.kind in (Kind.ICON, Kind.TAG)) for part in parts]
        if token.text[0].isdigit() and before and before[0].text in _CURRENCIES:
            # $2 reads as 2 $, like any other number with its unit.
            words[-1:] = own[0]._replace(start=words[-1].start), words[-1], *own[1:]
        elif not (before and _is_an_arrow(before[0], token)):
            words += own
    return words


def _is_a_slip(star: Token, text: str) -> bool:
    """One that touches a word has lost its partner, or marks a footnote. Any other is a value."""
    before, after = text[star.start - 1 : star.start], text[star.end : star.end + 1]
    return before.isalpha() or after.isalpha() or before in (".", "!", ")")


def _dash(dash: Token, earlier: list[Token], later: list[Token], text: str) -> Iterable[str]:
    """A hyphen only divides words, and an arrow or a dash between spaces is as good as a colon."""
    if not (earlier and later):
        return [dash.text]
    [before], [after] = earlier, later
    is_spaced = " " in text[before.end : dash.start], " " in text[dash.end : after.start]
    if _is_an_arrow(dash, after) or (all(is_spaced) and not after.text[0].isdigit()):
        return [":"]
    is_a_hyphen = not any(is_spaced) and (before.text[-1] + after.text[0]).isalpha()
    return [] if is_a_hyphen and dash.text == "-" else [dash.text]


def _is_an_arrow(first: Token, second: Token) -> bool:
    return (first.text, second.text) == ("-", ">") and first.end == second.start


def _parts(token: Token) -> Iterator[str]:
    text = token.text.replace("’", "'").replace("‘", "'")
    if token.kind is Kind.TAG:
        # A tag of emphasis has only lost its partner. Any other may stand for a symbol.
        tag = tag_in(token.text)
        text = "" if not tag or tag.emphasis or tag.closes else tag.name
    elif token.kind is Kind.SIGN and text.startswith("**"):
        text = ""
    for part in _PART.findall(text):
        if part not in _SILENT:
            yield from _CONTRACTED.get(part.casefold(), [part])


def _stem(typed: str) -> str:
    """So that "deals" is "deal", and "enemies" is "enemy". It need only be the same each time."""
    word = typed.casefold().removesuffix("'s")
    return singular_of(_SAME.get(word, word))


@lru_cache(maxsize=8192)
def words_of(text: str) -> Words:
    words: list[Word] = []
    follows_the = is_quoted = False
    for word in _typed_words(text):
        typed = word.typed
        if typed == "'" and words and words[-1].ends_in_s:
            words[-1] = words[-1]._replace(is_possessive=True)
        elif typed in _QUOTES:
            is_quoted = not is_quoted
            if not is_quoted and words and words[-1].stem == ".":
                words.pop()
        elif typed != "'" and typed.casefold() != "the":
            marks = follows_the, is_quoted, typed.endswith("'s")
            words.append(Word(_stem(typed), typed.removesuffix("'s"), *word[2:4], *marks))
        follows_the = typed.casefold() == "the"
    return tuple(words)


@lru_cache(maxsize=8192)
def stems(text: str) -> Stems:
    return tuple([word.stem for word in words_of(text)])


class Vocabulary:
    """A game's synonyms give way to the words that its phrases use."""

    def __init__(self, synonyms: Mapping[str, Iterable[str]]) -> None:
        self._usual = {
            stems(other): stems(word) for word, others in synonyms.items() for other in others
        }
        self._longest = max(map(len, self._usual), default=0)
        self._firsts = {other[0] for other in self._usual if other}
        self._key = frozenset(self._usual.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vocabulary) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def words(self, text: str) -> Words:
        own, plain, at = words_of(text), stems(text), 0
        result: list[Word] = []
        while at < len(own):
            sizes = range(self._longest if plain[at] in self._firsts else 0, 0, -1)
            runs = (plain[at : at + size] for size in sizes)
            if run := next((run for run in runs if run in self._usual), ()):
                first, last = own[at], own[at + len(run) - 1]
                whole = last._replace(start=first.start, follows_the=first.follows_the)
                result += (whole._replace(stem=stem) for stem in self._usual[run])
            else:
                result.append(own[at])
            at += len(run) or 1
        return tuple(result)

    def stems(self, text: str) -> Stems:
        if self._firsts.isdisjoint(plain := stems(text)):
            return plain
        return tuple([word.stem for word in self.words(text)])
