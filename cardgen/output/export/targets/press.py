"""PDFs with one side to a page, for DriveThruCards or any press."""

import pathlib
from collections.abc import Iterator
from functools import partial

from cardgen.base.findings import UsageError
from cardgen.base.units import MM
from cardgen.graphics.credits import credit_for
from cardgen.graphics.frame import Frame, Group, Item, Shape, Stroke
from cardgen.graphics.paint import BLACK
from cardgen.graphics.paths import Path, polyline, rectangle
from cardgen.model.game import RULES_PART
from cardgen.model.sizes import Size
from cardgen.output.export.job import File, Job, target
from cardgen.output.export.options import BLEED, SERVICES, Option
from cardgen.output.export.pictures import centred
from cardgen.output.export.preflight import Preflight
from cardgen.output.export.services import Service, no_hand_work, read_service
from cardgen.output.pdf.document import write_pdf
from cardgen.output.pdf.flattening import flattened
from cardgen.output.pdf.inks import Cmyk, Inks
from cardgen.output.pdf.painter import Painter
from cardgen.output.pdf.resources import Content

_MARKS = Option("marks", "Crop marks.", choices=("none", "ticks"), label="Crop marks")
_COLOR = Option("color", "The inks.", choices=("rgb", "cmyk"), label="Colours")
_PROFILE = Option("profile", "A CMYK ICC profile to use instead of the bundled one.", is_file=True)
_MARK = 5 * MM


@target("drivethru", SERVICES, _PROFILE, takes_rules=True, service="drivethru")
def drivethru(job: Job) -> Iterator[File]:
    service = read_service("drivethru", job.options)
    return _write(
        job, service, Cmyk(_profile(job), service.most_ink), backs_first=True, has_marks=False
    )


@target("press", BLEED, _MARKS, _COLOR, _PROFILE, takes_rules=True, objection=no_hand_work)
def press(job: Job) -> Iterator[File]:
    service = Service("the press", job.length("bleed", 3 * MM), 3 * MM, takes_any_size=True)
    color = job.options.get("color", "cmyk" if "profile" in job.options else "rgb")
    marks = job.options.get("marks", "none")
    if color == "rgb" and "profile" in job.options:
        raise UsageError("a profile is for cmyk; give one or the other")
    inks = Cmyk(_profile(job), service.most_ink) if color == "cmyk" else Inks()
    return _write(job, service, inks, backs_first=False, has_marks=marks == "ticks")


def _profile(job: Job) -> bytes | None:
    return (
        pathlib.Path(str(job.options["profile"])).read_bytes() if "profile" in job.options else None
    )


def _write(
    job: Job, service: Service, inks: Inks, backs_first: bool, has_marks: bool
) -> Iterator[File]:
    preflight = Preflight(job, service)
    for deck, counts in preflight.decks:
        painter, pages = Painter(inks), list[Content]()
        product = service.products_for(deck)[0]
        angle = product.turn_for(deck)
        has_backs = backs_first or job.has_backs(deck, counts)
        page = partial(_page, painter, product.size, service.bleed, has_marks)
        backs: dict[Frame | None, Content] = {}
        makers: set[str] = set()
        for card, count in counts.items():
            front, back = preflight.sides(card)
            makers.update(*map(job.faces.note_makers, (front, back)))
            sides = [page(front, angle)]
            if has_backs:
                if back not in backs:
                    backs = {back: page(back or Frame(*deck.size), -angle)}
                sides.insert(0 if backs_first else 1, backs[back])
            pages += sides * count
        yield _pdf(job, deck.id, deck.title, painter, pages, makers)
    if preflight.booklet and (rules := preflight.pages()):
        painter, size = Painter(inks), preflight.booklet.size
        pages = [_page(painter, size, service.bleed, has_marks, face, 0) for face in rules]
        makers = set[str]().union(*map(job.faces.note_makers, rules))
        yield _pdf(job, RULES_PART, "Rules", painter, pages, makers)
    preflight.finish()


def _pdf(
    job: Job, name: str, title: str, painter: Painter, pages: list[Content], makers: set[str]
) -> File:
    pdf = write_pdf(painter, pages, f"{job.game.title}: {title}", [], "none", credit_for(makers))
    return f"{job.game.id}-{name}.pdf", pdf


def _page(
    painter: Painter, size: Size, bleed: float, has_marks: bool, face: Frame, angle: int
) -> Content:
    bled = centred(face, size.width + 2 * bleed, size.height + 2 * bleed, angle)
    bled = flattened(bled, painter.inks) if isinstance(painter.inks, Cmyk) else bled
    slug = _MARK if has_marks else 0.0
    items: list[Item] = [Group(bled, slug, slug, clip=rectangle(bled.box))]
    page = Frame(bled.width + 2 * slug, bled.height + 2 * slug)
    trim = page.box.grown(*[-slug - bleed] * 4)
    if has_marks:
        ends = (
            [(0.0, slug - 1), (page.width - slug + 1, page.width)],
            [(0.0, slug - 1), (page.height - slug + 1, page.height)],
        )
        ticks = [polyline([(a, y), (b, y)]) for a, b in ends[0] for y in (trim.y, trim.bottom)]
        ticks += [polyline([(x, a), (x, b)]) for a, b in ends[1] for x in (trim.x, trim.right)]
        items.append(Shape(Path.joined(ticks), None, Stroke(BLACK, 0.3)))
    content = painter.page(Frame(page.width, page.height, items))
    return content._replace(trim=trim, bleed=page.box.grown(*[-slug] * 4))
