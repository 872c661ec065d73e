"""The one place that knows every kind of item, and how frames nest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar, assert_never

from cardgen.graphics.frame import (
    Drawing,
    Fill,
    Frame,
    Group,
    Item,
    Leaf,
    Picture,
    Shadow,
    Shape,
    Text,
)
from cardgen.graphics.geometry import Matrix, Rect
from cardgen.graphics.paint import Paint, has_alpha

Result = TypeVar("Result")

# In blurs: three standard deviations, past which nothing shows.
_SHADOW_REACH = 1.5
# In ems: how far a swash or an accent may stand out of its line's box.
_PAST_THE_LINE = 0.4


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
            case Shadow():
                return self.shadow(item)
        assert_never(item)

    @abstractmethod
    def fill(self, fill: Fill) -> Result: ...

    @abstractmethod
    def shape(self, shape: Shape) -> Result: ...

    @abstractmethod
    def text(self, text: Text) -> Result: ...

    @abstractmethod
    def picture(self, picture: Picture) -> Result: ...

    @abstractmethod
    def shadow(self, shadow: Shadow) -> Result: ...


def walk(frame: Frame, matrix: Matrix | None = None) -> Iterator[tuple[Leaf, Matrix, Frame]]:
    """Everything drawn, with the matrix to the outermost frame and the frame that holds it."""
    matrix = matrix or Matrix()
    for item in frame.items:
        if isinstance(item, Group):
            yield from walk(item.frame, matrix.after(item.matrix))
        else:
            yield item, matrix, frame


def remade(
    frame: Frame,
    change: Callable[[Leaf, Matrix], Iterable[Item]],
    at: Matrix | None = None,
    regroup: Callable[[Group], Group] = lambda group: group,
) -> Frame:
    """`change` meets everything drawn, from back to front, with its matrix to the outer frame."""
    at = at or Matrix()
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Group):
            inner = remade(item.frame, change, at.after(item.matrix), regroup)
            items.append(regroup(item._replace(frame=inner)))
        else:
            items += change(item, at)
    return Frame(frame.width, frame.height, items, frame.span, spills=frame.spills, meta=frame.meta)


def bounds_of(item: Leaf) -> Rect:
    """What can be seen of it, without the width of any stroke."""
    match item:
        case Text() | Fill():
            return item.box
        case Shape():
            return item.path.bounds
        case Picture():
            return item.crop or item.box
        case Shadow():
            box = inked(item.caster).grown(*[item.blur * _SHADOW_REACH] * 4)
            return box._replace(x=box.x + item.x, y=box.y + item.y)
    assert_never(item)


def inked(frame: Frame) -> Rect:
    """A box round all that it draws, strokes and the tails of letters included."""
    if inked not in frame.cache:
        frame.cache[inked] = Rect.around(map(reach_of, frame.items))
    box: Rect = frame.cache[inked]
    return box


def reach_of(item: Item) -> Rect:
    if isinstance(item, Group):
        box = inked(item.frame)
        return item.matrix.bounds(box.within(item.clip.bounds) if item.clip else box)
    beyond = 0.0
    if isinstance(item, Text):
        beyond = item.size * _PAST_THE_LINE + (item.outline.width if item.outline else 0)
    elif isinstance(item, Shape) and item.stroke:
        beyond = (
            item.stroke.width * (item.stroke.miter_limit if item.stroke.join == "miter" else 2) / 2
        )
    return bounds_of(item).grown(*[beyond] * 4)


def ground_of(item: Leaf) -> Paint | None:
    """The paint that it lays down for others to be drawn on."""
    match item:
        case Fill():
            return item.paint
        case Shape():
            return item.fill
        case Text() | Picture() | Shadow():
            return None
    assert_never(item)


def is_see_through(item: Item) -> bool:
    match item:
        case Group():
            return bool(item.compositing) or any(map(is_see_through, item.frame.items))
        case Text():
            return has_alpha(item.paint) or has_alpha(item.outline and item.outline.color)
        case Fill():
            return has_alpha(item.paint)
        case Shape():
            return has_alpha(item.fill) or has_alpha(item.stroke and item.stroke.color)
        case Picture(art=Drawing() as drawing):
            return has_alpha(item.tint) or any(map(is_see_through, drawing.items))
        case Picture():
            assert not isinstance(item.art, Drawing)
            return item.art.is_see_through
        case Shadow():
            return True
    assert_never(item)
