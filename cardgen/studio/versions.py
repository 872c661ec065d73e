"""A game as it was at one moment, which later work can read or be held against."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen import api
from cardgen.base.findings import GameError
from cardgen.model.game import Game
from cardgen.model.reading import Reading
from cardgen.source.folder import reading_from

if TYPE_CHECKING:
    from cardgen.studio.workspace import Workspace


class Version(NamedTuple):
    """Another process can read it. `files` has what loading reads, and so no template or art."""

    game: Path
    parameters: Mapping[str, object]
    reading: Reading
    files: dict[Path, bytes]

    @classmethod
    def of(cls, workspace: "Workspace") -> "Version":
        """Raises GameError while a file is broken, as the snapshot is then an earlier game."""
        if workspace.errors:
            raise GameError(workspace.errors)
        files = workspace.snapshot.files
        return cls(workspace.path, workspace.parameters, workspace.reading, files)

    def is_current(self, workspace: "Workspace") -> bool:
        return not workspace.errors and self == Version.of(workspace)

    def with_parameters(self, parameters: Mapping[str, object]) -> "Version":
        return self._replace(parameters={**self.parameters, **parameters})

    def load(self) -> Game:
        with reading_from(dict(self.files)):
            return api.load(self.game, parameters=self.parameters, reading=self.reading)
