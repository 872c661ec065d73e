import re
from collections.abc import Iterator
from operator import eq

from cardgen.base.findings import Finding
from cardgen.checks.proofreading.corpus import EDGE
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject

# The first may not be the tail of "built-in", nor the second the head of "face-up".
_DOUBLED = re.compile(r"(?<![\w'’-])([^\W\d_]+)(?:\]\]|\*\*)?[ \n]+(\1)(?![\w'’-])", re.IGNORECASE)
# No sentence needs one of these twice, though one may say "the hand that it belongs to to heal".
_NEVER_TWICE = ("an", "and", "or", "the", "your", "their")
_OFTEN_TWICE = ("had", "that", "very")
# What more of the deck's texts do than this, it means to do.
_A_HABIT = 2


@rule("doubled-word", "proofreading")
def check(subject: Subject) -> Iterator[Finding]:
    """The same word twice in a row, as in "draw the the top card".

    Names, and doublings that the deck makes again and again, are left alone.
    """
    corpus = subject.corpus
    if not corpus.is_english:
        return
    for passage in (passage for passage in corpus.written if passage.is_prose):
        words = [word for word in corpus.phrasing[passage.text][0] if word != EDGE]
        if not any(map(eq, words, words[1:])):
            continue
        for match in _DOUBLED.finditer(passage.text):
            first, second = match[0].split()
            is_certain = second in _NEVER_TWICE
            is_meant = (
                not (second.islower() and passage.is_rules)
                or second in _OFTEN_TWICE
                or corpus.wording.grams[second, second] > _A_HABIT
            )
            if is_certain or not is_meant:
                message = f'"{match[1]}" is doubled'
                yield subject.within(
                    passage, match.span(), message, first, "take one out", is_certain
                )
