"""Cards side by side in one image, with no gaps."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from cardgen.graphics.fingerprint import fingerprint
from cardgen.graphics.frame import Frame
from cardgen.model.game import Card, Deck
from cardgen.model.sizes import Size
from cardgen.output.export.job import File, Job, Objection
from cardgen.output.export.pictures import centred, encode
from cardgen.output.pdf.pixels import pixel_size, rasterize

MOST_PIXELS = 4096

_MOST_COLUMNS = 10
_MOST_ROWS = 7


class CardGrid(NamedTuple):
    """`back` names one image for all its cards, or a matching grid if `has_own_backs`."""

    cards: Sequence[Card]
    columns: int
    rows: int
    front: str
    back: str
    has_own_backs: bool
    files: list[File]


def no_nets(deck: Deck) -> Objection | None:
    return (
        ("a net is of no use on a screen", "use the table's own dice and bags")
        if deck.net
        else None
    )


def dpi_within(job: Job, width: float, height: float) -> float:
    return min(job.dpi, (MOST_PIXELS - 10) * 72 / max(width, height))


def turned_sides(job: Job, card: Card, angle: int) -> tuple[Frame, Frame | None]:
    """Upright, or turned by a right angle. The back, seen from below, turns the other way."""
    front, back = job.sides(card)
    if not angle:
        return front, back
    size = front.height, front.width
    return centred(front, *size, angle), back and centred(back, *size, -angle)


def grids_of(
    job: Job, deck: Deck, cards: Sequence[Card], keeps_last_cell: bool, angle: int = 0
) -> Iterator[CardGrid]:
    """With `keeps_last_cell`, that cell is no card's, and shows a back."""
    size = Size(deck.size.height, deck.size.width) if angle else deck.size
    kept = 1 if keeps_last_cell else 0
    each = _MOST_COLUMNS * _MOST_ROWS - kept
    for number, start in enumerate(range(0, len(cards), each), 1):
        batch = cards[start : start + each]
        columns, rows = _shape(len(batch) + kept, size, least=1 + kept)
        dpi = dpi_within(job, size.width * columns, size.height * rows)
        sides = [turned_sides(job, card, angle) for card in batch]
        backs = [back or Frame(*size) for _, back in sides]
        has_own_backs = len(set(map(fingerprint, dict.fromkeys(backs)))) > 1
        hidden = (
            {columns * rows - 1: Frame(*size) if has_own_backs else backs[0]}
            if keeps_last_cell
            else {}
        )
        fronts = dict(enumerate(front for front, _ in sides)) | hidden
        shape = (columns, rows) if has_own_backs else (1, 1)
        images = (
            _image(fronts, columns, rows, dpi),
            _image(dict(enumerate(backs[: math.prod(shape)])), *shape, dpi),
        )
        names = f"{deck.id}-{number}.png", f"{deck.id}-{number}-back.png"
        files = [
            (name, encode(image, "png", dpi)) for name, image in zip(names, images, strict=True)
        ]
        yield CardGrid(batch, columns, rows, *names, has_own_backs, files)


def _shape(cells: int, size: Size, least: int) -> tuple[int, int]:
    """The columns and rows that give each card the most pixels."""
    shapes = ((c, max(-(-cells // c), least)) for c in range(least, _MOST_COLUMNS + 1))
    allowed = (shape for shape in shapes if shape[1] <= _MOST_ROWS)
    return min(allowed, key=lambda s: (max(s[0] * size.width, s[1] * size.height), s[0] * s[1]))


def _image(cells: dict[int, Frame], columns: int, rows: int, dpi: float) -> Image.Image:
    width, height = pixel_size(cells[0], dpi)
    grid = Image.new("RGB", (width * columns, height * rows), "white")
    for index, image in zip(cells, rasterize(list(cells.values()), dpi), strict=True):
        grid.paste(image, (index % columns * width, index // columns * height))
    return grid
