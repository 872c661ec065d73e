from cardgen.base.units import Length
from cardgen.graphics.frame import Frame
from cardgen.graphics.geometry import Rect
from cardgen.layout.box import Box, Room, resolve
from cardgen.layout.container import Container
from cardgen.layout.placing import place
from cardgen.layout.properties import CONTAINER


class Stack(Container):
    """Puts its children on top of one another. Each is placed by itself, inside the padding."""

    kind = "box"
    properties = CONTAINER

    def lay_out(self, room: Room) -> Frame:
        top, right, bottom, left = self.padding
        inner = self.inside(room)
        if not (inner.exact_width and inner.exact_height):
            needs = [self._needs(child, inner) for child in self.children] or [(0.0, 0.0)]
            width, height = inner.size(*map(max, zip(*needs, strict=True)))
            inner = Room(min(width, inner.width), min(height, inner.height), True, True, room[4])
        area = Rect(left, top, inner.width, inner.height)
        groups = [place(child, area, inner) for child in self.children]
        size = room.size(area.right + right, area.bottom + bottom)
        return self.decorated(groups, Rect(0, 0, *size))

    @staticmethod
    def _needs(child: Box, room: Room) -> tuple[float, float]:
        group = place(child, Rect(0, 0, room.width, room.height), room)
        right, bottom = (edge or Length(0) for edge in child.placement[2:4])
        assert isinstance(right, Length) and isinstance(bottom, Length)
        return (
            group.x + group.frame.width + resolve(right, room.width),
            group.y + group.frame.height + resolve(bottom, room.height),
        )
