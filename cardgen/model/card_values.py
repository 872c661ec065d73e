"""The names by which a condition, such as a house rule's, reads a card."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cardgen.base.findings import Problem
from cardgen.expressions.cells import BLANK, Label, Numeral
from cardgen.model.game import Card, Deck, Game
from cardgen.source.nodes import Mapping as MappingNode
from cardgen.source.nodes import Scalar
from cardgen.source.numbers import without_currency
from cardgen.source.scalars import parse_number
from cardgen.text.english import SHORTEST_LABEL

_ALWAYS_TEXT = ("name", "text", "flavor")
# Not a number, a sentence or a file's name.
_WORDS = re.compile(r"(?![\W\d]*\d[\W\d]*$)[^.!?\n]{1,60}")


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
    headed |= {as_a_name(header): field for header, field in headed.items()}
    # In a bare file the headers are the only names that its owner has chosen.
    return names | headed if game.is_bare else headed | names


def values_of(deck: Deck, game: Game) -> list[CardValues]:
    names = field_names(deck, game)
    labels = {field: labels_of(field, game) for field in deck.fields}
    found = []
    for card in deck.cards:
        values = {field: _value(card, field, labels[field], game.is_bare) for field in deck.fields}
        found.append(CardValues(card, {name: values[field] for name, field in names.items()}))
    return found


def labels_of(field: str, game: Game) -> dict[str, Label]:
    """Creature and CREATURE are one value, spelt as most cards spell it.

    That holds for a column of words. One with names, numbers, sentences or files has none.
    """
    decks = [deck for deck in game.decks.values() if field in deck.fields]
    if field in (*_ALWAYS_TEXT, "id") or any(deck.fields[field].type != "text" for deck in decks):
        return {}
    values = (card.fields[field] for deck in decks for card in deck.cards)
    counts = Counter(str(value) for value in values if value and isinstance(value, str))
    if not all(map(_WORDS.fullmatch, counts)):
        return {}
    usual = {text.casefold(): Label(text) for text, _ in reversed(counts.most_common())}
    return {text: usual[text.casefold()] for text in counts if len(text) >= SHORTEST_LABEL}


def doubts(names: Iterable[str], deck: Deck, game: Game) -> Iterator[tuple[Card, Scalar]]:
    """The cells under these names that could mean either of two numbers."""
    known = field_names(deck, game)
    for field in {known[name] for name in names if name in known and game.is_bare}:
        cells = ((card, _cell(card, field)) for card in deck.cards)
        yield from ((card, cell) for card, cell in cells if cell and cell.is_in_doubt)


def as_a_name(header: str) -> str:
    return re.sub(r"\W+", "_", header.casefold()).strip("_") or header


def _cell(card: Card, field: str) -> Scalar | None:
    cell = card.source.values.get(field) if isinstance(card.source, MappingNode) else None
    return cell if isinstance(cell, Scalar) else None


def _value(card: Card, field: str, labels: Mapping[str, Label], is_bare: bool) -> Any:
    value = card.fields[field]
    if value is None or value == "":
        return BLANK
    if labels and value in labels:
        return labels[value]
    if not (is_bare and isinstance(value, str)) or field in _ALWAYS_TEXT:
        return value
    cell = _cell(card, field)
    return value if cell and cell.is_in_doubt else _number_or_text(value, cell and cell.number)


@lru_cache(maxsize=4096)
def _number_or_text(text: str, stored: str | None) -> Any:
    try:
        number = parse_number(stored or without_currency(text))
    except Problem:
        return text
    return Numeral.of(number, str(text)) if isinstance(number, int) else number
