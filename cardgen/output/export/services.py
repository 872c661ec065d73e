"""What a print service takes, and checking a game against it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.base.findings import Findings, Problem, Span
from cardgen.base.shipped_files import ASSETS
from cardgen.base.units import MM, parse_length
from cardgen.graphics.frame import Frame, Group, Shape, Stroke
from cardgen.graphics.paint import Color
from cardgen.graphics.paths import outline_of, rectangle
from cardgen.graphics.preflight import coarse_art, drawn_items, outside_safe_zone, words_of
from cardgen.loading.layers import merged
from cardgen.model.game import Card, Deck
from cardgen.model.sizes import CARD_SIZES, Size, parse_size
from cardgen.output.export.job import Job
from cardgen.output.export.pictures import centred
from cardgen.output.pdf.document import write_pdf
from cardgen.output.pdf.painter import Painter
from cardgen.output.pdf.resources import Content
from cardgen.source.folder import Folder
from cardgen.source.nodes import as_mapping, locate, text_of
from cardgen.source.records import Field, RecordReader, declared
from cardgen.source.yaml_reader import read_yaml

_KEYS = declared(
    *(Field(name, "text", required=True) for name in ("title", "bleed", "safe")),
    *(Field(name, "text", default="{name}") for name in ("front_name", "back_name")),
    Field("dpi", "integer", default=300, minimum=72, maximum=1200),
    Field("most_cards", "integer"),
    Field("most_ink", "integer", default=300, minimum=150, maximum=400),
    Field("sizes", "unchecked"),
)
_CUT = Color(0.9, 0, 0.4)
_SAFE = Color(0, 0.6, 0.9)
# In points, over both sides: one size differs a little as it is given in inches or millimetres.
_SAME_SIZE = 0.3


@dataclass(frozen=True)
class Service:
    """`sizes` gives each trim's name and upload in pixels. With none, it takes any size."""

    title: str
    bleed: float
    safe: float
    dpi: int = 300
    most_cards: int | None = None
    most_ink: int = 300
    front_name: str = ""
    back_name: str = ""
    sizes: dict[Size, tuple[str, tuple[int, ...]]] = field(default_factory=dict)

    def size_for(self, deck: Deck) -> Size | None:
        """The trim that it sells, either way up."""

        def fits(size: Size) -> bool:
            shape = "hexagon" if self.sizes[size][0] == "hex" else "rectangle"
            return deck.shape == shape and _apart(size, deck.size) < _SAME_SIZE

        return next(filter(fits, self.sizes), None)

    def objection(self, deck: Deck) -> tuple[str, str] | None:
        if deck.net:
            return f"{self.title} cannot cut a net", 'print it at home, with "cardgen build"'
        if not self.sizes or self.size_for(deck):
            return None
        nearest = sorted(self.sizes, key=lambda size: _apart(size, deck.size))[:2]
        named = " and ".join(f"{self.sizes[size][0]} ({size})" for size in nearest)
        return f"{self.title} sells no {deck.shape} of {deck.size}", f"the nearest are {named}"


def _apart(one: Size, other: Size) -> float:
    return sum(abs(a - b) for a, b in zip(sorted(one), sorted(other), strict=True))


def read_service(name: str, job: Job) -> Service:
    findings = Findings()
    root = read_yaml(Folder(ASSETS), "services.yaml", Span(""), findings)
    if "services" in job.options:
        own = Path(str(job.options["services"]))
        root = merged(root, read_yaml(Folder(own.parent), own.name, Span(str(own)), findings))
    section = as_mapping(as_mapping(root, findings).given(name), findings)
    values = RecordReader().record(section, _KEYS, findings, "key")
    findings.raise_errors()
    place = section.span
    try:
        sizes = {}
        for size, node in as_mapping(section.given("sizes"), findings).values.items():
            place = node.span
            pixels = tuple(map(int, re.findall(r"\d{2,5}", text_of(node))))
            sizes[parse_size(size, CARD_SIZES)] = size, pixels if len(pixels) == 2 else ()
        for key in ("bleed", "safe"):
            place = locate(section, key)
            values[key] = parse_length(values[key]).points
            if values[key] < 0:
                raise Problem("wrong-type", f"the {key} cannot be negative")
    except Problem as problem:
        findings.add(problem, place)
    findings.raise_errors()
    values["sizes"] = sizes
    return Service(**values)


class Preflight:
    """Checks each side against a service, and adds it to the proof."""

    def __init__(self, job: Job, service: Service) -> None:
        self._job, self._service = job, service
        self._painter = Painter()
        self._proof: list[Content] = []
        self.decks = job.decks(service.objection)
        for deck, counts in self.decks:
            most, total = service.most_cards, sum(counts.values())
            if most and total > most:
                message = f"{service.title} takes {most} cards to an order; this deck has {total}"
                job.findings.about(deck=deck.id).error(
                    "limit", message, deck.source.span, "divide it, with --only"
                )
        job.findings.raise_errors()
        self._last_back: Frame | None = None

    def sides(self, card: Card) -> tuple[Frame, Frame | None]:
        front, back = self._job.sides(card)
        is_new_back = back and back is not self._last_back
        self._inspect(card, [front, back] if is_new_back else [front])
        self._last_back = back
        return front, back

    def _inspect(self, card: Card, faces: Iterable[Frame | None]) -> None:
        service, deck = self._service, self._job.game.decks[card.deck]
        findings = self._job.findings.about(deck=card.deck, card=card.name)
        safe = min(service.safe, min(deck.size) / 8)
        for face in filter(None, faces):
            marks = drawn_items(face)
            for mark, gap in list(outside_safe_zone(marks, face.box, safe, deck.shape))[:1]:
                message = f"{words_of(mark)} is {max(gap, 0) / MM:.1f} mm from the cut"
                message += f"; {service.title} asks for {safe / MM:.1f}"
                findings.tell("warning", "outside-safe-zone", message, card.span, "move it in")
            for _, dpi in list(coarse_art(marks, service.dpi - 1))[:1]:
                message = (
                    f"a picture prints at {dpi:.0f} dpi; {service.title} asks for {service.dpi}"
                )
                findings.tell("warning", "low-resolution", message, card.span, "use a larger image")
            page = centred(face, face.width + 2 * service.bleed, face.height + 2 * service.bleed)
            lines = [
                Shape(
                    outline_of(deck.shape, deck.size) or rectangle(face.box),
                    None,
                    Stroke(_CUT, 0.6),
                ),
                Shape(rectangle(face.box.grown(*[-safe] * 4)), None, Stroke(_SAFE, 0.6, (3, 2))),
            ]
            drawn = [
                Group(page),
                Group(Frame(face.width, face.height, lines), service.bleed, service.bleed),
            ]
            self._proof.append(self._painter.page(Frame(page.width, page.height, drawn)))

    def finish(self) -> None:
        title = f"{self._job.game.title}: proof for {self._service.title}"
        self._job.proof = write_pdf(
            self._painter, self._proof, title, [], "none", self._job.faces.credit
        )
