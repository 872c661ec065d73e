"""Boxes: a template's elements with one card's values, ready to be laid out in any room."""

import math
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple

from cardgen.base.budget import spend
from cardgen.base.findings import Problem, Span
from cardgen.base.units import MM, Length
from cardgen.graphics.frame import Fault, Frame, Group, Obstacle, Stroke
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import Paint
from cardgen.layout.context import Context
from cardgen.layout.effects import ShadowStyle, with_effects
from cardgen.layout.gradients import paint_over
from cardgen.layout.properties import COLOR, PLACEMENT, TEXT_STYLE, Properties
from cardgen.layout.text.areas import Keepout
from cardgen.layout.text_style import TextStyle

UNBOUNDED = math.inf
weight_of = attrgetter("weight")

# A box that cards share may be given a new room by each, so what it remembers is capped.
_MOST_FRAMES = 64
_STEPS_A_SHADOW = 1000


class Squeeze(NamedTuple):
    """What text must give up for want of room. In a crowded column, all of it does together."""

    scale: float = 1.0
    reminders_dropped: int = 0
    # For each text that must make way, by its key, what is in the way in its own coordinates.
    obstacles: tuple[tuple[object, tuple[Keepout, ...]], ...] = ()


class Room(NamedTuple):
    """The most that a box may take or, on an exact axis, what it must take."""

    width: float
    height: float
    exact_width: bool = False
    exact_height: bool = False
    squeeze: Squeeze = Squeeze()

    def size(self, width: float, height: float) -> tuple[float, float]:
        """The size of a box that would by itself take `width` and `height`."""
        return (
            self.width if self.exact_width else width,
            self.height if self.exact_height else height,
        )


class Placement(NamedTuple):
    x: Length | str | None = None
    y: Length | str | None = None
    right: Length | None = None
    bottom: Length | None = None
    width: Length | None = None
    height: Length | None = None
    min_height: float = 0.0
    grow: float = 0.0
    space: float = 0.0
    rotate: float = 0.0
    offset: tuple[Length, Length] | None = None
    shadow: tuple[ShadowStyle, ...] = ()
    opacity: float = 1.0
    blend: str = "normal"
    keep_clear: float | None = None
    stamp: bool = False

    @property
    def is_absolute(self) -> bool:
        return self[:4] != (None, None, None, None)


_EFFECTS = slice(Placement._fields.index("shadow"), None)
_NO_EFFECTS = Placement()[_EFFECTS]


class Settings(NamedTuple):
    """An element's properties, worked out for one card."""

    values: dict[str, Any]
    placement: Placement
    children: tuple["Box", ...]
    style: TextStyle
    context: Context
    span: Span


class Box:
    """A subclass in `elements` is a kind of element. The property named `kind` is its main one."""

    kind: ClassVar[str]
    properties: ClassVar[Properties] = {}
    holds_children: ClassVar[bool] = False
    sets_text: ClassVar[bool] = False
    # Whether its main property may name a card's art, which the card may frame.
    shows_art: ClassVar[bool] = False
    # Whether a row may narrow it below the width that it would like.
    is_flexible: ClassVar[bool] = False
    is_empty = False
    # What laying it out once costs, apart from its children.
    steps = 30
    last_placed: tuple[Rect, Room, Group] | None = None

    @classmethod
    def all_properties(cls) -> Properties:
        """Its own, and those that it shares with other kinds."""
        return PLACEMENT | (TEXT_STYLE if cls.sets_text else COLOR) | cls.properties

    def __init__(self, settings: Settings) -> None:
        self.values, self.placement, self.children, self.style, self.context, self.span = settings
        self.weight: int = 1 + sum(map(weight_of, self.children))
        self._frames: dict[Room, Frame] = {}

    def frame(self, room: Room) -> Frame:
        if room.squeeze.obstacles:
            room = self._with_its_own_obstacles(room)
        frame = self._frames.get(room)
        if frame is None:
            spend(self.steps)
            if len(self._frames) > _MOST_FRAMES:
                self._frames.clear()
            frame = self._frames[room] = self.with_effects(self.lay_out(room))
        return frame

    def with_effects(self, frame: Frame) -> Frame:
        at = self.placement
        if at[_EFFECTS] == _NO_EFFECTS:
            return frame
        if at.stamp and not self.context.has_stamps:
            return Frame(0, 0)
        spend(_STEPS_A_SHADOW * len(at.shadow))
        if at.keep_clear is not None:
            frame = Frame(
                frame.width, frame.height, [Group(frame)], self.span, meta=Obstacle(at.keep_clear)
            )
        return with_effects(frame, at.shadow, at.opacity, at.blend)

    def _with_its_own_obstacles(self, room: Room) -> Room:
        """So that only the texts that must make way, and what holds them, are laid out again."""
        own = tuple(each for each in room.squeeze.obstacles if self.holds(each[0]))
        return room._replace(squeeze=room.squeeze._replace(obstacles=own))

    def holds(self, key: object) -> bool:
        """Whether the text with this key is in it."""
        return any(child.holds(key) for child in self.children)

    def reminders(self) -> int:
        """The most that any text in it has."""
        return max((child.reminders() for child in self.children), default=0)

    def lay_out(self, room: Room) -> Frame:
        raise NotImplementedError

    def longest_text(self) -> str:
        """The text to blame when this box does not fit."""
        return max((child.longest_text() for child in self.children), key=len, default="")

    def failed(self, problem: Problem, size: tuple[float, float], value: str | None) -> Frame:
        return Frame(*size).with_fault(Fault(problem, self.span, value))

    def overflowed(self, frame: Frame, excess: float, too: str) -> Frame:
        message = f"the content is {max(excess / MM, 0.1):.1f} mm too {too} for its {self.kind}"
        problem = Problem("text-overflow", message, "shorten it, or make room in the template")
        return frame.with_fault(Fault(problem, self.span, self.longest_text() or None))

    def paint(self, name: str, box: Rect) -> Paint | None:
        """The colour of one of its properties, or its gradient over this box."""
        fill = self.values.get(name)
        return fill and paint_over(fill, box)

    def stroke(self, box: Rect) -> Stroke | None:
        values = self.values
        if not values.get("stroke"):
            return None
        width, cap = values["stroke_width"], values["cap"]
        dash = values.get("dash", ())
        join = "round" if cap == "round" else "miter"
        return Stroke(self.paint("stroke", box), width, dash if any(dash) else (), cap, join)


class Broken(Box):
    """Stands for an element whose properties could not be worked out."""

    def lay_out(self, room: Room) -> Frame:
        return Frame(*room.size(0, 0)).with_fault(self.values["fault"])


class Gap(Box):
    """Keeps the place of an element that has a size but nothing to show."""

    def lay_out(self, room: Room) -> Frame:
        return Frame(*room.size(0, 0), span=self.span)


def resolve(length: Length, whole: float) -> float:
    """A share of an unbounded size is nothing."""
    points, share = length
    return points + share * whole if share and whole < UNBOUNDED else points
