from typing import Any

from cardgen.base.findings import GameError, UsageError
from cardgen.studio.describing import data_url
from cardgen.studio.faults import findings_json
from cardgen.studio.routing import route
from cardgen.studio.session import Session
from cardgen.studio.workspace import (
    copy_template,
    png_of,
    save_templates,
    try_template,
)
from cardgen.studio.workspace.layer_edits import changed_layer
from cardgen.studio.workspace.outlines import panel_json, template_words


@route("POST", "try-template")
def try_out(
    session: Session, key: str, side: str, unsaved: dict[str, str], width: int
) -> dict[str, Any]:
    trial = try_template(session.workspace, key, side, unsaved)
    frame = trial.frame
    return {
        "picture": data_url(png_of(frame, width)) if frame else None,
        "size": frame and (frame.width, frame.height),
        "findings": findings_json(trial.findings, unsaved),
        "panels": {layer["kind"]: panel_json(layer["kind"]) for layer in trial.layers},
        **{
            name: getattr(trial, name)
            for name in ("files", "elements", "fonts", "colors", "layers", "styles")
        },
    }


@route("GET", "template-words")
def words(_: Session) -> dict[str, Any]:
    return template_words()


@route("POST", "change-layer")
def change_layer(_: Session, text: str, path: list[Any], action: str, how: dict[str, Any]) -> Any:
    """Nothing is written. The answer has the new text, and the path of the layer to choose."""
    try:
        new, chosen = changed_layer(text, tuple(path), action, how)
    except GameError:
        raise UsageError("mend the template's text first") from None
    return {"text": new, "path": chosen}


@route("POST", "save-templates", changes_files=True)
def save_several(session: Session, texts: dict[str, str], bases: dict[str, str]) -> dict[str, str]:
    """Both are by path, as is the answer: the base for each template's next save."""
    edits = {path: (str(text), bases.get(path, "")) for path, text in texts.items()}
    return save_templates(session.workspace, edits)


@route("POST", "copy-template", changes_files=True)
def copy(session: Session, key: str, side: str, path: str) -> None:
    copy_template(session.workspace, key, side, path)
