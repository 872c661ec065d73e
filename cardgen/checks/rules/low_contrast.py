import math
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.drawn_faults import once_each
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.graphics.frame import Drawing, Picture, Text
from cardgen.graphics.grounds import color_at, drawn_over, ground_at
from cardgen.graphics.paint import READABLE_CONTRAST, Gradient, contrast
from cardgen.graphics.preflight import DrawnItem, words_of
from cardgen.graphics.visiting import ground_of
from cardgen.model.game import Card

# WCAG's sizes of large text, in points.
_LARGE = 18
_LARGE_IN_BOLD = 14
# The contrast that large text needs.
_NEEDED_IF_LARGE = 3
# An icon that is in no text may be meant to be faint. Above this height in points, it is art.
_NEEDED_BY_AN_ORNAMENT = 1.3
_LARGEST_ICON = 36
# In ems, on both sides of a letter's edge. A thinner outline does not set it off.
_THINNEST_OUTLINE = 0.05
# Where a text is looked at, across and down: in its middle and, with a gradient, near its corners.
_MIDDLE = [(0.5, 0.5)]
_CORNERS = [(x, y) for x in (0.05, 0.95) for y in (0.25, 0.75)]


@rule("low-contrast", "print")
def check(subject: Subject) -> Iterator[Finding]:
    """Text or an icon is too close in lightness to what is behind it.

    Example: silver text on a white card.

    Contrast runs from 1, for none, to 21, for black on white. Text needs 4.5, as in the web's
    accessibility guidelines (WCAG). Text of 18 pt, or 14 pt in bold, needs only 3. An icon needs 3
    within text, and 1.3 by itself.

    Outlines, shadows and opacity are taken into account, and on a gradient the worst place counts.
    It does not judge what lies over a picture, or an icon that is see-through or over half an inch
    high.
    """
    return once_each(subject, _faults(subject), "darken the one or lighten the other")


def _faults(subject: Subject) -> Iterator[tuple[Card, DrawnItem, str]]:
    for card, _, drawn in subject.proof.sides:
        has_gradients = any(isinstance(ground_of(each.item), Gradient) for each in drawn)
        of_text = {each.span for each in drawn if isinstance(each.item, Text)}
        for index, each in enumerate(drawn):
            text = each.item
            if isinstance(text, Picture):
                ratio = _contrast_of_an_icon(each, text, drawn[:index])
                needed: float = _NEEDED_IF_LARGE if each.span in of_text else _NEEDED_BY_AN_ORNAMENT
                if ratio < needed:
                    yield card, each, _message("an icon", ratio, needed)
            if not isinstance(text, Text):
                continue
            is_varied = has_gradients or isinstance(text.paint, Gradient)
            places = _MIDDLE + _CORNERS if is_varied else _MIDDLE
            ratio = min(_contrast(each, text, *place, drawn[:index]) for place in places)
            is_bold = "bold" in text.runs[0].font.name.lower()
            is_large = text.size * each.scale >= (_LARGE_IN_BOLD if is_bold else _LARGE)
            needed = _NEEDED_IF_LARGE if is_large else READABLE_CONTRAST
            if ratio < needed:
                yield card, each, _message(words_of(each), ratio, needed)


def _message(what: str, ratio: float, needed: float) -> str:
    return f"{what} has a contrast of {math.floor(ratio * 10) / 10}, under {needed:g}"


def _contrast_of_an_icon(drawn: DrawnItem, picture: Picture, below: list[DrawnItem]) -> float:
    """Infinite for art in colours of its own, and for a watermark."""
    is_an_icon = isinstance(picture.art, Drawing) and picture.art.is_icon
    is_large = drawn.bottom - drawn.top > _LARGEST_ICON
    if not is_an_icon or is_large or picture.tint.alpha * drawn.opacity < 1:
        return math.inf
    ground = ground_at((drawn.left + drawn.right) / 2, (drawn.top + drawn.bottom) / 2, below)
    seen = drawn_over(picture.tint, drawn, ground)
    return contrast(seen, ground) if seen and ground else math.inf


def _contrast(
    drawn: DrawnItem, text: Text, across: float, down: float, below: list[DrawnItem]
) -> float:
    """Infinite where it cannot be judged."""
    x = drawn.left + (drawn.right - drawn.left) * across
    y = drawn.top + (drawn.bottom - drawn.top) * down
    ground = ground_at(x, y, below)
    seen = drawn_over(color_at(x, y, text.paint, drawn), drawn, ground)
    if not (ground and seen):
        return math.inf
    outline = text.outline
    if outline and outline.color and outline.width >= _THINNEST_OUTLINE * text.size:
        edge = drawn_over(color_at(x, y, outline.color, drawn), drawn, ground) or ground
        return max(contrast(seen, ground), contrast(seen, edge))
    return contrast(seen, ground)
