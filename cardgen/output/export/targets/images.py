"""A file for each card."""

from collections.abc import Iterator
from functools import partial

from PIL import Image, ImageOps

from cardgen.base.findings import UsageError
from cardgen.graphics.fingerprint import fingerprint
from cardgen.graphics.frame import Frame, Shape
from cardgen.graphics.paint import BLACK
from cardgen.graphics.paths import outline_of, rectangle
from cardgen.model.game import Card, Deck
from cardgen.output.export.job import File, Job, file_names, target
from cardgen.output.export.options import BLEED, DPI, Option
from cardgen.output.export.pictures import Form, centred, image_files
from cardgen.output.pdf.pixels import rasterize

_CORNERS = Option("corners", "Round the corners.", "RADIUS", "3mm")
_SUFFIXES = {"png": "png", "jpeg": "jpg", "webp": "webp"}


def write(job: Job, kind: str) -> Iterator[File]:
    dpi, bleed, corners = (job.dpi, job.length("bleed", 0), job.length("corners", 0))
    if bleed and corners:
        raise UsageError("round corners would cut into the bleed; give one or the other")
    decks = job.decks()
    for deck, counts in decks:
        folder = f"{deck.id}/" if len(job.game.decks) > 1 else ""
        frames = (
            (
                f"{folder}{name}.{_SUFFIXES[kind]}",
                centred(face, face.width + 2 * bleed, face.height + 2 * bleed),
            )
            for name, face in _named_sides(job, list(counts))
        )
        mask = None if bleed else _mask(deck, corners, dpi)
        yield from image_files(job, frames, Form(kind, dpi, mask))


def _named_sides(job: Job, cards: list[Card]) -> Iterator[tuple[str, Frame]]:
    """A back that the whole deck shares is one file."""
    backs: dict[str, Frame] = {}
    for card, name in file_names(cards).items():
        front, back = job.sides(card)
        yield name, front
        if back:
            backs[f"{name} back"] = back
    is_shared = (
        len(backs) == len(cards) and len(set(map(fingerprint, dict.fromkeys(backs.values())))) == 1
    )
    yield from [("back", next(iter(backs.values())))] if is_shared else backs.items()


def _mask(deck: Deck, corners: float, dpi: float) -> Image.Image | None:
    whole = Frame(*deck.size)
    outline = outline_of(deck.shape, deck.size) or (corners and rectangle(whole.box, corners))
    if deck.net or not outline:
        return None
    return ImageOps.invert(
        next(rasterize([Frame(*deck.size, [Shape(outline, BLACK)])], dpi)).convert("L")
    )


for _kind in _SUFFIXES:
    target(_kind, DPI, BLEED, _CORNERS)(partial(write, kind=_kind))
