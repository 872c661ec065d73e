"""A file for each card, and for each page of the rules."""

from collections.abc import Iterable, Iterator
from functools import partial

from PIL import Image

from cardgen.base.findings import UsageError
from cardgen.graphics.fingerprint import fingerprint
from cardgen.graphics.frame import Frame
from cardgen.model.game import Card
from cardgen.output.export.job import File, Job, file_names, target
from cardgen.output.export.options import BLEED, DPI, Option
from cardgen.output.export.pictures import Form, centred, image_files, mask_of
from cardgen.output.export.rulebook import numbered, pages_of_rules

_CORNERS = Option("corners", "Round the corners.", "RADIUS", "3mm", label="Corner radius")
_SUFFIXES = {"png": "png", "jpeg": "jpg", "webp": "webp"}


def write(job: Job, kind: str) -> Iterator[File]:
    dpi, bleed, corners = (job.dpi, job.length("bleed", 0), job.length("corners", 0))
    if bleed and corners:
        raise UsageError("round corners would cut into the bleed; give one or the other")

    def files(
        folder: str, faces: Iterable[tuple[str, Frame]], mask: Image.Image | None
    ) -> Iterator[File]:
        frames = (
            (
                f"{folder}{name}.{_SUFFIXES[kind]}",
                centred(face, face.width + 2 * bleed, face.height + 2 * bleed),
            )
            for name, face in faces
        )
        return image_files(job, frames, Form(kind, dpi, mask))

    for deck, counts in job.decks():
        folder = f"{deck.id}/" if len(job.game.decks) > 1 else ""
        mask = None if bleed or deck.net else mask_of(deck.shape, deck.size, corners, dpi)
        yield from files(folder, _named_sides(job, list(counts)), mask)
    yield from files("rules/", numbered("rules", pages_of_rules(job)), None)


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


for _kind in _SUFFIXES:
    target(_kind, DPI, BLEED, _CORNERS, takes_rules=True)(partial(write, kind=_kind))
