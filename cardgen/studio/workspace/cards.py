"""A card's form: what it holds, how it would look, and saving it."""

import re
from pathlib import Path
from typing import Any

from cardgen.base.changes import Change
from cardgen.base.findings import Finding, Findings, GameError, UsageError
from cardgen.editing.card_edits import CardEdits, Values, values_of
from cardgen.graphics.frame import Frame
from cardgen.layout.faces import Faces
from cardgen.model.game import Card, Deck
from cardgen.model.vocabulary import Effects
from cardgen.studio.workspace.snapshot import digest
from cardgen.studio.workspace.workspace import Workspace

# What is left of an effect's phrase when a list in it is empty, as in "Heal .".
_DANGLING = re.compile(r"\s[.,:;](?:\s|$)|:\s*$")


def _edits(workspace: Workspace, deck: str, key: str | None) -> tuple[Deck, Card | None, CardEdits]:
    found, card = workspace.snapshot.deck(deck), workspace.snapshot.card(key) if key else None
    return found, card, CardEdits(workspace.snapshot.game, found, card)


def form_of(workspace: Workspace, deck: str, key: str | None) -> dict[str, Any]:
    """With no `key`, the form of a new card. `base` must come back with any change."""
    found, card, edits = _edits(workspace, deck, key)
    return {
        "values": values_of(card, found) if card else {},
        "file": edits.file.name,
        "line": card and card.source.span.line,
        "found_in": card and Path(card.source.span.file).name,
        "copies_go_to": edits.for_a_copy().file.name,
        "base": _base(workspace, edits),
        "locked": "A bundled game cannot be changed." if workspace.is_bundled else edits.objection,
    }


def _base(workspace: Workspace, edits: CardEdits) -> str:
    return digest(workspace.snapshot.files.get(edits.file.resolve(), b""))


def _current(workspace: Workspace, edits: CardEdits, base: str | None) -> bytes:
    if edits.objection:
        raise UsageError(edits.objection)
    return workspace.as_read(edits.file, base)


def trial(
    workspace: Workspace, deck: str, values: Values, side: str
) -> tuple[Frame | None, list[Finding]]:
    findings = Findings()
    card = workspace.snapshot.trial_card(workspace.snapshot.deck(deck), values, findings)
    frame = Faces(workspace.snapshot.game, findings, draft=True).face(card, side) if card else None
    return frame, list(findings)


def require_sound(workspace: Workspace, deck: Deck, values: Values) -> Card:
    card = workspace.snapshot.trial_card(deck, values, findings := Findings())
    if card is None:
        raise GameError(findings)
    for effect in (
        e for own in card.fields.values() if isinstance(own, Effects) for e in own.walk()
    ):
        if _DANGLING.search(effect.text):
            raise UsageError(f'{card.name} would say "{effect.text}"; fill in that effect')
    return card


def save_card(
    workspace: Workspace, deck: str, key: str | None, changes: Values, base: str
) -> str | None:
    """Write the changed values alone, or a new card. Gives the card's key from now on."""
    found, card, edits = _edits(workspace, deck, key)
    data = _current(workspace, edits, base)
    changes = {name: value or None for name, value in changes.items()}
    name = require_sound(
        workspace, found, {**(values_of(card, found) if card else {}), **changes}
    ).name
    new = edits.changed(data, changes) if card else edits.added(data, changes)
    return _written(workspace, f"{'Edit' if card else 'Add'} {name}", edits, (data, new), deck, key)


def duplicate_card(workspace: Workspace, deck: str, key: str, base: str) -> str | None:
    found, card, edits = _edits(workspace, deck, key)
    assert card
    _current(workspace, edits, base)
    edits, taken = edits.for_a_copy(), {other.name for other in found.cards}
    names = (f"{card.name} {number}" for number in range(2, len(taken) + 3))
    name = next(name for name in names if name not in taken)
    values = (
        values_of(card, found) | {"id": None} | ({"name": name} if card.is_given("name") else {})
    )
    data = _current(workspace, edits, None)
    new = edits.added(data, values)
    return _written(workspace, f"Duplicate {card.name}", edits, (data, new), deck, None)


def delete_card(workspace: Workspace, deck: str, key: str, base: str) -> str | None:
    _, card, edits = _edits(workspace, deck, key)
    assert card
    data = _current(workspace, edits, base)
    return _written(workspace, f"Delete {card.name}", edits, (data, edits.removed(data)), deck, key)


def _written(
    workspace: Workspace,
    label: str,
    edits: CardEdits,
    data: tuple[bytes, bytes],
    deck: str,
    key: str | None,
) -> str | None:
    """Gives the key of the card that is now in the place of `key`, or else of the one added."""

    def cards() -> dict[str, str]:
        return {
            key: card.name for key, card in workspace.snapshot.cards.items() if card.deck == deck
        }

    before = cards()
    workspace.write_if_sound(label, [Change(edits.file, *data)])
    keys = list(after := cards())
    differing = (
        i for i, (a, b) in enumerate(zip(before.values(), after.values(), strict=False)) if a != b
    )
    index = list(before).index(key) if key else next(differing, len(before))
    return keys[min(index, len(keys) - 1)] if keys else None
