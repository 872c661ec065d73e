"""How a card looks with edits that are not saved."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from cardgen.base.findings import Finding, Findings
from cardgen.editing.card_edits import Values
from cardgen.graphics.frame import Frame
from cardgen.layout.art.framing import CardArt
from cardgen.layout.art.library import Library
from cardgen.layout.faces import Faces
from cardgen.loading.cards import is_framing
from cardgen.model.game import ART_FRAMING
from cardgen.source.folder import reading_from
from cardgen.studio.workspace.snapshot import Snapshot


class Preview(NamedTuple):
    """A card with errors has no frame. `art` is given if the card can frame it."""

    frame: Frame | None
    findings: list[Finding]
    art: CardArt | None
    library: Library


def as_files(templates: Mapping[str, str]) -> dict[Path, bytes]:
    """`templates` has the unsaved text of each, by its path."""
    return {Path(name): text.encode() or b"\n" for name, text in templates.items()}


def with_unsaved(templates: Mapping[str, str]) -> AbstractContextManager[object]:
    return reading_from(as_files(templates))


def preview_of(
    snapshot: Snapshot, deck: str, key: str, values: Values, templates: Mapping[str, str], side: str
) -> Preview:
    findings, card = Findings(), snapshot.cards.get(key)
    if not card or snapshot.values[card] != values:
        card = snapshot.trial_card(snapshot.deck(deck), values, findings)
    with with_unsaved(templates):
        faces = Faces(snapshot.game, findings, draft=True)
        frame = faces.face(card, side) if card else None
        can_frame = frame and is_framing(snapshot.deck(deck).fields[ART_FRAMING])
        art = faces.art_of(card, side) if card and can_frame else None
    return Preview(frame, list(findings), art, faces.templates.library)
