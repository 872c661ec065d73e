"""Print services that take an image of each side."""

from collections.abc import Iterator
from functools import partial

from cardgen.base.findings import UsageError
from cardgen.graphics.frame import Frame
from cardgen.model.game import Card, Deck
from cardgen.output.export.job import File, Job, file_names, target
from cardgen.output.export.options import SERVICES
from cardgen.output.export.pictures import Form, centred, image_files
from cardgen.output.export.services import Preflight, Service, read_service


def write(job: Job, name: str) -> Iterator[File]:
    service = read_service(name, job)
    preflight = Preflight(job, service)
    for deck, counts in preflight.decks:
        names: dict[str, list[str]] = {}
        frames = _frames(preflight, service, deck, counts, names)
        for first, data in image_files(job, frames, Form("png", service.dpi)):
            yield from ((f"{deck.id}/{each}.png", data) for each in names[first])
    preflight.finish()


def _frames(
    preflight: Preflight,
    service: Service,
    deck: Deck,
    counts: dict[Card, int],
    names: dict[str, list[str]],
) -> Iterator[tuple[str, Frame]]:
    """Each side once, under its first file's name. `names` gets those of all its files."""
    trim = service.size_for(deck) or deck.size
    pixels = service.sizes.get(trim, ("", ()))[1]
    width, height = [side * 72 / service.dpi for side in pixels] or [
        side + 2 * service.bleed for side in trim
    ]
    is_sideways = abs(trim.width - deck.size.width) > 1
    done = 0
    for card, name in file_names(counts).items():
        front, back = preflight.sides(card)
        sides = (service.front_name, front, 90), (service.back_name, back or Frame(*deck.size), -90)
        for pattern, face, angle in sides:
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
            yield files[0], centred(face, width, height, angle if is_sideways else 0)
        done += counts[card]


def _filled(pattern: str, **values: object) -> str:
    for key, value in values.items():
        pattern = pattern.replace(f"{{{key}}}", str(value))
    return pattern


for _name in ("gamecrafter", "mpc"):
    target(_name, SERVICES, stands_alone=True)(partial(write, name=_name))
