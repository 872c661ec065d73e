"""Short ways to write the expressions that card text needs. Their operands are of known kinds."""

from functools import reduce

from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.operations import negation, on_numbers
from cardgen.play.language.tree.expressions import Compare, Constant, Operation
from cardgen.play.language.tree.kinds import NUMBER
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Operator, Relation

YES = constant(True)


def _joined(operator: Operator, tests: tuple[Expr | None, ...]) -> Expr:
    given = [test for test in tests if test is not None and test is not YES]
    return reduce(lambda one, other: Operation(NUMBER, operator, (one, other)), given or [YES])


def all_of(*tests: Expr | None) -> Expr:
    return _joined(Operator.AND, tests)


def any_of(*tests: Expr) -> Expr:
    return YES if any(test is YES for test in tests) else _joined(Operator.OR, tests)


def related(left: Expr, relation: Relation, right: Expr) -> Expr:
    return Compare(NUMBER, (left, right), (relation,))


def same(one: Expr, other: Expr) -> Expr:
    return Operation(NUMBER, Operator.IS_SAME, (one, other))


def among(item: Expr, items: Expr) -> Expr:
    if (
        isinstance(items, Operation)
        and items.operator is Operator.LIST
        and len(items.operands) == 1
    ):
        return same(item, items.operands[0])
    return Operation(NUMBER, Operator.IS_AMONG, (item, items))


def outside(item: Expr, items: Expr) -> Expr:
    return negation(among(item, items))


def plus(one: Expr, other: Expr) -> Expr:
    return on_numbers(Operator.ADD, one, other)


def minus(one: Expr, other: Expr) -> Expr:
    return on_numbers(Operator.SUBTRACT, one, other)


def times(one: Expr, other: Expr) -> Expr:
    if isinstance(one, Constant) and isinstance(other, Constant):
        return constant(one.value * other.value)
    return other if one == constant(1) else on_numbers(Operator.MULTIPLY, one, other)


def negative(number: Expr) -> Expr:
    return times(constant(-1), number)


def at_least(least: float, number: Expr) -> Expr:
    return on_numbers(Operator.GREATER, constant(least), number)
