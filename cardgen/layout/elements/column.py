from collections.abc import Iterator

from cardgen.graphics.frame import Frame, Group
from cardgen.layout.box import UNBOUNDED, Box, Room, Squeeze, resolve
from cardgen.layout.container import SLACK, Arranged, Container, gaps_before, offsets
from cardgen.layout.placing import laid_out
from cardgen.layout.properties import CONTAINER, GAP, alignment
from cardgen.layout.text.keywords import SMALLEST_WITH_REMINDERS
from cardgen.layout.text.line_placing import ALIGNMENT

_SCALES = (1.0, 0.96, 0.92, 0.88, 0.84, 0.8, 0.75, 0.7, 0.6, 0.5, 0.0)


class Column(Container):
    """Puts its children one below another. If they do not fit, all their text shrinks together."""

    kind = "column"
    properties = CONTAINER | GAP | alignment("stretch", "top")

    def arrange(self, children: list[Box], room: Room) -> Arranged:
        arranged = self._stack(children, room)
        if arranged.height > room.height + SLACK:
            for squeeze in self._squeezes(room.squeeze):
                arranged = self._stack(children, room._replace(squeeze=squeeze))
                if arranged.height <= room.height + SLACK:
                    break
        return arranged

    def _squeezes(self, outer: Squeeze) -> Iterator[Squeeze]:
        """Text shrinks a little for its reminders. Then they give way, one at a time."""
        most = max(self.reminders(), outer.reminders_dropped)
        for dropped in range(outer.reminders_dropped, most + 1):
            for scale in _SCALES:
                squeeze = outer._replace(scale=outer.scale * scale, reminders_dropped=dropped)
                if squeeze != outer and (dropped == most or scale >= SMALLEST_WITH_REMINDERS):
                    yield squeeze

    def _stack(self, children: list[Box], room: Room) -> Arranged:
        align = self.values["align"]
        stretch = align == "stretch"
        if stretch and not room.exact_width:
            wanted = (self._frame(child, room, False, None).width for child in children)
            room = room._replace(width=min(max(wanted, default=0.0), room.width))
        gaps = gaps_before(children, self.gaps[1])
        frames = [self._frame(child, room, stretch, None) for child in children]
        if room.exact_height:
            self._grow(children, frames, room, stretch, room.height - sum(gaps))
        heights = [frame.height for frame in frames]
        needed = max([frame.width for frame in frames], default=0.0), sum(heights) + sum(gaps)
        width, height = room.size(*needed)
        tops = offsets(heights, gaps, height, self.values["valign"])
        across = ALIGNMENT.get(align, 0.0)
        groups = [
            Group(frame, (width - frame.width) * across, top)
            for frame, top in zip(frames, tops, strict=True)
        ]
        return Arranged(groups, *needed)

    def _grow(
        self, children: list[Box], frames: list[Frame], room: Room, stretch: bool, height: float
    ) -> None:
        """Growing children start from what they need, and share what is left."""
        shares = sum([child.placement.grow for child in children])
        spare = height - sum([frame.height for frame in frames])
        for index, child in enumerate(children):
            if child.placement.grow and spare > 0:
                grown = frames[index].height + spare * child.placement.grow / shares
                frames[index] = self._frame(child, room, stretch, grown)

    @staticmethod
    def _frame(child: Box, room: Room, stretch: bool, height: float | None) -> Frame:
        at = child.placement
        width = room.width if at.width is None else max(resolve(at.width, room.width), 0.0)
        exact_width = stretch or at.width is not None
        if height is None and at.height is not None:
            height = max(resolve(at.height, room.height), at.min_height)
        if height is None:
            frame = laid_out(child, Room(width, UNBOUNDED, exact_width, False, room.squeeze))
            if frame.height >= at.min_height:
                return frame
            height = at.min_height
        return laid_out(child, Room(width, height, exact_width, True, room.squeeze))
