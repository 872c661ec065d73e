from cardgen.graphics.frame import Group
from cardgen.graphics.geometry import Rect
from cardgen.layout import property_types as types
from cardgen.layout.box import UNBOUNDED, Box, Room
from cardgen.layout.container import Arranged, Container
from cardgen.layout.placing import place
from cardgen.layout.properties import CONTAINER, GAP, Property


class Grid(Container):
    """Puts its children in columns of equal width. If it has a height, its rows are equal too."""

    kind = "grid"
    properties = (
        CONTAINER
        | GAP
        | {
            "columns": Property(
                types.number(1, 1000, is_whole=True), "Its number of columns.", "3", "2"
            )
        }
    )

    def arrange(self, children: list[Box], room: Room) -> Arranged:
        columns = self.values["columns"]
        across, down = self.gaps
        rows = [children[start : start + columns] for start in range(0, len(children), columns)]
        width = max((room.width - across * (columns - 1)) / columns, 0.0)
        groups: list[Group] = []
        top = 0.0
        for row in rows:
            if room.exact_height:
                height = max((room.height - down * (len(rows) - 1)) / len(rows), 0.0)
            else:
                tall = Room(width, UNBOUNDED, True, False, room.squeeze)
                height = max(place(c, Rect(0, 0, *tall[:2]), tall).frame.height for c in row)
            cell = Room(width, height, True, True, room.squeeze)
            for index, child in enumerate(row):
                groups.append(place(child, Rect(index * (width + across), top, *cell[:2]), cell))
            top += height + down
        return Arranged(groups, room.width, max(top - down, 0.0))
