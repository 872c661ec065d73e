"""What a template can print to tell one printing of a card from another."""

import hashlib
from dataclasses import dataclass
from typing import Any

from cardgen.expressions import to_text
from cardgen.model.game import INSTRUCTIONS, Card, Deck

# None of these can be taken for another.
_SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_MARK_LENGTH = 4


@dataclass(frozen=True, eq=False)
class Stamp:
    exposed: dict[str, Any]

    def __str__(self) -> str:
        return str(self.exposed["mark"])


def mark_of(card: Card, deck: Deck) -> str:
    """Not its count, its id or its place; nor a bare file's columns that are not printed."""
    fields = deck.field_roles or deck.fields
    told = [name for name in fields if name not in ("count", "id", *INSTRUCTIONS)]
    facts = sorted((name, text) for name in told if (text := to_text(card.fields[name])))
    digest = hashlib.sha256(repr(facts).encode("utf-8", "replace")).digest()
    return "".join(_SIGNS[byte % len(_SIGNS)] for byte in digest[:_MARK_LENGTH])


def stamp_of(card: Card, deck: Deck, version: str | None) -> Stamp:
    number = deck.numbers.get(card, len(deck.cards) + 1)
    facts = {"number": number, "total": len(deck.cards), "mark": mark_of(card, deck)}
    return Stamp(facts | {"version": version or ""})
