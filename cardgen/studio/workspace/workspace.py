"""Reading a game again as it changes, and writing its files without losing anyone's work."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cardgen.base.changes import Change, changed_elsewhere
from cardgen.base.findings import Finding, GameError, UsageError
from cardgen.base.shipped_files import GAMES
from cardgen.loading.game import read_game
from cardgen.model.game import Game
from cardgen.model.reading import Reading
from cardgen.source.folder import reading_from
from cardgen.studio.workspace.history import History
from cardgen.studio.workspace.snapshot import Snapshot, digest


class Workspace:
    """`snapshot` is the last that had no errors, if there has been one. Not for several threads."""

    def __init__(self, path: Path, parameters: Mapping[str, object], reading: Reading) -> None:
        self.path, self.parameters, self.reading = path, parameters, reading
        self.folder = (path if path.is_dir() else path.parent).resolve()
        self.is_bundled = self.folder.is_relative_to(GAMES.resolve())
        self.snapshot = Snapshot(Game.empty(self.folder.name), {})
        self.errors: list[Finding] = []
        self._has_been_sound = False
        self.history = History()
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

    def owns(self, file: Path) -> bool:
        return not self.is_bundled and file.resolve().is_relative_to(self.folder)

    def as_read(self, file: Path, base: str | None = None) -> bytes:
        """The bytes that an edit of this file starts from. `base` is the page's digest of them."""
        self.require_inside(file)
        data = self.snapshot.files.get(file.resolve())
        if data is None or base not in (None, digest(data)):
            raise changed_elsewhere(file)
        return data

    def write(self, label: str, changes: Sequence[Change]) -> None:
        """Make all the changes as one step, or else none of them."""
        for change in changes:
            self.require_inside(change.file)
        self.history = self.history.do(label, changes)
        self.reload()

    def write_if_sound(self, label: str, changes: Sequence[Change]) -> None:
        """Changes that give a sound game errors are taken back, and leave no step."""
        was_sound, history = not self.errors, self.history
        self.write(label, changes)
        if was_sound and (errors := self.errors):
            self.undo()
            self.history = history
            raise GameError(errors)

    def undo(self) -> None:
        self.history = self.history.undo()
        self.reload()

    def redo(self) -> None:
        self.history = self.history.redo()
        self.reload()

    def require_inside(self, file: Path) -> None:
        if self.is_bundled:
            raise UsageError("a bundled game cannot be changed; start an expansion or a copy")
        if not self.owns(file):
            raise UsageError(f"{file.name} is outside the game's folder")
