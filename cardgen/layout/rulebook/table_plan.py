"""A diagram of the table, from real pieces. All are at one scale, which is as large as fits."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardgen.base.units import MM
from cardgen.layout.text.markup import Marked
from cardgen.model.game import Card
from cardgen.model.sizes import Size

# How many pieces each way of laying them shows, unless it is told.
WAYS = {"card": 1, "back": 1, "pile": 3, "row": 3, "fan": 5, "heap": 5}

_GAP = 4 * MM
_LINE = 3.4 * MM
_NARROWEST_LABEL = 17 * MM
# Of a caption, with some to spare.
_LETTER = 1.45 * MM
# Lower groups stand one above another, beside one that is so many times as tall.
_TALL = 2.2
_LARGEST = 0.6
_FAN_STEP = 9


class Spread(NamedTuple):
    """Some pieces of one deck, laid in one of the `WAYS`. `number` is that of a step, if any."""

    way: str
    cards: tuple[Card, ...]
    size: Size
    shows_backs: bool
    number: str
    caption: Marked


class _Laid(NamedTuple):
    width: float
    height: float
    pieces: list[dict[str, Any]]
    labels: list[dict[str, Any]]

    def moved(self, x: float, y: float) -> "_Laid":
        def shifted(things: list[dict[str, Any]]) -> list[dict[str, Any]]:
            return [thing | {"x": thing["x"] + x, "y": thing["y"] + y} for thing in things]

        return self._replace(pieces=shifted(self.pieces), labels=shifted(self.labels))


def arranged(rows: Sequence[Sequence[Spread]], room: Size) -> dict[str, Any]:
    """In points."""
    low, high = 0.01, _LARGEST
    for _ in range(12):
        laid = _table(rows, middle := (low + high) / 2)
        fits = laid.width + 2 * _GAP <= room.width and laid.height + 2 * _GAP <= room.height
        low, high = (middle, high) if fits else (low, middle)
    laid = _table(rows, low)
    laid = laid.moved((room.width - laid.width) / 2, _GAP)
    things = {"pieces": tuple(laid.pieces), "labels": tuple(laid.labels)}
    return {"height": laid.height + 2 * _GAP, **things}


def _table(rows: Sequence[Sequence[Spread]], scale: float) -> _Laid:
    return _joined([_row([_spread(each, scale) for each in row]) for row in rows], is_down=True)


def _row(groups: list[_Laid]) -> _Laid:
    tallest = max(group.height for group in groups)
    stacks: list[list[_Laid]] = []
    for group in groups:
        stack = [*stacks[-1], group] if stacks else [group]
        are_low = all(each.height * _TALL <= tallest + _GAP * _TALL for each in stack)
        if stacks and are_low and _joined(stack, is_down=True).height <= tallest + _GAP:
            stacks[-1] = stack
        else:
            stacks.append([group])
    return _joined([_joined(stack, is_down=True) for stack in stacks], is_down=False)


def _joined(parts: list[_Laid], is_down: bool) -> _Laid:
    """One after another, and centred across that."""
    across = max(part.width if is_down else part.height for part in parts)
    along, moved = 0.0, []
    for part in parts:
        spare = (across - (part.width if is_down else part.height)) / 2
        moved.append(part.moved(spare, along) if is_down else part.moved(along, spare))
        along += (part.height if is_down else part.width) + _GAP
    size = (across, along - _GAP) if is_down else (along - _GAP, across)
    pieces = [piece for part in moved for piece in part.pieces]
    return _Laid(*size, pieces, [label for part in moved for label in part.labels])


def _spread(spread: Spread, scale: float) -> _Laid:
    width, height = spread.size.width * scale, spread.size.height * scale
    places = list(_places(spread.way, len(spread.cards), width, height))
    side, lean = "back" if spread.shows_backs else "front", max(abs(a) for *_, a in places)
    margin = height * math.sin(math.radians(lean)) / 2
    left, top = min(x for x, _, _ in places) - margin, min(y for _, y, _ in places)
    pieces = [
        {"card": card, "side": side, "x": x - left, "y": y - top, "angle": angle}
        | {"width": width, "height": height}
        for card, (x, y, angle) in zip(spread.cards, places, strict=True)
    ]
    across = max(x for x, _, _ in places) + width + margin - left
    down = max(y for _, y, _ in places) + height - top + margin / 2
    if not (spread.caption or spread.number):
        return _Laid(across, down, pieces, [])
    longest = max(map(len, spread.caption.split()), default=0) + 3 * bool(spread.number)
    whole = max(across, _NARROWEST_LABEL, longest * _LETTER)
    lines = math.ceil((len(spread.caption) + 4 * bool(spread.number)) * _LETTER / whole)
    label = {"number": spread.number, "caption": spread.caption, "width": whole}
    label |= {"x": 0, "y": down + _LINE / 3}
    pieces = _Laid(0, 0, pieces, []).moved((whole - across) / 2, 0).pieces
    return _Laid(whole, down + (lines + 0.6) * _LINE, pieces, [label])


def _places(
    way: str, count: int, width: float, height: float
) -> Iterator[tuple[float, float, float]]:
    """Each piece's left, top and angle."""
    for at in range(count):
        from_middle = at - (count - 1) / 2
        if way == "row":
            yield at * width * 1.06, 0, 0
        elif way == "fan":
            angle = from_middle * min(_FAN_STEP, 60 / count)
            yield at * width * 0.32, height * (1 - math.cos(math.radians(angle))) * 1.5, angle
        elif way == "heap":
            # As a sunflower's seeds lie, so that no two hide each other.
            turn, reach = at * 2.4, 0.62 * math.sqrt(at)
            yield width * reach * math.cos(turn), height * reach * math.sin(turn), 0
        else:
            yield -at * width * 0.025, -at * width * 0.025, 0
