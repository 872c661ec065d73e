"""Two versions of a game, each a game or a git revision."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base import limits
from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Span, UsageError
from cardgen.loading.discovery import GAME_FILE, bundled_games, find_game, is_game_file
from cardgen.model.game import Game
from cardgen.model.reading import Reading
from cardgen.source.folder import Folder, on_disk
from cardgen.source.nodes import as_mapping, text_of
from cardgen.source.yaml_reader import read_yaml

if TYPE_CHECKING:
    from cardgen.source.revisions import Revision

Version = Game | str | os.PathLike[str]


@contextmanager
def versions(
    old: Version, new: Version, reading: Reading | None
) -> Iterator[list[tuple[Game | Path, Reading]]]:
    """Each with how to read it.

    A bare revision is of the other version's path, or else of the game in this folder.
    """
    import tempfile

    from cardgen.source.revisions import find_revision

    reading = reading or Reading()
    found: list[Game | Path | UsageError] = []
    for version in (old, new):
        try:
            found.append(version if isinstance(version, Game) else find_game(version))
        except UsageError as error:
            found.append(error)
    named = [Path(own) for version in (old, new) if (own := str(version).partition(":")[2])]
    usual = next((each for each in (*found, *named) if isinstance(each, Path)), Path())
    with tempfile.TemporaryDirectory() as scratch:
        resolved: list[tuple[Game | Path, Reading]] = []
        for label, version, each in zip(("old", "new"), (old, new), found, strict=True):
            if not isinstance(each, UsageError):
                resolved.append((each, reading))
                continue
            name, _, given = str(version).partition(":")
            path = (Path(given) if given else usual).resolve()
            if not (revision := find_revision(name, path)):
                raise UsageError(f'"{name}" is no git revision here, and {each}')
            mirror = _Mirror(revision, Path(scratch).resolve() / label, reading.allowed)
            if not (copy := mirror.game(path)).exists():
                raise UsageError(f'"{path.name}" is not there at the revision {name}')
            resolved.append((copy, replace(reading, allowed=(*reading.allowed, str(mirror.top)))))
        yield resolved


class _Mirror:
    """Copies of folders at a revision, which lie to one another as the folders themselves do."""

    def __init__(self, revision: "Revision", top: Path, allowed: tuple[str, ...]) -> None:
        self._revision, self.top = revision, top
        self._allowed = [Path(place).resolve() for place in allowed]

    def _of(self, path: Path) -> Path:
        return self.top.joinpath(*path.parts[1:])

    def game(self, path: Path) -> Path:
        """With each game that it extends."""
        file = path if path.is_file() or (path.suffix and not path.is_dir()) else path / GAME_FILE
        self._revision.copy(file.parent, self._of(file.parent))
        home = file.parent
        for _ in range(limits.EXTENDS):
            if not (base := self._base_of(file)):
                break
            if not any(map(base.resolve().is_relative_to, (home, *self._allowed))):
                hint = advice(
                    f"if you trust it, allow it with --allow-path {os.path.relpath(base)}",
                    "if you trust it, copy it into the game's folder",
                )
                raise UsageError(f"this game extends one that is outside its folder; {hint}")
            if not self._of(base).resolve().is_relative_to(self.top):
                break
            if not self._of(base / GAME_FILE).exists():
                self._copy_base(base)
            file = base / GAME_FILE
        return self._of(path)

    def _base_of(self, file: Path) -> Path | None:
        copy, ignored = self._of(file), Findings()
        if not is_game_file(copy):
            return None
        root = as_mapping(read_yaml(Folder(copy.parent), copy.name, Span(""), ignored), ignored)
        name = text_of(named).replace("\0", "") if (named := root.given("extends")) else ""
        if not name or name in bundled_games() or Path(name).is_absolute():
            return None
        return Path(os.path.normpath(on_disk(file.parent, name)))

    def _copy_base(self, base: Path) -> None:
        if base.is_relative_to(self._revision.root):
            self._revision.copy(base, self._of(base))
        if not self._of(base / GAME_FILE).exists() and (base / GAME_FILE).is_file():
            # It is not in this repository, so it has no version but the present.
            shutil.copytree(base, self._of(base), True, self._left_out, dirs_exist_ok=True)

    def _left_out(self, folder: str, names: list[str]) -> list[str]:
        return [n for n in names if n == ".git" or os.path.lexists(self._of(Path(folder, n)))]
