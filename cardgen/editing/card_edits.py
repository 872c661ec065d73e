"""Changing, adding and removing a card, in whichever file it belongs to."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base.findings import Findings, Span, UsageError
from cardgen.editing.card_files import file_for, is_inherited, reading_for
from cardgen.editing.card_tables import Values as Values
from cardgen.editing.editors import editor_of
from cardgen.editing.table_text import TableText
from cardgen.editing.workbook.refusals import Locked as Locked
from cardgen.editing.workbook.refusals import WouldGoStale as WouldGoStale
from cardgen.editing.yaml_cards import YamlCard
from cardgen.editing.yaml_parts import plain
from cardgen.loading.card_files import TABLE_SUFFIXES, WORKBOOK_SUFFIXES, YAML_SUFFIXES
from cardgen.loading.description.verdicts import SECTION
from cardgen.loading.values import ValueReader
from cardgen.model.game import Card, Deck, Game
from cardgen.source import nodes
from cardgen.source.text_file import TextFile, Value

if TYPE_CHECKING:
    from cardgen.editing.workbook.card_rows import CardBook, CardRows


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


def locked_fields(
    game: Game, deck: Deck, files: Mapping[Path, bytes] | None = None
) -> dict[Card, dict[str, str]]:
    """For each card in a workbook that has any, the fields that cannot be changed, and why.

    `files` has the bytes that the game was read from, by their resolved paths.
    """
    by_sheet: dict[tuple[str, str], list[Card]] = {}
    for card in deck.cards:
        if (span := card.source.span).sheet:
            by_sheet.setdefault((span.file, span.sheet), []).append(card)
    locked: dict[Card, dict[str, Locked]] = {}
    for cards in by_sheet.values():
        if (edits := CardEdits(game, deck, cards[0])).is_workbook:
            data = (files or {}).get(edits.file.resolve()) or edits.file.read_bytes()
            locked |= dict(zip(cards, edits.locks(data, cards), strict=True))
    return {
        card: {name: str(why) for name, why in own.items()} for card, own in locked.items() if own
    }


class CardEdits:
    """Each edit gives the new bytes of `file`, or raises UsageError.

    Cards are found by the lines that they had in `game`, so edit a file from the bottom up.
    """

    def __init__(self, game: Game, deck: Deck, card: Card | None) -> None:
        self._game, self._deck, self._card = game, deck, card
        self._reading = reading_for(game, deck)
        self.file = file_for(game, deck, card)

    @property
    def objection(self) -> str | None:
        """Why the card cannot be edited here, if it cannot."""
        if self._game.reading.language:
            return "A translation is edited in its file."
        if not (self._is_table or self.file.suffix.lower() in YAML_SUFFIXES):
            return f"Edit {self.file.name} in its own program. Each save shows here."
        return None

    @cached_property
    def is_workbook(self) -> bool:
        """It may be one whatever its name says."""
        card = self.beside
        has_sheets = bool(card and card.source.span.sheet and self._is_in_file(card))
        return has_sheets or self.file.suffix.lower() in WORKBOOK_SUFFIXES

    def locks(self, data: bytes, cards: Sequence[Card]) -> list[dict[str, Locked]]:
        """For each of these cards on this one's sheet, the fields that cannot be changed."""
        headers = {name: self._deck.header(name) for name in self._deck.fields}
        with self._sheet(data) as (_, rows):
            return [rows.locked(nodes.as_mapping(c.source, Findings()), headers) for c in cards]

    def cannot_add(self, data: bytes) -> str | None:
        """Why no card can be added, if none can."""
        return self._refusal(data, lambda rows: rows.cannot_insert(self._line))

    def cannot_remove(self, data: bytes) -> str | None:
        return self._refusal(data, lambda rows: rows.cannot_remove(self._line or 0))

    def changed(self, data: bytes, values: Values) -> bytes:
        card = self._card
        assert card
        if not self._is_table:
            return self._yaml(data).changed(self._keyed(values))
        [locks] = self.locks(data, [card]) if self.is_workbook else [{}]
        for name in (name for name in values if name in locks):
            if values[name] != values_of(card, self._deck).get(name):
                raise locks[name]
        keyed = self._keyed({name: value for name, value in values.items() if name not in locks})
        return self._in_table(data, lambda table: table.set(card.source.span.line, keyed))

    def added(self, data: bytes, values: Values) -> bytes:
        """It comes after this card, or else after the deck's last, as always in a workbook."""
        given = {name: own for name in self._deck.fields if (own := values.get(name)) is not None}
        keyed = self._keyed(given)
        # A section's heading has a row of its own, and the new card stands under it too.
        theirs = self._keyed(values_of(self.beside, self._deck)) if self.beside else {}
        if theirs.get(SECTION) == keyed.get(SECTION):
            keyed.pop(SECTION, None)
        if self._is_table:
            return self._in_table(data, lambda table: table.insert(keyed, self._line))
        return self._yaml(data).added(keyed)

    def removed(self, data: bytes) -> bytes:
        card = self._card
        assert card
        if self._is_table:
            return self._in_table(data, lambda table: table.remove(card.source.span.line))
        return self._yaml(data).removed()

    def renamed_column(self, data: bytes, field: str, header: str) -> bytes:
        """A table that has no column for the field stays as it is."""
        old = self._deck.header(field)
        return self._in_table(data, lambda table: table.rename_column(old, header))

    def for_a_copy(self) -> "CardEdits":
        """Where a copy of this card goes: beside it, unless it is the base game's."""
        if self._card and is_inherited(self._game, self._card):
            return CardEdits(self._game, self._deck, None)
        return self

    @cached_property
    def beside(self) -> Card | None:
        """This card, or else the one that a new card follows."""
        return self._card or next(filter(self._is_in_file, reversed(self._deck.cards)), None)

    @property
    def _line(self) -> int | None:
        return self.beside.source.span.line if self.beside else None

    def _is_in_file(self, card: Card) -> bool:
        return Path(card.source.span.file) == self.file

    @property
    def _is_table(self) -> bool:
        return self.file.suffix.lower() in TABLE_SUFFIXES or self.is_workbook

    def _keyed(self, values: Values) -> dict[str, Value]:
        is_in_game_file = self.file.name == "game.yaml"
        return {k if is_in_game_file else self._deck.header(k): v for k, v in values.items()}

    def _refusal(self, data: bytes, of_rows: Callable[["CardRows"], Locked | None]) -> str | None:
        if self.objection:
            return self.objection
        try:
            if self.is_workbook:
                with self._sheet(data) as (_, rows):
                    return str(of_rows(rows) or "") or None
            # Only a card that is alone in its file can be all of it, and parsing takes time.
            is_alone = sum(card.source.span.file == str(self.file) for card in self._game.cards) < 2
            if is_alone and not self._is_table:
                self._yaml(data).require_an_entry()
        except UsageError as error:
            return str(error)
        return None

    def _in_table(self, data: bytes, edit: Callable[["TableText | CardRows"], None]) -> bytes:
        if not self._is_table:
            raise UsageError(f"{self.file.name} has no columns")
        if self.is_workbook:
            with self._sheet(data) as (book, rows):
                edit(rows)
                return book.data

        def read() -> TableText:
            return TableText(self._text(data), str(self.file), self._reading)

        with editor_of(self._game, (self.file, self._deck.id), data, read) as table:
            edit(table)
            return table.data

    @contextmanager
    def _sheet(self, data: bytes) -> Iterator[tuple["CardBook", "CardRows"]]:
        from cardgen.editing.workbook.card_rows import CardBook

        card, file = self.beside, str(self.file)
        sheet = card.source.span.sheet if card else self._deck.sheet or self._reading.sheet

        def read() -> CardBook:
            name = Path(os.path.relpath(file, self._game.folder.owner(Span(file)).path))
            return CardBook(data, file, name.as_posix())

        with editor_of(self._game, file, data, read) as book:
            yield book, book.rows(sheet or "", self._deck.id, self._reading)

    def _yaml(self, data: bytes) -> YamlCard:
        return YamlCard(self._game, self._deck, self.beside, self.file, self._text(data))

    def _text(self, data: bytes) -> TextFile:
        return TextFile.of(data, None if self.file.name == "game.yaml" else self._reading.encoding)
