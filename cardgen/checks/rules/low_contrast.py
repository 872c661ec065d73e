import math
from collections.abc import Iterator

from cardgen.base.findings import Finding
from cardgen.checks.marks import once_each
from cardgen.checks.rule import rule
from cardgen.checks.subject import Subject
from cardgen.graphics.frame import Fill, Picture, Shape, Text
from cardgen.graphics.paint import WHITE, Color, contrast
from cardgen.graphics.preflight import DrawnItem, words_of
from cardgen.model.game import Card


@rule("low-contrast", "print")
def check(subject: Subject) -> Iterator[Finding]:
    """Text is too close in lightness to what is behind it.

    The bar is WCAG's: 4.5 to 1, or 3 to 1 from 18 pt, or from 14 pt in bold. Text over a picture is
    not judged.
    """
    return once_each(subject, _faults(subject), "darken the one or lighten the other")


def _faults(subject: Subject) -> Iterator[tuple[Card, DrawnItem, str]]:
    for card, _, marks in subject.proof.sides:
        for index, mark in enumerate(marks):
            text = mark.item
            if isinstance(text, Text) and (ground := _ground(mark, marks[:index])):
                ratio = contrast(text.color.over(ground, text.color.alpha), ground)
                size = text.size * mark.scale
                is_large = size >= 18 or (size >= 14 and "bold" in text.runs[0].font.name.lower())
                needed = 3 if is_large else 4.5
                if ratio < needed:
                    shown = math.floor(ratio * 10) / 10
                    yield (
                        card,
                        mark,
                        f"{words_of(mark)} has a contrast of {shown}, under {needed:g}",
                    )


def _ground(text: DrawnItem, below: list[DrawnItem]) -> Color | None:
    """The colour behind the middle of the text, or None if a picture is there."""
    x, y = (text.left + text.right) / 2, (text.top + text.bottom) / 2
    ground: Color | None = WHITE
    for item, left, top, right, bottom, _, _ in below:
        if left <= x <= right and top <= y <= bottom:
            color = (
                item.color
                if isinstance(item, Fill)
                else item.fill
                if isinstance(item, Shape)
                else None
            )
            if color and color.alpha == 1:
                ground = color
            elif color and ground:
                ground = color.over(ground, color.alpha)
            elif isinstance(item, Picture):
                ground = None
    return ground
