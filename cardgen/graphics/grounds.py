"""The colour that lies behind a point of a card."""

from collections.abc import Callable

from cardgen.graphics.frame import Picture, Shadow, Text
from cardgen.graphics.paint import WHITE, Color, Gradient, Paint, flat
from cardgen.graphics.preflight import DrawnItem
from cardgen.graphics.visiting import bounds_of, ground_of

# Given a channel of what is below and one of what is drawn. The other modes are not worked out.
_BLENDS: dict[str, Callable[[float, float], float]] = {
    "normal": lambda below, above: above,
    "multiply": lambda below, above: below * above,
    "screen": lambda below, above: below + above - below * above,
    "darken": min,
    "lighten": max,
    "difference": lambda below, above: abs(below - above),
}
# A shadow has half its strength at the edge of what casts it.
_AT_THE_EDGE = 0.5


def ground_at(x: float, y: float, below: list[DrawnItem]) -> Color | None:
    """None if a picture is there, or a blend that is not worked out."""
    ground: Color | None = WHITE
    for each in below:
        if not (each.left <= x <= each.right and each.top <= y <= each.bottom):
            continue
        if isinstance(each.item, Picture):
            ground = None
        elif isinstance(each.item, Shadow):
            ground = _in_shadow(each, each.item, ground)
        elif paint := ground_of(each.item):
            ground = drawn_over(color_at(x, y, paint, each), each, ground)
    return ground


def _in_shadow(drawn: DrawnItem, shadow: Shadow, ground: Color | None) -> Color | None:
    """Only the shadow of words lies behind them. A panel's is hidden by the panel."""
    is_of_words = all(isinstance(item, Text) for item in shadow.caster.items)
    if not is_of_words:
        return ground
    return drawn_over(shadow.color._replace(alpha=shadow.color.alpha * _AT_THE_EDGE), drawn, ground)


def color_at(x: float, y: float, paint: Paint, drawn: DrawnItem) -> Color:
    """That of one of the item's paints, at a point of the card."""
    if not isinstance(paint, Gradient) or drawn.is_turned:
        return flat(paint)
    own = bounds_of(drawn.item)
    return paint.color_at(
        own.x + (x - drawn.left) / drawn.scale, own.y + (y - drawn.top) / drawn.scale
    )


def drawn_over(color: Color, drawn: DrawnItem, ground: Color | None) -> Color | None:
    """What is seen where the item has this colour."""
    strength = color.alpha * drawn.opacity
    if strength == 1 and drawn.blend == "normal":
        return color
    if ground is None or drawn.blend not in _BLENDS:
        return None
    red, green, blue = map(_BLENDS[drawn.blend], ground[:3], color[:3])
    return Color(red, green, blue).over(ground, strength)
