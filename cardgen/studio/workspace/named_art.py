"""A picture that a design finds by its card's name, which a rename would lose."""

import re
from pathlib import PurePosixPath

from cardgen.base.changes import Change
from cardgen.layout.art.framing import CardArt
from cardgen.model.game import Card
from cardgen.source.nearby import NearbyPictures
from cardgen.studio.workspace.previews import preview_of
from cardgen.studio.workspace.workspace import Workspace


def art_following(workspace: Workspace, key: str, name: str) -> list[Change]:
    """A copy under the card's new name. The old file stays, as something else may name it."""
    snapshot = workspace.snapshot
    card, folder = snapshot.card(key), snapshot.game.folder
    names = {each.name for each in snapshot.deck(card.deck).cards}
    found = NearbyPictures(folder).named_after(frozenset({*names, name}))
    if (
        name in found
        or not (file := found.get(card.name))
        or not _shows(workspace, key, card, file)
    ):
        return []
    old = PurePosixPath(file)
    new = workspace.folder / old.with_name(re.sub(r"\W+", "-", name).strip("-") + old.suffix)
    return [] if new.exists() else [Change(new, None, folder.read_bytes(file))]


def _shows(workspace: Workspace, key: str, card: Card, file: str) -> bool:
    """By its name alone."""
    snapshot = workspace.snapshot
    art = preview_of(snapshot, card.deck, key, snapshot.values[card], {}, "front").art
    return bool(
        art and art.written == file and not CardArt.of(card, snapshot.deck(card.deck)).written
    )
