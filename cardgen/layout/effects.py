"""What any element may have besides its own drawing: shadows, opacity and a blend mode. Also the
outlines of text."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from cardgen.base.findings import Problem
from cardgen.expressions import to_text
from cardgen.graphics.frame import Compositing, Fill, Frame, Group, HardShadow, Item, Shadow, Shape
from cardgen.graphics.paint import BLACK, Color, has_alpha
from cardgen.graphics.recoloring import silhouette
from cardgen.layout import property_types as types
from cardgen.layout.context import Context
from cardgen.layout.gradients import CssGradient

_LENGTHS_FIRST = re.compile(r"((?:\s*[+-]?[\d.]+[a-z]*(?=\s|$))*)\s*(.*)", re.DOTALL)
_COMMA = re.compile(r",(?![^()]*\))")
_USUAL_SHADOW = BLACK._replace(alpha=0.5)
# Each shadow is an image, whose making takes longer with its blur. That is in points.
_MOST_SHADOWS = 6
_WIDEST_BLUR = 144


class ShadowStyle(NamedTuple):
    x: float
    y: float
    blur: float
    color: Color


class Outline(NamedTuple):
    """`width` is how far it stands out from the letters."""

    width: float
    fill: Color | CssGradient


def _lengths_and_color(text: str, context: Context) -> tuple[list[float], str]:
    parts = _LENGTHS_FIRST.fullmatch(text.strip())
    assert parts
    return [types.LENGTH.convert(word, context).points for word in parts[1].split()], parts[2]


def _shadows(value: Any, context: Context) -> tuple[ShadowStyle, ...]:
    text, shadows = to_text(value), []
    if text == "none":
        return ()
    for part in _COMMA.split(text):
        lengths, color = _lengths_and_color(part, context)
        if len(lengths) not in (2, 3):
            hint = 'give across, down, blur and colour, as in "0.5mm 0.5mm 1mm black / 50%"'
            raise Problem("wrong-type", f'cannot read the shadow "{part.strip()}"', hint)
        x, y, blur = (*lengths, 0.0)[:3]
        if not 0 <= blur <= _WIDEST_BLUR:
            raise Problem("out-of-range", "this blur is out of range", "use 0 to 50mm")
        paint = context.theme.palette.color(color) if color else _USUAL_SHADOW
        shadows.append(ShadowStyle(x, y, blur, paint))
    if len(shadows) > _MOST_SHADOWS:
        raise Problem("out-of-range", f"an element has at most {_MOST_SHADOWS} shadows")
    return tuple(shadows)


def _outline(value: Any, context: Context) -> Outline | bool:
    """False takes away one that it would inherit."""
    text = to_text(value)
    if text == "none":
        return False
    lengths, color = _lengths_and_color(text, context)
    if len(lengths) != 1 or lengths[0] < 0:
        hint = 'give a width and a colour, as in "0.4mm black"'
        raise Problem("wrong-type", f'cannot read the outline "{text}"', hint)
    fill = context.theme.palette.fill(color or "black", context.dpi)
    return Outline(lengths[0], fill) if lengths[0] else False


SHADOWS = types.PropertyType("across, down, blur and colour", _shadows, control="shadow")
OUTLINE = types.PropertyType("a width and a colour", _outline, control="outline")


def with_effects(
    frame: Frame, shadows: tuple[ShadowStyle, ...], opacity: float, blend: str
) -> Frame:
    """The first shadow is on top, as in CSS."""
    caster = _caster(frame)
    items = [*(_cast(caster, style) for style in reversed(shadows)), Group(frame)]
    if opacity < 1 or blend != "normal":
        whole = Frame(frame.width, frame.height, items)
        items = [Group(whole, compositing=Compositing(opacity, blend))]
    return Frame(frame.width, frame.height, items, frame.span)


def _caster(frame: Frame) -> Frame:
    """An opaque panel casts the same shadow whatever is written on it, so cards can share that."""
    first = frame.items[0] if frame.items else None
    if isinstance(first, Fill | Shape) and not frame.spills:
        paint, box = (
            (first.paint, first.box) if isinstance(first, Fill) else (first.fill, first.path.bounds)
        )
        if paint and not has_alpha(paint) and box.holds(frame.box):
            return _panel(frame.width, frame.height, first)
    return Frame(frame.width, frame.height, frame.items, spills=frame.spills)


@lru_cache(maxsize=256)
def _panel(width: float, height: float, ground: Fill | Shape) -> Frame:
    return Frame(width, height, [ground])


def _cast(caster: Frame, style: ShadowStyle) -> Item:
    x, y, blur, color = style
    hard = None if blur else silhouette(caster, color)
    if hard is None:
        return Shadow(caster, x, y, blur, color)
    hard.meta = HardShadow()
    return Group(hard, x, y, compositing=Compositing(color.alpha) if color.alpha < 1 else None)
