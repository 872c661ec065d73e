"""The card list for a spreadsheet, and grids of cards with an index."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from cardgen.expressions import to_text
from cardgen.model.game import IGNORE_CHECKS, Card
from cardgen.output.export.grids import grids_of, no_nets
from cardgen.output.export.job import File, Job, target
from cardgen.output.export.options import DPI
from cardgen.source.delimited import LIKE_A_FORMULA


def csv_file(rows: Iterable[Sequence[object]]) -> bytes:
    """An apostrophe keeps text that begins like a formula as text. The mark tells Excel it is
    UTF-8.
    """

    def cell(value: object) -> str:
        text = to_text(value)
        is_formula = not isinstance(value, int | float) and LIKE_A_FORMULA.match(text)
        return f"'{text}" if is_formula or text.startswith(("\t", "\r")) else text

    csv.writer(buffer := io.StringIO()).writerows(map(cell, row) for row in rows)
    return buffer.getvalue().encode("utf-8-sig")


@target("csv")
def card_list(job: Job) -> Iterator[File]:
    for deck, counts in job.decks():
        rows = [_values(card, count) for card, count in counts.items()]
        names = [name for name in rows[0] if any(to_text(row[name]) for row in rows)]
        yield f"{deck.id}.csv", csv_file([names, *([row[n] for n in names] for row in rows)])


def _values(card: Card, count: int) -> dict[str, object]:
    """A name that was made up for the card is left out, or it would come back as a title."""
    name = card.name if card.is_given("name") else None
    return {**card.fields, "name": name, "count": count, IGNORE_CHECKS: None}


@target("sheets", DPI, stands_alone=True)
def sheets(job: Job) -> Iterator[File]:
    index: list[Sequence[object]] = [
        (
            "deck",
            "name",
            "count",
            "sheet",
            "columns",
            "rows",
            "column",
            "row",
            "back",
            "back_is_sheet",
        )
    ]
    for deck, counts in job.decks(no_nets):
        for grid in grids_of(job, deck, list(counts), keeps_last_cell=False):
            yield from grid.files if deck.back else grid.files[:1]
            back = (grid.back, "yes" if grid.has_own_backs else "no") if deck.back else ("", "")
            for cell, card in enumerate(grid.cards):
                row, column = divmod(cell, grid.columns)
                index.append(
                    (
                        deck.id,
                        card.name,
                        counts[card],
                        grid.front,
                        grid.columns,
                        grid.rows,
                        column + 1,
                        row + 1,
                        *back,
                    )
                )
    yield "index.csv", csv_file(index)
