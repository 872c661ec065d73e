from cardgen.base.findings import Problem
from cardgen.graphics.frame import ArtWindow, Frame, Group, grouped
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paths import rectangle
from cardgen.layout import property_types as types
from cardgen.layout.art.framing import CARD_ART, framed, framing_for
from cardgen.layout.art.icons import contained, scaled_into
from cardgen.layout.box import Box, Room, Settings, resolve
from cardgen.layout.properties import (
    Properties,
    Property,
)


class Icon(Box):
    """An icon, centred in its box."""

    kind = "icon"
    properties = Properties(
        icon=Property(types.TEXT, "An icon's name, an emoji, or a picture's file.", "fire"),
        size=Property(
            types.EXTENT,
            "Its height. By default it fills its box, or is as high as a line of text.",
            "10mm",
            is_basic=True,
        ),
    )

    shows_art = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.is_empty = not self.values.get("icon")

    def lay_out(self, room: Room) -> Frame:
        name, problem = self.values["icon"], None
        try:
            icon = self.context.icons.frame(name, self.style.color)
        except Problem as error:
            icon, problem = Frame(1, 1), error
        aspect = icon.width / icon.height
        height = self._height(room, aspect)
        size = room.size(height * aspect, height)
        if problem:
            return self.failed(problem, size, name)
        width, height = min(height * aspect, size[0]), min(height, size[1])
        box = Rect((size[0] - width) / 2, (size[1] - height) / 2, width, height)
        if not (width and height):
            return Frame(*size, [], self.span)
        if CARD_ART not in self.values:
            return Frame(*size, [scaled_into(icon, box)], self.span)
        window, usual = Rect(0, 0, *size), contained(icon, box)
        framing = framing_for(name, self.values)
        placed = framed(usual, window, framing) if framing else box
        drawn: Group = scaled_into(icon, placed)
        if not window.holds(placed):
            drawn = grouped([drawn], clip=rectangle(window))
        meta = ArtWindow(name, icon, window, usual, contained(icon, placed))
        return Frame(*size, [drawn], self.span, meta=meta)

    def _height(self, room: Room, aspect: float) -> float:
        if "size" in self.values:
            return max(resolve(self.values["size"], min(room.width, room.height)), 0.0)
        if room.exact_height:
            return room.height
        if self.placement.width is not None:
            return room.width / aspect
        return self.style.size * self.style.line_height
