"""`linear-gradient(…)` and `radial-gradient(…)`, as in CSS."""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardgen.base.findings import Problem, unknown
from cardgen.base.units import Length, parse_length
from cardgen.graphics.geometry import Matrix, Rect
from cardgen.graphics.paint import Color, Gradient, Paint, Stop, flat, mixed, whole_range

GRADIENT = re.compile(r"\s*([\w-]+-gradient)\s*\((.*?)(\)?)\s*", re.DOTALL)

_KINDS = ("linear-gradient", "radial-gradient")
_COMMA = re.compile(r",(?![^()]*\))")
_LENGTH = r"-?[\d.]+(?:%|[a-z]{2})|0"
# A percentage after a slash or before "on" is part of the colour.
_STOP = re.compile(rf"(.*?[^/\s])((?:\s+(?:{_LENGTH})){{0,2}})")
_ANGLE = re.compile(r"(-?\d+\.?\d*|-?\.\d+)(deg|turn|rad)|0")
_DEGREES = {"deg": 1.0, "turn": 360.0, "rad": 180 / math.pi}
_SIDES = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
_EXTENTS = ("closest-side", "farthest-side", "closest-corner", "farthest-corner")
_ABOUT_THE_SHAPE = re.compile(rf"(?:circle|ellipse|at|{'|'.join(_EXTENTS)}|{_LENGTH})(?:\s.*)?")
_MOST_STOPS = 100
# Less than this, in points, is no length to spread colours over.
_TINY = 1e-3
_HINT = 'write it like "linear-gradient(to right, accent, white 80%)"'

_Stops = tuple[tuple[Color, Length | None], ...]


class Linear(NamedTuple):
    """It runs at `angle` degrees clockwise from straight up, or else towards a side or corner."""

    angle: float | None = None
    towards: tuple[int, int] = (0, 1)


class Radial(NamedTuple):
    is_circle: bool = False
    extent: str = "farthest-corner"
    radii: tuple[Length, ...] = ()
    centre: tuple[Length, Length] = (Length(0, 0.5), Length(0, 0.5))


class CssGradient(NamedTuple):
    """A gradient that has not been given its box yet."""

    shape: Linear | Radial
    stops: _Stops

    @property
    def average(self) -> Color:
        return flat(paint_over(self, Rect(0, 0, 100, 100)))


@lru_cache(maxsize=512)
def _placed(gradient: CssGradient, box: Rect) -> Paint:
    if isinstance(gradient.shape, Radial):
        across, down, x, y = _ellipse(gradient.shape, box)
        stops = _positions(gradient.stops, across)
        while len(stops) > 1 and stops[0].offset < 0:
            first, second = stops[:2]
            share = first.offset / (first.offset - second.offset or -1)
            stops[:1] = (
                [Stop(0, mixed(first.color, second.color, share))] if second.offset > 0 else []
            )
        far = max(stops[-1].offset, 1)
        scaled = whole_range([Stop(max(offset, 0) / far, color) for offset, color in stops])
        matrix = Matrix(1, 0, 0, down / across, x, y)
        return Gradient(scaled, (0, 0), (across * far, 0), True, matrix)
    dx, dy = _direction(gradient.shape, box)
    length = max(abs(box.width * dx) + abs(box.height * dy), _TINY)
    stops = _positions(gradient.stops, length)
    near, far = min(stops[0].offset, 0), max(stops[-1].offset, 1)
    x, y = box.x + box.width / 2, box.y + box.height / 2
    start, end = (
        (x + dx * length * (at - 0.5), y + dy * length * (at - 0.5)) for at in (near, far)
    )
    scaled = whole_range([Stop((offset - near) / (far - near), color) for offset, color in stops])
    return Gradient(scaled, start, end)


def paint_over(fill: Color | CssGradient, box: Rect) -> Paint:
    return _placed(fill, box) if isinstance(fill, CssGradient) else fill


def _direction(line: Linear, box: Rect) -> tuple[float, float]:
    if line.angle is not None:
        return math.sin(math.radians(line.angle)), -math.cos(math.radians(line.angle))
    # Towards a corner, the middle colour runs through the two corners beside it.
    dx, dy = line.towards[0] * max(box.height, _TINY), line.towards[1] * max(box.width, _TINY)
    return dx / math.hypot(dx, dy), dy / math.hypot(dx, dy)


def _ellipse(shape: Radial, box: Rect) -> tuple[float, float, float, float]:
    """Its two radii and its centre."""
    x, y = shape.centre[0].of(box.width), shape.centre[1].of(box.height)
    choose = min if shape.extent.startswith("closest") else max
    across, down = choose(abs(x), abs(box.width - x)), choose(abs(y), abs(box.height - y))
    to_a_corner = shape.extent.endswith("corner")
    if shape.radii:
        across = shape.radii[0].of(box.width)
        down = shape.radii[1].of(box.height) if shape.radii[1:] else across
    elif shape.is_circle:
        across = down = math.hypot(across, down) if to_a_corner else choose(across, down)
    elif to_a_corner:
        across, down = across * math.sqrt(2), down * math.sqrt(2)
    return max(across, _TINY), max(down, _TINY), box.x + x, box.y + y


def _positions(given: _Stops, length: float) -> list[Stop]:
    """A stop with no position is spaced evenly between those that have one."""
    known = {0: 0.0, len(given) - 1: 1.0}
    known |= {
        index: at.of(length) / length for index, (_, at) in enumerate(given) if at is not None
    }
    offsets = [known[0]]
    for first, last in pairwise(sorted(known)):
        start, end, steps = offsets[-1], max(known[last], offsets[-1]), last - first
        offsets += (start + (end - start) * step / steps for step in range(1, steps + 1))
    stops = []
    for index, (color, _) in enumerate(given):
        # What cannot be seen has no hue, so a fade to it does not pass through grey.
        hues = (
            [color]
            if color.alpha
            else [given[i][0] for i in (index - 1, index + 1) if 0 <= i < len(given)]
        )
        stops += [Stop(offsets[index], hue._replace(alpha=color.alpha)) for hue in hues]
    return stops


def parse_gradient(text: str, color_of: Callable[[str], Color], dpi: float | None) -> CssGradient:
    call = GRADIENT.fullmatch(text)
    assert call
    if call[1] not in _KINDS:
        raise unknown("gradient", call[1], _KINDS, "unknown-color", _HINT)
    if not call[3]:
        hint = "between braces, YAML ends a value at a comma; put the gradient in quotes"
        raise Problem("unknown-color", f'the gradient "{text}" is not closed', hint)
    parts = [" ".join(part.split()) for part in _COMMA.split(call[2])]
    shape: Linear | Radial = Linear() if call[1] == _KINDS[0] else Radial()
    if isinstance(shape, Linear) and (parts[0].startswith("to ") or _ANGLE.fullmatch(parts[0])):
        shape = _linear(parts.pop(0))
    elif isinstance(shape, Radial) and _ABOUT_THE_SHAPE.fullmatch(parts[0]):
        shape = _radial(parts.pop(0), dpi)
    if not (1 < len(parts) <= _MOST_STOPS and all(parts)):
        message = f"a gradient needs from 2 to {_MOST_STOPS} colours"
        raise Problem("unknown-color", message, _HINT)
    stops = tuple(stop for part in parts for stop in _stops_in(part, color_of, dpi))
    if len({color for color, _ in stops}) == 1:
        # "accent, accent 15%" would be no gradient, so that is a tint and no position.
        stops = tuple((color_of(part), None) for part in parts)
    return CssGradient(shape, stops)


def _stops_in(text: str, color_of: Callable[[str], Color], dpi: float | None) -> _Stops:
    stop = _STOP.fullmatch(text)
    words, positions = (stop[1], stop[2].split()) if stop else (text, [])
    color = color_of(words[1:-1] if words[0] == "(" and words[-1] == ")" else words)
    return tuple((color, parse_length(at, dpi)) for at in positions) or ((color, None),)


def _linear(text: str) -> Linear:
    if angle := _ANGLE.fullmatch(text):
        return Linear(float(angle[1] or 0) * _DEGREES[angle[2] or "deg"] % 360)
    sides = text.split()[1:]
    for side in sides:
        if side not in _SIDES:
            raise unknown("side", side, _SIDES, "unknown-value")
    across, down = (sum(_SIDES[side][axis] for side in set(sides)) for axis in (0, 1))
    if not (across or down):
        raise Problem("unknown-value", f'"{text}" is no direction', _HINT)
    return Linear(None, (across, down))


def _radial(text: str, dpi: float | None) -> Radial:
    size, _, place = f" {text} ".partition(" at ")
    words, named = size.split(), ("circle", "ellipse", *_EXTENTS)
    radii = tuple(parse_length(word, dpi) for word in words if word not in named)
    extent = next((word for word in words if word in _EXTENTS), Radial().extent)
    if len(place.split()) > 2:
        hint = 'give across and down, as in "at 90% 80%"'
        raise Problem("unknown-value", f'cannot read the position "{place.strip()}"', hint)
    where = [*place.split(), "center", "center"][:2]
    if where[0] in ("top", "bottom") or where[1] in ("left", "right"):
        where.reverse()
    shares = {side: Length(0, (1 + sum(way)) / 2) for side, way in _SIDES.items()}
    shares["center"] = Length(0, 0.5)
    x, y = (shares.get(word) or parse_length(word, dpi) for word in where)
    return Radial("circle" in words, extent, radii, (x, y))
