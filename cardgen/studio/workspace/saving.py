"""Saving the page's edits, as one step or not at all."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from cardgen.base.changes import Change, changed_elsewhere
from cardgen.base.findings import Conflict, Findings, GameError, UsageError
from cardgen.editing.card_edits import CardEdits, Values
from cardgen.expressions.filters import plural
from cardgen.loading.answers import with_answers
from cardgen.model.game import Card, Deck
from cardgen.model.reading import Topic
from cardgen.model.vocabulary import Effects
from cardgen.source.text_file import TextFile
from cardgen.studio.workspace.card_keys import Likeness
from cardgen.studio.workspace.named_art import art_following
from cardgen.studio.workspace.pending import PendingFiles
from cardgen.studio.workspace.snapshot import Snapshot, digest
from cardgen.studio.workspace.workspace import NotReadBack, Workspace

# What is left of an effect's phrase when a list in it is empty, as in "Heal .".
_DANGLING = re.compile(r"\s[.,:;](?:\s|$)|:\s*$")


class CardEdit(NamedTuple):
    """`was` has the values that the edit began from, and is None for a new card.

    A new card goes right after its `original`, or else last.
    """

    deck: str
    key: str
    changes: Values
    was: Values | None
    is_deleted: bool = False
    original: str = ""


class RefusedCard(UsageError):
    def __init__(self, key: str, field: str | None, message: str) -> None:
        super().__init__(message)
        self.key, self.field = key, field


class _Planned(NamedTuple):
    """`card` is the one that is changed or deleted, or that a new one goes after."""

    edit: CardEdit
    card: Card | None
    writer: CardEdits
    result: Likeness | None


def template_change(workspace: Workspace, name: str, text: str, base: str) -> Change:
    """A template is in no snapshot, so the page gives the digest of the text that it began from."""
    path = Path(name)
    if path.suffix not in (".yaml", ".yml") or "templates" not in path.parent.parts:
        raise UsageError("that is not a template")
    workspace.require_inside(path)
    if not path.is_file() or digest(before := path.read_bytes()) != base:
        raise changed_elsewhere(path)
    return Change(path, before, TextFile.of(before).rewritten(text))


def save_edits(
    workspace: Workspace, edits: Sequence[CardEdit], more: Sequence[Change] = ()
) -> None:
    """`more` has the changes to templates."""
    plans = [_planned(workspace.snapshot, edit) for edit in edits]
    pending = PendingFiles(workspace)
    # A new card lies just below the one that it follows.
    downwards = sorted(
        plans, key=lambda plan: (workspace.place_of(plan.card), plan.edit.was is None)
    )
    for plan in reversed(downwards):
        with _about(plan.edit, _name(plan)):
            pending[plan.writer.file] = _written(plan, pending[plan.writer.file])
    others = [*_art_of_renamed(workspace, plans), *more]
    label, expected = _label(plans, more), {plan.edit.key: plan.result for plan in plans}
    try:
        workspace.write_if_sound(label, [*pending.changes, *others], expected)
    except NotReadBack as error:
        if not (lost := [plan for plan in plans if plan.edit.key in error.keys]):
            raise
        try:
            workspace.write_if_sound(
                label, [*_vouched(workspace, lost, pending), *others], expected
            )
        except (NotReadBack, GameError):
            why = f"{_name(lost[0])} would not be read back as a card; give it another name"
            raise RefusedCard(lost[0].edit.key, "name", why) from None


def _planned(snapshot: Snapshot, edit: CardEdit) -> _Planned:
    game, deck = snapshot.game, snapshot.deck(edit.deck)
    edit = edit._replace(changes={name: value or None for name, value in edit.changes.items()})
    card = snapshot.cards.get(edit.original) if edit.was is None else snapshot.card(edit.key)
    writer = CardEdits(game, deck, card)
    if edit.was is None:
        writer = writer.for_a_copy()
        card = writer.beside
    elif card and snapshot.values[card] != edit.was:
        raise Conflict(f"{card.name} has been changed elsewhere")
    if writer.objection:
        raise UsageError(writer.objection)
    return _Planned(edit, card, writer, None if edit.is_deleted else _result(snapshot, deck, edit))


def _art_of_renamed(workspace: Workspace, plans: Sequence[_Planned]) -> list[Change]:
    """A row that is rewritten whole, as by a paste, is another card."""
    copies = {
        copy.file: copy
        for edit, _, _, result in plans
        if result
        and edit.was
        and "name" in edit.changes
        and len(edit.changes) <= max(len(edit.was) / 2, 1)
        for copy in art_following(workspace, edit.key, result.name)
    }
    return list(copies.values())


def _result(snapshot: Snapshot, deck: Deck, edit: CardEdit) -> Likeness:
    values = {k: value for k, value in {**(edit.was or {}), **edit.changes}.items() if value}
    if not values:
        raise RefusedCard(edit.key, None, "a card cannot be empty; fill it in, or delete it")
    card = snapshot.trial_card(deck, values, findings := Findings())
    if card is None:
        fault = next(finding for finding in findings if finding.severity == "error")
        message = f"{values.get('name') or 'a card with no name'}: {fault.message}"
        raise RefusedCard(edit.key, fault.field, message)
    for name, value in card.fields.items():
        for effect in value.walk() if isinstance(value, Effects) else ():
            if _DANGLING.search(effect.text):
                message = f'{card.name} would say "{effect.text}"; fill in that effect'
                raise RefusedCard(edit.key, name, message)
    return Likeness.of(deck.id, card.name, values)


def _written(plan: _Planned, data: bytes) -> bytes:
    edit, writer = plan.edit, plan.writer
    if edit.was is None:
        return writer.added(data, edit.changes)
    return writer.removed(data) if edit.is_deleted else writer.changed(data, edit.changes)


@contextmanager
def _about(edit: CardEdit, name: str) -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        field = next(iter(edit.changes), None)
        raise RefusedCard(edit.key, field, f"{name}: {error}") from None


def _name(plan: _Planned) -> str:
    own = plan.result or plan.card
    return own.name if own else ""


def _label(plans: Sequence[_Planned], more: Sequence[Change]) -> str:
    def verb(plan: _Planned) -> str:
        return "Add" if plan.edit.was is None else "Delete" if plan.edit.is_deleted else "Edit"

    if len(plans) == 1 and plans[0].edit.original and plans[0].card and not more:
        return f"Duplicate {plans[0].card.name}"
    verbs = {*map(verb, plans), *("Edit" for _ in more)}
    cards = [plural(len(plans), "card")] if plans[1:] else map(_name, plans)
    what = ", ".join([*cards, *(change.file.name for change in more)])
    return f"{verbs.pop() if len(verbs) == 1 else 'Edit'} {what}"


def _vouched(
    workspace: Workspace, plans: Sequence[_Planned], pending: PendingFiles
) -> list[Change]:
    """With word that these rows are cards, though they look like a sum, as "Total" does."""
    game = workspace.snapshot.game
    if game.is_bare:
        sheets = [game.decks[plan.edit.deck].sheet for plan in plans]
        names = (
            "!".join(filter(None, pair)) for pair in zip(sheets, map(_name, plans), strict=True)
        )
        answers = with_answers(workspace.path, {Topic("row", name): True for name in names})
        return [*pending.changes, answers]
    with pending.game_file() as text:
        for plan in plans:
            text.insert(("decks", plan.edit.deck, "read", "keep"), _name(plan))
    return pending.changes
