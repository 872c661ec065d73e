"""PDFs with one side to a page, for DriveThruCards or any press."""

import pathlib
from collections.abc import Iterator

from cardgen.base.findings import UsageError
from cardgen.base.units import MM
from cardgen.graphics.credits import credit_for
from cardgen.graphics.frame import Frame, Group, Item, Shape, Stroke
from cardgen.graphics.paint import BLACK
from cardgen.graphics.paths import Path, polyline, rectangle
from cardgen.output.export.job import File, Job, target
from cardgen.output.export.options import BLEED, SERVICES, Option
from cardgen.output.export.pictures import centred
from cardgen.output.export.services import Preflight, Service, read_service
from cardgen.output.pdf.document import write_pdf
from cardgen.output.pdf.flattening import flattened
from cardgen.output.pdf.inks import Cmyk, Inks
from cardgen.output.pdf.painter import Painter
from cardgen.output.pdf.resources import Content

_MARKS = Option("marks", "Crop marks.", choices=("none", "ticks"))
_COLOR = Option("color", "The inks.", choices=("rgb", "cmyk"))
_PROFILE = Option("profile", "A CMYK ICC profile to use instead of the bundled one.", is_file=True)
_MARK = 5 * MM


@target("drivethru", SERVICES, _PROFILE)
def drivethru(job: Job) -> Iterator[File]:
    service = read_service("drivethru", job)
    return _write(
        job, service, Cmyk(_profile(job), service.most_ink), backs_first=True, has_marks=False
    )


@target("press", BLEED, _MARKS, _COLOR, _PROFILE)
def press(job: Job) -> Iterator[File]:
    service = Service("the press", job.length("bleed", 3 * MM), 3 * MM)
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
        trim = service.size_for(deck) or deck.size
        is_sideways = abs(trim.width - deck.size.width) > 1
        angle = 90 if is_sideways else 0
        backs: dict[Frame | None, Content] = {}
        makers: set[str] = set()
        for card, count in counts.items():
            front, back = preflight.sides(card)
            makers.update(*map(job.faces.note_makers, (front, back)))
            sides = [_page(front, angle, service.bleed, has_marks, painter)]
            if deck.back or backs_first:
                if back not in backs:
                    face = back or Frame(*deck.size)
                    backs = {back: _page(face, -angle, service.bleed, has_marks, painter)}
                sides.insert(0 if backs_first else 1, backs[back])
            pages += sides * count
        yield (
            f"{job.game.id}-{deck.id}.pdf",
            write_pdf(
                painter, pages, f"{job.game.title}: {deck.title}", [], "none", credit_for(makers)
            ),
        )
    preflight.finish()


def _page(face: Frame, angle: int, bleed: float, has_marks: bool, painter: Painter) -> Content:
    width, height = (face.height, face.width) if angle else (face.width, face.height)
    bled = centred(face, width + 2 * bleed, height + 2 * bleed, angle)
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
