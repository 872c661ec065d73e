"""A large deck, painted in batches of sheets by as many processes as will pay.

The batches depend on the deck alone, and each has a painter of its own, so the PDF is the same
whoever paints them.
"""

import copy
import gc
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, NamedTuple

from cardgen.base.findings import Findings
from cardgen.base.workers import can_fork, ctrl_c_held, process_pool, usable_cores
from cardgen.layout.faces import Faces
from cardgen.model.game import Card
from cardgen.output.pdf.merging import Merger, Packed, packed
from cardgen.output.pdf.painter import Painter
from cardgen.output.pdf.resources import Resources
from cardgen.output.printing.parts import Imposer, PaintedSheet
from cardgen.output.sheets.grid import Grid

# A deck with fewer sheets than this is painted whole.
FEWEST_SHEETS = 25
_USUAL_BATCHES = 16
_SMALLEST_BATCH = 3
_LARGEST_BATCH = 24
# Seconds of work below which workers cost more than they save. New ones must load everything.
_WORTH_FORKING = 0.15
_WORTH_SPAWNING = 3.0


class _Painted(NamedTuple):
    """A worker has no cards of the parent's, so each place has its index among the copies."""

    sheets: list[PaintedSheet]
    resources: Packed


@dataclass
class _Deck:
    """`copies` has each piece's card, and whether that card has other copies."""

    imposer: Imposer
    grid: Grid
    title: str
    copies: list[tuple[Card, bool]]

    def paint(self, sheets: range) -> tuple[_Painted, Resources]:
        imposer, size = copy.copy(self.imposer), len(self.grid)
        # An imposer's painter names things as it meets them.
        imposer.painter = Painter(imposer.painter.inks, Resources(f"{self.mark}-{sheets.start}-"))
        own = self.copies[sheets.start * size : sheets.stop * size]
        pieces = (
            piece
            for (card, is_repeated), same in groupby(own)
            for piece in imposer.pieces_of(card, len(list(same)), is_repeated)
        )
        painted = imposer.painted(self.grid, self.title, pieces, len(self.copies), sheets.start)
        places = {card: at for at, (card, _) in enumerate(own, sheets.start * size)}
        resources = imposer.painter.resources
        return _Painted(_with_cards(list(painted), places), packed(resources)), resources

    @property
    def mark(self) -> str:
        return self.copies[0][0].deck

    def news(self) -> tuple[int, ...]:
        """It changes when drawing meets something that the user is told of."""
        faces = self.imposer.faces
        return len(faces.findings), len(faces.templates.fonts_borrowed)

    def serve(self) -> None:
        global _served
        _served = self
        # Searching what a fork has inherited would copy all its memory.
        gc.freeze()

    def __getstate__(self) -> tuple[Any, ...]:
        """For a worker that is spawned, and must make an imposer of its own."""
        own = self.imposer
        settings = own.faces.game, own.faces.draft
        return settings, (own.paper, own.flip, own.options), self.grid, self.title, self.copies

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        (game, draft), (paper, flip, options), self.grid, self.title, self.copies = state
        self.imposer = Imposer(Faces(game, Findings(), draft), paper, flip, lambda: None, options)


_served: _Deck


def _paint_for_the_parent(sheets: range) -> _Painted | None:
    """None if there is news, which the parent must meet for itself, and in order."""
    before = _served.news()
    painted, _ = _served.paint(sheets)
    return painted if _served.news() == before else None


def _with_cards(sheets: list[PaintedSheet], cards: Any) -> list[PaintedSheet]:
    """With each placed card looked up in `cards`."""

    def changed(side: Any) -> Any:
        return side and replace(
            side, placed=tuple(p._replace(card=cards[p.card]) for p in side.placed)
        )

    return [(changed(front), changed(back)) for front, back in sheets]


def _from_workers(
    deck: _Deck, batches: list[range], jobs: int | None, seconds: float
) -> Generator[_Painted | None, None, None]:
    """None for a batch that is left to this process, which does its share.

    `seconds` is about how long the batches would take here. Given `jobs` are always used.
    """
    jobs_used, forks = min(jobs or usable_cores(), len(batches)), can_fork()
    if jobs_used < 2 or (not jobs and seconds < (_WORTH_FORKING if forks else _WORTH_SPAWNING)):
        return
    pool = process_pool(jobs_used - 1, deck.serve, "fork" if forks else "spawn")
    try:
        with ctrl_c_held():
            theirs = [batch for number, batch in enumerate(batches) if number % jobs_used]
            results = pool.map(_paint_for_the_parent, theirs)
        for number in range(len(batches)):
            yield next(results) if number % jobs_used else None
    finally:
        with ctrl_c_held():
            pool.shutdown(cancel_futures=True)


def in_batches(
    imposer: Imposer, grid: Grid, title: str, counts: Sequence[tuple[Card, int]]
) -> Iterator[PaintedSheet]:
    copies = [(card, count > 1) for card, count in counts for _ in range(count)]
    deck, cards = _Deck(imposer, grid, title, copies), [card for card, _ in copies]
    total = grid.sheet_count(len(copies))
    size = min(max(total // _USUAL_BATCHES, _SMALLEST_BATCH), _LARGEST_BATCH)
    rest = [range(start, start + size) for start in range(2, total, size)]
    merger = Merger(imposer.painter.resources)
    last_copies = {card: at for at, card in enumerate(cards)}

    def taken(batch: range, painted: _Painted | None) -> list[PaintedSheet]:
        if not (painted and merger.knows_the_fonts(painted.resources)):
            painted, resources = deck.paint(batch)
            merger.learn_fonts(resources)
        merger.take(painted.resources)
        imposer.faces.makers.update(*(front.makers for front, _ in painted.sheets))
        for at in range(batch.start * len(grid), min(batch.stop * len(grid), len(cards))):
            if last_copies[cards[at]] == at:
                imposer.advance()
        return _with_cards(painted.sheets, cards)

    # The first sheet loads the templates and fonts, and the second shows how fast this deck goes.
    yield from taken(range(1), None)
    started = time.perf_counter()
    yield from taken(range(1, 2), None)
    seconds = (time.perf_counter() - started) * total
    with closing(_from_workers(deck, rest, imposer.options.jobs, seconds)) as results:
        for batch in rest:
            yield from taken(batch, next(results, None))
