"""Rectangles, circles, lines and paths."""

from cardgen.base.findings import Problem
from cardgen.graphics.frame import Frame, Shape
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paths import ellipse, polyline
from cardgen.layout import property_types as types
from cardgen.layout.box import Box, Room, Settings, resolve
from cardgen.layout.container import Container
from cardgen.layout.properties import BACKGROUND, PEN, STROKE, Property

_POINT = types.several(types.LENGTH, 2)
FILL = Property(types.FILL, "Its fill.", "accent", is_basic=True, label="Fill")


class Rectangle(Container):
    """A rectangle. With no fill, it is a spacer."""

    kind = "rect"
    properties = {"rect": FILL} | BACKGROUND
    holds_children = False

    def lay_out(self, room: Room) -> Frame:
        self.values.setdefault("fill", self.values.get("rect"))
        return self.decorated([], Rect(0, 0, *room.size(0, 0)))


class Circle(Box):
    """A circle, centred in its box."""

    kind = "circle"
    properties = STROKE | {
        "circle": FILL,
        "size": Property(
            types.EXTENT,
            "Its diameter. By default it fills its box, or is as high as the text.",
            "8mm",
            is_basic=True,
        ),
    }

    def lay_out(self, room: Room) -> Frame:
        exact = [side for side, is_exact in zip(room[:2], room[2:4], strict=True) if is_exact]
        side = min(exact, default=self.style.size)
        if "size" in self.values:
            side = resolve(self.values["size"], min(room.width, room.height))
        width, height = room.size(side, side)
        box = Rect((width - side) / 2, (height - side) / 2, side, side)
        shape = Shape(ellipse(box), self.paint("circle", box), self.stroke(box))
        return Frame(width, height, [shape], self.span)


class Line(Box):
    """A line, which runs across its box unless it is given ends."""

    kind = "line"
    properties = PEN | {
        "line": Property(
            types.FILL, "Its colour. By default it has the text's.", "rule", is_basic=True
        ),
        "from": Property(_POINT, "Where it starts, across and down.", "0, 0"),
        "to": Property(_POINT, "Where it ends.", "100%, 100%"),
    }

    def lay_out(self, room: Room) -> Frame:
        self.values["stroke"] = self.values.get("line", self.style.color)
        width, height = room.size(0, self.values["stroke_width"] if self.values["stroke"] else 0)
        stroke = self.stroke(Rect(0, 0, width, height))
        ends = [(0.0, height / 2), (width, height / 2)]
        for index, key in enumerate(("from", "to")):
            if key in self.values:
                ends[index] = self.values[key][0].of(width), self.values[key][1].of(height)
        return Frame(width, height, [Shape(polyline(ends), None, stroke)], self.span)


class PathBox(Box):
    """Any shape, written as an SVG path. It is stretched to its box, but its stroke is not."""

    kind = "path"
    properties = STROKE | {
        "path": Property(types.PATH_DATA, "Its outline.", "M 0 0 L 100 0 L 50 100 Z"),
        "fill": Property(
            types.FILL,
            "Its fill. By default that is the text's colour, or none if it has a stroke.",
            "accent",
            is_basic=True,
        ),
        "view_box": Property(
            types.several(types.number(-1e6, 1e6), 4),
            "The x, y, width and height that its data is drawn in.",
            "0 0 24 24",
            "0 0 100 100",
        ),
    }

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.is_empty = "path" not in self.values
        self._view = Rect(*self.values["view_box"])
        if min(self._view.width, self._view.height) <= 0:
            raise Problem("out-of-range", "the view box has no area", "write x, y, width, height")

    def lay_out(self, room: Room) -> Frame:
        aspect = self._view.width / self._view.height
        width = room.width if room.exact_width else min(room.width, room.height * aspect)
        box = Rect(0, 0, *room.size(width, min(width / aspect, room.height)))
        stroke = self.stroke(box)
        self.values.setdefault("fill", None if stroke else self.style.gradient or self.style.color)
        fill = self.paint("fill", box)
        shape = Shape(self.values["path"].stretched(self._view, box), fill, stroke)
        return Frame(box.width, box.height, [shape], self.span)
