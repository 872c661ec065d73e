"""Art and frames in other colours: tinted, faded, or as a hard shadow."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

from cardgen.graphics.frame import (
    Drawing,
    Fill,
    Frame,
    Group,
    Item,
    Picture,
    Shadow,
    Shape,
    Stroke,
    Text,
    grouped,
)
from cardgen.graphics.geometry import Rect
from cardgen.graphics.lettering import as_a_path
from cardgen.graphics.paint import Color, Paint, changed
from cardgen.graphics.paths import rectangle
from cardgen.graphics.visiting import Visitor, remade, walk
from cardgen.source.bitmaps import Bitmap

Change = Callable[[Color], Color]


class _Recoloring(Visitor[Iterable[Item]]):
    """With a `tint`, shapes that would take one are given it for good."""

    def __init__(self, change: Change, tint: Color | None = None) -> None:
        self._change, self._tint = change, tint

    def of(self, frame: Frame) -> Frame:
        return remade(frame, lambda item, _: self.visit(item))

    def _paint(self, paint: Paint) -> Paint:
        return changed(paint, self._change)

    def _stroke(self, stroke: Stroke | None) -> Stroke | None:
        paint = stroke and (stroke.color or self._tint)
        return stroke and stroke._replace(color=paint and self._paint(paint))

    def fill(self, fill: Fill) -> Iterable[Item]:
        return [fill._replace(paint=self._paint(fill.paint))]

    def shape(self, shape: Shape) -> Iterable[Item]:
        if shape.tinted and self._tint:
            shape = shape._replace(fill=self._tint, tinted=False)
        fill = shape.fill and self._paint(shape.fill)
        return [shape._replace(fill=fill, stroke=self._stroke(shape.stroke))]

    def text(self, text: Text) -> Iterable[Item]:
        return [text._replace(paint=self._paint(text.paint), outline=self._stroke(text.outline))]

    def picture(self, picture: Picture) -> Iterable[Item]:
        if isinstance(picture.art, Bitmap):
            return [picture._replace(art=recolored(picture.art, self._change))]
        return self.of(Frame(0, 0, [unfolded(picture)])).items

    def shadow(self, shadow: Shadow) -> Iterable[Item]:
        return [shadow._replace(color=self._change(shadow.color))]


class _Silhouette(_Recoloring):
    """Letters become outlines, so that a search does not find each word twice."""

    def text(self, text: Text) -> Iterable[Item]:
        return self.shape(Shape(as_a_path(text), text.paint, text.outline))


def recolored(art: Drawing | Bitmap, change: Change) -> Drawing | Bitmap:
    """A bitmap's black and white are changed, and its other colours stay evenly between them."""
    if isinstance(art, Bitmap):
        black, white = (change(Color(*end))[:3] for end in (art.tones.black, art.tones.white))
        return replace(art, tones=art.tones._replace(black=black, white=white))
    return replace(art, items=_Recoloring(change).of(art.frame).items, in_color=None)


@lru_cache(maxsize=256)
def tinted(art: Drawing | Bitmap, tint: Color) -> Drawing | Bitmap:
    """As if seen through coloured glass: white becomes the tint, and black stays black."""

    def change(color: Color) -> Color:
        red, green, blue = (own * by for own, by in zip(color[:3], tint[:3], strict=True))
        return Color(red, green, blue, color.alpha)

    return recolored(art, change)


def unfolded(picture: Picture) -> Group:
    """A picture of a drawing as the items that it is made of, with its tint in place."""
    art, box = picture.art, picture.box
    assert isinstance(art, Drawing)
    scale, view = (
        (box.width / art.width, box.height / art.height),
        Rect(0, 0, art.width, art.height),
    )
    placed = Group(with_tint(art, picture.tint), box.x, box.y, 0, scale, rectangle(view))
    return grouped([placed], clip=rectangle(picture.crop)) if picture.crop else placed


@lru_cache(maxsize=256)
def with_tint(art: Drawing, tint: Color) -> Frame:
    return _Recoloring(lambda color: color, tint).of(art.tinted(tint).frame)


def silhouette(frame: Frame, color: Color) -> Frame | None:
    """All of it in one opaque colour. None if it has a bitmap, whose outline is no path."""
    painter = _Silhouette(lambda own: color._replace(alpha=own.alpha))
    drawn = painter.of(frame)
    return None if any(isinstance(item, Picture) for item, _, _ in walk(drawn)) else drawn
