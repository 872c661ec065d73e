"""The one place that knows every kind of item, and how frames nest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar, assert_never

from cardgen.graphics.frame import Drawing, Fill, Frame, Group, Item, Leaf, Picture, Shape, Text
from cardgen.graphics.geometry import Matrix, Rect
from cardgen.graphics.paint import Color, Paint
from cardgen.source.bitmaps import opened

Result = TypeVar("Result")


class Visitor(ABC, Generic[Result]):
    """For work that differs with the kind of item. A new kind gets an abstract method here, so
    that mypy names every visitor that must learn it."""

    def visit(self, item: Leaf) -> Result:
        match item:
            case Text():
                return self.text(item)
            case Shape():
                return self.shape(item)
            case Fill():
                return self.fill(item)
            case Picture():
                return self.picture(item)
        assert_never(item)

    @abstractmethod
    def fill(self, fill: Fill) -> Result: ...

    @abstractmethod
    def shape(self, shape: Shape) -> Result: ...

    @abstractmethod
    def text(self, text: Text) -> Result: ...

    @abstractmethod
    def picture(self, picture: Picture) -> Result: ...


def walk(frame: Frame, matrix: Matrix | None = None) -> Iterator[tuple[Leaf, Matrix, Frame]]:
    """Everything drawn, with the matrix to the outermost frame and the frame that holds it."""
    matrix = matrix or Matrix()
    for item in frame.items:
        if isinstance(item, Group):
            yield from walk(item.frame, matrix.after(item.matrix))
        else:
            yield item, matrix, frame


def remade(
    frame: Frame, change: Callable[[Leaf, Matrix], Iterable[Item]], at: Matrix | None = None
) -> Frame:
    """`change` meets everything drawn, from back to front, with its matrix to the outer frame."""
    at = at or Matrix()
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Group):
            items.append(item._replace(frame=remade(item.frame, change, at.after(item.matrix))))
        else:
            items += change(item, at)
    return Frame(frame.width, frame.height, items, frame.span, spills=frame.spills)


def bounds_of(item: Leaf) -> Rect:
    """What can be seen of it, without the width of any stroke."""
    match item:
        case Text() | Fill():
            return item.box
        case Shape():
            return item.path.bounds
        case Picture():
            return item.crop or item.box
    assert_never(item)


def ground_of(item: Leaf) -> Paint | None:
    """The paint that it lays down for others to be drawn on."""
    match item:
        case Fill():
            return item.paint
        case Shape():
            return item.fill
        case Text() | Picture():
            return None
    assert_never(item)


def is_see_through(item: Leaf) -> bool:
    match item:
        case Text() | Fill():
            return _has_alpha(item.paint)
        case Shape():
            return _has_alpha(item.fill) or _has_alpha(item.stroke and item.stroke.color)
        case Picture(art=Drawing() as drawing):
            return _has_alpha(item.tint) or any(map(is_see_through, drawing.shapes))
        case Picture():
            assert not isinstance(item.art, Drawing)
            is_jpeg = item.art.data.startswith(b"\xff\xd8")
            return not is_jpeg and bool(opened(item.art).has_transparency_data)
    assert_never(item)


def _has_alpha(paint: Paint | None) -> bool:
    return isinstance(paint, Color) and paint.alpha < 1
