import base64
from typing import Any

from cardgen import api
from cardgen.base.findings import UsageError
from cardgen.studio import workspace
from cardgen.studio.describing import data_url, findings_json
from cardgen.studio.routing import route
from cardgen.studio.session import Session

_MOST_ICONS = 96


@route("GET", "form")
def form(session: Session, deck: str, key: str) -> dict[str, Any]:
    return workspace.form_of(session.desk, deck, key)


@route("POST", "preview")
def preview(
    session: Session, deck: str, values: dict[str, Any], side: str, width: int
) -> dict[str, Any]:
    frame, findings = workspace.trial(session.desk, deck, values, side)
    picture = data_url(workspace.png_of(frame, width)) if frame else None
    return {"picture": picture, "findings": findings_json(findings)}


@route("POST", "save-card", changes_files=True)
def save(session: Session, deck: str, key: str, changes: dict[str, Any], base: str) -> Any:
    return {"key": workspace.save_card(session.desk, deck, key, changes, base)}


@route("POST", "duplicate-card", changes_files=True)
def duplicate(session: Session, deck: str, key: str, base: str) -> dict[str, Any]:
    return {"key": workspace.duplicate_card(session.desk, deck, key, base)}


@route("POST", "delete-card", changes_files=True)
def delete(session: Session, deck: str, key: str, base: str) -> dict[str, Any]:
    return {"key": workspace.delete_card(session.desk, deck, key, base)}


@route("GET", "choices")
def choices(session: Session, kind: str, word: str) -> dict[str, Any]:
    if kind == "icon":
        names = api.find_icons(word, session.desk.version.game)
    else:
        names = [n for n in workspace.art_files(session.desk) if word.casefold() in n.casefold()]
    return {"names": names[:_MOST_ICONS], "total": len(names)}


@route("GET", "swatch")
def swatch(session: Session, deck: str, kind: str, name: str) -> bytes:
    return workspace.swatch(session.desk.version, deck, name, kind == "icon")


@route("POST", "add-art", changes_files=True)
def add_art(session: Session, name: str, content: str) -> dict[str, Any]:
    try:
        data = base64.b64decode(content)
    except ValueError:
        raise UsageError("the file did not arrive whole") from None
    return {"name": workspace.add_art(session.desk, name, data)}
