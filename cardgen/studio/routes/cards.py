from typing import Any

from starlette.responses import Response

from cardgen.base.findings import UsageError
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.workspace.columns import columns_of
from cardgen.studio.workspace.saving import CardEdit, RefusedCard, save_edits, template_change
from cardgen.studio.workspace.snapshot import digest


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


@route("GET", "columns")
def columns(session: Session, deck: str) -> dict[str, Any]:
    snapshot = session.workspace.snapshot
    return {"columns": [each._asdict() for each in columns_of(snapshot, snapshot.deck(deck))]}


@route("POST", "save", changes_files=True)
def save(
    session: Session, cards: list[dict[str, Any]], templates: dict[str, Any]
) -> dict[str, Any]:
    """The answer has what each edit would now begin from, or else the card at fault."""
    workspace, edits = session.workspace, [CardEdit(**card) for card in cards]
    texts = [template_change(workspace, path, **own) for path, own in templates.items()]
    try:
        save_edits(workspace, edits, texts)
    except RefusedCard as error:
        return {"refused": {"key": error.key, "field": error.field, "message": str(error)}}
    snapshot = workspace.snapshot
    kept = [edit.key for edit in edits if edit.key in snapshot.cards]
    return {
        "values": {key: snapshot.values[snapshot.cards[key]] for key in kept},
        "bases": {str(change.file): digest(change.after or b"") for change in texts},
        "files": [change.file.name for change in workspace.history.done[-1].changes],
    }
