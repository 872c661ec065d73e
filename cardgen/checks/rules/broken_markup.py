import html
import re
from collections import Counter
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.layout.text.markup import parse_markup

_CLOSERS = {"(": ")", "[": "]", "{": "}", "“": "”", "«": "»"}
_BRACKET = re.compile(r"\\\{[^{}]*\\?\}|\\[{}]|[()\[\]{}“”«»]")
_TAG = re.compile(r"(?:<|\[(?=/?[biu]\]))(/?)([a-zA-Z]+)(?:\s[^<>\]]*)?(?<!/)[>\]]")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")
# A sign that an encoding lacked, and text that was read in the wrong one.
_GARBLED = re.compile(
    r"\?(?:(?<=[a-z].)(?=(?:s|t|re|ll|ve)\b)|(?<=[+-]\d .)(?= \w)|(?<= \d .)(?= [a-z])|(?<= \+.))"
    r"|Ã[©¨ ¼¶¤]|â€.?|\ufffd"
)
_STRAY = re.compile(r'<>|/n(?<=[.!?:]..)|\\(?:(?<=[\].:)].)(?= |$)|(?="))')
_DOUBLED = re.compile(r"\.(?<![.\d].)(?:</\w+>)?\.(?![./])|,,|;;|::|,(?<=[a-z]{4}.)\.")
# A closing bracket may number a list or end a smile.
_NOT_A_BRACKET = re.compile(r"(?:(?:^|[\s>])\w|[:;]-?)\)$|[:;]-?\($")
# These need closing even in a deck that never closes one.
_EMPHASIS = ("b", "i", "em", "strong")
_LONE_STAR = re.compile(r"\*\*\w|\w\W?\*\*|(?:^|(?<=\s))\*(?=[A-Za-z]{2})")
# What so many cards do, and this share of them, is the deck's habit.
_MANY, _A_HABIT = 8, 0.05

Fault = tuple[tuple[int, int], str, str | None]


@rule("broken-markup", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A bracket, tag, quotation mark or star that is never closed, or debris from a web page.

    Debris is an entity such as `&eacute;`, doubled punctuation, or text in the wrong encoding. What
    many of a deck's cards do is taken as its habit, and is left alone.
    """
    passages = subject.corpus.written
    closed = {tag[2] for p in passages if "/" in p.text for tag in _TAG.finditer(p.text) if tag[1]}
    found = [
        (p, fault) for p in passages for fault in _faults(p.text, closed, p.kind == "rulebook")
    ]
    kinds = Counter(passage.text[slice(*stretch)] for passage, (stretch, _, _) in found)
    for passage, (stretch, message, right) in found:
        wrong = passage.text[slice(*stretch)]
        # A lone star may mark a footnote.
        if kinds[wrong] < (_MANY if wrong == "*" else max(_MANY, len(subject.cards) * _A_HABIT)):
            is_safe = wrong in (",,", ";;") or (right is not None and right.isalpha())
            hint = None if right else "mend it, or take it out"
            yield subject.within(passage, stretch, message, right, hint, is_safe)


def _faults(text: str, closed: set[str], is_markdown: bool) -> Iterator[Fault]:
    if not is_markdown:
        for entity in _ENTITY.finditer(text):
            message = f'"{entity[0]}" is an HTML entity, and prints as typed'
            yield entity.span(), message, html.unescape(entity[0])
    for sign in _GARBLED.finditer(text):
        is_an_apostrophe = sign[0] == "?" and text[sign.end() :][:1].isalpha()
        message = f'"{sign[0]}" looks like a sign that was lost in another encoding'
        yield sign.span(), message, "'" if is_an_apostrophe else None
    for stray in _STRAY.finditer(text):
        yield stray.span(), f'"{stray[0]}" looks like a slip', None
    for signs in _DOUBLED.finditer(text):
        yield (
            signs.span(),
            f'"{signs[0]}" has a sign too many',
            signs[0][:-1].replace(",", signs[0][-1]),
        )
    lone = _unpaired_bracket(text) or _unpaired_tag(text, closed) or _unpaired_quote(text)
    if lone := lone or (None if is_markdown else _unpaired_star(text)):
        yield lone, f'"{text[slice(*lone)]}" has no partner', None


def _unpaired_quote(text: str) -> tuple[int, int] | None:
    """After a number, it means inches."""
    if text.count('"') % 2 == 0 or re.search(r'\d"', text):
        return None
    return text.rindex('"'), text.rindex('"') + 1


def _unpaired_star(text: str) -> tuple[int, int] | None:
    """After a star that marks a word, a lone one starts the footnote."""
    if "*" not in text or "\\*" in text or re.search(r"(?<!\*)\w\*[^*]+\*\w[^*]*$", text):
        return None
    if not any(_LONE_STAR.search(piece.text) for piece in parse_markup(text)):
        return None
    return list(re.finditer(r"\*+", text))[-1].span()


def _unpaired_bracket(text: str) -> tuple[int, int] | None:
    opened: list[re.Match[str]] = []
    # The longer matches are escaped braces.
    for bracket in (found for found in _BRACKET.finditer(text) if len(found[0]) == 1):
        if bracket[0] in _CLOSERS and not (bracket[0] == "“" and "„" in text):
            if not _NOT_A_BRACKET.search(text[max(bracket.start() - 2, 0) : bracket.end()]):
                opened.append(bracket)
        elif opened and _CLOSERS[opened[-1][0]] == bracket[0]:
            opened.pop()
        elif bracket[0] not in "“”»" and not _NOT_A_BRACKET.search(
            text, max(bracket.start() - 2, 0), bracket.end()
        ):
            return bracket.span()
    return opened[-1].span() if opened else None


def _unpaired_tag(text: str, closed: set[str]) -> tuple[int, int] | None:
    """Only a tag that the deck closes somewhere needs closing."""
    opened: list[re.Match[str]] = []
    for tag in _TAG.finditer(text):
        same = [other for other in opened if other[2] == tag[2]]
        if tag[1] and not same:
            return tag.span()
        if tag[1]:
            opened.remove(same[-1])
        elif tag[2] in closed or (tag[0][0] == "<" and tag[2] in _EMPHASIS):
            opened.append(tag)
    return opened[-1].span() if opened else None
