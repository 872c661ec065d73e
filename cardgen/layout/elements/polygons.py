"""Regular polygons and stars."""

import math

from cardgen.graphics.frame import Frame, Shape
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paths import polygon, rounded_polygon
from cardgen.layout import property_types as types
from cardgen.layout.box import Box, Room, resolve
from cardgen.layout.elements.shapes import FILL
from cardgen.layout.properties import STROKE, Property

_SHARED = STROKE | {
    "size": Property(
        types.EXTENT,
        "Its width or height, whichever is more. By default it is as large as fits its box.",
        "10mm",
        is_basic=True,
    ),
    "radius": Property(types.POINTS, "How far from each corner it starts to round.", "1mm"),
}


class _Spoked(Box):
    """A shape whose corners lie on evenly spaced spokes, the first straight up."""

    def spokes(self) -> list[float]:
        """Their lengths, from 0 to 1."""
        raise NotImplementedError

    def lay_out(self, room: Room) -> Frame:
        spokes = self.spokes()
        turns = (2 * math.pi * index / len(spokes) for index in range(len(spokes)))
        corners = [(r * math.sin(a), -r * math.cos(a)) for r, a in zip(spokes, turns, strict=True)]
        own = polygon(corners).bounds
        fitting = [
            side / each
            for side, each, is_exact in zip(room[:2], own[2:], room[2:4], strict=True)
            if is_exact
        ]
        scale = min(fitting, default=self.style.size / own.height)
        if "size" in self.values:
            scale = resolve(self.values["size"], min(room.width, room.height)) / max(own[2:])
        width, height = room.size(own.width * scale, own.height * scale)
        box = Rect(
            (width - own.width * scale) / 2,
            (height - own.height * scale) / 2,
            own.width * scale,
            own.height * scale,
        )
        corners = [(box.x + (x - own.x) * scale, box.y + (y - own.y) * scale) for x, y in corners]
        radius = self.values.get("radius")
        outline = rounded_polygon(corners, radius) if radius else polygon(corners)
        shape = Shape(outline, self.paint(self.kind, box), self.stroke(box))
        return Frame(width, height, [shape], self.span)


class Polygon(_Spoked):
    """A regular polygon with a corner at the top, centred in its box."""

    kind = "polygon"
    properties = _SHARED | {
        "polygon": FILL,
        "sides": Property(
            types.number(3, 100, is_whole=True), "Its number of sides.", "5", "6", True
        ),
    }

    def spokes(self) -> list[float]:
        return [1.0] * int(self.values["sides"])


class Star(_Spoked):
    """A star, centred in its box."""

    kind = "star"
    properties = _SHARED | {
        "star": FILL,
        "points": Property(
            types.number(3, 100, is_whole=True), "Its number of points.", "12", "5", True
        ),
        "inner": Property(
            types.SHARE,
            "Where its points start, from its centre (0%) to their tips (100%).",
            "75%",
            "40%",
        ),
    }

    def spokes(self) -> list[float]:
        return [1.0, self.values["inner"]] * int(self.values["points"])
