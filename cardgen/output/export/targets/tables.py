"""The card list for a spreadsheet, and grids of cards with an index."""

import csv
import io
from collections.abc import Collection, Iterable, Iterator, Sequence

from cardgen.base.advice import advice
from cardgen.base.findings import Span
from cardgen.expressions import to_text
from cardgen.layout.printed_values import PrintedValues
from cardgen.model.game import INSTRUCTIONS, Card, Deck
from cardgen.output.export.grids import dpi_within, grids_of, no_nets
from cardgen.output.export.job import File, Job, target
from cardgen.output.export.options import DPI
from cardgen.output.export.pictures import Form, image_files
from cardgen.output.export.rulebook import numbered, pages_of_rules
from cardgen.source.delimited import LIKE_A_FORMULA

_INDEX_HEADER = "deck name count sheet columns rows column row back back_is_sheet"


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


@target("csv", draws=False)
def card_list(job: Job) -> Iterator[File]:
    for deck, counts in job.decks():
        rows = [_values(card, count, job.printed) for card, count in counts.items()]
        names = [name for name in deck.fields if any(name in row for row in rows)]
        _tell_of_left_out(deck, counts, names, job)
        yield f"{deck.id}.csv", csv_file([names, *([row.get(n) for n in names] for row in rows)])


def _values(card: Card, count: int, printed: PrintedValues) -> dict[str, object]:
    """A name that was made up for the card is left out, or it would come back as a title."""
    values = printed.of(card).items()
    return {k: v for k, v in values if k != "name" or card.is_given("name")} | {"count": count}


def _tell_of_left_out(deck: Deck, cards: Collection[Card], written: list[str], job: Job) -> None:
    others = [name for name in deck.fields if name not in (*written, *INSTRUCTIONS)]
    left_out = [name for name in others if any(card.is_given(name) for card in cards)]
    if left_out:
        headers = ", ".join(f'"{deck.header(name)}"' for name in left_out)
        message = f"{deck.id}.csv has only what is printed, and so lacks {headers}"
        hint = advice('for every value, run "cardgen cards --format json"')
        job.findings.tell("note", "unprinted", message, Span(job.game.source.span.file), hint)


@target("sheets", DPI, stands_alone=True, takes_rules=True, objection=no_nets)
def sheets(job: Job) -> Iterator[File]:
    index: list[Sequence[object]] = [_INDEX_HEADER.split()]
    for deck, counts in job.decks():
        has_backs = job.has_backs(deck, counts)
        for grid in grids_of(job, deck, list(counts), keeps_last_cell=False):
            yield from grid.files if has_backs else grid.files[:1]
            back = (grid.back, "yes" if grid.has_own_backs else "no") if has_backs else ("", "")
            for cell, card in enumerate(grid.cards):
                row, column = divmod(cell, grid.columns)
                place = grid.front, grid.columns, grid.rows, column + 1, row + 1
                index.append((deck.id, card.name, counts[card], *place, *back))
    if pages := pages_of_rules(job):
        form = Form("png", dpi_within(job, pages[0].width, pages[0].height))
        named = ((f"{name}.png", page) for name, page in numbered("rules", pages))
        yield from image_files(job, named, form)
    yield "index.csv", csv_file(index)
