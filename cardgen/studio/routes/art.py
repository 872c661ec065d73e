import base64
from typing import Any

from cardgen import api
from cardgen.base.findings import UsageError
from cardgen.studio.describing import data_url
from cardgen.studio.faults import findings_json
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.workspace import add_art, add_font, art_files, png_of, swatch
from cardgen.studio.workspace.pictures import with_bleed
from cardgen.studio.workspace.previews import preview_of

_MOST_ICONS = 96


@route("POST", "preview")
def preview(
    session: Session,
    deck: str,
    key: str,
    values: dict[str, Any],
    templates: dict[str, str],
    side: str,
    width: int,
    bleed: bool = False,
) -> dict[str, Any]:
    frame, findings = preview_of(session.workspace.snapshot, deck, key, values, templates, side)
    picture = data_url(png_of(with_bleed(frame) if bleed else frame, width)) if frame else None
    return {"picture": picture, "findings": findings_json(findings)}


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
