"""An SVG's elements as the items of a frame."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.base import limits
from cardgen.graphics.frame import (
    BLEND_MODES,
    Compositing,
    Frame,
    Group,
    Item,
    Leaf,
    Picture,
    Shape,
    Text,
    grouped,
)
from cardgen.graphics.geometry import IDENTITY, Matrix, Rect
from cardgen.graphics.lettering import as_a_path
from cardgen.graphics.paint import BLACK, Color, Gradient, Paint
from cardgen.graphics.paths import Path, polyline, rectangle
from cardgen.graphics.visiting import bounds_of, walk
from cardgen.layout.art.svg import geometry, lettering, paints
from cardgen.layout.art.svg.document import Document
from cardgen.layout.art.svg.geometry import UNIT, Viewport, fitted, matrix_of, share_of, view_box_of
from cardgen.layout.art.svg.rasters import rasterized
from cardgen.layout.art.svg.styles import Style, computed
from cardgen.layout.art.svg.tinting import takes_the_tint
from cardgen.layout.art.svg.vetting import embedded

_GROUPS = ("g", "a", "switch")
_GRADIENTS = ("linearGradient", "radialGradient")
_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")
# A pattern of more tiles is a bitmap.
_MOST_TILES = 2500
# Each bitmap takes a while, so a file with more becomes one bitmap.
_MOST_BITMAPS = 12


class TooManyBitmaps(Exception):
    pass


class _NeedsABitmap(Exception):
    pass


class Place(NamedTuple):
    """`at` takes an element's coordinates to those of the drawing."""

    at: Matrix
    viewport: Viewport

    def moved(self, matrix: Matrix) -> "Place":
        return self._replace(at=self.at.after(matrix))


class Tracer:
    """With no `tint`, plain shapes are left to take the icon's colour, and `needs_a_tint` says
    whether anything else wanted it."""

    def __init__(self, document: Document, page: Rect, tint: Color | None) -> None:
        self._document, self._page, self._tint = document, page, tint
        self.needs_a_tint = False
        self._count = self._bitmaps = 0
        # Bounds are those of shapes alone, so what is costly is left out while they are found.
        self._is_measuring = False

    def items(self, element: Element, parent: Style, place: Place) -> list[Item]:
        style = computed(element, parent)
        self._count += 1
        limits.enforce(self._count, f'"{self._document.file}"', limits.SVG_ELEMENTS, "elements")
        if style.get("display") == "none":
            return []
        own = self.bounds(element, style, place.viewport) if "transform-box" in style else None
        place = place.moved(geometry.transform_of(style, place.viewport, own))
        if not (place.at.determinant and math.isfinite(place.at.determinant)):
            return []
        if self._is_measuring:
            return list(self.content(element, style, place))
        try:
            if style.get("filter", "none") != "none":
                raise _NeedsABitmap
            items = list(self.content(element, style, place))
        except _NeedsABitmap:
            items = self.as_a_bitmap(element, style, place)
        return self._composited(items, element, style, place) if items else []

    def as_a_bitmap(self, element: Element, style: Style, place: Place) -> list[Item]:
        self._bitmaps += 1
        if self._bitmaps > _MOST_BITMAPS:
            raise TooManyBitmaps
        self.needs_a_tint |= takes_the_tint(element, style, self._document)
        picture = rasterized(
            element, style, self._document, *place, self._page, self._tint or BLACK
        )
        return [picture] if picture else []

    def bounds(self, element: Element, style: Style, viewport: Viewport) -> Rect:
        """In its own coordinates, without strokes."""
        was_measuring, self._is_measuring = self._is_measuring, True
        items = list(self.content(element, style, Place(IDENTITY, viewport)))
        self._is_measuring = was_measuring
        return Rect.around(
            at.bounds(tight_bounds(item)) for item, at, _ in walk(Frame(0, 0, items))
        )

    def content(self, element: Element, style: Style, place: Place) -> Iterable[Item]:
        """What it draws, before its own clip, mask and opacity."""
        tag, is_seen = element.tag, style.get("visibility", "visible") == "visible"
        if tag in _GROUPS:
            children = list(element)
            if tag == "switch":
                children = [
                    c
                    for c in children
                    if "requiredExtensions" not in c.attrib and c.tag != "foreign"
                ][:1]
            return self._children(children, style, place)
        if tag == "svg":
            return self._in_a_viewport(element, style, place)
        if tag == "use":
            return self._used(style, place)
        if tag == "text":
            return self._text(element, style, place)
        if tag == "image" and is_seen and style.get("href", "").startswith("data:"):
            return self._image(style, place)
        path = geometry.outline_of(tag, style, place.viewport)
        return self._shape(path, style, place) if path and is_seen else []

    def _children(self, children: Iterable[Element], style: Style, place: Place) -> list[Item]:
        return [item for child in children for item in self.items(child, style, place)]

    def _in_a_viewport(self, element: Element, style: Style, place: Place) -> list[Item]:
        box = place.viewport.box(style, "0 0 100% 100%")
        view = view_box_of(style) or Rect(0, 0, box.width, box.height)
        if min(box.width, box.height) <= 0:
            return []
        inner = Place(place.at.after(fitted(view, box, style)), Viewport(view.width, view.height))
        items = self._children(element, style, inner)
        return (
            items if style.get("overflow") in ("visible", "auto") else self._cut(items, box, place)
        )

    def _cut(self, items: list[Item], box: Rect, place: Place) -> list[Item]:
        return [grouped(items, clip=rectangle(box).transformed(place.at))]

    def _used(self, style: Style, place: Place) -> list[Item]:
        target = self._document.target(style.get("href"))
        if target is None:
            return []
        place = place.moved(Matrix(1, 0, 0, 1, *place.viewport.box(style)[:2]))
        if target.tag not in ("symbol", "svg"):
            return self.items(target, style, place)
        sizes = {name: style[name] for name in ("width", "height") if name in style}
        return self._in_a_viewport(target, computed(target, style) | sizes, place)

    def _image(self, style: Style, place: Place) -> list[Item]:
        bitmap = embedded(style["href"], self._document.file)
        own = Rect(0, 0, bitmap.width, bitmap.height)
        box = place.viewport.box(style, f"0 0 {own.width} {own.height}")
        if min(box.width, box.height) <= 0:
            return []
        placed = Frame(0, 0, [Picture(bitmap, own, BLACK)])
        return self._cut([Group.by(place.at.after(fitted(own, box, style)), placed)], box, place)

    def _text(self, element: Element, style: Style, place: Place) -> Iterator[Item]:
        if not (lettering.is_simple(element) or self._is_measuring):
            raise _NeedsABitmap
        texts = list(lettering.texts_in(element, style, place.viewport))
        whole = Rect.around(text.box for text, _ in texts)
        for text, own in texts:
            self.needs_a_tint |= paints.is_current(own["fill"], own)
            fill = self._paint("fill", own, whole, place.viewport)
            drawn: list[Item] = (
                [Group.by(place.at, Frame(0, 0, [text._replace(paint=fill)]))] if fill else []
            )
            if own.get("stroke", "none") != "none":
                edge = self._shape(as_a_path(text), own | {"fill": "none"}, place)
                drawn = [*edge, *drawn] if _is_stroked_first(own) else [*drawn, *edge]
            if own.get("visibility", "visible") == "visible":
                yield from drawn

    def _paint(self, name: str, style: Style, bounds: Rect, viewport: Viewport) -> Paint | None:
        value, opacity = style.get(name, "none"), share_of(style, f"{name}-opacity")
        if not value.startswith("url("):
            return paints.color_of(value, style, self._tint or BLACK, opacity)
        server = self._document.target(value, *_GRADIENTS, "pattern")
        if server is None:
            return paints.color_of(
                value.partition(")")[2].strip(), style, self._tint or BLACK, opacity
            )
        if server.tag == "pattern":
            if self._is_measuring:
                return BLACK
            raise _NeedsABitmap
        stops = (stop for each in self._document.lineage(server) for stop in each)
        self.needs_a_tint |= any(s.get("stop-color", "").lower() == "currentcolor" for s in stops)
        paint = paints.gradient_of(server, self._document, bounds, viewport, self._tint or BLACK)
        if isinstance(paint, Gradient):
            return paint.recolored(lambda color: color._replace(alpha=color.alpha * opacity))
        return paint and paint._replace(alpha=paint.alpha * opacity)

    def _shape(self, path: Path, style: Style, place: Place) -> list[Item]:
        if self._is_measuring:
            return [Shape(path.transformed(place.at), BLACK)]
        if any(self._document.target(style.get(name), "marker") is not None for name in _MARKERS):
            raise _NeedsABitmap
        fill, stroke = self._filled(path, style, place), self._stroked(path, style, place)
        return [*stroke, *fill] if _is_stroked_first(style) else [*fill, *stroke]

    def _is_tinted(self, name: str, style: Style) -> bool:
        return self._tint is None and paints.is_current(style.get(name, "none"), style)

    def _filled(self, path: Path, style: Style, place: Place) -> list[Item]:
        placed, has_holes = path.transformed(place.at), style.get("fill-rule") == "evenodd"
        if self._is_tinted("fill", style):
            return _faded(
                [Shape(placed, None, None, has_holes, True)], share_of(style, "fill-opacity")
            )
        pattern = self._document.target(
            style["fill"] if style["fill"].startswith("url(") else "", "pattern"
        )
        if pattern is not None:
            tiles = self._tiles(pattern, tight_bounds(Shape(path)), place)
            filled = grouped(tiles, clip=placed, clips_even_odd=has_holes)
            return _faded([filled], share_of(style, "fill-opacity"))
        paint = self._paint("fill", style, _bounds_if_needed(path, style["fill"]), place.viewport)
        return [Shape(placed, _moved(paint, place.at), None, has_holes)] if paint else []

    def _stroked(self, path: Path, style: Style, place: Place) -> list[Item]:
        is_tinted, at = self._is_tinted("stroke", style), place.at
        paint = self._paint(
            "stroke", style, _bounds_if_needed(path, style.get("stroke", "")), place.viewport
        )
        # A pen that is stretched more one way than another must be stretched with its path.
        is_even = (
            math.isclose(abs(at.determinant), at.scale**2) and abs(at.a * at.c + at.b * at.d) < 1e-9
        )
        is_fixed = style.get("vector-effect") == "non-scaling-stroke"
        baked = at if is_even or is_fixed else Matrix(at.scale, 0, 0, at.scale)
        pen = paints.pen_of(
            style,
            place.viewport,
            None if is_tinted else _moved(paint, baked),
            1 if is_fixed else at.scale,
        )
        if not (paint and pen):
            return []
        line: Item = Shape(path.transformed(baked), None, pen)
        if baked is not at:
            line = Group.by(at.after(baked.inverse), Frame(0, 0, [line]))
        return _faded([line], share_of(style, "stroke-opacity") if is_tinted else 1)

    def _tiles(self, pattern: Element, bounds: Rect, place: Place) -> list[Item]:
        lineage = list(self._document.lineage(pattern))
        style = {name: value for each in reversed(lineage) for name, value in each.items()}
        holder = next((each for each in lineage if len(each)), pattern)
        box = _region(style, "patternUnits", "0 0 0 0", bounds, place.viewport)
        turn = matrix_of(style.get("patternTransform"))
        if min(box.width, box.height) <= 0 or not turn.determinant:
            return []
        # A tile is drawn at the size that it is shown, which keeps its numbers exact enough.
        scale, wanted = place.at.after(turn).scale, turn.inverse.bounds(bounds)
        inner = Matrix(scale, 0, 0, scale)
        if view := view_box_of(style):
            inner = inner.after(fitted(view, Rect(0, 0, *box[2:]), style))
        elif style.get("patternContentUnits") == "objectBoundingBox":
            inner = inner.after(Matrix(bounds.width, 0, 0, bounds.height))
        columns = range(
            math.floor((wanted.x - box.x) / box.width),
            math.ceil((wanted.right - box.x) / box.width),
        )
        rows = range(
            math.floor((wanted.y - box.y) / box.height),
            math.ceil((wanted.bottom - box.y) / box.height),
        )
        if (columns.stop - columns.start) * (rows.stop - rows.start) > _MOST_TILES or any(
            "filter" in e.attrib for e in holder.iter()
        ):
            raise _NeedsABitmap
        self._count += len(columns) * len(rows) * len(list(holder.iter()))
        drawn = self._children(
            holder, self._document.style_of(holder), Place(inner, place.viewport)
        )
        tile = Frame(box.width * scale, box.height * scale, drawn)
        places = [
            ((box.x + c * box.width) * scale, (box.y + r * box.height) * scale)
            for c in columns
            for r in rows
        ]
        tiles = Frame(
            0, 0, [Group(tile, x, y, clip=rectangle(tile.box), repeated=True) for x, y in places]
        )
        return [Group.by(place.at.after(turn).after(Matrix(1 / scale, 0, 0, 1 / scale)), tiles)]

    def _composited(
        self, items: list[Item], element: Element, style: Style, place: Place
    ) -> list[Item]:
        clip = self._document.target(style.get("clip-path"), "clipPath")
        mask = self._document.target(style.get("mask"), "mask")
        if clip is not None or mask is not None:
            bounds = self.bounds(element, style, place.viewport)
            items = items if clip is None else self._clipped(items, clip, bounds, place)
            items = items if mask is None else self._masked(items, mask, bounds, place)
        blend = style.get("mix-blend-mode", "normal")
        if blend in BLEND_MODES[1:] or style.get("isolation") == "isolate":
            how = Compositing(
                share_of(style, "opacity"), blend if blend in BLEND_MODES else "normal"
            )
            return [grouped(items, compositing=how)]
        return _faded(items, share_of(style, "opacity"))

    def _clipped(self, items: list[Item], clip: Element, bounds: Rect, place: Place) -> list[Item]:
        style = self._document.style_of(clip)
        inner = place.moved(matrix_of(style.get("transform")))
        if style.get("clipPathUnits") == "objectBoundingBox":
            inner = inner.moved(Matrix.onto(bounds))
        was_measuring, self._is_measuring = self._is_measuring, True
        parts = [(child, self.items(child, style, inner)) for child in clip]
        self._is_measuring = was_measuring
        outlines = [
            Shape(
                _outline(item).transformed(at),
                BLACK,
                None,
                computed(child, style).get("clip-rule") == "evenodd",
            )
            for child, drawn in parts
            for item, at, _ in walk(Frame(0, 0, drawn))
        ]
        if len(outlines) == 1:
            items = [grouped(items, clip=outlines[0].path, clips_even_odd=outlines[0].even_odd)]
        else:
            # Shapes that overlap might cancel in one path.
            items = (
                [
                    grouped(
                        items,
                        compositing=Compositing(mask=Frame(0, 0, outlines), masks_by_alpha=True),
                    )
                ]
                if outlines
                else []
            )
        further = self._document.target(clip.get("clip-path"), "clipPath")
        return items if further is None else self._clipped(items, further, bounds, place)

    def _masked(self, items: list[Item], mask: Element, bounds: Rect, place: Place) -> list[Item]:
        style = self._document.style_of(mask)
        box = _region(style, "maskUnits", "-10% -10% 120% 120%", bounds, place.viewport)
        is_relative = style.get("maskContentUnits") == "objectBoundingBox"
        inner = place.moved(Matrix.onto(bounds)) if is_relative else place
        # A fill that nobody gave is black here, whatever the icon's colour.
        drawn = self._children(mask, style | {"color": "black"}, inner)
        stencil = Frame(0, 0, self._cut(drawn, box, place))
        how = Compositing(mask=stencil, masks_by_alpha=style.get("mask-type") == "alpha")
        return [grouped(items, compositing=how)] if drawn else []


def _region(style: Style, units: str, defaults: str, bounds: Rect, viewport: Viewport) -> Rect:
    if style.get(units) == "userSpaceOnUse":
        return viewport.box(style, defaults)
    return Matrix.onto(bounds).bounds(UNIT.box(style, defaults))


def _outline(item: Leaf) -> Path:
    if isinstance(item, Text):
        return as_a_path(item)
    return item.path if isinstance(item, Shape) else rectangle(bounds_of(item))


def tight_bounds(item: Leaf) -> Rect:
    """A path's bounds without the handles of its curves."""
    if isinstance(item, Shape):
        return polyline(point for ring in item.path.rings for point in ring).bounds
    return bounds_of(item)


def _bounds_if_needed(path: Path, paint: str) -> Rect:
    return tight_bounds(Shape(path)) if paint.startswith("url(") else Rect(0, 0, 0, 0)


def _moved(paint: Paint | None, at: Matrix) -> Paint | None:
    return paint._replace(matrix=at.after(paint.matrix)) if isinstance(paint, Gradient) else paint


def _faded(items: list[Item], opacity: float) -> list[Item]:
    if opacity == 1:
        return items
    return [grouped(items, compositing=Compositing(opacity))] if opacity else []


def _is_stroked_first(style: Style) -> bool:
    order = [word for word in style.get("paint-order", "").split() if word in ("fill", "stroke")]
    return order[:1] == ["stroke"]
