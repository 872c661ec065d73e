"""What maps and tracks share: spaces, in each of which the same children are drawn."""

from collections.abc import Sequence
from typing import Any, ClassVar

from cardgen.graphics.frame import Frame, Group, Item, Shape
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paths import Path, outline_of, rectangle
from cardgen.layout.box import Box, Room
from cardgen.model.sizes import Size

Space = dict[str, Any]


class Spaces(Box):
    """It has one child for each space, which holds all that is drawn there."""

    holds_children: ClassVar[bool] = True
    is_flexible: ClassVar[bool] = True

    @classmethod
    def spaces(cls, values: dict[str, Any]) -> Sequence[Space]:
        """What its children know as `space`."""
        raise NotImplementedError

    def drawn(self, boxes: Sequence[Rect], room: Room) -> list[Item]:
        """Edges come last, so that no space covers half of its neighbour's."""
        items: list[Item] = []
        edges: list[Item] = []
        for child, box in zip(self.children, boxes, strict=True):
            size = Size(box.width, box.height)
            outline = self._outline(size)
            frame = child.frame(Room(*size, True, True, room.squeeze))
            items.append(Group(Frame(*size, [Group(frame, clip=outline)]), box.x, box.y))
            if stroke := self.stroke(frame.box):
                edges.append(Group(Frame(*size, [Shape(outline, None, stroke)]), box.x, box.y))
        return items + edges

    def _outline(self, size: Size) -> Path:
        if self.values["shape"] != "square" and (path := outline_of(self.values["shape"], size)):
            return path
        return rectangle(Rect(0, 0, *size), min(self.values.get("radius", 0), min(size) / 2))
