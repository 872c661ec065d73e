"""Two versions of a game, each a game or a git revision."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardgen.base.findings import UsageError
from cardgen.loading.discovery import find_game
from cardgen.model.game import Game

Version = Game | str | os.PathLike[str]


@contextmanager
def versions(old: Version, new: Version) -> Iterator[list[Game | Path]]:
    """A bare revision is of the other version's path, or else of the game in this folder."""
    import tempfile

    from cardgen.source.revisions import checked_out

    found: list[Game | Path | UsageError] = []
    for version in (old, new):
        try:
            found.append(version if isinstance(version, Game) else find_game(version))
        except UsageError as error:
            found.append(error)
    named = [Path(path) for version in (old, new) if (path := str(version).partition(":")[2])]
    usual = next((each for each in (*found, *named) if isinstance(each, Path)), Path())
    with tempfile.TemporaryDirectory() as scratch:
        resolved = []
        for label, version, each in zip(("old", "new"), (old, new), found, strict=True):
            if isinstance(each, UsageError):
                revision, _, path = str(version).partition(":")
                copy = checked_out(revision, Path(path) if path else usual, Path(scratch) / label)
                if copy is None:
                    raise UsageError(f'"{revision}" is no git revision here, and {each}')
                each = copy
            resolved.append(each)
        yield resolved
