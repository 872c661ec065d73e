from dataclasses import replace
from typing import Any

from cardgen.model.reading import Topic
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.workspace import png_of, settings
from cardgen.studio.workspace.sheet import answer, design_sample, how_it_was_read, read_again


@route("GET", "reading")
def reading(session: Session) -> dict[str, Any]:
    return how_it_was_read(session.workspace)


@route("POST", "set-reading", changes_files=True)
def set_reading(
    session: Session,
    use: dict[str, str],
    keep: list[str],
    skip: list[str],
    columns: list[str],
    design: str = "",
) -> None:
    """For a bare file. Nothing is written."""
    workspace = session.workspace
    reading = replace(workspace.reading, keep=tuple(keep), skip=tuple(skip), design=design or None)
    read_again(workspace, replace(reading, use=use, columns=tuple(columns)))


@route("POST", "answer", changes_files=True)
def answer_a_doubt(session: Session, kind: str, name: str, is_so: bool) -> None:
    answer(session.workspace, Topic(kind, name), is_so)


@route("GET", "design")
def design(session: Session, name: str, width: int, revision: int = 0) -> bytes:
    """`revision` only keeps a browser from showing an earlier picture."""
    return png_of(design_sample(session.workspace, name), width)


@route("GET", "settings")
def game_settings(session: Session) -> dict[str, Any]:
    return settings.settings_json(session.workspace.snapshot)


@route("POST", "add-deck", changes_files=True)
def add_deck(session: Session, title: str) -> dict[str, str]:
    return {"deck": settings.add_deck(session.workspace, title)}


@route("POST", "add-field", changes_files=True)
def add_field(session: Session, deck: str, name: str, kind: str) -> None:
    settings.add_field(session.workspace, deck, name, kind)


@route("POST", "add-back", changes_files=True)
def add_back(session: Session, deck: str) -> None:
    settings.add_back(session.workspace, deck)


@route("POST", "set-size", changes_files=True)
def set_size(session: Session, deck: str, size: str) -> None:
    settings.set_size(session.workspace, deck, size)


@route("POST", "set-color", changes_files=True)
def set_color(session: Session, role: str, color: str) -> None:
    settings.set_color(session.workspace, role, color)
