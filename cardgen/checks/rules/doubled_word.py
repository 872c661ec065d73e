import re
from collections.abc import Iterator
from operator import eq

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.passages import Passage
from cardgen.checks.proofreading.wording import ORDER
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.text.tokens import Kind

# The second may not be the head of "face-up".
_DOUBLED = re.compile(r"(?<![\w'’])([^\W\d_]+)[ \n]+(\1)(?![\w'’-])", re.IGNORECASE)
# No sentence needs one of these twice, though one may say "the hand that it belongs to to heal".
_NEVER_TWICE = ("an", "and", "or", "the", "your", "their")
_OFTEN_TWICE = ("had", "that", "very")
# What more of the deck's texts do than this, it means to do.
_A_HABIT = 2


@rule("doubled-word", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """The same word comes twice in a row.

    Example: "Draw the the top card."

    Names are left alone, and so are most doublings that the deck makes again and again.
    """
    corpus = subject.corpus
    if not corpus.is_english:
        return
    for passage in corpus.written:
        if not passage.is_prose:
            continue
        words = corpus.phrasing[passage.text][0][ORDER - 1 : 1 - ORDER]
        if not any(map(eq, words, words[1:])):
            continue
        for match in _DOUBLED.finditer(passage.printed):
            first, second = match.groups()
            stretch = passage.stretch_of(*match.span())
            # The first may not be the tail of "built-in", unless markup sets it apart.
            if passage.text[: stretch[0]].endswith("-"):
                continue
            # With a capital inside a sentence, the first may be a name, as in "pay Or or rest".
            opens = passage.printed[: match.start()].rstrip(" ")[-1:] in "\n.!?:"
            is_certain = second in _NEVER_TWICE and (first.islower() or opens)
            is_meant = (
                not (second.islower() and passage.is_rules)
                or second in _OFTEN_TWICE
                or corpus.wording.grams[second, second] > _A_HABIT
            )
            if second in _NEVER_TWICE or not is_meant:
                message = f'"{match[1]}" is doubled'
                once = _once(passage, match)
                yield subject.within(passage, stretch, message, once, "take one out", is_certain)


def _once(passage: Passage, match: re.Match[str]) -> str:
    """The word, inside the markup that opens or closes between the two."""
    start, end = passage.stretch_of(*match.span())
    marks = [each for each in passage.parsed.stretches if start <= each.start < end]
    opening, closing = (
        "".join(passage.text[mark.start : mark.end] for mark in marks if mark.kind is kind)
        for kind in (Kind.OPEN, Kind.CLOSE)
    )
    return opening + match[1] + closing
