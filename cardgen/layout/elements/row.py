from cardgen.graphics.frame import Frame, Group
from cardgen.layout import property_types as types
from cardgen.layout.box import UNBOUNDED, Box, Room, resolve
from cardgen.layout.container import SLACK, Arranged, Container, gaps_before, offsets, shared_widths
from cardgen.layout.placing import laid_out
from cardgen.layout.properties import CONTAINER, GAP, Property, alignment
from cardgen.layout.text.line_placing import ALIGNMENT


class Row(Container):
    """Puts its children side by side, from left to right."""

    kind = "row"
    properties = (
        CONTAINER
        | GAP
        | alignment("left", "stretch")
        | {"wrap": Property(types.BOOLEAN, "Whether it may take several lines.", "true", "false")}
    )

    def arrange(self, children: list[Box], room: Room) -> Arranged:
        if not self.values["wrap"]:
            return self.line(children, self._widths(children, room), room)
        groups: list[Group] = []
        width = top = 0.0
        for members in self._lines(children, room):
            inner = room._replace(height=UNBOUNDED, exact_height=False)
            line = self.line(members, self._widths(members, inner), inner)
            top += self.gaps[1] if groups else 0.0
            groups += (Group(group.frame, group.x, top + group.y) for group in line.groups)
            width, top = max(width, line.width), top + line.height
        return Arranged(groups, width, top)

    def _lines(self, children: list[Box], room: Room) -> list[list[Box]]:
        lines: list[list[Box]] = []
        end = UNBOUNDED
        for child in children:
            width = wanted_width(child, room)
            end += self.gaps[0] + child.placement.space + width
            if end > room.width + SLACK:
                lines.append([])
                end = width
            lines[-1].append(child)
        return lines

    def _widths(self, children: list[Box], room: Room) -> list[float]:
        grows = [child.placement.grow if room.exact_width else 0.0 for child in children]
        widths = [0.0 if g else wanted_width(c, room) for c, g in zip(children, grows, strict=True)]
        spare = room.width - sum(gaps_before(children, self.gaps[0])) - sum(widths)
        if spare >= 0:
            share = spare / (sum(grows) or 1)
            return [width + share * grow for width, grow in zip(widths, grows, strict=True)]
        flexible = [i for i, c in enumerate(children) if c.is_flexible and not c.placement.width]
        wanted = [widths[index] for index in flexible]
        for index, width in zip(flexible, shared_widths(wanted, sum(wanted) + spare), strict=True):
            widths[index] = width
        return widths

    def line(self, children: list[Box], widths: list[float], room: Room) -> Arranged:
        """One line of children, each at the given width."""
        valign = self.values["valign"]
        sized = list(zip(children, widths, strict=True))
        height = room.height
        if not (room.exact_height and valign == "stretch"):
            frames = [_frame(child, width, room, False) for child, width in sized]
            height = room.size(0, max([frame.height for frame in frames], default=0.0))[1]
        if valign == "stretch":
            frames = [_frame(c, width, room._replace(height=height), True) for c, width in sized]
        gaps = gaps_before(children, self.gaps[0])
        needed = sum(widths) + sum(gaps)
        lefts = offsets(widths, gaps, room.size(needed, 0)[0], self.values["align"])
        down = ALIGNMENT.get(valign, 0.0)
        groups = [
            Group(frame, left, (height - frame.height) * down)
            for frame, left in zip(frames, lefts, strict=True)
        ]
        return Arranged(groups, needed, max([frame.height for frame in frames], default=0.0))


def wanted_width(child: Box, room: Room) -> float:
    at = child.placement
    if at.width is not None:
        return max(resolve(at.width, room.width), 0.0)
    height = room.height if at.height is None else max(resolve(at.height, room.height), 0.0)
    return laid_out(child, Room(room.width, height, False, bool(at.height), room.squeeze)).width


def _frame(child: Box, width: float, room: Room, stretch: bool) -> Frame:
    given = child.placement.height
    height = room.height if given is None else max(resolve(given, room.height), 0.0)
    return laid_out(child, Room(width, height, True, stretch or bool(given), room.squeeze))
