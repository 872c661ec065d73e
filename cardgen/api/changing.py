"""Changes to a user's files. Each is worked out from the bytes that were read, and made apart."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base.changes import Change
from cardgen.base.findings import Finding
from cardgen.model.balance import Balance

if TYPE_CHECKING:
    from cardgen.editing.fixes import Mended, Original


def mended_files(
    findings: Iterable[Finding], originals: "Mapping[Path, Original]", unsafe: bool = False
) -> "list[Mended]":
    from cardgen.editing.fixes import mended_files

    return mended_files(findings, originals, unsafe)


def suggested_changes(
    result: Balance, originals: Mapping[Path, bytes]
) -> tuple[list[Change], list[str]]:
    """The changes that follow the suggestions, and why any cannot be written."""
    from cardgen.editing.card_edits import CardEdits

    changes, refusals = dict[Path, Change](), []
    # From the bottom up, so that the lines of those above stay where they were.
    for each in sorted(result.cards, key=lambda each: each.card.span[1:3], reverse=True):
        if not each.suggestion:
            continue
        deck = result.game.decks[each.card.deck]
        edits = CardEdits(result.game, deck, each.card)
        if edits.objection:
            refusals.append(
                f"Change {each.card.name} by hand: cardgen does not write {edits.file.name}."
            )
            continue
        field = next(name for name in deck.fields if deck.header(name) == each.suggestion.field)
        path = edits.file.resolve()
        so_far = changes[path].after if path in changes else None
        after = edits.changed(so_far or originals[path], {field: str(each.suggestion.new) or None})
        changes[path] = Change(edits.file, originals[path], after)
    return list(changes.values()), refusals


def diff_of(change: Change, name: str, context: int) -> Sequence[str]:
    import difflib

    from cardgen.source.folder import decode

    old, new = (decode(data or b"").split("\n") for data in (change.before, change.after))
    return list(difflib.unified_diff(old, new, name, name, lineterm="", n=context))
