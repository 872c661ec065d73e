"""A card's template files: tried out before they are saved, with where each element lies."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.findings import Finding, Findings, GameError, Span, UsageError
from cardgen.editing.text_file import TextFile, newline_of
from cardgen.editing.yaml_text import YamlText
from cardgen.graphics.frame import Frame, Group
from cardgen.graphics.geometry import Matrix
from cardgen.layout.faces import Faces
from cardgen.layout.template.files import BASE_TEMPLATE
from cardgen.source.folder import decode, reading_from
from cardgen.studio.workspace.element_edits import dragged, element_at, panel_of, set_properties
from cardgen.studio.workspace.history import Change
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
    # For each kind among the elements, what its panel shows.
    panels: dict[str, list[dict[str, Any]]]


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
    elements = list(_elements(frame, texts)) if frame else []
    theme = template and template.context.theme
    fonts, colors = (list(theme.families), theme.palette.roles) if theme else ([], [])
    panels = {element["kind"]: _panel(element["kind"]) for element in elements}
    return Trial(frame, files, elements, list(findings), fonts, colors, panels)


def _panel(kind: str) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "label": own.label,
            "meaning": own.meaning,
            "example": own.example,
            "default": own.default,
            "basic": own.is_basic,
            "choices": own.type.choices,
            "control": own.type.control,
            "unit": own.type.unit,
        }
        for name, own in panel_of(kind).items()
    ]


def _text(data: bytes) -> str:
    return decode(data) if TextFile.of(data).codec.startswith("utf") else ""


def _elements(frame: Frame, texts: Mapping[Path, str]) -> Iterator[dict[str, Any]]:
    """From back to front. A loop's element comes once for each turn."""
    parsed: dict[str, YamlText] = {}
    known: dict[Span, dict[str, Any] | None] = {}
    for own, at, offset, depth in _frames(frame, Matrix(), (0.0, 0.0), 0):
        span = own.span
        if span is None or (path := Path(span.file).resolve()) not in texts:
            continue
        if span.file not in parsed:
            parsed[span.file] = YamlText(texts[path])
        if span not in known:
            written = element_at(parsed[span.file], span.line, span.column)
            place = {"file": str(path), "line": span.line, "column": span.column}
            known[span] = written and {**written._asdict(), **place, "placed": written.is_placed}
        if facts := known[span]:
            within = [*offset, own.width, own.height]
            yield facts | {"box": at.bounds(own.box), "within": within, "depth": depth}


def _frames(
    frame: Frame, at: Matrix, offset: tuple[float, float], depth: int
) -> Iterator[tuple[Frame, Matrix, tuple[float, float], int]]:
    yield frame, at, offset, depth
    for item in frame.items:
        if isinstance(item, Group):
            # A frame marked with a fault holds the real one.
            is_same = frame.span in (None, item.frame.span) and not (item.x or item.y)
            inner = _frames(
                item.frame, at.after(item.matrix), offset if is_same else item[1:3], depth + 1
            )
            yield from (each for each in inner if each[0].span != frame.span)


def save_templates(workspace: Workspace, edits: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    """`edits` has each path's text and the digest that it started from. Gives the new digests."""
    saved, changes = {}, []
    for name, (text, base) in edits.items():
        path = Path(name)
        if path.suffix not in (".yaml", ".yml") or path.parent.name != "templates":
            raise UsageError("that is not a template")
        before = workspace.unchanged(path, base)
        file = TextFile.of(before)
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
    copy = Change(workspace.folder / "templates" / path.name, None, path.read_bytes())
    workspace.write(f"Copy {path.name}", [copy])


def changed_element(text: str, line: int, column: int, change: Mapping[str, Any]) -> str:
    """`change` has `values`; or, for a drag, `within`, `by` and `resizing`."""
    try:
        source = YamlText(text)
    except GameError:
        raise UsageError("mend the template's text first") from None
    element, values = element_at(source, line, column), change.get("values")
    if element and values is None:
        values = dragged(element, change["within"], change["by"], change["resizing"])
    set_properties(source, line, column, values or {})
    return source.text
