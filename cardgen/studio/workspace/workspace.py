"""Reading a game again as it changes, and writing its files without losing anyone's work."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.base.files import overwrite, write_together
from cardgen.base.findings import Conflict, Finding, GameError, UsageError
from cardgen.base.shipped_files import GAMES
from cardgen.loading.game import read_game
from cardgen.model.game import Game
from cardgen.model.reading import Reading
from cardgen.source.folder import reading_from
from cardgen.studio.workspace.snapshot import Snapshot, digest

_UNDO_STEPS = 200


class _Step(NamedTuple):
    label: str
    file: Path
    before: bytes | None
    after: str


class Workspace:
    """`snapshot` is the last that had no errors, if there has been one. Not for several threads."""

    def __init__(self, path: Path, parameters: Mapping[str, object], reading: Reading) -> None:
        self.path, self.parameters, self.reading = path, parameters, reading
        self.folder = (path if path.is_dir() else path.parent).resolve()
        self.is_bundled = self.folder.parent == GAMES.resolve()
        self.snapshot = Snapshot(Game.empty(self.folder.name), {})
        self.errors: list[Finding] = []
        self._has_been_sound = False
        self._steps: list[_Step] = []
        self.reload()

    def reload(self) -> None:
        files: dict[Path, bytes] = {}
        try:
            with reading_from(files):
                game = read_game(self.path, self.parameters, self.reading)
        except GameError as error:
            self.errors = [finding for finding in error.findings if finding.severity == "error"]
            return
        self.errors = [finding for finding in game.findings if finding.severity == "error"]
        if not (self.errors and self._has_been_sound):
            self.snapshot, self._has_been_sound = Snapshot(game, files), not self.errors

    @property
    def last_change(self) -> str | None:
        return self._steps[-1].label if self._steps else None

    def owns(self, file: Path) -> bool:
        return not self.is_bundled and file.resolve().is_relative_to(self.folder)

    def unchanged(self, file: Path, expected: str) -> bytes:
        """The file's bytes, if their digest is the one that the editor started from."""
        self._require_inside(file)
        if not file.is_file():
            raise Conflict(f"{file.name} is no longer there")
        if digest(data := file.read_bytes()) != expected:
            raise Conflict(f"{file.name} has been changed elsewhere")
        return data

    def write(self, label: str, file: Path, before: bytes | None, after: bytes) -> None:
        """With no `before`, the file must be new."""
        self._require_inside(file)
        if before is not None:
            self.unchanged(file, digest(before))
            overwrite(file, after)
        elif file.exists():
            raise UsageError(f"{file.name} is already there")
        else:
            write_together(file.parent, {file.name: after})
        self._steps = [*self._steps[-_UNDO_STEPS:], _Step(label, file, before, digest(after))]
        self.reload()

    def undo(self) -> None:
        if not self._steps:
            raise UsageError("there is nothing to undo")
        _, file, before, after = self._steps.pop()
        self.unchanged(file, after)
        if before is None:
            file.unlink()
        else:
            overwrite(file, before)
        self.reload()

    def _require_inside(self, file: Path) -> None:
        if self.is_bundled:
            raise UsageError("a bundled game cannot be changed; start an expansion or a copy")
        if not self.owns(file):
            raise UsageError(f"{file.name} is outside the game's folder")
