"""What a game's own text makes usual: its words, and the company that they keep."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate, pairwise

from cardgen.base.shipped_files import ASSETS
from cardgen.checks.proofreading.lexicon import Lexicon
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.proofreading.wording import ORDER, Wording

EDGE = "¶"
_MARGIN = [EDGE] * (ORDER - 1)
# No word of English is longer, and the work of correcting one grows with its length squared.
_LONGEST_WORD = 40
# With fewer words of prose than this, the names must help to tell the language.
_FEW_WORDS = 30
# A deck is in English if the dictionary has this share of its words.
_ENGLISH = 0.66
# In letters. Short words tell nothing of the language.
_SHORT = 2


def is_word(token: str) -> bool:
    return len(token) <= _LONGEST_WORD and token.replace("'", "").replace("’", "").isalpha()


def is_icon(token: str) -> bool:
    return token[0] in "[{" and token[-1] in "]}"


class Stock:
    """The stock phrases of card games, which stand in for the habits that a small deck lacks."""

    def __init__(self, text: str) -> None:
        words = [EDGE, *map(_plain, Passage(text, "prose", None).tokens)]
        self.words, self.pairs = frozenset(words), frozenset(pairwise(words))
        self.between: dict[tuple[str, str], list[str]] = {}
        for before, word, after in zip(words, words[1:], words[2:], strict=False):
            self.between.setdefault((before, after), []).append(word)
            if before == ".":
                self.between.setdefault((EDGE, after), []).append(word)


@cache
def _stock() -> Stock:
    return Stock((ASSETS / "words/rules.txt").read_text("utf-8"))


class Corpus:
    """A text that is repeated, as on a reprint, is counted once."""

    def __init__(self, passages: list[Passage], lexicon: Lexicon) -> None:
        self.passages = passages
        self.written = [passage for passage in passages if passage.span]
        self.lexicon, self.stock = lexicon, _stock()
        firsts = {(p.text, p.kind == "name"): p for p in reversed(passages)}
        self.distinct = list(firsts.values())
        for passage in passages:
            first = firsts[passage.text, passage.kind == "name"]
            passage.parsed, passage.tokens = first.parsed, first.tokens
        self.forms = Counter(token for p in self.distinct for token in set(p.tokens))
        self.counts = Counter[str]()
        self._places: dict[str, list[tuple[str, int, int]]] = {}
        for form, count in self.forms.items():
            self.counts[form.lower()] += count

    @cached_property
    def occurrences(self) -> Counter[str]:
        """Every use of each token, in lower case, where `counts` has only one for each text."""
        return Counter(token.lower() for passage in self.passages for token in passage.tokens)

    @cached_property
    def is_english(self) -> bool:
        words = Counter(
            t for p in self.distinct if p.kind != "name" for t in p.tokens if t.isalpha()
        )
        if words.total() < _FEW_WORDS:
            words = Counter({form: n for form, n in self.forms.items() if form.isalpha()})
        long = {word: n for word, n in words.items() if len(word) > _SHORT or not word.isascii()}
        known = sum(count for word, count in long.items() if self.lexicon.has(word.lower()))
        return known >= _ENGLISH * sum(long.values())

    @cached_property
    def columns(self) -> list[list[Passage]]:
        """The passages of each field of each deck."""
        columns: dict[tuple[str, str | None], list[Passage]] = {}
        for passage in self.written:
            if passage.card:
                columns.setdefault((passage.card.deck, passage.field), []).append(passage)
        return list(columns.values())

    @cached_property
    def phrasing(self) -> dict[str, tuple[list[str], list[int]]]:
        """For each prose text, its tokens without markup and case, and the index of each."""
        plain = {form: _plain(form) for form in self.forms}
        found: dict[str, tuple[list[str], list[int]]] = {}
        for passage in self.passages:
            if passage.is_prose and passage.text not in found:
                kept = [index for index, token in enumerate(passage.tokens) if plain[token]]
                words = [plain[passage.tokens[index]] for index in kept]
                found[passage.text] = [*_MARGIN, *words, *_MARGIN], [-1] * len(_MARGIN) + kept
        return found

    @cached_property
    def wording(self) -> Wording:
        return Wording(words for words, _ in self.phrasing.values())

    @cached_property
    def rare_places(self) -> dict[str, list[int]]:
        """For each text of `phrasing`, the words that seldom stand between the same neighbours."""
        wording = self.wording
        return {text: wording.rare_places(words) for text, (words, _) in self.phrasing.items()}

    def is_usual(self, first: str, second: str) -> bool:
        """Whether this deck, or card games at large, put these together."""
        if EDGE in (first, second) or "." in (first, second):
            return False
        is_stock = self.is_english and (first, second) in self.stock.pairs
        return is_stock or self.wording.grams[first, second] > 1

    def neighbours(self, passage: Passage, index: int) -> tuple[str, str]:
        """What stands on each side of a token of prose, as in `phrasing`."""
        if not passage.is_prose:
            return EDGE, EDGE
        words, indexes = self.phrasing[passage.text]
        at = bisect_left(indexes, index)
        return words[at - 1], words[at + 1]

    @cached_property
    def rules(self) -> dict[str, list[Passage]]:
        """The passages of rules, by their printed text."""
        by_text: dict[str, list[Passage]] = {}
        for passage in self.written:
            if passage.is_rules:
                by_text.setdefault(passage.printed, []).append(passage)
        return by_text

    @cached_property
    def _all_rules(self) -> tuple[list[str], list[int], str]:
        """The printed rules; where each starts in the whole; and that whole, in lower case."""
        texts = list(self.rules)
        starts = [0, *accumulate(len(text) + 1 for text in texts)]
        # A dotted capital I is the one letter that grows longer in lower case.
        return texts, starts, "\n".join(texts).replace("İ", "I").lower().replace("’", "'")

    def places_of(self, word: str) -> list[tuple[str, int, int]]:
        """The printed rules that have this word in any case, and where. # is any whole number."""
        if word not in self._places:
            self._places[word] = list(self._find(word))
        return self._places[word]

    def _find(self, word: str) -> Iterator[tuple[str, int, int]]:
        if word != "#" and not (self.counts[word] or self.counts[word.replace("'", "’")]):
            return
        texts, starts, whole = self._all_rules
        # With the word first, it is looked for as plain text, which is much the quickest.
        alone = r"\d(?<![\w'/-].)\d*" if word == "#" else rf"{word}(?<![\w'/-]{word})"
        for match in re.finditer(rf"{alone}(?!['/-]?\w)", whole):
            index = bisect_right(starts, match.start()) - 1
            yield texts[index], match.start() - starts[index], match.end() - starts[index]

    def search(self, pattern: re.Pattern[str]) -> Iterator[tuple[Passage, re.Match[str]]]:
        """Every match in the rules, as they are printed."""
        for text, passages in self.rules.items():
            for match in pattern.finditer(text):
                yield from ((passage, match) for passage in passages)


def _plain(token: str) -> str:
    """What is left of broken markup is no part of the wording."""
    if token.startswith("**") or (token[0] == "<" and token[-1] == ">"):
        return ""
    return "#" if token.replace(".", "").isdigit() else token.lower().replace("’", "'")
