import os
import secrets
from pathlib import Path
from typing import Any

from cardgen import api
from cardgen.base.findings import UsageError
from cardgen.model.reading import Reading
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.welcome import browsing, copies, dropped, starts


@route("GET", "welcome", needs_game=False)
def welcome(session: Session) -> dict[str, Any]:
    here = [str(path) for path in browsing.games_here()]
    games = [{"path": path, "title": Path(path).name, "is_here": True} for path in here]
    games += [
        {"path": each.path, "title": each.title, "is_gone": not browsing.kind_of(Path(each.path))}
        for each in session.preferences.recent
        if each.path not in here
    ]
    return {
        "folder": str(session.preferences.games_folder),
        "separator": os.sep,
        "games": games,
        "starts": [
            start._asdict() | {"key": key, "path": str(start.path)}
            for key, start in starts.starts().items()
        ],
        "most_files": dropped.MOST_FILES,
    }


@route("GET", "start-picture", needs_game=False)
def start_picture(_: Session, key: str) -> bytes:
    return starts.picture_of(starts.start_named(key))


@route("POST", "start", needs_game=False)
def start(session: Session, key: str, name: str) -> None:
    if not dropped.is_a_name(name := name.strip()):
        raise UsageError("give the game a name that a folder can have, with no slash in it")
    if copies.is_taken(folder := session.preferences.games_folder / name):
        raise UsageError(f"the name {name} is taken in that folder; choose another")
    starts.make_game(starts.start_named(key), folder)
    session.open_from_welcome(folder, Reading())


@route("POST", "open", needs_game=False)
def open_game(session: Session, path: str) -> None:
    if not (place := browsing.whole_path(path)).exists():
        raise UsageError(f"{place} is not there; it may have been moved or renamed")
    [game] = api.locate_games([place])
    allowed = recent.allowed if (recent := session.preferences.about(game)) else []
    session.open_from_welcome(game, Reading(allowed=tuple(filter(os.path.isdir, allowed))))


@route("POST", "forget", needs_game=False)
def forget(session: Session, path: str) -> None:
    session.preferences.forget(path)


@route("POST", "list-folder", needs_game=False)
def list_folder(session: Session, path: str) -> dict[str, Any]:
    return browsing.listing(browsing.whole_path(path), session.preferences.games_folder)


@route("POST", "keep-games-in", needs_game=False)
def keep_games_in(session: Session, path: str) -> None:
    """The folder is made when there is something to put in it."""
    folder = browsing.whole_path(path)
    nearest = next((each for each in (folder, *folder.parents) if each.exists()), folder)
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise UsageError(f"nothing can be saved in {nearest}; choose another folder")
    session.keep_games_in(folder)


@route("POST", "weigh-drop", needs_game=False)
def weigh_drop(_: Session, files: list[Any]) -> None:
    """So that too large a drop is refused before it is sent."""
    dropped.require_within_limits(dropped.sizes_in(files))


@route("POST", "drop", needs_game=False)
def drop(session: Session, body: bytes) -> dict[str, Any]:
    """Nothing is written yet."""
    return _planned(session, dropped.read_drop(body))


@route("POST", "plan-drop", needs_game=False)
def plan_again(session: Session, ticket: int) -> dict[str, Any]:
    """For when another folder has been chosen."""
    return _planned(session, _waiting(session, ticket).drop)


@route("POST", "copy-drop", needs_game=False)
def copy_drop(session: Session, ticket: int, choice: str, is_an_update: bool) -> None:
    if choice not in (plan := _waiting(session, ticket)).drop.choices:
        raise UsageError("that choice is not on offer")
    folder = copies.update_earlier(plan) if is_an_update else copies.copy_apart(plan)
    session.drops.clear()
    path, allowed = copies.to_open(folder, choice)
    session.open_from_welcome(path, Reading(allowed=allowed))


def _planned(session: Session, drop: dropped.Drop) -> dict[str, Any]:
    plan, ticket = copies.plan_for(drop, session.preferences.games_folder), secrets.randbits(48)
    session.drops = {ticket: plan}
    earlier = plan.earlier and plan.earlier._asdict() | {"folder": str(plan.earlier.folder)}
    facts = {"name": drop.name, "files": len(drop.files), "choices": drop.choices}
    return facts | {"ticket": ticket, "folder": str(plan.new_folder), "earlier": earlier}


def _waiting(session: Session, ticket: int) -> copies.Plan:
    if ticket not in session.drops:
        raise UsageError("something else has been dropped since; drop these files again")
    return session.drops[ticket]
