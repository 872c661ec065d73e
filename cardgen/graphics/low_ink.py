"""Frames remade to spare ink."""

from functools import lru_cache

from cardgen.graphics.frame import (
    Drawing,
    Fill,
    Frame,
    Item,
    Leaf,
    Picture,
    Shadow,
    Shape,
    Stroke,
    Text,
)
from cardgen.graphics.geometry import Matrix, Rect
from cardgen.graphics.paint import WHITE, Color, Paint, flat, luminance
from cardgen.graphics.paths import rectangle, with_corners
from cardgen.graphics.recoloring import recolored
from cardgen.graphics.visiting import Visitor, bounds_of, remade
from cardgen.source.bitmaps import Bitmap

# In square points: a 9 mm disc, past which a shape is a background; a picture that is more than an
# icon; and the most that is a band across a card rather than all of it.
_BADGE_AREA = 650
_ICON_AREA = 1.5 * _BADGE_AREA
_BAND_AREA = 20 * _BADGE_AREA
# In points: anything thinner is a rule, and stays.
_THINNEST_GROUND = 4
# Below this luminance, what is written on a ground is light.
_DARK = 0.4
# The strengths that are left of a band, its edge, a large icon and other art.
_BAND, _EDGE, _LARGE_ICON, _ART = 0.07, 0.5, 0.6, 0.3
# What light words on art become.
_FADED_ART = Color(0.1, 0.1, 0.1)


def in_low_ink(frame: Frame) -> Frame:
    """Backgrounds become faint, and what was light on them takes their colour."""
    if in_low_ink not in frame.cache:
        frame.cache[in_low_ink] = remade(frame, _LowInk().change)
    low: Frame = frame.cache[in_low_ink]
    return low


class _LowInk(Visitor[list[Item]]):
    def __init__(self) -> None:
        # Each background so far, with its colour if that was dark and has been made faint.
        self._grounds: list[tuple[Rect, Color | None]] = []
        self._at = Matrix()

    def change(self, item: Leaf, at: Matrix) -> list[Item]:
        self._at = at
        return self.visit(item)

    def _under(self, own: Rect) -> Color | None:
        box = self._at.bounds(own)
        middle = Rect(box.x + box.width / 2, box.y + box.height / 2, 0, 0)
        return next((color for area, color in reversed(self._grounds) if area.holds(middle)), None)

    def _area(self, own: Rect) -> float:
        box = self._at.bounds(own)
        return box.width * box.height

    def _is_made_faint(self, own: Rect, color: Color) -> bool:
        """Rules and small dark badges keep their ink. Either way, it is now a ground."""
        if color.alpha < 1:
            return False
        box, is_dark = self._at.bounds(own), luminance(color) < _DARK
        is_thin = min(box.width, box.height) < _THINNEST_GROUND
        stays = is_thin or (is_dark and self._area(own) < _BADGE_AREA)
        self._grounds.append((box, color if is_dark and not stays else None))
        return not stays

    def text(self, text: Text) -> list[Item]:
        ground = self._under(text.box)
        if text.outline and luminance(edge := flat(text.outline.color or WHITE)) < _DARK:
            # On white, solid letters are read more easily than hollow ones.
            return [text._replace(paint=edge, outline=None) if ground else text]
        if ground is _FADED_ART:
            is_light = luminance(flat(text.paint)) >= _DARK
            return [text._replace(paint=_FADED_ART) if is_light else text]
        return [text._replace(paint=_on(text.paint, ground))]

    def shadow(self, shadow: Shadow) -> list[Item]:
        return []

    def picture(self, picture: Picture) -> list[Item]:
        tint = _on(picture.tint, self._under(picture.box))
        if self._area(picture.box) > _ICON_AREA:
            if isinstance(picture.art, Bitmap) or not picture.art.is_icon:
                self._grounds.append((self._at.bounds(bounds_of(picture)), _FADED_ART))
            return [picture._replace(art=_faded(picture.art), tint=tint.over(WHITE, _LARGE_ICON))]
        return [picture._replace(tint=tint)]

    def fill(self, fill: Fill) -> list[Item]:
        color = _solid(fill.paint)
        if not self._is_made_faint(fill.box, color):
            return [fill]
        if luminance(color) >= _DARK or self._area(fill.box) >= _BAND_AREA:
            return [fill._replace(paint=WHITE)]
        outline = with_corners(fill.box, fill.radii) if fill.radii else rectangle(fill.box)
        edge = Shape(outline, None, Stroke(color.over(WHITE, _EDGE), 0.5))
        return [fill._replace(paint=color.over(WHITE, _BAND)), edge]

    def shape(self, shape: Shape) -> list[Item]:
        ground = self._under(shape.path.bounds)
        if shape.stroke and shape.stroke.color:
            shape = shape._replace(
                stroke=shape.stroke._replace(color=_on(shape.stroke.color, ground))
            )
        if shape.fill is None or not self._is_made_faint(shape.path.bounds, _solid(shape.fill)):
            return [shape]
        color = _solid(shape.fill)
        outline = color if luminance(color) < _DARK else ground or color
        return [
            shape._replace(fill=WHITE, stroke=shape.stroke or Stroke(outline, 0.6 / self._at.scale))
        ]


def _solid(paint: Paint) -> Color:
    """A gradient that hides most of what is below is a ground like any other."""
    color = flat(paint)
    return color._replace(alpha=1) if color is not paint and color.alpha > 0.5 else color


def _on(paint: Paint, faint: Color | None) -> Color:
    """The further a colour stood out from a dark ground, the more of that colour it gets."""
    color = flat(paint)
    if faint is None:
        return color
    lightness, ground = sum(color[:3]) / 3, sum(faint[:3]) / 3
    if lightness <= ground:
        return color
    return faint.over(WHITE, min((lightness - ground) / (1 - ground) * 1.25, 1))


@lru_cache(maxsize=64)
def _faded(art: Drawing | Bitmap) -> Drawing | Bitmap:
    if isinstance(art, Drawing) and art.is_icon:
        return art
    return recolored(art, lambda color: color.over(WHITE, _ART))
