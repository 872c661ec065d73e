"""Renaming brings in the checker and both engines of play, so each route imports it for itself."""

from typing import Any

from cardgen.studio.routing import route
from cardgen.studio.session import Session


@route("POST", "preview-change")
def preview_change(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    from cardgen.studio.workspace import names

    return names.preview(session.workspace, names.Request.of(request))


@route("POST", "rehearse-change")
def rehearse_change(
    session: Session, request: dict[str, Any], stamp: str, ticked: list[int]
) -> dict[str, Any]:
    from cardgen.studio.workspace import names

    asked = names.Request.of(request)
    return names.rehearse(session.workspace, asked, stamp, ticked, session.allow_code)._asdict()


@route("POST", "make-change", changes_files=True)
def make_change(
    session: Session, request: dict[str, Any], stamp: str, ticked: list[int]
) -> dict[str, str]:
    from cardgen.studio.workspace import names

    asked = names.Request.of(request)
    return {"label": names.carry_out(session.workspace, asked, stamp, ticked, session.allow_code)}


@route("GET", "card-mentions")
def card_mentions(session: Session, key: str) -> dict[str, Any]:
    """The places that name a card, other than the card itself."""
    from cardgen.studio.workspace import names

    return {"places": names.places_naming_card(session.workspace, key)}
