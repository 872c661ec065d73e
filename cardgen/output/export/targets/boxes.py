"""Tuck boxes and dividers."""

from collections.abc import Iterator
from typing import Any

from cardgen.base.findings import Span
from cardgen.base.units import MM
from cardgen.graphics.frame import Frame
from cardgen.layout.nets import Net, Panel
from cardgen.layout.tuck_box import tuck_box
from cardgen.model.game import Card, Deck
from cardgen.model.sizes import Size
from cardgen.output.export.job import File, Job, target
from cardgen.output.export.options import PAPER, Option
from cardgen.output.printing.parts import Imposer
from cardgen.output.printing.volume import Volume
from cardgen.output.sheets.grid import Grid
from cardgen.output.sheets.page import Piece

_STOCK = 0.32 * MM
# Room for the cards to slide, and for the folds to take up.
_EASE = 1.5 * MM
_DIVIDER_TAB = 9 * MM
# Smaller pieces are tokens and larger ones are boards, and neither goes in a tuck box.
_NARROWEST_CARD = 35 * MM
_LONGEST_CARD = 145 * MM

_THICKNESS = Option(
    "stock", "One card's thickness; 0.32mm by default.", "LENGTH", "0.32mm", label="Card thickness"
)


def _not_cards(deck: Deck) -> tuple[str, str] | None:
    is_cards = not deck.net and min(deck.size) > _NARROWEST_CARD and max(deck.size) < _LONGEST_CARD
    return None if is_cards else ("it is not a deck of cards", "keep it in an envelope")


def _drawn(job: Job, name: str, size: Size, variables: dict[str, Any]) -> Frame:
    template = job.faces.templates.get(name, Span(job.game.source.span.file))
    frame = template.draw(size, variables) if template else Frame(*size)
    job.faces.reporter.at_source(frame)
    return frame


def _imposer(job: Job) -> Imposer:
    return Imposer(job.faces, job.paper, "none", lambda: None)


@target("tuckbox", PAPER, _THICKNESS, objection=_not_cards)
def tuck_boxes(job: Job) -> Iterator[File]:
    for deck, counts in job.decks():
        imposer, total = _imposer(job), sum(counts.values())
        inside = Size(*(side + _EASE for side in sorted(deck.size)))
        depth = max(total * job.length("stock", _STOCK) + _EASE, 6 * MM)
        nets = tuck_box(inside, depth, parts=1)
        if not Grid.best(imposer.paper, nets[0].size, nets[0].cuts):
            nets = tuck_box(inside, depth, parts=2)
        parts = []
        for number, net in enumerate(nets, 1):
            first = next(iter(counts))
            piece = Piece(first, _assembled(job, net, deck, first, total), None)
            title = f"{deck.title} box"
            if len(nets) > 1:
                title += f", part {number} of 2"
            parts.append(imposer.part(deck.id, title, net.size, net.cuts, [piece], 1))
        yield (
            f"{job.game.id}-{deck.id}-box.pdf",
            Volume(parts, imposer).pdf(f"{job.game.title}: {deck.title} box"),
        )


def _assembled(job: Job, net: Net, deck: Deck, card: Card, total: int) -> Frame:
    def draw(_: int, panel: Panel) -> Frame:
        facts = {"name": panel.name, **panel.size._asdict()}
        return _drawn(
            job, "tuckbox", panel.size, {"panel": facts, "deck": deck, "card": card, "total": total}
        )

    return job.faces.inked(net.assembled(draw))


@target("dividers", PAPER, objection=_not_cards)
def dividers(job: Job) -> Iterator[File]:
    imposer, by_size = _imposer(job), dict[Size, list[Piece]]()
    for deck, counts in job.decks():
        size, card = Size(deck.size.width, deck.size.height + _DIVIDER_TAB), next(iter(counts))
        face = _drawn(
            job, "divider", size, {"deck": deck, "card": card, "total": sum(counts.values())}
        )
        by_size.setdefault(size, []).append(Piece(card, job.faces.inked(face), None))
    parts = [
        imposer.part("dividers", "Dividers", size, None, pieces, len(pieces))
        for size, pieces in by_size.items()
    ]
    yield f"{job.game.id}-dividers.pdf", Volume(parts, imposer).pdf(f"{job.game.title}: dividers")
