"""The pictures in a game's folder."""

import itertools
import re
from pathlib import PurePosixPath

from cardgen.base.findings import Problem, UsageError
from cardgen.layout.art.svg.reading import read_svg
from cardgen.loading.discovery import IMAGE_SUFFIXES
from cardgen.source.bitmaps import read_bitmap
from cardgen.studio.workspace.history import Change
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
    given = PurePosixPath(re.sub(r"[^\w.-]+", "-", name).strip(".-") or "art")
    suffix = given.suffix.lower()
    if suffix not in IMAGE_SUFFIXES:
        raise UsageError("choose a PNG, JPEG, WebP or SVG file")
    try:
        (read_svg if suffix == ".svg" else read_bitmap)(data, name)
    except Problem as problem:
        raise UsageError(str(problem)) from None
    endings = itertools.chain([""], (f"-{n}" for n in range(2, 10**6)))
    names = (f"art/{given.stem[:80]}{ending}{suffix}" for ending in endings)
    free = next(name for name in names if not (workspace.folder / name).exists())
    workspace.write(f"Add {free}", [Change(workspace.folder / free, None, data)])
    return free
