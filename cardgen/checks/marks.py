"""Reporting what is wrong with things drawn on cards."""

from collections.abc import Iterable, Iterator

from cardgen.base.findings import Finding, Span
from cardgen.checks.subject import Subject
from cardgen.graphics.preflight import DrawnItem
from cardgen.model.game import Card


def once_each(
    subject: Subject, faults: Iterable[tuple[Card, DrawnItem, str]], hint: str
) -> Iterator[Finding]:
    """A fault that one element has on many cards is the template's, and is reported there once."""
    by_element: dict[Span | None, dict[Card, str]] = {}
    for card, mark, message in faults:
        by_element.setdefault(mark.span, {}).setdefault(card, message)
    for span, cards in by_element.items():
        drawn = [("drawn by the template", span)] if span else []
        if len(cards) <= 3:
            yield from (subject.about(c, None, m, hint, related=drawn) for c, m in cards.items())
        else:
            card, message = next(iter(cards.items()))
            message += f", and likewise on {len(cards) - 1} more cards"
            yield subject.about(
                card,
                None,
                message,
                hint,
                span=span,
                related=[("first met by this card", card.span)],
            )
