"""The roles of a bare file's columns: those that the user chose, and the guesses, said once."""

import re
from collections import Counter
from collections.abc import Iterable

from cardgen.base.findings import Findings, Span
from cardgen.loading.columns import chosen_columns, headers_of
from cardgen.loading.description.card_list import CardList, Description
from cardgen.loading.description.column_roles import Guess, guess_roles
from cardgen.loading.description.counts import count_column
from cardgen.loading.description.sides import by_side
from cardgen.loading.description.switches import may_be_a_switch
from cardgen.loading.description.values import ColumnValues
from cardgen.loading.description.wishes import FilePart
from cardgen.loading.roles import is_known_header, likely_roles, plain_name, role_by_words
from cardgen.model.roles import BACK, SHARED_ROLES, is_color
from cardgen.source.nodes import Mapping, Node, Scalar

# As in a game, # marks a column of notes; but "#" and "# of copies" are numbers.
_MARKED_AS_NOTES = re.compile(r"#\s*+(?!of\b)\w")
# So many cards say what a column holds.
_MOST_LOOKED_AT = 2000


def read_headers(headers: dict[str, Span], description: Description) -> dict[str, Span]:
    """Without those that are marked as notes, or that the user has left out."""
    wanted = {}
    for header, span in headers.items():
        is_used = is_known_header(header) or header in description.reading.use.values()
        is_used = is_used or role_by_words(header) == "count"
        reason = "starts with #" if _MARKED_AS_NOTES.match(header) and not is_used else None
        if not description.omits(FilePart("column", header, span), reason):
            wanted[header] = span
    return wanted


def roles_of(
    cards: CardList, headers: dict[str, Span], description: Description, findings: Findings
) -> dict[str, str]:
    """The role of each column that is printed, in the order of the columns."""
    columns, distinct = _values(cards.entries, headers)
    chosen = _chosen(headers, columns, description, findings)
    if "count" not in chosen:
        free = {h: span for h, span in headers.items() if not any(h in c for c in chosen.values())}
        chosen["count"] = list(filter(None, [count_column(cards, free, description)]))
    computed = _computed(cards.entries)
    taken = {header for own in chosen.values() for header in own}
    front, back = by_side({h: values for h, values in columns.items() if h not in taken})
    front = {header: front.get(header, header) for header in columns if header not in back}
    roles: dict[str, str] = {}
    for side, prefix, wishes in ((front, "", chosen), (back, BACK, {"count": []})):
        own = {h: ColumnValues(plain, columns[h], h in computed) for h, plain in side.items()}
        guess = guess_roles(own, distinct, wishes, set())
        kept = {
            header
            for header, reason in guess.unprinted.items()
            if not description.omits(FilePart("column", header, headers[header]), reason)
        }
        guess = guess_roles(own, distinct, wishes, kept) if kept else guess
        roles |= {header: prefix + role for header, role in guess.roles.items()}
    return roles


def guess_for_a_deck(entries: list[Node], known: dict[str, str], others: list[str]) -> Guess:
    """What the `others` are for, beside the header that is `known` for each built-in role."""
    columns, cards = _values(entries, [*known.values(), *others])
    own = {header: ColumnValues(header, values) for header, values in columns.items()}
    chosen = {role: [header] if header in own else [] for role, header in known.items()}
    guess = guess_roles(own, cards, chosen, set())
    # A switch may be filled only on the cards that it has taken out.
    emptied = [header for header in others if header not in own and may_be_a_switch(header)]
    guess.unprinted |= dict.fromkeys(emptied, "about the work")
    return guess


def _computed(entries: list[Node]) -> set[str]:
    """The headers of the columns that formulas fill."""
    rows = [entry.values for entry in entries[:_MOST_LOOKED_AT] if isinstance(entry, Mapping)]
    cells = ((header, cell) for row in rows for header, cell in row.items())
    formulas = Counter(h for h, cell in cells if isinstance(cell, Scalar) and cell.look.is_formula)
    return {header for header, number in formulas.items() if number * 2 > len(rows)}


def _values(entries: list[Node], headers: Iterable[str]) -> tuple[dict[str, list[str]], int]:
    """Each filled column's values, on the different cards, and the number of those."""
    columns: dict[str, list[str]] = {header: [] for header in headers}
    seen: set[tuple[tuple[str, str], ...]] = set()
    for entry in entries:
        if not isinstance(entry, Mapping):
            continue
        cells = tuple(
            (header, node.text)
            for header, node in entry.values.items()
            if header in columns
            and isinstance(node, Scalar)
            and node.text.strip()
            and not node.is_blank
        )
        if cells in seen:
            continue
        is_enough = len(seen) >= _MOST_LOOKED_AT
        for header, text in cells:
            if not (is_enough and columns[header]):
                columns[header].append(text.strip())
        if not is_enough:
            seen.add(cells)
    return {header: values for header, values in columns.items() if values}, len(seen)


def _chosen(
    headers: dict[str, Span],
    columns: dict[str, list[str]],
    description: Description,
    findings: Findings,
) -> dict[str, list[str]]:
    """A role that several columns may share takes them with commas between."""
    chosen: dict[str, list[str]] = {}
    everywhere = {
        plain_name(h) for own in description.lists.values() for h in headers_of(own.entries)
    }
    elsewhere = everywhere - set(map(plain_name, headers))
    for role, wanted in description.reading.use.items():
        # Among several sheets, a choice is about those that have the column or the doubt.
        is_plain = role == "count" and len(description.lists) > 1 and role in likely_roles(headers)
        is_about_others = plain_name(wanted) in elsewhere or (is_plain and wanted == "none")
        if is_about_others and not description.is_chosen_here(role):
            continue
        names = wanted.split(",") if role in SHARED_ROLES and wanted not in headers else [wanted]
        found = (
            chosen_columns({role: n.strip()}, headers, description.whole, findings) for n in names
        )
        chosen[role] = [header for each in found for header in each.values() if header]
    if any(not is_color(v) for header in chosen.get("color", ()) for v in columns.get(header, ())):
        chosen["suit"], chosen["color"] = chosen["color"], []
    return chosen


def guesses_text(roles: dict[str, str]) -> str | None:
    """None if every header is its own role, so that nothing was guessed."""
    if all(header == role for header, role in roles.items()):
        return None
    by_role: dict[str, list[str]] = {}
    for header, role in roles.items():
        by_role.setdefault(role, []).append(header)
    return "columns are read as " + "; ".join(f"{r}={', '.join(h)}" for r, h in by_role.items())
