"""Frames remade to spare ink, and to say all that they said in colour.

A ground becomes a pale tint with a line of its full colour round it. A mark, such as a word, an
icon, a line or a pip, keeps its contrast with whatever has become of the ground below it.
"""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from cardgen.graphics.frame import (
    Drawing,
    Fill,
    Frame,
    Group,
    Item,
    Leaf,
    Picture,
    Shadow,
    Shape,
    Stroke,
    Text,
    grouped,
)
from cardgen.graphics.geometry import Matrix
from cardgen.graphics.paint import (
    BLACK,
    READABLE_CONTRAST,
    WHITE,
    Color,
    Paint,
    changed,
    contrast,
    flat,
    luminance,
)
from cardgen.graphics.paths import Path, rectangle, with_corners
from cardgen.graphics.perception import at_contrast, chroma, difference
from cardgen.graphics.recoloring import recolored, unfolded, with_tint
from cardgen.graphics.scene import Reinking, laid_on, layers_in, typical_point
from cardgen.graphics.survey import (
    MOST_OF_A_PIECE,
    Pair,
    Survey,
    key_of,
    only_color_of,
    rivals_among,
    roles_of,
)
from cardgen.graphics.swatches import swatch_of
from cardgen.graphics.visiting import bounds_of, ground_of, remade
from cardgen.source.bitmaps import Bitmap

# In square points: a 9 mm disc, past which a shape is a ground; and a picture that is more than
# a small icon.
_BADGE_AREA = 650
_ICON_AREA = 1.5 * _BADGE_AREA
# A piece that is no larger may be told from pieces of other sizes by its colour.
_LARGEST_TOKEN = 10 * _BADGE_AREA
# Small shapes that cover more than this share of a piece are its ground, as on a board.
_CROWDED = 0.15
# In points: anything thinner is a line.
_THINNEST_GROUND = 4
# A path of more parts is a pattern, such as a QR code.
_MOST_PARTS = 8
# The strength that is left of a dark ground as small as a badge.
_OF_A_BADGE = 0.22
# The least that is left of any.
_LEAST = 0.05
# The most that it may keep to differ from its rivals, on a part of a piece.
_MOST = 0.22
# On most of a front, and on most of a back.
_MOST_ALL_OVER = 0.18
_MOST_ON_A_BACK = 0.1
# A tint leaves out this share of the black in its colour, which costs ink and says least.
_OF_ITS_BLACK = 0.6
# In ΔE: enough between two tints.
_TOLD_APART = 8
# Between two colours that are worth ink to part.
_PLAIN = 14
# Between a shape and its ground.
_SEEN = 20
# In points: the line round a ground.
_EDGE = 0.4
# Round one that has rivals.
_TELLING_EDGE = 1.0
_EDGE_OF_A_PIECE = 5
# The strength that is left of art.
_ART = 0.3
# What is kept of any contrast beyond a readable one, so that marks stay in their order.
_OF_SPARE_CONTRAST = 0.3
# With less chroma, a mark is white, grey or black.
_NEUTRAL = 12
# With less contrast, it is only a shade.
_FAINT = 2.5
# Luminances.
_DARK = 0.3
_NEARLY_WHITE = 0.82


def in_low_ink(frame: Frame, survey: Survey | None = None, side: str = "") -> Frame:
    """`survey` is that of the game. Without one, the frame's colours have no rivals elsewhere."""
    if (in_low_ink, survey, side) not in frame.cache:
        whole = remade(frame, _with_diagram_unfolded)
        low = _LowInk(whole, survey or Survey(), side)
        frame.cache[in_low_ink, survey, side] = remade(whole, low.change, regroup=_only_darkening)
    inked: Frame = frame.cache[in_low_ink, survey, side]
    return inked


def _with_diagram_unfolded(item: Leaf, _: Matrix) -> list[Item]:
    """A drawing with words in it, such as a map, is more than art."""
    if isinstance(item, Picture) and isinstance(item.art, Drawing) and not item.art.is_icon:
        parts = layers_in(item.art, item.tint)
        if any(isinstance(part.item, Text) for part in parts):
            return [unfolded(item)]
    return [item]


def _only_darkening(group: Group) -> Group:
    """On white paper, other blends would show nothing, or turn it black."""
    if group.compositing and group.compositing.blend != "normal":
        return group._replace(compositing=group.compositing._replace(blend="multiply"))
    return group


class _LowInk(Reinking):
    def __init__(self, frame: Frame, survey: Survey, side: str) -> None:
        super().__init__(frame)
        self._side, self._surveys = side, (survey, Survey())
        self._surveys[1].add(frame, side)
        areas = (layer.area for layer in self.layers if ground_of(layer.item))
        small = sum(area for area in areas if area < _BADGE_AREA)
        self._is_crowded = small > _CROWDED * frame.width * frame.height

    def visit(self, item: Leaf) -> list[Item]:
        return [] if self.layer.setting.is_shadow else super().visit(item)

    def shadow(self, shadow: Shadow) -> list[Item]:
        return []

    def text(self, text: Text) -> list[Item]:
        was, now = self.grounds()
        if text.outline and text.outline.color:
            own, edge = flat(text.paint), flat(text.outline.color)
            if contrast(own, now) < READABLE_CONTRAST and luminance(now) >= _DARK:
                # On white, solid letters are read more easily than hollow ones.
                solid = _marked(own, edge, now, at_least=READABLE_CONTRAST)
                return [text._replace(paint=solid, outline=None)]
            return [text]
        return [text._replace(paint=_repainted(text.paint, was, now))]

    def picture(self, picture: Picture) -> list[Item]:
        art, is_large = picture.art, self.layer.area > _ICON_AREA
        if own := only_color_of(picture):
            was, now = self.grounds()
            color = _marked(own, was, now)
            if is_large and contrast(color, now) > READABLE_CONTRAST and luminance(now) >= _DARK:
                color = at_contrast(color, now, _sparing(contrast(color, now)))
            return [picture._replace(art=_all_in(art, color), tint=color)]
        if is_large:
            is_finished = not any(isinstance(layer.item, Text) for layer in self.layers)
            return [picture._replace(art=_faded(art, picture.tint, is_finished))]
        was, now = self.grounds()
        own = _mean_of(picture)
        if contrast(own, now) < min(contrast(own, was), _FAINT) and luminance(was) < _DARK:
            # Its colours are its own, so it keeps a patch of the ground that it was made for.
            box = bounds_of(picture)
            return [Shape(rectangle(box, min(box.width, box.height) / 5), was), picture]
        return [picture]

    def fill(self, fill: Fill) -> list[Item]:
        outline = with_corners(fill.box, fill.radii) if fill.radii else rectangle(fill.box)
        paint, edge = self._area(fill.paint, outline)
        return [fill._replace(paint=paint), *_inside(outline, edge)]

    def shape(self, shape: Shape) -> list[Item]:
        fill, edge = self._area(shape.fill, shape.path) if shape.fill else (None, None)
        stroke = shape.stroke
        if stroke and stroke.color:
            stroke = stroke._replace(color=_repainted(stroke.color, *self.grounds(True)))
            edge = edge and edge._replace(width=edge.width + stroke.width / 2)
        if not edge:
            return [shape._replace(fill=fill, stroke=stroke)]
        inside = _inside(shape.path, edge, shape.even_odd)
        around = [Shape(shape.path, None, stroke)] if stroke else []
        return [shape._replace(fill=fill, stroke=None), *inside, *around]

    def _area(self, paint: Paint, outline: Path) -> tuple[Paint, Stroke | None]:
        """Its paint, and any line that it needs just within its outline."""
        layer, own, (was, now) = self.layer, flat(paint), self.grounds()
        if min(layer.box[2:]) < _THINNEST_GROUND or len(outline.rings) > _MOST_PARTS:
            return _repainted(paint, was, now), None
        scale = layer.setting.at.scale
        if layer.area >= _BADGE_AREA or self._is_crowded:
            return self._ground(paint, was, now)
        is_of_its_ground = _is_neutral(own) or _is_a_shade(laid_on(own, was), was)
        if is_of_its_ground and not self._bears_a_mark():
            return _repainted(paint, was, now), None
        had, has = (contrast(laid_on(own, ground), ground) for ground in (was, now))
        if has < min(had, _FAINT) and difference(was, now) > _TOLD_APART:
            return paint, Stroke(_marked(own, was, now), _EDGE / scale)
        return paint, None

    def _bears_a_mark(self) -> bool:
        """A small shape that does is a badge. Otherwise it is a pip, and a mark itself."""
        box = self.layer.box
        for layer in self.layers[len(self.were) + 1 :]:
            if isinstance(layer.item, Text | Picture):
                x, y = typical_point(layer, ())
                if box.x < x < box.right and box.y < y < box.bottom:
                    return True
        return False

    def _ground(self, paint: Paint, was: Color, now: Color) -> tuple[Paint, Stroke | None]:
        layer, own, rivals = self.layer, flat(paint), self._rivals()
        kept, scale = self._darkness_kept(rivals), layer.setting.at.scale
        tint = changed(paint, lambda color: _tint(color, kept))
        if own.alpha < 1 and not isinstance(paint, Color):
            return tint, None
        seen, key = laid_on(own, was), key_of(paint)
        its_own = [pair for pair in rivals if key in pair and difference(*pair) > _SEEN]
        are_apart = all(_are_apart(pair, kept) for pair in its_own)
        if layer.box.holds(self.frame.box):
            # White words and icons carry on its colour. The cut would take a thin line with it.
            is_told = are_apart or (luminance(own) < _DARK and self._bears_a_mark())
            return tint, None if is_told else Stroke(seen, _EDGE_OF_A_PIECE / scale)
        if its_own and difference(seen, now) > _TOLD_APART and not _is_a_shade(seen, was):
            return tint, Stroke(seen, _TELLING_EDGE * (1 if are_apart else 2) / scale)
        if difference(laid_on(flat(tint), now), now) >= min(difference(seen, was), _SEEN):
            return tint, None
        return tint, Stroke(_marked(seen, was, now), _EDGE / scale)

    def _darkness_kept(self, rivals: frozenset[Pair]) -> float:
        """The larger a ground, the less. A piece's own keeps none, unless it has rivals."""
        area = self.layer.area
        is_all_over = area >= MOST_OF_A_PIECE * self.frame.width * self.frame.height
        if is_all_over and not rivals and area > _LARGEST_TOKEN:
            return 0.0
        least = min(max(_OF_A_BADGE * (_BADGE_AREA / area) ** 0.4, _LEAST), _MOST)
        most = (
            (_MOST_ON_A_BACK if self._side == "back" else _MOST_ALL_OVER) if is_all_over else _MOST
        )
        return _enough_for(rivals, least, max(most, least))

    def _rivals(self) -> frozenset[Pair]:
        """The pairs of colours in this layer's roles that are to be told apart."""
        pairs: set[Pair] = set()
        for survey in self._surveys:
            for role in roles_of(self.layer, "area", self.frame, self._side):
                pairs.update(rivals_among(survey.roles.get(role, set())))
        return frozenset(pairs)


def _inside(outline: Path, edge: Stroke | None, even_odd: bool = False) -> Iterable[Item]:
    if edge:
        line = Shape(outline, None, edge._replace(width=2 * edge.width))
        yield grouped([line], clip=outline, clips_even_odd=even_odd)


def _tint(color: Color, kept: float) -> Color:
    """A pale colour costs little, and has little to lose, so it keeps more of itself."""
    darkness = (1 - sum(color[:3]) / 3) * color.alpha
    red, green, blue = (channel + _OF_ITS_BLACK * (1 - max(color[:3])) for channel in color[:3])
    strength = min(kept / math.sqrt(darkness), 1) if darkness > 0 else 1
    return Color(red, green, blue, color.alpha).over(WHITE, strength)


def _are_apart(pair: Pair, kept: float) -> bool:
    wanted = min(difference(*pair) / 2, _TOLD_APART)
    return difference(*(_tint(color, kept) for color in pair)) >= wanted


@lru_cache(maxsize=1024)
def _enough_for(rivals: frozenset[Pair], least: float, most: float) -> float:
    """No ink is spent on rivals that are much alike, if even the most would not part them."""
    worth_parting = [
        pair
        for pair in rivals
        if difference(*pair) > (_PLAIN if _are_apart(pair, most) else 2 * _PLAIN)
    ]
    steps = (least + (most - least) * step / 6 for step in range(6))
    return next((kept for kept in steps if all(_are_apart(p, kept) for p in worth_parting)), most)


def _sparing(ratio: float) -> float:
    return min(ratio, READABLE_CONTRAST + (ratio - READABLE_CONTRAST) * _OF_SPARE_CONTRAST)


def _is_neutral(color: Color) -> bool:
    """White, grey or black. Cream counts as white."""
    return chroma(color) < _NEUTRAL * (1.5 if luminance(color) > _NEARLY_WHITE else 1)


def _is_a_shade(color: Color, ground: Color) -> bool:
    """Of a dark ground, as a watermark or an empty pip is."""
    is_faint = contrast(color, ground) < _FAINT and difference(color, ground) < 1.5 * _SEEN
    return is_faint and luminance(ground) < _DARK


def _repainted(paint: Paint, was: Color, now: Color) -> Paint:
    return changed(paint, lambda color: _marked(color, was, now))


@lru_cache(maxsize=4096)
def _marked(color: Color, was: Color, now: Color, at_least: float = 1.0) -> Color:
    """A mark's colour, for a ground that `was` one colour and is `now` another."""
    if difference(was, now) < 1 and at_least == 1:
        return color
    own = color._replace(alpha=1.0)
    had = max(contrast(own, was), at_least)
    is_reversed = (luminance(own) > luminance(was)) != (luminance(now) < _DARK)
    if _is_a_shade(own, was) or (is_reversed and _is_neutral(own)):
        # If it has no colour of its own to keep, it carries on the ground's.
        hue = next((each for each in (own, was) if not _is_neutral(each)), BLACK)
        own = at_contrast(hue, now, had)
    elif contrast(own, now) < min(had, READABLE_CONTRAST):
        own = at_contrast(_purer(own), now, _sparing(had))
    return own._replace(alpha=color.alpha)


def _purer(color: Color) -> Color:
    """With less white in it. A pastel that was only darkened would be grey."""
    white = 0.8 * min(color[:3]) if chroma(color) >= _NEUTRAL else 0
    red, green, blue = ((channel - white) / (1 - white) for channel in color[:3])
    return Color(red, green, blue)


def _mean_of(picture: Picture) -> Color:
    """A drawing is judged by its largest part."""
    if isinstance(picture.art, Bitmap):
        return swatch_of(picture.art).mean
    parts = [part for part in layers_in(picture.art, picture.tint) if ground_of(part.item)]
    largest = max(parts, key=lambda part: part.area, default=None)
    return flat((largest and ground_of(largest.item)) or BLACK)


@lru_cache(maxsize=256)
def _all_in(art: Drawing | Bitmap, color: Color) -> Drawing | Bitmap:
    if isinstance(art, Drawing) and art.is_icon:
        return art
    return recolored(art, lambda own: color._replace(alpha=own.alpha))


@lru_cache(maxsize=64)
def _faded(art: Drawing | Bitmap, tint: Color, is_finished: bool) -> Drawing | Bitmap:
    """A bitmap that is a finished card has its words in it, so it keeps its lines."""
    if isinstance(art, Drawing):
        art = replace(art, items=with_tint(art, tint).items)
    elif is_finished:
        art = replace(art, tones=art.tones._replace(keeps_lines=True))
    return recolored(art, lambda color: color.over(WHITE, _ART))
