"""A card's template files: tried out before they are saved, with where each element lies."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.changes import Change
from cardgen.base.findings import Finding, Findings, UsageError
from cardgen.editing.card_edits import Values
from cardgen.graphics.frame import Frame
from cardgen.layout.faces import Faces
from cardgen.layout.template.files import BASE_TEMPLATE
from cardgen.loading.bare import template_of
from cardgen.model.game import Deck, Game
from cardgen.model.roles import DESIGNS
from cardgen.source.folder import decode, reading_from
from cardgen.studio.workspace.outlines import Outline
from cardgen.studio.workspace.panels import shades_of
from cardgen.studio.workspace.previews import as_files
from cardgen.studio.workspace.snapshot import digest
from cardgen.studio.workspace.workspace import Workspace


class Trial(NamedTuple):
    """`frame` is None if the template is broken.

    `names` are those under `let`, which hide fields. `labels` are by field, and then by value.
    `decks` are those that name the same template for this side.
    """

    frame: Frame | None
    files: list[dict[str, Any]]
    elements: list[dict[str, Any]]
    findings: list[Finding]
    fonts: list[str]
    colors: list[str]
    shades: dict[str, str]
    layers: list[dict[str, Any]]
    card: dict[str, Any] | None
    styles: list[str]
    names: list[str]
    labels: dict[str, dict[str, str]]
    decks: list[str]


def try_template(
    workspace: Workspace,
    key: str,
    side: str,
    unsaved: Mapping[str, str],
    values: Values | None = None,
) -> Trial:
    """`values` are the card's, if it has unsaved edits. Faulty ones are passed over."""
    card, findings = workspace.snapshot.card(key), Findings()
    game, deck = workspace.snapshot.game, workspace.snapshot.deck(card.deck)
    if values:
        card = workspace.snapshot.trial_card(deck, values, Findings()) or card
    faces = Faces(game, findings, draft=True)
    drafts = as_files(unsaved)
    with reading_from(read := dict(drafts)):
        template = faces.template(deck, side, card)
        frame = faces.face(card, side) if template else None
    paths = [Path(name).resolve() for name in faces.templates.files_read]
    # The base comes first, and matters least.
    paths = [*paths[1:], *paths[:1]]
    texts = {path: decode(read.get(path, b"")) for path in paths}
    outline = Outline(texts, template.root if template else None, frame)
    theme = template.context.theme if template else None
    layers, own = list(outline.layers()), outline.card()
    return Trial(
        frame=frame,
        files=[_file_json(workspace, path) for path in paths if path in read],
        elements=list(outline.elements()),
        findings=list(findings),
        fonts=list(theme.families) if theme else [],
        colors=theme.palette.roles if theme else [],
        shades=shades_of(filter(None, [*layers, own]), theme.palette) if theme else {},
        layers=layers,
        card=own,
        styles=outline.named("styles"),
        names=outline.named("let"),
        labels=_labels(game, deck),
        decks=[own.id for own in game.decks.values() if _named(own, side) == _named(deck, side)],
    )


def _file_json(workspace: Workspace, path: Path) -> dict[str, Any]:
    data, copy = path.read_bytes(), _place_for_a_copy(workspace, path)
    return {
        "path": str(path),
        "name": path.name,
        "text": decode(data),
        "base": digest(data),
        "own": workspace.owns(path),
        "copy": copy and str(copy),
        "caution": copy and _caution(workspace, path, copy),
    }


def _named(deck: Deck, side: str) -> str | None:
    return deck.front if side == "front" else deck.back


def _labels(game: Game, deck: Deck) -> dict[str, dict[str, str]]:
    terms = {name: game.terms.get(spec.type, {}) for name, spec in deck.fields.items()}
    return {name: {key: term.label for key, term in own.items()} for name, own in terms.items()}


def decks_drawn_by(workspace: Workspace, side: str, name: str) -> list[str]:
    """The ids of the decks in which this template draws that side of some card."""
    found = []
    for deck in workspace.snapshot.game.decks.values():
        faces = Faces(workspace.snapshot.game, Findings(), draft=True)
        for card in deck.cards:
            faces.template(deck, side, card)
        if Path(name) in (Path(file).resolve() for file in faces.templates.files_read):
            found.append(deck.id)
    return found


def copy_template(workspace: Workspace, key: str, side: str, name: str) -> None:
    """Put a copy of a shipped or inherited template in the game, where it takes its place."""
    files, path = try_template(workspace, key, side, {}).files, Path(name)
    copy = _place_for_a_copy(workspace, path)
    if not (copy and any(file["path"] == name for file in files)):
        raise UsageError("that template cannot be copied")
    if _is_a_sheets_design(workspace, path):
        # A design that was picked by name would be used in place of the copy.
        workspace.reading = replace(workspace.reading, design=None)
    before = copy.read_bytes() if copy.is_file() else None
    workspace.write(f"Copy {path.name}", [Change(copy, before, path.read_bytes())])


def _is_a_sheets_design(workspace: Workspace, path: Path) -> bool:
    return workspace.snapshot.game.is_bare and path.stem in DESIGNS


def _place_for_a_copy(workspace: Workspace, path: Path) -> Path | None:
    if workspace.is_bundled or workspace.owns(path) or path.stem == BASE_TEMPLATE:
        return None
    if _is_a_sheets_design(workspace, path):
        # It is that sheet's own, and not that of the other sheets in its folder.
        return workspace.folder / "templates" / f"{template_of(workspace.path)}.yaml"
    copy = workspace.folder / "templates" / path.name
    # The game's own template of that name extends this one.
    return None if copy.exists() else copy


def _caution(workspace: Workspace, path: Path, copy: Path) -> str:
    """What a designer should know before the copy is made."""
    if copy.exists():
        return f"This sheet already has a design of its own, {copy.name}. The copy replaces it."
    if workspace.snapshot.game.is_bare and not _is_a_sheets_design(workspace, path):
        return f"A copy of {path.name} is used by every sheet in this folder."
    return ""
