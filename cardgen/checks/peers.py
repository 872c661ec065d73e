"""The cards that a card is held against."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.expressions import to_text
from cardgen.model.game import Card, Deck, Game

SILENCE = "if it is meant, list this check under the card's ignore_checks"
# These count copies, of which a basic card may have very many.
_OF_COPIES = "count", "start"
_A_NUMBER = re.compile(r"[+−-]?[0-9]{1,15}(\.[0-9]{1,2})?")


class Peers(NamedTuple):
    """A whole deck, or its cards of one `type`."""

    deck: Deck
    type: str | None
    cards: tuple[Card, ...]

    def others(self, count: int) -> str:
        """Such as "the 12 other drug cards"."""
        return f"the {count:,} other {self.type + ' ' if self.type else ''}cards"


def whole_decks(game: Game) -> Iterator[Peers]:
    """A card that has failed to load may lack any value, so then there are none."""
    for deck in () if game.has_errors else game.decks.values():
        yield Peers(deck, None, tuple(card for card in deck.cards if card.count))


def by_type(game: Game) -> Iterator[Peers]:
    for deck, _, cards in whole_decks(game):
        types = defaultdict[str, list[Card]](list)
        for card in cards:
            types[to_text(card.fields["type"] or "")].append(card)
        yield from (Peers(deck, name or None, tuple(own)) for name, own in types.items())


def amount_in(value: object) -> float | None:
    """A number, which in a bare file is text; or the length of a list, such as a cost in tokens."""
    if type(value) is str and _A_NUMBER.fullmatch(value):
        return float(value.replace("−", "-"))
    if type(value) is tuple:
        return len(value)
    return value if type(value) in (int, float) else None  # type: ignore[return-value]


def played_fields(deck: Deck, game: Game) -> list[str]:
    """Those of numbers, lists of terms and effects."""
    specs = {n: spec for n, spec in deck.fields.items() if spec.many or n.lower() not in _OF_COPIES}
    if deck.field_roles and game.is_bare:
        return [name for name in specs if deck.field_roles.get(name) in ("cost", "stat")]
    return [
        name
        for name, spec in specs.items()
        if spec.type in ("integer", "number", "effect") or (spec.many and spec.type in game.terms)
    ]
