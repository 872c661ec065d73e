"""An expression, as Python."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from jinja2 import nodes as jinja

from cardgen.base.findings import Problem, Span, unknown
from cardgen.play.language.compiling.code import Mistake, too_deep
from cardgen.play.language.compiling.filters import FILTERS, filtered
from cardgen.play.language.compiling.kinds import (
    ALWAYS,
    ANYTHING,
    NEVER,
    NUMBER,
    TEXT,
    Kind,
    Value,
    code_of,
    common,
    kind_of,
    list_of,
    listed,
    mismatch,
)
from cardgen.play.language.compiling.syntax import parse_expression, parse_text
from cardgen.source.nodes import Node, Scalar, Sequence, text_of

if TYPE_CHECKING:
    from cardgen.play.language.compiling.names import Names

_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">="}
_TESTS = {
    "none": "({} is None)",
    "card": "isinstance({}, Piece)",
    "player": "isinstance({}, Player)",
    "even": "({} % 2 == 0)",
    "odd": "({} % 2 == 1)",
}
_LONGEST_RANGE = 10_000


@contextmanager
def at(span: Span) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise Mistake(problem, span) from None
    except RecursionError:
        raise Mistake(too_deep(), span) from None


@dataclass(frozen=True)
class Scope:
    """`own` holds the names that steps have given, with `me` and `this`."""

    names: "Names"
    own: Mapping[str, Value]

    def having(self, values: Mapping[str, Value]) -> "Scope":
        return Scope(self.names, {**self.own, **values})

    def constant(self, value: Any) -> Value:
        return Value(self.names.source.constant(value), kind_of(value))

    def read(self, node: Node) -> Value:
        """YAML takes the quotes off 'hearts', so a quoted word that names nothing is a text."""
        if isinstance(node, Sequence):
            return _paid_for(_list([self.read(item) for item in node.items]))
        with at(node.span):
            text = text_of(node)
            if isinstance(node, Scalar) and node.quoted and _is_a_word(text, self):
                return self.constant(text)
            if isinstance(node, Scalar) and node.is_blank:
                raise Problem("missing-field", "an expression is missing here")
            self.names.span = node.span
            return self.of(parse_expression(text))

    def read_as(self, node: Node, kind: Kind) -> str:
        with at(node.span):
            return code_of(self.read(node), kind)

    def words(self, node: Node) -> str:
        """A text with {{ }} in it."""
        with at(node.span):
            return f"joined([{', '.join(self.of(p).code for p in parse_text(text_of(node)))}])"

    def of(self, node: jinja.Node) -> Value:
        for kind, translate in _TRANSLATORS.items():
            if isinstance(node, kind):
                return _paid_for(translate(node, self))
        raise Problem("expression-syntax", "rules cannot use this kind of expression")

    def number(self, node: jinja.Node) -> str:
        return code_of(self.of(node), NUMBER)

    def whole(self, node: jinja.Node) -> str:
        return f"int({self.number(node)})"


def _paid_for(value: Value) -> Value:
    """A list that may hold lists is weighed as it is made. A name only gives one made before."""
    item = value.kind.item
    may_nest = item and (item == ANYTHING or item.name == "list")
    is_a_name = all(part.isidentifier() for part in value.code.split("."))
    return _weighed(value) if may_nest and not is_a_name else value


def _weighed(value: Value) -> Value:
    return value._replace(code=f"t.weigh({value.code})")


def _is_a_word(text: str, scope: Scope) -> bool:
    is_plain = all(word.isidentifier() for word in text.split()[:1]) and len(text.split()) < 2
    return is_plain and text not in ("true", "false", "none", *scope.names.known(scope))


def _list(items: list[Value]) -> Value:
    code = "".join(f"{item.code}, " for item in items)
    return Value(f"[{code}]", list_of(common(item.kind for item in items)))


def _arithmetic(node: jinja.BinExpr, scope: Scope) -> Value:
    left = scope.of(node.left)
    if left == {"and": NEVER, "or": ALWAYS}.get(node.operator):
        return left
    right = scope.of(node.right)
    if node.operator in ("and", "or"):
        return Value(f"({left.code} {node.operator} {right.code})", common((left.kind, right.kind)))
    if node.operator == "+" and (left.kind.item or right.kind.item):
        (first, one), (second, other) = listed(left), listed(right)
        items = common(own.kind.item or ANYTHING for own in (left, right))
        return Value(f"t.pay([*{first}, *{second}])", list_of(one if one == other else items))
    first, second = code_of(left, NUMBER), code_of(right, NUMBER)
    if node.operator == "**":
        return Value(f"power({first}, {second})", NUMBER)
    code = f"({first} {node.operator} {second})"
    return Value(f"bounded{code}" if node.operator == "*" else code, NUMBER)


def _unary(node: jinja.UnaryExpr, scope: Scope) -> Value:
    operand = scope.of(node.node).code if node.operator == "not" else scope.number(node.node)
    return Value(f"({node.operator} {operand})", NUMBER)


def _comparison(node: jinja.Compare, scope: Scope) -> Value:
    operands = [node.expr, *(operand.expr for operand in node.ops)]
    values, parts = [scope.of(each) for each in operands], []
    if sum(value.kind == ANYTHING or value.kind.name == "list" for value in values) > 1:
        # Two lists are compared item by item.
        values[0] = _weighed(values[0])
    for index, operand in enumerate(node.ops):
        left, right = values[index : index + 2]
        if operand.op in _COMPARISONS:
            _comparable(left, right, operand.op in ("eq", "ne"))
            scope.names.check_word(left.kind, operands[index + 1])
            scope.names.check_word(right.kind, operands[index])
            parts.append(f"{left.code} {_COMPARISONS[operand.op]} {right.code}")
            continue
        items = right.code
        if right.kind.name != "text":
            code, item = listed(right)
            _comparable(left, Value(code, item), True)
            items = f"t.pay({code})"
            for word in getattr(operands[index + 1], "items", ()):
                scope.names.check_word(left.kind, word)
        parts.append(f"{left.code} {'in' if operand.op == 'in' else 'not in'} {items}")
    if all(operand.op in _COMPARISONS for operand in node.ops):
        # As a chain, so that the die of 1 < roll(6) < 4 is rolled once.
        links = zip(node.ops, values[1:], strict=True)
        chain = "".join(f" {_COMPARISONS[link.op]} {value.code}" for link, value in links)
        return Value(f"({values[0].code}{chain})", NUMBER)
    return Value(f"({' and '.join(parts)})", NUMBER)


def _comparable(left: Value, right: Value, is_equality: bool) -> None:
    names = {left.kind.name, right.kind.name} - {"value", "nothing"}
    if len(names) > 1 and names != {"list", "zone"}:
        hint = left.note or right.note or None
        if "text" in names and "list" in names:
            hint = 'ask whether it is "in" the list, or take one card first, as in "role.top.side"'
        elif names & {"list", "zone"}:
            hint = mismatch(left if left.kind.item else right, "a number").hint
        elif names == {"card", "text"}:
            hint = 'compare a field of the card, as in "card.name"'
        raise Problem("wrong-type", f"this compares {left.kind} with {right.kind}", hint)
    if not is_equality and names - {"number", "text"}:
        raise mismatch(left if left.kind.name in names else right, "a number")


def _conditional(node: jinja.CondExpr, scope: Scope) -> Value:
    if (test := scope.of(node.test)) in (ALWAYS, NEVER) and node.expr2:
        return scope.of(node.expr1 if test == ALWAYS else node.expr2)
    one, other = scope.of(node.expr1), scope.of(node.expr2 or jinja.Const(None))
    kind = common((one.kind, other.kind))
    if not node.expr2 and (kind == NUMBER or kind.item):
        other = Value("0" if kind == NUMBER else "[]", kind)
    return Value(f"({one.code} if {test.code} else {other.code})", kind)


def _item(node: jinja.Getitem, scope: Scope) -> Value:
    holder = scope.of(node.node)
    if isinstance(node.arg, jinja.Const) and isinstance(node.arg.value, str):
        return scope.names.attribute(holder, node.arg.value, scope)
    items, kind = listed(holder)
    if isinstance(node.arg, jinja.Slice):
        ends = (
            scope.whole(end) if end else ""
            for end in (node.arg.start, node.arg.stop, node.arg.step)
        )
        return Value(f"t.pay({items}[{':'.join(ends)}])", list_of(kind))
    return Value(f"item_at({items}, {scope.whole(node.arg)})", kind)


def _test(node: jinja.Test, scope: Scope) -> Value:
    if node.name not in _TESTS:
        raise unknown("test", node.name, _TESTS, "expression-syntax")
    kind = scope.of(node.node).kind.name
    if (
        kind in ("card", "player")
        and "player" in (kind, node.name)
        and node.name in ("card", "player")
    ):
        return ALWAYS if kind == node.name else NEVER
    code = scope.number(node.node) if node.name in ("even", "odd") else scope.of(node.node).code
    return Value(_TESTS[node.name].format(code), NUMBER)


def _call(node: jinja.Call, scope: Scope) -> Value:
    name, count = getattr(node.node, "name", ""), 0 if node.kwargs else len(node.args)
    if name == "range" and 1 <= count <= 3:
        numbers = f"range({', '.join(map(scope.whole, node.args))})[:{_LONGEST_RANGE}]"
        return Value(f"list(t.pay({numbers}))", list_of(NUMBER))
    if name == "roll" and 1 <= count <= 2:
        scope.names.is_fixed = False
        return Value(f"t.roll({', '.join(map(scope.whole, node.args))})", NUMBER)
    if name in ("min", "max") and count > 1:
        return Value(f"{name}({', '.join(map(scope.number, node.args))})", NUMBER)
    hint = "the functions are range(stop), roll(sides), min(a, b) and max(a, b); filters follow a |"
    hint = f'it is a filter: write "… | {name}"' if name in FILTERS else hint
    raise Problem("expression-syntax", "this is no function, or has the wrong arguments", hint)


_TRANSLATORS: dict[Any, Callable[[Any, Scope], Value]] = {
    jinja.Const: lambda node, scope: scope.constant(node.value),
    jinja.TemplateData: lambda node, scope: scope.constant(node.data),
    jinja.Name: lambda node, scope: scope.names.name(node.name, scope),
    jinja.Getattr: lambda node, scope: scope.names.attribute(scope.of(node.node), node.attr, scope),
    (jinja.List, jinja.Tuple): lambda node, scope: _list([scope.of(item) for item in node.items]),
    jinja.Concat: lambda node, scope: Value(
        f"joined({_list([scope.of(part) for part in node.nodes]).code})", TEXT
    ),
    jinja.Getitem: _item,
    jinja.BinExpr: _arithmetic,
    jinja.UnaryExpr: _unary,
    jinja.Compare: _comparison,
    jinja.CondExpr: _conditional,
    jinja.Filter: filtered,
    jinja.Test: _test,
    jinja.Call: _call,
}
