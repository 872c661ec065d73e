"""The pictures and fonts in a game's folder."""

import itertools
import re
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath

from cardgen.base.changes import Change
from cardgen.base.findings import Problem, UsageError
from cardgen.graphics.fonts import family_in
from cardgen.layout.art.svg.reading import read_svg
from cardgen.source.bitmaps import read_bitmap
from cardgen.source.folder import PICTURE_SUFFIXES
from cardgen.source.nearby import composed
from cardgen.studio.workspace.workspace import Workspace


def art_files(workspace: Workspace) -> list[str]:
    layers = workspace.snapshot.game.folder.layers
    patterns = "*.*", "*/*.*", "*/*/*.*"
    found = (p.relative_to(f.path) for f in layers for x in patterns for p in f.path.glob(x))
    return sorted(
        {
            path.as_posix()
            for path in found
            if path.suffix.lower() in PICTURE_SUFFIXES
            and not re.match(r"output$|\.", path.parts[0])
        }
    )


def require_a_picture(name: str, data: bytes) -> None:
    suffix = PurePosixPath(name).suffix.lower()
    if suffix not in PICTURE_SUFFIXES:
        raise UsageError("choose a PNG, JPEG, WebP or SVG file")
    _require_readable(name, data, read_svg if suffix == ".svg" else read_bitmap)


def add_art(workspace: Workspace, name: str, data: bytes) -> str:
    require_a_picture(name, data)
    return _added(workspace, "art/", name, data)


def add_font(workspace: Workspace, name: str, data: bytes) -> str:
    if PurePosixPath(name).suffix.lower() not in (".ttf", ".otf", ".ttc"):
        raise UsageError("choose a TTF or OTF file")
    _require_readable(name, data, family_in)
    return _added(workspace, "fonts/", name, data)


def _require_readable(name: str, data: bytes, read: Callable[[bytes, str], object]) -> None:
    try:
        read(data, name)
    except Problem as problem:
        raise UsageError(str(problem)) from None


def _added(workspace: Workspace, start: str, name: str, data: bytes) -> str:
    """Gives the file's name in the game. A file that is already there is not added again."""
    own = free_name(workspace, start, name, data, {})
    if not (file := workspace.folder / own).exists():
        workspace.write(f"Add {own}", [Change(file, None, data)])
    return own


def free_name(
    workspace: Workspace, start: str, name: str, data: bytes, planned: Mapping[Path, bytes]
) -> str:
    """One that no other file has or is `planned` to have, even on a disk that ignores case."""
    given = PurePosixPath(name)
    stem = re.sub(r"[^\w.-]+", "-", composed(given.stem)).strip(".-")[:80] or "file"
    taken = {str(file).casefold(): own for file, own in planned.items()}

    def is_free(own: str) -> bool:
        if (file := workspace.folder / own).exists():
            return file.is_file() and file.read_bytes() == data
        # A base game's file would be hidden from the cards that use it.
        is_in_a_base = workspace.snapshot.game.folder.has(own)
        return not is_in_a_base and taken.get(str(file).casefold(), data) == data

    endings = itertools.chain([""], (f"-{n}" for n in itertools.count(2)))
    return next(filter(is_free, (f"{start}{stem}{end}{given.suffix.lower()}" for end in endings)))
