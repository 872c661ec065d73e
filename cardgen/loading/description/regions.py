"""Dividing a sheet into its tables, which may stand side by side or one below another."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from cardgen.loading.description.card_list import Description
from cardgen.loading.description.headers import (
    has_only_labels,
    heads_alike,
    known_headers,
    label_of,
)
from cardgen.loading.description.verdicts import amount_of
from cardgen.loading.roles import may_name_cards, plain_name, roles_by_name
from cardgen.source.nodes import Scalar
from cardgen.source.sheet import Row

_ABOUT_THE_DECK = re.compile(
    r"\b(total|count|sum|summary|stats|statistics|percent|share|curve|average|legend|key)s?\b", re.I
)
# A table of its own has few blanks, where a card's optional columns have many.
_DENSE = 0.8
_ROWS_COMPARED = 200


class Region(NamedTuple):
    """A header with the rows below it. An empty row stands for a blank line."""

    header: Row
    rows: list[Row]

    @property
    def roles(self) -> dict[str, str]:
        return roles_by_name(cell.text for cell in self.header.values())

    def within(self, columns: set[int]) -> "Region":
        def part(row: Row) -> Row:
            return {column: cell for column, cell in row.items() if column in columns}

        return Region(part(self.header), list(map(part, self.rows)))


def side_by_side(whole: Region, description: Description) -> tuple[list[Region], list[Region]]:
    """The regions of cards, and the others. Only an empty column can divide two regions."""
    used = sorted({column for row in (whole.header, *whole.rows) for column in row})
    runs = groupby(enumerate(used), lambda pair: pair[1] - pair[0])
    bands = [{column for _, column in run} for _, run in runs]
    if len(bands) < 2:
        return [whole], []
    regions = [whole.within(band) for band in bands]
    main = max(
        regions, key=lambda region: ("name" in region.roles, len(region.roles), _cells(region))
    )
    own: set[int] = set()
    more_cards = []
    others = []
    for band, region in zip(bands, regions, strict=True):
        is_declared = any(description.is_declared(label_of(c, whole.header)) for c in band)
        if region is not main and _is_like(region, main):
            more_cards.append(region)
        elif region is not main and not is_declared and _stands_apart(region, main):
            others.append(region)
        else:
            own |= band
    return [whole.within(own), *more_cards], others


def _cells(region: Region) -> int:
    return sum(map(len, region.rows))


def _is_like(region: Region, main: Region) -> bool:
    """Whether it is headed as the main table is, with names and rules of its own."""
    ours, theirs = ({plain_name(c.text) for c in b.header.values()} for b in (main, region))
    has_both = {"name", "text"} <= region.roles.keys() & main.roles.keys()
    return has_both or (len(ours) > 1 and theirs == ours)


def _stands_apart(region: Region, main: Region) -> bool:
    """Whether its rows are no part of the cards' rows, though they share lines."""
    filled = [index for index, row in enumerate(region.rows) if row]
    cards = {index for index, row in enumerate(main.rows) if row}
    columns = {column for row in region.rows for column in row}
    if not (filled and cards):
        return False
    sums = sum(cell.look.is_summary for row in region.rows for cell in row.values())
    if len(columns - region.header.keys()) * 2 >= len(columns) or sums * 2 >= len(filled):
        return True
    if region.roles.keys() & main.roles.keys() & {"name", "count", "type", "text"}:
        return True
    is_announced = any(_ABOUT_THE_DECK.search(cell.text) for cell in region.header.values())
    is_in_step = cards.issuperset(filled) and filled[-1] == max(cards)
    return not is_in_step and (is_announced or _is_a_lookup(region, filled[-1] + 1, columns))


def _is_a_lookup(region: Region, height: int, columns: set[int]) -> bool:
    """A solid region from the top, with distinct words down its first column."""
    keys = [row[min(columns)] for row in region.rows if min(columns) in row]
    are_distinct = len({cell.text for cell in keys if amount_of(cell) is None}) == len(keys) > 1
    is_dense = _cells(region) >= _DENSE * height * len(columns)
    return len(columns) > 1 and are_distinct and is_dense


def one_below_another(region: Region) -> Iterator[Region]:
    """A row that repeats the header, as on each page of a printout, divides nothing."""
    header, rows = region.header, list[Row]()
    for row in region.rows:
        if len(row) > 1 and _repeats(row, header):
            continue
        # A title may stand between the blank line and the header.
        follows_a_gap = bool(rows) and len(rows[-1]) < 2
        if header and len(row) > 1 and _is_a_header(row, Region(header, rows), follows_a_gap):
            yield Region(header, rows)
            header, rows = row, []
        else:
            rows.append(row)
    yield Region(header, rows)


def _repeats(row: Row, header: Row) -> bool:
    return row.keys() == header.keys() and all(row[c].text == header[c].text for c in row)


def _is_a_header(row: Row, above: Region, follows_a_gap: bool) -> bool:
    first = min(above.header)
    starts_alike = first in row and row[first].text == above.header[first].text
    if not ((follows_a_gap or starts_alike) and has_only_labels(row)):
        return False
    if heads_alike(row, above.header):
        return True
    if not follows_a_gap:
        return known_headers(row) > 1
    # Where other cards are of the type Ability, a row with that word is one more.
    recent = above.rows[-_ROWS_COMPARED:]
    new = {c: cell for c, cell in row.items() if not any(_has(each, c, cell) for each in recent)}
    known = known_headers(new)
    last = next((each for each in reversed(above.rows) if len(each) > 1), {})
    has_words_for_numbers = any(amount_of(last.get(column)) is not None for column in row)
    return known > 1 or (known == 1 and (starts_alike or has_words_for_numbers))


def _has(row: Row, column: int, cell: Scalar) -> bool:
    return column in row and row[column].text == cell.text


def holds_cards(region: Region, first: Region) -> bool:
    """Whether a table further down lists cards, and is no summary of them."""
    ours, theirs = ({plain_name(c.text) for c in b.header.values()} for b in (first, region))
    is_named = any(may_name_cards(cell.text) for cell in region.header.values())
    has_words = is_named or bool(region.roles.keys() & {"name", "text"})
    return has_words or len(ours & theirs) * 2 > len(ours)
