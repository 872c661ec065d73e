import re

from cardgen.base.findings import Problem
from cardgen.graphics.frame import Drawing, Fault, Frame, Group, Item, Picture
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import WHITE
from cardgen.layout import property_types as types
from cardgen.layout.art.icons import contained, scaled_into
from cardgen.layout.art.masks import masked
from cardgen.layout.box import Box, Room, Settings
from cardgen.layout.faults import Excused
from cardgen.layout.properties import (
    Properties,
    Property,
)
from cardgen.layout.text.markup import plain_pieces
from cardgen.layout.text.paragraphs import Paragraphs
from cardgen.source.bitmaps import Bitmap

# Of its box's shorter side. An icon is drawn to its very edges, and would look cramped.
_ICON_MARGIN = 0.12


class Image(Box):
    """A picture from a file."""

    kind = "image"
    properties = Properties(
        image=Property(types.TEXT, "A PNG, JPEG, WebP or SVG file.", "art/fox.png"),
        fit=Property(
            types.one_of("cover", "contain", "stretch"),
            "How it meets its box. Otherwise an icon is contained, and other art covers.",
            "contain",
        ),
        mask=Property(types.TEXT, "A shape, an icon or a file to cut it to.", "circle"),
        placeholder=Property(
            types.BOOLEAN,
            "Whether art is looked for loosely, and missing art is only a warning.",
            "true",
            "false",
        ),
        focus=Property(
            types.several(types.EXTENT, 2),
            "The point, across and down, that cropping keeps in view.",
            "50% 20%",
            "50% 50%",
        ),
    )
    is_flexible = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.is_empty = not self.values.get("image")

    def lay_out(self, room: Room) -> Frame:
        name, library = self.values["image"], self.context.library
        library.asked_as_images.add(name)
        try:
            art = library.loosely(name) if self.values["placeholder"] else library.file(name)
        except Problem as problem:
            size = self._size(room, 4 / 3)
            if self.values["placeholder"]:
                return self._placeholder(Rect(0, 0, *size), name, problem)
            return self.failed(problem, size, name)
        box = Rect(0, 0, *self._size(room, art.width / art.height))
        if not (box.width and box.height):
            return Frame(box.width, box.height)
        try:
            drawn = masked(self._picture(art, box), box, self.values.get("mask"), library)
        except Problem as problem:
            return self.failed(problem, box[2:], self.values["mask"])
        return Frame(box.width, box.height, [drawn], self.span)

    def _placeholder(self, box: Rect, name: str, problem: Problem) -> Frame:
        """A faint picture frame, and the file's name if there is room and a font for it."""
        side = min(box.width, box.height) * 0.45
        icon = self.context.icons.frame("general/image", self.style.color.over(WHITE, 0.3))
        items: list[Item] = (
            [scaled_into(icon, Rect(0, box.height * 0.42 - side / 2, box.width, side))]
            if side
            else []
        )
        style = self.style._replace(
            size=6.5, min_size=6, align="center", valign="bottom", max_lines=1
        )
        caption = Paragraphs(
            plain_pieces(re.split(r"[/\\]", name)[-1]), style, self.context, self.span
        )
        area = box.grown(-12, 0, -12, -3)
        setting, overflow = caption.fit(area.width, area.height * 0.3, 1)
        if not overflow and not (words := caption.frame(setting, area)).faults:
            items.append(Group(words, area.x))
        excused = Excused(problem.rule, problem.message, problem.hint, problem.suggestion)
        return Frame(box.width, box.height, items, self.span, (Fault(excused, self.span, name),))

    def _size(self, room: Room, aspect: float) -> tuple[float, float]:
        if self.placement.grow and not room.exact_height:
            return room.size(0, 0)
        width = room.width if room.exact_width else min(room.width, room.height * aspect)
        return room.size(width, min(width / aspect, room.height))

    def _picture(self, art: Drawing | Bitmap, box: Rect) -> Picture:
        is_icon = isinstance(art, Drawing) and all(shape.tinted for shape in art.shapes)
        fit = self.values.get("fit", "contain" if is_icon else "cover")
        if fit == "contain":
            has_margin = is_icon and "fit" not in self.values
            margin = -min(box.width, box.height) * _ICON_MARGIN if has_margin else 0.0
            return Picture(art, contained(art, box.grown(*[margin] * 4)), self.style.color)
        if fit == "stretch":
            return Picture(art, box, self.style.color, box)
        scale = max(box.width / art.width, box.height / art.height)
        width, height = art.width * scale, art.height * scale
        across, down = self.values["focus"]
        x, y = across.of(width), down.of(height)
        left = min(max(box.width / 2 - x, box.width - width), 0.0)
        top = min(max(box.height / 2 - y, box.height - height), 0.0)
        return Picture(art, Rect(left, top, width, height), self.style.color, box)
