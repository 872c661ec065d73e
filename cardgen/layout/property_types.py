"""The types of a template's properties: each turns text, or an expression's value, into a value."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from cardgen.base.findings import Problem, unknown
from cardgen.base.units import Length, parse_length
from cardgen.expressions import to_text
from cardgen.expressions.filters import listing
from cardgen.graphics.paint import Color
from cardgen.layout.art.svg.path_data import parse_path
from cardgen.layout.context import Context
from cardgen.layout.gradients import CssGradient
from cardgen.source.scalars import parse_boolean, parse_integer, parse_number

_length_in = lru_cache(maxsize=4096)(parse_length)
_path_in = lru_cache(maxsize=256)(parse_path)


class PropertyType(NamedTuple):
    """`name` says what it takes. `control` names one of the studio's own pickers.

    A person who types a bare number most likely means it in `unit`.
    """

    name: str
    convert: Callable[[Any, Context], Any]
    choices: tuple[str, ...] = ()
    control: str = ""
    unit: str = ""


def _length(value: Any, context: Context) -> Length:
    return _length_in(to_text(value), context.dpi)


def _extent(value: Any, context: Context) -> Length:
    size = _length(value, context)
    if size.points < 0 and size.share <= 0:
        raise Problem("out-of-range", f'a size cannot be "{to_text(value)}"', "use 0 or more")
    return size


def _points(value: Any, context: Context) -> float:
    size = _extent(value, context)
    if size.share:
        raise Problem("wrong-type", "this length cannot be a percentage", "use pt, mm or in")
    return size.points


def _type_size(value: Any, context: Context) -> float:
    size = _points(value, context)
    if size < 1:
        raise Problem("out-of-range", f'type cannot be "{to_text(value)}"', "use 1pt or more")
    return size


def _position(value: Any, context: Context) -> Length | str:
    return "center" if value in ("center", "middle") else _length(value, context)


def _color(value: Any, context: Context) -> Color | None:
    return None if value == "none" else context.theme.palette.color(to_text(value))


def _fill(value: Any, context: Context) -> Color | CssGradient | None:
    return None if value == "none" else context.theme.palette.fill(to_text(value), context.dpi)


def _share(value: Any, context: Context) -> float:
    words = f"{value:f}" if isinstance(value, float) else to_text(value).strip()
    share = parse_number(words[:-1].strip()) / 100 if words.endswith("%") else parse_number(words)
    if not 0 <= share <= 1:
        raise Problem("out-of-range", f"{words} is out of range", "use 0% to 100%")
    return share


def _font(value: Any, context: Context) -> str:
    if to_text(value) not in context.theme.families:
        raise unknown("font", to_text(value), context.theme.families, "unknown-font")
    return to_text(value)


def _features(value: Any, context: Context) -> tuple[str, ...]:
    tags = tuple(to_text(value).replace(",", " ").split())
    for tag in tags:
        if not re.fullmatch(r"-?[a-z][a-z\d]{3}", tag):
            hint = "a feature's tag has four letters, such as onum, tnum or ss01"
            raise Problem("unknown-value", f'"{tag}" is no OpenType feature', hint)
    return tags


def _boolean(value: Any, context: Context) -> bool:
    return parse_boolean(value) if type(value) is str else bool(value)


ANYTHING = PropertyType("any value", lambda value, _: value)
TEXT = PropertyType("text", lambda value, _: to_text(value))
LENGTH = PropertyType("a length", _length, unit="mm")
EXTENT = PropertyType("a length", _extent, unit="mm")
POINTS = PropertyType("a fixed length", _points, unit="mm")
TYPE_SIZE = PropertyType("a fixed length", _type_size, unit="pt")
POSITION = PropertyType("a length, or center", _position, unit="mm")
COLOR = PropertyType("a colour", _color, control="color")
FILL = PropertyType("a colour or a gradient", _fill, control="fill")
SHARE = PropertyType("a percentage", _share, unit="%")
FONT = PropertyType("a font", _font, control="font")
PATH_DATA = PropertyType("SVG path data", lambda value, _: _path_in(to_text(value)))
FEATURES = PropertyType("four-letter tags", _features)
BOOLEAN = PropertyType("true or false", _boolean, ("true", "false"))


def number(low: float, high: float, is_whole: bool = False) -> PropertyType:
    def convert(value: Any, context: Context) -> float:
        words = f"{value:f}" if isinstance(value, float) else to_text(value)
        amount = parse_integer(words) if is_whole else parse_number(words)
        if not low <= amount <= high:
            hint = f"use a number from {low:g} to {high:g}"
            raise Problem("out-of-range", f"{to_text(value)} is out of range", hint)
        return amount

    kind = "a whole number" if is_whole else "a number"
    return PropertyType(f"{kind} from {low:,.10g} to {high:,.10g}", convert)


def one_of(*choices: str) -> PropertyType:
    def convert(value: Any, context: Context) -> str:
        if to_text(value) not in choices:
            raise unknown("value", to_text(value), choices, "unknown-value")
        return to_text(value)

    return PropertyType(listing(choices, "or"), convert, choices)


def several(item: PropertyType, *counts: int) -> PropertyType:
    """Values apart by commas or spaces; so many of them, if `counts` are given."""

    def convert(value: Any, context: Context) -> tuple[Any, ...]:
        parts = re.split(r"\s*,\s*|(?<![+-])\s+(?![+-]\s)", to_text(value).strip())
        if counts and len(parts) not in counts:
            expected = " or ".join(map(str, counts))
            raise Problem("wrong-type", f'expected {expected} values, found "{to_text(value)}"')
        return tuple(item.convert(part, context) for part in parts)

    many = listing(counts, "or") or "several"
    return PropertyType(f"{many} values, each {item.name}", convert, unit=item.unit)
