from cardgen.graphics.frame import Frame, TextArea
from cardgen.layout import property_types as types
from cardgen.layout.box import Box, Room
from cardgen.layout.properties import (
    Properties,
    Property,
)


class Flow(Box):
    """Marks where the rulebook's text goes on a page."""

    kind = "flow"
    properties = Properties(
        flow=Property(types.number(1, 6, is_whole=True), "Its number of columns.", "2", "1"),
        gap=Property(
            types.several(types.POINTS, 1, 2),
            "Room between its columns, and between its paragraphs.",
            "8mm 2mm",
            "18pt 5pt",
        ),
    )

    def lay_out(self, room: Room) -> Frame:
        area = TextArea(self.values["flow"], self.values["gap"])
        return Frame(*room.size(0, 0), span=self.span, meta=area)
