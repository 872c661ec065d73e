"""Saving a game's online tables as its card files."""

import hashlib
import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.base.files import write_together
from cardgen.base.findings import Findings, Problem, Span, UsageError
from cardgen.loading.card_files import describe_file
from cardgen.loading.entries import reading_of
from cardgen.source.download import download, table_address
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Scalar, as_mapping, items_of
from cardgen.source.versioned import read_versioned

# It holds a digest of each file as it was pulled, by which later edits are known.
RECORD = ".pulled.json"
_TABLES = (".csv", ".tsv", ".xlsx", ".ods", ".json")


class _Online(NamedTuple):
    link: Scalar
    file: str
    options: Mapping


def _online_decks(game_file: Path, findings: Findings) -> Iterator[_Online]:
    folder = Folder(game_file.parent)
    root = read_versioned(folder, game_file.name, Span(str(game_file)), findings)
    for node in as_mapping(root.given("decks"), findings).values.values():
        options = as_mapping(node, findings)
        if isinstance(link := options.given("online"), Scalar):
            files = [
                each.text for each in items_of(options.given("cards")) if isinstance(each, Scalar)
            ]
            is_hidden = any(part.startswith(".") for part in Path(*files[:1]).parts)
            if (
                files
                and files[0].lower().endswith(_TABLES)
                and folder.holds(files[0])
                and not is_hidden
            ):
                yield _Online(link, files[0], options)
            else:
                hint = 'name a table in the game\'s folder first, as in "cards: cards.csv"'
                findings.error(
                    "pull-failed", "this deck has no file to save it as", link.span, hint
                )


def _digest(data: bytes) -> str:
    """Git may change line ends, which is no edit."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def pull_tables(
    game_file: Path, tell: Callable[[str], None], may_overwrite: Callable[[Path], bool]
) -> list[Path]:
    """Gives the files that changed. If any table cannot be had, none is written."""
    findings, folder = Findings(), game_file.parent
    decks = list(_online_decks(game_file, findings))
    findings.raise_errors()
    if not decks:
        raise UsageError('no deck is online; give one "online:" and the link to its sheet')
    pulled: dict[str, str] = {}
    with suppress(Problem, ValueError, TypeError):
        pulled |= json.loads(Folder(folder).read_bytes(RECORD))
    tables: dict[str, bytes] = {}
    addresses: dict[str, str] = {}
    for link, file, options in decks:
        try:
            address = table_address(link.text.strip(), Path(file).suffix)
            if addresses.setdefault(file, address) != address:
                message = f"{file} is already pulled from another link"
                raise Problem("pull-failed", message, "give this deck a file of its own")
            if file not in tables:
                tables[file] = download(address, tell)
            _require_cards(tables[file], Path(file).name, options)
        except (Problem, ValueError) as error:
            findings.add(
                error if isinstance(error, Problem) else Problem("pull-failed", str(error)),
                link.span,
            )
    findings.raise_errors()
    now = {
        file: _digest((folder / file).read_bytes()) for file in tables if (folder / file).is_file()
    }
    changed = {file: data for file, data in tables.items() if now.get(file) != _digest(data)}
    for file in changed:
        if file in now and now[file] != pulled.get(file) and not may_overwrite(folder / file):
            message = f"{file} has edits of its own, which pulling would lose"
            hint = "copy them to the sheet, or give --force to drop them"
            findings.error("pull-failed", message, Span(str(folder / file)), hint)
    findings.raise_errors()
    pulled |= {file: _digest(data) for file, data in tables.items()}
    write_together(folder, changed | {RECORD: (json.dumps(pulled, indent=1) + "\n").encode()})
    return [folder / file for file in changed]


def _require_cards(data: bytes, name: str, options: Mapping) -> None:
    findings = Findings()
    with tempfile.TemporaryDirectory() as scratch:
        (Path(scratch) / name).write_bytes(data)
        found = describe_file(
            Folder(Path(scratch)), name, Span(name), reading_of(options, findings), findings
        )
    faults = [each.message for each in findings if each.severity == "error"]
    if faults or not any(own.entries for own in found.lists.values()):
        message = f"what came is no table of cards: {next(iter(faults), 'it has no rows')}"
        raise Problem("pull-failed", message, "check that the link is to the right tab")
