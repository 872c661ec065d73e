"""Shaped text as PDF operators."""

import math

from cardgen.graphics.frame import Text
from cardgen.graphics.geometry import number, numbers
from cardgen.output.pdf.objects import string
from cardgen.output.pdf.resources import Resources

_UPRIGHT = "1 0 0 -1"


def shown(text: Text, resources: Resources) -> str:
    """What stands between BT and ET."""
    size = text.size
    parts = [f"{number(text.tracking * size)} Tc "] if text.tracking else []
    current = None
    for run in text.runs:
        if run.font is not current:
            current, font = run.font, resources.font(run.font)
            parts.append(f"{resources.use('F', font)} {number(size)} Tf ")
        pieces = font.encode(run.words, size)
        if run.extra_space:
            extra = f" {number(-run.extra_space * 1000 / size)} "
            spaced = zip(pieces, run.words, strict=True)
            pieces = [piece + extra if word.text.endswith(" ") else piece for piece, word in spaced]
        turn = _turn(run.angle) if run.angle else _UPRIGHT
        parts.append(f"{turn} {number(run.x)} {number(run.y)} Tm[{''.join(pieces)}]TJ\n")
    operators = "".join(parts).replace("><", "")
    if text.reads_as:
        return f"/Span<</ActualText{string(text.reads_as)}>>BDC {operators}EMC "
    return operators


def _turn(angle: float) -> str:
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return numbers(cos, sin, sin, -cos)
