"""What cannot be changed, and why, so that the page does not offer it."""

from pathlib import Path
from typing import Any

from cardgen.editing.card_edits import CardEdits, locked_fields
from cardgen.model.game import Card, Deck
from cardgen.studio.workspace.workspace import Workspace

_BUNDLED = "A bundled game cannot be changed."


class Locks:
    """Of the game as it was last read."""

    def __init__(self, workspace: Workspace) -> None:
        self._is_bundled, self._snapshot = workspace.is_bundled, workspace.snapshot
        self._by_file: dict[tuple[str, str], dict[str, str | None]] = {}
        self._by_deck: dict[str, dict[Card, dict[str, str]]] = {}

    def on(self, card: Card) -> dict[str, Any]:
        """Why it is `locked`, why it `stays` in its deck, and the `locks` on its fields."""
        if self._is_bundled:
            return {"locked": _BUNDLED, "stays": _BUNDLED}
        game, span = self._snapshot.game, card.source.span
        deck = game.decks[card.deck]
        if deck.id not in self._by_deck:
            self._by_deck[deck.id] = locked_fields(game, deck, self._snapshot.files)
        # The cards of a text file are all alike in this, but a formula may rest on one row alone.
        if span.sheet or (deck.id, span.file) not in self._by_file:
            edits = CardEdits(game, deck, card)
            stays = edits.cannot_remove(self._data(edits.file))
            self._by_file[deck.id, span.file] = {"locked": edits.objection, "stays": stays}
        reasons = {**self._by_file[deck.id, span.file], "locks": self._by_deck[deck.id].get(card)}
        return {name: reason for name, reason in reasons.items() if reason}

    def on_field(self, card: Card, field: str) -> str | None:
        reasons = self.on(card)
        return reasons.get("locked") or reasons.get("locks", {}).get(field) or None

    def on_adding(self, deck: Deck) -> str | None:
        edits = CardEdits(self._snapshot.game, deck, None)
        return _BUNDLED if self._is_bundled else edits.cannot_add(self._data(edits.file))

    def _data(self, file: Path) -> bytes:
        return self._snapshot.files.get(file.resolve(), b"")
