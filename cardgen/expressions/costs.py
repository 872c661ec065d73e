"""What Jinja's operations cost in steps. Whatever can multiply its input pays beforehand."""

import re
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, cast

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from cardgen.base import limits
from cardgen.base.budget import Overrun, spend

_CHARACTERS_A_STEP = 8
_COLLECTIONS = list, tuple, dict, range
_RANGE = nodes.Name("range", "load")
_PADDING = re.compile(r"%[^a-zA-Z%]*?(\*|\d{4})|%\([^)]{0,99}\)[^a-zA-Z%]{0,99}?\d{4}")
# These do not read their input through, or pay for themselves when they do.
_FREE_FILTERS = frozenset(("bottom", "count", "d", "default", "first", "last", "length", "top"))
# These only compare the parts of one argument with those of another, which is quick.
_SIFTING_FILTERS = frozenset(
    ("find_all", "reject", "rejectattr", "select", "selectattr", "without")
)
_COMPARISONS_A_STEP = 64
# These make as much as a number tells them to.
_COUNTING_FILTERS = frozenset(("batch", "round", "slice"))


def limit_text(length: int) -> None:
    limits.enforce(length, "the result", limits.TEXT_CHARACTERS, "characters")


def limit_bits(bits: int) -> None:
    limits.enforce(bits, "the number", limits.INTEGER_BITS, "bits")


def pay_for(value: Any) -> int:
    """Spend the value's size, with all that is inside it, and return that."""
    steps = 0
    parts = [value]
    for part in parts:
        if isinstance(part, str):
            if len(part) >= _CHARACTERS_A_STEP:
                limit_text(len(part))
                steps += len(part) // _CHARACTERS_A_STEP
        elif isinstance(part, _COLLECTIONS):
            parts += part.items() if isinstance(part, dict) else part
            if len(parts) > limits.STEPS:
                raise Overrun(limits.STEPS, "steps")
        elif isinstance(part, int):
            limit_bits(part.bit_length())
    spend(steps := steps + len(parts))
    return steps


def paid(value: Any) -> Any:
    """An iterator becomes a list, paid for as it grows."""
    if type(value) is not str and isinstance(value, Iterator):
        return [paid(item) for item in value]
    pay_for(value)
    return value


def pay_for_call(arguments: list[Any], pairs_a_step: int = 1) -> None:
    """A call may go through one argument for each part of another, as `replace` and `join` do."""
    second, largest = sorted([0, *map(pay_for, arguments)])[-2:]
    spend(largest * second // pairs_a_step)


def refuse_padding(pattern: Any) -> None:
    if _PADDING.search(str(pattern)):
        raise limits.exceeded("the padding", 999, "characters", "write the width as a small number")


def metered_filter(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """A filter that pays its way."""

    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        given = [*arguments, *named.values()]
        pay_for_call(given, _COMPARISONS_A_STEP if name in _SIFTING_FILTERS else 1)
        if name in _COUNTING_FILTERS:
            # What is rounded may be any size: only the number of places counts.
            counts = given[1:] if name == "round" else given
            numbers = [value for value in counts if isinstance(value, int | float)]
            spend(int(sum(map(abs, numbers))))
        elif name == "format":
            refuse_padding(arguments[0])
        return paid(function(*arguments, **named))

    return function if name in _FREE_FILTERS else call


def _turns(items: Any, steps: int) -> Iterator[Any]:
    for item in items:
        spend(steps)
        yield item


def metered_each(function: Callable[[Any], Any], steps: int) -> Callable[[Any], Any]:
    """What a filter's brackets work out pays for each item, and for what it gives."""

    def call(item: Any) -> Any:
        spend(steps)
        return paid(function(item))

    return call


def _range(*bounds: int) -> range:
    numbers = range(*bounds)
    if numbers[limits.STEPS :]:
        raise Overrun(limits.STEPS, "steps")
    spend(len(numbers))
    return numbers


# Filters that no expression can spell.
HIDDEN_FILTERS: dict[str, Callable[..., Any]] = {"$paid": paid, "$turns": _turns, "$range": _range}


def metered_tree(tree: nodes.Template) -> nodes.Template:
    """The tree, changed in place so that it pays for what Jinja's sandbox has no hook on."""
    return cast(nodes.Template, _Metering().visit(tree))


class _Metering(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            parts = [*node.find_all(nodes.Node)]
            text = sum(len(part.data) for part in parts if isinstance(part, nodes.TemplateData))
            steps = nodes.Const(len(parts) + text // _CHARACTERS_A_STEP)
            node.iter = through("$turns", cast(nodes.Expr, node.iter), steps)
        elif isinstance(node, nodes.Call) and node.args and node.node == _RANGE:
            # As no variable, it does not hide or stand in for a field named "range".
            return through("$range", *node.args)
        elif isinstance(node, nodes.Concat):
            node.nodes = [through("$paid", part) for part in node.nodes]
        elif isinstance(node, nodes.Operand) and not _is_cheap(node):
            node.expr = through("$paid", node.expr)
        elif isinstance(node, nodes.Call | nodes.Test):
            node.args = [through("$paid", argument) for argument in node.args]
        is_slice = isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice)
        if isinstance(node, nodes.Expr) and (is_slice or _is_collection(node)):
            return through("$paid", node)
        return node


def _is_cheap(operand: nodes.Operand) -> bool:
    return operand.op not in ("in", "notin") and isinstance(operand.expr, nodes.Const)


def _is_collection(node: nodes.Node) -> bool:
    is_target = isinstance(node, nodes.Tuple) and node.ctx != "load"
    return isinstance(node, nodes.List | nodes.Tuple | nodes.Dict) and not is_target


def through(name: str, value: nodes.Expr, *arguments: nodes.Expr) -> nodes.Expr:
    return nodes.Filter(value, name, list(arguments), [], None, None, lineno=value.lineno)
