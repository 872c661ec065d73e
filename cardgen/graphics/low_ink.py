"""Frames remade item by item: in low ink, or as a fingerprint of what they show."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

from cardgen.graphics.frame import (
    Drawing,
    Fill,
    Frame,
    Group,
    Item,
    Matrix,
    Picture,
    Shape,
    Stroke,
    Text,
)
from cardgen.graphics.paint import WHITE, Color, luminance
from cardgen.graphics.paths import Rect, bounds_of, rectangle
from cardgen.source.bitmaps import Bitmap

# In square points: anything larger than about a 9 mm disc is a background.
_LARGE = 650
_TINT = 0.07


def remade(
    frame: Frame, change: Callable[[Item, Matrix], Iterable[Item]], at: Matrix | None = None
) -> Frame:
    """`change` meets everything drawn, from back to front, with its matrix to the outer frame."""
    at = at or Matrix()
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Group):
            items.append(item._replace(frame=remade(item.frame, change, at.after(item.matrix))))
        else:
            items += change(item, at)
    return Frame(frame.width, frame.height, items, frame.span, spills=frame.spills)


def in_low_ink(frame: Frame) -> Frame:
    """Backgrounds become faint, and what was light on them takes their colour."""
    if in_low_ink not in frame.memo:
        frame.memo[in_low_ink] = remade(frame, _LowInk().change)
    low: Frame = frame.memo[in_low_ink]
    return low


class _LowInk:
    def __init__(self) -> None:
        # Each background so far, with its colour if that was dark and has been drained.
        self._grounds: list[tuple[Rect, Color | None]] = []

    def _under(self, box: Rect) -> Color | None:
        middle = Rect(box.x + box.width / 2, box.y + box.height / 2, 0, 0)
        return next((color for area, color in reversed(self._grounds) if area.holds(middle)), None)

    def change(self, item: Item, at: Matrix) -> list[Item]:
        assert not isinstance(item, Group)
        box = at.bounds(bounds_of(item.path) if isinstance(item, Shape) else item.box)
        ground = self._under(box)
        if isinstance(item, Text):
            return [item._replace(color=_on(item.color, ground))]
        if isinstance(item, Picture):
            is_large = box.width * box.height > _LARGE * 1.5
            tint = _on(item.tint, ground)
            return [
                item._replace(art=_faded(item.art), tint=tint.over(WHITE, 0.6))
                if is_large
                else item._replace(tint=tint)
            ]
        fill = item.color if isinstance(item, Fill) else item.fill
        if isinstance(item, Shape) and item.stroke and item.stroke.color:
            item = item._replace(stroke=item.stroke._replace(color=_on(item.stroke.color, ground)))
        if fill is None or fill.alpha < 1:
            return [item]
        is_dark = luminance(fill) < 0.4
        is_thin = min(box.width, box.height) < 4
        if is_thin or (is_dark and box.width * box.height < _LARGE):
            self._grounds.append((box, None))
            return [item]
        self._grounds.append((box, fill if is_dark else None))
        if isinstance(item, Fill):
            edge = Shape(rectangle(item.box), None, Stroke(fill.over(WHITE, 0.5), 0.5))
            is_band = is_dark and box.width * box.height < 20 * _LARGE
            return [
                item._replace(color=fill.over(WHITE, _TINT) if is_band else WHITE),
                *[edge] * is_band,
            ]
        outline = fill if is_dark else ground or fill
        return [item._replace(fill=WHITE, stroke=item.stroke or Stroke(outline, 0.6 / at.scale))]


def _on(color: Color, drained: Color | None) -> Color:
    """The further a colour stood out from a dark ground, the more of that colour it gets."""
    if drained is None:
        return color
    lightness, ground = sum(color[:3]) / 3, sum(drained[:3]) / 3
    if lightness <= ground:
        return color
    return drained.over(WHITE, min((lightness - ground) / (1 - ground) * 1.25, 1))


@lru_cache(maxsize=64)
def _faded(art: Drawing | Bitmap) -> Drawing | Bitmap:
    if isinstance(art, Bitmap):
        return replace(art, strength=0.3)
    shapes = (
        shape._replace(fill=shape.fill and shape.fill.over(WHITE, 0.3)) for shape in art.shapes
    )
    return art if all(shape.tinted for shape in art.shapes) else replace(art, shapes=tuple(shapes))
