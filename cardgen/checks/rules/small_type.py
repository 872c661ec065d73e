from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.drawn_faults import once_each
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.graphics.frame import Text
from cardgen.graphics.preflight import words_of

SMALLEST = 6.0


@rule("small-type", "print")
def check(subject: Subject) -> Iterator[Finding]:
    """Text is printed smaller than 6 pt, which is the least that printers advise.

    Example: a wordy card's text shrinks to 5 pt to fit its box.
    """
    faults = (
        (card, mark, f"{words_of(mark)} is set at {mark.item.size * mark.scale:.3g} pt")
        for card, _, marks in subject.proof.sides
        for mark in marks
        if isinstance(mark.item, Text) and mark.item.size * mark.scale < SMALLEST - 0.01
    )
    return once_each(
        subject, faults, f'shorten it, or raise "size" and "min_size" to {SMALLEST:g}pt'
    )
