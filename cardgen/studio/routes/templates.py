"""The template editor's modules are imported once that view is opened."""

from typing import Any

from cardgen.base.findings import GameError, UsageError
from cardgen.studio.describing import data_url
from cardgen.studio.faults import findings_json
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.workspace import png_of


@route("POST", "try-template")
def try_out(
    session: Session,
    key: str,
    side: str,
    unsaved: dict[str, str],
    values: dict[str, Any],
    width: int,
) -> dict[str, Any]:
    from cardgen.studio.workspace.templates import try_template

    trial = try_template(session.workspace, key, side, unsaved, values)
    facts = trial._asdict()
    frame = facts.pop("frame")
    return facts | {
        "picture": data_url(png_of(frame, width)) if frame else None,
        "size": frame and (frame.width, frame.height),
        "findings": findings_json(trial.findings, unsaved),
    }


@route("GET", "decks-drawn-by")
def sharing(session: Session, side: str, path: str) -> dict[str, list[str]]:
    from cardgen.studio.workspace.templates import decks_drawn_by

    return {"decks": decks_drawn_by(session.workspace, side, path)}


@route("GET", "template-words")
def words(_: Session) -> dict[str, Any]:
    from cardgen.studio.workspace.panels import template_words

    return template_words()


@route("POST", "change-layer")
def change_layer(
    _: Session, text: str, path: list[Any], action: str, how: dict[str, Any], around: list[Any]
) -> Any:
    """Nothing is written. The answer has the new text, and the path of the layer to choose.

    `around` pairs the path of each of the text's layers with its surroundings in the last trial.
    """
    from cardgen.studio.workspace.layer_edits import changed_layer
    from cardgen.studio.workspace.layers import Surroundings

    surroundings = {tuple(own): Surroundings(**facts) for own, facts in around}
    try:
        new, chosen = changed_layer(text, tuple(path), action, how, surroundings)
    except GameError:
        raise UsageError("mend the template's text first") from None
    return {"text": new, "path": chosen}


@route("POST", "copy-template", changes_files=True)
def copy(session: Session, key: str, side: str, path: str) -> None:
    from cardgen.studio.workspace.templates import copy_template

    copy_template(session.workspace, key, side, path)
