"""Changing, adding and removing a card in YAML."""

from pathlib import Path

from cardgen.base.findings import UsageError
from cardgen.editing.card_files import is_inherited, own_files, owns
from cardgen.editing.card_tables import Values
from cardgen.editing.yaml_excerpts import Excerpt
from cardgen.model.game import Card, Deck, Game
from cardgen.source.text_file import TextFile, Value


class YamlCard:
    """A card in the `text` of the `file` that it is edited in, for one edit.

    For adding, it is the card that the new one follows, if there is one.
    """

    def __init__(
        self, game: Game, deck: Deck, card: Card | None, file: Path, text: TextFile
    ) -> None:
        self._game, self._deck, self._card, self._file = game, deck, card, file
        self._is_own = card is not None and owns(game, card.source)
        self._is_inherited = card is not None and is_inherited(game, card)
        span = card.source.span if card and self._is_own and file.name != "game.yaml" else None
        # In a folder of cards, a file is one card even if it starts with `---`.
        is_named = file in (game.path, *own_files(game, deck))
        self._excerpt = Excerpt(text, span, may_be_several=is_named)
        self._text = self._excerpt.yaml

    def changed(self, keyed: Values) -> bytes:
        card = self._card
        assert card
        if self._is_inherited and self._key("name") in keyed and not card.fields["id"]:
            raise UsageError("a base game's card needs an id before it can be renamed")
        if self._is_inherited and self._key("id") in keyed:
            raise UsageError("a base game's card keeps its id, since that is how it is found")
        if self._is_own:
            self._change_entry(card, keyed)
        else:
            key = "id" if card.fields["id"] else "name"
            self._text.insert(("decks", card.deck, "change"), {key: card.fields[key], **keyed})
        return self._excerpt.data

    def _change_entry(self, card: Card, keyed: Values) -> None:
        text, path = self._text, () if self._is_a_whole_file(card) else self._path(card)
        if not isinstance(old := text.get(path), dict):
            text.set(path, {"name" if isinstance(path[-1], int) else "text": old})
        own_key = self._field_in_key(card) if path and isinstance(path[-1], str) else None
        for key, value in keyed.items():
            if key == own_key and value is None:
                raise UsageError(f"in this file, each card needs its {key}")
            if key == own_key:
                text.rename(path, str(value))
                path = *path[:-1], str(value)
            elif value is None and not self._is_inherited:
                text.remove((*path, key))
            elif value is None:
                # Only a blank, written out, hides the base's value.
                text.set((*path, key), "")
                text.set((*path, key), None)
            else:
                text.set((*path, key), value)

    def added(self, keyed: dict[str, Value]) -> bytes:
        text, beside = self._text, self._card
        path = self._path(beside) if beside else ()
        if path and isinstance(path[-1], int) and "change" not in path:
            text.insert(path[:-1], keyed, path[-1])
        elif path and beside and isinstance(path[-1], str):
            name = str(keyed.pop(self._field_in_key(beside), ""))
            if not name or text.get((*path[:-1], name)) is not None:
                raise UsageError("in this file, each card needs a name of its own")
            text.set((*path[:-1], name), keyed)
        elif self._file == Path(self._game.source.span.file) and not self._game.is_bare:
            text.insert(("decks", self._deck.id, "cards"), keyed)
        else:
            text.insert(("cards",) if isinstance(text.get(()), dict) else (), keyed)
        return self._excerpt.data

    def removed(self) -> bytes:
        card = self._card
        assert card
        if self._is_own:
            self._text.remove(self._path(card))
        if self._is_inherited:
            self._text.insert(("decks", card.deck, "remove"), card.fields["id"] or card.name)
        return self._excerpt.data

    def require_an_entry(self) -> None:
        """Only an entry of a list or mapping can be removed, or be followed by another."""
        if self._card and self._is_own:
            self._path(self._card)

    def _key(self, field: str) -> str:
        return field if self._file.name == "game.yaml" else self._deck.header(field)

    def _field_in_key(self, card: Card) -> str:
        return self._deck.header("name" if card.span == card.source.span else "id")

    def _is_a_whole_file(self, card: Card) -> bool:
        """Whether the keys at the top of its file are the card's own fields."""
        root, path = self._text.get(()), self._excerpt.path_at(card.source.span)
        if not isinstance(root, dict) or (path and len(path) > 1):
            return False
        is_alone = sum(c.source.span.file == card.source.span.file for c in self._game.cards) == 1
        return is_alone and card.name not in root and card.fields["id"] not in root

    def _path(self, card: Card) -> tuple[str | int, ...]:
        if self._is_a_whole_file(card):
            raise UsageError(f"each card has a file of its own; copy or delete {self._file.name}")
        path = self._excerpt.path_at(card.source.span)
        if not path:
            raise UsageError("this card is not an entry of a list; edit it in its file")
        return path
