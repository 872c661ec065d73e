"""Putting a new game's files in a folder."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.base.changes import Change, make_changes
from cardgen.base.findings import UsageError
from cardgen.loading.discovery import GAME_FILE

# What a new repository starts with, and what a file manager or an editor leaves.
_HARMLESS = re.compile(
    r"(?i)\..*|(readme|licen[cs]e|unlicense|copying)([._-].*)?|thumbs\.db|desktop\.ini|icon\r"
)


def create(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write them all or none, and over nothing.

    The folder may have some of these very files, as when an earlier try was killed.
    """
    if folder.is_file() or (folder / GAME_FILE).exists():
        raise UsageError(f'"{folder}" is already there; choose another name')
    if other := _first_other_file(folder, folder, files):
        raise UsageError(f'"{folder}" is already there, and has {other}; choose another name')
    # Until game.yaml is there, it is no game.
    names = sorted((name for name in files if not (folder / name).exists()), key=GAME_FILE.__eq__)
    missing = {
        parent for name in names for parent in (folder / name).parents if not parent.exists()
    }
    try:
        make_changes([Change(folder / name, None, files[name]) for name in names])
    except BaseException:
        for made in sorted(missing, reverse=True):
            with suppress(OSError):
                made.rmdir()
        raise


def _first_other_file(place: Path, folder: Path, files: Mapping[str, bytes]) -> str | None:
    if not place.is_dir():
        return None
    for path in sorted(place.iterdir()):
        name = path.relative_to(folder).as_posix()
        if _HARMLESS.fullmatch(path.name):
            continue
        if path.is_dir() and not path.is_symlink():
            if other := _first_other_file(path, folder, files):
                return other
        elif name not in files or not path.is_file() or path.read_bytes() != files[name]:
            return name
    return None
