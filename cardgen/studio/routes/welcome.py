from pathlib import Path
from typing import Any

from cardgen import api
from cardgen.model.reading import Reading
from cardgen.studio.routing import route
from cardgen.studio.session import Session


@route("GET", "welcome", needs_game=False)
def welcome(_: Session) -> dict[str, Any]:
    return {"games": [str(path.absolute()) for path in api.locate_games([])]}


@route("POST", "open", needs_game=False)
def open_game(session: Session, path: str) -> None:
    session.is_welcomed = True
    session.open(api.locate_games([Path(path)])[0], {}, Reading())
