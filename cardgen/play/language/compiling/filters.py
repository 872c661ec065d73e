"""The filters of the rules. In the brackets of most, `it` is each item in turn."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from jinja2 import nodes as jinja

from cardgen.base.findings import Problem, unknown
from cardgen.play.language.compiling.kinds import (
    NUMBER,
    TEXT,
    Kind,
    Value,
    code_of,
    common,
    list_of,
    listed,
)

if TYPE_CHECKING:
    from cardgen.play.language.compiling.values import Scope

# So many characters of compiled code count as one step.
_CHARACTERS_A_STEP = 40
_SELECTIONS = {
    **dict.fromkeys(("==", "eq", "equalto"), "eq"),
    "!=": "ne",
    "ne": "ne",
    "<": "lt",
    "lt": "lt",
    ">": "gt",
    "gt": "gt",
    "in": "in",
    "<=": "lteq",
    "le": "lteq",
    ">=": "gteq",
    "ge": "gteq",
}


def cost_of(code: str) -> int:
    return 1 + len(code) // _CHARACTERS_A_STEP


class Use:
    """One use of a filter."""

    def __init__(self, node: jinja.Filter, scope: "Scope") -> None:
        assert node.node
        self.node, self.scope, self.value = node, scope, scope.of(node.node)
        self.it = scope.names.source.fresh()

    @property
    def item(self) -> Kind:
        return listed(self.value)[1]

    def items(self, each: Value | None = None) -> str:
        return f"t.pay({listed(self.value)[0]}, {cost_of(each.code) if each else 1})"

    def each(self) -> Value:
        """What the brackets give for an item. `where(p=…)` calls the item `p`."""
        it, keywords = (
            Value(self.it, self.item),
            [k for k in self.node.kwargs if k.key != "reverse"],
        )
        name, given = (str(keywords[0].key), keywords[0].value) if keywords else ("it", None)
        given = given or next(iter(self.node.args), None)
        if isinstance(given, jinja.Const) and isinstance(given.value, str):
            return self.scope.names.attribute(it, given.value, self.scope)
        return self.scope.having({name: it}).of(given) if given else it

    def over(self, result: str, each: Value) -> str:
        return f"[{result} for {self.it} in {self.items(each)}]"

    def argument(self, index: int = 0) -> jinja.Expr:
        if len(self.node.args) <= index:
            raise Problem("expression-syntax", f'"{self.node.name}" needs more in its brackets')
        return self.node.args[index]

    def keyed(self, function: str, more: str = "") -> str:
        key = self.each()
        if key.kind.name not in ("number", "text", "value", "list"):
            hint = f'say what to compare, as in "{self.node.name}(it.rank)"'
            raise Problem("wrong-type", f"{key.kind} is no higher or lower than another", hint)
        return f"{function}({self.items(key)}, key=lambda {self.it}: {key.code}{more})"

    def where(self, test: Value, negation: str = "") -> Value:
        code = f"[{self.it} for {self.it} in {self.items(test)} if {negation}{test.code}]"
        return Value(code, list_of(self.item))


class Filter(NamedTuple):
    example: str
    about: str
    translate: Callable[[Use], Value]


def filtered(node: jinja.Filter, scope: "Scope") -> Value:
    # Jinja reads "| first.suit" as the name of one filter.
    name, *attributes = node.name.split(".")
    if name not in FILTERS:
        raise unknown("filter", name, FILTERS, "expression-syntax")
    value = FILTERS[name].translate(Use(node, scope))
    for attribute in attributes:
        value = scope.names.attribute(value, attribute, scope)
    return value


def _count(use: Use) -> Value:
    has_a_test = use.node.args or use.node.kwargs
    return Value(
        f"len({use.where(use.each()).code if has_a_test else listed(use.value)[0]})", NUMBER
    )


def _folded(form: str, is_of_numbers: bool = True) -> Callable[[Use], Value]:
    def translate(use: Use) -> Value:
        each = use.each()
        code = code_of(each, NUMBER) if is_of_numbers else each.code
        return Value(form.format(use.over(code, each)), NUMBER)

    return translate


def _extreme(function: str) -> Callable[[Use], Value]:
    def translate(use: Use) -> Value:
        if any(keyword.key == "attribute" for keyword in use.node.kwargs):
            return Value(use.keyed(function, ", default=None"), use.item)
        return _folded(f"{function}({{}}, default=0)")(use)

    return translate


def _end(function: str, part: str) -> Callable[[Use], Value]:
    def translate(use: Use) -> Value:
        items = listed(use.value)[0]
        if not use.node.args:
            return Value(f"{function}({items})", use.item)
        count = f"max({use.scope.whole(use.argument())}, 0)"
        return Value(f"t.pay({items}{part.format(count)})", list_of(use.item))

    return translate


def _map(use: Use) -> Value:
    each = use.each()
    return Value(use.over(each.code, each), list_of(each.kind))


def _flatten(use: Use) -> Value:
    inner, item = listed(Value(use.it, use.item))
    return Value(f"[x for {use.it} in {use.items()} for x in t.pay({inner})]", list_of(item))


def _sort(use: Use) -> Value:
    given = (use.scope.of(k.value).code for k in use.node.kwargs if k.key == "reverse")
    return Value(use.keyed("sorted", f", reverse=bool({next(given, 0)})"), list_of(use.item))


def _groups(use: Use) -> Value:
    key = use.each()
    return Value(
        f"groups({use.items(key)}, lambda {use.it}: {key.code})", list_of(list_of(use.item))
    )


def _without(use: Use) -> Value:
    other = use.scope.of(use.argument())
    test = f"{use.it} in t.pay({other.code})" if other.kind.item else f"{use.it} == {other.code}"
    return use.where(Value(f"({test})", NUMBER), "not ")


def _by_attribute(negation: str) -> Callable[[Use], Value]:
    def translate(use: Use) -> Value:
        test: jinja.Expr = jinja.Getitem(jinja.Name("it", "load"), use.argument(), "load")
        if len(use.node.args) > 1:
            name = str(getattr(use.argument(1), "value", ""))
            if name not in _SELECTIONS:
                raise unknown("test", name, _SELECTIONS, "expression-syntax")
            test = jinja.Compare(test, [jinja.Operand(_SELECTIONS[name], use.argument(2))])
        return use.where(use.scope.having({"it": Value(use.it, use.item)}).of(test), negation)

    return translate


def _random(use: Use) -> Value:
    use.scope.names.is_fixed = False
    if not use.node.args:
        return Value(f"t.pick({use.items()})", use.item)
    return Value(f"t.pick({use.items()}, {use.scope.whole(use.argument())})", list_of(use.item))


def _default(use: Use) -> Value:
    other = use.scope.of(use.argument())
    code = f"first([x for x in [{use.value.code}] if x is not None] or [{other.code}])"
    return Value(code, common((use.value.kind, other.kind)))


def _refuse_arguments(use: Use) -> None:
    if use.node.args or use.node.kwargs:
        raise Problem("expression-syntax", f'"{use.node.name}" takes no arguments here')


def _on_a_number(function: str) -> Callable[[Use], Value]:
    def translate(use: Use) -> Value:
        _refuse_arguments(use)
        return Value(f"{function}({code_of(use.value, NUMBER)})", NUMBER)

    return translate


def _on_a_list(form: str) -> Callable[[Use], Value]:
    def translate(use: Use) -> Value:
        if "{1}" not in form:
            _refuse_arguments(use)
        given = use.scope.of(use.argument()).code if "{1}" in form else ""
        return Value(form.format(use.items(), given), list_of(use.item))

    return translate


def _join(use: Use) -> Value:
    between = use.scope.of(next(iter(use.node.args), jinja.Const("")))
    return Value(f"joined({use.items()}, joined([{between.code}]))", TEXT)


_TOP, _BOTTOM = _end("last", "[::-1][:{}][::-1]"), _end("first", "[:{}]")
FILTERS = {
    "where": Filter("hand | where(it.suit == led)", "Those that fit", lambda u: u.where(u.each())),
    "without": Filter("players | without(me)", "All but that one, or those", _without),
    "count": Filter("hand | count(it.rank > 9)", "How many there are, or how many fit", _count),
    "length": Filter("hand | length", "The same", _count),
    "any": Filter("hand | any(it.cost == 0)", "Whether one fits", _folded("any({})", False)),
    "all": Filter("players | all(it.passed)", "Whether all fit", _folded("all({})", False)),
    "sum": Filter("won | sum(it.points)", "The total", _folded("sum({})")),
    "max": Filter("board | max(it.attack)", "The greatest number, or 0", _extreme("max")),
    "min": Filter("players.life | min", "The least number, or 0", _extreme("min")),
    "highest": Filter(
        "trick | highest(it.rank)",
        "The item with the greatest, the first of any that tie; or none",
        lambda use: Value(use.keyed("max", ", default=None"), use.item),
    ),
    "lowest": Filter(
        "players | lowest(it.score)",
        "The item with the least",
        lambda use: Value(use.keyed("min", ", default=None"), use.item),
    ),
    "top": Filter("deck | top(3)", "The one that was put there last, or so many", _TOP),
    "last": Filter("trick | last", "The same", _TOP),
    "bottom": Filter("deck | bottom", "The one that was put there first, or so many", _BOTTOM),
    "first": Filter("trick | first", "The same", _BOTTOM),
    "random": Filter("hand | random(2)", "One at random, or so many", _random),
    "sort": Filter("hand | sort(it.rank)", "In order, from the least", _sort),
    "reverse": Filter("players | reverse", "Backwards", _on_a_list("{0}[::-1]")),
    "unique": Filter("hand.suit | unique", "Each once", _on_a_list("list(dict.fromkeys({0}))")),
    "list": Filter("hand | list", "The cards that are there now", _on_a_list("list({0})")),
    "starting_with": Filter(
        "players | starting_with(leader)",
        "Round from that one",
        _on_a_list("starting_with({0}, {1})"),
    ),
    "map": Filter("hand | map(it.rank % 10)", "A value for each", _map),
    "groups": Filter(
        "hand | groups(it.suit)", "A list of those that are alike, for each value", _groups
    ),
    "flatten": Filter("sets | flatten", "A list of lists, as one", _flatten),
    "longest_run": Filter(
        "hand | longest_run(it.rank)", "The most numbers in a row", _folded("longest_run({})")
    ),
    "selectattr": Filter("hand | selectattr('cost', '<', 3)", "As in Jinja", _by_attribute("")),
    "rejectattr": Filter("board | rejectattr('tapped')", "As in Jinja", _by_attribute("not ")),
    "default": Filter("deck.top | default(discard.top)", "That, in place of none", _default),
    "join": Filter("hand.name | join(', ')", "One text", _join),
    "lower": Filter(
        "card.suit | lower",
        "A text with no capitals",
        lambda use: Value(f"joined([{use.value.code}]).lower()", TEXT),
    ),
    "abs": Filter("(bid - tricks) | abs", "Without its sign", _on_a_number("abs")),
    "int": Filter("(gold / 2) | int", "Without its fraction", _on_a_number("int")),
    "round": Filter("(gold / 2) | round", "The nearest whole number", _on_a_number("round")),
}
