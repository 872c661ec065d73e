"""The window that holds a card's art, so that the page can move the art in it by itself."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardgen.graphics.frame import ArtWindow, Drawing, Fill, Frame, Group, Picture
from cardgen.graphics.geometry import IDENTITY, Matrix, Rect
from cardgen.graphics.paint import BLACK, WHITE, Color
from cardgen.layout.art.framing import CardArt, focus_of
from cardgen.layout.art.library import Library
from cardgen.layout.art.masks import masked
from cardgen.output.export.pictures import encode
from cardgen.output.pdf.document import pdf_of
from cardgen.output.pdf.pdfium import pdf_pixels
from cardgen.output.pdf.pixels import pixel_size
from cardgen.studio.workspace.pictures import png_of

# In pixels. The art is seen at this fineness only while it is being moved.
_LONGEST_SIDE = 1400


class Window(NamedTuple):
    """`at` leads from the frame that holds the art to the card."""

    frame: Frame
    art: ArtWindow
    at: Matrix


def window_in(face: Frame, art: CardArt) -> Window | None:
    """The largest, if the card shows its art more than once."""
    own = (each for each in _windows(face, IDENTITY) if art.is_in(each.art.name))
    return max(own, key=_area, default=None)


def _area(window: Window) -> float:
    return window.frame.width * window.frame.height * abs(window.at.determinant)


def _windows(frame: Frame, at: Matrix) -> Iterator[Window]:
    if isinstance(frame.meta, ArtWindow) and at.determinant:
        yield Window(frame, frame.meta, at)
    for item in frame.items:
        if isinstance(item, Group):
            yield from _windows(item.frame, at.after(item.matrix))


def window_json(face: Frame, window: Window, art: CardArt) -> dict[str, Any]:
    own, framing = window.art, art.framing
    usual = focus_of(own.usual, own.window)
    return {
        "card": [face.width, face.height],
        "matrix": list(window.at),
        "seen": list(window.at.bounds(window.frame.box).within(face.box)),
        "window": list(own.window),
        "size": [own.usual.width, own.usual.height],
        "usual": {"focus": usual, "zoom": 1},
        "own": {"focus": framing.focus or usual, "zoom": framing.zoom} if framing else None,
    }


def layers_of(face: Frame, window: Window, library: Library, width: int) -> dict[str, bytes]:
    """The art alone, and the card with no art, with black art and with white art.

    From those the page can work out how any art would look, under whatever lies over it.
    """

    def with_art_of(color: Color | None) -> bytes:
        box = window.frame.box
        flat = Drawing(1, 1, (Fill(Rect(0, 0, 1, 1), color),) if color else ())
        drawn = masked(Picture(flat, box, BLACK, box), box, window.art.mask, library)
        return png_of(_replaced(face, window.frame, Frame(box.width, box.height, [drawn])), width)

    alone = window.art.art
    dpi = 72 * _LONGEST_SIDE / max(alone.width, alone.height)
    [pixels] = pdf_pixels(pdf_of([alone]), [pixel_size(alone, dpi)], is_on_paper=False)
    colors = {"none": None, "black": BLACK, "white": WHITE}
    return {"art": encode(pixels, "png", dpi)} | {k: with_art_of(c) for k, c in colors.items()}


def _replaced(frame: Frame, old: Frame, new: Frame) -> Frame:
    if frame is old:
        return new
    items = tuple(
        item._replace(frame=_replaced(item.frame, old, new)) if isinstance(item, Group) else item
        for item in frame.items
    )
    return frame if items == frame.items else Frame(frame.width, frame.height, items)
