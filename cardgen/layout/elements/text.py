from cardgen.base.budget import spend
from cardgen.expressions import to_text
from cardgen.graphics.frame import Fault, Frame
from cardgen.graphics.geometry import Rect
from cardgen.layout import property_types as types
from cardgen.layout.box import Box, Room, Settings
from cardgen.layout.properties import (
    Properties,
    Property,
)
from cardgen.layout.text.markup import Marked, parse_markup, plain_pieces, styled_pieces
from cardgen.layout.text.paragraphs import Paragraphs
from cardgen.source.nodes import Styled


class TextBox(Box):
    """Text that wraps, and shrinks to fit. Empty text takes no place, unless given a size."""

    kind = "text"
    properties = Properties(text=Property(types.ANYTHING, "The text.", "{{ name }}"))
    sets_text = True
    is_flexible = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        value = self.values.get("text")
        self._text = to_text(value).strip()
        self._text = self.context.game.strings.get(self._text, self._text)
        self.steps += len(self._text) // 4
        self.weight += len(self._text) // 100
        spend(self.steps)
        if isinstance(value, Marked):
            pieces = value.pieces
        elif self.style.markup == "false":
            pieces = plain_pieces(self._text)
        elif isinstance(value, Styled):
            pieces = styled_pieces(value, self.style.markup, self.style.italic)
        else:
            pieces = parse_markup(self._text, self.style.markup)
        self.is_empty = not pieces
        self._paragraphs = Paragraphs(pieces, self.style, self.context, self.span)

    def longest_text(self) -> str:
        return self._text

    def lay_out(self, room: Room) -> Frame:
        setting, problem = self._paragraphs.fit(room.width, room.height, room.squeeze)
        size = room.size(min(setting.width, room.width), min(setting.height, room.height))
        frame = self._paragraphs.frame(setting, Rect(0, 0, *size))
        return frame.with_fault(Fault(problem, self.span, self._text)) if problem else frame
