"""How a card looks with edits that are not saved."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.base.findings import Finding, Findings
from cardgen.editing.card_edits import Values
from cardgen.graphics.frame import Frame
from cardgen.layout.faces import Faces
from cardgen.source.folder import reading_from
from cardgen.studio.workspace.snapshot import Snapshot


def preview_of(
    snapshot: Snapshot, deck: str, key: str, values: Values, templates: Mapping[str, str], side: str
) -> tuple[Frame | None, list[Finding]]:
    """`templates` has the unsaved text of each, by its path. A card with errors has no frame."""
    findings, card = Findings(), snapshot.cards.get(key)
    if not card or snapshot.values[card] != values:
        card = snapshot.trial_card(snapshot.deck(deck), values, findings)
    with reading_from({Path(name): text.encode() or b"\n" for name, text in templates.items()}):
        frame = Faces(snapshot.game, findings, draft=True).face(card, side) if card else None
    return frame, list(findings)
