"""A card's template files: tried out before they are saved, with where each element lies."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.findings import Finding, Findings, UsageError
from cardgen.editing.text_file import TextFile, newline_of
from cardgen.graphics.frame import Frame
from cardgen.layout.faces import Faces
from cardgen.layout.template.files import BASE_TEMPLATE
from cardgen.loading.bare import AUTOMATIC_DESIGN, template_of
from cardgen.source.folder import decode, reading_from
from cardgen.studio.workspace.history import Change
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
    texts = {path: _text(read.get(path, b"")) for path in paths}
    files = [
        {
            "path": str(path),
            "name": path.name,
            "text": _text(data := path.read_bytes()),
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


def _text(data: bytes) -> str:
    return decode(data) if TextFile.of(data).codec.startswith("utf") else ""


def save_templates(workspace: Workspace, edits: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    """`edits` has each path's text and the digest that it started from. Gives the new digests."""
    saved, changes = {}, []
    for name, (text, base) in edits.items():
        path = Path(name)
        if path.suffix not in (".yaml", ".yml") or "templates" not in path.parent.parts:
            raise UsageError("that is not a template")
        before = workspace.unchanged(path, base)
        file = TextFile.of(before)
        if not file.codec.startswith("utf"):
            raise UsageError(f"{path.name} is not UTF-8; save it as UTF-8 in an editor first")
        after = file.encoded(text.replace("\n", newline_of(file.text)))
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
    is_a_sheets = workspace.snapshot.game.is_bare and path.stem == AUTOMATIC_DESIGN
    own = f"{template_of(workspace.path)}.yaml" if is_a_sheets else path.name
    copy = Change(workspace.folder / "templates" / own, None, path.read_bytes())
    workspace.write(f"Copy {path.name}", [copy])
