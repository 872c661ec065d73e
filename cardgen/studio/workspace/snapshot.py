"""A game as it was read at one moment."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from cardgen.base.findings import Findings, Span, UsageError
from cardgen.editing.card_edits import Values, values_of
from cardgen.layout.faces import Faces
from cardgen.loading.cards import read_card
from cardgen.loading.loose_entries import with_a_name
from cardgen.loading.values import ValueReader
from cardgen.model.game import Card, Deck, Game
from cardgen.source import nodes
from cardgen.source.text_file import Value
from cardgen.studio.workspace.card_keys import Likeness


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


@dataclass
class Snapshot:
    """`files` holds the bytes that the game was read from, which its spans point into.

    `cards` is by key, in the game's order.
    """

    game: Game
    files: dict[Path, bytes]
    cards: dict[str, Card] = field(default_factory=dict)
    # What drawing its cards has brought to light so far.
    drawing: Findings = field(default_factory=Findings)
    has_told_of_errors: bool = False

    @cached_property
    def faces(self) -> Faces:
        return Faces(self.game, self.drawing, draft=True)

    @cached_property
    def values(self) -> dict[Card, Values]:
        """Each card's fields, as they are written."""
        return {card: values_of(card, self.game.decks[card.deck]) for card in self.game.cards}

    @property
    def likenesses(self) -> list[Likeness]:
        return [Likeness.of(card.deck, card.name, own) for card, own in self.values.items()]

    def take_keys(self, keys: Sequence[str]) -> None:
        self.cards = dict(zip(keys, self.game.cards, strict=True))

    def card(self, key: str) -> Card:
        if key not in self.cards:
            raise UsageError("that card is no longer in the game")
        return self.cards[key]

    def deck(self, name: str) -> Deck:
        if name not in self.game.decks:
            raise UsageError("that deck is no longer in the game")
        return self.game.decks[name]

    def trial_card(self, deck: Deck, values: Values, findings: Findings) -> Card | None:
        """A card that is in no file yet. None if it has errors."""
        game = self.game
        entry = _node({key: value for key, value in values.items() if value}, deck.source.span)
        entry = with_a_name(entry, False, findings) if game.is_bare or deck.is_nameless else entry
        terms = {name: dict(members) for name, members in game.terms.items()}
        reader = ValueReader(dict(game.parameters), terms, dict(game.effects))
        # Findings then name fields as the form does, and not by their headers.
        fields = {name: replace(spec, header=None) for name, spec in deck.fields.items()}
        return read_card(entry, deck.id, fields, reader, findings)


def _node(value: Value, span: Span) -> nodes.Node:
    if isinstance(value, dict):
        values = {key: _node(item, span) for key, item in value.items()}
        return nodes.Mapping(values, dict.fromkeys(values, span), span)
    if isinstance(value, list):
        return nodes.Sequence([_node(item, span) for item in value], span)
    return nodes.Scalar(value or "", span, quoted=bool(value))
