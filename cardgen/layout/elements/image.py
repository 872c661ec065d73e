import re
from collections.abc import Iterable

from cardgen.base.findings import Problem
from cardgen.base.units import MM, Length, parse_length
from cardgen.expressions import to_text
from cardgen.graphics.frame import ArtWindow, Drawing, Fault, Frame, Group, Item, Picture
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import WHITE, Color
from cardgen.graphics.recoloring import tinted
from cardgen.layout import property_types as types
from cardgen.layout.art.framing import CARD_ART, framed, framing_for
from cardgen.layout.art.icons import contained, scaled_into
from cardgen.layout.art.masks import masked
from cardgen.layout.art.slices import cuts_in, nine_slices
from cardgen.layout.box import Box, Room, Settings
from cardgen.layout.faults import Excused
from cardgen.layout.properties import (
    Properties,
    Property,
)
from cardgen.layout.text.markup import plain_fragments
from cardgen.layout.text.paragraphs import Paragraphs, missing_character
from cardgen.source.bitmaps import Bitmap

# Of its box's shorter side. An icon is drawn to its very edges, and would look cramped.
_ICON_MARGIN = 0.12
_USUAL_DPI = 300
_MOST_RIVALS_NAMED = 5
_USUAL_BLEEDS = {"0.125in": 9.0, "3mm": 3 * MM}
# A share, for rounding to whole pixels.
_SAME_PROPORTIONS = 0.004

# A bare number is in the picture's own pixels, as in CSS.
_SLICE = types.PropertyType(
    "a number of pixels, or a percentage", lambda value, _: _slice(to_text(value))
)


def _slice(text: str) -> Length:
    if not re.fullmatch(r"\d+\.?\d*(%|px)?", text):
        raise Problem("wrong-type", f'cannot read the slice "{text}"', "write it like 30px or 25%")
    return parse_length(text if text.endswith(("%", "px")) else f"{text}px", 72)


class Image(Box):
    """A picture from a file."""

    kind = "image"
    properties = Properties(
        image=Property(
            types.TEXT,
            "A PNG, JPEG, WebP or SVG file. `icons.svg#fox` is one drawing of an SVG, by its id.",
            "art/fox.png",
        ),
        fit=Property(
            types.one_of("cover", "contain", "stretch"),
            "Cover fills the box and crops the picture, contain shows all of it, and stretch "
            "distorts it. By default an icon is contained, and any other picture covers.",
            "contain",
        ),
        mask=Property(types.TEXT, "A shape, an icon or a file to cut it to.", "circle"),
        placeholder=Property(
            types.BOOLEAN,
            "With true, the picture may be named without its folder or suffix, "
            "and a missing one is only a warning.",
            "true",
            "false",
        ),
        focus=Property(
            types.several(types.EXTENT, 2),
            "The point, across and down, that stays in view when the picture is cropped. "
            "A card's `art_framing` overrules it.",
            "50% 20%",
            "50% 50%",
        ),
        tint=Property(types.COLOR, "The colour that its white becomes. Black stays black.", "gold"),
        bleed=Property(
            types.POINTS,
            "How much of each side of the picture is bleed, which lies outside its box.",
            "0.125in",
        ),
        slice=Property(
            types.several(_SLICE, 1, 2, 3, 4),
            "Cuts the picture into nine parts, this far in from its edges. "
            "The corners keep their shape, and the other parts stretch.",
            "25%",
        ),
        slice_width=Property(
            types.POINTS,
            "How thick the top slice is on the card. "
            "By default it prints at the template's dpi, or else at 300 dpi.",
            "3mm",
        ),
    )
    is_flexible = True
    shows_art = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.is_empty = not self.values.get("image")
        if "slice" in self.values and self.values.get("mask"):
            raise Problem("wrong-type", 'an image cannot have both "slice" and "mask"')

    def lay_out(self, room: Room) -> Frame:
        name, library = self.values["image"], self.context.library
        library.asked_as_images.add(name)
        try:
            art = library.loosely(name) if self.values["placeholder"] else library.file(name)
        except Problem as problem:
            size = self._size(room, 4 / 3)
            if self.values["placeholder"]:
                return self._placeholder(Rect(0, 0, *size), name, problem)
            if problem.rule == "missing-art" and (files := library.nearby.like(name)):
                hint = f'write "{files[0]}", or give the image "placeholder: true" to look for it'
                return self.failed(Problem(problem.rule, problem.message, hint), size, name)
            return self.failed(problem, size, name)
        box = Rect(0, 0, *self._size(room, art.width / art.height))
        if not (box.width and box.height):
            return Frame(box.width, box.height)
        faults = self._missing_glyphs(art, name) + self._doubts(name)
        if tint := self.values.get("tint"):
            art = tinted(art, tint)
        if "slice" in self.values:
            return Frame(box.width, box.height, self._sliced(art, box), self.span, faults)
        self._note_bleed(art, box)
        picture, window = self._picture(art, box)
        try:
            drawn = masked(picture, box, self.values.get("mask"), library)
        except Problem as problem:
            return self.failed(problem, box[2:], self.values["mask"])
        return Frame(box.width, box.height, [drawn], self.span, faults, meta=window)

    def _missing_glyphs(self, art: Drawing | Bitmap, name: str) -> tuple[Fault, ...]:
        if not (isinstance(art, Drawing) and art.flawed_word):
            return ()
        message = f'no font has {missing_character(art.flawed_word)}, which is in "{name}"'
        hint = "install a font that has it, or convert the drawing's text to paths"
        return (Fault(Excused("missing-glyph", message, hint), self.span, name),)

    def _doubts(self, name: str) -> tuple[Fault, ...]:
        rivals = self.context.library.rivals(name) if self.values["placeholder"] else []
        if not rivals:
            return ()
        files = " or ".join(f'"{file}"' for file in rivals[:_MOST_RIVALS_NAMED])
        message = f'"{name}" could be {files}, and the first is printed'
        hint = f'name the one that is meant in full, such as "{rivals[1]}"'
        return (Fault(Excused("ambiguous-art", message, hint), self.span, name),)

    @property
    def _color(self) -> Color:
        """That of the shapes that have none of their own."""
        return self.values.get("tint") or self.style.color

    def _sliced(self, art: Drawing | Bitmap, box: Rect) -> Iterable[Item]:
        cuts = cuts_in(art, self.values["slice"])
        scale = 72 / (self.context.dpi or _USUAL_DPI)
        if "slice_width" in self.values:
            scale = self.values["slice_width"] / (next(filter(None, cuts), 1))
        return nine_slices(art, box, cuts, scale, self._color)

    def _note_bleed(self, art: Drawing | Bitmap, box: Rect) -> None:
        """Art for a print shop has the proportions of the card with its bleed."""
        if "bleed" in self.values or not self.context.is_a_whole_piece(box.width, box.height):
            return

        def misfit(bleed: float) -> float:
            return abs(
                art.width / art.height * (box.height + 2 * bleed) / (box.width + 2 * bleed) - 1
            )

        written = min(_USUAL_BLEEDS, key=lambda name: misfit(_USUAL_BLEEDS[name]))
        if misfit(_USUAL_BLEEDS[written]) < _SAME_PROPORTIONS < misfit(0) / 2:
            message = "this picture seems to include bleed, and is shrunk into the trim"
            hint = f'if it includes bleed, give it "bleed: {written}"; if not, "bleed: 0"'
            self.context.findings.tell("note", "bleed-in-art", message, self.span, hint)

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
            plain_fragments(re.split(r"[/\\]", name)[-1]), style, self.context, self.span
        )
        area = box.grown(-12, 0, -12, -3)
        setting, overflow = caption.fit(area.width, area.height * 0.3, 1.0)
        if not overflow and not (words := caption.frame(setting, area)).faults:
            items.append(Group(words, area.x))
        excused = Excused(problem.rule, problem.message, problem.hint, problem.suggestion)
        return Frame(box.width, box.height, items, self.span, (Fault(excused, self.span, name),))

    def _size(self, room: Room, aspect: float) -> tuple[float, float]:
        if self.placement.grow and not room.exact_height:
            return room.size(0, 0)
        width = room.width if room.exact_width else min(room.width, room.height * aspect)
        return room.size(width, min(width / aspect, room.height))

    def _picture(self, art: Drawing | Bitmap, box: Rect) -> tuple[Picture, ArtWindow | None]:
        name, bleed = self.values["image"], self.values.get("bleed")
        window = box.grown(*[bleed] * 4) if bleed else box
        picture = usual = self._fitted(art, window)
        if framing := framing_for(name, self.values):
            picture = usual._replace(box=framed(usual.box, window, framing))
        if bleed or not box.holds(picture.box):
            picture = picture._replace(crop=box)
        if CARD_ART not in self.values:
            return picture, None
        whole = usual.box._replace(x=0, y=0)
        alone = Frame(whole.width, whole.height, [Picture(art, whole, usual.tint)])
        mask = self.values.get("mask")
        return picture, ArtWindow(name, alone, window, usual.box, picture.box, mask)

    def _fitted(self, art: Drawing | Bitmap, box: Rect) -> Picture:
        is_icon = isinstance(art, Drawing) and art.is_icon
        fit = self.values.get("fit", "contain" if is_icon else "cover")
        if fit == "contain":
            has_margin = is_icon and "fit" not in self.values
            margin = -min(box.width, box.height) * _ICON_MARGIN if has_margin else 0.0
            return Picture(art, contained(art, box.grown(*[margin] * 4)), self._color)
        if fit == "stretch":
            return Picture(art, box, self._color, box)
        scale = max(box.width / art.width, box.height / art.height)
        width, height = art.width * scale, art.height * scale
        across, down = self.values["focus"]
        x, y = across.of(width), down.of(height)
        left = min(max(box.width / 2 - x, box.width - width), 0.0)
        top = min(max(box.height / 2 - y, box.height - height), 0.0)
        return Picture(art, Rect(box.x + left, box.y + top, width, height), self._color, box)
