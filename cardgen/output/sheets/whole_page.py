"""A piece that is a sheet of paper itself, such as a score sheet, and is not cut out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cardgen.graphics.bleed import with_bleed
from cardgen.graphics.frame import Frame, Group, turned
from cardgen.graphics.geometry import Rect
from cardgen.model.sizes import PAPER_SIZES, Size
from cardgen.output.sheets.page import MARGIN, Flip, Page, Piece, Placed, Sheet, behind

# Letter and A4 stand in for each other at no less than this.
_SMALLEST_SCALE = 0.9


@dataclass(frozen=True)
class WholePage:
    paper: Size
    piece: Size

    @property
    def scale(self) -> float:
        return min(*(a / b for a, b in zip(sorted(self.paper), sorted(self.piece), strict=True)), 1)

    def __bool__(self) -> bool:
        """Whether the piece is of a paper's size, and about that of this paper."""
        sides = sorted(self.piece)
        is_paper = any(abs(w - sides[0]) + abs(h - sides[1]) < 1 for w, h in PAPER_SIZES.values())
        return is_paper and self.scale >= _SMALLEST_SCALE

    def sheet_count(self, pieces: int) -> int:
        return pieces

    def sheets(self, pieces: Iterable[Piece], flip: Flip) -> Iterator[Sheet]:
        rotation = 90 if self.piece.width > self.piece.height else 0
        width, height = (side * self.scale for side in sorted(self.piece))
        box = Rect((self.paper.width - width) / 2, (self.paper.height - height) / 2, width, height)
        for piece in pieces:
            front = self._page(piece.front, Placed(piece.card, "front", box, rotation))
            back = Placed(piece.card, "back", *behind(box, rotation, self.paper, flip))
            yield Sheet(front, self._page(piece.back, back) if piece.back else None)

    def _page(self, face: Frame, placed: Placed) -> Page:
        bled = with_bleed(face, 2 * MARGIN)
        size = face.width * self.scale, face.height * self.scale
        scaled = Frame(*size, [Group(bled, scale=(self.scale, self.scale), repeated=True)])
        return Page(Frame(*self.paper, [turned(scaled, placed.box, placed.rotation)]), (placed,))
