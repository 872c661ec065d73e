import base64
from typing import Any

from cardgen import api
from cardgen.base.findings import UsageError
from cardgen.studio.describing import data_url, findings_json
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.workspace import (
    add_art,
    art_files,
    delete_card,
    duplicate_card,
    form_of,
    png_of,
    save_card,
    swatch,
    trial,
)

_MOST_ICONS = 96


@route("GET", "form")
def form(session: Session, deck: str, key: str) -> dict[str, Any]:
    return form_of(session.workspace, deck, key)


@route("POST", "preview")
def preview(
    session: Session, deck: str, values: dict[str, Any], side: str, width: int
) -> dict[str, Any]:
    frame, findings = trial(session.workspace, deck, values, side)
    picture = data_url(png_of(frame, width)) if frame else None
    return {"picture": picture, "findings": findings_json(findings)}


@route("POST", "save-card", changes_files=True)
def save(session: Session, deck: str, key: str, changes: dict[str, Any], base: str) -> Any:
    return {"key": save_card(session.workspace, deck, key, changes, base)}


@route("POST", "duplicate-card", changes_files=True)
def duplicate(session: Session, deck: str, key: str, base: str) -> dict[str, Any]:
    return {"key": duplicate_card(session.workspace, deck, key, base)}


@route("POST", "delete-card", changes_files=True)
def delete(session: Session, deck: str, key: str, base: str) -> dict[str, Any]:
    return {"key": delete_card(session.workspace, deck, key, base)}


@route("GET", "choices")
def choices(session: Session, kind: str, word: str) -> dict[str, Any]:
    if kind == "icon":
        names = api.find_icons(word, session.workspace.snapshot.game)
    else:
        names = [n for n in art_files(session.workspace) if word.casefold() in n.casefold()]
    return {"names": names[:_MOST_ICONS], "total": len(names)}


@route("GET", "swatch")
def sample(session: Session, deck: str, kind: str, name: str) -> bytes:
    return swatch(session.workspace.snapshot, deck, name, kind == "icon")


@route("POST", "add-art", changes_files=True)
def upload(session: Session, name: str, content: str) -> dict[str, Any]:
    try:
        data = base64.b64decode(content)
    except ValueError:
        raise UsageError("the file did not arrive whole") from None
    return {"name": add_art(session.workspace, name, data)}
