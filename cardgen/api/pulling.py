"""Fetching a game's online sheets."""

from collections.abc import Callable

from cardgen.api.games import GameName
from cardgen.base.findings import UsageError
from cardgen.loading.discovery import GAME_FILE, find_game, is_game_file
from cardgen.model.changes import Change, changes_between
from cardgen.model.game import Game
from cardgen.model.reading import Reading


def pull(
    game: GameName,
    reading: Reading,
    tell: Callable[[str], None],
    confirm: Callable[[str], bool],
) -> tuple[Game, tuple[Change, ...]]:
    """The game as it now is, with any errors among its findings, and how its cards have changed."""
    from cardgen.editing.pulling import pull_tables

    path = find_game(game)
    file = path / GAME_FILE if path.is_dir() else path
    if not is_game_file(file):
        raise UsageError("only a game with a game.yaml can say where its sheet is")
    before, after = pull_tables(file, reading, tell, confirm)
    return after, tuple(change for change in changes_between(before, after) if change.card)
