"""Giving pictures to cards: their files, the cards' values and any new field, as one step."""

from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from cardgen.base.changes import Change
from cardgen.base.findings import UsageError
from cardgen.editing.card_edits import CardEdits, Values
from cardgen.expressions.filters import plural
from cardgen.model.game import ART_FRAMING, Card, Deck
from cardgen.studio.workspace.art import free_name
from cardgen.studio.workspace.art_places import ArtPlace
from cardgen.studio.workspace.card_keys import Likeness
from cardgen.studio.workspace.pending import PendingFiles
from cardgen.studio.workspace.workspace import Workspace


class NewArt(NamedTuple):
    """With no `key`, only the file is added."""

    key: str
    name: str
    data: bytes


def give_art(
    workspace: Workspace, deck: Deck, place: ArtPlace, pictures: Sequence[NewArt]
) -> list[str]:
    """Gives what names each picture on a card. The framing of the old art goes with it."""
    snapshot = workspace.snapshot
    files: dict[Path, bytes] = {}
    names = [_stored(workspace, place, picture, files) for picture in pictures]
    changes = [Change(file, None, data) for file, data in files.items() if not file.exists()]
    edits: dict[Card, Values] = {}
    expected: dict[str, Likeness | None] = {}
    for picture, name in zip(pictures, names, strict=True):
        if picture.key:
            card = snapshot.card(picture.key)
            is_reframed = card.framing and card.fields.get(place.field) != name
            edits[card] = {place.field: name, **({ART_FRAMING: None} if is_reframed else {})}
            values = {k: v for k, v in {**snapshot.values[card], **edits[card]}.items() if v}
            expected[picture.key] = Likeness.of(deck.id, card.name, values)
    pending = _with_values(workspace, deck, edits)
    if place.field not in deck.fields and not snapshot.game.is_bare:
        with pending.game_file() as text:
            text.set(("decks", deck.id, "fields", place.field), "optional image")
            if deck.field_roles:
                text.set(("decks", deck.id, "roles", place.field), "art")
    changes += pending.changes
    cards = [plural(len(edits), "card")] if len(edits) > 1 else [card.name for card in edits]
    label = f"Give art to {cards[0]}" if cards else f"Add {', '.join(names)}"
    if changes := [change for change in changes if change.before != change.after]:
        workspace.write_if_sound(label, changes, expected)
    return names


def _stored(
    workspace: Workspace, place: ArtPlace, picture: NewArt, files: dict[Path, bytes]
) -> str:
    """Its file joins `files`."""
    if place.after and PurePosixPath(picture.name).suffix.lower() != place.after:
        raise UsageError(f"this deck's template takes only {place.after} files, not {picture.name}")
    own = free_name(workspace, place.before or "art/", picture.name, picture.data, files)
    workspace.require_inside(workspace.folder / own)
    files[workspace.folder / own] = picture.data
    return own.removeprefix(place.before).removesuffix(place.after)


def _with_values(workspace: Workspace, deck: Deck, edits: Mapping[Card, Values]) -> PendingFiles:
    pending = PendingFiles(workspace)
    for card in sorted(edits, key=workspace.place_of, reverse=True):
        writer = CardEdits(workspace.snapshot.game, deck, card)
        if writer.objection:
            raise UsageError(writer.objection)
        pending[writer.file] = writer.changed(pending[writer.file], edits[card])
    return pending
