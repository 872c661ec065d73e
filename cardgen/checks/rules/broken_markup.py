import html
import re
from collections import Counter
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.text.card_text import CardText
from cardgen.text.tags import Tag, partners, tag_in
from cardgen.text.tokens import Kind

_CLOSERS = {"(": ")", "[": "]", "{": "}", "“": "”", "«": "»"}
_BRACKET = re.compile(r"\\\{[^{}]*\\?\}|\\[{}]|[()\[\]{}“”«»]")
_FORUM_TAG = re.compile(r"\[(/?)([biu])\]")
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
_LONE_STAR = re.compile(r"\*\*\w|\w[^\w\s]?\*\*|(?:^|(?<=\s))\*(?=[A-Za-z]{2})")
# What so many cards do, and this share of them, is the deck's habit.
_MANY = 8
_A_HABIT = 0.05

Fault = tuple[tuple[int, int], str, str | None]


@rule("broken-markup", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """A bracket, tag, quotation mark or star is never closed, or the text has debris from a web
    page.

    Examples: `Draw a card (at most 3.` and `Caf&eacute;`.

    Doubled punctuation and text in the wrong encoding count too. What many cards of a deck do is
    left alone.
    """
    passages = subject.corpus.written
    distinct = {(p.text, p.kind == "rulebook"): p.parsed for p in passages}
    closed = {tag.name for text in distinct.values() for _, tag in _tags(text) if tag.closes}
    closed.update(name for text in distinct.values() for name in _styles_in(text))
    faults = {key: list(_faults(text, closed, key[1])) for key, text in distinct.items()}
    found = [(p, fault) for p in passages for fault in faults[p.text, p.kind == "rulebook"]]
    kinds = Counter(passage.text[slice(*stretch)] for passage, (stretch, _, _) in found)
    for passage, (stretch, message, right) in found:
        wrong = passage.text[slice(*stretch)]
        # A lone star may mark a footnote.
        if kinds[wrong] < (_MANY if wrong == "*" else max(_MANY, len(subject.cards) * _A_HABIT)):
            is_safe = (wrong in (",,", ";;") and _ends_a_clause(passage, stretch)) or (
                right or ""
            ).isalpha()
            hint = None if right else "mend it, or take it out"
            yield subject.within(passage, stretch, message, right, hint, is_safe)


def _ends_a_clause(passage: Passage, stretch: tuple[int, int]) -> bool:
    """Two commas before a word are a low quotation mark, and a web address may have anything."""
    start, end = stretch
    follows_a_word = any(
        t.end == start and t.kind in (Kind.WORD, Kind.NUMBER) for t in passage.placed
    )
    return follows_a_word and passage.text[end : end + 1] == " "


def _faults(parsed: CardText, closed: set[str], is_markdown: bool) -> Iterator[Fault]:
    text = parsed.source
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
    lone = _unpaired_bracket(text) or _unpaired_tag(parsed, closed) or _unpaired_quote(text)
    if lone := lone or (None if is_markdown else _unpaired_star(parsed)):
        yield lone, f'"{text[slice(*lone)]}" has no partner', None


def _unpaired_quote(text: str) -> tuple[int, int] | None:
    """After a number, it means inches."""
    if text.count('"') % 2 == 0 or re.search(r'\d"', text):
        return None
    return text.rindex('"'), text.rindex('"') + 1


def _unpaired_star(parsed: CardText) -> tuple[int, int] | None:
    """After a star that marks a word, a lone one starts the footnote."""
    text = parsed.source
    if "*" not in text or "\\*" in text or re.search(r"(?<!\*)\w\*[^*]+\*\w[^*]*$", text):
        return None
    if not _LONE_STAR.search(parsed.printed):
        return None
    last = [token for token in parsed.tokens if token.text.startswith("*")][-1:]
    return (last[0].start, last[0].end) if last else None


def _unpaired_bracket(text: str) -> tuple[int, int] | None:
    opened: list[re.Match[str]] = []
    for bracket in _BRACKET.finditer(text):
        # The longer matches are escaped braces.
        if len(bracket[0]) != 1:
            continue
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


def _styles_in(parsed: CardText) -> Iterator[str]:
    return (name for stretch in parsed.stretches for name in stretch.style.names)


def _tags(parsed: CardText) -> Iterator[tuple[tuple[int, int], Tag]]:
    """Those that the parser has not paired, but for `<br>`, and a forum's `[b]`; with places."""
    text = parsed.source
    if "<" in text:
        for stretch in parsed.stretches:
            typed = text[stretch.start : stretch.end]
            tag = tag_in(typed.strip()) if stretch.kind in (Kind.TAG, Kind.BREAK) else None
            if tag and not tag.is_a_break:
                start = stretch.start + typed.index("<")
                yield (start, start + len(typed.strip())), tag
    for forum in _FORUM_TAG.finditer(text):
        yield forum.span(), Tag(f"[{forum[2]}]", bool(forum[1]), False, False)


def _unpaired_tag(parsed: CardText, closed: set[str]) -> tuple[int, int] | None:
    """Bold and italic need closing. Any other tag does only if the deck closes it somewhere."""
    tags = list(_tags(parsed))
    if not tags:
        return None
    pairs = partners(enumerate(tag for _, tag in tags))
    paired = {*pairs, *pairs.values()}
    lone = [each for key, each in enumerate(tags) if key not in paired and not each[1].is_void]
    stray = next((place for place, tag in lone if tag.closes), None)
    unclosed = [place for place, tag in lone if tag.emphasis or tag.name in closed]
    return stray or (unclosed[-1] if unclosed else None)
