"""Changes to a user's files. Each is worked out from the bytes that were read, and made apart."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base.advice import advice
from cardgen.base.changes import Change
from cardgen.base.findings import Finding

if TYPE_CHECKING:
    from cardgen.editing.fixes import Mended, Original
    from cardgen.model.balance import Balance


def _about_a_copy() -> str:
    return "Make such a change in your spreadsheet program. " + advice(
        "A CSV copy of the sheet can be changed by cardgen, "
        'and "cardgen studio" offers to make one.'
    )


def mended_files(
    findings: Iterable[Finding], originals: "Mapping[Path, Original]", unsafe: bool = False
) -> "list[Mended]":
    from cardgen.editing.fixes import mended_files

    return mended_files(findings, originals, unsafe)


def suggested_changes(
    result: "Balance", originals: Mapping[Path, bytes]
) -> tuple[list[Change], list[str]]:
    """The changes that follow the suggestions, and why any cannot be written."""
    from cardgen.editing.card_edits import CardEdits, Locked

    changes, refusals = dict[Path, Change](), []
    has_left_a_cell = False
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
        values = {field: str(each.suggestion.new) or None}
        try:
            after = edits.changed(so_far or originals[path], values)
        except Locked as refusal:
            refusals.append(f"Left {each.card.name} as it is: {refusal}.")
            has_left_a_cell = True
        else:
            changes[path] = Change(edits.file, originals[path], after)
    return list(changes.values()), refusals + [_about_a_copy()] * has_left_a_cell


def cells_left(findings: Iterable[Finding], unsafe: bool = False) -> list[str]:
    """Why each fix that was asked for cannot be made in its workbook, and what to do."""
    lines = dict.fromkeys(
        f"Left {finding.span} as it is: {finding.withheld.reason}."
        for finding in findings
        if finding.withheld and (unsafe or finding.withheld.is_safe)
    )
    return [*lines, _about_a_copy()] if lines else []


def diff_of(change: Change, name: str, context: int) -> Sequence[str]:
    import difflib

    from cardgen.source.folder import decode

    if change.before and change.after and change.before.startswith(b"PK\x03\x04"):
        from cardgen.editing.workbook.fixing import changed_cells

        lines = [f"--- {name}", f"+++ {name}"]
        for cell, was, now in changed_cells(change.before, change.after):
            lines += [f"@@ {cell} @@", *(f"-{line}" for line in was.splitlines())]
            lines += [f"+{line}" for line in now.splitlines()]
        return lines
    old, new = (decode(data or b"").split("\n") for data in (change.before, change.after))
    return list(difflib.unified_diff(old, new, name, name, lineterm="", n=context))
