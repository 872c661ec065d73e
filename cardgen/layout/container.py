"""What every element that holds others shares: padding, a background, and placed children."""

from typing import ClassVar, NamedTuple

from cardgen.base.units import four_sides
from cardgen.graphics.frame import Fill, Frame, Group, Item, Shape
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paths import Path, rectangle, with_corners
from cardgen.layout.box import Box, Room, resolve
from cardgen.layout.placing import place
from cardgen.layout.text.line_placing import ALIGNMENT

SLACK = 0.01


class Arranged(NamedTuple):
    """One group for each flowing child, and the size that they need."""

    groups: list[Group]
    width: float
    height: float


class Container(Box):
    holds_children: ClassVar[bool] = True
    is_flexible: ClassVar[bool] = True

    def arrange(self, children: list[Box], room: Room) -> Arranged:
        """Place the flowing children in the room inside the padding."""
        raise NotImplementedError

    @property
    def gaps(self) -> tuple[float, float]:
        """Across and down."""
        gap = self.values.get("gap", (0.0,))
        return gap[0], gap[-1]

    @property
    def padding(self) -> tuple[float, float, float, float]:
        """Top, right, bottom and left."""
        given = self.values.get("padding")
        return four_sides(given) if given else (0.0, 0.0, 0.0, 0.0)

    def flows(self, child: Box) -> bool:
        return not child.placement.is_absolute

    def inside(self, room: Room) -> Room:
        if "padding" not in self.values:
            return room
        top, right, bottom, left = self.padding
        width, height = room.width - left - right, room.height - top - bottom
        return Room(max(width, 0.0), max(height, 0.0), *room[2:])

    def lay_out(self, room: Room) -> Frame:
        flowing = [child for child in self.children if self.flows(child)]
        return self.framed(self.arrange(flowing, self.inside(room)), room)

    def framed(self, arranged: Arranged, room: Room) -> Frame:
        top, right, bottom, left = self.padding
        inner = self.inside(room)
        width, height = room.size(
            min(arranged.width, inner.width) + left + right,
            min(arranged.height, inner.height) + top + bottom,
        )
        whole, final = Rect(0, 0, width, height), Room(width, height, True, True, room.squeeze)
        flowed = iter(arranged.groups)
        groups = []
        for child in self.children:
            if self.flows(child):
                group = next(flowed)
                groups.append(Group(group.frame, group.x + left, group.y + top))
            else:
                groups.append(place(child, whole, final))
        frame = self.decorated(groups, whole)
        if arranged.height > inner.height + SLACK:
            return self.overflowed(frame, arranged.height - inner.height, "tall")
        if arranged.width > inner.width + SLACK:
            return self.overflowed(frame, arranged.width - inner.width, "wide")
        return frame

    def decorated(self, groups: list[Group], whole: Rect) -> Frame:
        values = self.values
        width, height = whole.width, whole.height
        right, bottom, spills = width + SLACK, height + SLACK, False
        for group in groups:
            frame, x, y = group.frame, group.x, group.y
            if x < -SLACK or y < -SLACK or x + frame.width > right or y + frame.height > bottom:
                spills = True
        radii = self._radii(min(width, height)) if "radius" in values else ()
        items: list[Item] = []
        if values.get("fill") and (fill := self.paint("fill", whole)):
            # With a square corner it may meet the trim, and so needs bleed.
            is_round = radii and all(radii)
            items.append(
                Shape(_outline(whole, radii), fill) if is_round else Fill(whole, fill, radii)
            )
        if values.get("clip"):
            content = Frame(width, height, groups, spills=spills)
            items.append(Group(content, clip=_outline(whole, radii)))
        else:
            items += groups
        if stroke := self.stroke(whole):
            items.append(Shape(_outline(whole, radii), None, stroke))
        return Frame(width, height, items, self.span, spills=spills)

    def _radii(self, side: float) -> tuple[float, ...]:
        """For the four corners, or none if all are square."""
        radii = four_sides([max(resolve(each, side), 0.0) for each in self.values["radius"]])
        return radii if any(radii) else ()


def _outline(box: Rect, radii: tuple[float, ...]) -> Path:
    return with_corners(box, radii) if len(set(radii)) > 1 else rectangle(box, *radii[:1])


def offsets(sizes: list[float], gaps: list[float], whole: float, alignment: str) -> list[float]:
    """Where each of a line of boxes starts. `gaps[i]` comes before box i."""
    spare = max(whole - sum(sizes) - sum(gaps), 0.0)
    extra = spare / (len(sizes) - 1) if alignment == "spread" and len(sizes) > 1 else 0.0
    position = spare * ALIGNMENT.get(alignment, 0.0)
    starts = []
    for size, gap in zip(sizes, gaps, strict=True):
        starts.append(position + gap)
        position += gap + size + extra
    return starts


def gaps_before(children: list[Box], gap: float) -> list[float]:
    return [gap + child.placement.space if i else 0.0 for i, child in enumerate(children)]


def shared_widths(wanted: list[float], available: float) -> list[float]:
    """What each wants if there is room. Otherwise the widest give way first."""
    remaining, left = max(available, 0.0), len(wanted)
    for width in sorted(wanted):
        if width * left > remaining + SLACK:
            return [min(width, remaining / left) for width in wanted]
        remaining, left = remaining - width, left - 1
    return wanted
