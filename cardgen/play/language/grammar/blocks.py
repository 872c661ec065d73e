"""Steps that are still being put together. A later sentence may add to an earlier part of them."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, cast

from cardgen.base.findings import Span
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.tree.expressions import Operation, Variable
from cardgen.play.language.tree.nodes import Expr, Step, TreeNode, walk
from cardgen.play.language.tree.operators import Operator
from cardgen.play.language.tree.steps import Assign, Binding, If, Let, StepList

# Each is a step, a `Guard`, a `Block` or a list of the same.
Items = list[Any]
# The name of each variable that holds something for later clauses.
KEPT = "(kept)"


class Guard(NamedTuple):
    """The rest of its list is done only if the test holds."""

    test: Expr
    span: Span


class Block(NamedTuple):
    """`make` is given the steps of each of the `bodies`."""

    make: Callable[..., Step]
    bodies: tuple[Items, ...]


def steps_of(items: Items) -> StepList:
    steps: list[Step] = []
    for at, item in enumerate(items):
        if isinstance(item, Guard):
            return (*steps, If(item.span, item.test, steps_of(items[at + 1 :])))
        if isinstance(item, Block):
            steps.append(item.make(*map(steps_of, item.bodies)))
        else:
            steps += steps_of(item) if isinstance(item, list) else [item]
    return tuple(steps)


def is_empty(items: Items) -> bool:
    """Guards do not count."""
    return all(isinstance(own, Guard) or (type(own) is list and is_empty(own)) for own in items)


def variables_in(nodes: Iterable[TreeNode]) -> tuple[list[Variable], list[Variable]]:
    """Those of the grammar's own, which have slots below 0: all of them, and those that are set."""
    used: dict[Variable, None] = {}
    assigned: dict[Variable, None] = {}
    for node in walk(nodes):
        if isinstance(node, Variable) and node.slot < 0:
            used[node] = None
        elif isinstance(node, Assign) and getattr(node.target, "name", "") == KEPT:
            assigned[cast(Variable, node.target)] = None
    return list(used), list(assigned)


def empty_value(variable: Variable) -> Expr:
    return Operation(variable.kind, Operator.LIST, ()) if variable.kind.item else constant(0)


def declaring(variables: Iterable[Variable], steps: StepList, span: Span) -> StepList:
    """What a clause names may be asked for even if that clause was not done."""
    bindings = tuple(Binding(own, empty_value(own)) for own in variables)
    return (Let(span, bindings), *steps) if bindings else steps


def afresh(steps: StepList, span: Span) -> StepList:
    """For each time round a loop, which must not see what was named the time before."""
    resets = (Assign(span, empty_value(own), own, False) for own in variables_in(steps)[1])
    return (*resets, *steps)
