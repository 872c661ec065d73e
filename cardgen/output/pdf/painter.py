"""Frames as PDF operators. A frame's operators are made once, and kept with the frame."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from cardgen.graphics.frame import (
    Compositing,
    Drawing,
    Fill,
    Frame,
    Group,
    Item,
    Picture,
    Shadow,
    Shape,
    Stroke,
    Text,
)
from cardgen.graphics.geometry import IDENTITY, Matrix, Rect, number, numbers
from cardgen.graphics.lettering import as_a_path, letters_of
from cardgen.graphics.paint import Color, Gradient, has_alpha
from cardgen.graphics.paths import Path, with_corners
from cardgen.graphics.visiting import Visitor, bounds_of, inked, reach_of
from cardgen.model.sizes import Size
from cardgen.output.pdf.images import WHOLE, EmbeddedImage, laid_over
from cardgen.output.pdf.inks import Inks
from cardgen.output.pdf.objects import deflate, factors, operands
from cardgen.output.pdf.resources import Content, Resources, SoftMask
from cardgen.output.pdf.shadings import shading
from cardgen.output.pdf.shadows import EmbeddedShadow
from cardgen.output.pdf.text import shown
from cardgen.source.bitmaps import Bitmap

_TEXT_AS_CLIP = 7
_CAPS = {"round": 1, "square": 2}
_JOINS = {"round": 1, "bevel": 2}
_USUAL_MITER_LIMIT = 10
# A form is clipped to its box, which must therefore hold any bleed.
_FORM_MARGIN = 72
# PDFium flattens a shaded line in its own units, so that small curves get corners.
_FINE = 16
_ISOLATED = "<</S/Transparency/I true>>"
_OF_A_MASK = "<</S/Transparency/CS/DeviceRGB>>"


class _Painted(NamedTuple):
    operators: str
    uses: set[str]

    def content(self, box: Rect, before: str = "", group: str = "") -> Content:
        return Content(deflate(before + self.operators), tuple(sorted(self.uses)), box, group=group)


class Painter(Visitor[str]):
    def __init__(self, inks: Inks | None = None, resources: Resources | None = None) -> None:
        self.inks = inks or Inks()
        self.resources = resources or Resources()
        self._images: dict[Bitmap, EmbeddedImage] = {}
        self._images_by_key: dict[object, EmbeddedImage] = {}
        self._drawings: dict[Drawing, str] = {}
        self._letters: dict[tuple[str, str], str] = {}
        self._shadows: dict[tuple[Frame, float, Color], EmbeddedShadow] = {}
        self._colors: dict[tuple[Color, bool, bool], str] = {}
        # Some frames outlive a build, so their caches must not hold the painter itself.
        self._painted_key, self._form_key = object(), object()

    def page(self, frame: Frame) -> Content:
        flipped = f"1 0 0 -1 0 {number(frame.height)} cm\n"
        return self._painted(frame).content(frame.box, flipped)

    @staticmethod
    def blank(paper: Size) -> Content:
        return _Painted("", set()).content(Rect(0, 0, *paper))

    def _painted(self, frame: Frame) -> _Painted:
        painted: _Painted | None = frame.cache.get(self._painted_key)
        if painted is None:
            painted = frame.cache[self._painted_key] = self._paint(frame.items)
        return painted

    def _paint(self, items: Iterable[Item]) -> _Painted:
        resources = self.resources
        outer, resources.in_use = resources.in_use, set()
        parts = [
            self._group(item) if isinstance(item, Group) else self.visit(item) for item in items
        ]
        uses, resources.in_use = resources.in_use, outer
        return _Painted("".join(parts), uses)

    def _group(self, group: Group) -> str:
        if group.compositing:
            inner = self._composited(group.frame, group.compositing)
        elif group.repeated:
            inner = self._form(group.frame)
        else:
            inner, uses = self._painted(group.frame)
            self.resources.in_use |= uses
        if not inner:
            return ""
        if group.clip:
            inner = _clip(group.clip, group.clips_even_odd) + inner
        x, y = group.x, group.y
        if group.angle or group.skew or group.scale != (1, 1):
            linear = _linear(group.angle, group.scale, group.skew)
            return f"q {linear} {number(x)} {number(y)} cm\n{inner}Q\n"
        if x or y:
            return f"q 1 0 0 1 {number(x)} {number(y)} cm\n{inner}Q\n"
        return f"q {inner}Q\n" if group.clip else inner

    def _form(self, frame: Frame) -> str:
        if self._form_key not in frame.cache:
            content = self._painted(frame).content(frame.box.grown(*[_FORM_MARGIN] * 4))
            frame.cache[self._form_key] = self.resources.name_of("X", content)
        return f"{self.resources.use_named(frame.cache[self._form_key])} Do\n"

    def _composited(self, frame: Frame, how: Compositing) -> str:
        form = self._painted(frame).content(inked(frame), group=_ISOLATED)
        blend = how.blend.title().replace("-", "")
        state = f"<</ca {number(how.opacity)}/CA {number(how.opacity)}/BM/{blend}>>"
        mask = self._masking(how.mask, how.masks_by_alpha) if how.mask else ""
        return f"q {mask}{self.resources.use('G', state)} gs {self.resources.use('X', form)} Do Q\n"

    def _masking(self, mask: Frame, by_alpha: bool = False) -> str:
        """A mask's colours are no inks, so it has a painter of its own."""
        form = Painter(None, self.resources)._paint(mask.items).content(inked(mask), "", _OF_A_MASK)
        state = SoftMask(form, "/Alpha" if by_alpha else "/Luminosity")
        return f"{self.resources.use('G', state)} gs "

    def _color(self, color: Color, stroking: bool = False, is_text: bool = False) -> str:
        operators = self._colors.get((color, stroking, is_text))
        if operators is None:
            operator = self.inks.operator.upper() if stroking else self.inks.operator
            operators = f"{numbers(*self.inks.amounts(color, is_text))} {operator} "
            self._colors[color, stroking, is_text] = operators
        if color.alpha == 1:
            return operators
        state = f"<</{'CA' if stroking else 'ca'} {number(color.alpha)}{self._overprint(color)}>>"
        return f"{operators}{self.resources.use('G', state)} gs "

    def _overprint(self, color: Color) -> str:
        return "/BM/Multiply" if self.inks.overprints(color) else ""

    def _with_gradient(self, gradient: Gradient, item: Item, paint: Callable[[], str]) -> str:
        """A shading has no opacity of its own. That comes from a mask, with the same stops."""
        if not has_alpha(gradient):
            return paint()
        box = reach_of(item)
        with self.resources.apart() as uses:
            form = _Painted(paint(), uses).content(box, group=_ISOLATED)
        greys = gradient.recolored(lambda color: Color(color.alpha, color.alpha, color.alpha))
        state = self._masking(Frame(0, 0, [Fill(box, greys)]))
        if all(self.inks.overprints(stop.color) for stop in gradient.stops):
            state += f"{self.resources.use('G', '<</BM/Multiply>>')} gs "
        return f"q {state}{self.resources.use('X', form)} Do Q\n"

    def _shaded(self, gradient: Gradient, item: Item, clip: Callable[[], str]) -> str:
        """Paints all that is within the clip. Unlike a pattern, a shading moves with its frame."""

        def paint() -> str:
            placed = "" if gradient.matrix == IDENTITY else f"{operands(gradient.matrix)} cm "
            return (
                f"q {clip()}{placed}{self.resources.use('S', shading(gradient, self.inks))} sh Q\n"
            )

        return self._with_gradient(gradient, item, paint)

    def fill(self, fill: Fill) -> str:
        if fill.radii:
            return self.shape(Shape(with_corners(fill.box, fill.radii), fill.paint))
        if isinstance(fill.paint, Gradient):
            return self._shaded(fill.paint, fill, lambda: f"{numbers(*fill.box)} re W n ")
        return f"q {self._color(fill.paint)}{numbers(*fill.box)} re f Q\n"

    def shape(self, shape: Shape) -> str:
        path, fill, stroke = shape[:3]
        is_filled = fill or shape.tinted
        if not (path and (is_filled or stroke)):
            return ""
        if isinstance(fill, Gradient):
            inside = self._shaded(fill, shape, lambda: _clip(path, shape.even_odd))
            return inside + self.shape(shape._replace(fill=None))
        if stroke and (
            isinstance(stroke.color, Gradient) or (is_filled and has_alpha(stroke.color))
        ):
            # Drawn in one, a see-through stroke would knock out the fill below it.
            inside = self.shape(shape._replace(stroke=None))
            return inside + self._stroked(path, stroke)
        state = self._color(fill) if fill else ""
        if stroke:
            state += self._color(stroke.color, True) if isinstance(stroke.color, Color) else ""
            state += _pen(stroke)
        operator = "S"
        if is_filled:
            operator = ("B" if stroke else "f") + ("*" if shape.even_odd else "")
        return f"q {state}{path.notation} {operator} Q\n"

    def _stroked(self, path: Path, stroke: Stroke) -> str:
        gradient, line = stroke.color, Shape(path, None, stroke)
        if not isinstance(gradient, Gradient):
            return self.shape(line)

        def paint() -> str:
            """A pattern is fixed to its page or form, so the line gets a form of its own."""
            placed = f"/Matrix[{operands(gradient.matrix)}]/Shading{shading(gradient, self.inks)}"
            with self.resources.apart() as uses:
                pattern = self.resources.use("P", f"<</PatternType 2{placed}>>")
            large = path.transformed(Matrix(_FINE, 0, 0, _FINE, 0, 0)).notation
            shrunk = f"{1 / _FINE} 0 0 {1 / _FINE} 0 0 cm {_pen(stroke, _FINE)}{large}"
            operators = f"/Pattern CS {pattern} SCN {shrunk} S"
            return (
                f"{self.resources.use('X', _Painted(operators, uses).content(reach_of(line)))} Do\n"
            )

        return self._with_gradient(gradient, line, paint)

    def text(self, text: Text) -> str:
        behind = self._outline(text, text.outline) if text.outline else ""
        if isinstance(text.paint, Gradient):
            return behind + self._shaded(
                text.paint, text, lambda: f"BT {_TEXT_AS_CLIP} Tr {shown(text, self.resources)}ET "
            )
        color = self._color(text.paint, False, True)
        return f"{behind}q {color}BT {shown(text, self.resources)}ET Q\n"

    def _outline(self, text: Text, stroke: Stroke) -> str:
        if not isinstance(stroke.color, Color) or has_alpha(stroke.color):
            return self._stroked(as_a_path(text), stroke)
        # Each letter is stroked as a path. As text, a search would find every word twice.
        letters = "".join(
            f"q {operands(matrix)} cm {self._letter(outline, stroke, matrix.scale)} Do Q\n"
            for outline, matrix in letters_of(text)
        )
        return f"q {self._color(stroke.color, True)}{letters}Q\n"

    def _letter(self, outline: Path, stroke: Stroke, scale: float) -> str:
        key = outline.notation, _pen(stroke, 1 / scale)
        if key not in self._letters:
            box = outline.bounds.grown(*[stroke.width / scale * stroke.miter_limit] * 4)
            form = _Painted(f"{key[1]}{outline.notation} S", set()).content(box)
            self._letters[key] = self.resources.name_of("X", form)
        return self.resources.use_named(self._letters[key])

    def picture(self, picture: Picture) -> str:
        art, box = picture.art, picture.box
        clip = f"{numbers(*picture.crop)} re W n " if picture.crop else ""
        if isinstance(art, Drawing):
            tint = self._color(picture.tint) + self._color(picture.tint, True)
            scale = f"{box.width / art.width:.5f} 0 0 {box.height / art.height:.5f}"
            form = self._drawing(art.tinted(picture.tint))
            return f"q {clip}{tint}{scale} {numbers(box.x, box.y)} cm {form} Do Q\n"
        if art not in self._images:
            # Whether equal pictures are one object depends on what this process has drawn before.
            new = EmbeddedImage(art, self.inks)
            self._images[art] = self._images_by_key.setdefault(new.key, new)
        image = self._images[art]
        placed = laid_over(box, art.orientation)
        shown = (
            placed.inverse.bounds(picture.crop) if picture.crop and placed.determinant else WHOLE
        )
        image.note_use(max(box.width / art.width, box.height / art.height), shown)
        return f"q {clip}{numbers(*placed)} cm {self.resources.use('X', image)} Do Q\n"

    def _drawing(self, drawing: Drawing) -> str:
        if drawing not in self._drawings:
            content = self._paint(drawing.items).content(Rect(0, 0, drawing.width, drawing.height))
            self._drawings[drawing] = self.resources.name_of("X", content)
        return self.resources.use_named(self._drawings[drawing])

    def shadow(self, shadow: Shadow) -> str:
        key = shadow.caster, shadow.blur, shadow.color
        if key not in self._shadows:
            self._shadows[key] = EmbeddedShadow(shadow, self.inks)
        image = self.resources.use("X", self._shadows[key])
        overprint = self._overprint(shadow.color)
        state = f"{self.resources.use('G', f'<<{overprint}>>')} gs " if overprint else ""
        return f"q {state}{numbers(*laid_over(bounds_of(shadow)))} cm {image} Do Q\n"


@lru_cache(maxsize=256)
def _pen(stroke: Stroke, scale: float = 1.0) -> str:
    stroke = stroke.scaled(scale)
    state = f"{number(stroke.width)} w {_CAPS.get(stroke.cap, 0)} J {_JOINS.get(stroke.join, 0)} j "
    if stroke.miter_limit != _USUAL_MITER_LIMIT:
        state += f"{number(stroke.miter_limit)} M "
    if stroke.dash:
        state += f"[{numbers(*stroke.dash)}] {number(stroke.dash_offset)} d "
    return state


def _clip(path: Path, is_even_odd: bool) -> str:
    return f"{path.notation} {'W*' if is_even_odd else 'W'} n\n"


@lru_cache(maxsize=256)
def _linear(angle: float, scale: tuple[float, float], skew: float) -> str:
    return factors(Group(Frame(0, 0), 0, 0, angle, scale, skew=skew).matrix[:4])
