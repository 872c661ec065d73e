"""What the welcome page remembers from one run to the next, in the user's config folder."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs

from cardgen.base.changes import Change, make_changes
from cardgen.base.findings import Conflict, UsageError
from cardgen.model.reading import Reading
from cardgen.output.printing.printers import settings_file

# The folder, among a person's games, that their PDFs and exports go in.
PRINTS = "Prints"
_MOST_RECENT = 12
_CHOICES = ("design", "rules", "use", "keep", "skip", "columns")


class Recent(NamedTuple):
    """`allowed` has the folders beside its own that hold its art.

    `choices` are those of a sheet's reading that the page can make.
    """

    path: str
    title: str
    allowed: list[str]
    choices: dict[str, Any]

    def as_chosen(self, reading: Reading) -> Reading:
        match self.choices:
            case {
                "design": str() | None as design,
                "rules": str() | None as rules,
                "use": dict(use),
                "keep": list(keep),
                "skip": list(skip),
                "columns": list(columns),
            } if all(isinstance(each, str) for each in (*use.values(), *keep, *skip, *columns)):
                reading = replace(reading, design=design, rules=rules, use=use)
                return replace(reading, keep=tuple(keep), skip=tuple(skip), columns=tuple(columns))
        return reading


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
                    choices = entry.get("choices", {})
                    found.append(Recent(path, title, list(map(str, allowed)), choices))
        return found

    def about(self, path: Path) -> Recent | None:
        return next((each for each in self.recent if each.path == str(path.absolute())), None)

    def note_opened(self, path: Path, title: str, reading: Reading) -> None:
        choices = {name: getattr(reading, name) for name in _CHOICES}
        latest = Recent(str(path.absolute()), title, list(reading.allowed), choices)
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
