"""Frames as PDF operators. A frame's operators are made once, and kept with the frame."""

import re
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from cardgen.graphics.fonts import Font
from cardgen.graphics.frame import Drawing, Fill, Frame, Group, Picture, Shape, Text
from cardgen.graphics.paint import Color
from cardgen.graphics.paths import Rect, number, numbers
from cardgen.model.sizes import Size
from cardgen.output.pdf.fonts import EmbeddedFont
from cardgen.output.pdf.images import EmbeddedImage
from cardgen.output.pdf.inks import Inks
from cardgen.output.pdf.objects import deflate
from cardgen.source.bitmaps import Bitmap

_RESOURCE = re.compile(r"/([FGX]\d+) ")
_CAPS = {"round": 1, "square": 2}
_JOINS = {"round": 1, "bevel": 2}
# A form is clipped to its box, which must therefore hold any bleed.
_FORM_MARGIN = 72


class Content(NamedTuple):
    """Deflated operators, and the names of the resources that they use."""

    operators: bytes
    uses: tuple[str, ...]
    box: Rect
    trim: Rect | None = None
    bleed: Rect | None = None


class Embedded(Protocol):
    def pdf_object(self, document: Any) -> Any: ...


class Painter:
    """`resources` gathers all that the pages use: F fonts, X forms and images, G opacities."""

    def __init__(self, inks: Inks | None = None) -> None:
        self.inks = inks or Inks()
        self.resources: dict[str, Content | Embedded | str] = {}
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._images: dict[Bitmap, EmbeddedImage] = {}
        self._drawings: dict[Drawing, str] = {}
        self._opacities: dict[str, str] = {}
        self._colors: dict[tuple[Color, bool, bool], str] = {}
        # Some frames outlive a build, so their memos must not hold the painter itself.
        self._operators_key, self._form_key = object(), object()

    def page(self, frame: Frame) -> Content:
        flipped = f"1 0 0 -1 0 {number(frame.height)} cm\n"
        return _content(flipped + self._operators(frame), frame.box)

    @staticmethod
    def blank(paper: Size) -> Content:
        return _content("", Rect(0, 0, *paper))

    def _name(self, kind: str) -> str:
        return f"{kind}{len(self.resources)}"

    def _operators(self, frame: Frame) -> str:
        operators: str | None = frame.memo.get(self._operators_key)
        if operators is None:
            parts = [_PAINT[type(item)](self, item) for item in frame.items]
            operators = frame.memo[self._operators_key] = "".join(parts)
        return operators

    def _group(self, group: Group) -> str:
        frame, x, y, angle, scale, clip, repeated, even_odd = group
        if repeated:
            inner = self._form(frame)
        else:
            inner = frame.memo.get(self._operators_key) or self._operators(frame)
        if not inner:
            return ""
        if clip:
            inner = f"{clip} W{'*' * even_odd} n\n{inner}"
        if angle or scale != (1, 1):
            return f"q {_linear(angle, scale)} {number(x)} {number(y)} cm\n{inner}Q\n"
        if x or y:
            return f"q 1 0 0 1 {number(x)} {number(y)} cm\n{inner}Q\n"
        return f"q {inner}Q\n" if clip else inner

    def _form(self, frame: Frame) -> str:
        if self._form_key not in frame.memo:
            content = _content(self._operators(frame), frame.box.grown(*[_FORM_MARGIN] * 4))
            name = frame.memo[self._form_key] = self._name("X")
            self.resources[name] = content
        return f"/{frame.memo[self._form_key]} Do\n"

    def _color(self, color: Color, stroking: bool = False, is_text: bool = False) -> str:
        operators = self._colors.get((color, stroking, is_text))
        if operators is None:
            operators = self.inks.operator(color, is_text) + " "
            operators = operators.upper() if stroking else operators
            if color.alpha < 1:
                state = f"<</{'CA' if stroking else 'ca'} {number(color.alpha)}>>"
                name = self._opacities.setdefault(state, self._name("G"))
                self.resources[name] = state
                operators += f"/{name} gs "
            self._colors[color, stroking, is_text] = operators
        return operators

    def _fill(self, fill: Fill) -> str:
        return f"q {self._color(fill.color)}{numbers(*fill.box)} re f Q\n"

    def _shape(self, shape: Shape) -> str:
        stroke, is_filled = shape.stroke, shape.fill or shape.tinted
        if not (shape.path and (is_filled or stroke)):
            return ""
        state = self._color(shape.fill) if shape.fill else ""
        if stroke:
            state += self._color(stroke.color, True) if stroke.color else ""
            state += f"{number(stroke.width)} w {_CAPS.get(stroke.cap, 0)} J "
            state += f"{_JOINS.get(stroke.join, 0)} j "
            state += f"[{numbers(*stroke.dash)}] 0 d " if stroke.dash else ""
        paint = ("B" if stroke else "f") + "*" * shape.even_odd if is_filled else "S"
        return f"q {state}{shape.path} {paint} Q\n"

    def _text(self, text: Text) -> str:
        size = text.size
        parts = ["q ", self._color(text.color, False, True), "BT "]
        if text.tracking:
            parts.append(f"{number(text.tracking * size)} Tc ")
        current = None
        for face, x, y, words, extra_space, _ in text.runs:
            if face is not current:
                current, font = face, self._fonts.get(face) or self._new_font(face)
                parts.append(f"/{font.name} {number(size)} Tf ")
            pieces = font.encode(words, size)
            if extra_space:
                extra = f" {number(-extra_space * 1000 / size)} "
                spaced = zip(pieces, words, strict=True)
                pieces = [piece + extra * word.text.endswith(" ") for piece, word in spaced]
            parts.append(f"1 0 0 -1 {number(x)} {number(y)} Tm[{''.join(pieces)}]TJ\n")
        return "".join(parts).replace("><", "") + "ET Q\n"

    def _new_font(self, font: Font) -> EmbeddedFont:
        embedded = self._fonts[font] = EmbeddedFont(font, self._name("F"))
        self.resources[embedded.name] = embedded
        return embedded

    def _picture(self, picture: Picture) -> str:
        art, box, tint, crop = picture
        clip = f"{numbers(*crop)} re W n " if crop else ""
        if isinstance(art, Drawing):
            tinted = self._color(tint) + self._color(tint, True)
            scale = f"{box.width / art.width:.5f} 0 0 {box.height / art.height:.5f}"
            return (
                f"q {clip}{tinted}{scale} {numbers(box.x, box.y)} cm /{self._drawing(art)} Do Q\n"
            )
        if art not in self._images:
            image = self._images[art] = EmbeddedImage(art, self._name("X"), self.inks)
            self.resources[image.name] = image
        image = self._images[art]
        image.largest = max(image.largest, box.width / art.width, box.height / art.height)
        matrix = numbers(box.width, 0, 0, -box.height, box.x, box.bottom)
        return f"q {clip}{matrix} cm /{image.name} Do Q\n"

    def _drawing(self, drawing: Drawing) -> str:
        if drawing not in self._drawings:
            operators = "".join(map(self._shape, drawing.shapes))
            name = self._drawings[drawing] = self._name("X")
            self.resources[name] = _content(operators, Rect(0, 0, drawing.width, drawing.height))
        return self._drawings[drawing]


_PAINT: dict[type, Any] = {
    Group: Painter._group,
    Fill: Painter._fill,
    Shape: Painter._shape,
    Text: Painter._text,
    Picture: Painter._picture,
}


@lru_cache(maxsize=256)
def _linear(angle: float, scale: tuple[float, float]) -> str:
    matrix = Group(Frame(0, 0), 0, 0, angle, scale).matrix
    return " ".join(f"{value:z.6f}".rstrip("0") for value in matrix[:4])


def _content(operators: str, box: Rect) -> Content:
    return Content(deflate(operators), tuple(sorted(set(_RESOURCE.findall(operators)))), box)
