"""SVG's colours, gradients and pens."""

import math
from itertools import accumulate
from xml.etree.ElementTree import Element

from cardgen.graphics.frame import Stroke
from cardgen.graphics.geometry import Matrix, Rect
from cardgen.graphics.paint import BLACK, Color, Gradient, Paint, Stop, whole_range
from cardgen.layout.art.svg.document import Document
from cardgen.layout.art.svg.geometry import UNIT, Viewport, length_of, matrix_of, share_of
from cardgen.layout.art.svg.styles import Style
from cardgen.layout.css_colors import css_color

_MOST_REPEATS = 50
_USUAL_MITER_LIMIT = "4"


def is_current(value: str, style: Style) -> bool:
    """Whether it is the icon's colour: `currentColor`, with no `color` given in the file."""
    return value.lower() == "currentcolor" and style["color"].lower() == "currentcolor"


def color_of(value: str, style: Style, tint: Color, opacity: float) -> Color | None:
    """Inkscape may add a colour for a profile after the plain one."""
    if is_current(value, style):
        return tint._replace(alpha=opacity)
    value = style["color"] if value.lower() == "currentcolor" else value.partition(" icc-color")[0]
    color = None if value == "none" else css_color(value)
    return color and color._replace(alpha=color.alpha * opacity)


def gradient_of(
    element: Element, document: Document, bounds: Rect, viewport: Viewport, tint: Color
) -> Paint | None:
    """`bounds` are those of what it paints."""
    lineage = list(document.lineage(element))
    style = {name: value for each in reversed(lineage) for name, value in each.items()}
    stops = _stops(next((s for each in lineage if (s := each.findall("stop"))), []), document, tint)
    matrix = matrix_of(style.get("gradientTransform"))
    if style.get("gradientUnits") != "userSpaceOnUse":
        matrix, viewport = Matrix.onto(bounds).after(matrix), UNIT
    if not (stops and matrix.determinant):
        return None

    def point(x: str, y: str, defaults: str) -> tuple[float, float]:
        across, down = defaults.split()
        return viewport.length(style, x, across), viewport.length(style, y, down)

    is_radial, focus = element.tag == "radialGradient", None
    start, end = point("x1", "y1", "0 0"), point("x2", "y2", "100% 0")
    if is_radial:
        start = point("cx", "cy", "50% 50%")
        end = start[0] + viewport.length(style, "r", "50%"), start[1]
        focus = point("fx", "fy", f"{start[0]:f} {start[1]:f}")
    if start == end or len(stops) == 1:
        return stops[-1].color
    gradient = Gradient(whole_range(stops), start, end, is_radial, matrix, focus)
    spread = style.get("spreadMethod", "pad")
    return gradient if spread == "pad" else _repeated(gradient, bounds, spread == "reflect")


def _stops(elements: list[Element], document: Document, tint: Color) -> list[Stop]:
    styles = [document.style_of(element) for element in elements]
    offsets = accumulate((share_of(style, "offset", 0.0) for style in styles), max)
    colors = (
        color_of(style.get("stop-color", "black"), style, tint, share_of(style, "stop-opacity"))
        for style in styles
    )
    return [Stop(offset, color or BLACK) for offset, color in zip(offsets, colors, strict=True)]


def _repeated(gradient: Gradient, bounds: Rect, is_reflected: bool) -> Gradient:
    """PDF's gradients do not repeat, so this one is made long enough to cover its shape."""
    own = gradient.matrix.inverse.bounds(bounds)
    corners = [(x, y) for x in (own.x, own.right) for y in (own.y, own.bottom)]
    (x0, y0), (x1, y1) = gradient.start, gradient.end
    length = math.hypot(x1 - x0, y1 - y0)
    turns = [0.0, *(math.dist(corner, gradient.start) / length for corner in corners)]
    if not gradient.is_radial:
        turns = [((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / length**2 for x, y in corners]
    # A stroke reaches beyond its shape's bounds.
    last = min(max(math.ceil(max(turns) + 0.5), 1), _MOST_REPEATS)
    first = 0 if gradient.is_radial else max(min(math.floor(min(turns) - 0.5), 0), -_MOST_REPEATS)
    backwards = [Stop(1 - offset, color) for offset, color in reversed(gradient.stops)]
    stops = tuple(
        Stop((turn - first + offset) / (last - first), color)
        for turn in range(first, last)
        for offset, color in (backwards if is_reflected and turn % 2 else gradient.stops)
    )
    start, end = ((x0 + (x1 - x0) * turn, y0 + (y1 - y0) * turn) for turn in (first, last))
    return gradient._replace(stops=stops, start=start, end=end)


def pen_of(style: Style, viewport: Viewport, paint: Paint | None, scale: float) -> Stroke | None:
    """None if it has no width."""
    width = viewport.length(style, "stroke-width", "1")
    parts = style.get("stroke-dasharray", "").replace(",", " ").split()
    dashes = [
        (length_of(part, math.hypot(*viewport) / math.sqrt(2)) or 0.0) * scale for part in parts
    ]
    join = style.get("stroke-linejoin", "miter")
    stroke = Stroke(
        paint,
        width * scale,
        tuple(dashes) if any(dashes) and min(dashes) >= 0 else (),
        style.get("stroke-linecap", "butt"),
        join if join in ("round", "bevel") else "miter",
        max(UNIT.length(style, "stroke-miterlimit", _USUAL_MITER_LIMIT), 1.0),
        viewport.length(style, "stroke-dashoffset") * scale % (2 * sum(dashes) or 1),
    )
    return stroke if width > 0 else None
