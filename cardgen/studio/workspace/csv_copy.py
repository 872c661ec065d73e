"""Moving a deck from a workbook to a CSV copy, in which every cell can be changed."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen import api
from cardgen.base.changes import Change, make_changes
from cardgen.base.findings import Findings, GameError, UsageError
from cardgen.editing.card_files import owns
from cardgen.editing.workbook.as_csv import csv_copy, is_rewritten
from cardgen.editing.yaml_text import YamlText
from cardgen.expressions import to_text
from cardgen.loading.card_files import WORKBOOK_SUFFIXES
from cardgen.loading.game import read_game
from cardgen.model.game import Deck, Game
from cardgen.model.reading import Reading
from cardgen.scaffold.new_folder import create
from cardgen.source import nodes
from cardgen.source.folder import on_disk, reading_from
from cardgen.source.text_file import TextFile
from cardgen.studio.workspace.snapshot import Snapshot
from cardgen.studio.workspace.workspace import Workspace

_GAME_FILE = "game.yaml"


def point_at_a_copy(workspace: Workspace, deck: str) -> str:
    """For a game, as one step. Gives the copy's name."""
    snapshot = _sound(workspace)
    game, file = snapshot.game, Path(snapshot.game.source.span.file)
    before = workspace.as_read(file)
    with reading_from(dict(snapshot.files)):
        files = _copied(game, [snapshot.deck(deck)], before)
    _require_the_same(game, files, snapshot.files, workspace.parameters, workspace.reading)
    name = next(name for name in files if name.endswith(".csv"))
    changes = [Change(file, before, files.pop(_GAME_FILE))]
    changes[:0] = (Change(on_disk(game.folder.path, n), None, data) for n, data in files.items())
    workspace.write_if_sound(f"Copy to {Path(name).name}", changes)
    return name


def copy_beside(workspace: Workspace) -> tuple[Path, Reading]:
    """For a bare workbook: a CSV file if that reads the same, and else a game's folder."""
    game, reading = _sound(workspace).game, workspace.reading
    if not game.path.is_file() or not any(card.source.span.sheet for card in game.cards):
        raise UsageError("these cards are not in a workbook")
    workspace.require_inside(game.path)
    if len(game.decks) == 1:
        copy = csv_copy(game, game.decks[game.cards[0].deck], game.path.name)
        path = game.folder.path / copy.name
        own = replace(reading, sheet=None, header=None, columns=(), keep=copy.keep, skip=copy.skip)
        changes = [Change(game.folder.path / n, None, data) for n, data in copy.files.items()]
        make_changes(changes)
        with suppress(GameError, UsageError):
            _require_alike(game, read_game(path, {}, own))
            return path, own
        make_changes([change.reversed() for change in changes])
    return _as_a_game(game, reading), Reading(allowed=reading.allowed)


def _sound(workspace: Workspace) -> Snapshot:
    """While there are errors, the snapshot is of older files."""
    if workspace.errors:
        raise UsageError("the cards have errors; mend those before making a copy")
    return workspace.snapshot


def _as_a_game(bare: Game, reading: Reading) -> Path:
    stem = bare.path.stem
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    folder = next(path for name in names if not (path := bare.path.with_name(name)).exists())
    with TemporaryDirectory() as scratch:
        game, files = _drafted(bare, reading, Path(scratch, "first", folder.name))
        # A game leaves out some rows that a bare file prints, such as one with an id and no name.
        if lost := _rows_of(bare) - _rows_of(game):
            reading = replace(reading, keep=(*reading.keep, *sorted(lost)))
            game, files = _drafted(bare, reading, Path(scratch, "second", folder.name))
        if _rows_of(bare) != _rows_of(game):
            raise UsageError("a CSV copy would not have the same cards")
        copies = _copied(game, game.decks.values(), files[_GAME_FILE])
        _require_the_same(game, copies, {}, {}, Reading())
    create(folder, files | copies)
    return folder


def _drafted(bare: Game, reading: Reading, folder: Path) -> tuple[Game, dict[str, bytes]]:
    """A game that is made from the workbook, and all its files but that."""
    made = api.new_game(folder, source=bare.path, reading=reading)
    files = {name: (folder / name).read_bytes() for name in made if name != bare.path.name}
    return read_game(folder, {}, Reading()), files


def _rows_of(game: Game) -> set[str]:
    return {f"{card.source.span.sheet}!{card.source.span.line}" for card in game.cards}


def _copied(game: Game, decks: Iterable[Deck], game_file: bytes) -> dict[str, bytes]:
    """The new files, and a game.yaml that reads these decks from them."""
    source, files = TextFile.of(game_file), dict[str, bytes]()
    text = YamlText(source.text)
    # Each path is found before any line has moved.
    listed = [(deck, _files_of(game, deck, text)) for deck in decks]
    for deck, names in listed:
        workbooks = {at: n for at, n in names.items() if _is_a_workbook(game, deck, n)}
        if not workbooks:
            raise UsageError(f"{deck.title} has no workbook of its own")
        keep, skip = list[str](), list[str]()
        for place, name in workbooks.items():
            copy = csv_copy(game, deck, name, files)
            files |= copy.files
            keep, skip = [*keep, *copy.keep], [*skip, *copy.skip]
            text.set(place, copy.name)
        read = "decks", deck.id, "read"
        if len(workbooks) == len(names):
            wishes = {"keep": [*dict.fromkeys(keep)], "skip": [*dict.fromkeys(skip)]}
            for key in ("header", "columns", "encoding", "separator", *wishes):
                if wishes.get(key):
                    text.set((*read, key), [*wishes[key]])
                elif text.get((*read, key)) is not None:
                    text.remove((*read, key))
        if text.get((*read, "sheet")) is not None:
            text.remove((*read, "sheet"))
        if text.get(read) == {}:
            text.remove(read)
    return files | {_GAME_FILE: source.encoded(text.text)}


def _files_of(game: Game, deck: Deck, text: YamlText) -> dict[tuple[str | int, ...], str]:
    """The files that game.yaml lists for the deck, by their places in it."""
    options = nodes.as_mapping(deck.source, Findings())
    return {
        place: item.text
        for key in ("cards", "change")
        for item in nodes.items_of(options.given(key))
        if isinstance(item, nodes.Scalar) and owns(game, item)
        if (place := text.path_at(item.span.line, item.span.column))
    }


def _is_a_workbook(game: Game, deck: Deck, name: str) -> bool:
    file, spans = game.folder.shown(name), (card.source.span for card in deck.cards)
    return name.lower().endswith(WORKBOOK_SUFFIXES) or any(
        s.sheet and s.file == file for s in spans
    )


def _require_the_same(
    game: Game,
    files: Mapping[str, bytes],
    others: Mapping[Path, bytes],
    parameters: Mapping[str, object],
    reading: Reading,
) -> None:
    new = {on_disk(game.folder.path, name).resolve(): data for name, data in files.items()}
    with reading_from({**others, **new}):
        _require_alike(game, read_game(game.path, parameters, reading))


def _require_alike(old: Game, new: Game) -> None:
    if errors := [finding for finding in new.findings if finding.severity == "error"]:
        raise UsageError(f"a CSV copy would have an error: {errors[0].message}")
    for deck, copy in zip(old.decks.values(), new.decks.values(), strict=True):
        if (deck.field_roles, deck.front) != (copy.field_roles, copy.front):
            raise UsageError(f"a CSV copy of {deck.title} would be laid out differently")
        for card, other in zip(deck.cards, copy.cards, strict=False):
            cells = nodes.as_mapping(card.source, Findings()).values
            if shown := sorted(card.hidden.keys() - other.hidden.keys()):
                hidden = f"{card.name}'s {deck.header(shown[0])} is hidden in the workbook"
                raise UsageError(f"{hidden}, and a CSV copy would print it; show or empty it first")
            for name, value in card.fields.items():
                is_same = to_text(value) == to_text(other.fields.get(name))
                if not (is_same or (is_rewritten(cells.get(name)) and other.is_given(name))):
                    raise UsageError(f"in a CSV copy, {card.name} would not be read the same")
        if len(deck.cards) != len(copy.cards):
            raise UsageError(f"a CSV copy of {deck.title} would not have the same cards")
