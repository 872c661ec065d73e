"""Finding a game's pictures: its own files, then the bundled icon sets."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

from cardgen.base.findings import Problem
from cardgen.graphics.frame import Drawing
from cardgen.layout.art.icon_sets import ICON_SETS, bundled_icon, emoji_art, names_in
from cardgen.source.bitmap_files import bitmap_in
from cardgen.source.bitmaps import Bitmap
from cardgen.source.folder import IN_A_WORKBOOK, Folder

# After a #, the id of one drawing in it.
_SVG = re.compile(r"(.*\.svg)(?:#(.+))?", re.IGNORECASE | re.DOTALL)
_ICON_FOLDER = "icons"
_ICON_SUFFIXES = ("svg", "png", "webp", "jpg", "jpeg")
# An icon of game-icons.net, as its own site and other tools write it.
_GAME_ICON = re.compile(
    r"(?:game-icons[:/]|gi[-:]|https?://game-icons\.net/.*/|(?:.*/)?(?=[^/]+\.svg$))"
    r"([\w-]+)(?:\.\w+)?"
)
# A bare file may lie in a home folder, which must not be searched whole.
_DEEPEST = 4
_MOST_FOLDERS = 2000
_NOT_SEARCHED = ("output", "node_modules", "venv", "__pycache__")


def composed(name: str) -> str:
    """An accent can be typed as part of its letter or after it. The Finder writes it after."""
    return unicodedata.normalize("NFC", name)


class Library:
    """Each file is one object, so each picture is embedded once."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.asked_as_images: set[str] = set()
        # Until an icon with a maker has been asked for, no frame need be searched for one.
        self.may_owe_credit = False
        self._files: dict[str, Drawing | Bitmap | Problem] = {}

    def file(self, name: str) -> Drawing | Bitmap:
        if name not in self._files:
            try:
                self._files[name] = self._read(name)
            except Problem as problem:
                self._files[name] = problem
        art = self._files[name]
        if isinstance(art, Problem):
            raise art.with_traceback(None)
        return art

    def _read(self, name: str) -> Drawing | Bitmap:
        svg = _SVG.fullmatch(name)
        if not svg:
            return bitmap_in(self._folder, name)
        from cardgen.layout.art.svg.reading import read_svg

        return read_svg(self._folder.read_bytes(svg[1], "missing-art"), svg[1], svg[2])

    def loosely(self, name: str) -> Drawing | Bitmap:
        """Art as a spreadsheet may name it: without its folder or suffix, or as an icon."""
        if files := self._files_like(name):
            return self.file(files[0])
        base = _steps_of(name)[-1]
        icon = self.icon(re.sub(r"[ _]", "-", base)) if "." not in name else None
        if not icon and (named := _GAME_ICON.fullmatch(name.casefold())):
            icon = self.icon(f"game/{named[1]}")
        return icon or self.file(name)

    def rivals(self, name: str) -> list[str]:
        """The different pictures that a loose name fits, if several do. The first is used."""
        files = self._files_like(name)
        if len(files) < 2:
            return []
        different: dict[object, str] = {}
        for file in files:
            with suppress(Problem):
                different.setdefault(hash(self._folder.read_bytes(file)), file)
        return list(different.values()) if len(different) > 1 else []

    def _files_like(self, name: str) -> list[str]:
        """Of several, those whose folders are most like the name's own."""
        is_exact = self._folder.has(_file_of(name)) or IN_A_WORKBOOK.fullmatch(name)
        if is_exact and "://" not in name:
            return [name]
        *folders, base = _steps_of(name)
        files = self._nearby.get(base, [])
        likeness = [len(set(folders) & set(_steps_of(file)[:-1])) for file in files]
        return [file for file, own in zip(files, likeness, strict=True) if own == max(likeness)]

    @cached_property
    def _nearby(self) -> dict[str, list[str]]:
        """The pictures beside the game's files or below them, by name and by stem.

        Those in the two nearest levels come first.
        """
        root = self._folder.path
        folders = islice(_folders_below(root), _MOST_FOLDERS)
        paths = [folder / name for folder, names in folders for name in names]
        pictures = (p.relative_to(root) for p in paths if p.suffix[1:].lower() in _ICON_SUFFIXES)
        found: dict[str, list[str]] = {}
        for path in sorted(pictures, key=lambda path: (max(len(path.parts), 2), path)):
            for key in path.stem, path.name:
                found.setdefault(composed(key.casefold()), []).append(path.as_posix())
        return found

    @cached_property
    def own_icons(self) -> dict[str, str]:
        files = (name.rpartition(".") for name in self._folder.names(_ICON_FOLDER, "*.*"))
        return {
            composed(stem): f"{_ICON_FOLDER}/{stem}.{suffix}"
            for stem, _, suffix in files
            if suffix.lower() in _ICON_SUFFIXES
        }

    def icon(self, name: str) -> Drawing | Bitmap | None:
        if file := self.own_icons.get(composed(name)):
            return self.file(file)
        if _file_of(name) != name:
            return self.file(name)
        prefix, _, bare = name.rpartition("/")
        if not name.isascii():
            return emoji_art(name)
        for icon_set in ICON_SETS:
            if prefix in ("", icon_set) and bare in names_in(icon_set):
                art = bundled_icon(icon_set, bare)
                self.may_owe_credit |= isinstance(art, Drawing) and bool(art.maker)
                return art
        return None

    def files_read(self) -> list[str]:
        read = (name for name, art in self._files.items() if not isinstance(art, Problem))
        return list(dict.fromkeys(map(_file_of, read)))

    def used_files(self) -> set[str]:
        """The game's own icons that have been drawn as images."""
        parts = (_file_of(name) for name in self._files if _file_of(name) != name)
        used = set(map(composed, [*self.asked_as_images, *parts]))
        return {name for name, file in self.own_icons.items() if composed(file) in used}

    def icon_names(self, prefixed: bool) -> list[str]:
        bundled = (f"{s}/{name}" if prefixed else name for s in ICON_SETS for name in names_in(s))
        return [*self.own_icons, *bundled]


def _steps_of(name: str) -> list[str]:
    return re.split(r"[/\\]", composed(name.casefold()))


def _file_of(name: str) -> str:
    svg = _SVG.fullmatch(name)
    return svg[1] if svg else name


def _folders_below(root: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder with the names of its files, nearest first. Links lead no further."""
    queue = [root]
    for folder in queue:
        _, inner, files = next(os.walk(folder), ("", [], []))
        yield folder, files
        if len(folder.parts) - len(root.parts) < _DEEPEST and (
            folder == root or not folder.is_symlink()
        ):
            queue += (
                folder / name
                for name in sorted(inner)
                if not name.startswith(".")
                and name not in _NOT_SEARCHED
                and Folder(root).holds(str((folder / name).relative_to(root)))
            )
