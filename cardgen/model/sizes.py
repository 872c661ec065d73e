"""The sizes of cards and paper, in points."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cardgen.base.findings import Problem, UsageError, unknown
from cardgen.base.units import MM, POINTS, parse_length


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width / MM, 1):g} × {round(self.height / MM, 1):g} mm"


def _size(width: float, height: float, unit: str) -> Size:
    return Size(width * POINTS[unit], height * POINTS[unit])


CARD_SIZES = {
    "poker": _size(2.5, 3.5, "in"),
    "euro-poker": _size(63, 88, "mm"),
    "bridge": _size(2.25, 3.5, "in"),
    "mini-us": _size(41, 63, "mm"),
    "mini-euro": _size(44, 68, "mm"),
    "euro": _size(59, 92, "mm"),
    "mini": _size(1.75, 2.5, "in"),
    "tarot": _size(2.75, 4.75, "in"),
    "small-square": _size(2.5, 2.5, "in"),
    "euro-square": _size(70, 70, "mm"),
    "square": _size(3.5, 3.5, "in"),
    "jumbo": _size(3.5, 5.5, "in"),
    "hex": _size(3.75, 3.25, "in"),
}

DEFAULT_SIZE = "poker"

PAPER_SIZES = {
    "letter": _size(8.5, 11, "in"),
    "a4": _size(210, 297, "mm"),
    "a5": _size(148, 210, "mm"),
    "legal": _size(8.5, 14, "in"),
    "a3": _size(297, 420, "mm"),
    "tabloid": _size(11, 17, "in"),
}

# A piece or a page of the rules may be the size of a sheet, or of half of one.
PIECE_SIZES = CARD_SIZES | PAPER_SIZES | {"half-letter": _size(5.5, 8.5, "in")}

_CUSTOM = re.compile(r"([\d.]+)\s*+([a-z]*)\s*+[x×]\s*([\d.]+)\s*+([a-z]*)")
# With a flat top, a regular hexagon is so much wider than it is high.
_HEXAGON_ASPECT = 2 / 3**0.5
BACKS = ("long-edge", "short-edge", "none")
INKS = ("color", "low", "grey")
SMALLEST = 3 * MM
_SMALLEST_PAPER = _size(100, 145, "mm")


def parse_size(text: str, named: Mapping[str, Size], shape: str = "rectangle") -> Size:
    """One of the `named` sizes, a width and height such as `63x88mm`, or one length.

    One length gives a regular `shape`, and is measured from a flat side to the opposite one.
    """
    plain = text.strip().lower()
    if plain in named:
        return named[plain]
    is_one_length = re.fullmatch(r"[\d.]+\s*[a-z]+", plain)
    custom = _CUSTOM.fullmatch(f"{plain}x{plain}" if is_one_length else plain)
    if not custom:
        otherwise = f"choose from {', '.join(named)}, or give a size such as 63x88mm"
        raise unknown("size", text, named, "unknown-value", otherwise)
    width = parse_length(custom[1] + (custom[2] or custom[4])).points
    height = parse_length(custom[3] + custom[4]).points
    if min(width, height) < SMALLEST:
        raise Problem("out-of-range", f'"{text}" is too small to cut out', "use 3mm or more")
    width *= _HEXAGON_ASPECT if is_one_length and shape == "hexagon" else 1
    height *= _HEXAGON_ASPECT if is_one_length and shape == "pointed-hexagon" else 1
    return Size(width, height)


def parse_paper(text: str) -> Size:
    """Pages are always portrait."""
    size = Size(*sorted(parse_size(text, PAPER_SIZES)))
    if size.width < _SMALLEST_PAPER.width or size.height < _SMALLEST_PAPER.height:
        raise Problem("out-of-range", f'"{text}" is too small', f"use {_SMALLEST_PAPER} or more")
    return size


def card_size_named(text: str | None) -> Size:
    try:
        return parse_size(text or DEFAULT_SIZE, PIECE_SIZES)
    except Problem as problem:
        raise UsageError(f"cannot use that size: {problem}") from None


def paper_named(text: str) -> Size:
    try:
        return parse_paper(text)
    except Problem as problem:
        raise UsageError(f"cannot use that paper: {problem}") from None
