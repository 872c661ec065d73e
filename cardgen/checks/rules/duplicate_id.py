from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.model.game import Card


@rule("duplicate-id", "data")
def check(subject: Subject) -> Iterator[Finding]:
    """Two cards of a deck have the same id, so errata and translations cannot tell them apart.

    Example: you copy the row of the card T-001 to start a new card, and forget to change its id.
    """
    for deck in subject.game.decks.values():
        firsts: dict[str, Card] = {}
        for card in deck.cards:
            first = firsts.setdefault(card.fields["id"], card) if card.fields["id"] else card
            if first is not card and not (subject.game.is_bare and first.name == card.name):
                message = f'the id "{card.fields["id"]}" is also that of "{first.name}"'
                related = [("first used", first.span_of("id"))]
                yield subject.about(
                    card, "id", message, "give it an id of its own", related=related
                )
