"""Lengths. Everything is measured in points."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from cardgen.base import limits
from cardgen.base.findings import Problem, unknown

Side = TypeVar("Side")

POINTS = {"pt": 1.0, "mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72.0}
MM = POINTS["mm"]

_LENGTH_TERM = re.compile(r"\s*+([+-]?)\s*+(-?(?:\d++\.?\d*|\.\d+)(?:e-\d+)?)\s*([a-zA-Z%]*)\s*")
# In multiples of the parent's size. No design needs more, and a length must stay finite.
_LARGEST_SHARE = 100


class Length(NamedTuple):
    """So many points, plus a share of the enclosing size."""

    points: float
    share: float = 0.0

    def of(self, whole: float) -> float:
        return self.points + self.share * whole if self.share else self.points


def parse_length(text: str, dpi: float | None = None) -> Length:
    """`4mm`, `0.5in`, `9pt`, `50%`, or a sum such as `100% - 8mm`; and given a `dpi`, `75px`."""
    points = share = 0.0
    position = 0
    while position < len(text) or not position:
        term = _LENGTH_TERM.match(text, position)
        if not term or (position and not term[1]):
            hint = "write it like 4mm, 0.5in, 9pt, 50% or 100% - 8mm"
            raise Problem("wrong-type", f'expected a length, found "{text}"', hint)
        amount, unit = float(term[2]) * (-1 if term[1] == "-" else 1), term[3].lower()
        if unit == "%":
            share += amount / 100
        elif unit in POINTS:
            points += amount * POINTS[unit]
        elif unit == "px":
            if dpi is None:
                hint = 'put "dpi: 300" at the top of the template, or use mm, pt or in'
                raise Problem("wrong-type", f'the size of a pixel is not known in "{text}"', hint)
            points += amount * POINTS["in"] / dpi
        elif unit:
            raise unknown("unit", unit, [*POINTS, "%"], "wrong-type")
        elif amount:
            hint = f"add one, as in {term[2]}mm, {term[2]}pt or {term[2]}in"
            raise Problem("wrong-type", f'the length "{text}" has no unit', hint)
        position = term.end()
    if not (abs(points) <= limits.LENGTH_POINTS and abs(share) <= _LARGEST_SHARE):
        raise Problem("limit", f'the length "{text}" is past the limit of 200in')
    return Length(points, share)


def four_sides(given: Sequence[Side]) -> tuple[Side, Side, Side, Side]:
    """From one to four values, filled out as in CSS."""
    first = given[0]
    second = given[1] if len(given) > 1 else first
    third = given[2] if len(given) > 2 else first
    return first, second, third, given[3] if len(given) > 3 else second
