"""The parts of a printed game, each painted sheet by sheet so that no frame is kept."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import repeat

from cardgen.base.findings import Span
from cardgen.graphics.credits import credit_for
from cardgen.graphics.frame import Frame, Group, turned
from cardgen.graphics.paths import Path
from cardgen.layout.box import UNBOUNDED, Room
from cardgen.layout.faces import Faces
from cardgen.layout.template.files import BASE_TEMPLATE
from cardgen.model.game import RULES_PART, Card, Deck
from cardgen.model.sizes import Size
from cardgen.output.pdf.inks import Grey
from cardgen.output.pdf.painter import Painter
from cardgen.output.pdf.resources import Content
from cardgen.output.sheets.arrangement import Arrangement
from cardgen.output.sheets.grid import Grid
from cardgen.output.sheets.margin import labelled, with_footnote
from cardgen.output.sheets.page import Flip, Page, Piece, Placed
from cardgen.output.sheets.tiles import Tiling


@dataclass(frozen=True, slots=True)
class Side:
    """A painted page. `makers` are those whom it credits."""

    content: Content
    placed: tuple[Placed, ...] = ()
    headings: tuple[str, ...] = ()
    makers: frozenset[str] = frozenset()


PaintedSheet = tuple[Side, Side | None]


@dataclass
class Part:
    """A deck, or the rulebook. Only the sheets of a duplex part have backs."""

    id: str
    title: str
    about: str | None = None
    deck: Deck | None = None
    pieces: int = 0
    sheets: list[PaintedSheet] = field(default_factory=list)
    lost_its_backs: bool = False

    @property
    def has_backs(self) -> bool:
        return any(back for _, back in self.sheets)


@dataclass(frozen=True)
class PrintOptions:
    """How sheets are made. `drift` is in points, right and down as seen from the front."""

    arrangement: Arrangement = field(default_factory=Arrangement)
    ink: str = "color"
    drift: tuple[float, float] = (0.0, 0.0)
    split: bool = False
    # Processes to paint a large deck with. None is all cores, if they would pay.
    jobs: int | None = 1


class Imposer:
    def __init__(
        self,
        faces: Faces,
        paper: Size,
        flip: Flip,
        advance: Callable[[], None],
        options: PrintOptions | None = None,
    ) -> None:
        self.faces = faces
        self.options = options or PrintOptions()
        self.paper = self.options.arrangement.paper or paper
        self.flip = flip
        if options:
            faces.templates.ink = options.ink
        self.painter = Painter(Grey() if faces.ink == "grey" else None)
        self.advance = advance

    def part(
        self,
        name: str,
        title: str,
        size: Size,
        outline: Path | None,
        pieces: Iterable[Piece],
        total: int,
        deck: Deck | None = None,
    ) -> Part:
        sheets = self.painted(self.plan(size, outline, deck), title, pieces, total)
        return Part(name, title, pieces=total, sheets=list(sheets))

    def painted(
        self, plan: Grid | Tiling, title: str, pieces: Iterable[Piece], total: int, before: int = 0
    ) -> Iterator[PaintedSheet]:
        """The part has `total` pieces, and so many sheets `before` these."""
        label = " ".join(" · ".join(dict.fromkeys([self.faces.game.title, title])).split())
        count = plan.sheet_count(total)
        for number, sheet in enumerate(plan.sheets(pieces, self.flip), before + 1):
            makers = self.faces.note_makers(sheet.front.frame)
            makers |= self.faces.note_makers(sheet.back and sheet.back.frame)
            words = label, f"sheet {number} of {count}", credit_for(makers)
            front = labelled(sheet.front, *words, self._label)
            back = sheet.back and self._corrected(sheet.back)
            yield Side(self.painter.page(front.frame), front.placed, makers=makers), back

    def plan(self, size: Size, outline: Path | None, deck: Deck | None) -> Grid | Tiling:
        """What the chosen layout cannot take goes on ordinary sheets."""
        chosen = self.options.arrangement
        plain = Arrangement(
            marks=Arrangement.marks if chosen.cell else chosen.marks, corners=chosen.corners
        )
        is_one_sided = self.flip == "none" or not (deck and deck.back)
        if grid := Grid.best(
            self.paper, size, outline, plain if chosen.fold and is_one_sided else chosen
        ):
            return grid
        if deck and (chosen.cell or chosen.fold) and not (chosen.fold and is_one_sided):
            message = (
                f'the deck "{deck.id}" ({size}) does not fit this layout, and is on ordinary sheets'
            )
            self.faces.findings.tell(
                "warning", "left-out", message, deck.source.span, "print it apart, with --deck"
            )
        return Grid.best(self.paper, size, outline, plain) or Tiling(
            self.paper, size, self._label, outline
        )

    def _corrected(self, back: Page) -> Side:
        """A back moves against the drift. The flip has mirrored one axis already."""
        x, y = self.options.drift
        x, y = (x, -y) if self.flip == "long-edge" else (-x, y)
        moved = (p._replace(box=p.box._replace(x=p.box.x + x, y=p.box.y + y)) for p in back.placed)
        return Side(self.painter.page(Frame(*self.paper, [Group(back.frame, x, y)])), tuple(moved))

    def pieces_of(self, card: Card, count: int, is_repeated: bool) -> Iterator[Piece]:
        front = self.faces.face(card, "front")
        assert front
        back = None if self.flip == "none" else self.faces.face(card, "back")
        sides = self.faces.inked(front, "front"), back and self.faces.inked(back, "back")
        return repeat(Piece(card, *sides, is_repeated), count)

    def _label(self, text: str) -> Frame:
        """A label that cannot be set is left out: it is no reason to stop."""
        template = self.faces.templates.get(BASE_TEMPLATE, Span(""))
        boxes = template.component("sheet-label", {"label": text}, Span("")) if template else ()
        frames = (box.frame(Room(UNBOUNDED, UNBOUNDED)) for box in boxes)
        return next((frame for frame in frames if not frame.faults), Frame(0, 0))

    def text_page(self, page: Frame, headings: Sequence[str] = (), angle: int = 0) -> Side:
        """With the credit for all that has been drawn at its foot."""
        self.faces.note_makers(page)
        page = with_footnote(self.faces.inked(page), self.faces.credit, self._label)
        page = Frame(*self.paper, [turned(page, page.box, angle)]) if angle else page
        return Side(self.painter.page(page), (), tuple(headings), frozenset(self.faces.makers))

    def rulebook(self) -> Part:
        from cardgen.layout.rulebook.pages import rulebook_pages

        return self.booklet(RULES_PART, "Rules", rulebook_pages(self.faces, self.paper))

    def booklet(self, name: str, title: str, pages: Iterable[tuple[Frame, list[str]]]) -> Part:
        sides = []
        is_simplex = self.flip == "none" or self.options.arrangement.fold
        for index, (frame, headings) in enumerate(pages):
            # It is read as a book, whichever way the printer turns the sheet.
            is_upside_down = index % 2 and self.flip == "short-edge" and not is_simplex
            sides.append(self.text_page(frame, headings, 180 if is_upside_down else 0))
        part = Part(name, title, "Plain paper will do.")
        if is_simplex:
            part.sheets += ((side, None) for side in sides)
        else:
            part.sheets += zip(sides[::2], [*sides[1::2], None], strict=False)
        self.advance()
        return part
