from pathlib import Path
from typing import Any

from cardgen import api
from cardgen.base.findings import UsageError
from cardgen.model.reading import Reading
from cardgen.studio.corrections import add_corrections
from cardgen.studio.describing import game_json
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.welcome.browsing import is_a_sheet


@route("GET", "game", needs_game=False)
def game(session: Session, after: int) -> dict[str, Any]:
    if not session.is_open:
        return {"revision": session.revision, "path": "", "cards": []}
    news = game_json(session.workspace) if session.revision != after else {}
    if news:
        news["sheet"] = is_a_sheet(session.workspace.snapshot.game)
    add_corrections(news.get("errors", []), session.workspace)
    return {"revision": session.revision, **news}


@route("POST", "undo", changes_files=True)
def undo(session: Session) -> None:
    session.workspace.undo()


@route("POST", "redo", changes_files=True)
def redo(session: Session) -> None:
    session.workspace.redo()


@route("POST", "quit", needs_game=False)
def quit_studio(session: Session) -> None:
    session.closing.set()


@route("GET", "starters")
def starters(session: Session) -> dict[str, Any]:
    return {"starters": api.starter_names(), "here": str(session.games_folder.absolute())}


@route("POST", "new")
def new(session: Session, folder: str, start: str) -> None:
    """`start` is a starter's name, or "copy" or "expansion" of the open game."""
    if not folder.strip() or "\0" in folder:
        raise UsageError("name a folder for the game")
    path, workspace = Path(folder.strip()), session.workspace
    # Only "~" is a home. In "~draft" it is part of a name.
    path = path.expanduser() if path.parts[:1] == ("~",) else session.games_folder / path
    if start == "copy":
        api.new_game(path, source=workspace.path, reading=workspace.reading)
    elif start == "expansion":
        api.new_game(path, base=workspace.folder.name)
    else:
        api.new_game(path, starter=start)
    session.open(path, {}, Reading())
