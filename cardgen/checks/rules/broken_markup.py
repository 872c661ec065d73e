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
_TAG = re.compile(r"<(/?)([a-zA-Z]+)(?:\s[^<>]*)?(?<!/)>")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")
_DEBRIS = re.compile(
    r"<>|(?<=[+-]\d )\?(?= \w)|(?<= \d )\?(?= [a-z])|"
    r"(?<=[.!?:])/n|(?<=[\].)])\\(?= |$)|(?<!\.)\.(?:</\w+>)?\.(?![./])|,,|;;|Ã[©¨ ¼¶¤]|â€.?|\ufffd"
)
# A closing bracket may number a list or end a smile.
_NOT_A_BRACKET = re.compile(r"(?:(?:^|[\s>])\w|[:;]-?)\)$|[:;]-?\($")


@rule("broken-markup", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A bracket, tag, quotation mark or pair of stars that is never closed, or debris from a web
    page.

    Debris is an entity such as `&eacute;`, doubled punctuation, or text in the wrong encoding. What
    many of a deck's cards do is taken as its habit, and is left alone.
    """
    passages = subject.corpus.written
    closed = {tag[2] for p in passages if "</" in p.text for tag in _TAG.finditer(p.text) if tag[1]}
    found = [
        (p, fault) for p in passages for fault in _faults(p.text, closed, p.kind == "rulebook")
    ]
    kinds = Counter(passage.text[slice(*stretch)] for passage, (stretch, _, _) in found)
    for passage, (stretch, message, right) in found:
        if kinds[passage.text[slice(*stretch)]] < max(8, len(subject.cards) / 20):
            is_safe = right in (".", ",", ";") or (right or "").isalpha()
            hint = None if right else "close it, or take it out"
            yield subject.within(passage, stretch, message, right, hint, is_safe)


def _faults(
    text: str, closed: set[str], is_markdown: bool
) -> Iterator[tuple[tuple[int, int], str, str | None]]:
    for entity in _ENTITY.finditer(text) if "&" in text and not is_markdown else ():
        yield (
            entity.span(),
            f'"{entity[0]}" is an HTML entity, and prints as typed',
            html.unescape(entity[0]),
        )
    for debris in _DEBRIS.finditer(text):
        right = debris[0][:-1] if debris[0][0] in ".,;" else None
        yield debris.span(), f'"{debris[0]}" looks like a slip', right
    lone = _unpaired_bracket(text) or ("<" in text and _unpaired_tag(text, closed)) or None
    if lone is None and text.count('"') % 2 and not re.search(r'\d"', text):
        lone = text.rindex('"'), text.rindex('"') + 1
    if lone is None and "**" in text and not is_markdown:
        left = any(re.search(r"\*\*\w|\w\W?\*\*", piece.text) for piece in parse_markup(text))
        lone = (text.rindex("**"), text.rindex("**") + 2) if left and "\\*" not in text else None
    if lone:
        yield lone, f'"{text[slice(*lone)]}" has no partner', None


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
        elif tag[2] in closed:
            opened.append(tag)
    return opened[-1].span() if opened else None
