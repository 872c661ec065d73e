"""Reading a game again as it changes, and writing its files without losing anyone's work."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from pathlib import Path

from cardgen.base.changes import Change, changed_elsewhere
from cardgen.base.findings import Finding, GameError, UsageError
from cardgen.base.shipped_files import GAMES
from cardgen.loading.game import read_game
from cardgen.model.game import Card, Game
from cardgen.model.reading import Reading
from cardgen.source.folder import reading_from
from cardgen.studio.workspace.card_keys import CardKeys, Expected
from cardgen.studio.workspace.history import History
from cardgen.studio.workspace.snapshot import Snapshot


class NotReadBack(UsageError):
    """After a save the cards were not those that were meant. `keys` has any missing ones."""

    def __init__(self, keys: list[str]) -> None:
        super().__init__("that would change which rows are read as cards, so nothing was saved")
        self.keys = keys


class Workspace:
    """`snapshot` is the last that had no errors, if there has been one. Not for several threads."""

    def __init__(self, path: Path, parameters: Mapping[str, object], reading: Reading) -> None:
        self.path, self.parameters, self.reading = path, parameters, reading
        self.folder = (path if path.is_dir() else path.parent).resolve()
        self.is_bundled = self.folder.is_relative_to(GAMES.resolve())
        self.snapshot = Snapshot(Game.empty(self.folder.name), {})
        self.errors: list[Finding] = []
        self._has_been_sound = False
        self.history, self._keys = History(), CardKeys()
        self.reload()

    def reload(self, expected: Expected | None = None) -> None:
        """`expected` is given after a change of the studio's own."""
        files: dict[Path, bytes] = {}
        self._written: dict[Path, bytes | None] = {}
        try:
            with reading_from(files):
                game = read_game(self.path, self.parameters, self.reading)
        except GameError as error:
            self.errors = [finding for finding in error.findings if finding.severity == "error"]
            return
        self.errors = [finding for finding in game.findings if finding.severity == "error"]
        if not (self.errors and self._has_been_sound):
            self.snapshot, self._has_been_sound = Snapshot(game, files), not self.errors
            self.snapshot.take_keys(self._keys.assign(self.snapshot.likenesses, expected))

    def _reload_after(self, changes: Iterable[Change], expected: Expected) -> None:
        self.reload(expected)
        self._written = {change.file.resolve(): change.after for change in changes}

    def has_just_written(self, files: Iterable[Path]) -> bool:
        """Whether all are as our last step left them, and the game was last read for that step."""
        try:
            return all(
                self._written[file.resolve()] == (file.read_bytes() if file.exists() else None)
                for file in files
            )
        except (KeyError, OSError):
            return False

    def owns(self, file: Path) -> bool:
        return not self.is_bundled and file.resolve().is_relative_to(self.folder)

    def place_of(self, card: Card | None) -> tuple[int, int]:
        """Edits are made from the last place to the first, so that the cards above stay put.

        A change to a base game's card adds lines to game.yaml, and so is made after all others.
        """
        span = card and card.source.span
        return (span.line, span.column) if span and self.owns(Path(span.file)) else (0, 0)

    def as_read(self, file: Path) -> bytes:
        """The bytes that an edit of this file starts from."""
        self.require_inside(file)
        if (data := self.snapshot.files.get(file.resolve())) is None:
            raise changed_elsewhere(file)
        return data

    def write(
        self, label: str, changes: Sequence[Change], expected: Expected | None = None
    ) -> None:
        """Make all the changes as one step, or else none of them."""
        for change in changes:
            self.require_inside(change.file)
        self.history = self.history.do(label, changes)
        self._reload_after(changes, expected or {})

    def write_if_sound(
        self, label: str, changes: Sequence[Change], expected: Expected | None = None
    ) -> None:
        """Changes that give a sound game errors are taken back, and leave no step.

        So are those that leave other cards than were `expected`.
        """
        was_sound, history, keys, cards = (
            not self.errors,
            self.history,
            copy(self._keys),
            self.snapshot.cards,
        )
        self.write(label, changes, expected)
        fault = GameError(self.errors) if self.errors else self._surprise(cards, expected)
        if was_sound and fault:
            self.history.undo()
            self.history, self._keys = history, keys
            self.reload()
            raise fault

    def _surprise(self, before: Collection[str], expected: Expected | None) -> NotReadBack | None:
        if not expected:
            return None
        cards = self.snapshot.cards
        wanted = [key for key in {**dict.fromkeys(before), **expected} if expected.get(key, True)]
        missing = [key for key in wanted if key not in cards]
        return NotReadBack(missing) if len(cards) != len(wanted) else None

    def undo(self) -> None:
        self.history = self.history.undo()
        self._reload_after(map(Change.reversed, self.history.undone[-1].changes), {})

    def redo(self) -> None:
        self.history = self.history.redo()
        self._reload_after(self.history.done[-1].changes, {})

    def require_inside(self, file: Path) -> None:
        if self.is_bundled:
            raise UsageError("a bundled game cannot be changed; start an expansion or a copy")
        if not self.owns(file):
            raise UsageError(f"{file.name} is outside the game's folder")
