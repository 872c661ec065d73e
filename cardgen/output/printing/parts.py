"""The parts of a printed game, each painted sheet by sheet so that no frame is kept."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import repeat

from cardgen.base.findings import Span
from cardgen.graphics.credits import credit_for
from cardgen.graphics.frame import Frame, Group
from cardgen.graphics.geometry import Rect
from cardgen.graphics.links import links_in
from cardgen.graphics.paths import Path
from cardgen.layout.box import UNBOUNDED, Room
from cardgen.layout.faces import Faces
from cardgen.layout.template.files import BASE_TEMPLATE
from cardgen.model.game import Card, Deck
from cardgen.model.sizes import Size
from cardgen.output.pdf.inks import Grey
from cardgen.output.pdf.painter import Painter
from cardgen.output.pdf.resources import Content
from cardgen.output.printing.phrases import phrase
from cardgen.output.printing.plans import Planner
from cardgen.output.sheets.arrangement import Arrangement
from cardgen.output.sheets.grid import Grid
from cardgen.output.sheets.margin import labelled, with_footnote
from cardgen.output.sheets.packing import SharedSheet
from cardgen.output.sheets.page import Flip, Page, Piece, Placed
from cardgen.output.sheets.standees import unfolded
from cardgen.output.sheets.tiles import Tiling
from cardgen.output.sheets.whole_page import WholePage


@dataclass(frozen=True, slots=True)
class Side:
    """A painted page. `makers` are those whom it credits."""

    content: Content
    placed: tuple[Placed, ...] = ()
    headings: tuple[str, ...] = ()
    makers: frozenset[str] = frozenset()
    # The names of the headings that links may lead to here, and the links on it.
    anchors: tuple[str, ...] = ()
    links: tuple[tuple[Rect, str], ...] = ()


PaintedSheet = tuple[Side, Side | None]
Plan = Grid | Tiling | WholePage | SharedSheet


@dataclass
class Part:
    """A deck, decks that share sheets, or the rulebook. Only duplex sheets have backs."""

    id: str
    title: str
    about: str | None = None
    decks: list[Deck] = field(default_factory=list)
    pieces: int = 0
    sheets: list[PaintedSheet] = field(default_factory=list)
    # Those of its decks whose backs say something, and are left out.
    lost_backs: list[Deck] = field(default_factory=list)
    plan: Plan | None = None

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
    pack: bool = False
    booklet: bool = False
    cutter: str | None = None
    # For someone who has the PDFs and not the game, and so cannot build it again.
    for_players: bool = False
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
    ) -> Part:
        sheets = self.painted(self.plan(size, outline), title, pieces, total)
        return Part(name, title, pieces=total, sheets=list(sheets))

    def painted(
        self, plan: Plan, title: str, pieces: Iterable[Piece], total: int, before: int = 0
    ) -> Iterator[PaintedSheet]:
        """The part has `total` pieces, and so many sheets `before` these."""
        label = " ".join(" · ".join(dict.fromkeys([self.faces.game.title, title])).split())
        count = plan.sheet_count(total)
        for number, sheet in enumerate(plan.sheets(pieces, self.flip), before + 1):
            makers = self.faces.note_makers(sheet.front.frame)
            makers |= self.faces.note_makers(sheet.back and sheet.back.frame)
            words = (
                label,
                phrase(self.faces.game, "sheet_number", number=number, count=count),
                credit_for(makers),
            )
            front = labelled(sheet.front, *words, self._label)
            back = sheet.back and self._corrected(sheet.back)
            yield Side(self.painter.page(front.frame), front.placed, makers=makers), back

    def plan(self, size: Size, outline: Path | None) -> Grid | Tiling | WholePage:
        return self._planner.for_pieces(size, outline)

    def plan_of(self, deck: Deck, has_backs: bool) -> Grid | Tiling | WholePage:
        return self._planner.for_a_deck(deck, has_backs and self.flip != "none")

    @property
    def _planner(self) -> Planner:
        def flap(number: int, following: int) -> Frame:
            return self._label(phrase(self.faces.game, "glue_tile", number=number, next=following))

        return Planner(self.faces, self.paper, self.options.arrangement, self.options.cutter, flap)

    def _corrected(self, back: Page) -> Side:
        """A back moves against the drift. The flip has mirrored one axis already."""
        x, y = self.options.drift
        x, y = (x, -y) if self.flip == "long-edge" else (-x, y)
        if back.frame.width > back.frame.height:
            # A printer turns such a page a quarter, anticlockwise, to put it on the sheet.
            x, y = -y, x
        moved = (p._replace(box=p.box._replace(x=p.box.x + x, y=p.box.y + y)) for p in back.placed)
        return Side(
            self.painter.page(Frame(*back.frame.box[2:], [Group(back.frame, x, y)])), tuple(moved)
        )

    def pieces_of(self, card: Card, count: int, is_repeated: bool) -> Iterator[Piece]:
        front = self.faces.face(card, "front")
        assert front
        if self.faces.game.decks[card.deck].kind == "standee":
            other = self.faces.face(card, "back") or front
            flat = unfolded(self.faces.inked(front, "front"), self.faces.inked(other, "front"))
            return repeat(Piece(card, flat, None, is_repeated), count)
        back = None if self.flip == "none" else self.faces.face(card, "back")
        looks_like = "front" if self.faces.halves(card) else "back"
        sides = self.faces.inked(front, "front"), back and self.faces.inked(back, looks_like)
        return repeat(Piece(card, *sides, is_repeated), count)

    def _label(self, text: str) -> Frame:
        """A label that cannot be set is left out: it is no reason to stop."""
        template = self.faces.templates.get(BASE_TEMPLATE, Span(""))
        boxes = template.component("sheet-label", {"label": text}, Span("")) if template else ()
        frames = (box.frame(Room(UNBOUNDED, UNBOUNDED)) for box in boxes)
        return next((frame for frame in frames if not frame.faults), Frame(0, 0))

    def credited(self, page: Frame, has_room: bool = True) -> Frame:
        """In the ink, with the credit for all that has been drawn at its foot."""
        self.faces.note_makers(page)
        credit = self.faces.credit if has_room else ""
        return with_footnote(self.faces.inked(page), credit, self._label)

    def side(
        self,
        page: Frame,
        headings: Sequence[str] = (),
        anchors: tuple[str, ...] = (),
        has_links: bool = True,
    ) -> Side:
        links, makers = tuple(links_in(page) if has_links else ()), frozenset(self.faces.makers)
        return Side(self.painter.page(page), (), tuple(headings), makers, anchors, links)
