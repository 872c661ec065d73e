"""The only functions that compiled rules can call, besides the table's and the flow's."""

from collections.abc import Iterable, Mapping, Sequence
from math import log10
from typing import Any

from cardgen.base.budget import Overrun, drawing_on
from cardgen.base.findings import Problem
from cardgen.base.limits import STEPS
from cardgen.expressions.lists import groups, likeness_key, longest_run, order_key, starting_with
from cardgen.expressions.sandbox import SANDBOX
from cardgen.play.breaches import Breach, Overgrown
from cardgen.play.language.pieces import Piece, Piles, Player, Zone, joined_within_limit, words_for
from cardgen.play.language.table import Table

LARGEST = 10**15
_LONGEST_RANGE = 10_000
_LISTS = (list, tuple)
_CLASSES: dict[str, tuple[type, ...]] = {
    "number": (int, float),
    "card": (Piece, type(None)),
    "player": (Player,),
    "zone": (Zone,),
}


def expect(value: Any, kind: str) -> Any:
    """For a value whose kind could not be known before play."""
    if not isinstance(value, _CLASSES.get(kind, _LISTS)):
        raise Breach(f'a {kind} is needed here, but this is "{words_for(value)}"')
    return value


def several(value: Any, kind: str) -> Sequence[Any]:
    if isinstance(value, _LISTS):
        return [expect(item, kind) for item in value if item is not None]
    return [] if value is None else [expect(value, kind)]


def bounded(number: float) -> float:
    if not -LARGEST < number < LARGEST:
        raise Overgrown(f"this number has grown past {LARGEST:,}")
    return number


def power(base: float, exponent: float) -> float:
    if exponent % 1:
        raise Breach(f"a power must be a whole number, not {exponent:g}")
    # One that is too large is refused before it is worked out.
    if base and exponent * log10(abs(base)) > log10(LARGEST) + 1:
        return bounded(LARGEST)
    return bounded(base ** int(exponent))


def number_range(*ends: int) -> range:
    numbers = range(*ends)
    if numbers[_LONGEST_RANGE:]:
        raise Overgrown(f"this range has more than {_LONGEST_RANGE:,} numbers")
    return numbers


def joined(parts: Iterable[Any], between: str = "") -> str:
    texts = (part if type(part) is str else words_for(part) for part in parts)
    return joined_within_limit(texts, between)


def first(items: Sequence[Any]) -> Any:
    return items[0] if items else None


def last(items: Sequence[Any]) -> Any:
    return items[-1] if items else None


def item_at(items: Sequence[Any], index: int) -> Any:
    return items[index] if -len(items) <= index < len(items) else None


def shared_filter(table: Table, name: str, keywords: tuple[str, ...], *values: Any) -> Any:
    """A filter of the templates, which pays its way from the steps that the move has left."""
    value, *given = values[: len(values) - len(keywords)]
    named = dict(zip(keywords, values[len(given) + 1 :], strict=True))
    left = [table.fuel]
    try:
        with drawing_on(left):
            result = SANDBOX.call_filter(name, value, given, named)
    except Overrun:
        raise Overgrown(f'"{name}" takes the move past the limit of {STEPS:,} steps') from None
    except Problem as problem:
        raise (Overgrown if problem.rule == "limit" else Breach)(problem.message) from None
    table.tick(table.fuel - left[0])
    return bounded(result) if isinstance(result, int | float) else result


def neighbors(piece: Piece) -> list[Piece]:
    if piece not in piece.zone:
        return []
    at = piece.zone.index(piece)
    return [*piece.zone[max(at - 1, 0) : at], *piece.zone[at + 1 : at + 2]]


def beside(piece: Piece, step: int) -> Piece | None:
    at = piece.zone.index(piece) + step
    return piece.zone[at] if 0 <= at < len(piece.zone) else None


def copies_left(piece: Piece) -> int:
    if isinstance(piece.zone, Piles):
        return len(piece.zone.under[piece.face]) + 1
    return sum(other.face is piece.face for other in piece.zone)


def empty_piles(zone: Zone) -> list[Piece]:
    """For each, a card that stands for it and is not in the game."""
    if not isinstance(zone, Piles) or len(zone.under) == len(zone):
        return []
    left = {piece.face for piece in zone}
    return [Piece(face, zone) for face in zone.under if face not in left]


def is_waiting(table: Table, piece: Piece) -> bool:
    return any(own.this is piece and own.expiry != "turn" for own in table.pay(table.lingering))


def part_for(parts: Mapping[Any, Zone], value: Any) -> Zone:
    if isinstance(value, list) or value not in parts:
        raise Breach(f'there is no zone for "{words_for(value)}", as no card has that')
    return parts[value]


FUNCTIONS: dict[str, Any] = {
    function.__name__: function
    for function in (
        *(expect, several, bounded, power, joined, first, last, item_at, groups, longest_run),
        *(number_range, shared_filter, order_key, likeness_key),
        *(starting_with, neighbors, beside, copies_left, empty_piles, is_waiting, part_for),
        *(abs, all, any, bool, dict, int, isinstance, len, list),
        *(max, min, range, round, sorted, sum),
    )
}
