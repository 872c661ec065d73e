"""Pictures for the screen, drawn by the print pipeline."""

from collections import OrderedDict
from pathlib import Path
from typing import NamedTuple

from cardgen.base.findings import GameError, Problem, Span, UsageError
from cardgen.graphics.fingerprint import fingerprint
from cardgen.graphics.frame import Frame, Picture
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import BLACK
from cardgen.layout.art.icons import contained, scaled_into
from cardgen.layout.context import Context
from cardgen.layout.faults import CONTENT_RULES
from cardgen.layout.template.files import BASE_TEMPLATE
from cardgen.output.export.pictures import centred, encode
from cardgen.output.pdf.pdfium import page_sizes, pdf_pixels
from cardgen.output.pdf.pixels import rasterize
from cardgen.output.sheets.page import BLEED
from cardgen.studio.workspace.snapshot import Snapshot

_KEPT = 1500
_WIDEST = 2400
_SWATCH = Rect(0, 0, 72, 72)


class Shot(NamedTuple):
    """`stamp` changes only when the card's look does."""

    stamp: str
    png: bytes


def png_of(frame: Frame, width: int) -> bytes:
    dpi = 72 * min(max(width, 16) / frame.width, _WIDEST / max(frame.width, frame.height))
    return encode(next(rasterize([frame], dpi)), "png", dpi)


def with_bleed(frame: Frame, bleed: float = BLEED) -> Frame:
    return centred(frame, frame.width + 2 * bleed, frame.height + 2 * bleed)


class Pictures:
    """Outlives each snapshot, so that a card is drawn again only if it looks different."""

    def __init__(self) -> None:
        self._shots: OrderedDict[tuple[object, ...], Shot] = OrderedDict()

    def card(self, snapshot: Snapshot, key: str, side: str, width: int, bleed: bool) -> Shot:
        """While its template is broken, a card keeps its last good picture."""
        card, slot = snapshot.card(key), (key, side, width, bleed)
        deck, faces = snapshot.deck(card.deck), snapshot.faces
        frame, is_broken = Frame(*faces.cut(deck)[0]), True
        try:
            frame = faces.face(card, side) or frame
            is_broken = bool(getattr(deck, side) and not faces.template(deck, side, card))
        except GameError as error:
            snapshot.drawing.extend(error.findings)
        is_broken |= any(fault.problem.rule not in CONTENT_RULES for fault in frame.faults)
        shot = self._shots.pop(slot, None)
        stamp = f"{fingerprint(frame).hex()[:20]}-{side}-{width}-{bleed}"
        if not shot or (shot.stamp != stamp and not is_broken):
            shot = Shot(stamp, png_of(with_bleed(frame, BLEED if bleed else 0.0), width))
        self._shots[slot] = shot
        if len(self._shots) > _KEPT:
            self._shots.popitem(last=False)
        return shot


def context_of(snapshot: Snapshot, deck: str) -> Context:
    faces = snapshot.faces
    template = faces.template(snapshot.deck(deck), "front")
    template = template or faces.templates.get(BASE_TEMPLATE, Span(""))
    assert template
    return template.context


def swatch(snapshot: Snapshot, deck: str, name: str, is_icon: bool) -> bytes:
    """An icon or a file of art. Even an SVG reaches the page as pixels alone."""
    context = context_of(snapshot, deck)
    try:
        if is_icon:
            return png_of(
                Frame(72, 72, [scaled_into(context.icons.frame(name, BLACK), _SWATCH)]), 96
            )
        art = context.library.loosely(name)
        return png_of(Frame(72, 72, [Picture(art, contained(art, _SWATCH), BLACK)]), 160)
    except Problem:
        return png_of(Frame(72, 72), 16)


def page_count(file: Path) -> int:
    return len(page_sizes(file.read_bytes())) if file.suffix == ".pdf" else 1


def page_of(file: Path, page: int, width: int) -> bytes:
    """A page of a PDF, counted from 0, or an image, made small."""
    width = min(max(width, 16), _WIDEST)
    if file.suffix != ".pdf":
        from PIL import Image

        with Image.open(file) as image:
            image.thumbnail((width, _WIDEST))
            return encode(image.convert("RGBA"), "png", 96)
    pdf = file.read_bytes()
    sizes = page_sizes(pdf)
    if not 0 <= page < len(sizes):
        raise UsageError("there is no such page")
    size = width, round(width * sizes[page][1] / sizes[page][0])
    return encode(next(pdf_pixels(pdf, [size], page)), "png", 96)
