"""Saving a game's online tables as its card files."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.base.advice import advice
from cardgen.base.changes import Change, make_changes
from cardgen.base.findings import Findings, GameError, Problem, Span, UsageError
from cardgen.editing.pulled_faults import doubt, new_errors, require_values
from cardgen.loading.game import read_game
from cardgen.model.game import Game
from cardgen.model.reading import Reading
from cardgen.source.download import Answer, download
from cardgen.source.folder import Folder, noting_originals, on_disk, reading_from
from cardgen.source.links import table_address
from cardgen.source.nodes import Scalar, as_mapping, items_of
from cardgen.source.versioned import read_versioned

# It holds a digest of each file as it was pulled, by which later edits are known.
RECORD = ".pulled.json"
_TABLES = (".csv", ".tsv", ".xlsx", ".ods", ".json")


class _Online(NamedTuple):
    link: Scalar
    file: str


def _online_decks(game_file: Path, findings: Findings) -> Iterator[_Online]:
    folder = Folder(game_file.parent)
    root = read_versioned(folder, game_file.name, Span(str(game_file)), findings)
    for node in as_mapping(root.given("decks"), findings).values.values():
        options = as_mapping(node, findings)
        if isinstance(link := options.given("online"), Scalar):
            files = [
                each.text for each in items_of(options.given("cards")) if isinstance(each, Scalar)
            ]
            if files and _may_hold_a_table(folder, files[0]):
                yield _Online(link, files[0])
            else:
                hint = 'name a table in the game\'s folder first, as in "cards: cards.csv"'
                findings.error(
                    "pull-failed", "this deck has no file to save it as", link.span, hint
                )


def _may_hold_a_table(folder: Folder, name: str) -> bool:
    """A link is written through, so it must not lead to such a file as .git/config."""
    if "\0" in name or not folder.holds(name):
        return False
    real = Path(os.path.realpath(on_disk(folder.path, name))).relative_to(folder.path.resolve())
    is_hidden = any(part.startswith(".") for part in real.parts)
    return not is_hidden and all(own.suffix.lower() in _TABLES for own in (real, Path(name)))


def _digest(data: bytes) -> str:
    """Git may change line ends, which is no edit."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


class _Table(NamedTuple):
    """`old` is what its file held before the table was asked for."""

    name: str
    link: Span
    old: bytes | None
    new: Answer


def pull_tables(
    game_file: Path,
    reading: Reading,
    tell: Callable[[str], None],
    confirm: Callable[[str], bool],
) -> tuple[Game, Game]:
    """The game as it was and is. Unless every table is sound, none is written.

    `confirm` is told of each loss, and says whether to go on.
    """
    findings, folder = Findings(), game_file.parent
    with noting_originals() as originals:
        decks = list(_online_decks(game_file, findings))
        findings.raise_errors()
        if not decks:
            raise UsageError('no deck is online; give one "online:" and the link to its sheet')
        if (folder / RECORD).is_symlink():
            raise UsageError(f"{RECORD} is a link, which pulling would write through; remove it")
        before = Game.empty(folder.name)
        with suppress(GameError):
            before = read_game(game_file, {}, reading)
        old = {name: _bytes_of(folder, name) for name in (RECORD, *(deck.file for deck in decks))}
    tables = _fetched(decks, folder, old, tell)
    with reading_from(originals | {path.resolve(): own.new.data for path, own in tables.items()}):
        after = _sound_game(game_file, reading, before, tables)
    pulled: dict[str, str] = {}
    with suppress(ValueError, TypeError, RecursionError):
        pulled |= json.loads(old[RECORD] or b"")
    changes = []
    for path, table in tables.items():
        if table.old is None or _digest(table.old) != _digest(table.new.data):
            for loss, hint in _losses(before, after, path, table, pulled.get(table.name)):
                if not confirm(loss):
                    findings.error("pull-failed", loss, table.link, hint)
                    findings.raise_errors()
            changes.append(Change(path, table.old, table.new.data))
    pulled |= {table.name: _digest(table.new.data) for table in tables.values()}
    record = (json.dumps(pulled, indent=1) + "\n").encode()
    make_changes([*changes, Change(folder / RECORD, old[RECORD], record)])
    return before, after


def _bytes_of(folder: Path, name: str) -> bytes | None:
    try:
        return Folder(folder).read_bytes(name) if Folder(folder).has(name) else None
    except Problem as problem:
        (findings := Findings()).add(problem, Span(Folder(folder).shown(name)))
        raise GameError(findings) from None


def _fetched(
    decks: list[_Online], folder: Path, old: dict[str, bytes | None], tell: Callable[[str], None]
) -> dict[Path, _Table]:
    findings, tables, addresses = Findings(), dict[Path, _Table](), dict[Path, str]()
    for link, name in decks:
        path = on_disk(folder, name)
        try:
            address = table_address(link.text.strip(), path.suffix)
            if addresses.setdefault(path, address) != address:
                message = f"{name} is already pulled from another link"
                raise Problem("pull-failed", message, "give this deck a file of its own")
            if path not in tables:
                tables[path] = _Table(name, link.span, old[name], download(address, tell))
        except Problem as problem:
            findings.add(problem, link.span)
        except ValueError as error:
            findings.error("pull-failed", str(error), link.span)
    findings.raise_errors()
    return tables


def _sound_game(
    game_file: Path, reading: Reading, before: Game, tables: dict[Path, _Table]
) -> Game:
    """It may still have errors that it had before."""
    links = {path.resolve(): table.link for path, table in tables.items()}
    try:
        after = read_game(game_file, {}, reading)
    except GameError as error:
        raise GameError(new_errors(Game.empty(""), error.findings, links)) from None
    findings = Findings()
    findings.extend(new_errors(before, after.findings, links))
    for path, table in tables.items():
        try:
            require_values(before, after, path, table.old, table.new.data)
        except Problem as problem:
            findings.add(problem, table.link)
    if findings:
        message = "no file was written, as the game would not be sound with what was fetched"
        findings.tell("note", "pull-failed", message, Span(str(game_file)))
        raise GameError(findings)
    return after


def _losses(
    before: Game, after: Game, path: Path, table: _Table, last_pulled: str | None
) -> Iterator[tuple[str, str]]:
    if reason := doubt(before, after, path, table.old, table.new):
        yield (
            reason,
            advice(
                "check the link and try again, or give --force if that is right",
                "check the link and try again",
            ),
        )
    if table.old is not None and _digest(table.old) != last_pulled:
        hint = advice(
            "copy them to the sheet, or give --force to drop them", "copy them to the sheet"
        )
        yield f"{table.name} has edits of its own, which pulling would lose", hint
