"""SVG as vector art where it is flat, and as a bitmap where it is not."""

import io
import math
import re
from contextlib import suppress
from typing import Any
from xml.etree import ElementTree

from cardgen.base.findings import Problem
from cardgen.base.shipped_files import ASSETS
from cardgen.graphics.frame import Drawing, Shape, Stroke
from cardgen.graphics.paint import Color
from cardgen.graphics.paths import CLOSE, Path, Segment, Verb
from cardgen.layout.art.svg_vetting import vet_svg
from cardgen.source.bitmaps import Bitmap, read_bitmap
from cardgen.source.folder import decode

# What the vector route would silently lose.
_NOT_FLAT = re.compile(
    r"url\(|<(?:\w+:)?(?:text|image|symbol|marker|switch|mask)\b|stroke-dash|visibility|mix-blend"
    r"|(?<![\w-])opacity\s*+[=:][\s\"']*+(?!1(?:\.0*)?[\"';\s}])|paint-order|transform-origin"
    r"|!important|inherit|(?:rgb|hsl)a?\([^,()]*\)"
)
# svgelements reads only a leading style sheet, and only selectors of one part.
_STYLE_SHEET = re.compile(r"<(?:\w+:)?style\b[^<>]*>(?:<!\[CDATA\[)?([^<]*)")
_SIMPLE_RULES = re.compile(r"(?:\s*+[.#]?[\w-]++\s*+(?:,|\{[^{}]*+\}))*+\s*(?:\]\]>\s*)?")
_DRAWN = re.compile(r"<(?:\w+:)?(?:g|path|rect|circle|ellipse|line|poly\w+|use)\b")
# A little over, so that a quarter circle stays one curve.
_QUARTER_TURN = 1.571
_RASTER_PIXELS = 1500
_DEFAULT_FONT = "Source Sans 3"
# Stands in for currentColor while parsing; no one draws in it by chance.
_TINT = "#010203"


def read_svg(data: bytes, file: str) -> Drawing | Bitmap:
    """Shapes with no fill of their own, or with `currentColor`, take the icon's colour."""
    text = decode(data)
    vet_svg(text, file)
    try:
        return _trace(text) if _is_flat(text) else _rasterise(text, file)
    except Problem:
        raise
    except Exception as error:
        raise Problem("unreadable-art", f'cannot read the SVG "{file}": {error}') from None


def _is_flat(text: str) -> bool:
    first_shape = _DRAWN.search(text)
    for sheet in _STYLE_SHEET.finditer(text):
        is_late = first_shape and first_shape.start() < sheet.start()
        if is_late or not _SIMPLE_RULES.fullmatch(sheet[1]):
            return False
    return not _NOT_FLAT.search(text) and len(re.findall(r"<(?:\w+:)?svg\b", text)) == 1


def _rasterise(text: str, file: str) -> Bitmap:
    import resvg_py

    # Text in a font that is not installed would be left out, were there none to fall back on.
    png = resvg_py.svg_to_bytes(
        text,
        width=_RASTER_PIXELS,
        height=_RASTER_PIXELS,
        dpi=96,
        font_dirs=[str(ASSETS / "fonts")],
        font_family=_DEFAULT_FONT,
        serif_family=_DEFAULT_FONT,
        sans_serif_family=_DEFAULT_FONT,
    )
    return read_bitmap(png, file)


def _trace(text: str) -> Drawing:
    import svgelements

    root = ElementTree.fromstring(text)
    root.attrib.setdefault("fill", "currentColor")
    view_box = root.get("viewBox", "").replace(",", " ").split()
    if len(view_box) == 4:
        root.attrib.update(width=view_box[2], height=view_box[3])
    svg = svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root)), color=_TINT, reify=False)
    if not (svg.width > 0 and svg.height > 0):
        raise ValueError("it has no size")
    shapes = (_shape(part) for part in svg.elements() if isinstance(part, svgelements.Shape))
    return Drawing(float(svg.width), float(svg.height), tuple(s for s in shapes if s.path))


def _shape(element: Any) -> Shape:
    import svgelements

    def color(paint: Any) -> Color | None:
        if paint is None or paint.value is None or paint.hexrgb == _TINT:
            return None
        return Color(paint.red / 255, paint.green / 255, paint.blue / 255, paint.opacity)

    values, fill = element.values, element.fill
    stroke = None
    if element.stroke is not None and element.stroke.value is not None:
        cap, join = values.get("stroke-linecap", "butt"), values.get("stroke-linejoin", "miter")
        stroke = Stroke(color(element.stroke), element.implicit_stroke_width, (), cap, join)
    path = _converted(abs(svgelements.Path(element)))
    tinted = fill is not None and fill.value is not None and fill.hexrgb == _TINT
    return Shape(path, color(fill), stroke, values.get("fill-rule") == "evenodd", tinted)


def parse_path(data: str) -> Path:
    """SVG path data."""
    import svgelements

    path = Path()
    if re.fullmatch(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZzEe\d\s.,+-]+", data):
        with suppress(ValueError, TypeError, AttributeError, IndexError, ArithmeticError):
            path = _converted(svgelements.Path(data))
    values = (value for segment in path.segments for point in segment.points for value in point)
    if not path or not all(map(math.isfinite, values)):
        hint = 'write SVG path data, such as "M 0 0 L 10 5"'
        raise Problem("wrong-type", f'cannot read the path "{data[:40]}"', hint)
    return path


def _converted(path: Any) -> Path:
    import svgelements

    def segment_of(verb: Verb, *points: Any) -> Segment:
        return Segment(verb, tuple((float(x), float(y)) for x, y in points))

    segments = []
    for part in path:
        if isinstance(part, svgelements.Move):
            segments.append(segment_of("m", part.end))
        elif isinstance(part, svgelements.Close):
            segments.append(CLOSE)
        elif isinstance(part, svgelements.Line):
            segments.append(segment_of("l", part.end))
        elif isinstance(part, svgelements.QuadraticBezier):
            first = part.start + (part.control - part.start) * (2 / 3)
            second = part.end + (part.control - part.end) * (2 / 3)
            segments.append(segment_of("c", first, second, part.end))
        else:
            curves = [part]
            if isinstance(part, svgelements.Arc):
                curves = list(part.as_cubic_curves(int(abs(part.sweep) / _QUARTER_TURN) + 1))
            segments += [segment_of("c", c.control1, c.control2, c.end) for c in curves]
    return Path(tuple(segments))
