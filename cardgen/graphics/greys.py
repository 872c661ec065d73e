"""Frames remade in greys that say all that their colours said.

A colour has one grey throughout a game. Where the greys run out, areas are hatched as well.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count

from cardgen.graphics.frame import (
    Drawing,
    Fill,
    Frame,
    Item,
    Picture,
    Shadow,
    Shape,
    Stroke,
    Text,
    grouped,
)
from cardgen.graphics.geometry import Matrix, Rect
from cardgen.graphics.grey_levels import grey_levels
from cardgen.graphics.paint import (
    READABLE_CONTRAST,
    Color,
    Gradient,
    Paint,
    contrast,
    flat,
)
from cardgen.graphics.paths import Path, polyline, rectangle, with_corners
from cardgen.graphics.perception import at_contrast, chroma, difference, grey_at, lab
from cardgen.graphics.recoloring import with_tint
from cardgen.graphics.scene import Reinking, Setting, seen_at, showing_at, typical_point
from cardgen.graphics.survey import Survey, key_of, rivals_among
from cardgen.graphics.swatches import swatch_of
from cardgen.graphics.visiting import ground_of, remade
from cardgen.source.bitmaps import Bitmap

# In L*: rivals that are closer are hatched.
_TOO_CLOSE = 9
# The lines of a hatch differ from their ground by so much.
_OF_A_HATCH = 24
# In ΔE. Rivals that differ by less are not worth hatching.
_PLAIN = 20
# In ems: the room that hatching leaves round letters.
_CLEARING = 0.3
# The share of its contrast that a mark may be left with.
_NEAR_ENOUGH = 0.9
# The angles of each pattern's lines. The first has none.
_PATTERNS = ((), (45,), (135,), (0,), (90,), (45, 135), (0, 90))
# In points.
_HATCH_WIDTH = 0.6
_HATCH_STEP = 3.5
_MOST_LINES = 1000
# How Pillow weighs red, green and blue in a grey.
_LUMA = 0.299, 0.587, 0.114


class Greys:
    """`known` has the greys of a game, for a page that brings more colours to it."""

    def __init__(self, survey: Survey, known: "Greys | None" = None) -> None:
        self.levels: dict[Color, float] = grey_levels(survey, known.levels if known else {})
        self.patterns: dict[Color, int] = (
            known.patterns if known else _patterns(survey, self.levels)
        )
        self.drawings: dict[tuple[Drawing, Color, float], Drawing] = {}

    def of(self, frame: Frame) -> Frame:
        if self not in frame.cache:
            own = Survey()
            own.add(frame)
            greys = self if own.colors.keys() <= self.levels.keys() else Greys(own, self)
            frame.cache[self] = remade(frame, _Greying(frame, greys).change)
        grey: Frame = frame.cache[self]
        return grey


def _patterns(survey: Survey, levels: Mapping[Color, float]) -> dict[Color, int]:
    """Each colour takes the first that none of its close rivals has. Greys come first."""
    rivals: dict[Color, set[Color]] = {}
    for (kind, *_), colors in survey.roles.items():
        if kind == "area":
            for one, other in rivals_among(colors):
                if difference(one, other) > _PLAIN:
                    rivals.setdefault(one, set()).add(other)
                    rivals.setdefault(other, set()).add(one)
    patterns: dict[Color, int] = {}
    for color in sorted(rivals, key=lambda own: (chroma(own), own)):
        # Hatching moves an area's mean, so two that share a pattern must be further apart.
        taken = {
            patterns[rival]
            for rival in rivals[color] & patterns.keys()
            if abs(levels[color] - levels[rival]) < _TOO_CLOSE * (2 if patterns[rival] else 1)
        }
        patterns[color] = next(n for n in count() if n not in taken) % len(_PATTERNS)
    return {color: number for color, number in patterns.items() if number}


class _Greying(Reinking):
    """A drawing has a `scale` on the card, and grounds that it does not know."""

    def __init__(self, frame: Frame, greys: Greys, scale: float | None = None) -> None:
        super().__init__(frame, Setting(Matrix(scale, 0, 0, scale)) if scale else None)
        self._greys, self._is_a_drawing = greys, bool(scale)

    @property
    def _scale(self) -> float:
        return self.layer.setting.at.scale

    def _legible(self, paint: Paint) -> Paint:
        """A mark's grey, unless its ground has come too near: a see-through one may."""
        grey = self._paint(paint)
        if self._is_a_drawing or not isinstance(paint, Color):
            return grey
        was, now = self.grounds()
        wanted = min(contrast(paint, was), READABLE_CONTRAST)
        is_near = contrast(flat(grey), now) < _NEAR_ENOUGH * wanted
        return at_contrast(flat(grey), now, wanted) if is_near else grey

    def _paint(self, paint: Paint) -> Paint:
        """A gradient's stops move together, until its mean has the grey that was chosen for it."""
        level = self._greys.levels.get(key := key_of(paint), lab(key)[0])
        if isinstance(paint, Color):
            return grey_at(level, paint.alpha)
        grey = paint
        # Stops that reach black or white can go no further, so the others go again.
        for _ in range(3):
            grey = _lightened(grey, level - lab(key_of(grey))[0])
        return grey

    def _stroke(self, stroke: Stroke | None) -> Stroke | None:
        return stroke and stroke._replace(color=stroke.color and self._paint(stroke.color))

    def _hatching(self, paint: Paint, outline: Path, even_odd: bool = False) -> list[Item]:
        angles = _PATTERNS[self._greys.patterns.get(key_of(paint), 0)]
        if not angles:
            return []
        # Away from whatever is written on it, if there is room.
        level = lab(flat(self._paint(paint)))[0]
        is_lighter = level < _OF_A_HATCH or 50 < level < 100 - _OF_A_HATCH
        color = grey_at(level + (_OF_A_HATCH if is_lighter else -_OF_A_HATCH), flat(paint).alpha)
        step = _HATCH_STEP / self._scale
        lines = Path.joined(
            line for angle in angles for line in _lines(outline.bounds, angle, step)
        )
        hatch = Shape(lines, None, Stroke(color, _HATCH_WIDTH / self._scale))
        return [grouped([hatch], clip=outline, clips_even_odd=even_odd)]

    def fill(self, fill: Fill) -> list[Item]:
        outline = with_corners(fill.box, fill.radii) if fill.radii else rectangle(fill.box)
        return [fill._replace(paint=self._paint(fill.paint)), *self._hatching(fill.paint, outline)]

    def shape(self, shape: Shape) -> list[Item]:
        fill, stroke = shape.fill and self._paint(shape.fill), self._stroke(shape.stroke)
        if shape.fill and (hatching := self._hatching(shape.fill, shape.path, shape.even_odd)):
            return [
                shape._replace(fill=fill, stroke=None),
                *hatching,
                Shape(shape.path, None, stroke),
            ]
        return [shape._replace(fill=fill, stroke=stroke)]

    def text(self, text: Text) -> list[Item]:
        if text.outline:
            return [
                text._replace(paint=self._paint(text.paint), outline=self._stroke(text.outline))
            ]
        return [text._replace(paint=self._legible(text.paint), outline=self._clearing(text))]

    def _clearing(self, text: Text) -> Stroke | None:
        """An outline in the ground's grey, if that is hatched."""
        if not self._greys.patterns:
            return None
        point = typical_point(self.layer, self.were)
        below = (ground_of(layer.item) for layer, _ in showing_at(*point, self.were))
        if not any(self._greys.patterns.get(key_of(paint)) for paint in below if paint):
            return None
        return Stroke(seen_at(*point, self.are), _CLEARING * text.size, join="round")

    def shadow(self, shadow: Shadow) -> list[Item]:
        return [shadow._replace(color=grey_at(lab(shadow.color)[0], shadow.color.alpha))]

    def picture(self, picture: Picture) -> list[Item]:
        art = picture.art
        if isinstance(art, Bitmap):
            art = replace(art, tones=art.tones._replace(grey_gamma=self._gamma(art)))
        elif not art.is_icon or art.in_color:
            scale = float(f"{self._scale * picture.box.width / art.width:.2g}") or 1.0
            key = art, picture.tint, scale
            if key not in self._greys.drawings:
                own = with_tint(art, picture.tint)
                grey = remade(own, _Greying(own, self._greys, scale).change)
                self._greys.drawings[key] = replace(art, items=grey.items, in_color=None)
            art = self._greys.drawings[key]
        is_an_icon = isinstance(art, Drawing) and art.is_icon
        tint = self._legible(picture.tint) if is_an_icon else self._paint(picture.tint)
        return [picture._replace(art=art, tint=flat(tint))]

    def _gamma(self, bitmap: Bitmap) -> float:
        """It takes the picture's mean to that colour's grey, and leaves black and white alone."""
        mean = swatch_of(bitmap).mean
        luma = sum(weight * channel for weight, channel in zip(_LUMA, mean[:3], strict=True))
        wanted, own = (min(max(level, 0.02), 0.98) for level in (flat(self._paint(mean)).red, luma))
        return round(math.log(wanted) / math.log(own), 2) or 0.01


def _lightened(gradient: Gradient, by: float) -> Gradient:
    return gradient.recolored(lambda color: grey_at(lab(color)[0] + by, color.alpha))


def _lines(box: Rect, angle: float, step: float) -> Iterable[Path]:
    """Enough to cover the box."""
    x, y, reach = box.x + box.width / 2, box.y + box.height / 2, math.hypot(*box[2:]) / 2
    across, down = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    at, most = Matrix(across, down, -down, across, x, y), min(int(reach / step), _MOST_LINES)
    for index in range(-most, most + 1):
        yield polyline([at.point(-reach, index * step), at.point(reach, index * step)])
