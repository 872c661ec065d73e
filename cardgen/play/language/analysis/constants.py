"""Expressions whose values are known before play."""

import operator
from collections.abc import Callable

from cardgen.play.language.analysis.rule_facts import RuleFacts
from cardgen.play.language.tree.expressions import Compare, Constant, Operation, Parameter
from cardgen.play.language.tree.kinds import NUMBER
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Operator, Relation

_ON_INTEGERS: dict[Operator, Callable[[int], int]] = {
    Operator.NEGATIVE: operator.neg,
    Operator.WHOLE: int,
}
_RELATIONS = {
    Relation.EQUAL: operator.eq,
    Relation.UNEQUAL: operator.ne,
    Relation.LESS: operator.lt,
    Relation.AT_MOST: operator.le,
    Relation.MORE: operator.gt,
    Relation.AT_LEAST: operator.ge,
}


def folded(expr: Expr, facts: RuleFacts) -> Constant | None:
    """Its value, if that is plainly constant. Nothing that could fail is worked out."""
    if isinstance(expr, Constant):
        return expr
    if isinstance(expr, Parameter) and not facts.is_modified(expr):
        return Constant(expr.kind, expr.value)
    if isinstance(expr, Operation) and expr.operator in _ON_INTEGERS:
        number = folded_integer(expr.operands[0], facts)
        return None if number is None else Constant(NUMBER, _ON_INTEGERS[expr.operator](number))
    if isinstance(expr, Compare) and len(expr.relations) == 1 and expr.relations[0] in _RELATIONS:
        left, right = (folded(operand, facts) for operand in expr.operands)
        if left and right and _are_alike(left.value, right.value):
            return Constant(NUMBER, _RELATIONS[expr.relations[0]](left.value, right.value))
    return None


def _are_alike(one: object, other: object) -> bool:
    return any(isinstance(one, sort) and isinstance(other, sort) for sort in (int, str))


def folded_integer(expr: Expr, facts: RuleFacts) -> int | None:
    known = folded(expr, facts)
    return known.value if known and isinstance(known.value, int) else None
