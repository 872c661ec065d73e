from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.base.units import MM
from cardgen.checks.drawn_faults import once_each
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.graphics.preflight import DrawnItem, outside_safe_zone, words_of
from cardgen.model.game import Card

SAFE_MARGIN = 3.175 * MM


@rule("outside-safe-zone", "print")
def check(subject: Subject) -> Iterator[Finding]:
    """Text or an icon is within 1/8 in (3.2 mm) of the edge, where an uneven cut may clip it.

    Example: a template puts the name at `x: 2mm`.

    On a small piece, the margin is an eighth of its shorter side. Art that runs off the edge is not
    judged, and nor are boxes that fold.
    """
    return once_each(subject, _faults(subject), "move it in")


def _faults(subject: Subject) -> Iterator[tuple[Card, DrawnItem, str]]:
    for card, box, marks in subject.proof.sides:
        deck = subject.game.decks[card.deck]
        if deck.net:
            continue
        margin = min(SAFE_MARGIN, min(deck.size) / 8)
        for mark, gap in outside_safe_zone(marks, box, margin, deck.shape):
            yield card, mark, f"{words_of(mark)} is {max(gap, 0) / MM:.1f} mm from the cut"
