"""The names by which a condition, such as a house rule's, reads a card."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cardgen.base.findings import Problem
from cardgen.expressions.cells import BLANK, Numeral
from cardgen.model.game import Card, Deck, Game
from cardgen.source.nodes import Mapping as MappingNode
from cardgen.source.nodes import Scalar
from cardgen.source.scalars import parse_number

_ALWAYS_TEXT = ("name", "text", "flavor")


@dataclass(frozen=True, slots=True, eq=False)
class CardValues:
    card: Card
    exposed: Mapping[str, Any]

    def __str__(self) -> str:
        return self.card.name


def field_names(deck: Deck, game: Game) -> dict[str, str]:
    """Each name for a field. A column "Mana Cost" is `mana_cost`, and by its role also `cost`."""
    names = {**deck.roles, **{field: field for field in deck.fields}}
    headed = {spec.header: field for field, spec in deck.fields.items() if spec.header}
    headed |= {_as_a_name(header): field for header, field in headed.items()}
    # In a bare file the headers are the only names that its owner has chosen.
    return names | headed if game.is_bare else headed | names


def values_of(deck: Deck, game: Game) -> list[CardValues]:
    names = field_names(deck, game)
    found = []
    for card in deck.cards:
        values = {field: _value(card, field, game.is_bare) for field in deck.fields}
        found.append(CardValues(card, {name: values[field] for name, field in names.items()}))
    return found


def _as_a_name(header: str) -> str:
    return re.sub(r"\W+", "_", header.casefold()).strip("_") or header


def _value(card: Card, field: str, is_bare: bool) -> Any:
    value = card.fields[field]
    if value is None or value == "":
        return BLANK
    if not (is_bare and isinstance(value, str)) or field in _ALWAYS_TEXT:
        return value
    cell = card.source.values.get(field) if isinstance(card.source, MappingNode) else None
    return _number_or_text(value, cell.number if isinstance(cell, Scalar) else None)


@lru_cache(maxsize=4096)
def _number_or_text(text: str, stored: str | None) -> Any:
    try:
        number = parse_number(stored or text)
    except Problem:
        return text
    return Numeral.of(number, str(text)) if isinstance(number, int) else number
