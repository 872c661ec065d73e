"""A map of squares or hexagons, from a picture in text."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from cardgen.base import limits
from cardgen.base.findings import Problem, column_letters
from cardgen.base.units import MM
from cardgen.graphics.frame import Fault, Frame, Group
from cardgen.graphics.geometry import Rect
from cardgen.layout import property_types as types
from cardgen.layout.box import UNBOUNDED, Placement, Room, Settings
from cardgen.layout.container import SLACK
from cardgen.layout.elements.text import TextBox
from cardgen.layout.properties import STROKE, Properties, Property
from cardgen.layout.spaces import Space, Spaces

NO_SPACE = "."
_FLAT = math.sqrt(3) / 2
# For a space that is 1 across its flat sides: its size, and the steps to the next across and down.
_SHAPES = {
    "square": ((1.0, 1.0), (1.0, 1.0)),
    "hexagon": ((1 / _FLAT, 1.0), (_FLAT, 1.0)),
    "pointed-hexagon": ((1.0, 1 / _FLAT), (1.0, _FLAT)),
}
# The room for coordinates, as a multiple of the size of the type.
_EDGE = 1.9


class Map(Spaces):
    """A map of squares or hexagons. Its children are drawn in each, and can read `space`."""

    kind = "map"
    properties = STROKE | Properties(
        plan=Property(
            types.TEXT,
            "A line for each row, with a letter or a word for each space, and a dot for none.",
            "A B A",
        ),
        shape=Property(types.one_of(*_SHAPES), "The shape of its spaces.", "hexagon", "square"),
        size=Property(
            types.POINTS,
            "The width of a space across its flat sides. By default the map is as large as fits.",
            "8mm",
        ),
        gap=Property(types.POINTS, "Room between its spaces.", "1mm", "0"),
        radius=Property(types.POINTS, "The radius of a square's corners.", "1mm"),
        coordinates=Property(
            types.BOOLEAN,
            "Whether the columns and rows are labelled at its edges.",
            "true",
            "false",
        ),
    )

    @classmethod
    def spaces(cls, values: dict[str, Any]) -> Sequence[Space]:
        return _spaces(values.get("plan", ""), values["shape"])

    def lay_out(self, room: Room) -> Frame:
        spaces, gap = self.spaces(self.values), self.values["gap"]
        (wide, high), (across, down) = _SHAPES[self.values["shape"]]
        edge = _EDGE * self.style.size if self.values["coordinates"] else 0.0
        columns, rows = (max(space[axis] for space in spaces) for axis in "xy")
        fitting = [
            (whole - 2 * edge - steps * gap) / (steps + own)
            for whole, steps, own in (
                (room.width, columns * across, wide),
                (room.height, rows * down, high),
            )
            if whole < UNBOUNDED
        ]
        most = max(min(fitting, default=UNBOUNDED), 0.0)
        unit = self.values.get("size") or (most if fitting else 4 * self.style.size)
        step_x, step_y = (unit + gap) * across, (unit + gap) * down
        own = columns * step_x + unit * wide, rows * step_y + unit * high
        width, height = room.size(own[0] + 2 * edge, own[1] + 2 * edge)
        whole = Rect((width - own[0]) / 2, (height - own[1]) / 2, *own)
        boxes = [
            Rect(whole.x + s["x"] * step_x, whole.y + s["y"] * step_y, unit * wide, unit * high)
            for s in spaces
        ]
        items = self.drawn(boxes, room)
        items += self._coordinates(spaces, boxes, edge) if edge else ()
        frame = Frame(width, height, items, self.span)
        if unit > most + SLACK:
            message = (
                f"this map has room for spaces of {math.floor(10 * most / MM) / 10} mm at most"
            )
            problem = Problem("text-overflow", message, 'lower its "size", or give it more room')
            return frame.with_fault(Fault(problem, self.span))
        return frame

    def _coordinates(
        self, spaces: Sequence[Space], boxes: Sequence[Rect], edge: float
    ) -> Iterator[Group]:
        """On all four edges. Where a row or column zigzags, they follow its upper or left half."""
        rows: dict[str, list[Rect]] = {}
        columns: dict[str, list[Rect]] = {}
        for space, box in zip(spaces, boxes, strict=True):
            rows.setdefault(str(space["row"]), []).append(box)
            columns.setdefault(space["column"], []).append(box)
        whole = Rect.around(boxes)
        for name, own in rows.items():
            for x in whole.x - edge, whole.right:
                yield self._label(name, min(own, key=lambda box: box.y)._replace(x=x, width=edge))
        for name, own in columns.items():
            for y in whole.y - edge, whole.bottom:
                yield self._label(name, min(own)._replace(y=y, height=edge))

    def _label(self, words: str, box: Rect) -> Group:
        style = self.style._replace(align="center", valign="middle")
        text = TextBox(Settings({"text": words}, Placement(), (), style, self.context, self.span))
        return Group(text.frame(Room(box.width, box.height, True, True)), box.x, box.y)


@lru_cache(maxsize=64)
def _spaces(plan: str, shape: str) -> tuple[Space, ...]:
    """`x` and `y` are in steps from the top left."""
    lines = [line.rstrip() for line in plan.expandtabs().split("\n") if line.strip()]
    has_words = any(" " in line.strip() for line in lines)
    rows = [line.split() if has_words else list(line) for line in lines]
    limits.enforce(sum(map(len, rows)), "the map", limits.ELEMENTS, "spaces")
    shifts = _shifts(lines) if shape == "pointed-hexagon" and has_words else None
    spaces: list[Space] = []
    for row, marks in enumerate(rows):
        shift = shifts[row] if shifts else row % 2 / 2 * (shape == "pointed-hexagon")
        for at, mark in enumerate(marks):
            if mark not in (NO_SPACE, " "):
                column = column_letters(int(at + shift) + 1)
                y = row + at % 2 / 2 * (shape == "hexagon")
                place = {"column": column, "row": row + 1, "x": at + shift, "y": y}
                own = {"mark": mark, "name": f"{column}{row + 1}", "number": len(spaces) + 1}
                spaces.append(own | place)
    if not spaces:
        raise Problem("missing-field", "this map has no spaces", 'draw them under "plan: |"')
    left, top = (min(space[axis] for space in spaces) for axis in "xy")
    return tuple(space | {"x": space["x"] - left, "y": space["y"] - top} for space in spaces)


def _shifts(lines: list[str]) -> list[float] | None:
    """How far each row is indented, in spaces of the map. None if the rows are not staggered."""
    starts = [[word.start() for word in re.finditer(r"\S+", line)] for line in lines]
    first = min(own[0] for own in starts)
    if all(own[0] == first for own in starts):
        return None
    step = min(own[1] - own[0] for own in starts if len(own) > 1)
    halves = [round(2 * (own[0] - first) / step) for own in starts]
    for row in range(1, len(halves)):
        if (halves[row] - halves[row - 1]) % 2 == 0:
            message = f"row {row + 1} of this map does not lie between the spaces of row {row}"
            raise Problem("out-of-range", message, "indent every second row by half a space")
    return [each / 2 for each in halves]
