from cardgen.graphics.frame import Frame
from cardgen.layout import properties as prop
from cardgen.layout.box import Box, Room


class Flow(Box):
    """Where a rulebook's text goes on its page. Its main property is the number of columns."""

    kind = "flow"
    properties = prop.Properties(
        flow=prop.number(1, 6, whole=True), gap=prop.several(prop.points, 1, 2)
    )

    def lay_out(self, room: Room) -> Frame:
        frame = Frame(*room.size(0, 0), span=self.span)
        frame.memo[Flow] = self
        return frame
