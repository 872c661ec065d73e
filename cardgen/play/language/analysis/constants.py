"""What can be known of an expression's value before play."""

import operator
from collections.abc import Callable, Collection, Mapping
from itertools import product
from typing import Any, TypeVar

from cardgen.play.language.tree.definitions import NamedExpr
from cardgen.play.language.tree.expressions import (
    Compare,
    Conditional,
    Constant,
    Defined,
    Named,
    Operation,
    OverItems,
    Parameter,
)
from cardgen.play.language.tree.nodes import Definition, Expr, Reference
from cardgen.play.language.tree.operators import ItemOperator, Operator, Relation

# All that something can be, or None if that is not known.
Values = Collection[Any] | None
Found = TypeVar("Found")

_ON_INTEGERS: dict[Operator, Callable[..., int]] = {
    Operator.NEGATIVE: operator.neg,
    Operator.WHOLE: int,
    Operator.ADD: operator.add,
}
_RELATIONS: dict[Relation, Callable[[Any, Any], bool]] = {
    Relation.EQUAL: operator.eq,
    Relation.UNEQUAL: operator.ne,
    Relation.LESS: operator.lt,
    Relation.AT_MOST: operator.le,
    Relation.MORE: operator.gt,
    Relation.AT_LEAST: operator.ge,
    Relation.IN: lambda item, items: item in items,
    Relation.NOT_IN: lambda item, items: item not in items,
}
# What each gives if its test is false for every item, or if there is no item.
_OF_NONE = {ItemOperator.ANY: False, ItemOperator.COUNT: 0, ItemOperator.SUM: 0}


class Foresight:
    """Nothing that could fail is worked out.

    `values_of` is asked about each name, and gives None for one that can change. It gives a `Named`
    back to have that worked out from its definition.
    """

    def __init__(
        self,
        definitions: Mapping[Reference, Definition],
        values_of: Callable[[Named], "Values | Named"],
        some_card_does: Callable[[str], bool] | None = None,
    ) -> None:
        self._definitions, self._values_of = definitions, values_of
        self._some_card_does = some_card_does
        # By identity. Each entry keeps its expression alive.
        self._values: dict[int, tuple[Expr, Values]] = {}
        self._truths: dict[int, tuple[Expr, bool | None]] = {}

    def constant(self, expr: Expr) -> Constant | None:
        """Its value, if it can have only one."""
        if isinstance(expr, Constant):
            return expr
        values = self.values(expr)
        return Constant(expr.kind, *values) if values and len(values) == 1 else None

    def integer(self, expr: Expr) -> int | None:
        known = self.constant(expr)
        return known.value if known and isinstance(known.value, int) else None

    def values(self, expr: Expr) -> Values:
        if id(expr) not in self._values:
            self._values[id(expr)] = expr, _unless_too_deep(self._find_values, expr)
        return self._values[id(expr)][1]

    def truth(self, expr: Expr) -> bool | None:
        """Whether it always holds, or never. A list that is always empty never does."""
        if id(expr) not in self._truths:
            self._truths[id(expr)] = expr, _unless_too_deep(self._find_truth, expr)
        return self._truths[id(expr)][1]

    def _find_values(self, expr: Expr) -> Values:
        if isinstance(expr, Constant):
            return [expr.value]
        if isinstance(expr, Named):
            found = self._values_of(expr)
            if not isinstance(found, Named):
                return found
            if isinstance(expr, Parameter):
                return [expr.value]
            return self.values(body) if (body := self._body(expr)) else None
        if isinstance(expr, Operation):
            return self._of_an_operation(expr)
        if isinstance(expr, Compare) and len(expr.relations) == 1:
            return self._of_a_comparison(expr)
        if isinstance(expr, Conditional) and (holds := self.truth(expr.test)) is not None:
            return self.values(expr.then if holds else expr.otherwise)
        if isinstance(expr, OverItems) and expr.operator in _OF_NONE and self._finds_none(expr):
            return [_OF_NONE[expr.operator]]
        return None

    def _body(self, expr: Expr) -> Expr | None:
        if not (isinstance(expr, Defined) and isinstance(self._values_of(expr), Named)):
            return None
        definition = self._definitions[expr.definition]
        return definition.value if isinstance(definition, NamedExpr) else None

    def _of_an_operation(self, expr: Operation) -> Values:
        kind, operands = expr.operator, expr.operands
        if kind in _ON_INTEGERS:
            numbers = [self.integer(operand) for operand in operands]
            return None if None in numbers else [_ON_INTEGERS[kind](*numbers)]
        if kind is Operator.NOT and (holds := self.truth(operands[0])) is not None:
            return [not holds]
        if kind in (Operator.AND, Operator.OR) and (holds := self.truth(operands[0])) is not None:
            return self.values(operands[holds == (kind is Operator.AND)])
        if kind is Operator.SOME_CARD_DOES and self._some_card_does:
            assert isinstance(operands[0], Constant)
            return [self._some_card_does(operands[0].value)]
        return None

    def _of_a_comparison(self, expr: Compare) -> Values:
        left, right = map(self.values, expr.operands)
        if not (left and right) or min(len(left), len(right)) > 1:
            return None
        relation, pairs = expr.relations[0], list(product(left, right))
        if not all(_can_be_related(relation, *pair) for pair in pairs):
            return None
        return {_RELATIONS[relation](*pair) for pair in pairs}

    def _finds_none(self, expr: OverItems) -> bool:
        return self.truth(expr.items) is False or self.truth(expr.each) is False

    def _find_truth(self, expr: Expr) -> bool | None:
        if values := self.values(expr):
            truths = set(map(bool, values))
            return truths.pop() if len(truths) == 1 else None
        if body := self._body(expr):
            return self.truth(body)
        if isinstance(expr, Conditional) and (holds := self.truth(expr.test)) is not None:
            return self.truth(expr.then if holds else expr.otherwise)
        if isinstance(expr, OverItems) and expr.operator is ItemOperator.WHERE:
            return False if self._finds_none(expr) else None
        if isinstance(expr, Operation) and expr.operator in (Operator.AND, Operator.OR):
            decisive, both = expr.operator is Operator.OR, [*map(self.truth, expr.operands)]
            return decisive if decisive in both else None if None in both else not decisive
        return None


def _unless_too_deep(find: Callable[[Expr], Found | None], expr: Expr) -> Found | None:
    try:
        return find(expr)
    except RecursionError:
        return None


def _can_be_related(relation: Relation, one: object, other: object) -> bool:
    if relation.is_membership:
        return isinstance(one, str) and isinstance(other, tuple)
    return any(isinstance(one, sort) and isinstance(other, sort) for sort in (int | float, str))
