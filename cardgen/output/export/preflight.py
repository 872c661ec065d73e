"""Checking a game against a print service, and the proof that shows its cuts."""

from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Span
from cardgen.base.units import MM
from cardgen.graphics.frame import Frame, Group, Shape, Stroke
from cardgen.graphics.paint import Color
from cardgen.graphics.paths import outline_of, rectangle
from cardgen.graphics.preflight import coarse_art, drawn_items, outside_safe_zone, words_of
from cardgen.model.game import RULES_PART, Card, Deck
from cardgen.model.sizes import Size
from cardgen.output.export.job import Job
from cardgen.output.export.pictures import centred
from cardgen.output.export.products import Product
from cardgen.output.export.rulebook import page_size, pages_of_rules
from cardgen.output.export.services import Service
from cardgen.output.pdf.document import Bookmark, write_pdf
from cardgen.output.pdf.painter import Painter
from cardgen.output.pdf.resources import Content
from cardgen.source.nodes import locate

_CUT = Color(0.9, 0, 0.4)
_SAFE = Color(0, 0.6, 0.9)


class Preflight:
    """Holds the `decks` and the `booklet` that a service can take, and checks each side of them."""

    def __init__(self, job: Job, service: Service) -> None:
        self._job, self._service = job, service
        self._painter = Painter()
        self._proof: list[Content] = []
        self._bookmarks: list[Bookmark] = []
        self._last_deck: Deck | None = None
        self._last_back: Frame | None = None
        self.booklet = service.booklet_for(page_size(job))
        self._pages = self._lay_out_rules() if job.has_rules else []
        self.decks = job.decks(service.objection)
        for deck, counts in self.decks:
            most, total = service.most_cards, sum(counts.values())
            if most and total > most:
                message = f"{service.title} takes {most} cards to an order; this deck has {total}"
                job.findings.about(deck=deck.id).error(
                    "limit",
                    message,
                    deck.source.span,
                    advice("divide it, with --only", "print it in parts, by ticking cards"),
                )
        job.findings.raise_errors()

    def _lay_out_rules(self) -> list[Frame]:
        job, service = self._job, self._service
        if not self.booklet:
            reason = f"cardgen has no specification for a booklet at {service.title}"
            hint = advice(
                'add one under "booklets" in a file for --services, or use --to press',
                "choose Any press instead",
            )
            job.leave_out(RULES_PART, (reason, hint))
            return []
        pages = pages_of_rules(job, self.booklet.size)
        pages += [Frame(*self.booklet.size)] * (-len(pages) % service.page_multiple)
        length = f"as a {self.booklet.name} it has {len(pages)} pages"
        if service.most_pages and len(pages) > service.most_pages:
            reason = f"{length}, and {service.title} binds {service.most_pages}"
            job.leave_out(RULES_PART, (reason, "shorten it, or give it a larger size"))
            return []
        if service.most_thin_pages and len(pages) > service.most_thin_pages:
            message = f"the rulebook is thick: {length}, and cardgen has no specification"
            message += f" for the pages of one past {service.most_thin_pages}"
            hint = f"hold the files against the template that {service.title} has for that length"
            job.findings.tell("warning", "limit", message, locate(job.game.source, "rules"), hint)
        return pages

    def pages(self) -> list[Frame]:
        """Those of the rules, with blank ones to fill the booklet."""
        if self.booklet and self._pages:
            self._bookmark("Rules", [self.booklet])
        findings = self._job.findings.about(deck=RULES_PART)
        for page in self._pages:
            self._inspect(page, "rectangle", findings, locate(self._job.game.source, "rules"))
        return self._pages

    def sides(self, card: Card) -> tuple[Frame, Frame | None]:
        deck = self._job.game.decks[card.deck]
        if deck is not self._last_deck:
            self._bookmark(deck.title, self._service.products_for(deck))
        front, back = self._job.sides(card)
        findings = self._job.findings.about(deck=card.deck, card=card.name)
        self._inspect(front, deck.shape, findings, card.span)
        if back and back is not self._last_back:
            self._inspect(back, deck.shape, findings, card.span)
        self._last_deck, self._last_back = deck, back
        return front, back

    def _bookmark(self, title: str, products: list[Product]) -> None:
        """The proof's bookmarks say what to order."""
        names = " or ".join(product.name for product in products if product.name)
        self._bookmarks.append(
            Bookmark(f"{title}: {names}" if names else title, len(self._proof) + 1)
        )

    def _inspect(self, face: Frame, shape: str, findings: Findings, span: Span) -> None:
        service, size = self._service, Size(face.width, face.height)
        safe = min(service.safe, min(size) / 8)
        marks = drawn_items(face)
        for mark, gap in list(outside_safe_zone(marks, face.box, safe, shape))[:1]:
            message = f"{words_of(mark)} is {max(gap, 0) / MM:.1f} mm from the cut"
            message += f"; {service.title} asks for {safe / MM:.1f}"
            findings.tell("warning", "outside-safe-zone", message, span, "move it in")
        for _, dpi in list(coarse_art(marks, service.dpi - 1))[:1]:
            message = f"a picture prints at {dpi:.0f} dpi; {service.title} asks for {service.dpi}"
            findings.tell("warning", "low-resolution", message, span, "use a larger image")
        page = centred(face, face.width + 2 * service.bleed, face.height + 2 * service.bleed)
        lines = [
            Shape(outline_of(shape, size) or rectangle(face.box), None, Stroke(_CUT, 0.6)),
            Shape(rectangle(face.box.grown(*[-safe] * 4)), None, Stroke(_SAFE, 0.6, (3, 2))),
        ]
        drawn = [Group(page), Group(Frame(*size, lines), service.bleed, service.bleed)]
        self._proof.append(self._painter.page(Frame(page.width, page.height, drawn)))

    def finish(self) -> None:
        title = f"{self._job.game.title}: proof for {self._service.title}"
        self._job.proof = write_pdf(
            self._painter, self._proof, title, self._bookmarks, "none", self._job.faces.credit
        )
