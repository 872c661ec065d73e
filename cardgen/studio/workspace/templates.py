"""A card's template files: tried out before they are saved, with where each element lies."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.changes import Change, changed_elsewhere
from cardgen.base.findings import Finding, Findings, UsageError
from cardgen.graphics.frame import Frame
from cardgen.layout.faces import Faces
from cardgen.layout.template.files import BASE_TEMPLATE
from cardgen.loading.bare import template_of
from cardgen.model.roles import DESIGNS
from cardgen.source.folder import decode, reading_from
from cardgen.source.text_file import TextFile
from cardgen.studio.workspace.outlines import Outline
from cardgen.studio.workspace.snapshot import digest
from cardgen.studio.workspace.workspace import Workspace


class Trial(NamedTuple):
    """`frame` is None if the template is broken."""

    frame: Frame | None
    files: list[dict[str, Any]]
    elements: list[dict[str, Any]]
    findings: list[Finding]
    fonts: list[str]
    colors: list[str]
    layers: list[dict[str, Any]]
    styles: list[str]


def try_template(workspace: Workspace, key: str, side: str, unsaved: Mapping[str, str]) -> Trial:
    card, findings = workspace.snapshot.card(key), Findings()
    faces = Faces(workspace.snapshot.game, findings, draft=True)
    drafts = {Path(name): text.encode() or b"\n" for name, text in unsaved.items()}
    with reading_from(read := dict(drafts)):
        template = faces.template(workspace.snapshot.deck(card.deck), side, card)
        frame = faces.face(card, side) if template else None
    paths = [Path(name).resolve() for name in faces.templates.files_read]
    # The base comes first, and matters least.
    paths = [*paths[1:], *paths[:1]]
    texts = {path: decode(read.get(path, b"")) for path in paths}
    files = [
        {
            "path": str(path),
            "name": path.name,
            "text": decode(data := path.read_bytes()),
            "base": digest(data),
            "own": workspace.owns(path),
            "copyable": not (
                workspace.is_bundled or workspace.owns(path) or path.stem == BASE_TEMPLATE
            ),
        }
        for path in paths
        if path in read
    ]
    outline = Outline(texts)
    elements = list(outline.elements(frame)) if frame else []
    theme = template and template.context.theme
    fonts, colors = (list(theme.families), theme.palette.roles) if theme else ([], [])
    layers, styles = outline.layers(), outline.styles()
    return Trial(frame, files, elements, list(findings), fonts, colors, layers, styles)


def save_templates(workspace: Workspace, edits: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    """`edits` has each path's text and the digest that it started from. Gives the new digests."""
    saved = {}
    changes = []
    for name, (text, base) in edits.items():
        path = Path(name)
        if path.suffix not in (".yaml", ".yml") or "templates" not in path.parent.parts:
            raise UsageError("that is not a template")
        # A template is read for each trial, and is in no snapshot. The page says which it had.
        workspace.require_inside(path)
        if not path.is_file() or digest(before := path.read_bytes()) != base:
            raise changed_elsewhere(path)
        after = TextFile.of(before).rewritten(text)
        changes.append(Change(path, before, after))
        saved[name] = digest(after)
    if changes:
        workspace.write(f"Edit {', '.join(change.file.name for change in changes)}", changes)
    return saved


def copy_template(workspace: Workspace, key: str, side: str, name: str) -> None:
    """Put a copy of a shipped or inherited template in the game, where it takes its place."""
    files = try_template(workspace, key, side, {}).files
    if not any(file["path"] == name and file["copyable"] for file in files):
        raise UsageError("that template cannot be copied")
    path = Path(name)
    # A sheet's design is its own, and not that of the other sheets in its folder.
    is_a_sheets = workspace.snapshot.game.is_bare and path.stem in DESIGNS
    own = f"{template_of(workspace.path)}.yaml" if is_a_sheets else path.name
    copy = Change(workspace.folder / "templates" / own, None, path.read_bytes())
    workspace.write(f"Copy {path.name}", [copy])
