"""Frames: the finished layout that every output is drawn from.

Units are points, from the frame's top left corner, with y running down. Frames nest, and are
shared between cards, so they are never changed once made.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.base.findings import Problem, Span
from cardgen.graphics.fonts import Font
from cardgen.graphics.geometry import Matrix, Rect
from cardgen.graphics.glyphs import Word
from cardgen.graphics.paint import Color, Paint
from cardgen.graphics.paths import Path, rectangle
from cardgen.source.bitmaps import Bitmap


class Stroke(NamedTuple):
    color: Paint | None  # None in a Drawing: the icon's tint
    width: float
    dash: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "miter"
    miter_limit: float = 10.0
    dash_offset: float = 0.0

    def scaled(self, by: float) -> "Stroke":
        dash = tuple(length * by for length in self.dash)
        return self._replace(width=self.width * by, dash=dash, dash_offset=self.dash_offset * by)


class Fill(NamedTuple):
    """A plain background, which is extended into the bleed where it meets the trim.

    `radii` round its corners, clockwise from the top left.
    """

    box: Rect
    paint: Paint
    radii: tuple[float, ...] = ()


class Shape(NamedTuple):
    path: Path
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    tinted: bool = False  # in a Drawing: filled with the icon's tint


class Run(NamedTuple):
    """Shaped words in one font and direction, from (x, y) on the baseline, turned by `angle`."""

    font: Font
    x: float
    y: float
    words: list[Word]
    extra_space: float = 0.0
    angle: float = 0.0


class Text(NamedTuple):
    """Its `outline` is drawn behind the letters. `reads_as` is given if they are set one by one."""

    runs: list[Run]
    size: float
    tracking: float
    paint: Paint
    box: Rect
    outline: Stroke | None = None
    reads_as: str = ""

    @property
    def words(self) -> str:
        return self.reads_as or "".join(word.text for run in self.runs for word in run.words)


@dataclass(frozen=True, eq=False)
class Drawing:
    """Vector art in its own units.

    Its shapes can take a tint as they are. If more of it does, `in_color` draws it anew.
    `maker` is who must be credited wherever it is shown.
    """

    width: float
    height: float
    items: tuple["Item", ...]
    in_color: Callable[[Color], "Drawing"] | None = None
    maker: str = ""

    @cached_property
    def frame(self) -> "Frame":
        return Frame(self.width, self.height, self.items)

    @cached_property
    def is_icon(self) -> bool:
        """Whether it has no fills of its own."""
        return all(map(_is_tinted, self.items))

    @cached_property
    def flawed_word(self) -> Word | None:
        """The first with a character that no font has."""
        return next((word for word in _words_in(self.items) if word.flaw), None)

    def tinted(self, tint: Color) -> "Drawing":
        return self.in_color(tint) if self.in_color else self


def _words_in(items: Iterable["Item"]) -> Iterator[Word]:
    for item in items:
        if isinstance(item, Group):
            yield from _words_in(item.frame.items)
        elif isinstance(item, Text):
            yield from (word for run in item.runs for word in run.words)


def _is_tinted(item: "Item") -> bool:
    if isinstance(item, Group):
        return all(map(_is_tinted, item.frame.items))
    return isinstance(item, Shape) and item.tinted


class Picture(NamedTuple):
    """Art stretched to `box`, and cropped to `crop` if it has one."""

    art: Drawing | Bitmap
    box: Rect
    tint: Color
    crop: Rect | None = None


class Shadow(NamedTuple):
    """The blurred outline of all that `caster` draws, which itself is not drawn."""

    caster: "Frame"
    x: float
    y: float
    # As in CSS: twice the standard deviation.
    blur: float
    color: Color


class Compositing(NamedTuple):
    """How a group, drawn as one, meets what is below it. `blend` is named as in CSS.

    It shows where its `mask` is light or, with `masks_by_alpha`, opaque.
    """

    opacity: float = 1.0
    blend: str = "normal"
    mask: "Frame | None" = None
    masks_by_alpha: bool = False


BLEND_MODES = (
    *("normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn"),
    *("hard-light", "soft-light", "difference", "exclusion", "hue", "saturation", "color"),
    "luminosity",
)


class Group(NamedTuple):
    """A frame with its origin at (x, y), turned clockwise about it by `angle` degrees.

    `clip` is an outline in the frame's own coordinates. A `repeated` frame is stored once.
    """

    frame: "Frame"
    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0
    scale: tuple[float, float] = (1.0, 1.0)
    clip: Path | None = None
    repeated: bool = False
    clips_even_odd: bool = False
    skew: float = 0.0
    compositing: Compositing | None = None

    @property
    def matrix(self) -> Matrix:
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        sx, sy = self.scale
        down = (cos * self.skew - sin) * sy, (sin * self.skew + cos) * sy
        return Matrix(cos * sx, sin * sx, *down, self.x, self.y)

    @classmethod
    def by(cls, matrix: Matrix, frame: "Frame") -> "Group":
        a, b, c, d, x, y = matrix
        scale = matrix.scale, matrix.determinant / matrix.scale
        skew = (a * c + b * d) / (matrix.determinant or 1)
        return cls(frame, x, y, math.degrees(math.atan2(b, a)), scale, skew=skew)


# A new kind of leaf is added here and in visiting.py.
Leaf = Fill | Shape | Text | Picture | Shadow
Item = Leaf | Group


class Illustration(NamedTuple):
    """The frame only shows another card, which is checked by itself."""


class TextArea(NamedTuple):
    """The frame is where a rulebook's text goes. `gaps` are across and down."""

    columns: int
    gaps: tuple[float, ...]


class Obstacle(NamedTuple):
    """Text keeps this far from what the frame draws."""

    margin: float


class Flowing(NamedTuple):
    """The frame is text that can make way for an obstacle. `key` tells which text."""

    key: object


class Credited(NamedTuple):
    """The frame is cut to the outline of an icon, whose maker must be credited."""

    maker: str


class HardShadow(NamedTuple):
    """The frame is only the shadow of what follows it."""


class Link(NamedTuple):
    """The frame is empty, and lies over the words of a link."""

    address: str


class ArtWindow(NamedTuple):
    """The frame shows the picture `name`, which a card may frame, at `placed` behind `window`.

    `art` is the whole of it, and `usual` is where it lies on a card with no framing.
    """

    name: str
    art: "Frame"
    window: Rect
    usual: Rect
    placed: Rect
    mask: str | None = None


Metadata = ArtWindow | Link | Illustration | TextArea | Obstacle | Flowing | Credited | HardShadow


class Fault(NamedTuple):
    """A problem met by the template element at `span`. `value` is the data that caused it."""

    problem: Problem
    span: Span
    value: str | None = None


class Frame:
    """`faults` includes those of nested frames. `meta` says what the frame is for.

    `cache` holds what later stages derive from it, and can be emptied with no change in output.
    """

    __slots__ = ("cache", "faults", "height", "items", "meta", "span", "spills", "width")

    def __init__(
        self,
        width: float,
        height: float,
        items: Iterable[Item] = (),
        span: Span | None = None,
        faults: tuple[Fault, ...] = (),
        spills: bool = False,
        meta: Metadata | None = None,
    ) -> None:
        self.width = width
        self.height = height
        self.items = tuple(items)
        self.span = span
        self.meta = meta
        self.cache: dict[Any, Any] = {}
        for item in self.items:
            if type(item) is Group:
                faults += item.frame.faults
                spills = spills or item.frame.spills
        self.faults: tuple[Fault, ...] = faults
        # Whether something may lie outside its parent; only then is text checked for being cut.
        self.spills: bool = spills

    @property
    def box(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    def with_fault(self, fault: Fault) -> "Frame":
        """This frame with the fault recorded, and marked for a draft."""
        box = Rect(0, 0, max(self.width, 6), max(self.height, 6))
        mark = Shape(rectangle(box), Color(1, 0, 0.6, 0.15), Stroke(Color(1, 0, 0.6), 1, (3, 2)))
        return Frame(self.width, self.height, (Group(self), mark), self.span, (fault,))


def turned(frame: Frame, box: Rect, angle: float) -> Group:
    """`frame`, turned about its centre, with that at the centre of `box`."""
    x, y = frame.width / 2, frame.height / 2
    x, y = Group(frame, angle=angle).matrix.point(x, y) if angle else (x, y)
    return Group(frame, box.x + box.width / 2 - x, box.y + box.height / 2 - y, angle)


def grouped(items: Iterable[Item], **options: Any) -> Group:
    """Items in their parent's own coordinates, to be clipped or composited as one."""
    return Group(Frame(0, 0, items), **options)
