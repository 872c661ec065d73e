"""The types of a template's properties: each turns text, or an expression's value, into a value."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from cardgen.base.findings import Problem, unknown
from cardgen.base.units import Length, parse_length
from cardgen.expressions import to_text
from cardgen.graphics.paint import Color
from cardgen.layout.context import Context
from cardgen.source.scalars import parse_boolean, parse_integer, parse_number

Converter = Callable[[Any, Context], Any]
Properties = dict[str, Converter]

_length = lru_cache(maxsize=4096)(parse_length)


def anything(value: Any, context: Context) -> Any:
    return value


def text(value: Any, context: Context) -> str:
    return to_text(value)


def length(value: Any, context: Context) -> Length:
    return _length(to_text(value))


def extent(value: Any, context: Context) -> Length:
    size = length(value, context)
    if size.points < 0 and size.share <= 0:
        raise Problem("out-of-range", f'a size cannot be "{to_text(value)}"', "use 0 or more")
    return size


def points(value: Any, context: Context) -> float:
    size = extent(value, context)
    if size.share:
        raise Problem("wrong-type", "this length cannot be a percentage", "use pt, mm or in")
    return size.points


def type_size(value: Any, context: Context) -> float:
    size = points(value, context)
    if size < 1:
        raise Problem("out-of-range", f'type cannot be "{to_text(value)}"', "use 1pt or more")
    return size


def position(value: Any, context: Context) -> Length | str:
    return "center" if value in ("center", "middle") else length(value, context)


def color(value: Any, context: Context) -> Color | None:
    return None if value == "none" else context.theme.palette.color(to_text(value))


def font(value: Any, context: Context) -> str:
    if to_text(value) not in context.theme.families:
        raise unknown("font", to_text(value), context.theme.families, "unknown-font")
    return to_text(value)


def boolean(value: Any, context: Context) -> bool:
    return parse_boolean(value) if type(value) is str else bool(value)


def number(low: float, high: float, whole: bool = False) -> Converter:
    def convert(value: Any, context: Context) -> float:
        words = f"{value:f}" if isinstance(value, float) else to_text(value)
        amount = parse_integer(words) if whole else parse_number(words)
        if not low <= amount <= high:
            hint = f"use a number from {low:g} to {high:g}"
            raise Problem("out-of-range", f"{to_text(value)} is out of range", hint)
        return amount

    return convert


def one_of(*choices: str) -> Converter:
    def convert(value: Any, context: Context) -> str:
        if to_text(value) not in choices:
            raise unknown("value", to_text(value), choices, "unknown-value")
        return to_text(value)

    return convert


def several(item: Converter, *counts: int) -> Converter:
    """Values apart by commas or spaces; so many of them, if `counts` are given."""

    def convert(value: Any, context: Context) -> tuple[Any, ...]:
        parts = re.split(r"\s*,\s*|(?<![+-])\s+(?![+-]\s)", to_text(value).strip())
        if counts and len(parts) not in counts:
            expected = " or ".join(map(str, counts))
            raise Problem("wrong-type", f'expected {expected} values, found "{to_text(value)}"')
        return tuple(item(part, context) for part in parts)

    return convert


PLACEMENT: Properties = {
    "x": position,
    "y": position,
    "right": length,
    "bottom": length,
    "width": extent,
    "height": extent,
    "min_height": points,
    "grow": number(0, 1000),
    "space": points,
    "rotate": number(-360, 360),
}

TEXT_STYLE: Properties = {
    "color": color,
    "font": font,
    "size": type_size,
    "min_size": type_size,
    "wrap_size": type_size,
    "bold": boolean,
    "italic": boolean,
    "align": one_of("start", "left", "center", "right", "justify"),
    "valign": one_of("top", "middle", "bottom"),
    "line_height": number(0.5, 10),
    "paragraph_gap": points,
    "tracking": number(-0.2, 5),
    "case": one_of("none", "upper", "lower"),
    "max_lines": number(1, 1000, whole=True),
    "balance": boolean,
    "icon_scale": number(0.1, 10),
    "markup": one_of("true", "false", "emphasis", "tags"),
}

STROKE: Properties = {
    "stroke": color,
    "stroke_width": points,
    "dash": several(points),
    "cap": one_of("butt", "round", "square"),
}
