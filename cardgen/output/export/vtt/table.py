"""Where each thing lies. All share one scale, so that pieces fit the boards as they do in print."""

from collections.abc import Iterator, Sequence

from cardgen.base.advice import advice
from cardgen.base.findings import Problem
from cardgen.base.units import MM
from cardgen.output.export.vtt.widgets import RIM, DrawPile, Thing, Widget, hand, seat

_WIDTH, _HEIGHT = 1600, 1000
# Things lie on a grid of this pitch, and at least so far apart.
_STEP = 8
_SEAT_WIDTH, _SEAT_HEIGHT = 140, 36
_HAND_HEIGHTS = (3 * (_SEAT_HEIGHT + _STEP), 260)
# From two pixels to the millimetre downward.
_SCALES = [2 / MM * 0.95**step for step in range(70)]
# The rest of the table is left to play on.
_MOST_COVERED = 0.62

Place = tuple[int, int]


def laid_out(things: Sequence[Thing], seats: Sequence[str]) -> list[Widget]:
    """The hand and the seats lie along the near edge, and the rest from the far one."""
    for scale in _SCALES:
        cards = [thing.pixels(scale) for thing in things if isinstance(thing, DrawPile)]
        card_width, card_height = max(cards, key=lambda card: card[1], default=(100, 0))
        strip = min(max(card_height + 2 * RIM, _HAND_HEIGHTS[0]), _HAND_HEIGHTS[1])
        depth = _HEIGHT - strip - 2 * _STEP
        rooms = [thing.room(scale) for thing in things]
        if sum(width * height for width, height in rooms) > _MOST_COVERED * _WIDTH * depth:
            continue
        # A board that needs the table's whole depth must come before the decks.
        in_order = range(len(things))
        tall_first = sorted(in_order, key=lambda index: rooms[index][1] < depth / 2)
        places = _places(rooms, in_order, depth) or _places(rooms, tall_first, depth)
        if places:
            widgets = list(_near_edge(seats, strip, card_width))
            for index, thing in enumerate(things):
                widgets += thing.widgets(*places[index], scale)
            return widgets
    raise Problem(
        "limit",
        "these pieces do not fit on one table",
        advice("choose fewer, with --deck", "choose one deck"),
    )


def _places(rooms: list[tuple[int, int]], order: Sequence[int], depth: int) -> dict[int, Place]:
    """Each goes as far up as it can, and then as far left. Empty if they do not all fit."""
    places: dict[int, Place] = {}
    free_from = [2 * _STEP] * (_WIDTH // _STEP - 2)
    for index in order:
        width, height = rooms[index]
        columns = -(-width // _STEP) + 1
        starts = range(len(free_from) - columns + 1)
        y, start = min(((max(free_from[s : s + columns]), s) for s in starts), default=(depth, 0))
        if y + height > depth:
            return {}
        places[index] = (start + 2) * _STEP, y
        free_from[start : start + columns] = [y + height + 2 * _STEP] * columns
    return places


def _near_edge(seats: Sequence[str], strip: int, card_width: int) -> Iterator[Widget]:
    top, rows = _HEIGHT - strip - _STEP, strip // (_SEAT_HEIGHT + _STEP)
    left = _WIDTH - _STEP - -(-len(seats) // rows) * (_SEAT_WIDTH + _STEP)
    yield hand(2 * _STEP, top, left - 4 * _STEP, strip, card_width)
    for index, name in enumerate(seats):
        column, row = divmod(index, rows)
        x, y = left + column * (_SEAT_WIDTH + _STEP), top + row * (_SEAT_HEIGHT + _STEP)
        yield seat(name, index + 1, x, y, _SEAT_WIDTH, _SEAT_HEIGHT)
