"""Edits of a game's files that are gathered, to be written as one step."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardgen.base.changes import Change
from cardgen.editing.yaml_text import YamlText
from cardgen.source.text_file import TextFile
from cardgen.studio.workspace.workspace import Workspace


class PendingFiles:
    """Each edit of a file starts from the last, as game.yaml may hold both cards and settings."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._edited: dict[Path, bytes] = {}

    def __getitem__(self, file: Path) -> bytes:
        data = self._edited.get(file.resolve())
        return self._workspace.as_read(file) if data is None else data

    def __setitem__(self, file: Path, data: bytes) -> None:
        self._edited[file.resolve()] = data

    @contextmanager
    def game_file(self) -> Iterator[YamlText]:
        path = Path(self._workspace.snapshot.game.source.span.file)
        file = TextFile.of(self[path])
        yield (text := YamlText(file.text, str(path)))
        self[path] = file.encoded(text.text)

    @property
    def changes(self) -> list[Change]:
        as_read = self._workspace.as_read
        return [Change(file, as_read(file), data) for file, data in self._edited.items()]
