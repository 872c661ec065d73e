"""An expression in Jinja, as a part of the tree."""

from collections.abc import Callable
from typing import Any

from jinja2 import nodes as jinja

from cardgen.base.findings import Problem, nearest, unknown
from cardgen.expressions.catalogue import check_filter
from cardgen.play.language.building import lists, operations, zone_parts
from cardgen.play.language.building.conversions import as_kind, constant
from cardgen.play.language.building.lookup import attribute, called, named, number_for
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.mistakes import at
from cardgen.play.language.reading.filter_use import FilterUse
from cardgen.play.language.reading.filters import FILTERS
from cardgen.play.language.reading.syntax import parse_clause, parse_expression, parse_text
from cardgen.play.language.tree.expressions import ALWAYS, NEVER, Settled
from cardgen.play.language.tree.kinds import TALLY, ValueKind
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Operator, Relation
from cardgen.play.language.tree.steps import Taking
from cardgen.source.nodes import Node, Scalar, Sequence, text_of

_ARITHMETIC = {
    "+": Operator.ADD,
    "-": Operator.SUBTRACT,
    "*": Operator.MULTIPLY,
    "/": Operator.DIVIDE,
    "//": Operator.FLOOR_DIVIDE,
    "%": Operator.REMAINDER,
    "**": Operator.POWER,
}
_SIGNS = {"-": Operator.NEGATIVE, "+": Operator.POSITIVE}
_RELATIONS = {
    "eq": Relation.EQUAL,
    "ne": Relation.UNEQUAL,
    "lt": Relation.LESS,
    "lteq": Relation.AT_MOST,
    "gt": Relation.MORE,
    "gteq": Relation.AT_LEAST,
    "in": Relation.IN,
    "notin": Relation.NOT_IN,
}
_TESTS = {
    "none": Operator.IS_NONE,
    "card": Operator.IS_CARD,
    "player": Operator.IS_PLAYER,
    "even": Operator.IS_EVEN,
    "odd": Operator.IS_ODD,
}
_EXTREMES = {"min": Operator.LESSER, "max": Operator.GREATER}


def read(node: Node, scope: Scope) -> Expr:
    if isinstance(node, Sequence):
        return lists.list_with(*[read(item, scope) for item in node.items])
    with at(node.span):
        text = text_of(node)
        if is_a_quoted_word(node, scope):
            return constant(text)
        if isinstance(node, Scalar) and node.is_blank:
            raise Problem("missing-field", "an expression is missing here")
        return translate(parse_expression(text), scope.at(node.span))


def is_a_quoted_word(node: Node, scope: Scope) -> bool:
    """YAML takes the quotes off 'hearts', so a quoted word that names nothing is a text."""
    if not (isinstance(node, Scalar) and node.quoted):
        return False
    words = node.text.split()
    is_plain = len(words) < 2 and all(word.isidentifier() for word in words)
    return is_plain and node.text not in ("true", "false", "none") and not scope.knows(node.text)


def read_as(node: Node, scope: Scope, kind: ValueKind) -> Expr:
    with at(node.span):
        return as_kind(read(node, scope), kind)


def read_parts(node: Node, scope: Scope) -> list[Expr]:
    """Those of a text with {{ }} in it."""
    with at(node.span):
        return [translate(part, scope.at(node.span)) for part in parse_text(text_of(node))]


def read_taking(node: Node, scope: Scope) -> tuple[Taking, Scope]:
    """`card in hand if …`, with the scope that knows the name."""
    with at(node.span):
        name, items, condition = parse_clause(text_of(node))
        here = scope.at(node.span)
        each = lists.each_item(here, translate(items, here), name)
        test = translate(condition, each.scope) if condition else None
        return each.taking(test), each.scope.at(scope.span)


def translate(node: jinja.Node, scope: Scope) -> Expr:
    if type(node) not in _TRANSLATORS:
        raise Problem("expression-syntax", "a ruleset cannot use this kind of expression")
    return _TRANSLATORS[type(node)](node, scope)


def _all_of(nodes: list[jinja.Expr], scope: Scope) -> list[Expr]:
    return [translate(node, scope) for node in nodes]


def _arithmetic(node: jinja.BinExpr, scope: Scope) -> Expr:
    left, right = translate(node.left, scope), translate(node.right, scope)
    if node.operator == "+" and (left.kind.item or right.kind.item):
        return lists.concatenation(left, right)
    return operations.on_numbers(_ARITHMETIC[node.operator], left, right)


def _logic(node: jinja.And | jinja.Or, scope: Scope) -> Expr:
    operator, enough = (Operator.AND, NEVER) if node.operator == "and" else (Operator.OR, ALWAYS)
    left = translate(node.left, scope)
    if left == enough:
        return left
    return operations.one_or_other(operator, left, translate(node.right, scope))


def _sign(node: jinja.UnaryExpr, scope: Scope) -> Expr:
    return operations.on_numbers(_SIGNS[node.operator], translate(node.node, scope))


def _comparison(node: jinja.Compare, scope: Scope) -> Expr:
    first = translate(node.expr, scope)
    links = [(_RELATIONS[link.op], translate(link.expr, scope)) for link in node.ops]
    return operations.compare(scope, first, *links)


def _conditional(node: jinja.CondExpr, scope: Scope) -> Expr:
    test = translate(node.test, scope)
    if isinstance(test, Settled) and node.expr2:
        return translate(node.expr1 if test.value else node.expr2, scope)
    then = translate(node.expr1, scope)
    otherwise = translate(node.expr2, scope) if node.expr2 else None
    return operations.conditional(test, then, otherwise)


def _item(node: jinja.Getitem, scope: Scope) -> Expr:
    subject, index = translate(node.node, scope), node.arg
    if (parts := zone_parts.parts_of(subject)) and not isinstance(index, jinja.Slice):
        return zone_parts.part(parts, translate(index, scope))
    if subject.kind.name == TALLY.name:
        return number_for(scope, subject, translate(index, scope))
    if isinstance(index, jinja.Const) and isinstance(index.value, str):
        return attribute(scope, subject, index.value)
    if isinstance(index, jinja.Slice):
        ends = index.start, index.stop, index.step
        return lists.sliced(subject, *[translate(end, scope) if end else None for end in ends])
    return lists.item_at(subject, translate(index, scope))


def _filtered(node: jinja.Filter, scope: Scope) -> Expr:
    # Jinja reads "| first.suit" as the name of one filter.
    name, *attributes = node.name.split(".")
    check_filter(name, in_rules=True)
    assert node.node
    value = FILTERS[name](FilterUse(node, scope, translate(node.node, scope), translate))
    for each in attributes:
        value = attribute(scope, value, each)
    return value


def _test(node: jinja.Test, scope: Scope) -> Expr:
    if node.name not in _TESTS:
        raise unknown("test", node.name, _TESTS, "expression-syntax")
    return operations.is_a(_TESTS[node.name], translate(node.node, scope))


def _call(node: jinja.Call, scope: Scope) -> Expr:
    name = getattr(node.node, "name", "")
    count = 0 if node.kwargs else len(node.args)
    defined = [own for _, own in scope.names.functions] if not node.kwargs else []
    if isinstance(node.node, jinja.Getattr) and node.node.attr in defined:
        subject = translate(node.node.node, scope)
        return called(scope, subject, node.node.attr, _all_of(node.args, scope))
    if isinstance(node.node, jinja.Name) and name in defined:
        return called(scope, None, name, _all_of(node.args, scope))
    if name == "range" and 1 <= count <= 3:
        return operations.number_range(*_all_of(node.args, scope))
    if name == "roll" and 1 <= count <= 2:
        return operations.roll(*_all_of(node.args, scope))
    if name == "some_card_does" and count == 1:
        return operations.some_card_does(translate(node.args[0], scope))
    if name in _EXTREMES and count > 1:
        return operations.on_numbers(_EXTREMES[name], *_all_of(node.args, scope))
    hint = "the functions are range(stop), roll(sides), min(a, b) and max(a, b); filters follow a |"
    hint = f'it is a filter: write "… | {name}"' if name in FILTERS else hint
    if meant := nearest(name or getattr(node.node, "attr", ""), defined):
        hint = f'did you mean "{meant}"?'
    raise Problem("expression-syntax", "this is no function, or has the wrong arguments", hint)


def _list(node: jinja.List | jinja.Tuple, scope: Scope) -> Expr:
    return lists.list_with(*_all_of(node.items, scope))


_TRANSLATORS: dict[type, Callable[[Any, Scope], Expr]] = {
    jinja.Const: lambda node, _: constant(node.value),
    jinja.TemplateData: lambda node, _: constant(node.data),
    jinja.Name: lambda node, scope: named(scope, node.name),
    jinja.Getattr: lambda node, scope: attribute(scope, translate(node.node, scope), node.attr),
    jinja.Getitem: _item,
    jinja.List: _list,
    jinja.Tuple: _list,
    jinja.Concat: lambda node, scope: operations.text(*_all_of(node.nodes, scope)),
    **dict.fromkeys((jinja.Add, jinja.Sub, jinja.Mul, jinja.Pow), _arithmetic),
    **dict.fromkeys((jinja.Div, jinja.FloorDiv, jinja.Mod), _arithmetic),
    jinja.Neg: _sign,
    jinja.Pos: _sign,
    jinja.And: _logic,
    jinja.Or: _logic,
    jinja.Not: lambda node, scope: operations.negation(translate(node.node, scope)),
    jinja.Compare: _comparison,
    jinja.CondExpr: _conditional,
    jinja.Filter: _filtered,
    jinja.Test: _test,
    jinja.Call: _call,
}
