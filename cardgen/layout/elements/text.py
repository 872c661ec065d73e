from cardgen.base.budget import spend
from cardgen.base.findings import Problem, unknown
from cardgen.expressions import to_text
from cardgen.graphics.frame import Fault, Flowing, Frame, Group
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paths import Path, outline_of, polygon
from cardgen.layout import property_types as types
from cardgen.layout.box import UNBOUNDED, Box, Room, Settings
from cardgen.layout.context import Context
from cardgen.layout.properties import Properties, Property
from cardgen.layout.text.areas import Area
from cardgen.layout.text.fragments import fragments_of
from cardgen.layout.text.keywords import SMALLEST_WITH_REMINDERS
from cardgen.layout.text.line_placing import ALIGNMENT
from cardgen.layout.text.paragraphs import Paragraphs
from cardgen.layout.text.rich_paragraphs import RichParagraphs
from cardgen.layout.text.tracks import Track, arc, bent
from cardgen.model.shapes import SHAPES
from cardgen.model.sizes import Size

# Paths are drawn in this box, and stretched to the text's.
_VIEW = Rect(0, 0, 100, 100)
_SHAPES = {
    **{name: outline_of(name, Size(*_VIEW[2:])) for name in SHAPES},
    "diamond": polygon([(50, 0), (100, 50), (50, 100), (0, 50)]),
    "triangle": polygon([(50, 0), (100, 100), (0, 100)]),
}


def _shape(value: object, context: Context) -> Path | None:
    name = to_text(value)
    if name in _SHAPES:
        return _SHAPES[name]
    if name.isalpha():
        raise unknown("shape", name, _SHAPES, "unknown-value")
    path: Path = types.PATH_DATA.convert(name, context)
    return path


class TextBox(Box):
    """Text that wraps, and shrinks to fit. Empty text takes no place, unless given a size."""

    kind = "text"
    properties = Properties(
        text=Property(types.ANYTHING, "The text.", "{{ name }}"),
        shape=Property(
            types.PropertyType("a shape, or SVG path data", _shape),
            f"The shape that it fills: {', '.join(_SHAPES)}, or a path in a box of 100 by 100.",
            "circle",
        ),
        curve=Property(
            types.number(-360, 360),
            "Bends the text along an arc of so many degrees. Below 0, the arc is a smile.",
            "90",
        ),
        along=Property(
            types.PATH_DATA,
            "A path for the text to run along, drawn in a box of 100 by 100.",
            "M 0 80 Q 50 0 100 80",
        ),
    )
    sets_text = True
    is_flexible = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        value = self.values.get("text")
        self._text = to_text(value).strip()
        if self.context.game.reading.language:
            self.context.texts[self._text] = None
            self._text = self.context.game.strings.get(self._text, self._text)
        self.steps += len(self._text) // 4
        self.weight += len(self._text) // 100
        spend(self.steps)
        self._fragments = fragments_of(
            value, self._text, self.style, self.context, self.values.get("card")
        )
        self.is_empty = not self._fragments
        self._is_on_a_track = bool(self.values.get("curve") or self.values.get("along"))
        if self._is_on_a_track:
            self.style = self.style._replace(max_lines=1)
        self._is_plain = self.style.is_plain and not any(each.styles for each in self._fragments)
        self._versions: dict[tuple[int, bool], Paragraphs] = {}
        self._key = object()

    def longest_text(self) -> str:
        return self._text

    def holds(self, key: object) -> bool:
        return key is self._key

    def reminders(self) -> int:
        return 0 if self._is_plain else max((each.reminder for each in self._fragments), default=0)

    def _paragraphs(self, reminders: int, has_an_area: bool) -> Paragraphs:
        """With only so many of its reminders."""
        is_plain = self._is_plain and not has_an_area
        if (reminders, is_plain) not in self._versions:
            own = self.style, self.context, self.span
            if is_plain:
                made = Paragraphs(self._fragments, *own)
            else:
                fragments = [each for each in self._fragments if each.reminder <= reminders]
                made = RichParagraphs(fragments, *own, self.values["styles"])
            self._versions[reminders, is_plain] = made
        return self._versions[reminders, is_plain]

    def lay_out(self, room: Room) -> Frame:
        if self._is_on_a_track and room.width < UNBOUNDED:
            frame, problem = self._on_its_track(room)
        else:
            frame, problem = self._in_lines(room)
            frame.meta = Flowing(self._key)
        return frame.with_fault(Fault(problem, self.span, self._text)) if problem else frame

    def _in_lines(self, room: Room) -> tuple[Frame, Problem | None]:
        area, squeeze = self._area(room), room.squeeze
        if area and area.outline:
            room = Room(area.width, area.height, True, True)
        for reminders in range(max(self.reminders() - squeeze.reminders_dropped, 0), -1, -1):
            paragraphs = self._paragraphs(reminders, area is not None)
            if isinstance(paragraphs, RichParagraphs):
                paragraphs.area, paragraphs.fills_its_height = area, room.exact_height
            smallest = SMALLEST_WITH_REMINDERS if reminders else 0.0
            setting, problem = paragraphs.fit(room.width, room.height, squeeze.scale, smallest)
            if not problem:
                break
        width = room.width if area else min(setting.width, room.width)
        size = room.size(width, min(setting.height, room.height))
        return paragraphs.frame(setting, Rect(0, 0, *size)), problem

    def _area(self, room: Room) -> Area | None:
        shape = self.values.get("shape")
        if not (shape or room.squeeze.obstacles) or room.width == UNBOUNDED:
            return None
        keepouts = tuple(keepout for _, own in room.squeeze.obstacles for keepout in own)
        if not shape:
            return Area(room.width, room.height, (), keepouts)
        box = Rect(0, 0, room.width, room.height if room.height < UNBOUNDED else room.width)
        return Area(box.width, box.height, tuple(shape.stretched(_VIEW, box).rings[0]), keepouts)

    def _on_its_track(self, room: Room) -> tuple[Frame, Problem | None]:
        leading = self.style.size * self.style.line_height
        if path := self.values.get("along"):
            height = room.height if room.height < UNBOUNDED else room.width
            points = path.stretched(_VIEW, Rect(0, 0, room.width, height)).rings[0]
        else:
            points, height = arc(room.width, self.values["curve"], leading)
        track, paragraphs = (
            Track(points * 2 if len(points) < 2 else points),
            self._paragraphs(0, False),
        )
        setting, problem = paragraphs.fit(track.length, UNBOUNDED, room.squeeze.scale)
        line = paragraphs.frame(setting, Rect(0, 0, track.length, setting.height))
        if problem or line.faults:
            return line, problem
        curved = Frame(room.width, height, bent(line, track, self.style), self.span)
        width, whole = room.size(room.width, min(height, room.height))
        top = (whole - height) * ALIGNMENT.get(self.style.valign, 0.0)
        return Frame(width, whole, [Group(curved, 0, top)], spills=True), None
