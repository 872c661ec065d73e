"""Arithmetic, logic, comparisons and texts."""

from collections.abc import Sequence

from cardgen.base.findings import Problem
from cardgen.play.language.building.conversions import (
    as_list,
    as_number,
    as_whole,
    constant,
    held_against,
    item_kind,
    mismatch,
    spelt_as,
)
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.tree.expressions import (
    ALWAYS,
    NEVER,
    Compare,
    Conditional,
    Constant,
    FieldOf,
    Operation,
)
from cardgen.play.language.tree.kinds import NOTHING, NUMBER, TEXT, ValueKind, common, list_of
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Operator, Relation

_TESTS_OF_KIND = {Operator.IS_CARD: "card", Operator.IS_PLAYER: "player"}


def on_numbers(operator: Operator, *operands: Expr) -> Expr:
    """For any operator that takes numbers and gives one."""
    return Operation(NUMBER, operator, tuple(map(as_number, operands)))


def number_range(*ends: Expr) -> Expr:
    return Operation(list_of(NUMBER), Operator.RANGE, tuple(map(as_whole, ends)))


def roll(*sides_and_dice: Expr) -> Expr:
    return Operation(NUMBER, Operator.ROLL, tuple(map(as_whole, sides_and_dice)))


def negation(test: Expr) -> Expr:
    return Operation(NUMBER, Operator.NOT, (test,))


def one_or_other(operator: Operator, one: Expr, other: Expr) -> Expr:
    """For `AND`, `OR` and `DEFAULT`, which give one of their operands."""
    return Operation(common((one.kind, other.kind)), operator, (one, other))


def conditional(test: Expr, then: Expr, otherwise: Expr | None = None) -> Expr:
    """With no `otherwise`, a number is 0 and a list is empty."""
    if otherwise is not None:
        return Conditional(common((then.kind, otherwise.kind)), test, then, otherwise)
    if then.kind.item:
        return Conditional(then.kind, test, then, Operation(list_of(NOTHING), Operator.LIST, ()))
    return Conditional(then.kind, test, then, constant(0 if then.kind == NUMBER else None))


def is_a(operator: Operator, value: Expr) -> Expr:
    """For the operators whose names start with `IS_`, and that have one operand."""
    if operator in (Operator.IS_EVEN, Operator.IS_ODD):
        return on_numbers(operator, value)
    found, wanted = value.kind.name, _TESTS_OF_KIND.get(operator)
    # What is known to be a card may yet be none.
    if (found, wanted) in (("player", "player"), ("player", "card"), ("card", "player")):
        return ALWAYS if found == wanted else NEVER
    return Operation(NUMBER, operator, (value,))


def some_card_does(word: Expr) -> Expr:
    if not (isinstance(word, Constant) and word.kind == TEXT):
        raise Problem("wrong-type", "this needs a word in quotes", "write some_card_does('draw')")
    return Operation(NUMBER, Operator.SOME_CARD_DOES, (word,))


def text(*parts: Expr) -> Expr:
    return Operation(TEXT, Operator.TEXT, parts)


def lower(value: Expr) -> Expr:
    return Operation(TEXT, Operator.LOWER, (text(value),))


def shared_filter(kind: ValueKind, name: str, /, *given: Expr, **named: Expr) -> Expr:
    """A filter that templates have, on the first of what is `given`."""
    operands = constant(name), constant(tuple(named)), *given, *named.values()
    return Operation(kind, Operator.SHARED_FILTER, operands)


def compare(scope: Scope, first: Expr, *links: tuple[Relation, Expr]) -> Expr:
    operands = [first]
    for relation, right in links:
        operands[-1:] = _related(scope, operands[-1], relation, right)
    return Compare(NUMBER, tuple(operands), tuple(relation for relation, _ in links))


def _related(scope: Scope, left: Expr, relation: Relation, right: Expr) -> Sequence[Expr]:
    if not relation.is_membership:
        _check_alike(left.kind, right.kind, relation in (Relation.EQUAL, Relation.UNEQUAL))
        return (
            held_against(left, right.kind, scope.span),
            held_against(right, left.kind, scope.span),
        )
    if right.kind.name == "text":
        return left, right
    if isinstance(right, FieldOf) and right.name == "labels" and type(left) is Constant:
        left = constant(scope.names.spelling(left.value)) if left.kind == TEXT else left
    items, item = as_list(right), item_kind(right)
    _check_alike(left.kind, item, True)
    if isinstance(items, Operation) and items.operator is Operator.LIST:
        words = (held_against(word, left.kind, scope.span) for word in items.operands)
        items = Operation(items.kind, Operator.LIST, tuple(words))
    return spelt_as(left, item), items


def _check_alike(left: ValueKind, right: ValueKind, is_equality: bool) -> None:
    names = {left.name, right.name} - {"value", "nothing"}
    if len(names) > 1 and names != {"list", "zone"}:
        hint = left.note or right.note or None
        if "text" in names and "list" in names:
            hint = 'ask whether it is "in" the list, or take one card first, as in "role.top.side"'
        elif names & {"list", "zone"}:
            hint = mismatch(left if left.item else right, "a number").hint
        elif names == {"card", "text"}:
            hint = 'compare a field of the card, as in "card.name"'
        raise Problem("wrong-type", f"this compares {left} with {right}", hint)
    if not is_equality and names - {"number", "text"}:
        raise mismatch(left if left.name in names else right, "a number")
