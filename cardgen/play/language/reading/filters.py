"""The filters of the rules. In the brackets of most, `it` is each item in turn."""

from collections.abc import Callable
from typing import NamedTuple

from jinja2 import nodes as jinja

from cardgen.base.findings import Problem, unknown
from cardgen.play.language.building import lists, operations
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.lists import EachItem, each_item
from cardgen.play.language.building.lookup import attribute
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Operator

# The tests that `selectattr` takes, each with the name of its comparison in Jinja's tree.
_SELECTIONS = {
    **dict.fromkeys(("==", "eq", "equalto"), "eq"),
    **dict.fromkeys(("!=", "ne"), "ne"),
    **dict.fromkeys(("<", "lt"), "lt"),
    **dict.fromkeys((">", "gt"), "gt"),
    "in": "in",
    **dict.fromkeys(("<=", "le"), "lteq"),
    **dict.fromkeys((">=", "ge"), "gteq"),
}


class FilterUse(NamedTuple):
    """One use of a filter, on a `value`."""

    node: jinja.Filter
    scope: Scope
    value: Expr
    translate: Callable[[jinja.Node, Scope], Expr]

    @property
    def has_brackets(self) -> bool:
        return bool(self.node.args or self.node.kwargs)

    def written(self, index: int) -> jinja.Expr:
        if len(self.node.args) <= index:
            raise Problem("expression-syntax", f'"{self.node.name}" needs more in its brackets')
        return self.node.args[index]

    def argument(self) -> Expr:
        return self.translate(self.written(0), self.scope)

    def optional_argument(self) -> Expr | None:
        return self.argument() if self.node.args else None

    def keyword(self, name: str) -> jinja.Node | None:
        return next((own.value for own in self.node.kwargs if own.key == name), None)

    def each(self) -> tuple[EachItem, Expr]:
        """With what the brackets give for an item. `where(p=…)` calls the item `p`."""
        naming = next((own for own in self.node.kwargs if own.key != "reverse"), None)
        each = each_item(self.scope, self.value, str(naming.key) if naming else "it")
        given = naming.value if naming else next(iter(self.node.args), None)
        if isinstance(given, jinja.Const) and isinstance(given.value, str):
            return each, attribute(each.scope, each.variable, given.value)
        return each, self.translate(given, each.scope) if given else each.variable

    def refuse_brackets(self) -> None:
        if self.has_brackets:
            raise Problem("expression-syntax", f'"{self.node.name}" takes no arguments here')


FilterBuilder = Callable[[FilterUse], Expr]


class Filter(NamedTuple):
    """The `example` and what it is `about` are its row in the manual."""

    example: str
    about: str
    build: FilterBuilder


def _count(use: FilterUse) -> Expr:
    if use.has_brackets:
        return lists.of_tests(ItemOperator.COUNT, *use.each())
    return lists.length(use.value)


def _of_tests(operator: ItemOperator) -> FilterBuilder:
    return lambda use: lists.of_tests(operator, *use.each())


def _of_numbers(operator: ItemOperator) -> FilterBuilder:
    return lambda use: lists.of_numbers(operator, *use.each())


def _extreme_item(operator: ItemOperator) -> FilterBuilder:
    return lambda use: lists.extreme(operator, *use.each(), use.node.name)


def _extreme(of_numbers: ItemOperator, of_items: ItemOperator) -> FilterBuilder:
    """With `attribute=`, it gives the item, as in Jinja."""

    def build(use: FilterUse) -> Expr:
        if use.keyword("attribute"):
            return _extreme_item(of_items)(use)
        return _of_numbers(of_numbers)(use)

    return build


def _taken(operator: Operator) -> FilterBuilder:
    return lambda use: lists.taken(operator, use.value, use.optional_argument())


def _sort(use: FilterUse) -> Expr:
    reverse = use.keyword("reverse")
    is_reversed = use.translate(reverse, use.scope) if reverse else None
    return lists.in_order(*use.each(), is_reversed)


def _selected(use: FilterUse) -> tuple[EachItem, Expr]:
    test: jinja.Expr = jinja.Getitem(jinja.Name("it", "load"), use.written(0), "load")
    if len(use.node.args) > 1:
        name = str(getattr(use.written(1), "value", ""))
        if name not in _SELECTIONS:
            raise unknown("test", name, _SELECTIONS, "expression-syntax")
        test = jinja.Compare(test, [jinja.Operand(_SELECTIONS[name], use.written(2))])
    each = each_item(use.scope, use.value)
    return each, use.translate(test, each.scope)


def _rejectattr(use: FilterUse) -> Expr:
    each, test = _selected(use)
    return lists.where(each, operations.negation(test))


def _on_a_number(operator: Operator) -> FilterBuilder:
    def build(use: FilterUse) -> Expr:
        use.refuse_brackets()
        return operations.on_numbers(operator, use.value)

    return build


def _rearranged(operator: Operator) -> FilterBuilder:
    def build(use: FilterUse) -> Expr:
        use.refuse_brackets()
        return lists.rearranged(operator, use.value)

    return build


FILTERS = {
    "where": Filter(
        "hand | where(it.suit == led)", "Those that fit", lambda use: lists.where(*use.each())
    ),
    "without": Filter(
        "players | without(me)",
        "All but that one, or those",
        lambda use: lists.without(use.scope, use.value, use.argument()),
    ),
    "count": Filter("hand | count(it.rank > 9)", "How many there are, or how many fit", _count),
    "length": Filter("hand | length", "The same", _count),
    "any": Filter("hand | any(it.cost == 0)", "Whether one fits", _of_tests(ItemOperator.ANY)),
    "all": Filter("players | all(it.passed)", "Whether all fit", _of_tests(ItemOperator.ALL)),
    "sum": Filter("won | sum(it.points)", "The total", _of_numbers(ItemOperator.SUM)),
    "max": Filter(
        "board | max(it.attack)",
        "The greatest number, or 0",
        _extreme(ItemOperator.MAX, ItemOperator.HIGHEST),
    ),
    "min": Filter(
        "players.life | min",
        "The least number, or 0",
        _extreme(ItemOperator.MIN, ItemOperator.LOWEST),
    ),
    "highest": Filter(
        "trick | highest(it.rank)",
        "The item with the greatest, the first of any that tie; or none",
        _extreme_item(ItemOperator.HIGHEST),
    ),
    "lowest": Filter(
        "players | lowest(it.score)", "The item with the least", _extreme_item(ItemOperator.LOWEST)
    ),
    "top": Filter(
        "deck | top(3)", "The one that was put there last, or so many", _taken(Operator.LAST)
    ),
    "last": Filter("trick | last", "The same", _taken(Operator.LAST)),
    "bottom": Filter(
        "deck | bottom", "The one that was put there first, or so many", _taken(Operator.FIRST)
    ),
    "first": Filter("trick | first", "The same", _taken(Operator.FIRST)),
    "random": Filter("hand | random(2)", "One at random, or so many", _taken(Operator.PICK)),
    "sort": Filter("hand | sort(it.rank)", "In order, from the least", _sort),
    "reverse": Filter("players | reverse", "Backwards", _rearranged(Operator.REVERSE)),
    "unique": Filter("hand.suit | unique", "Each once", _rearranged(Operator.UNIQUE)),
    "list": Filter("hand | list", "The cards that are there now", _rearranged(Operator.COPY)),
    "starting_with": Filter(
        "players | starting_with(leader)",
        "Round from that one",
        lambda use: lists.rearranged(Operator.STARTING_WITH, use.value, use.argument()),
    ),
    "map": Filter(
        "hand | map(it.rank % 10)", "A value for each", lambda use: lists.mapped(*use.each())
    ),
    "groups": Filter(
        "hand | groups(it.suit)",
        "A list of those that are alike, for each value",
        lambda use: lists.groups(*use.each()),
    ),
    "flatten": Filter(
        "sets | flatten",
        "A list of lists, as one",
        lambda use: lists.flattened(use.scope, use.value),
    ),
    "longest_run": Filter(
        "hand | longest_run(it.rank)",
        "The most numbers in a row",
        _of_numbers(ItemOperator.LONGEST_RUN),
    ),
    "selectattr": Filter(
        "hand | selectattr('cost', '<', 3)", "As in Jinja", lambda use: lists.where(*_selected(use))
    ),
    "rejectattr": Filter("board | rejectattr('tapped')", "As in Jinja", _rejectattr),
    "default": Filter(
        "deck.top | default(discard.top)",
        "That, in place of none",
        lambda use: operations.one_or_other(Operator.DEFAULT, use.value, use.argument()),
    ),
    "join": Filter(
        "hand.name | join(', ')",
        "One text",
        lambda use: lists.joined(use.value, use.optional_argument() or constant("")),
    ),
    "lower": Filter(
        "card.suit | lower", "A text with no capitals", lambda use: operations.lower(use.value)
    ),
    "abs": Filter("(bid - tricks) | abs", "Without its sign", _on_a_number(Operator.ABSOLUTE)),
    "int": Filter("(gold / 2) | int", "Without its fraction", _on_a_number(Operator.WHOLE)),
    "round": Filter("(gold / 2) | round", "The nearest whole number", _on_a_number(Operator.ROUND)),
}
