"""Compiled elements. Each turns a card's values into boxes, and remembers what it made."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from cardgen.base import limits
from cardgen.base.budget import Overrun, spend
from cardgen.base.findings import Problem, Span, unknown
from cardgen.expressions import Expression, to_text
from cardgen.expressions.filters import fields_of
from cardgen.graphics.frame import Fault
from cardgen.layout.art.framing import CARD_ART
from cardgen.layout.box import Box, Broken, Gap, Placement, Settings, weight_of
from cardgen.layout.context import Context
from cardgen.layout.elements.stack import Stack
from cardgen.layout.property_types import PropertyType
from cardgen.layout.spaces import Spaces
from cardgen.layout.template.structures import Structure
from cardgen.layout.text_style import TextStyle

# A name in a scope that no expression can spell.
STYLE = "$style"

Scope = dict[str, Any]

_REMEMBERED = 256
# An element whose memory fills with no more recalls than this stops remembering.
_WORTH_REMEMBERING = _REMEMBERED // 8
_ABSENT = object()
_STEPS_AN_ELEMENT = 10


class Failed(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Value(NamedTuple):
    """A property that depends on the card. One that comes out empty counts as not given."""

    expression: Expression | Structure
    type: PropertyType
    span: Span

    def of(self, scope: Scope, context: Context) -> Any:
        raw = None
        try:
            raw = self.expression.evaluate(scope)
            return None if raw is None or raw == "" else self.type.convert(raw, context)
        except Problem as problem:
            raise Failed(Fault(problem, self.span, to_text(raw) or None)) from None


@dataclass(slots=True)
class Values:
    constant: dict[str, Any] = field(default_factory=dict)
    varying: dict[str, Value] = field(default_factory=dict)

    def set(self, name: str, value: Any) -> None:
        self.constant.pop(name, None)
        self.varying.pop(name, None)
        (self.varying if isinstance(value, Value) else self.constant)[name] = value

    def of(self, scope: Scope, context: Context) -> dict[str, Any]:
        values = self.constant.copy()
        for name, value in self.varying.items():
            if (result := value.of(scope, context)) is not None:
                values[name] = result
        return values


class NamedStyles:
    """A style that is broken has its first fault in place of its values."""

    def __init__(self, styles: dict[str, Values | Problem]) -> None:
        self._styles = styles
        sound = (style for style in styles.values() if isinstance(style, Values))
        self.reads = {name for style in sound for name in _reads(style.varying.values())}

    def of(self, scope: Scope, context: Context, name: str) -> dict[str, Any]:
        """A colour's name is a style too."""
        style = self._styles.get(name)
        if isinstance(style, Problem):
            raise style
        if style:
            try:
                return style.of(scope, context)
            except Failed as failure:
                raise failure.fault.problem from None
        try:
            return {"color": context.theme.palette.fill(name)}
        except Problem:
            known = [*self._styles, *context.theme.palette.roles]
            raise unknown("style", name, known, "unknown-style") from None


class Loop(NamedTuple):
    names: tuple[str, ...]
    items: Value


@dataclass(slots=True, eq=False)
class Element:
    """With no `kind`, it only passes its children on, as a component or a slot does."""

    context: Context
    span: Span
    kind: type[Box] | None = None
    values: Values = field(default_factory=Values)
    placement: Values = field(default_factory=Values)
    style: Values = field(default_factory=Values)
    children: list["Element"] = field(default_factory=list)
    loop: Loop | None = None
    condition: Value | None = None
    let: dict[str, Value] = field(default_factory=dict)
    # The template's named styles, for a text that may use them within itself.
    styles: "NamedStyles | None" = None
    reads_its_card: bool = False
    reads: tuple[str, ...] = ()
    # None once remembering has proved to be of no use.
    _made: dict[Any, tuple[tuple[Box, ...], Any]] | None = field(default_factory=dict)
    _recalled: int = 0
    _has_spaces: bool = False
    _fixed_placement: Placement | None = None
    _last_style: tuple[TextStyle, TextStyle] | None = None

    def find_reads(self) -> None:
        """Work out which outer names the boxes depend on, from the inside out."""
        names = {name for child in self.children for name in child.reads}
        self._has_spaces = self.kind is not None and issubclass(self.kind, Spaces)
        names -= {"space"} if self._has_spaces else set()
        for values in (self.values, self.placement, self.style):
            names.update(_reads(values.varying.values()))
        names.update(
            self.styles.reads if self.styles else (), ["card"] if self.reads_its_card else ()
        )
        names.update([CARD_ART] if self._may_show_art else ())
        names.update(_reads([self.condition] if self.condition else []))
        for name, value in reversed(self.let.items()):
            if name in names:
                names.remove(name)
                names.update(value.expression.reads)
            else:
                self.let = {other: kept for other, kept in self.let.items() if other != name}
        if self.loop:
            names -= {*self.loop.names, "loop"}
            names.update(self.loop.items.expression.reads)
        self.reads = tuple(names)

    @property
    def _may_show_art(self) -> bool:
        """A picture that is the same on every card is no card's own."""
        return bool(self.kind and self.kind.shows_art and self.kind.kind in self.values.varying)

    def forget(self) -> None:
        self._made = {}
        self._recalled = 0
        for child in self.children:
            child.forget()

    def expand(self, scope: Scope) -> tuple[Box, ...]:
        if self._made is None:
            return self._make(scope)
        parts = [scope[STYLE]]
        for name in self.reads:
            value = scope.get(name, _ABSENT)
            parts.append(value if type(value) is str else _key(value))
        if made := self._made.get(key := tuple(parts)):
            self._recalled += 1
            return made[0]
        boxes = self._make(scope)
        if self._made is not None and len(self._made) >= _REMEMBERED:
            self._made = {} if self._recalled > _WORTH_REMEMBERING else None
            self._recalled = 0
        if self._made is not None:
            # The inputs are kept so that no other object can come to have the same id.
            self._made[key] = boxes, [scope.get(name) for name in self.reads]
        return boxes

    def _make(self, scope: Scope) -> tuple[Box, ...]:
        try:
            if self.loop is None:
                return self._once(scope)
            turns = self._turns(self.loop, scope)
            return tuple(box for turn in turns for box in self._once(turn))
        except Failed as failure:
            fault = failure.fault
        except Problem as problem:
            fault = Fault(problem, self.span)
        except Overrun as overrun:
            overrun.span = overrun.span or self.span
            raise
        settings = Settings(
            {"fault": fault}, Placement(), (), scope[STYLE], self.context, self.span
        )
        return (Broken(settings),)

    def _turns(self, loop: Loop, scope: Scope) -> Iterator[Scope]:
        items = loop.items.of(scope, self.context)
        if type(items) is dict:
            items = tuple(items.values() if len(loop.names) == 1 else items.items())
        if items is not None and not isinstance(items, tuple):
            what = "this value" if fields_of(items) else f'"{to_text(items)[:40]}"'
            raise Problem("wrong-type", f"cannot loop over {what}", "give a list, or range(N)")
        count = len(items or ())
        for index, item in enumerate(items or ()):
            spend(_STEPS_AN_ELEMENT + len(self.children))
            parts = (item,) if len(loop.names) == 1 else item
            if not isinstance(parts, tuple) or len(parts) != len(loop.names):
                raise Problem("wrong-type", f"an item does not have {len(loop.names)} parts")
            state = {"index": index + 1, "index0": index, "length": count}
            state |= {"first": index == 0, "last": index == count - 1}
            yield scope | dict(zip(loop.names, parts, strict=True)) | {"loop": state}

    def _once(self, scope: Scope) -> tuple[Box, ...]:
        spend(_STEPS_AN_ELEMENT)
        context = self.context
        if self.let:
            scope = scope.copy()
            for name, value in self.let.items():
                scope[name] = value.of(scope, context)
        if self.condition and not self.condition.of(scope, context):
            return ()
        style = scope[STYLE]
        if self.style.constant or self.style.varying:
            style = self._styled(style, scope)
            if self.children:
                scope = scope | {STYLE: style}
        children = self._spaces(scope, style) if self._has_spaces else self._boxes_within(scope)
        if children and sum(map(weight_of, children)) > limits.ELEMENTS:
            raise Overrun(limits.ELEMENTS, "elements")
        if self.kind is None:
            return children
        return self._own_box(self.kind, scope, style, children)

    def _boxes_within(self, scope: Scope) -> tuple[Box, ...]:
        boxes: tuple[Box, ...] = ()
        for child in self.children:
            boxes += child.expand(scope)
        return boxes

    def _spaces(self, scope: Scope, style: TextStyle) -> tuple[Box, ...]:
        assert self.kind and issubclass(self.kind, Spaces)
        boxes = []
        for space in self.kind.spaces(self.values.of(scope, self.context)):
            spend(_STEPS_AN_ELEMENT)
            own = self._boxes_within(scope | {"space": space})
            boxes.append(Stack(Settings({}, Placement(), own, style, self.context, self.span)))
        return tuple(boxes)

    def _own_box(
        self, kind: type[Box], scope: Scope, style: TextStyle, children: tuple[Box, ...]
    ) -> tuple[Box, ...]:
        """An empty box is left out, or is a gap if it was given room."""
        context = self.context
        placement = self._fixed_placement or Placement(**self.placement.of(scope, context))
        self._fixed_placement = None if self.placement.varying else placement
        values = self.values.of(scope, context)
        if self.styles:
            values["styles"] = partial(self.styles.of, scope if self.styles.reads else {}, context)
        if self.reads_its_card:
            values["card"] = scope.get("card")
        if kind.shows_art and self._may_show_art:
            values[CARD_ART] = scope.get(CARD_ART)
        box = kind(Settings(values, placement, children, style, context, self.span))
        if not box.is_empty:
            return (box,)
        if placement.grow or placement.width or placement.height:
            return (Gap(Settings({}, placement, (), style, context, self.span)),)
        return ()

    def _styled(self, outer: TextStyle, scope: Scope) -> TextStyle:
        if self._last_style and self._last_style[0] is outer and not self.style.varying:
            return self._last_style[1]
        style = outer.changed(self.style.of(scope, self.context))
        self._last_style = outer, style
        return style


def _reads(values: Iterable[Value]) -> Iterator[str]:
    return (name for value in values for name in value.expression.reads)


def _key(value: Any) -> Any:
    kind = type(value)
    if kind is str or value is None:
        return value
    if kind is tuple:
        return tuple(map(_key, value))
    # The type goes in too, since 1, 1.0 and True are equal but print differently.
    return (kind, value) if kind in (int, float, bool) else id(value)
