"""Reading files from below one folder, and from nowhere else."""

import codecs
import io
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem, Span, nearest

# A picture that is kept in a workbook is named as if the workbook were a folder.
IN_A_WORKBOOK = re.compile(r"(.+?\.\w+)/((?:xl/media|Pictures)/[^/]+)")

_snapshot: ContextVar[dict[Path, bytes] | None] = ContextVar("snapshot", default=None)


@contextmanager
def reading_from(snapshot: dict[Path, bytes]) -> Iterator[None]:
    """Meanwhile, a file in `snapshot` is read from there, and any other is added once read."""
    token = _snapshot.set(snapshot)
    try:
        yield
    finally:
        _snapshot.reset(token)


@dataclass(frozen=True, slots=True)
class Folder:
    """A file that is not in this folder is looked for in its `bases`: those of extended games."""

    path: Path
    bases: tuple["Folder", ...] = ()

    @property
    def layers(self) -> list["Folder"]:
        return [Folder(self.path), *self.bases]

    def owner(self, span: Span) -> "Folder":
        """The layer that this place is in."""
        holders = (layer for layer in self.layers if Path(span.file).is_relative_to(layer.path))
        return max(holders, key=lambda layer: len(layer.path.parts), default=self)

    def has(self, name: str) -> bool:
        # Unlike Path.is_file, this never raises.
        return any(os.path.isfile(layer.path / name) for layer in (self, *self.bases))  # noqa: PTH113

    def _holder(self, name: str) -> "Folder":
        return (
            next((layer for layer in self.layers if layer.has(name)), self) if self.bases else self
        )

    def shown(self, name: str) -> str:
        """The file's path as messages give it."""
        return str(self._holder(name).path / name)

    def names(self, subfolder: str, pattern: str) -> list[str]:
        """The files below `subfolder` that match, relative to it."""
        bases = [layer.path / subfolder for layer in self.layers if layer.holds(subfolder)]
        return sorted(
            {path.relative_to(base).as_posix() for base in bases for path in base.rglob(pattern)}
        )

    def holds(self, name: str) -> bool:
        """Whether the name stays below this folder, once links are followed."""
        return Path(os.path.realpath(self.path / name)).is_relative_to(os.path.realpath(self.path))

    def read_bytes(self, name: str, rule: str = "missing-file") -> bytes:
        name = name.replace("\\", "/")
        if (inside := IN_A_WORKBOOK.fullmatch(name)) and self.has(inside[1]):
            return _unzipped(self.read_bytes(inside[1], rule), inside[2], rule)
        if (holder := self._holder(name)) is not self:
            return holder.read_bytes(name, rule)
        try:
            path = (self.path / name).resolve()
            if not self.holds(name):
                message = f'"{name}" is outside the game\'s folder'
                raise Problem("outside-folder", message, "copy the file into the folder")
            if not path.is_file():
                raise self._missing(name, path, rule)
            limits.enforce(path.stat().st_size / 2**20, f'"{name}"', limits.FILE_BYTES >> 20, "MiB")
            snapshot = _snapshot.get()
            if snapshot is None:
                return path.read_bytes()
            return snapshot.get(path) or snapshot.setdefault(path, path.read_bytes())
        except (OSError, ValueError, RuntimeError) as error:
            reason = getattr(error, "strerror", None) or error
            raise Problem("unreadable-file", f'cannot read "{name}": {reason}') from None

    def _missing(self, name: str, path: Path, rule: str) -> Problem:
        siblings = sorted(p.name for p in path.parent.iterdir()) if path.parent.is_dir() else []
        close = nearest(path.name, siblings)
        meant = Path(name).with_name(close).as_posix() if close and Path(name).name else None
        hint = f'did you mean "{meant}"?' if meant else "paths start from the game's folder"
        return Problem(rule, f'there is no file "{name}"', hint, meant)


def _unzipped(workbook: bytes, part: str, rule: str) -> bytes:
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
            size = archive.getinfo(part).file_size
            limits.enforce(size / 2**20, f'"{part}"', limits.FILE_BYTES >> 20, "MiB")
            return archive.read(part)
    except (KeyError, OSError, RuntimeError, zipfile.BadZipFile, zlib.error):
        raise Problem(rule, f'the workbook has no sound picture "{part}"') from None


class NotText(Problem):
    """Bytes that are not valid in the file's encoding, at `line`."""

    def __init__(self, line: int) -> None:
        super().__init__("encoding", "this file is not UTF-8 text", "save it again as UTF-8")
        self.line = line


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 after a byte-order mark, with every line ending as a line feed."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise NotText(data.count(b"\n", 0, error.start) + 1) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(folder: Folder, name: str, asked_at: Span, findings: Findings) -> str | None:
    """A file's text, or None after reporting why not."""
    try:
        return decode(folder.read_bytes(name))
    except NotText as problem:
        findings.add(problem, Span(folder.shown(name), problem.line))
    except Problem as problem:
        findings.add(problem, asked_at)
    return None
