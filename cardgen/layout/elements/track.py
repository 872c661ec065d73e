"""Numbered spaces in a row, in a snake, or round an edge."""

import math
from collections.abc import Sequence
from typing import Any

from cardgen.graphics.frame import Frame
from cardgen.graphics.geometry import Rect
from cardgen.layout import property_types as types
from cardgen.layout.box import UNBOUNDED, Room
from cardgen.layout.properties import STROKE, Properties, Property
from cardgen.layout.spaces import Space, Spaces

_NUMBER = types.number(-1000, 1000, is_whole=True)


class Track(Spaces):
    """A track of numbered spaces. Its children are drawn in each, and can read `space`."""

    kind = "track"
    properties = STROKE | Properties(
        first=Property(_NUMBER, "The number of its first space.", "0", "1"),
        last=Property(_NUMBER, "The number of its last space.", "6", "10"),
        route=Property(
            types.one_of("rows", "snake", "around"),
            "Rows all run one way, a snake turns back at each end, and around goes clockwise.",
            "snake",
            "rows",
        ),
        columns=Property(
            types.number(1, 1000, is_whole=True),
            "Its number of spaces across. By default they are as square as can be.",
            "5",
        ),
        shape=Property(
            types.one_of("square", "circle"), "The shape of its spaces.", "circle", "square"
        ),
        gap=Property(types.POINTS, "Room between its spaces.", "1mm", "0"),
        radius=Property(types.POINTS, "The radius of a square's corners.", "1mm"),
    )

    @classmethod
    def spaces(cls, values: dict[str, Any]) -> Sequence[Space]:
        first, last = values["first"], values["last"]
        numbers = range(first, last + 1) if first <= last else range(first, last - 1, -1)
        return [{"number": n, "first": n == first, "last": n == last} for n in numbers]

    def lay_out(self, room: Room) -> Frame:
        gap, count = self.values["gap"], len(self.children)
        width = room.width if room.width < UNBOUNDED else count * 3 * self.style.size
        aspect = width / room.height if room.exact_height and room.height else None
        columns, rows = self._grid(count, aspect)
        wide = max((width + gap) / columns - gap, 0.0)
        high = max((room.height + gap) / rows - gap, 0.0) if room.exact_height else wide
        boxes = [
            Rect(column * (wide + gap), row * (high + gap), wide, high)
            for column, row in self._route(columns, rows)[:count]
        ]
        if self.values["shape"] == "circle":
            x, y = min(high - wide, 0) / 2, min(wide - high, 0) / 2
            boxes = [box.grown(x, y, x, y) for box in boxes]
        height = rows * (high + gap) - gap
        return Frame(*room.size(width, height), self.drawn(boxes, room), self.span)

    def _grid(self, count: int, aspect: float | None) -> tuple[int, int]:
        """Its columns and rows. `aspect` is that of its box, if that has a height."""
        route, given = self.values["route"], self.values.get("columns")
        if route == "around":
            both = max(math.ceil(count / 2) + 2, 4)
            columns = given or round(both * (aspect or 1) / (1 + (aspect or 1)))
            columns = min(max(columns, 2), both - 2)
            return columns, both - columns

        def unevenness(columns: int) -> float:
            rows = math.ceil(count / columns)
            spare = (rows * columns - count) / columns
            return abs(math.log((aspect or 1) * rows / columns)) + spare

        is_one_row = route == "rows" and not aspect
        columns = given or (count if is_one_row else min(range(1, count + 1), key=unevenness))
        return columns, math.ceil(count / columns)

    def _route(self, columns: int, rows: int) -> list[tuple[int, int]]:
        right, bottom = columns - 1, rows - 1
        if self.values["route"] == "around":
            half = [(x, 0) for x in range(right)] + [(right, y) for y in range(bottom)]
            return half + [(right - x, bottom - y) for x, y in half]
        turns = self.values["route"] == "snake"
        return [
            (right - x if turns and y % 2 else x, y) for y in range(rows) for x in range(columns)
        ]
