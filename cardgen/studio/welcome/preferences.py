"""What the welcome page remembers from one run to the next, in the user's config folder."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs

from cardgen.base.changes import Change, make_changes
from cardgen.base.findings import Conflict, UsageError
from cardgen.output.printing.printers import settings_file

# The folder, among a person's games, that their PDFs and exports go in.
PRINTS = "Prints"
_MOST_RECENT = 12


class Recent(NamedTuple):
    """`allowed` has the folders beside its own that hold its art."""

    path: str
    title: str
    allowed: list[str]


class Preferences:
    """The file is read each time, as two studios may be running."""

    def __init__(self) -> None:
        self._file = settings_file().with_name("studio.json")

    @property
    def games_folder(self) -> Path:
        chosen = self._read().get("games_folder")
        if isinstance(chosen, str) and Path(chosen).is_absolute():
            return Path(chosen)
        return platformdirs.user_documents_path() / "Card games"

    def keep_games_in(self, folder: Path) -> None:
        self._write(games_folder=str(folder))

    @property
    def recent(self) -> list[Recent]:
        """The latest first. One that has gone stays, as its drive may come back."""
        found = []
        entries = self._read().get("recent")
        for entry in entries if isinstance(entries, list) else ():
            match entry:
                case {"path": str(path), "title": str(title), "allowed": list(allowed)}:
                    found.append(Recent(path, title, list(map(str, allowed))))
        return found

    def note_opened(self, path: Path, title: str, allowed: Sequence[str]) -> None:
        latest = Recent(str(path.absolute()), title, list(allowed))
        # A game must open even where nothing can be remembered.
        with suppress(OSError, Conflict, UsageError):
            self._keep_recent([latest, *self._recent_but(latest.path)])

    def forget(self, path: str) -> None:
        self._keep_recent(self._recent_but(path))

    def _recent_but(self, path: str) -> list[Recent]:
        return [each for each in self.recent if each.path != path]

    def _keep_recent(self, games: list[Recent]) -> None:
        self._write(recent=[each._asdict() for each in games[:_MOST_RECENT]])

    def _read(self) -> dict[str, Any]:
        try:
            kept = json.loads(self._file.read_bytes())
        except (OSError, ValueError):
            return {}
        return kept if isinstance(kept, dict) else {}

    def _write(self, **changed: object) -> None:
        before = self._file.read_bytes() if self._file.is_file() else None
        after = json.dumps(self._read() | changed, indent=1).encode()
        make_changes([Change(self._file, before, after)])
