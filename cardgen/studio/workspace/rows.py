"""Many cards at once, as a table edits them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.base.changes import Change
from cardgen.base.findings import Conflict, UsageError
from cardgen.editing.card_edits import CardEdits, Values, values_of
from cardgen.expressions.filters import plural
from cardgen.loading.columns import headers_of
from cardgen.loading.game import read_game
from cardgen.model.game import Card, Deck, Game
from cardgen.source.folder import reading_from
from cardgen.studio.workspace.cards import require_sound
from cardgen.studio.workspace.workspace import Workspace


class RowEdit(NamedTuple):
    """`was` has the values that the edit began from. A new card has no `key`."""

    deck: str
    key: str
    changes: Values
    was: Values


def rows_of(workspace: Workspace, deck: str) -> dict[str, Values]:
    found, cards = workspace.snapshot.deck(deck), workspace.snapshot.cards
    return {key: values_of(card, found) for key, card in cards.items() if card.deck == deck}


def columns_of(workspace: Workspace, deck: str) -> list[str]:
    """As the file has them, so that a paste from it lines up, and then the other fields."""
    found = workspace.snapshot.deck(deck)
    given = [name for name in headers_of([c.source for c in found.cards]) if name in found.fields]
    return list(dict.fromkeys([*given, *found.fields]))


def save_rows(workspace: Workspace, rows: Sequence[RowEdit]) -> None:
    """As one step, or not at all."""
    snapshot, files = workspace.snapshot, dict[Path, bytes]()
    changed = []
    added = []
    names = []
    for row in rows:
        deck, changes = snapshot.deck(row.deck), {k: v or None for k, v in row.changes.items()}
        card = snapshot.card(row.key) if row.key else None
        if card and values_of(card, deck) != row.was:
            raise Conflict(f"{card.name} has been changed elsewhere")
        names.append(require_sound(workspace, deck, {**row.was, **changes}).name)
        if card:
            changed.append((card, changes))
        else:
            added.append((deck.id, changes))

    def edits_of(game: Game, deck: Deck, card: Card | None) -> tuple[CardEdits, bytes]:
        edits = CardEdits(game, deck, card)
        if edits.objection:
            raise UsageError(edits.objection)
        file = edits.file.resolve()
        return edits, files.get(file) or workspace.as_read(file)

    # From the bottom up, so that the cards before each stay where they were.
    for card, changes in sorted(changed, key=lambda each: _place(workspace, each[0]), reverse=True):
        edits, data = edits_of(snapshot.game, snapshot.deck(card.deck), card)
        files[edits.file.resolve()] = edits.changed(data, changes)
    for name in dict.fromkeys(name for name, _ in added):
        with reading_from(snapshot.files | files):
            game = read_game(workspace.path, workspace.parameters, workspace.reading)
        # Each goes right after the deck's last card, so the last is added first.
        for changes in reversed([changes for deck_id, changes in added if deck_id == name]):
            edits, data = edits_of(game, game.decks[name], None)
            files[edits.file.resolve()] = edits.added(data, changes)
    if files:
        what = names[0] if len(names) == 1 else plural(len(names), "card")
        steps = [Change(file, snapshot.files[file], data) for file, data in files.items()]
        workspace.write_if_sound(f"{'Edit' if changed else 'Add'} {what}", steps)


def _place(workspace: Workspace, card: Card) -> tuple[int, int]:
    """A change to a base game's card adds lines to game.yaml, and so comes last."""
    span = card.source.span
    return (span.line, span.column) if workspace.owns(Path(span.file)) else (0, 0)
