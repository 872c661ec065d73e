"""Frames as PDF operators. A frame's operators are made once, and kept with the frame."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from cardgen.graphics.fonts import Font
from cardgen.graphics.frame import Drawing, Fill, Frame, Group, Item, Picture, Shape, Text
from cardgen.graphics.geometry import Rect, number, numbers
from cardgen.graphics.paint import Color, Gradient
from cardgen.graphics.paths import Path
from cardgen.graphics.visiting import Visitor
from cardgen.model.sizes import Size
from cardgen.output.pdf.fonts import EmbeddedFont
from cardgen.output.pdf.images import EmbeddedImage
from cardgen.output.pdf.inks import Inks
from cardgen.output.pdf.objects import deflate
from cardgen.output.pdf.shadings import shading
from cardgen.source.bitmaps import Bitmap

_TEXT_AS_CLIP = 7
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


class _Painted(NamedTuple):
    operators: str
    uses: set[str]

    def content(self, box: Rect, before: str = "") -> Content:
        return Content(deflate(before + self.operators), tuple(sorted(self.uses)), box)


class Painter(Visitor[str]):
    """`resources` has all that is used: F fonts, X forms and images, G opacities, S shadings."""

    def __init__(self, inks: Inks | None = None) -> None:
        self.inks = inks or Inks()
        self.resources: dict[str, Content | Embedded | str] = {}
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._images: dict[Bitmap, EmbeddedImage] = {}
        self._drawings: dict[Drawing, str] = {}
        self._dictionaries: dict[str, str] = {}
        self._colors: dict[tuple[Color, bool, bool], str] = {}
        # The resources that the items being painted have used so far.
        self._uses: set[str] = set()
        # Some frames outlive a build, so their caches must not hold the painter itself.
        self._painted_key, self._form_key = object(), object()

    def page(self, frame: Frame) -> Content:
        flipped = f"1 0 0 -1 0 {number(frame.height)} cm\n"
        return self._painted(frame).content(frame.box, flipped)

    @staticmethod
    def blank(paper: Size) -> Content:
        return _Painted("", set()).content(Rect(0, 0, *paper))

    def _next_name(self, kind: str) -> str:
        return f"{kind}{len(self.resources)}"

    def _use(self, name: str) -> str:
        self._uses.add(name)
        return f"/{name}"

    def _use_dictionary(self, kind: str, dictionary: str) -> str:
        name = self._dictionaries.setdefault(dictionary, self._next_name(kind))
        self.resources[name] = dictionary
        return self._use(name)

    def _painted(self, frame: Frame) -> _Painted:
        painted: _Painted | None = frame.cache.get(self._painted_key)
        if painted is None:
            painted = frame.cache[self._painted_key] = self._paint(frame.items)
        return painted

    def _paint(self, items: Iterable[Item]) -> _Painted:
        outer, self._uses = self._uses, set()
        parts = [
            self._group(item) if isinstance(item, Group) else self.visit(item) for item in items
        ]
        uses, self._uses = self._uses, outer
        return _Painted("".join(parts), uses)

    def _group(self, group: Group) -> str:
        if group.repeated:
            inner = self._form(group.frame)
        else:
            inner, uses = self._painted(group.frame)
            self._uses |= uses
        if not inner:
            return ""
        if group.clip:
            inner = _clip(group.clip, group.clips_even_odd) + inner
        x, y = group.x, group.y
        if group.angle or group.scale != (1, 1):
            return f"q {_linear(group.angle, group.scale)} {number(x)} {number(y)} cm\n{inner}Q\n"
        if x or y:
            return f"q 1 0 0 1 {number(x)} {number(y)} cm\n{inner}Q\n"
        return f"q {inner}Q\n" if group.clip else inner

    def _form(self, frame: Frame) -> str:
        if self._form_key not in frame.cache:
            content = self._painted(frame).content(frame.box.grown(*[_FORM_MARGIN] * 4))
            name = frame.cache[self._form_key] = self._next_name("X")
            self.resources[name] = content
        return f"{self._use(frame.cache[self._form_key])} Do\n"

    def _color(self, color: Color, stroking: bool = False, is_text: bool = False) -> str:
        operators = self._colors.get((color, stroking, is_text))
        if operators is None:
            operator = self.inks.operator.upper() if stroking else self.inks.operator
            operators = f"{numbers(*self.inks.amounts(color, is_text))} {operator} "
            self._colors[color, stroking, is_text] = operators
        if color.alpha == 1:
            return operators
        state = f"<</{'CA' if stroking else 'ca'} {number(color.alpha)}>>"
        return f"{operators}{self._use_dictionary('G', state)} gs "

    def _shade(self, gradient: Gradient) -> str:
        """Paints all that is within the clip. Unlike a pattern, it moves with its frame."""
        return f"{self._use_dictionary('S', shading(gradient, self.inks))} sh "

    def fill(self, fill: Fill) -> str:
        if isinstance(fill.paint, Gradient):
            return f"q {numbers(*fill.box)} re W n {self._shade(fill.paint)}Q\n"
        return f"q {self._color(fill.paint)}{numbers(*fill.box)} re f Q\n"

    def shape(self, shape: Shape) -> str:
        stroke, is_filled = shape.stroke, shape.fill or shape.tinted
        if not (shape.path and (is_filled or stroke)):
            return ""
        if isinstance(shape.fill, Gradient):
            inside = f"q {_clip(shape.path, shape.even_odd)}{self._shade(shape.fill)}Q\n"
            return inside + self.shape(shape._replace(fill=None))
        state = self._color(shape.fill) if shape.fill else ""
        if stroke:
            state += self._color(stroke.color, True) if stroke.color else ""
            state += f"{number(stroke.width)} w {_CAPS.get(stroke.cap, 0)} J "
            state += f"{_JOINS.get(stroke.join, 0)} j "
            state += f"[{numbers(*stroke.dash)}] 0 d " if stroke.dash else ""
        operator = "S"
        if is_filled:
            operator = ("B" if stroke else "f") + ("*" if shape.even_odd else "")
        return f"q {state}{shape.path.notation} {operator} Q\n"

    def text(self, text: Text) -> str:
        if isinstance(text.paint, Gradient):
            return f"q BT {_TEXT_AS_CLIP} Tr {self._runs(text)}ET {self._shade(text.paint)}Q\n"
        return f"q {self._color(text.paint, False, True)}BT {self._runs(text)}ET Q\n"

    def _runs(self, text: Text) -> str:
        size = text.size
        parts = [f"{number(text.tracking * size)} Tc "] if text.tracking else []
        current = None
        for run in text.runs:
            if run.font is not current:
                current, font = run.font, self._fonts.get(run.font) or self._new_font(run.font)
                parts.append(f"{self._use(font.name)} {number(size)} Tf ")
            pieces = font.encode(run.words, size)
            if run.extra_space:
                extra = f" {number(-run.extra_space * 1000 / size)} "
                spaced = zip(pieces, run.words, strict=True)
                pieces = [
                    piece + extra if word.text.endswith(" ") else piece for piece, word in spaced
                ]
            parts.append(f"1 0 0 -1 {number(run.x)} {number(run.y)} Tm[{''.join(pieces)}]TJ\n")
        return "".join(parts).replace("><", "")

    def _new_font(self, font: Font) -> EmbeddedFont:
        embedded = self._fonts[font] = EmbeddedFont(font, self._next_name("F"))
        self.resources[embedded.name] = embedded
        return embedded

    def picture(self, picture: Picture) -> str:
        art, box = picture.art, picture.box
        clip = f"{numbers(*picture.crop)} re W n " if picture.crop else ""
        if isinstance(art, Drawing):
            tint = self._color(picture.tint) + self._color(picture.tint, True)
            scale = f"{box.width / art.width:.5f} 0 0 {box.height / art.height:.5f}"
            return f"q {clip}{tint}{scale} {numbers(box.x, box.y)} cm {self._drawing(art)} Do Q\n"
        if art not in self._images:
            image = self._images[art] = EmbeddedImage(art, self._next_name("X"), self.inks)
            self.resources[image.name] = image
        image = self._images[art]
        image.largest = max(image.largest, box.width / art.width, box.height / art.height)
        matrix = numbers(box.width, 0, 0, -box.height, box.x, box.bottom)
        return f"q {clip}{matrix} cm {self._use(image.name)} Do Q\n"

    def _drawing(self, drawing: Drawing) -> str:
        if drawing not in self._drawings:
            content = self._paint(drawing.shapes).content(Rect(0, 0, drawing.width, drawing.height))
            name = self._drawings[drawing] = self._next_name("X")
            self.resources[name] = content
        return self._use(self._drawings[drawing])


def _clip(path: Path, is_even_odd: bool) -> str:
    return f"{path.notation} {'W*' if is_even_odd else 'W'} n\n"


@lru_cache(maxsize=256)
def _linear(angle: float, scale: tuple[float, float]) -> str:
    matrix = Group(Frame(0, 0), 0, 0, angle, scale).matrix
    return " ".join(f"{value:z.6f}".rstrip("0") for value in matrix[:4])
