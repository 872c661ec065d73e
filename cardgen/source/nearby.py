"""The pictures that lie near a game's files, for art that is named loosely or not at all."""

import os
import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath

from cardgen.base.record import RECORD
from cardgen.source.folder import IN_A_WORKBOOK, PICTURE_SUFFIXES, Folder
from cardgen.source.lookups import lookup

# A bare file may lie in a home folder, which must not be searched whole.
_DEEPEST = 4
_MOST_FOLDERS = 2000
_NOT_SEARCHED = ("output", "node_modules", "venv", "__pycache__")
# Pictures here are named after cards because they are those cards, finished.
_OF_FINISHED_CARDS = re.compile(
    r"(?i)(?<![a-z])(out(put)?|build|dist|export|render|generat|print|preview|result)"
    r"(s|e?d|ed|able)?(?![a-z])"
)
# As in 01-fox, fox_art and img_fox.
_BESIDE_A_NAME = re.compile(r"^(\d+|art|img|image)[\W_]+|[\W_]+(art|artwork|img|image)$")
# A picture or two may share a card's name by chance.
_FEWEST_NAMED = 5


def composed(name: str) -> str:
    """An accent can be typed as part of its letter or after it. The Finder writes it after."""
    return unicodedata.normalize("NFC", name)


class NearbyPictures:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def __reduce__(self) -> tuple[type, tuple[Folder]]:
        """A copy searches the folder afresh."""
        return NearbyPictures, (self._folder,)

    @lookup
    def like(self, name: str) -> list[str]:
        """Those that a name without its folder or suffix fits, in the folders most like its own."""
        file = name.partition(".svg#")[0] + ".svg" if ".svg#" in name else name
        is_exact = self._folder.has(file) and self._folder.holds(file)
        if (is_exact or IN_A_WORKBOOK.fullmatch(name)) and "://" not in name:
            return [name]
        *folders, base = steps_of(name)
        files = self._by_file_name.get(base, [])
        likeness = [len(set(folders) & set(steps_of(file)[:-1])) for file in files]
        most = max(likeness, default=0)
        return [file for file, own in zip(files, likeness, strict=True) if own == most]

    @lookup
    def named_after(self, cards: frozenset[str]) -> dict[str, str]:
        """The picture of each card that has one under its name, if enough of them do."""
        by_letters: dict[str, str] = {}
        for file in self._files:
            path = PurePosixPath(file)
            if not _OF_FINISHED_CARDS.search(str(path.parent)):
                for stem in path.stem, _BESIDE_A_NAME.sub("", path.stem.casefold()):
                    by_letters.setdefault(letters_in(stem), file)
        by_letters.pop("", None)
        found = {card: by_letters[key] for card in cards if (key := letters_in(card)) in by_letters}
        return found if len(found) >= min(_FEWEST_NAMED, len(cards) / _FEWEST_NAMED) else {}

    @cached_property
    def _files(self) -> list[str]:
        """Those in the two nearest levels come first, and the game's own before its bases'."""
        files: dict[str, Path] = {}
        for layer in self._folder.layers:
            folders = islice(_folders_below(layer.path), _MOST_FOLDERS)
            paths = (folder / name for folder, names in folders for name in names)
            pictures = (p for p in paths if p.suffix.lower() in PICTURE_SUFFIXES)
            taken = {path.name for path in files.values()}
            own = [p.relative_to(layer.path) for p in pictures if p.name not in taken]
            files |= {p.as_posix(): p for p in sorted(own, key=lambda p: (max(len(p.parts), 2), p))}
        return list(files)

    @cached_property
    def _by_file_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for file in self._files:
            for key in PurePosixPath(file).stem, PurePosixPath(file).name:
                found.setdefault(composed(key.casefold()), []).append(file)
        return found


def steps_of(name: str) -> list[str]:
    return re.split(r"[/\\]", composed(name.casefold()))


def letters_in(name: str) -> str:
    """What a card's name and that of its picture have in common."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name.casefold()))


def _folders_below(root: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder with the names of its files, nearest first. Links lead no further."""
    queue = [root]
    for folder in queue:
        _, inner, files = next(os.walk(folder), ("", [], []))
        if RECORD in files and folder != root:
            continue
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
