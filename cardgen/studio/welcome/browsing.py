"""The page's own picker of files and folders, since a browser's does not tell where they are."""

import os
import string
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from cardgen.base.findings import UsageError
from cardgen.base.shipped_files import GAMES
from cardgen.loading.bare import is_of_pictures
from cardgen.loading.discovery import GAME_FILE, TREE_SUFFIXES, default_games
from cardgen.model.game import Game
from cardgen.source.folder import PICTURE_SUFFIXES
from cardgen.studio.welcome.dropped import CARD_FILE_SUFFIXES

_MOST_ENTRIES = 2_000


def games_here() -> list[Path]:
    """The game in the working folder, or those in ./decks."""
    games = (path.absolute() for path in default_games())
    return [path for path in games if not path.resolve().is_relative_to(GAMES.resolve())]


def is_a_sheet(game: Game) -> bool:
    """If so, it opens on how it was read."""
    return game.is_bare and not is_of_pictures(game)


def whole_path(text: str) -> Path:
    """As it was typed or pasted. Windows copies a path with quotes round it."""
    path = Path(text.strip('"'))
    path = path.expanduser() if path.parts[:1] == ("~",) else path
    if "\0" in text or not path.is_absolute():
        raise UsageError(f"give the whole path, such as {Path.home()}")
    return Path(os.path.normpath(path))


def kind_of(path: Path) -> str | None:
    """It is "game", "folder" or "file", or None if it has gone or may not be looked at."""
    with suppress(OSError, ValueError):
        if path.is_file():
            return "file"
        if path.is_dir():
            return "game" if (path / GAME_FILE).is_file() else "folder"
    return None


def listing(folder: Path, games: Path) -> dict[str, Any]:
    """A folder that is not made yet shows the nearest one that is."""
    folder = next((path for path in (folder, *folder.parents) if path.is_dir()), Path.home())
    paths = [path for path in folder.iterdir() if not path.name.startswith((".", "~$"))]
    kinds = {path: kind_of(path) for path in sorted(paths, key=lambda path: path.name.casefold())}
    files = [path for path, kind in kinds.items() if kind == "file"]
    shown = [path for path, kind in kinds.items() if kind in ("game", "folder")]
    shown += [file for file in files if file.suffix.lower() in CARD_FILE_SUFFIXES]
    suffixes = [file.suffix.lower() for file in files]
    return {
        "path": str(folder),
        "parent": str(folder.parent) if folder.parent != folder else None,
        "entries": [
            {"name": path.name, "path": str(path), "kind": kinds[path]}
            for path in shown[:_MOST_ENTRIES]
        ],
        "left_off": len(shown[_MOST_ENTRIES:]),
        "can_open": kind_of(folder) == "game"
        or any(suffix in PICTURE_SUFFIXES for suffix in suffixes)
        or sum(suffix in TREE_SUFFIXES for suffix in suffixes) > 1,
        "places": [[name, str(path)] for name, path in _places(games).items() if kind_of(path)],
    }


def _places(games: Path) -> dict[str, Path]:
    drives = string.ascii_uppercase if os.name == "nt" else ""
    return {
        "Your games": games,
        "Home": Path.home(),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
        **{f"{letter}:": Path(f"{letter}:\\") for letter in drives},
    }
