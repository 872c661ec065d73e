"""A frame's items as layers, and the colour that is seen through them at any point."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.base.findings import Span
from cardgen.graphics.frame import (
    Drawing,
    Fill,
    Frame,
    Group,
    HardShadow,
    Item,
    Leaf,
    Picture,
    Shadow,
    Shape,
    Text,
)
from cardgen.graphics.geometry import IDENTITY, Matrix, Rect
from cardgen.graphics.paint import WHITE, Color, Gradient, Paint, luminance
from cardgen.graphics.recoloring import with_tint
from cardgen.graphics.swatches import swatch_of
from cardgen.graphics.visiting import Visitor, bounds_of
from cardgen.model.shapes import Point

# In ems: the middle of a small letter, above the baseline.
_MIDDLE = 0.3
_ALONG = 0.25, 0.5, 0.75


class Setting(NamedTuple):
    """What an item has from the groups that it is in. `clips` have their own matrices."""

    at: Matrix = IDENTITY
    span: Span | None = None
    clips: tuple[tuple[Group, Matrix], ...] = ()
    opacity: float = 1.0
    is_shadow: bool = False


class Layer(NamedTuple):
    """`box` is where it lies in the outermost frame."""

    item: Leaf
    box: Rect
    setting: Setting

    @property
    def area(self) -> float:
        return self.box.width * self.box.height

    def color_at(self, x: float, y: float) -> Color | None:
        """What it lays down there, for others to be drawn on."""
        at, _, clips, opacity, _ = self.setting
        if not at.determinant:
            return None
        for group, own in clips:
            if group.clip and not group.clip.contains(
                *own.inverse.point(x, y), group.clips_even_odd
            ):
                return None
        color = _ColorAt(*at.inverse.point(x, y)).visit(self.item)
        return color and color._replace(alpha=color.alpha * opacity)


def layers_of(frame: Frame, outer: Setting | None = None) -> Iterator[Layer]:
    """From back to front."""
    own = outer or Setting()
    if frame.span or frame.meta is not None:
        is_shadow = own.is_shadow or isinstance(frame.meta, HardShadow)
        own = own._replace(span=frame.span or own.span, is_shadow=is_shadow)
    for item in frame.items:
        if isinstance(item, Group):
            at = own.at.after(item.matrix)
            clips = (*own.clips, (item, at)) if item.clip else own.clips
            opacity = own.opacity * (item.compositing.opacity if item.compositing else 1)
            yield from layers_of(item.frame, Setting(at, own.span, clips, opacity, own.is_shadow))
        else:
            yield Layer(item, own.at.bounds(bounds_of(item)), own)


def showing_at(x: float, y: float, layers: Sequence[Layer]) -> Iterator[tuple[Layer, Color]]:
    """Those that can be seen at the point, from the front, each with its colour there."""
    for layer in reversed(layers):
        left, top, width, height = layer.box
        if left <= x <= left + width and top <= y <= top + height:
            color = layer.color_at(x, y)
            if color and color.alpha:
                yield layer, color
                if color.alpha == 1:
                    return


def seen_at(x: float, y: float, layers: Sequence[Layer]) -> Color:
    """On white paper. Blends are taken as normal."""
    seen = WHITE
    for _, color in reversed(list(showing_at(x, y, layers))):
        seen = laid_on(color, seen)
    return seen


def laid_on(color: Color, ground: Color) -> Color:
    return Color(*color.over(ground, color.alpha)[:3])


def typical_point(layer: Layer, below: Sequence[Layer], of_stroke: bool = False) -> Point:
    """Of three that it covers, the one whose ground is neither the darkest nor the lightest."""
    item, box = layer.item, bounds_of(layer.item)
    points = [(box.x + box.width * along, box.y + box.height / 2) for along in _ALONG]
    if isinstance(item, Text) and item.runs:
        run = max(item.runs, key=lambda run: len(run.words))
        width = 0 if run.angle else sum(word.advance for word in run.words) * item.size
        points = [(run.x + width * along, run.y - _MIDDLE * item.size) for along in _ALONG]
    elif isinstance(item, Shape) and of_stroke and item.path:
        ring = item.path.rings[0]
        points = [ring[int(len(ring) * along)] for along in _ALONG] if ring[2:] else points
    placed = (layer.setting.at.point(*point) for point in points)
    return sorted(placed, key=lambda point: luminance(seen_at(point[0], point[1], below)))[1]


class Reinking(Visitor[list[Item]]):
    """Remakes a frame's layers in order. It has those so far as they `were`, and as they `are`."""

    def __init__(self, frame: Frame, setting: Setting | None = None) -> None:
        self.frame, self.layers = frame, list(layers_of(frame, setting))
        self.were: list[Layer] = []
        self.are: list[Layer] = []

    @property
    def layer(self) -> Layer:
        return self.layers[len(self.were)]

    def change(self, item: Leaf, _: Matrix) -> list[Item]:
        layer, items = self.layer, self.visit(item)
        self.were.append(layer)
        self.are += layers_of(Frame(0, 0, items), layer.setting)
        return items

    def grounds(self, of_stroke: bool = False) -> tuple[Color, Color]:
        """What was below this layer, and what is."""
        point = typical_point(self.layer, self.were, of_stroke)
        return seen_at(*point, self.were), seen_at(*point, self.are)


class _ColorAt(Visitor[Color | None]):
    """At a point in the item's own coordinates. Letters and lines are too thin to count."""

    def __init__(self, x: float, y: float) -> None:
        self._x, self._y = x, y

    def _of(self, paint: Paint | None) -> Color | None:
        return paint.color_at(self._x, self._y) if isinstance(paint, Gradient) else paint

    def fill(self, fill: Fill) -> Color | None:
        return self._of(fill.paint)

    def shape(self, shape: Shape) -> Color | None:
        is_inside = shape.fill and shape.path.contains(self._x, self._y, shape.even_odd)
        return self._of(shape.fill) if is_inside else None

    def text(self, text: Text) -> None:
        return None

    def shadow(self, shadow: Shadow) -> None:
        return None

    def picture(self, picture: Picture) -> Color | None:
        art, box = picture.art, picture.box
        if not (box.width and box.height):
            return None
        across, down = (self._x - box.x) / box.width, (self._y - box.y) / box.height
        if not isinstance(art, Drawing):
            return swatch_of(art).color_at(across, down)
        x, y, layers = across * art.width, down * art.height, layers_in(art, picture.tint)
        showing = [color for _, color in showing_at(x, y, layers)]
        is_opaque = showing and showing[-1].alpha == 1
        return seen_at(x, y, layers) if is_opaque else next(iter(showing), None)


@lru_cache(maxsize=256)
def layers_in(art: Drawing, tint: Color) -> list[Layer]:
    """In the drawing's own units, with its tint in place."""
    return list(layers_of(with_tint(art, tint)))
