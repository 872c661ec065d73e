"""What a game's own text makes usual: its words, and the company that they keep."""

from collections import Counter
from functools import cached_property

from cardgen.checks.proofreading.lexicon import Lexicon
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.proofreading.wording import ORDER, Wording

EDGE = "¶"
_MARGIN = [EDGE] * (ORDER - 1)


def is_word(token: str) -> bool:
    return token.isalpha() or (len(token) > 2 and token.replace("'", "").replace("’", "").isalpha())


def is_icon(token: str) -> bool:
    return len(token) > 2 and token[0] in "[{" and token[-1] in "]}"


class Corpus:
    """A text that is repeated, as on a reprint, is counted once."""

    def __init__(self, passages: list[Passage], lexicon: Lexicon) -> None:
        self.passages = passages
        self.written = [passage for passage in passages if passage.span]
        self.lexicon = lexicon
        firsts = {(p.text, p.kind == "name"): p for p in reversed(passages)}
        self.distinct = list(firsts.values())
        for passage in passages:
            passage.tokens = firsts[passage.text, passage.kind == "name"].tokens
        self.forms = Counter(token for p in self.distinct for token in set(p.tokens))
        self.counts = Counter[str]()
        for form, count in self.forms.items():
            self.counts[form.lower()] += count

    @cached_property
    def is_english(self) -> bool:
        """Names are left out of the reckoning, unless there is little else."""
        words = Counter(
            t for p in self.distinct if p.kind != "name" for t in p.tokens if t.isalpha()
        )
        if words.total() < 30:
            words = Counter({form: n for form, n in self.forms.items() if form.isalpha()})
        long = {word: count for word, count in words.items() if len(word) > 2 or not word.isascii()}
        known = sum(count for word, count in long.items() if self.lexicon.has(word.lower()))
        return known >= 0.66 * sum(long.values())

    @cached_property
    def phrasing(self) -> dict[str, tuple[list[str], list[int]]]:
        """For each prose text, its tokens without markup and case, and the index of each."""
        plain = {form: _plain(form) for form in self.forms}
        found: dict[str, tuple[list[str], list[int]]] = {}
        for passage in self.passages:
            if passage.kind in ("prose", "rulebook") and passage.text not in found:
                kept = [index for index, token in enumerate(passage.tokens) if plain[token]]
                words = [plain[passage.tokens[index]] for index in kept]
                found[passage.text] = [*_MARGIN, *words, *_MARGIN], [0] * len(_MARGIN) + kept
        return found

    @cached_property
    def wording(self) -> Wording:
        return Wording(words for words, _ in self.phrasing.values())


def _plain(token: str) -> str:
    if token in ("[[", "]]") or token[0] == "*" or (token[0] == "<" and len(token) > 2):
        return ""
    return "#" if token.isdigit() else token.lower().replace("’", "'")
