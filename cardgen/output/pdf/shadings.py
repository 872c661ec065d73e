"""Gradients as PDF shadings."""

import math
from itertools import pairwise

from cardgen.graphics.geometry import numbers
from cardgen.graphics.paint import Gradient, Stop
from cardgen.output.pdf.inks import Inks

_AXIAL = 2
_RADIAL = 3
_BLEND = 2
_STITCH = 3


def shading(gradient: Gradient, inks: Inks) -> str:
    """Its dictionary: a blend between each two stops, stitched into one function."""

    def blend(first: Stop, last: Stop) -> str:
        ends = (numbers(*inks.amounts(stop.color)) for stop in (first, last))
        return "<</FunctionType {}/Domain[0 1]/N 1/C0[{}]/C1[{}]>>".format(_BLEND, *ends)

    stops = inks.stops_for(gradient)
    blends = [blend(*pair) for pair in pairwise(stops)]
    bounds = numbers(*(stop.offset for stop in stops[1:-1]))
    function = (
        f"<</FunctionType {_STITCH}/Domain[0 1]/Functions[{''.join(blends)}]"
        f"/Bounds[{bounds}]/Encode[{' '.join(['0 1'] * len(blends))}]>>"
    )
    start, end = gradient.start, gradient.end
    kind, places = _AXIAL, numbers(*start, *end)
    if gradient.is_radial:
        kind, places = (
            _RADIAL,
            numbers(*(gradient.focus or start), 0, *start, math.dist(start, end)),
        )
    return (
        f"<</ShadingType {kind}/ColorSpace{inks.space}/Coords[{places}]"
        f"/Extend[true true]/Function{function}>>"
    )
