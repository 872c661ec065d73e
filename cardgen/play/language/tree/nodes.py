"""What all parts of the tree have in common, and the one way to walk it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, dataclass_transform

from cardgen.base.findings import Span
from cardgen.play.language.tree.kinds import ValueKind


def _getter(names: Sequence[str]) -> Callable[[Any], tuple[Any, ...]]:
    """`attrgetter` is quicker, but gives a tuple only for two names or more."""
    if len(names) > 1:
        return attrgetter(*names)
    return lambda node: tuple([getattr(node, name) for name in names])


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class TreeNode:
    """Each subclass is a frozen dataclass, and two nodes are equal if they mean the same.

    A field with `compare=False`, such as a place in a file, is no part of the meaning, and is not
    walked.
    """

    _fields: ClassVar[tuple[str, ...]]
    _parts_of: ClassVar[Callable[[Any], tuple[Any, ...]]]

    def __init_subclass__(cls) -> None:
        # The methods are written once below, since making them for each class slows every start.
        made: Any = dataclass(init=False, eq=False, repr=False)(cls)
        cls._fields = tuple(each.name for each in fields(made))
        cls._parts_of = _getter([each.name for each in fields(made) if each.compare])

    def __init__(self, *values: Any, **named: Any) -> None:
        vars(self).update(zip(self._fields[: len(values)], values, strict=True), **named)

    def __setattr__(self, name: str, value: Any) -> None:
        raise FrozenInstanceError(name)

    def parts(self) -> tuple[Any, ...]:
        return type(self)._parts_of(self)

    def __eq__(self, other: object) -> bool:
        own = type(self)
        return type(other) is own and own._parts_of(self) == own._parts_of(other)

    def __hash__(self) -> int:
        return hash(type(self)._parts_of(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.parts()}"


class Expr(TreeNode):
    """Something that has a value."""

    kind: ValueKind


class Step(TreeNode):
    """Something that is done."""

    span: Span = field(compare=False)


class Definition(TreeNode):
    """Something that is used by name, or that the game itself calls on."""

    span: Span = field(compare=False)


class Reference(TreeNode):
    """The name of a definition, such as `Reference("define", "price", "card")`.

    `of` is what holds it, or its set of terms. A phase is defined anew for each different set of
    values that it is `given`.
    """

    section: str
    name: str = ""
    of: str = ""
    given: tuple[tuple[str, ValueKind], ...] = ()

    @classmethod
    def of_card_text(cls, number: int) -> "Reference":
        """No declared effect can have such a name."""
        return cls("effect", f"(text {number})")

    @property
    def is_of_card_text(self) -> bool:
        return self.name.startswith("(text ")


def children(node: TreeNode) -> Sequence[TreeNode]:
    """They are kept, since each analysis walks the same nodes."""
    own = vars(node)
    if (found := own.get("_children")) is None:
        found = own["_children"] = _nodes_among(node.parts())
    return found


def _nodes_among(values: tuple[Any, ...]) -> list[TreeNode]:
    found = []
    for value in values:
        if isinstance(value, TreeNode):
            found.append(value)
        elif type(value) is tuple:
            found += _nodes_among(value)
    return found


def walk(
    roots: Iterable[TreeNode], definitions: Mapping[Reference, Definition] | None = None
) -> Iterator[TreeNode]:
    """Every node, each after its children, in the order of their fields.

    Given the `definitions`, it goes through each of those where it is first referred to.
    """
    entered: set[Reference] = set()
    path: list[tuple[TreeNode | None, Iterator[TreeNode]]] = [(None, iter(roots))]
    while path:
        node = next(path[-1][1], None)
        if node is None:
            if (finished := path.pop()[0]) is not None:
                yield finished
        elif (
            definitions and type(node) is Reference and node not in entered and node in definitions
        ):
            entered.add(node)
            path.append((node, iter([definitions[node]])))
        elif below := children(node):
            path.append((node, iter(below)))
        else:
            yield node
