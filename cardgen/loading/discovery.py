"""Which games a name, or no name at all, stands for."""

import os
import re
from pathlib import Path

from cardgen.base.findings import UsageError, nearest
from cardgen.base.record import RECORD
from cardgen.base.shipped_files import GAMES
from cardgen.source.folder import PICTURE_SUFFIXES

GAME_FILE = "game.yaml"
_INSTALLED = ("node_modules", "site-packages")
# So that a search from a home folder ends soon.
_DEEPEST_GAME = 6
# The answers about a bare file are in one with its name and this ending.
ANSWERS = ".cardgen.yaml"
MARKDOWN_SUFFIXES = (".md", ".markdown")
TREE_SUFFIXES = (".yaml", ".yml", ".json", ".toml", *MARKDOWN_SUFFIXES)
_NO_CARD_FILES = re.compile(
    r"(?i)(readme|license|changelog|contributing|manifest|package(-lock)?|pyproject|_?config|cardgen)"
)
_DEEPEST_CARD = 3

# Smaller sets of the bundled games are known by name, but built only on request.
SETS = "sets"


def is_game_file(path: Path) -> bool:
    """game.yaml, or YAML under another name that begins as a game.yaml does."""
    if not (path.suffix in (".yaml", ".yml") and path.is_file()):
        return False
    with path.open("rb") as file:
        start = file.read(4000)
    return path.name == GAME_FILE or bool(
        re.search(rb"(?ms)^\W{0,3}format:.*^(decks|extends):", start)
    )


def is_bare(path: Path) -> bool:
    return not is_game_file(path / GAME_FILE if path.is_dir() else path)


def pictures_in(folder: Path) -> list[Path]:
    """In the order that a person would number them: 2 before 10."""
    files = (path for path in folder.iterdir() if path.suffix.lower() in PICTURE_SUFFIXES)
    # macOS leaves a hidden ._Fox.png beside each picture that it copies.
    files = (path for path in files if not path.name.startswith("."))
    return sorted(files, key=lambda path: _by_number(path.name))


def card_files_in(folder: Path) -> list[str]:
    """The files below it that may each hold a card, by their paths from it."""
    names = []
    for place, folders, files in os.walk(folder):
        inner = Path(place).relative_to(folder)
        is_deepest = len(inner.parts) >= _DEEPEST_CARD
        if inner.parts and {GAME_FILE, RECORD, "pyvenv.cfg"} & set(files):
            folders.clear()
            continue
        folders[:] = (
            name
            for name in folders
            if not (is_deepest or name.startswith(".") or name in (*_INSTALLED, "templates"))
        )
        names += [
            (inner / name).as_posix()
            for name in files
            if name.lower().endswith(TREE_SUFFIXES)
            and not (name.startswith(".") or name.endswith(ANSWERS))
            and not _NO_CARD_FILES.fullmatch(name.rpartition(".")[0])
        ]
    return sorted(names, key=_by_number)


def holds_card_files(folder: Path) -> bool:
    """And not finished pictures, beside which a file or two may lie."""
    files = len(card_files_in(folder))
    return files > 1 and files * 2 > len(pictures_in(folder)) and not _games_in(folder)


def _by_number(name: str) -> str:
    return re.sub(r"\d+", lambda m: m[0].zfill(12), name.casefold())


def bundled_games() -> dict[str, Path]:
    return {folder.name: folder for folder in _games_in(GAMES)}


def _games_in(folder: Path) -> list[Path]:
    return sorted(file.parent for file in folder.glob(f"*/{GAME_FILE}"))


def games_below(folder: Path) -> list[Path]:
    """Each game in this folder or under it, but for those of installed programs."""
    games = []
    for place, folders, files in os.walk(folder):
        here = Path(place)
        if GAME_FILE in files:
            games.append(here)
        is_installed = "pyvenv.cfg" in files or here.name in _INSTALLED
        if is_installed or len(here.parts) - len(folder.parts) >= _DEEPEST_GAME:
            folders.clear()
        folders[:] = sorted(name for name in folders if not name.startswith("."))
    return games


def find_game(game: str | os.PathLike[str]) -> Path:
    """A folder with game.yaml, a card file, or the name of a game in ./decks or a bundled one."""
    path = Path(game)
    if path.is_file():
        return path.parent if path.name == GAME_FILE else path
    if (path / GAME_FILE).is_file():
        return path
    places = GAMES, GAMES / SETS, Path("decks")
    named = {folder.name: folder for place in places for folder in _games_in(place)}
    if str(game) in named:
        return named[str(game)]
    if path.is_dir() and pictures_in(path):
        return path
    if (path / "game.yml").is_file():
        raise UsageError(f'the folder "{game}" has game.yml; rename it to {GAME_FILE}')
    if path.is_dir() and holds_card_files(path):
        return path
    if path.is_dir():
        message = (
            f'the folder "{game}" has no {GAME_FILE}, no pictures and no files of one card each'
        )
        raise UsageError(f"{message}; to print a spreadsheet, name its file")
    siblings = sorted(str(p) for p in path.parent.iterdir()) if path.parent.is_dir() else []
    meant = nearest(str(game), [*named, *siblings])
    hint = f'did you mean "{meant}"?' if meant else f"the games known by name: {', '.join(named)}"
    raise UsageError(f'there is no game or file "{game}"; {hint}')


def default_games() -> list[Path]:
    """The game in this folder, else those in ./decks, else the bundled ones."""
    if Path(GAME_FILE).is_file():
        return [Path()]
    return _games_in(Path("decks")) or _games_in(GAMES)
