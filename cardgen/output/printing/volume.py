"""Parts bound into one PDF."""

from collections.abc import Iterator
from typing import Any

from cardgen.graphics.credits import credit_for
from cardgen.model.sizes import Size
from cardgen.output.pdf.document import Bookmark, write_pdf
from cardgen.output.printing.parts import Imposer, Part, Side


class Volume:
    """If any sheet has a back, all get a reverse, so that one duplex setting serves."""

    def __init__(self, parts: list[Part], imposer: Imposer, flip: str | None = None) -> None:
        """`flip` is for one that turns over in its own way, whatever was asked for."""
        self._imposer, self._flip = imposer, flip or imposer.flip
        self.is_duplex = any(part.has_backs for part in parts)
        self.sheets = sum(len(part.sheets) for part in parts)
        self.pages: list[Side] = []
        self.ranges: list[tuple[Part, int, int]] = []
        for part in parts:
            first = len(self.pages) + 1
            for front, back in part.sheets:
                self.pages.append(front)
                if self.is_duplex:
                    self.pages.append(
                        back or Side(imposer.painter.blank(Size(*front.content.box[2:])))
                    )
            self.ranges.append((part, first, len(self.pages)))
        self._credit = credit_for({maker for side in self.pages for maker in side.makers})

    @property
    def flip(self) -> str:
        return self._flip if self.is_duplex else "none"

    def pdf(self, title: str) -> bytes:
        bookmarks = []
        for part, first, last in self.ranges:
            numbered = enumerate(self.pages[first - 1 : last], first)
            inner = [Bookmark(text, page) for page, side in numbered for text in side.headings]
            bookmarks.append(Bookmark(part.title, first, inner))
        pages = {f"#{name}": at for at, side in enumerate(self.pages, 1) for name in side.anchors}
        contents = [
            side.content._replace(links=tuple((box, pages.get(to, to)) for box, to in side.links))
            for side in self.pages
        ]
        return write_pdf(self._imposer.painter, contents, title, bookmarks, self.flip, self._credit)

    def one_side(self, title: str, is_back: bool) -> bytes:
        """Every other page, for a printer that cannot turn sheets over by itself."""
        first = 1 if is_back else 0
        contents = [side.content for side in self.pages[first::2]]
        return write_pdf(self._imposer.painter, contents, title, [], "none", self._credit)

    def pieces(self) -> Iterator[dict[str, Any]]:
        """The manifest's entries, whose boxes are from the bottom left corner."""
        for page, side in enumerate(self.pages, 1):
            height = side.content.box.height
            for card, which, box, rotation in side.placed:
                yield {
                    "deck": card.deck,
                    "name": card.name,
                    "side": which,
                    "page": page,
                    "x": round(box.x, 3),
                    "y": round(height - box.bottom, 3),
                    "width": round(box.width, 3),
                    "height": round(box.height, 3),
                    "rotation": rotation,
                }
