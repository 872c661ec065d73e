"""The pictures and fonts in a game's folder."""

import itertools
import re
from collections.abc import Callable
from pathlib import PurePosixPath

from cardgen.base.changes import Change
from cardgen.base.findings import Problem, UsageError
from cardgen.graphics.fonts import family_in
from cardgen.layout.art.svg.reading import read_svg
from cardgen.loading.discovery import IMAGE_SUFFIXES
from cardgen.source.bitmaps import read_bitmap
from cardgen.studio.workspace.workspace import Workspace


def art_files(workspace: Workspace) -> list[str]:
    layers = workspace.snapshot.game.folder.layers
    patterns = "*.*", "*/*.*", "*/*/*.*"
    found = (p.relative_to(f.path) for f in layers for x in patterns for p in f.path.glob(x))
    return sorted(
        {
            path.as_posix()
            for path in found
            if path.suffix.lower() in IMAGE_SUFFIXES and not re.match(r"output$|\.", path.parts[0])
        }
    )


def add_art(workspace: Workspace, name: str, data: bytes) -> str:
    suffix = PurePosixPath(name).suffix.lower()
    if suffix not in IMAGE_SUFFIXES:
        raise UsageError("choose a PNG, JPEG, WebP or SVG file")
    return _added(workspace, "art", name, data, read_svg if suffix == ".svg" else read_bitmap)


def add_font(workspace: Workspace, name: str, data: bytes) -> str:
    if PurePosixPath(name).suffix.lower() not in (".ttf", ".otf", ".ttc"):
        raise UsageError("choose a TTF or OTF file")
    return _added(workspace, "fonts", name, data, family_in)


def _added(
    workspace: Workspace, folder: str, name: str, data: bytes, read: Callable[[bytes, str], object]
) -> str:
    """Gives the file's name in the game. A file that is already there is not added again."""
    try:
        read(data, name)
    except Problem as problem:
        raise UsageError(str(problem)) from None
    given = PurePosixPath(name)
    stem = re.sub(r"[^\w.-]+", "-", given.stem).strip(".-")[:80] or folder
    for ending in itertools.chain([""], (f"-{n}" for n in itertools.count(2))):
        own = f"{folder}/{stem}{ending}{given.suffix.lower()}"
        if not (file := workspace.folder / own).exists():
            workspace.write(f"Add {own}", [Change(file, None, data)])
        if file.is_file() and file.read_bytes() == data:
            break
    return own
