"""Pieces going onto paper, and the pages that come out."""

from typing import Literal, NamedTuple

from cardgen.base.units import MM
from cardgen.graphics.frame import Frame
from cardgen.graphics.geometry import Rect
from cardgen.model.game import Card
from cardgen.model.sizes import Size

Flip = Literal["long-edge", "short-edge", "none"]

MARGIN = 6.35 * MM  # what home printers can be trusted to reach
BLEED = 3.175 * MM


class Piece(NamedTuple):
    """One copy of a card."""

    card: Card
    front: Frame
    back: Frame | None
    is_repeated: bool = False


class Placed(NamedTuple):
    """A side on a page. `box` is its trim, from the top left; `rotation` is clockwise."""

    card: Card
    side: str
    box: Rect
    rotation: int


class Page(NamedTuple):
    """`taken` is the part that is not margin, if it is more than the pieces.

    No words may come within `clear_corners` of a corner.
    """

    frame: Frame
    placed: tuple[Placed, ...] = ()
    taken: Rect | None = None
    clear_corners: float = 0.0


class Sheet(NamedTuple):
    front: Page
    back: Page | None = None


def behind(box: Rect, rotation: int, paper: Size, flip: Flip) -> tuple[Rect, int]:
    """Where a back goes, and how it is turned, for a piece that is turned over sideways."""
    if flip == "long-edge":
        return box._replace(x=paper.width - box.right), -rotation % 360
    return box._replace(y=paper.height - box.bottom), (180 - rotation) % 360
