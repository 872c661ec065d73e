"""What dragging an element does to the lengths that place it."""

from collections.abc import Mapping

from cardgen.base.findings import Problem
from cardgen.base.units import MM, parse_length

_AXES = ("x", "right", "width"), ("y", "bottom", "height")
# Lengths are written to a tenth of a millimetre, so less than this rounds to no move.
_LEAST_STEP = 0.05 * MM


def dragged(
    old: Mapping[str, str], box: list[float], by: list[float], is_resizing: bool
) -> dict[str, str]:
    """The properties that move an element, or its far corner, by so many points.

    `box` is where it is now within its parent.
    """
    new = {}
    for axis, (start, end, size) in enumerate(_AXES):
        step, place, extent = by[axis], box[axis], box[axis + 2]
        if abs(step) < _LEAST_STEP:
            continue
        is_stretched = old[start] and old[end] and not old[size]
        if is_resizing and not is_stretched:
            new[size] = shifted(old[size], max(step, MM - extent), extent)
        if old[end] and (not is_resizing or is_stretched or not old[start]):
            new[end] = shifted(old[end], -step, 0)
        if not is_resizing and (old[start] or not old[end]):
            new[start] = shifted(old[start], step, place if old[start] else 0)
            if not (old[start] or old[size]):
                # It filled its parent, and would shrink once it had a position.
                new[size] = shifted("", 0, extent)
    return new


def shifted(text: str, step: float, otherwise: float) -> str:
    """A share of the parent stays one, and so does an expression."""

    def term(points: float) -> str:
        return f" {'-' if points < 0 else '+'} {abs(round(points / MM, 1)):g}mm"

    try:
        points, share = parse_length(text)
    except Problem:
        if "{" in text:
            return text + term(step)
        points, share = otherwise, 0
    return f"{share * 100:g}%{term(points + step)}" if share else in_mm(points + step)


def in_mm(points: float) -> str:
    return f"{round(points / MM, 1):zg}mm"
