"""Making lists, taking from them, and going through their items."""

from typing import NamedTuple

from cardgen.base.findings import Problem
from cardgen.play.language.building.conversions import (
    as_list,
    as_number,
    as_whole,
    constant,
    item_kind,
    spelt_as,
)
from cardgen.play.language.building.lookup import holders_of
from cardgen.play.language.building.operations import negation, text
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.tree.expressions import Operation, OverItems, Variable
from cardgen.play.language.tree.kinds import ANYTHING, NUMBER, TEXT, ValueKind, common, list_of
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Operator
from cardgen.play.language.tree.steps import Taking

_FEW = {
    Operator.FIRST: Operator.FIRST_FEW,
    Operator.LAST: Operator.LAST_FEW,
    Operator.PICK: Operator.PICK_FEW,
}
_OF_WORDS = {ItemOperator.MAX: ItemOperator.LAST_WORD, ItemOperator.MIN: ItemOperator.FIRST_WORD}
_OF_ITEMS = {
    ItemOperator.MAX: ItemOperator.HIGHEST,
    ItemOperator.LAST_WORD: ItemOperator.HIGHEST,
    ItemOperator.MIN: ItemOperator.LOWEST,
    ItemOperator.FIRST_WORD: ItemOperator.LOWEST,
}


def list_with(*items: Expr) -> Expr:
    return Operation(list_of(common(item.kind for item in items)), Operator.LIST, items)


def concatenation(one: Expr, other: Expr) -> Expr:
    operands = as_list(one), as_list(other)
    item = item_kind(one)
    if item != item_kind(other):
        item = common(own.kind.item or ANYTHING for own in operands)
    return Operation(list_of(item), Operator.CONCATENATE, operands)


def letters_or_items(value: Expr) -> Expr:
    """A filter goes through the letters of a text."""
    if value.kind.name != "text":
        return value
    return Operation(list_of(TEXT), Operator.LETTERS, (value,))


def length(items: Expr) -> Expr:
    return Operation(NUMBER, Operator.LENGTH, (as_list(items),))


def item_at(items: Expr, index: Expr) -> Expr:
    return Operation(item_kind(items), Operator.ITEM, (as_list(items), as_whole(index)))


def sliced(items: Expr, start: Expr | None, stop: Expr | None, step: Expr | None) -> Expr:
    ends = (as_whole(end) if end else constant(None) for end in (start, stop, step))
    return rearranged(Operator.SLICE, items, *ends)


def taken(operator: Operator, items: Expr, count: Expr | None = None) -> Expr:
    """For `FIRST`, `LAST` and `PICK`: one item, or a list of so many."""
    if count is None:
        return Operation(item_kind(items), operator, (as_list(items),))
    return rearranged(_FEW[operator], items, as_whole(count))


def rearranged(operator: Operator, items: Expr, *more: Expr) -> Expr:
    """For any operator that gives a list of some of the same items."""
    return Operation(list_of(item_kind(items)), operator, (as_list(items), *more))


def joined(items: Expr, between: Expr) -> Expr:
    return Operation(TEXT, Operator.JOIN, (as_list(items), text(between)))


class EachItem(NamedTuple):
    """What is worked out for each item is built in `scope`, which knows it as `variable`."""

    items: Expr
    variable: Variable
    scope: Scope

    def over(self, kind: ValueKind, operator: ItemOperator, each: Expr) -> Expr:
        return OverItems(kind, operator, self.items, self.variable, each)

    def taking(self, condition: Expr | None = None) -> Taking:
        """For a loop or a choice."""
        return Taking(self.variable, self.items, condition)


def each_item(scope: Scope, items: Expr, name: str = "it") -> EachItem:
    return EachItem(as_list(items), *scope.bind(name, item_kind(items)))


def has_a_field(each: EachItem, name: str) -> bool:
    """Whether the items may be cards or players that have it."""
    kind = each.variable.kind
    holders = holders_of(each.scope, name)
    return bool(holders) if kind == ANYTHING else kind.name in holders


def where(each: EachItem, test: Expr) -> Expr:
    return each.over(list_of(each.variable.kind), ItemOperator.WHERE, test)


def without(scope: Scope, items: Expr, unwanted: Expr) -> Expr:
    """All but one item, or all but those of a list."""
    each = each_item(scope, items, "")
    operator = Operator.IS_AMONG if unwanted.kind.item else Operator.IS_SAME
    operands = each.variable, spelt_as(unwanted, each.variable.kind)
    return where(each, negation(Operation(NUMBER, operator, operands)))


def mapped(each: EachItem, value: Expr) -> Expr:
    return each.over(list_of(value.kind), ItemOperator.MAP, value)


def flattened(scope: Scope, lists: Expr) -> Expr:
    each = each_item(scope, lists, "")
    kind = list_of(item_kind(each.variable))
    return each.over(kind, ItemOperator.GATHER, as_list(each.variable))


def of_tests(operator: ItemOperator, each: EachItem, test: Expr) -> Expr:
    """For `COUNT`, `ANY` and `ALL`."""
    return each.over(NUMBER, operator, test)


def of_numbers(operator: ItemOperator, each: EachItem, number: Expr) -> Expr:
    """For any operator that makes one number from a number for each item."""
    return each.over(NUMBER, operator, as_number(number))


def extreme(operator: ItemOperator, each: EachItem, key: Expr, called: str = "highest") -> Expr:
    """For `HIGHEST` and `LOWEST`. A hint uses the name by which it is `called`."""
    _check_order(key, called)
    return each.over(each.variable.kind, operator, key)


def extreme_value(operator: ItemOperator, each: EachItem, value: Expr, is_exact: bool) -> Expr:
    """For `MAX` and `MIN`, which give 0 for an empty list. Capitals count if it `is_exact`."""
    if value.kind.name == "text":
        return each.over(TEXT, operator if is_exact else _OF_WORDS[operator], value)
    if value.kind.name == "list":
        return each.over(ANYTHING, operator, value)
    return of_numbers(operator, each, value)


def or_none(scope: Scope, value: Expr) -> Expr:
    """The same, except that the greatest or least of an empty list is none."""
    if not (isinstance(value, OverItems) and value.operator in _OF_ITEMS):
        return value
    values = OverItems(
        list_of(value.each.kind), ItemOperator.MAP, value.items, value.variable, value.each
    )
    each = each_item(scope, values, "")
    key = order_key(each.variable) if value.operator in _OF_WORDS.values() else each.variable
    return each.over(value.kind, _OF_ITEMS[value.operator], key)


def order_key(value: Expr) -> Expr:
    is_maybe_a_text = value.kind.name in ("text", "value")
    return Operation(value.kind, Operator.ORDER_KEY, (value,)) if is_maybe_a_text else value


def likeness_key(value: Expr) -> Expr:
    may_differ = value.kind.name in ("text", "value") and not value.kind.ignores_capitals
    return Operation(value.kind, Operator.LIKENESS_KEY, (value,)) if may_differ else value


def unique(each: EachItem, key: Expr) -> Expr:
    if key == each.variable:
        return rearranged(Operator.UNIQUE, each.items)
    return each.over(list_of(each.variable.kind), ItemOperator.UNIQUE, key)


def in_order(each: EachItem, key: Expr, is_reversed: Expr | None = None) -> Expr:
    _check_order(key, "sort")
    kind, is_reversed = list_of(each.variable.kind), is_reversed or constant(False)
    return OverItems(kind, ItemOperator.SORT, each.items, each.variable, key, is_reversed)


def groups(each: EachItem, key: Expr) -> Expr:
    return each.over(list_of(list_of(each.variable.kind)), ItemOperator.GROUPS, key)


def _check_order(key: Expr, called: str) -> None:
    if key.kind.name not in ("number", "text", "value", "list"):
        hint = f'say what to compare, as in "{called}(it.rank)"'
        raise Problem("wrong-type", f"{key.kind} is no higher or lower than another", hint)
