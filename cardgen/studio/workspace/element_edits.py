"""Reading and changing the properties of a template's element, in the template's text."""

from collections.abc import Mapping
from typing import NamedTuple

from cardgen.base.findings import Problem
from cardgen.base.units import MM, parse_length
from cardgen.editing.yaml_text import Path, YamlText
from cardgen.layout.elements import element_kinds
from cardgen.layout.properties import COLOR, PLACEMENT, Properties
from cardgen.studio.workspace.layers import POSITIONS, spelt_out

_AXES = ("x", "right", "width"), ("y", "bottom", "height")
# Lengths are written to a tenth of a millimetre, so less than this rounds to no move.
_LEAST_STEP = 0.05 * MM


class Written(NamedTuple):
    """An element as its template has it. `values` holds those that a panel may change."""

    kind: str
    start: int
    end: int
    values: dict[str, str]

    @property
    def is_placed(self) -> bool:
        return any(self.values[key] for key in POSITIONS)


def written_path(text: YamlText, line: int, column: int) -> Path | None:
    """A component's lone element starts where its first key does."""
    path = text.path_at(line, column)
    if path and isinstance(path[-1], str):
        holder = text.part(path[:-1])
        return path[:-1] if (holder.line, holder.column) == (line, column) else path
    return path


def panel_of(kind: str) -> Properties:
    """The properties that a panel may change."""
    if kind not in element_kinds():
        return COLOR if kind == "slot" else PLACEMENT | COLOR
    return element_kinds()[kind].all_properties()


def element_at(text: YamlText, line: int, column: int) -> Written | None:
    path = written_path(text, line, column)
    if not path:
        return None
    given, kinds, part = spelt_out(text.get(path)), element_kinds(), text.part(path)
    kind = next((key for key in given if key in kinds or key == "use"), None)
    if kind is None:
        return None
    keys = panel_of(kind)
    values = {key: value if isinstance(value := given.get(key), str) else "" for key in keys}
    return Written(kind, part.start, part.end, values)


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
