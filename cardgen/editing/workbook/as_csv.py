"""A deck's cards in a workbook as a CSV file, with the pictures that they have there."""

from collections.abc import Collection
from dataclasses import replace
from itertools import groupby
from pathlib import PurePosixPath
from typing import NamedTuple

from cardgen.base.findings import Findings, GameError, Problem, UsageError
from cardgen.editing.card_files import reading_for
from cardgen.loading.card_files import describe_file
from cardgen.loading.columns import headers_of
from cardgen.loading.description.card_list import CardList, Description
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.roles import plain_name
from cardgen.model.game import Deck, Game
from cardgen.model.reading import Reading
from cardgen.output.export.targets.tables import csv_file
from cardgen.source.folder import IN_A_WORKBOOK, on_disk
from cardgen.source.nodes import Mapping, Node, Scalar, Styled, TextRun

_ART = "art"
_NUMBERS = ("integer", "number")
# Their values are looked up or matched, which a mark in them would spoil.
_NEVER_MARKED = ("name", "id", "type")


class CsvCopy(NamedTuple):
    """`files` are by their names in the game's folder. The CSV is read with `keep` and `skip`."""

    name: str
    files: dict[str, bytes]
    keep: tuple[str, ...]
    skip: tuple[str, ...]


def csv_copy(game: Game, deck: Deck, workbook: str, taken: Collection[str] = ()) -> CsvCopy:
    """It has the cards' rows alone. No file that is there, or is `taken`, has its names."""
    file, reading = game.folder.shown(workbook), reading_for(game, deck)
    own = {card.source.span.line: card for card in deck.cards if card.source.span.file == file}
    sheets = (card.source.span.sheet for card in own.values())
    reading = replace(reading, sheet=next(sheets, deck.sheet or reading.sheet))
    description, cards = _described(game, deck, workbook, reading)
    columns = {plain_name(name) for table in cards.tables for name in table.headers.values()}
    keep = [wish for wish in reading.keep if plain_name(wish) in columns]
    # A column of notes is copied too, and stays unprinted.
    skip = [wish for wish in reading.skip if plain_name(wish) in columns]
    if skip:
        others = tuple(wish for wish in reading.skip if wish not in skip)
        _, cards = _described(game, deck, workbook, replace(reading, skip=others))
    files = _NewFiles(game, PurePosixPath(workbook.replace("\\", "/")), taken)
    entries = [entry for entry in cards.entries if isinstance(entry, Mapping)]
    headers = list(headers_of(cards.entries)) or [*map(deck.header, deck.fields)]
    fields = {deck.header(name): name for name in deck.fields}
    table, line = list[list[str | int]](), 2
    for entry in entries:
        table.append([_cell(entry.values.get(h), fields.get(h), deck, files) for h in headers])
        card = own.get(entry.span.line)
        if card and description.wishes.keep.cover(FilePart("row", card.name, entry.span)):
            keep.append(card.name if card.is_given("name") else str(line))
        line += 1 + sum(str(cell).count("\n") for cell in table[-1])
    # A workbook's pictures need no field, but a CSV file's column does.
    unread = [h for h in headers if h not in fields and plain_name(h) not in map(plain_name, skip)]
    skip += [h for h in unread if any(_is_a_picture(entry.values.get(h)) for entry in entries)]
    name = files.add_table(deck, csv_file([headers, *table]))
    return CsvCopy(name, files.by_name, tuple(keep), tuple(skip))


class _NewFiles:
    """They are named after the workbook."""

    def __init__(self, game: Game, workbook: PurePosixPath, taken: Collection[str]) -> None:
        self._game, self._workbook, self._taken = game, workbook, taken
        self._pictures: dict[str, str] = {}
        self.by_name: dict[str, bytes] = {}

    def add_table(self, deck: Deck, data: bytes) -> str:
        stem = self._workbook.stem + (f"-{deck.id}" if len(self._game.decks) > 1 else "")
        return self._add(self._workbook.with_name(f"{stem}.csv"), data)

    def add_picture(self, inside: str) -> str:
        """It gets a file of its own, since a workbook renames its pictures when it is saved."""
        if inside not in self._pictures:
            try:
                data = self._game.folder.read_bytes(inside)
            except Problem as problem:
                raise UsageError(problem.message) from None
            name = f"{self._workbook.stem}-{PurePosixPath(inside).name}"
            self._pictures[inside] = self._add(PurePosixPath(_ART, name), data)
        return self._pictures[inside]

    def _add(self, path: PurePosixPath, data: bytes) -> str:
        name, number, folder = str(path), 1, self._game.folder.path
        while name in self._taken or name in self.by_name or on_disk(folder, name).exists():
            number += 1
            name = str(path.with_stem(f"{path.stem}-{number}"))
        self.by_name[name] = data
        return name


def _described(game: Game, deck: Deck, name: str, reading: Reading) -> tuple[Description, CardList]:
    description = describe_file(game.folder, name, deck.source.span, reading, errors := Findings())
    if not description.lists:
        raise GameError(errors)
    return description, next(iter(description.lists.values()))


def _is_a_picture(cell: Node | None) -> bool:
    return isinstance(cell, Scalar) and bool(IN_A_WORKBOOK.fullmatch(cell.text))


def is_rewritten(cell: Node | None) -> bool:
    """Whether the copy may spell its text otherwise: as a picture's new name, or with marks."""
    return _is_a_picture(cell) or (isinstance(cell, Scalar) and isinstance(cell.text, Styled))


def _cell(cell: Node | None, field: str | None, deck: Deck, files: _NewFiles) -> str | int:
    if not isinstance(cell, Scalar):
        return ""
    spec = deck.fields.get(field or "")
    text = cell.number if cell.number and spec and spec.type in _NUMBERS else cell.text
    if _is_a_picture(cell):
        return files.add_picture(text)
    if isinstance(text, Styled) and spec and spec.type == "text" and not spec.many:
        return _marked(text, deck.field_roles.get(spec.name, spec.name))
    # As text, a negative number would be guarded like a formula.
    return int(text) if text == cell.number and text.removeprefix("-").isdecimal() else text


def _marked(text: Styled, role: str) -> str:
    """With stars for its bold and italic. A label that is all in one font is left plain."""

    def stars(run: TextRun) -> str:
        # Flavor is set in italic, which stars would reverse.
        return "**" * run.is_bold + "*" * (run.is_italic and role != "flavor")

    is_mixed = len({stars(run) for run in text.runs if run.text.strip()}) > 1
    if role in _NEVER_MARKED or not (is_mixed or role in ("text", "flavor")):
        return str(text)
    parts = []
    for marks, runs in groupby(text.runs, stars):
        lines = "".join(run.text for run in runs).split("\n")
        parts.append("\n".join(_between(marks, line) for line in lines))
    return "".join(parts).strip()


def _between(marks: str, text: str) -> str:
    return text.replace(words, marks + words + marks, 1) if (words := text.strip()) else text
