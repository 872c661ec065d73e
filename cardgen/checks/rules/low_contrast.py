import math
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.drawn_faults import once_each
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.graphics.frame import Picture, Text
from cardgen.graphics.paint import READABLE_CONTRAST, WHITE, Color, contrast, flat
from cardgen.graphics.preflight import DrawnItem, words_of
from cardgen.graphics.visiting import ground_of
from cardgen.model.game import Card

# WCAG's sizes of large text, in points, and the contrast that it needs.
_LARGE, _LARGE_IN_BOLD, _NEEDED_IF_LARGE = 18, 14, 3


@rule("low-contrast", "print")
def check(subject: Subject) -> Iterator[Finding]:
    """Text is too close in lightness to what is behind it.

    The bar is WCAG's: 4.5 to 1, or 3 to 1 from 18 pt, or from 14 pt in bold. Text over a picture is
    not judged.
    """
    return once_each(subject, _faults(subject), "darken the one or lighten the other")


def _faults(subject: Subject) -> Iterator[tuple[Card, DrawnItem, str]]:
    for card, _, drawn in subject.proof.sides:
        for index, each in enumerate(drawn):
            text = each.item
            if isinstance(text, Text) and (ground := _ground(each, drawn[:index])):
                color = flat(text.paint)
                ratio = contrast(color.over(ground, color.alpha), ground)
                is_bold = "bold" in text.runs[0].font.name.lower()
                is_large = text.size * each.scale >= (_LARGE_IN_BOLD if is_bold else _LARGE)
                needed = _NEEDED_IF_LARGE if is_large else READABLE_CONTRAST
                if ratio < needed:
                    shown = math.floor(ratio * 10) / 10
                    yield (
                        card,
                        each,
                        f"{words_of(each)} has a contrast of {shown}, under {needed:g}",
                    )


def _ground(text: DrawnItem, below: list[DrawnItem]) -> Color | None:
    """The colour behind the middle of the text, or None if a picture is there."""
    x, y = (text.left + text.right) / 2, (text.top + text.bottom) / 2
    ground: Color | None = WHITE
    for each in below:
        if each.left <= x <= each.right and each.top <= y <= each.bottom:
            paint = ground_of(each.item)
            color = paint and flat(paint)
            if color and color.alpha == 1:
                ground = color
            elif color and ground:
                ground = color.over(ground, color.alpha)
            elif isinstance(each.item, Picture):
                ground = None
    return ground
