"""Reporting what is wrong with things drawn on cards."""

from collections.abc import Iterable, Iterator

from cardgen.base.findings import Finding, Span
from cardgen.checks.subject import Subject
from cardgen.graphics.preflight import DrawnItem
from cardgen.model.game import Card

# A fault that one element has on more cards than this is the template's.
_FEW_CARDS = 3


def once_each(
    subject: Subject, faults: Iterable[tuple[Card, DrawnItem, str]], hint: str
) -> Iterator[Finding]:
    """Each fault at its card or, if many cards have it, once at the template's element."""
    by_element: dict[Span | None, dict[Card, str]] = {}
    for card, drawn, message in faults:
        by_element.setdefault(drawn.span, {}).setdefault(card, message)
    for span, cards in by_element.items():
        if len(cards) <= _FEW_CARDS:
            related = [("drawn by the template", span)] if span else []
            for card, message in cards.items():
                yield subject.about(card, None, message, hint, related=related)
        else:
            card, message = next(iter(cards.items()))
            message += f", and likewise on {len(cards) - 1} more cards"
            related = [("first met by this card", card.span)]
            yield subject.about(card, None, message, hint, span=span, related=related)
