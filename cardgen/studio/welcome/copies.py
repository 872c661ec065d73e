"""Copying a drop into a person's folder of games, over nothing that is there."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from cardgen.base.changes import Change, make_changes
from cardgen.base.findings import UsageError
from cardgen.loading.discovery import GAME_FILE
from cardgen.scaffold.new_folder import create
from cardgen.studio.welcome.dropped import Drop, is_sheet
from cardgen.studio.welcome.preferences import PRINTS

EARLIER = "Earlier versions"


class EarlierCopy(NamedTuple):
    """A folder that has this drop already, but for sheets that have `changed` and `added` files."""

    folder: Path
    changed: list[str]
    added: list[str]


class Plan(NamedTuple):
    """What the page shows before anything is written."""

    drop: Drop
    new_folder: Path
    earlier: EarlierCopy | None


def plan_for(drop: Drop, games: Path) -> Plan:
    copies = [copy for folder in _namesakes(drop, games) if (copy := _compared(drop, folder))]
    closest = min(copies, key=lambda copy: len(copy.changed) + len(copy.added), default=None)
    return Plan(drop, free_folder(games, drop.name), closest)


def free_folder(games: Path, name: str) -> Path:
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(games / own for own in names if not is_taken(games / own))


def is_taken(folder: Path) -> bool:
    return folder.name.casefold() == PRINTS.casefold() or folder.is_symlink() or folder.exists()


def _namesakes(drop: Drop, games: Path) -> list[Path]:
    """The latest first. A sheet alone may belong to any game that has one of its name."""
    is_a_lone_sheet = len(drop.files) == 1 and is_sheet(drop.choices[0])
    named = re.compile(rf"{re.escape(drop.name)}( \d+)?")
    folders = [path for path in games.glob("*") if path.is_dir()]
    folders = [folder for folder in folders if is_a_lone_sheet or named.fullmatch(folder.name)]
    return sorted(folders, key=lambda folder: folder.stat().st_mtime, reverse=True)


def _compared(drop: Drop, folder: Path) -> EarlierCopy | None:
    try:
        if not all(
            (folder / name).resolve().is_relative_to(folder.resolve()) for name in drop.files
        ):
            return None
        there = {name for name in drop.files if (folder / name).exists()}
        changed = sorted(name for name in there if (folder / name).read_bytes() != drop.files[name])
    except OSError:
        return None
    if not there or not all(map(is_sheet, changed)):
        return None
    return EarlierCopy(folder, changed, sorted(drop.files.keys() - there))


def copy_apart(plan: Plan) -> Path:
    if is_taken(plan.new_folder):
        raise UsageError(f"{plan.new_folder} has been made meanwhile; drop the files again")
    create(plan.new_folder, plan.drop.files)
    return plan.new_folder


def update_earlier(plan: Plan) -> Path:
    """Each sheet that is replaced is kept, and its art, answers and design stay."""
    if not plan.earlier:
        raise UsageError("there is no earlier copy of this")
    make_changes(list(_updates(plan.drop, plan.earlier)))
    return plan.earlier.folder


def _updates(drop: Drop, earlier: EarlierCopy) -> Iterator[Change]:
    for name in earlier.changed:
        file, kept = earlier.folder / name, earlier.folder / EARLIER / name
        spares = (kept.with_stem(f"{kept.stem} {number}") for number in count(1))
        yield Change(
            next(path for path in spares if not path.exists()), None, old := file.read_bytes()
        )
        yield Change(file, old, drop.files[name])
    for name in earlier.added:
        yield Change(earlier.folder / name, None, drop.files[name])


def to_open(folder: Path, choice: str) -> tuple[Path, tuple[str, ...]]:
    """With the folders that it may take art from: a sheet's may lie anywhere in the drop."""
    path = folder / choice
    if (folder / GAME_FILE).is_file() and not (path / GAME_FILE).is_file():
        return folder, ()
    return path, (str(folder),) if path.is_file() and path.parent != folder else ()
