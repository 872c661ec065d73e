"""Finding a game's pictures: its own files, then the bundled icon sets."""

import re
from contextlib import suppress
from functools import cached_property

from cardgen.base.findings import Problem
from cardgen.graphics.frame import Drawing
from cardgen.layout.art.icon_sets import ICON_SETS, bundled_icon, emoji_art, names_in
from cardgen.source.bitmap_files import bitmap_in
from cardgen.source.bitmaps import Bitmap
from cardgen.source.folder import PICTURE_SUFFIXES, Folder
from cardgen.source.nearby import NearbyPictures, composed, steps_of

# After a #, the id of one drawing in it.
_SVG = re.compile(r"(.*\.svg)(?:#(.+))?", re.IGNORECASE | re.DOTALL)
_ICON_FOLDER = "icons"
# An icon of game-icons.net, as its own site and other tools write it.
_GAME_ICON = re.compile(
    r"(?:game-icons[:/]|gi[-:]|https?://game-icons\.net/.*/|(?:.*/)?(?=[^/]+\.svg$))"
    r"([\w-]+)(?:\.\w+)?"
)


class Library:
    """Each file is one object, so each picture is embedded once."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.nearby = NearbyPictures(folder)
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
        if files := self.nearby.like(name):
            return self.file(files[0])
        base = steps_of(name)[-1]
        icon = self.icon(re.sub(r"[ _]", "-", base)) if "." not in name else None
        if not icon and (named := _GAME_ICON.fullmatch(name.casefold())):
            icon = self.icon(f"game/{named[1]}")
        return icon or self.file(name)

    def rivals(self, name: str) -> list[str]:
        """The different pictures that a loose name fits, if several do. The first is used."""
        files = self.nearby.like(name)
        if len(files) < 2:
            return []
        different: dict[object, str] = {}
        for file in files:
            with suppress(Problem):
                different.setdefault(hash(self._folder.read_bytes(file)), file)
        return list(different.values()) if len(different) > 1 else []

    @cached_property
    def own_icons(self) -> dict[str, str]:
        files = (name.rpartition(".") for name in self._folder.names(_ICON_FOLDER, "*.*"))
        return {
            composed(stem): f"{_ICON_FOLDER}/{stem}.{suffix}"
            for stem, _, suffix in files
            if f".{suffix.lower()}" in PICTURE_SUFFIXES
        }

    def icon(self, name: str) -> Drawing | Bitmap | None:
        if file := self.own_icons.get(composed(name)):
            return self.file(file)
        is_a_picture = name.lower().endswith(PICTURE_SUFFIXES)
        if _file_of(name) != name or (is_a_picture and self._folder.has(name)):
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


def _file_of(name: str) -> str:
    svg = _SVG.fullmatch(name)
    return svg[1] if svg else name
