from typing import Any

from cardgen.base.findings import Problem
from cardgen.base.units import Length
from cardgen.graphics.frame import Frame, Group, Shape, Stroke
from cardgen.graphics.paths import polyline
from cardgen.layout import property_types as types
from cardgen.layout.box import UNBOUNDED, Box, Room, Settings, resolve
from cardgen.layout.container import Arranged, Container, shared_widths
from cardgen.layout.context import Context
from cardgen.layout.elements.row import Row, wanted_width
from cardgen.layout.placing import laid_out, with_offset
from cardgen.layout.properties import CONTAINER, GAP, Property


def _column(value: Any, context: Context) -> Length | str:
    return str(value) if value in ("auto", "grow") else types.EXTENT.convert(value, context)


_COLUMN = types.PropertyType("a length, auto or grow", _column)


class Table(Container):
    """Rows whose children line up as cells. Any other child spans the table.

    In a given height, the rows share what is spare.
    """

    kind = "table"
    properties = (
        CONTAINER
        | GAP
        | {
            "columns": Property(
                types.several(_COLUMN),
                "The width of each column. Auto, the default, fits its cells. Grow takes the rest.",
                "auto grow 10mm",
            ),
            "lines": Property(types.COLOR, "The colour of the lines between rows.", "rule"),
        }
    )

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.children = tuple(map(self._spaced, self.children))
        rows = [child for child in self.children if isinstance(child, Row)]
        self._cells = {row: [cell for cell in row.children if row.flows(cell)] for row in rows}
        count = max(map(len, self._cells.values()), default=0)
        self._columns = self.values.get("columns", ("auto",) * count)
        if count > len(self._columns):
            message = f"a row has {count} cells, and the table {len(self._columns)} columns"
            raise Problem("wrong-type", message, 'give "columns" a width for each')

    def _spaced(self, child: Box) -> Box:
        """A row with no gap of its own takes the table's."""
        if not (isinstance(child, Row) and self.gaps[0]) or "gap" in child.values:
            return child
        values = child.values | {"gap": self.gaps[:1]}
        return Row(
            Settings(
                values, child.placement, child.children, child.style, child.context, child.span
            )
        )

    def arrange(self, children: list[Box], room: Room) -> Arranged:
        widths = self._widths(room)
        groups: list[Group] = []
        top = 0.0
        line_room = Room(room.width, UNBOUNDED, True, False, room.squeeze)
        frames = [self._line(child, widths, line_room) for child in children]
        spare = room.height - sum(frame.height + self.gaps[1] for frame in frames) + self.gaps[1]
        for child, frame in zip(children, frames, strict=True):
            if room.exact_height and spare > 0:
                height = frame.height + spare / len(frames)
                taller = line_room._replace(height=height, exact_height=True)
                frame = self._line(child, widths, taller)
            top += self.gaps[1] if groups else 0.0
            groups.append(Group(self._ruled(frame) if groups else frame, 0, top))
            top += frame.height
        return Arranged(groups, room.width, top)

    def _line(self, row: Box, widths: list[float], room: Room) -> Frame:
        if not isinstance(row, Row):
            return laid_out(row, room)
        if row.placement.height is not None and not room.exact_height:
            room = room._replace(height=resolve(row.placement.height, 0), exact_height=True)
        cells = self._cells[row]
        line = row.line(cells, widths[: len(cells)], row.inside(room))
        return with_offset(row, row.with_effects(row.framed(line, room)))

    def _ruled(self, frame: Frame) -> Frame:
        if not self.values.get("lines"):
            return frame
        y = -self.gaps[1] / 2
        rule = Shape(polyline([(0, y), (frame.width, y)]), None, Stroke(self.values["lines"], 0.4))
        return Frame(frame.width, frame.height, [Group(frame), rule])

    def _widths(self, room: Room) -> list[float]:
        spacing = (
            row.padding[1] + row.padding[3] + row.gaps[0] * (len(self._columns) - 1)
            for row in self._cells
        )
        available = room.width - max(spacing, default=0.0)
        free = Room(room.width, UNBOUNDED, squeeze=room.squeeze)
        widths = [resolve(c, available) if isinstance(c, Length) else 0.0 for c in self._columns]
        fitted = [index for index, column in enumerate(self._columns) if isinstance(column, str)]
        wanted = [
            max((wanted_width(r[i], free) for r in self._cells.values() if i < len(r)), default=0.0)
            for i in fitted
        ]
        for index, width in zip(
            fitted, shared_widths(wanted, available - sum(widths)), strict=True
        ):
            widths[index] = width
        growing = [index for index in fitted if self._columns[index] == "grow"] or fitted
        spare = max(available - sum(widths), 0.0)
        for index in growing:
            widths[index] += spare / len(growing)
        return widths
