"""Placing a box by its own x, y, right, bottom, width and height."""

from cardgen.base import limits
from cardgen.base.units import Length
from cardgen.graphics.frame import Frame, Group, turned
from cardgen.graphics.geometry import Rect
from cardgen.layout.box import UNBOUNDED, Box, Room, resolve

_Start = Length | str | None
# A text that is so many times as wide as it is high was meant to run along its width.
_LINE = 3


def place(child: Box, area: Rect, room: Room) -> Group:
    """`child` within `area`, whose size is final on the axes that `room` calls exact."""
    # Most of a card's boxes are those of the card before, in the same place.
    if child.last_placed and child.last_placed[0] == area and child.last_placed[1] == room:
        return child.last_placed[2]
    at = child.placement
    width, exact_width = _extent(at.x, at.right, at.width, area.width, room.exact_width)
    height, exact_height = _extent(at.y, at.bottom, at.height, area.height, room.exact_height)
    frame = laid_out(child, Room(width, height, exact_width, exact_height, room.squeeze))
    x = _offset(at.x, at.right, frame.width, area.width, room.exact_width)
    y = _offset(at.y, at.bottom, frame.height, area.height, room.exact_height)
    group = Group(frame, area.x + x, area.y + y)
    child.last_placed = area, room, group
    return group


def laid_out(child: Box, room: Room) -> Frame:
    """The child's frame, turned and then offset. An offset changes nothing round it."""
    frame = _turned(child, room) if child.placement.rotate else child.frame(room)
    return with_offset(child, frame)


def with_offset(child: Box, frame: Frame) -> Frame:
    if not (offset := child.placement.offset):
        return frame
    moved = Group(frame, offset[0].of(frame.width), offset[1].of(frame.height))
    return Frame(frame.width, frame.height, [moved], spills=True)


def _turned(child: Box, room: Room) -> Frame:
    """About its centre. At a right angle its sides change places."""
    angle = child.placement.rotate
    if angle % 180 == 90:
        across = min(room.height, limits.LENGTH_POINTS)
        inner = child.frame(
            Room(across, room.width, room.exact_height, room.exact_width, room.squeeze)
        )
        box = Rect(0, 0, inner.height, inner.width)
        if _turns_whole(child, room, inner):
            whole = child.frame(room)
            return Frame(room.width, room.height, [turned(whole, whole.box, angle)], spills=True)
    else:
        inner = child.frame(room)
        box = inner.box
    return Frame(box.width, box.height, [turned(inner, box, angle)], spills=bool(angle % 90))


def _turns_whole(child: Box, room: Room, sideways: Frame) -> bool:
    """Whether its width and height were meant for before the turn, as at any other angle."""
    if not (child.placement.width and child.placement.height and room.width > room.height):
        return False
    is_a_line = child.sets_text and room.width >= _LINE * room.height
    return bool(sideways.faults or is_a_line) and not child.frame(room).faults


def _extent(
    start: _Start, end: Length | None, size: Length | None, whole: float, exact: bool
) -> tuple[float, bool]:
    """With no position, or one at each end, a box fills. With one, it takes what it needs."""
    if size is not None:
        return max(resolve(size, whole), 0.0), True
    margins = resolve(start, whole) if type(start) is Length else 0.0
    margins += 0.0 if end is None else resolve(end, whole)
    fills = (start is None) == (end is None) and start != "center"
    return max(whole - margins, 0.0), fills and exact and whole < UNBOUNDED


def _offset(start: _Start, end: Length | None, size: float, whole: float, exact: bool) -> float:
    if isinstance(start, Length):
        return resolve(start, whole)
    if not exact:
        return 0.0
    if start == "center":
        return (whole - size) / 2
    return 0.0 if end is None else whole - resolve(end, whole) - size
