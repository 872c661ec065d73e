"""The numbers in a text, typed or worked out by Jinja, each with the words round it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cardgen.checks.proofreading.passages import Passage
from cardgen.text.english import NUMBER_WORDS, singular_of, verbs_for
from cardgen.text.jinja import JINJA

# Links, icons, entities and the numbers of a list's items are passed over.
_TOKEN = re.compile(
    rf"(?P<code>{JINJA.pattern})|\]\([^)\]]*\)|\{{[^{{}}\s]+\}}|&\w+;"
    r"|(?m:^[\s>#*]*\d+\.?(?= [A-Z*]))"
    r"|(?P<number>(?<![\w+−–×/.-])\d{1,6}(?![\w%–×/]|[.,:]\d| ?[×+=]))"
    r"|(?P<word>[^\W\d_]+(?:['’]s)?)"
    r"|(?P<end>[.;!?](?=[\s*]|$)|\n[\s>]*(?=[-*#|]\s|\d+\. ))|\w+",
    re.DOTALL,
)
_BEFORE = 5
_AFTER = 4
# In characters, how much of its line and its sentence is looked at on each side.
_REACH = 300
_IDLE_WORDS = """a an the of to in on at for with from by and or is are be been it its their your
you they them that this those so as if then when has have had may can must into s which who whose
each every there than about how many much"""
_IDLE = frozenset(_IDLE_WORDS.split())
_SAME = {"up": "most", "maximum": "most", "max": "most", "limit": "most", "begin": "start"}


class Mention(NamedTuple):
    """One that is typed has a `value`, and one in Jinja its `code`. Nearer words come first."""

    passage: Passage
    stretch: tuple[int, int]
    value: int | None
    code: str
    before: list[str]
    after: list[str]
    sentence: str

    @property
    def words(self) -> set[str]:
        return {*self.before, *self.after}

    @property
    def line(self) -> tuple[str, str]:
        """What stands before it in its line, and what after."""
        text, (start, end) = self.passage.text, self.stretch
        before, after = text[max(start - _REACH, 0) : start], text[end : end + _REACH]
        return before.rpartition("\n")[2], after.partition("\n")[0]

    @property
    def neighbours(self) -> set[str]:
        return {*self.before[:1], *self.after[:1]}


@cache
def stem_of(word: str) -> str:
    word = re.sub("['’]s$", "", word.lower())
    if word.endswith(("ed", "wn", "lt")) and (verbs := verbs_for(word)):
        word = verbs[-1]
    word = re.sub(r"(?<=.{3})ing$", "", singular_of(word))
    return _SAME.get(word, word).removesuffix("e")


def stems_in(text: str) -> list[str]:
    return [stem_of(own) for own in re.findall(r"[^\W\d_]+", text) if own.lower() not in _IDLE]


def mentions_in(passage: Passage) -> Iterator[Mention]:
    sentence: list[re.Match[str]] = []
    for token in (*_TOKEN.finditer(passage.text), None):
        if token and not token["end"]:
            sentence.append(token)
        elif sentence:
            yield from _in_a_sentence(sentence, passage)
            sentence = []


def _words_of(token: re.Match[str]) -> list[str]:
    """Jinja prints the noun of a `plural`."""
    noun = re.search(r"""plural\(["']([^"']*)""", token["code"] or "")
    return stems_in(re.sub(r"\{.*?\}", "", noun[1]) if noun else token["word"] or "")


def _in_a_sentence(tokens: list[re.Match[str]], passage: Passage) -> Iterator[Mention]:
    words = [_words_of(token) for token in tokens]
    for at, token in enumerate(tokens):
        value = int(token["number"]) if token["number"] else NUMBER_WORDS.get(token[0].lower())
        code = token["code"] if token[0].startswith("{{") else ""
        if code or value is not None:
            before = [word for own in words[max(at - 12, 0) : at] for word in own][::-1]
            after = [word for own in words[at + (not code) : at + 12] for word in own]
            start, end = token.start() - _REACH, token.end() + _REACH
            text = passage.text[max(start, tokens[0].start()) : min(end, tokens[-1].end())]
            yield Mention(
                passage, token.span(), value, code, before[:_BEFORE], after[:_AFTER], text
            )
