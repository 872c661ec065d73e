"""SVG's lengths, transforms, view boxes and basic shapes."""

import math
import re
from typing import NamedTuple

from cardgen.graphics.geometry import IDENTITY, Matrix, Rect
from cardgen.graphics.paths import Path, ellipse, polygon, polyline, rectangle, rounded
from cardgen.layout.art.svg.path_data import path_as_far_as_it_goes
from cardgen.layout.art.svg.styles import Style

NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,2})?")

_LENGTH = re.compile(rf"({NUMBER.pattern})\s*([a-zA-Z%]*)")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54}
_ACROSS = re.compile(r"[cfdr]?x\d?|width")
_DOWN = re.compile(r"[cfdr]?y\d?|height")
_PLACES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_USUAL_FONT_SIZE = 16.0
_FARTHEST = 1e7


class Viewport(NamedTuple):
    """The size of which a percentage is a share."""

    width: float
    height: float

    def length(self, style: Style, name: str, default: str = "0") -> float:
        whole = math.hypot(*self) / math.sqrt(2)
        if _ACROSS.fullmatch(name):
            whole = self.width
        elif _DOWN.fullmatch(name):
            whole = self.height
        own = length_of(
            style.get(name, default), whole, length_of(style.get("font-size", ""), _USUAL_FONT_SIZE)
        )
        return own if own is not None else length_of(default, whole) or 0.0

    def box(self, style: Style, defaults: str = "0 0 0 0") -> Rect:
        named = zip(("x", "y", "width", "height"), defaults.split(), strict=True)
        return Rect(*(self.length(style, name, default) for name, default in named))


UNIT = Viewport(1, 1)


def length_of(text: str, whole: float = 1.0, em: float | None = None) -> float | None:
    given = _LENGTH.match(text.strip())
    if not given:
        return None
    units = _PIXELS | {"%": whole / 100, "em": em or _USUAL_FONT_SIZE}
    return min(max(float(given[1]) * units.get(given[2].lower(), 1), -_FARTHEST), _FARTHEST)


def share_of(style: Style, name: str, default: float = 1.0) -> float:
    """An opacity or an offset."""
    value = length_of(style.get(name, ""))
    return default if value is None else min(max(value, 0.0), 1.0)


def numbers_in(text: str) -> list[float]:
    return [float(number) for number in NUMBER.findall(text)]


def matrix_of(text: str | None) -> Matrix:
    if not text or text == "none":
        return IDENTITY
    import svgelements

    own = svgelements.Matrix(text, ppi=96)
    return Matrix(*(float(value) for value in (own.a, own.b, own.c, own.d, own.e, own.f)))


def transform_of(style: Style, viewport: Viewport, bounds: Rect | None) -> Matrix:
    """`bounds` are the element's own, for an origin within them."""
    matrix = matrix_of(style.get("transform"))
    if "transform-origin" not in style:
        return matrix
    words = [*style["transform-origin"].split(), "center"][:2]
    if words[0] in ("top", "bottom") or words[1] in ("left", "right"):
        words.reverse()
    box = bounds if bounds and style.get("transform-box") == "fill-box" else Rect(0, 0, *viewport)
    x, y = (
        length_of(_PLACES.get(w, w), side) or 0.0 for w, side in zip(words, box[2:], strict=True)
    )
    return Matrix(x=box.x + x, y=box.y + y).after(matrix).after(Matrix(x=-box.x - x, y=-box.y - y))


def view_box_of(style: Style) -> Rect | None:
    sides = numbers_in(style.get("viewBox", ""))
    return Rect(*sides) if len(sides) == 4 and min(sides[2:]) > 0 else None


def fitted(view: Rect, box: Rect, style: Style) -> Matrix:
    """From a view box to where it is shown, as `preserveAspectRatio` says."""
    how = style.get("preserveAspectRatio", "xMidYMid")
    across, down = box.width / view.width, box.height / view.height
    if "none" not in how:
        across = down = max(across, down) if "slice" in how else min(across, down)
    shares = [
        next((s for name, s in (("Min", 0), ("Max", 1)) if axis + name in how), 0.5)
        for axis in "xY"
    ]
    x = box.x + (box.width - view.width * across) * shares[0] - view.x * across
    return Matrix(
        across, 0, 0, down, x, box.y + (box.height - view.height * down) * shares[1] - view.y * down
    )


def outline_of(tag: str, style: Style, viewport: Viewport) -> Path | None:
    """None for an element that is no shape."""

    def get(*names: str) -> list[float]:
        return [viewport.length(style, name) for name in names]

    if tag == "path":
        return path_as_far_as_it_goes(style.get("d", ""))
    if tag == "line":
        x1, y1, x2, y2 = get("x1", "y1", "x2", "y2")
        return polyline([(x1, y1), (x2, y2)])
    if tag in ("polygon", "polyline"):
        values = numbers_in(style.get("points", ""))
        points = list(zip(values[::2], values[1::2], strict=False))
        return (polygon if tag == "polygon" else polyline)(points) if points else Path()
    if tag not in ("circle", "ellipse", "rect"):
        return None
    # One radius that is not given is as the other.
    rx, ry = (
        get("r", "r")
        if tag == "circle"
        else get("rx" if "rx" in style else "ry", "ry" if "ry" in style else "rx")
    )
    if tag != "rect":
        x, y = get("cx", "cy")
        return ellipse(Rect(x - rx, y - ry, 2 * rx, 2 * ry)) if min(rx, ry) > 0 else Path()
    box = viewport.box(style)
    if min(box.width, box.height) <= 0:
        return Path()
    radii = min(rx, box.width / 2), min(ry, box.height / 2)
    return rounded(box, [radii] * 4) if min(radii) > 0 else rectangle(box)
