"""Files that were dropped on the page. They are only held in memory here."""

import io
import json
import os
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from cardgen.base import limits
from cardgen.base.findings import UsageError
from cardgen.loading.card_files import TABLE_SUFFIXES, WORKBOOK_SUFFIXES
from cardgen.loading.discovery import ANSWERS, GAME_FILE, TREE_SUFFIXES
from cardgen.source.folder import PICTURE_SUFFIXES

MOST_FILES = 5_000
MOST_BYTES = 120 * 2**20
# A text file is more often a note than a table.
SHEET_SUFFIXES = tuple(s for s in (*TABLE_SUFFIXES, *WORKBOOK_SUFFIXES) if s != ".txt")
CARD_FILE_SUFFIXES = (*TABLE_SUFFIXES, *WORKBOOK_SUFFIXES, *TREE_SUFFIXES)

_IN_PLACE = "open it where it is instead, with “Open a file or folder”"
# What a file manager, an open spreadsheet or a programmer's tools leave.
_LITTER = re.compile(r"(?is)(\.|~\$).*|__macosx|__pycache__|node_modules|thumbs\.db|desktop\.ini")
_NOT_IN_A_NAME = re.compile(r'[\x00-\x1f/\\<>:"|?*]' if os.name == "nt" else r"[\x00-\x1f/\\]")
_NOTES = re.compile(r"(?i)readme|licen[cs]e|changelog|manifest|package(-lock)?")
# A browser numbers a second download of the same sheet.
_DOWNLOAD_NUMBER = re.compile(r"(?<=\S) ?\(\d+\)(?=\.\w+$)")
_MOST_CHOICES = 50

Files = dict[str, bytes]


class Drop(NamedTuple):
    """`choices` are the paths in it that can be opened, the likeliest first. "." is all of it."""

    name: str
    files: Files
    choices: list[str]


def is_a_name(text: str) -> bool:
    """Of one file or folder, and no way to another."""
    return bool(text.strip(". ")) and not _NOT_IN_A_NAME.search(text)


def is_sheet(path: str) -> bool:
    return path.lower().endswith(SHEET_SUFFIXES)


def require_within_limits(sizes: Sequence[tuple[str, int]]) -> None:
    if len(sizes) > MOST_FILES:
        raise UsageError(f"that is more than {MOST_FILES:,} files, too many to copy; {_IN_PLACE}")
    if sum(size for _, size in sizes) > MOST_BYTES:
        raise UsageError(f"that is more than {MOST_BYTES >> 20} MB, too much to copy; {_IN_PLACE}")
    for path, size in sizes:
        if size > limits.FILE_BYTES:
            raise UsageError(f"{path} is larger than the limit of {limits.FILE_BYTES >> 20} MB")


def sizes_in(listing: Any) -> list[tuple[str, int]]:
    """Each file's path and size, from the page's list of them."""
    sizes = []
    for entry in listing if isinstance(listing, list) else [None]:
        match entry:
            case [str(path), int(size)] if size >= 0:
                sizes.append((path, size))
            case _:
                raise UsageError("the request is not one that the page makes")
    return sizes


def read_drop(body: bytes) -> Drop:
    """`body` is a line that lists the files, and then their bytes, one file after another."""
    stream = io.BytesIO(body)
    try:
        sizes = sizes_in(json.loads(stream.readline()))
    except (ValueError, RecursionError):
        raise UsageError("the request is not one that the page makes") from None
    require_within_limits(sizes)
    if stream.tell() + sum(size for _, size in sizes) != len(body):
        raise UsageError("a file changed while it was being read; drop it again")
    return drop_of([(path, stream.read(size)) for path, size in sizes])


def drop_of(given: Iterable[tuple[str, bytes]]) -> Drop:
    files = _tidied(given)
    for path in [path for path in files if "/" not in path and path.lower().endswith(".zip")]:
        data = files.pop(path)
        files = _tidied([*files.items(), *_unzipped(path, data, files)])
    name = ""
    while len(tops := {path.partition("/")[0] for path in files}) == 1 and not tops & files.keys():
        name = tops.pop()
        files = {path.partition("/")[2]: data for path, data in files.items()}
    if not name and len(files) == 1:
        files = {_DOWNLOAD_NUMBER.sub("", path): data for path, data in files.items()}
    if not (choices := _choices(list(files))):
        raise UsageError(
            "cardgen found no cards or pictures in that; "
            "in your spreadsheet program, save the sheet as XLSX, ODS or CSV, and drop that file"
        )
    stem = PurePosixPath(choices[0]).stem
    return Drop(name or (stem.strip(". ") or "My cards"), files, choices[:_MOST_CHOICES])


def _tidied(given: Iterable[tuple[str, bytes]]) -> Files:
    files, seen = {}, set()
    for path, data in given:
        # Some zips from Windows have its slashes.
        steps = path.replace("\\", "/").removeprefix("./").split("/")
        if ".." not in steps and any(map(_LITTER.fullmatch, steps)):
            continue
        if not all(map(is_a_name, steps)):
            raise UsageError(f'"{path}" is no place inside a folder, so nothing was copied')
        # Most people's disks do not tell capitals from small letters.
        if (own := "/".join(steps)).casefold() in seen:
            raise UsageError(f"two of those files are called {own}; rename one of them")
        seen.add(own.casefold())
        files[own] = data
    return files


def _unzipped(path: str, data: bytes, others: Files) -> list[tuple[str, bytes]]:
    """Its files, in a folder of its name. No more of one is read than it says that it has."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            sizes = [(member.filename, member.file_size) for member in members]
            require_within_limits([*sizes, *((name, len(own)) for name, own in others.items())])
            return [
                (f"{path[:-4]}/{member.filename.removeprefix('./')}", _read(archive, member))
                for member in members
            ]
    except UsageError:
        raise
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        message = f"{path} is damaged or has a password; unzip it yourself, and drop the folder"
        raise UsageError(message) from None


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _choices(paths: list[str]) -> list[str]:
    files = sorted(map(PurePosixPath, paths), key=lambda file: (len(file.parts), file))
    if games := [str(file.parent) for file in files if file.name == GAME_FILE]:
        return games
    if sheets := [str(file) for file in files if is_sheet(file.name)]:
        return sheets
    texts = [
        file
        for file in files
        if file.suffix.lower() in CARD_FILE_SUFFIXES
        and not (_NOTES.fullmatch(file.stem) or file.name.endswith(ANSWERS))
        and "templates" not in file.parts
    ]
    data = [str(file) for file in texts if file.suffix.lower() not in (".txt", ".md")]
    pictures = Counter(
        str(file.parent) for file in files if file.suffix.lower() in PICTURE_SUFFIXES
    )
    has_a_file_for_each_card = sum(file.suffix.lower() in TREE_SUFFIXES for file in texts) > 1
    whole = ["."] if has_a_file_for_each_card else []
    folders = [folder for folder, _ in pictures.most_common()]
    return list(dict.fromkeys([*whole, *data, *folders, *map(str, texts)]))
