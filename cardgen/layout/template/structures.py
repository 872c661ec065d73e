"""What `let` and `with` give a name to: a value, or a list or mapping of them."""

from collections import abc
from typing import Any

from cardgen.base.budget import spend
from cardgen.base.findings import Problem
from cardgen.expressions import Expression
from cardgen.source.nodes import Mapping, Node, Scalar, Sequence, text_of
from cardgen.source.scalars import parse_number

_LITERALS = {"true": "{{ true }}", "false": "{{ false }}", "": "{{ none }}"}
_STEPS_AN_ITEM = 10


class Structure:
    """A list or a mapping, whose items may be expressions."""

    def __init__(self, node: Mapping | Sequence) -> None:
        self._keys = list(node.values) if isinstance(node, Mapping) else None
        nodes = node.values.values() if isinstance(node, Mapping) else node.items
        self._items = [named_value(each) for each in nodes]
        self.reads: tuple[str, ...] = tuple({n: None for own in self._items for n in own.reads})
        self._constant: Any = None

    def evaluate(self, scope: abc.Mapping[str, Any]) -> Any:
        if self._constant is not None:
            return self._constant
        spend(len(self._items))
        items = tuple(item.evaluate(scope) for item in self._items)
        value = items if self._keys is None else dict(zip(self._keys, items, strict=True))
        # Elements remember their boxes by a mapping's identity.
        self._constant = None if self.reads else value
        return value


def named_value(node: Node) -> Expression | Structure:
    """Unquoted numbers and truth values keep their type."""
    spend(_STEPS_AN_ITEM)
    if isinstance(node, Mapping | Sequence):
        return Structure(node)
    text = text_of(node).rstrip("\n")
    if isinstance(node, Scalar) and node.quoted:
        return Expression.of(text)
    try:
        return Expression.of(f"{{{{ {parse_number(text)} }}}}")
    except Problem:
        return Expression.of(_LITERALS.get(text, text))
