from cardgen.graphics.frame import Frame, TextArea
from cardgen.layout import properties as prop
from cardgen.layout.box import Box, Room


class Flow(Box):
    """Where a rulebook's text goes on its page. Its main property is the number of columns."""

    kind = "flow"
    properties = prop.Properties(
        flow=prop.number(1, 6, whole=True), gap=prop.several(prop.points, 1, 2)
    )

    def lay_out(self, room: Room) -> Frame:
        area = TextArea(self.values.get("flow", 1), self.values.get("gap", (18.0, 5.0)))
        return Frame(*room.size(0, 0), span=self.span, meta=area)
