"""Print services that take an image of each side."""

from collections.abc import Iterator
from functools import partial

from cardgen.base.findings import UsageError
from cardgen.graphics.frame import Frame
from cardgen.model.game import Card, Deck
from cardgen.output.export.job import File, Job, file_names, target
from cardgen.output.export.options import SERVICES
from cardgen.output.export.pictures import Form, centred, image_files
from cardgen.output.export.preflight import Preflight
from cardgen.output.export.rulebook import numbered
from cardgen.output.export.services import Service, read_service


def write(job: Job, name: str) -> Iterator[File]:
    service = read_service(name, job.options)
    preflight = Preflight(job, service)
    for deck, counts in preflight.decks:
        _tell_of_lost_backs(job, service, deck, counts)
        names: dict[str, list[str]] = {}
        frames = _frames(preflight, service, deck, counts, names)
        for first, data in image_files(job, frames, Form("png", service.dpi)):
            yield from ((f"{deck.id}/{each}.png", data) for each in names[first])
    if booklet := preflight.booklet:
        upload = booklet.upload(service.dpi, service.bleed)
        pages = (
            (f"rules/{stem}.png", centred(page, *upload))
            for stem, page in numbered(f"rules-{booklet.name}", preflight.pages())
        )
        yield from image_files(job, pages, Form("png", service.dpi))
    preflight.finish()


def _tell_of_lost_backs(job: Job, service: Service, deck: Deck, counts: dict[Card, int]) -> None:
    product = service.products_for(deck)[0]
    if product.sides == 1 and job.has_backs(deck, counts):
        message = f'the backs of "{deck.id}" are left out: a {product.name} has one printed side'
        job.findings.about(deck=deck.id).tell(
            "warning", "left-out", message, deck.source.span, "make the back a piece of its own"
        )


def _frames(
    preflight: Preflight,
    service: Service,
    deck: Deck,
    counts: dict[Card, int],
    names: dict[str, list[str]],
) -> Iterator[tuple[str, Frame]]:
    """Each side once, under its first file's name. `names` gets those of all its files."""
    product = service.products_for(deck)[0]
    upload, turn = product.upload(service.dpi, service.bleed), product.turn_for(deck)
    done = 0
    for card, name in file_names(counts).items():
        front, back = preflight.sides(card)
        sides = [
            (service.front_name, front, turn),
            (service.back_name, back or Frame(*deck.size), -turn),
        ]
        for pattern, face, angle in sides[: product.sides]:
            copies = range(done + 1, done + 1 + (counts[card] if "{copy}" in pattern else 1))
            files = [
                _filled(pattern, name=name, count=counts[card], copy=f"{copy:03}")
                for copy in copies
            ]
            if files[0] in names:
                raise UsageError(
                    f'two files would be named "{files[0]}"; mend the names for the service'
                )
            names[files[0]] = files
            yield files[0], centred(face, *upload, angle)
        done += counts[card]


def _filled(pattern: str, **values: object) -> str:
    for key, value in values.items():
        pattern = pattern.replace(f"{{{key}}}", str(value))
    return pattern


for _name in ("gamecrafter", "mpc"):
    _register = target(_name, SERVICES, stands_alone=True, takes_rules=True, service=_name)
    _register(partial(write, name=_name))
