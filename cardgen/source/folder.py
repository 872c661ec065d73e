"""Reading files from below one folder, and from nowhere else."""

import io
import os
import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem, Span, nearest
from cardgen.source.encodings import decoded, encoding_of, is_certain
from cardgen.source.lookups import lookup

# A picture that is kept in a workbook is named as if the workbook were a folder.
IN_A_WORKBOOK = re.compile(r"(.+?\.\w+)/((?:xl/media|Pictures|(?<=\.ods/)media)/[^/]+)")

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_ART = (*PICTURE_SUFFIXES, ".gif", ".ttf", ".otf", ".ttc")
_IS_OPEN = (
    "if Excel or another program has it open, close it there: a workbook in OneDrive or"
    " SharePoint stays locked while it is open. Otherwise check its permissions"
)

_snapshot: ContextVar[dict[Path, bytes] | None] = ContextVar("snapshot", default=None)


@contextmanager
def reading_from(snapshot: dict[Path, bytes]) -> Iterator[None]:
    """Meanwhile, a file in `snapshot` is read from there, and any other is added once read."""
    token = _snapshot.set(snapshot)
    try:
        yield
    finally:
        _snapshot.reset(token)


class _WithoutArt(dict[Path, bytes]):
    def __setitem__(self, path: Path, data: bytes) -> None:
        if path.suffix.lower() not in _ART:
            super().__setitem__(path, data)


@contextmanager
def noting_originals() -> Iterator[dict[Path, bytes]]:
    """Gathers the bytes of each file that is read meanwhile, so that an edit can start from them.

    Pictures and fonts are left out: they are never edited, and may fill the memory.
    """
    with reading_from(originals := _WithoutArt()):
        yield originals


def on_disk(folder: Path, name: str) -> Path:
    """The path of this name. The Finder writes "ä" as "a" and a mark, and keyboards as one sign."""
    name = name.replace("\\", "/")
    if name.isascii() or os.path.lexists(folder / name):
        return folder / name
    path = folder
    for part in Path(name).parts:
        path /= part if os.path.lexists(path / part) else _spelling_in(path, part)
    return path


def _spelling_in(folder: Path, name: str) -> str:
    try:
        names = sorted(path.name for path in folder.iterdir())
    except (OSError, ValueError):
        return name
    composed = unicodedata.normalize("NFC", name)
    return next((own for own in names if unicodedata.normalize("NFC", own) == composed), name)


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

    @lookup
    def has(self, name: str) -> bool:
        # Unlike Path.is_file, this never raises.
        paths = (on_disk(layer.path, name) for layer in (self, *self.bases))
        return any(map(os.path.isfile, paths))

    def _holder(self, name: str) -> "Folder":
        return (
            next((layer for layer in self.layers if layer.has(name)), self) if self.bases else self
        )

    def shown(self, name: str) -> str:
        """The file's path as messages give it."""
        return str(on_disk(self._holder(name).path, name))

    @lookup
    def names(self, subfolder: str, pattern: str) -> list[str]:
        """The files below `subfolder` that match, relative to it."""
        bases = [on_disk(layer.path, subfolder) for layer in self.layers if layer.holds(subfolder)]
        return sorted(
            {path.relative_to(base).as_posix() for base in bases for path in base.rglob(pattern)}
        )

    def holds(self, name: str) -> bool:
        """Whether the name stays below this folder, once links are followed."""
        path = Path(os.path.realpath(on_disk(self.path, name)))
        return path.is_relative_to(os.path.realpath(self.path))

    def read_bytes(self, name: str, rule: str = "missing-file") -> bytes:
        name = name.replace("\\", "/")
        if (inside := IN_A_WORKBOOK.fullmatch(name)) and self.has(inside[1]):
            return _unzipped(self.read_bytes(inside[1], rule), inside[2], rule)
        if (holder := self._holder(name)) is not self:
            return holder.read_bytes(name, rule)
        try:
            path = on_disk(self.path, name).resolve()
            if not self.holds(name):
                message = f'"{name}" is outside the game\'s folder'
                raise Problem("outside-folder", message, "copy the file into the folder")
            snapshot = _snapshot.get()
            if snapshot and path in snapshot:
                return snapshot[path]
            if not path.is_file():
                raise self._missing(name, path, rule)
            limits.enforce(path.stat().st_size / 2**20, f'"{name}"', limits.FILE_BYTES >> 20, "MiB")
            data = path.read_bytes()
        except (OSError, ValueError, RuntimeError) as error:
            reason = getattr(error, "strerror", None) or error
            hint = _IS_OPEN if isinstance(error, PermissionError) else None
            raise Problem("unreadable-file", f'cannot read "{name}": {reason}', hint) from None
        if snapshot is not None:
            snapshot[path] = data
        return data

    def _missing(self, name: str, path: Path, rule: str) -> Problem:
        siblings = sorted(p.name for p in path.parent.iterdir()) if path.parent.is_dir() else []
        close = nearest(path.name, siblings)
        meant = Path(name).with_name(close).as_posix() if close and Path(name).name else None
        hint = f'did you mean "{meant}"?' if meant else "paths start from the game's folder"
        return Problem(rule, f'there is no file "{name}"', hint, meant)


def _unzipped(workbook: bytes, part: str, rule: str) -> bytes:
    import zipfile

    from cardgen.source.workbook.pictures import Picture

    picture = Picture.named(part)
    try:
        with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
            size = archive.getinfo(picture.part).file_size
            limits.enforce(size / 2**20, f'"{part}"', limits.FILE_BYTES >> 20, "MiB")
            data = archive.read(picture.part)
    except (KeyError, OSError, RuntimeError, zipfile.BadZipFile, zlib.error):
        raise Problem(rule, f'the workbook has no sound picture "{picture.part}"') from None
    return picture.as_shown(data)


def decode(data: bytes) -> str:
    """In whichever encoding it has, with every line ending as a line feed."""
    return decoded(data, encoding_of(data))


def read_text(folder: Folder, name: str, asked_at: Span, findings: Findings) -> str | None:
    """A file's text, or None after reporting why not."""
    try:
        data = folder.read_bytes(name)
    except Problem as problem:
        findings.add(problem, asked_at)
        return None
    encoding, whole = encoding_of(data), Span(folder.shown(name))
    try:
        text = decoded(data, encoding)
    except Problem as problem:
        findings.error(problem.rule, problem.message, whole, "save it as plain text, in UTF-8")
        return None
    if not is_certain(encoding):
        message = f"this file is not UTF-8; it is read as {encoding}"
        findings.tell(
            "warning", "guessed", message, whole, "if accents look wrong, save it as UTF-8"
        )
    return text
