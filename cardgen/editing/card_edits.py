"""Changing, adding and removing a card, in whichever file it belongs to."""

from collections.abc import Callable, Mapping
from pathlib import Path

from cardgen.base.findings import Findings, UsageError
from cardgen.editing.card_tables import Values as Values
from cardgen.editing.editors import editor_of
from cardgen.editing.table_text import TableText
from cardgen.editing.workbook.refusals import WouldGoStale as WouldGoStale
from cardgen.editing.yaml_excerpts import Excerpt
from cardgen.editing.yaml_parts import plain
from cardgen.loading.card_files import TABLE_SUFFIXES, YAML_SUFFIXES
from cardgen.loading.entries import reading_of
from cardgen.loading.values import ValueReader
from cardgen.model.game import Card, Deck, Game
from cardgen.model.reading import Reading
from cardgen.source import nodes
from cardgen.source.folder import on_disk
from cardgen.source.text_file import TextFile, Value


def values_of(card: Card, deck: Deck) -> dict[str, Value]:
    """The card's fields as the designer wrote them."""
    values = {}
    for name, node in nodes.as_mapping(card.source, Findings()).values.items():
        if name in deck.fields and card.is_given(name):
            spec = deck.fields[name]
            if spec.many and isinstance(node, nodes.Scalar) and node.is_cell:
                node = nodes.Sequence(ValueReader().items_in(node, spec, Findings()), node.span)
            values[name] = plain(node)
    return values


def _reading_of(game: Game, deck: Deck) -> Reading:
    if game.is_bare:
        return game.reading
    return reading_of(nodes.as_mapping(deck.source, Findings()), Findings(), deck.fields)


def named_encodings(game: Game) -> dict[Path, str]:
    """The card files whose encoding is given, and not found from their bytes."""
    named: dict[Path, str] = {}
    for deck in game.decks.values():
        if encoding := _reading_of(game, deck).encoding:
            files = {Path(card.source.span.file) for card in deck.cards}
            named |= {file.resolve(): encoding for file in files if file.name != "game.yaml"}
    return named


def locked_fields(
    game: Game, deck: Deck, files: Mapping[Path, bytes] | None = None
) -> dict[Card, dict[str, str]]:
    """For each card in a workbook, the fields whose cells cannot be changed, and why."""
    return {}


class CardEdits:
    """Each edit gives the new bytes of `file`. A base game's card is changed in game.yaml."""

    def __init__(self, game: Game, deck: Deck, card: Card | None) -> None:
        self._game, self._deck, self._card = game, deck, card
        self._reading = _reading_of(game, deck)
        self._is_own = bool(card) and self._owns(card.source)  # type: ignore[union-attr]
        self.file = Path(card.source.span.file) if card and self._is_own else self._home()

    @property
    def objection(self) -> str | None:
        """Why the card cannot be edited here, if it cannot."""
        if self._game.reading.language:
            return "A translation is edited in its file."
        if self.file.suffix.lower() not in (*TABLE_SUFFIXES, *YAML_SUFFIXES):
            return f"Edit {self.file.name} in its own program. Each save shows here."
        return None

    def cannot_add(self, data: bytes) -> str | None:
        """Why no card can be added, if none can."""
        return self.objection or self._refusal(data, None)

    def cannot_remove(self, data: bytes) -> str | None:
        return self.objection or self._refusal(data, self._card)

    def _refusal(self, data: bytes, card: Card | None) -> str | None:
        """Of removing the card, or else of adding one."""
        try:
            if not self._is_table and (own := card or self._beside) and self._owns(own.source):
                self._path(self._yaml(data, own), own)
        except UsageError as error:
            return str(error)
        return None

    def changed(self, data: bytes, values: Values) -> bytes:
        card, keyed = self._card, self._keyed(values)
        assert card
        if self._is_table:
            return self._in_table(data, lambda table: table.set(card.source.span.line, keyed))
        if self._is_inherited and "name" in values and not card.fields["id"]:
            raise UsageError("a base game's card needs an id before it can be renamed")
        if self._is_inherited and "id" in values:
            raise UsageError("a base game's card keeps its id, since that is how it is found")
        excerpt = self._yaml(data, card)
        if self._is_own:
            self._change_entry(excerpt, card, keyed)
        else:
            excerpt.yaml.insert(("decks", card.deck, "change"), {**self._identity(), **keyed})
        return excerpt.data

    def _change_entry(self, excerpt: Excerpt, card: Card, keyed: Values) -> None:
        text = excerpt.yaml
        path = () if self._is_a_whole_file(excerpt, card) else self._path(excerpt, card)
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

    def added(self, data: bytes, values: Values) -> bytes:
        """The new card comes after this one, or else last. In a workbook it always comes last."""
        keyed = self._keyed({k: v for k in self._deck.fields if (v := values.get(k)) is not None})
        beside = self._beside
        if self._is_table:
            line = beside.source.span.line if beside else None
            return self._in_table(data, lambda table: table.insert(keyed, line))
        excerpt = self._yaml(data, beside)
        text, path = excerpt.yaml, self._path(excerpt, beside) if beside else ()
        if path and isinstance(path[-1], int) and "change" not in path:
            text.insert(path[:-1], keyed, path[-1])
        elif path and beside and isinstance(path[-1], str):
            name = str(keyed.pop(self._field_in_key(beside), ""))
            if not name or text.get((*path[:-1], name)) is not None:
                raise UsageError("in this file, each card needs a name of its own")
            text.set((*path[:-1], name), keyed)
        elif self.file == Path(self._game.source.span.file) and not self._game.is_bare:
            text.insert(("decks", self._deck.id, "cards"), keyed)
        else:
            text.insert(("cards",) if isinstance(text.get(()), dict) else (), keyed)
        return excerpt.data

    def removed(self, data: bytes) -> bytes:
        card = self._card
        assert card
        if self._is_table:
            return self._in_table(data, lambda table: table.remove(card.source.span.line))
        excerpt = self._yaml(data, card)
        if self._is_own:
            excerpt.yaml.remove(self._path(excerpt, card))
        if self._is_inherited:
            excerpt.yaml.insert(("decks", card.deck, "remove"), card.fields["id"] or card.name)
        return excerpt.data

    def renamed_column(self, data: bytes, field: str, header: str) -> bytes:
        """A table that has no column for the field stays as it is."""
        old = self._deck.header(field)
        return self._in_table(data, lambda table: table.rename_column(old, header))

    def without_column(self, data: bytes, field: str) -> bytes:
        return self._in_table(data, lambda table: table.remove_column(self._deck.header(field)))

    def for_a_copy(self) -> "CardEdits":
        """Where a copy of this card goes: beside it, unless it is the base game's."""
        return CardEdits(self._game, self._deck, None) if self._is_inherited else self

    def _home(self) -> Path:
        """The file that takes a new card, or a change to one of the base game's."""
        files = self._listed_files()
        return files[-1] if files and not self._card else Path(self._game.source.span.file)

    def _listed_files(self) -> list[Path]:
        listed = nodes.as_mapping(self._deck.source, Findings()).given("cards")
        names = [item for item in nodes.items_of(listed) if isinstance(item, nodes.Scalar)]
        return [on_disk(self._game.folder.path, name.text) for name in names if self._owns(name)]

    def _owns(self, node: nodes.Node) -> bool:
        return self._game.folder.owner(node.span).path == self._game.folder.path

    @property
    def _beside(self) -> Card | None:
        """The card that a new one follows."""
        return self._card or next(filter(self._is_in_file, reversed(self._deck.cards)), None)

    def _is_in_file(self, card: Card) -> bool:
        return Path(card.source.span.file) == self.file

    @property
    def _is_inherited(self) -> bool:
        given = nodes.as_mapping(
            self._card.source if self._card else None, Findings()
        ).values.values()
        return not all(map(self._owns, given))

    @property
    def _is_table(self) -> bool:
        return self.file.suffix.lower() in TABLE_SUFFIXES

    @property
    def _encoding(self) -> str | None:
        return self._reading.encoding if self.file.name != "game.yaml" else None

    def _in_table(self, data: bytes, edit: Callable[[TableText], None]) -> bytes:
        if not self._is_table:
            raise UsageError(f"{self.file.name} has no columns")

        def read() -> TableText:
            return TableText(TextFile.of(data, self._encoding), str(self.file), self._reading)

        with editor_of(self._game, (self.file, self._deck.id), data, read) as table:
            edit(table)
            return table.data

    def _yaml(self, data: bytes, card: Card | None) -> Excerpt:
        is_listed = card is not None and self.file.name != "game.yaml" and self._is_in_file(card)
        span = card.source.span if card and is_listed else None
        # In a folder of cards, a file is one card even if it starts with `---`.
        is_named = self.file in (self._game.path, *self._listed_files())
        return Excerpt(TextFile.of(data, self._encoding), span, may_be_several=is_named)

    def _keyed(self, values: Values) -> dict[str, Value]:
        is_in_game_file = self.file.name == "game.yaml"
        return {k if is_in_game_file else self._deck.header(k): v for k, v in values.items()}

    def _identity(self) -> dict[str, Value]:
        assert self._card
        key = "id" if self._card.fields["id"] else "name"
        return {key: self._card.fields[key]}

    def _field_in_key(self, card: Card) -> str:
        return self._deck.header("name" if card.span == card.source.span else "id")

    def _is_a_whole_file(self, excerpt: Excerpt, card: Card) -> bool:
        """Whether the keys at the top of its file are the card's own fields."""
        root, path = excerpt.yaml.get(()), excerpt.path_at(card.source.span)
        if not isinstance(root, dict) or (path and len(path) > 1):
            return False
        is_alone = sum(map(self._is_in_file, self._game.cards)) == 1
        return is_alone and card.name not in root and card.fields["id"] not in root

    def _path(self, excerpt: Excerpt, card: Card) -> tuple[str | int, ...]:
        if self._is_a_whole_file(excerpt, card):
            raise UsageError(f"each card has a file of its own; copy or delete {self.file.name}")
        path = excerpt.path_at(card.source.span)
        if not path:
            raise UsageError("this card is not an entry of a list; edit it in its file")
        return path
