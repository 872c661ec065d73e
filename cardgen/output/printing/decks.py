"""Decks as parts of the printed game."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.model.game import Card, Deck
from cardgen.output.printing.backs import has_telling_backs, tell_of_lost_backs
from cardgen.output.printing.batches import FEWEST_SHEETS, in_batches
from cardgen.output.printing.parts import Imposer, Part, Plan
from cardgen.output.sheets.cutters import CutterGrid
from cardgen.output.sheets.grid import Grid
from cardgen.output.sheets.packing import Band, may_share, shared_sheets
from cardgen.output.sheets.page import Piece

Counts = list[tuple[Card, int]]


class _Run(NamedTuple):
    """Pieces that follow one another on sheets of one plan."""

    plan: Plan
    counts: Counts

    @property
    def total(self) -> int:
        return sum(count for _, count in self.counts)


def deck_parts(counts: Sequence[tuple[Card, int]], imposer: Imposer) -> list[Part]:
    """One for each deck, unless they are packed."""
    runs = []
    for name, own in groupby(counts, lambda pair: pair[0].deck):
        deck = imposer.faces.game.decks[name]
        runs.append(_Run(imposer.plan_of(deck, bool(deck.back or deck.continues)), list(own)))
    printed = [(_decks_of(run, imposer)[0], [card for card, _ in run.counts]) for run in runs]
    parts = [_part(run, imposer) for run in (_packed(runs) if imposer.options.pack else runs)]
    for deck, cards in printed:
        if imposer.flip == "none" and deck.kind != "standee" and _needs_backs(cards, imposer):
            next(part for part in parts if deck in part.decks).lost_backs.append(deck)
            tell_of_lost_backs(deck, imposer.faces.findings)
    return parts


def _needs_backs(cards: list[Card], imposer: Imposer) -> bool:
    game = imposer.faces.game
    has_words = game.decks[cards[0].deck].back and has_telling_backs(game, cards)
    return bool(has_words) or any(map(imposer.faces.halves, cards))


def _packed(runs: list[_Run]) -> list[_Run]:
    """Decks of one size run on from each other. Then what is left of each size shares sheets."""
    joined: list[_Run] = []
    for run in runs:
        alike = (each for each in joined if isinstance(run.plan, Grid) and each.plan == run.plan)
        if same := next(alike, None):
            same.counts.extend(run.counts)
        else:
            joined.append(_Run(run.plan, list(run.counts)))
    bands = [
        Band.of(at, run.plan, run.total % len(run.plan))
        for at, run in enumerate(joined)
        if isinstance(run.plan, Grid) and not isinstance(run.plan, CutterGrid)
        if may_share(run.plan) and run.total % len(run.plan)
    ]
    shared = [
        _Run(
            sheet,
            [pair for b in sheet.bands for pair in _take_last(joined[b.key].counts, b.pieces)],
        )
        for sheet in shared_sheets(bands)
    ]
    return [run for run in (*joined, *shared) if run.counts]


def _take_last(counts: Counts, copies: int) -> Counts:
    taken: Counts = []
    while copies:
        card, count = counts.pop()
        counts += [(card, count - copies)] if count > copies else []
        taken.insert(0, (card, min(count, copies)))
        copies -= taken[0][1]
    return taken


def _decks_of(run: _Run, imposer: Imposer) -> list[Deck]:
    names = dict.fromkeys(card.deck for card, _ in run.counts)
    return [imposer.faces.game.decks[name] for name in names]


def _part(run: _Run, imposer: Imposer) -> Part:
    decks, (plan, counts) = _decks_of(run, imposer), run
    title = ", ".join(deck.title for deck in decks)
    if isinstance(plan, Grid) and plan.sheet_count(run.total) >= FEWEST_SHEETS:
        sheets = in_batches(imposer, plan, title, counts)
    else:
        sheets = imposer.painted(plan, title, _pieces(counts, imposer), run.total)
    about = decks[0].about if len(decks) == 1 else None
    return Part(decks[0].id, title, about, decks, run.total, list(sheets), plan=plan)


def _pieces(counts: Counts, imposer: Imposer) -> Iterator[Piece]:
    for card, count in counts:
        yield from imposer.pieces_of(card, count, count > 1)
        imposer.advance()
