"""Where each element of a compiled template lies on a card, and what it puts there."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.base.findings import Span
from cardgen.base.units import four_sides
from cardgen.graphics.frame import Frame, Group, HardShadow, Leaf, Picture, Shadow, Shape
from cardgen.graphics.geometry import Matrix, Rect
from cardgen.layout.spaces import Spaces
from cardgen.layout.template.element import Element


class Drawer(NamedTuple):
    """An element that draws. `spans` are of each `use` that stands for it alone, then its own."""

    element: Element
    spans: tuple[Span, ...]


@dataclass
class Part:
    """One drawing of an element. `at` leads from its frame to the card.

    `inks` are the boxes on the card of what it paints itself. It `is_hollow` if all are lines.
    """

    drawer: Drawer
    frame: Frame
    at: Matrix
    parent: "Part | None"
    inks: list[Rect] = field(default_factory=list)
    is_hollow: bool = True
    children: list["Part"] = field(default_factory=list)
    _drawn: Counter[Span] = field(default_factory=Counter)

    @property
    def box(self) -> Rect:
        return self.at.bounds(self.frame.box)

    @property
    def area(self) -> Rect:
        """What its placed children are measured from."""
        element = self.drawer.element
        is_a_box = element.kind and element.kind.kind == "box"
        top, right, bottom, left = four_sides(
            (is_a_box and element.values.constant.get("padding")) or (0.0,)
        )
        return self.frame.box.grown(-left, -top, -right, -bottom)

    @property
    def within(self) -> Rect:
        """Its box in its parent's area, before any turn but one by a right angle."""
        parent = self.parent or self
        inner = parent.at.inverse.after(self.at) if parent.at.determinant else self.at
        size = self.frame.width, self.frame.height
        x, y = inner.point(size[0] / 2, size[1] / 2)
        width, height = size[::-1] if round(inner.a, 6) == 0 else size
        return Rect(x - width / 2 - parent.area.x, y - height / 2 - parent.area.y, width, height)

    def walk(self) -> Iterator["Part"]:
        """All that it holds, from back to front."""
        for child in self.children:
            yield child
            yield from child.walk()

    def drawer_of(self, span: Span) -> Drawer | None:
        """A component's frames all have its span, so its uses are told apart by their order."""
        near = list(drawers_in(self.drawer.element))
        # A table draws the cells of its rows, but not the rows.
        far = (drawer for own in near for drawer in drawers_in(own.element))
        found = [each for each in near if each.element.span == span]
        found = found or [each for each in far if each.element.span == span]
        self._drawn[span] += 1
        return found[min(self._drawn[span], len(found)) - 1] if found else None


def drawers_in(element: Element) -> Iterator[Drawer]:
    """Its children, with each component and slot replaced by what that draws."""
    for child in element.children:
        inner = [Drawer(child, ())] if child.kind else list(drawers_in(child))
        if len(inner) == 1:
            yield Drawer(inner[0].element, (child.span, *inner[0].spans))
        else:
            yield from inner


def parent_kinds(element: Element) -> Iterator[tuple[Span, str]]:
    """The kind that lays out each element below this one, whichever file that is in."""
    kind = element.kind
    name = kind.kind if kind and not issubclass(kind, Spaces) else "box"
    for drawer in drawers_in(element):
        yield from ((span, name) for span in drawer.spans)
        yield from parent_kinds(drawer.element)


def parts_of(root: Element, frame: Frame) -> list[Part]:
    """From back to front. A loop's element comes once for each turn."""
    card = Part(Drawer(root, ()), frame, Matrix(), None)
    _gather(card, frame, Matrix(), frame.box)
    return list(card.walk())


def _gather(part: Part, frame: Frame, at: Matrix, clip: Rect) -> None:
    if isinstance(frame.meta, HardShadow):
        return
    is_another = frame.span and frame.span != part.drawer.element.span
    if frame.span and is_another and (drawer := part.drawer_of(frame.span)):
        part.children.append(Part(drawer, frame, at, part))
        part = part.children[-1]
    for item in frame.items:
        if isinstance(item, Group):
            inner = at.after(item.matrix)
            window = inner.bounds(item.clip.bounds).within(clip) if item.clip else clip
            _gather(part, item.frame, inner, window)
        elif (box := _inked(item)) and (box := at.bounds(box)).meets(clip):
            part.inks.append(box.within(clip))
            part.is_hollow &= isinstance(item, Shape) and not item.fill


def _inked(leaf: Leaf) -> Rect | None:
    if isinstance(leaf, Shape):
        is_seen = leaf.path and (leaf.fill or leaf.stroke)
        return leaf.path.bounds.grown(0.25, 0.25, 0.25, 0.25) if is_seen else None
    if isinstance(leaf, Picture):
        return leaf.crop or leaf.box
    return None if isinstance(leaf, Shadow) else leaf.box
