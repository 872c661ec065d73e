"""Reading games, and their files."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.base.changes import make_changes
from cardgen.base.findings import Finding, GameError, UsageError
from cardgen.loading import discovery
from cardgen.loading.answers import with_answers
from cardgen.loading.discovery import default_games, find_game
from cardgen.loading.game import read_game
from cardgen.model.game import Game
from cardgen.model.reading import Reading, Topic

GameName = str | os.PathLike[str]
Parameters = Mapping[str, object]


def several(names: Collection[str]) -> Collection[str]:
    """One name alone is not its letters."""
    return [names] if isinstance(names, str) else names


def locate_games(names: Collection[GameName]) -> list[Path]:
    """Where the named games are. No names: the game here, else ./decks, else the bundled ones."""
    return list(dict.fromkeys(map(find_game, names))) or default_games()


def load(
    game: Game | GameName, *, parameters: Parameters | None = None, reading: Reading | None = None
) -> Game:
    """Read a game's folder, a bundled game or a card file. Raises GameError if it has errors."""
    loaded = read(game, parameters, reading)
    if any(finding.severity == "error" for finding in loaded.findings):
        raise GameError(loaded.findings)
    return loaded


def read(
    game: Game | GameName, parameters: Parameters | None = None, reading: Reading | None = None
) -> Game:
    """The sound parts of a game, with any errors among its findings."""
    if isinstance(game, Game):
        if parameters:
            raise UsageError("a loaded game has its parameters: give them to load()")
        return game
    return read_game(find_game(game), parameters or {}, reading or Reading())


def is_bare(game: GameName) -> bool:
    return discovery.is_bare(find_game(game))


def keep_answers(game: GameName, answers: Mapping[Topic, bool]) -> Path:
    """Write them beside the bare file, where every later reading of it finds them."""
    make_changes([change := with_answers(find_game(game), answers)])
    return change.file


def by_rules(
    game: Game | GameName, reading: Reading | None, rules: GameName | None
) -> Reading | None:
    """The reading, with a kit or a ruleset's file in place of the game's own."""
    if rules and isinstance(game, Game):
        raise UsageError("a loaded game has its ruleset: give load() a Reading(rules=…)")
    return replace(reading or Reading(), rules=os.fspath(rules)) if rules else reading


def save(folder: Path, files: Mapping[str, bytes]) -> list[Finding]:
    """Write them all or none, and over nothing of the user's. Says what it had to move."""
    from cardgen.base.ledger import SINGLE_FILES, publish

    return publish(folder, SINGLE_FILES, files.items())


def changes_to(paths: Sequence[Path], output: Path, stop: Any = None) -> Iterator[set[Path]]:
    """Waits, and yields the files of each save below these paths, until Ctrl-C or `stop`."""
    from cardgen.source.watching import changes_to

    return changes_to(paths, output, stop)
