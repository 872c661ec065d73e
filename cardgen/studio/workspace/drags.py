"""What dragging a layer does to the lengths that place it. Steps are in points."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.base.findings import Problem, UsageError
from cardgen.base.units import MM, Length, parse_length
from cardgen.studio.workspace.layers import Layer


class Axis(NamedTuple):
    """The properties that place a layer along it, and the flow that runs that way."""

    start: str
    end: str
    size: str
    flow: str


AXES = Axis("x", "right", "width", "row"), Axis("y", "bottom", "height", "column")
_SIZED = ("icon", "circle", "polygon", "star", "qr")
# Lengths are written to a tenth of a millimetre, so less than this rounds to no move.
_LEAST_STEP = 0.05 * MM
# A picture that is stretched to so near its parent's edge was meant to meet it, and to bleed.
_NEARLY = 0.6 * MM
_LAST_TERM = re.compile(r" ([+-]) ([\d.]+)mm\Z")


def moved(layer: Layer, by: Sequence[float]) -> dict[str, str]:
    """Plain distances from the edges are changed. Any other layer gets an offset.

    So one that is centred, in a flow or placed by an expression still suits every card.
    """
    new: dict[str, str] = {}
    rest = [0.0, 0.0]
    for index, (axis, step) in enumerate(zip(AXES, by, strict=True)):
        signs = {key: sign for key, sign in ((axis.start, 1), (axis.end, -1)) if layer.text(key)}
        if abs(step) < _LEAST_STEP:
            continue
        if signs and all(length_in(layer.text(key)) for key in signs):
            new |= {key: shifted(layer.text(key), sign * step) for key, sign in signs.items()}
        else:
            rest[index] = step
    return new | offset_by(layer, rest)


def offset_of(layer: Layer) -> list[float]:
    words = layer.text("offset").replace(",", " ").split() or ["0", "0"]
    lengths = list(filter(None, map(length_in, words)))
    if not len(lengths) == len(words) == 2:
        raise UsageError("its offset is not two plain lengths; change that under Offset")
    size = layer.around.within[2:] or (0, 0)
    return [length.of(side) for length, side in zip(lengths, size, strict=True)]


def offset_by(layer: Layer, by: Sequence[float]) -> dict[str, str]:
    if max(map(abs, by)) < _LEAST_STEP:
        return {}
    offset = " ".join(in_mm(old + step) for old, step in zip(offset_of(layer), by, strict=True))
    is_none = offset == "0mm 0mm" and "offset" not in layer.around.inherited
    return {"offset": "" if is_none else offset}


def resized(layer: Layer, by: Sequence[float]) -> dict[str, str]:
    """The properties that move its far corner, and leave its near one."""
    new: dict[str, str] = {}
    extents, drift = layer.around.within[2:], [0.0, 0.0]
    if layer.drawn_kind in _SIZED and (layer.text("size") or not layer.text("width")):
        side = min(extents)
        step = max(max(by, key=abs), 1 - side)
        new["size"], by = shifted(layer.text("size"), step, side), (step, step)
    for index, (axis, step, extent) in enumerate(zip(AXES, by, extents, strict=True)):
        start, end, size = map(layer.text, axis[:3])
        if abs(step := max(step, MM - extent)) < _LEAST_STEP:
            continue
        is_stretched = start and end and not size
        if not is_stretched and (size or "size" not in new):
            # What grows is larger than it says.
            new[axis.size] = shifted("" if _grows(layer, axis) else size, step, extent)
        if is_stretched or (end and not start):
            new[axis.end] = shifted(end, -step)
        drift[index] = step / 2 if start == "center" else 0
    return new | offset_by(layer, drift)


def heeding(layer: Layer, values: dict[str, str]) -> dict[str, str]:
    """What must go with these, if a width or a height among them is to have any effect."""
    new = {}
    for axis in AXES:
        if values.get(axis.size) and _grows(layer, axis):
            new["grow"] = "0" if "grow" in layer.around.inherited else ""
    if values.get("height") and layer.text("min_height"):
        new["min_height"] = "0" if "min_height" in layer.around.inherited else ""
    return new


def flush(layer: Layer) -> dict[str, str]:
    """A picture or a fill that all but meets its parent's edges is made to meet them."""
    if layer.kind not in ("image", "rect") or not layer.around.room:
        return {}
    new: dict[str, str] = {}
    for axis, whole in zip(AXES, layer.around.room, strict=True):
        start, size = length_in(layer.text(axis.start)), length_in(layer.text(axis.size))
        if not (start and size):
            continue
        near, far = start.of(whole), start.of(whole) + size.of(whole)
        if 0 < abs(near) < _NEARLY:
            near = 0
            new |= {axis.start: "0mm", axis.size: in_mm(far)}
        if abs(whole - far) < _NEARLY and not start.share:
            new[axis.size] = shifted("100%", -near)
    return new


def _grows(layer: Layer, axis: Axis) -> bool:
    return layer.is_in_a_flow and layer.around.parent == axis.flow and bool(layer.text("grow"))


def length_in(text: str) -> Length | None:
    try:
        return parse_length(text)
    except Problem:
        return None


def shifted(text: str, step: float, otherwise: float = 0) -> str:
    """A share of the parent stays one, and so does an expression or a number of pixels."""
    if length := length_in(text):
        points, share = length
        return f"{share * 100:g}%{_term(points + step)}" if share else in_mm(points + step)
    if "{" not in text and "px" not in text:
        return in_mm(otherwise + step)
    if last := _LAST_TERM.search(text):
        text, step = text[: last.start()], step + float(last[1] + last[2]) * MM
    return text + _term(step)


def _term(points: float) -> str:
    amount = round(points / MM, 1)
    return f" {'-' if amount < 0 else '+'} {abs(amount):g}mm" if amount else ""


def in_mm(points: float) -> str:
    return f"{round(points / MM, 1):zg}mm"
