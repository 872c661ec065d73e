"""One picture of a fanned hand, for a web page or a pitch."""

import math
from collections.abc import Iterator

from cardgen.graphics.frame import Frame, Group, Item, Shadow, Shape, Stroke, turned
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import BLACK, WHITE
from cardgen.graphics.paths import outline_of, rectangle
from cardgen.output.export.grids import no_nets
from cardgen.output.export.job import File, Job, target
from cardgen.output.export.options import DPI
from cardgen.output.export.pictures import encode
from cardgen.output.pdf.document import pdf_of
from cardgen.output.pdf.pdfium import pdf_pixels
from cardgen.output.pdf.pixels import pixel_size

_USUAL_CARDS = 5
_MOST_CARDS = 7
# Between two cards, in degrees.
_TURN = 11
# From the pivot to a card's middle, in card heights.
_REACH = 2.3
_CORNER = 8.5


def hand_picture(job: Job, kind: str, dpi: float) -> bytes:
    """From the deck with most cards: those that were chosen, or five from all through it."""
    deck, counts = max(job.decks(), key=lambda pair: len(pair[1]))
    cards = list(counts)
    if len(cards) > _MOST_CARDS:
        cards = [cards[n * (len(cards) - 1) // (_USUAL_CARDS - 1)] for n in range(_USUAL_CARDS)]
    box, items = Rect(0, 0, *deck.size), list[Item]()
    outline = outline_of(deck.shape, deck.size) or rectangle(box, _CORNER)
    blank = Frame(*deck.size, [Shape(outline, WHITE)])
    shadow = Shadow(blank, -1, 2, box.height / 40, BLACK._replace(alpha=0.4))
    edge = Shape(outline, None, Stroke(BLACK._replace(alpha=0.25), 0.4))
    reaches = []
    for place, card in enumerate(cards):
        face = Frame(
            *deck.size, [shadow, Group(blank), Group(job.sides(card)[0], clip=outline), edge]
        )
        angle, reach = (place - (len(cards) - 1) / 2) * _TURN, max(deck.size) * _REACH
        at = box._replace(
            x=reach * math.sin(math.radians(angle)), y=-reach * math.cos(math.radians(angle))
        )
        items.append(group := turned(face, at, angle))
        reaches.append(group.matrix.bounds(box))
    whole = Rect.around(reaches).grown(*[box.height / 16] * 4)
    frame = Frame(whole.width, whole.height, [Group(Frame(0, 0, items), -whole.x, -whole.y)])
    dpi = min(dpi, 72 * 4096 / max(whole[2:]))
    return encode(
        next(pdf_pixels(pdf_of([frame]), [pixel_size(frame, dpi)], is_on_paper=False)), kind, dpi
    )


@target("hand", DPI, objection=no_nets)
def write(job: Job) -> Iterator[File]:
    yield f"{job.game.id}-hand.png", hand_picture(job, "png", job.dpi)
