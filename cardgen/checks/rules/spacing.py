import re
import unicodedata
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.habits import most_exceptions
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.text.tokens import Kind

_WORD = "[A-Za-zÀ-ÿ]{2}"
_ICON = r"[\[{][a-z_-]{3,30}[\]}]"
_NOT_WORDS = re.compile(r"/.*/|www|@|[=\\]|\w_\w+,\w")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\x00-\x08\x7f-\x9f]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
_WORD_AND_NUMBER = re.compile(
    r"(?<![\w#-])(?:([A-Za-z]{3,})(\d{1,2})|(\d{1,2})([a-z]{3,}))(?![\w-])"
)
# What a deck does in more than this share of the places is its style, whatever English does.
_AGAINST_ENGLISH = 0.25


class _Gap(NamedTuple):
    """A place beside a sign. `usual` is what English has there; None leaves it to the deck."""

    sign: str
    # What stands on the gap's other side: one character if that is before the sign.
    beyond: str
    is_before: bool
    usual: str | None
    place: str


_GAPS = (
    _Gap(
        r"[.!?](?<=[a-z]{2}.|.[\d)\]}]\.)",
        r"[A-Z][a-z]+\b|[(\[{]\w",
        False,
        " ",
        "after a sentence",
    ),
    _Gap(r"[,;:](?<=[a-z\]})].)", rf"{_WORD}|[\[{{]\w", False, " ", "after punctuation"),
    _Gap(r"[.,;](?= |$)", r"[a-z\d\]})]", True, "", "before punctuation"),
    _Gap(r"[:!?](?= |$)", "[a-z]", True, None, "before punctuation"),
    _Gap(r"\((?!e?s\)|ies\))(?=\w)", r"[a-z\]]", True, " ", "before a bracket"),
    _Gap(r"\(", r"[\w\[{]", False, "", "inside a bracket"),
    _Gap(r"\)", r"[\w.\]}]", True, "", "inside a bracket"),
    _Gap(r"\)(?<=\w.)", _WORD, False, " ", "after a bracket"),
    _Gap(_ICON, _WORD, False, None, "after an icon"),
    _Gap(_ICON, "[a-z]", True, None, "before an icon"),
    _Gap(_ICON, r"\d", True, None, "between a number and an icon"),
    _Gap(r"\+(?<= .)", r"\d", False, None, "after a plus sign"),
    _Gap("and/", r"or\b", False, "", "after a slash"),
)
_SPACES_BETWEEN_WORDS = re.compile(r"  (?<=[a-z,]  ) *(?=[a-z]{2}|\d\b)")

Place = tuple[Passage, int, int]


@rule("spacing", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """There is a space too few or too many, or an invisible character.

    Examples: "Gain2 gold" and "Draw , then discard".

    Where English allows either way, as beside an icon, it follows the rest of your deck.
    """
    passages = [passage for passage in subject.corpus.written if passage.kind != "rulebook"]
    # Most names and types have only letters, digits and spaces, and so no such gaps.
    signed = [passage for passage in passages if not passage.printed.replace(" ", "").isalnum()]
    for gap in _GAPS:
        yield from _odd_gaps(gap, signed, subject)
    for passage, match in subject.corpus.search(_SPACES_BETWEEN_WORDS):
        if passage.card:
            yield from _at_a_gap((passage, *match.span()), " ", "between words", subject)
    yield from _words_on_numbers(subject)
    for passage in subject.corpus.written:
        if passage.text.isprintable() or _RIGHT_TO_LEFT.search(passage.text):
            continue
        for found in _INVISIBLE.finditer(passage.text):
            name = unicodedata.name(found[0], "a control character").lower()
            message = f"this text holds U+{ord(found[0]):04X} ({name}), which cannot be seen"
            yield subject.within(passage, found.span(), message, "", "take it out")


def _places(gap: _Gap, passages: list[Passage]) -> Iterator[Place]:
    """Where each such gap starts and ends in the printed text."""
    beyond = re.compile(gap.beyond)
    sign = re.compile(gap.sign if gap.is_before else f"{gap.sign}( *)(?={gap.beyond})")
    for passage in passages:
        text = passage.printed
        for match in sign.finditer(text):
            if not gap.is_before:
                yield passage, *match.span(1)
                continue
            start = end = match.start()
            while start and text[start - 1] == " ":
                start -= 1
            if start and beyond.match(text, start - 1):
                yield passage, start, end


def _odd_gaps(gap: _Gap, passages: list[Passage], subject: Subject) -> Iterator[Finding]:
    found = list(_places(gap, passages))
    usual = gap.usual
    if usual is None:
        usual = " " if sum(end > start for _, start, end in found) * 2 > len(found) else ""
        most = most_exceptions(len(found))
    else:
        most = max(len(found) * _AGAINST_ENGLISH, 1)
    odd = [(passage, start, end) for passage, start, end in found if end - start != len(usual)]
    if len(odd) <= most:
        for place in odd:
            yield from _at_a_gap(place, usual, gap.place, subject)


def _at_a_gap(place: Place, usual: str, where: str, subject: Subject) -> Iterator[Finding]:
    """It takes in the words on both sides, with any markup between them."""
    passage, gap_start, gap_end = place
    text, left = passage.text, passage.stretch_of(gap_start - 1, gap_start)[1]
    right = passage.stretch_of(gap_end, gap_end + 1)[0]
    # A tag may have spaces in it, so the words are looked for in what is printed.
    line = passage.printed.replace("\n", " ") + " "
    first, last = line.rfind(" ", 0, gap_start) + 1, line.find(" ", gap_end)
    if _NOT_WORDS.search(line[first:last]):
        return
    start, end = passage.parsed.with_its_marks(*passage.stretch_of(first, last))
    marks = [
        each for each in passage.parsed.stretches if each.is_a_mark and left <= each.start < right
    ]
    closing = len(list(takewhile(lambda mark: mark.kind is Kind.CLOSE, marks)))
    typed = [text[mark.start : mark.end] for mark in marks]
    mended = "".join([text[start:left], *typed[:closing], usual, *typed[closing:], text[right:end]])
    habit = f"{'a space too many' if gap_end > gap_start else 'no space'} {where}"
    message, is_safe = f'"{text[start:end]}" has {habit}', where == "between words" and not marks
    yield subject.within(passage, (start, end), message, mended, is_safe=is_safe, habit=habit)


def _words_on_numbers(subject: Subject) -> Iterator[Finding]:
    corpus = subject.corpus
    if not any(map(_WORD_AND_NUMBER.fullmatch, corpus.forms)):
        return
    for passage, match in corpus.search(_WORD_AND_NUMBER):
        first, second = filter(None, match.groups())
        pair = ("#", second) if first.isdigit() else (first.lower(), "#")
        if corpus.is_usual(*pair):
            stretch = passage.stretch_of(*match.span())
            yield subject.within(
                passage, stretch, f'"{match[0]}" lacks a space', f"{first} {second}"
            )
