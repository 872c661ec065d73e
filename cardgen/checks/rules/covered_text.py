from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.drawn_faults import once_each
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.graphics.covering import covered_words
from cardgen.graphics.preflight import DrawnItem
from cardgen.model.game import Card


@rule("covered-text", "print")
def check(subject: Subject) -> Iterator[Finding]:
    """Words are hidden under a badge, a picture or a shape that is drawn after them.

    Example: a long name runs under the circle that holds the cost.

    Anything that is at least a quarter see-through does not count.
    """
    return once_each(subject, _faults(subject), "move one of them, or draw the text later")


def _faults(subject: Subject) -> Iterator[tuple[Card, DrawnItem, str]]:
    for card, _, drawn in subject.proof.sides:
        for text, word in covered_words(drawn):
            yield card, text, f'"{word}" is hidden under something that is drawn after it'
