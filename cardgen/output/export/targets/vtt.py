"""VirtualTabletop.io: one file with the table and its pictures, and none of the cards' data."""

import html
import itertools
import re
from collections.abc import Iterable, Iterator

from cardgen.base.findings import Problem, Span, UsageError
from cardgen.base.units import MM
from cardgen.graphics.fingerprint import fingerprint
from cardgen.graphics.frame import Fill, Frame
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import Color
from cardgen.model.game import RULES_PART, Card, Deck
from cardgen.model.sizes import Size
from cardgen.output.export.job import File, Job, target
from cardgen.output.export.options import DPI, Option
from cardgen.output.export.pictures import Form, image_files, mask_of
from cardgen.output.export.rulebook import pages_of_rules, rules_pdf
from cardgen.output.export.tabletop import die_faces, heaps_of, no_boxes
from cardgen.output.export.vtt.archive import Archive
from cardgen.output.export.vtt.table import laid_out
from cardgen.output.export.vtt.widgets import Book, Dice, DrawPile, Loose, Sides, Stack, Thing

_SEATS = Option("seats", "How many players may sit; 6 by default.", "N", "6", label="Seats")
_MOST_SEATS = 12
# Every player fetches every picture, so they are no larger than a screen can show.
_USUAL_DPI = 200
_MOST_PIXELS = 2400
_CORNER = 3 * MM
_PLAIN_BACK = Color(0.25, 0.32, 0.45)
# More of one deck would crowd the table, so they lie one on another.
_MOST_SIDE_BY_SIDE = {"token": 24, "standee": 24, "die": 12, "board": 6}


@target("vtt", DPI, _SEATS, stands_alone=True, takes_rules=True, objection=no_boxes)
def write(job: Job) -> Iterator[File]:
    seats, archive = _seats(job), Archive()
    decks, pages = job.decks(), pages_of_rules(job)
    try:
        things: list[Thing] = []
        for deck, counts in decks:
            things += _things(job, archive, deck, counts, seats)
        addresses = _addresses(job, archive, pages)
        if pages:
            things.append(Book(RULES_PART, Size(pages[0].width, pages[0].height), addresses))
        table = archive.zipped(laid_out(sorted(things, key=_rank), seats), _info(job, addresses))
    except Problem as problem:
        job.findings.add(problem, Span(job.game.source.span.file))
        return
    yield f"{job.game.id}.vtt", table
    if pages:
        yield f"{job.game.id}-rules.pdf", rules_pdf(job, pages)


def _seats(job: Job) -> list[str]:
    given = str(job.options.get("seats", 6))
    if not (re.fullmatch(r"[0-9]{1,2}", given) and 1 <= int(given) <= _MOST_SEATS):
        raise UsageError(f'the seats must be a number from 1 to {_MOST_SEATS}, not "{given}"')
    return [f"seat{number}" for number in range(1, int(given) + 1)]


def _rank(thing: Thing) -> int:
    """The supply lies along the far edge, and the boards before it."""
    if isinstance(thing, Loose) and thing.is_board:
        return 2
    return 0 if isinstance(thing, DrawPile | Book) else 1


def _info(job: Job, pages: list[str]) -> dict[str, str]:
    """The game's page on the shelf. Its rules and its attribution are read as HTML."""
    credits = filter(None, (job.game.credits, job.faces.credit))
    return {
        "name": job.game.title,
        "image": pages[0] if pages else "",
        "ruleText": "".join(f'<img src="{page}" width="100%">' for page in pages),
        "attribution": "<br>".join(map(html.escape, credits)),
    }


def _things(
    job: Job, archive: Archive, deck: Deck, counts: dict[Card, int], seats: list[str]
) -> Iterator[Thing]:
    kind = deck.piece_kind
    if kind == "die":
        yield from _dice(job, archive, deck, counts)
        return
    sides = _sides(job, archive, deck, list(counts))

    def face_down(name: str, copies: list[Card]) -> DrawPile:
        drawn = [sides[card] for card in copies]
        return DrawPile(name, deck.size, deck.title, drawn, seats, not job.selection.sort)

    if kind == "card":
        yield face_down(f"{deck.id}:0", job.shuffled(deck, counts))
        return
    heaps = list(heaps_of(job, deck, counts))
    secret = [heap.copies for heap in heaps if heap.is_secret]
    yield from (face_down(f"{deck.id}:{number}", copies) for number, copies in enumerate(secret))
    groups = _spread([heap.copies for heap in heaps if not heap.is_secret], kind)
    for number, copies in enumerate(groups, len(secret)):
        name, drawn = f"{deck.id}:{number}", [sides[card] for card in copies]
        if kind == "token":
            yield Stack(name, deck.size, drawn)
        else:
            # A game's one board is not to be dragged from under its pieces.
            is_board = kind == "board"
            yield Loose(name, deck.size, drawn, is_board, is_board and sum(counts.values()) == 1)


def _spread(heaps: list[list[Card]], kind: str) -> list[list[Card]]:
    """Each copy has a place of its own, or else each piece, or else all share one."""
    copies, most = [card for heap in heaps for card in heap], _MOST_SIDE_BY_SIDE[kind]
    if len(copies) <= most and kind != "token":
        return [[card] for card in copies]
    return heaps if len(heaps) <= most else [copies]


def _dice(job: Job, archive: Archive, deck: Deck, counts: dict[Card, int]) -> Iterator[Dice]:
    is_few = sum(counts.values()) <= _MOST_SIDE_BY_SIDE["die"]
    for number, (card, count) in enumerate(counts.items()):
        faces = _addresses(job, archive, die_faces(job, card))
        for place, together in enumerate([1] * count if is_few else [count]):
            yield Dice(f"{deck.id}:{number}:{place}", deck.size, faces, together)


def _sides(job: Job, archive: Archive, deck: Deck, cards: list[Card]) -> dict[Card, Sides]:
    """A card with no back gets a plain one, so that it can lie face down."""
    is_card = deck.piece_kind == "card"
    plain = Frame(*deck.size, [Fill(Rect(0, 0, *deck.size), _PLAIN_BACK)]) if is_card else None
    has_back: dict[Card, bool] = {}

    def frames() -> Iterator[Frame]:
        for card in cards:
            front, back = job.sides(card)
            has_back[card] = bool(back or plain)
            yield from filter(None, (front, back or plain))

    corner = _CORNER if is_card else 0
    addresses = iter(_addresses(job, archive, frames(), deck.shape, corner))
    return {
        card: Sides(next(addresses), next(addresses) if has_back[card] else None) for card in cards
    }


def _addresses(
    job: Job, archive: Archive, frames: Iterable[Frame], shape: str = "rectangle", corner: float = 0
) -> list[str]:
    """Of frames of one size, cut to a shape. Those that look alike are drawn once."""
    remaining = iter(frames)
    if not (first := next(remaining, None)):
        return []
    size = Size(first.width, first.height)
    dpi = min(job.dpi if "dpi" in job.options else _USUAL_DPI, _MOST_PIXELS * 72 / max(size))
    looks: list[str] = []

    def distinct() -> Iterator[tuple[str, Frame]]:
        seen = set[str]()
        for frame in itertools.chain([first], remaining):
            looks.append(look := fingerprint(frame).hex())
            if look not in seen:
                seen.add(look)
                yield look, frame

    form = Form("webp", dpi, mask_of(shape, size, corner, dpi))
    drawn = {look: archive.address_of(data) for look, data in image_files(job, distinct(), form)}
    return [drawn[look] for look in looks]
