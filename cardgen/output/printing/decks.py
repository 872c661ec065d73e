"""A deck as a part of the printed game."""

from collections.abc import Iterator, Sequence

from cardgen.model.game import Card, Deck
from cardgen.output.printing.backs import has_telling_backs, tell_of_lost_backs
from cardgen.output.printing.batches import FEWEST_SHEETS, in_batches
from cardgen.output.printing.parts import Imposer, Part
from cardgen.output.sheets.grid import Grid
from cardgen.output.sheets.page import Piece


def deck_part(deck: Deck, counts: Sequence[tuple[Card, int]], imposer: Imposer) -> Part:
    faces = imposer.faces
    size, outline = faces.cut(deck)
    plan = imposer.plan(size, outline, deck)
    total = sum(count for _, count in counts)
    if isinstance(plan, Grid) and plan.sheet_count(total) >= FEWEST_SHEETS:
        sheets = in_batches(imposer, plan, deck.title, counts)
    else:
        sheets = imposer.painted(plan, deck.title, _pieces(counts, imposer), total)
    part = Part(deck.id, deck.title, deck.about, deck, total, list(sheets))
    cards = [card for card, _ in counts]
    if imposer.flip == "none" and deck.back and has_telling_backs(faces.game, cards):
        part.lost_its_backs = True
        tell_of_lost_backs(deck, faces.findings)
    return part


def _pieces(counts: Sequence[tuple[Card, int]], imposer: Imposer) -> Iterator[Piece]:
    for card, count in counts:
        yield from imposer.pieces_of(card, count, count > 1)
        imposer.advance()
