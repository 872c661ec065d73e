"""Columns such as P/T, whose cells each hold two values."""

from typing import NamedTuple

from cardgen.model.card_values import as_a_name
from cardgen.model.game import Card, Deck


class Half(NamedTuple):
    field: str
    side: int

    def of(self, card: Card) -> str:
        """A cell that is no pair is given whole, so that its fault is told as it was typed."""
        cell = str(card.fields[self.field] or "")
        parts = cell.split("/")
        return parts[self.side].strip() if len(parts) == 2 else cell


def halves_of(deck: Deck) -> dict[str, Half]:
    """By the name that each half of a header gives."""
    halves: dict[str, Half] = {}
    for field in deck.fields:
        names = deck.header(field).split("/")
        if len(names) == 2:
            halves |= {as_a_name(name): Half(field, side) for side, name in enumerate(names)}
    return halves
