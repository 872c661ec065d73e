import base64
from typing import Any

from starlette.responses import Response

from cardgen import api
from cardgen.base.findings import UsageError
from cardgen.studio.describing import data_url
from cardgen.studio.faults import findings_json
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.workspace import (
    add_art,
    add_font,
    art_files,
    delete_card,
    duplicate_card,
    form_of,
    png_of,
    save_card,
    swatch,
    trial,
)
from cardgen.studio.workspace.rows import RowEdit, columns_of, rows_of, save_rows

_MOST_ICONS = 96


@route("GET", "picture")
def picture(session: Session, key: str, side: str, width: int, bleed: int, have: str) -> Response:
    """No content, if the page has this very picture."""
    if side not in ("front", "back"):
        raise UsageError("a card has a front and a back")
    snapshot = session.workspace.snapshot
    known = len(snapshot.drawing)
    shot = session.pictures.card(snapshot, key, side, width, bool(bleed))
    if snapshot.drawing.errors_since(known) and not snapshot.has_told_of_errors:
        snapshot.has_told_of_errors = True
        session.announce()
    if shot.stamp == have:
        return Response(status_code=204)
    return Response(shot.png, media_type="image/png", headers={"X-Stamp": shot.stamp})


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


@route("GET", "rows")
def rows(session: Session, deck: str) -> dict[str, Any]:
    locked = form_of(session.workspace, deck, None)["locked"]
    columns = columns_of(session.workspace, deck)
    return {"rows": rows_of(session.workspace, deck), "columns": columns, "locked": locked}


@route("POST", "save-cards", changes_files=True)
def save_several(session: Session, rows: list[dict[str, Any]]) -> None:
    save_rows(session.workspace, [RowEdit(**row) for row in rows])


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


def _decoded(content: str) -> bytes:
    try:
        return base64.b64decode(content)
    except ValueError:
        raise UsageError("the file did not arrive whole") from None


@route("POST", "add-art", changes_files=True)
def upload(session: Session, name: str, content: str) -> dict[str, Any]:
    return {"name": add_art(session.workspace, name, _decoded(content))}


@route("POST", "add-font", changes_files=True)
def upload_font(session: Session, name: str, content: str) -> dict[str, Any]:
    return {"name": add_font(session.workspace, name, _decoded(content))}
