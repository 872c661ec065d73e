"""The filters, in rules. `expressions/catalogue.py` lists them, and says what each means.

Those that go through cards are compiled, for speed. The others call the templates' own function.
"""

from collections.abc import Callable

from jinja2 import nodes as jinja

from cardgen.base.findings import Problem
from cardgen.expressions.brackets import UNNAMED, field_of_the_item, text_in, the_item
from cardgen.expressions.catalogue import CATALOGUE
from cardgen.play.language.building import lists, operations
from cardgen.play.language.building.conversions import as_list, as_number, constant, item_kind
from cardgen.play.language.building.lists import each_item, letters_or_items
from cardgen.play.language.reading.filter_use import FilterUse, path_in
from cardgen.play.language.tree.kinds import ANYTHING, NUMBER, TEXT, ValueKind, common, list_of
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Operator

FilterBuilder = Callable[[FilterUse], Expr]

# The tests that compare, each with the name of its comparison in Jinja's tree.
_COMPARISONS = {
    **dict.fromkeys(("==", "eq", "equalto"), "eq"),
    **dict.fromkeys(("!=", "ne"), "ne"),
    **dict.fromkeys(("<", "lt", "lessthan"), "lt"),
    **dict.fromkeys((">", "gt", "greaterthan"), "gt"),
    **dict.fromkeys(("<=", "le"), "lteq"),
    **dict.fromkeys((">=", "ge"), "gteq"),
    "in": "in",
}


def _shared(use: FilterUse, kind: ValueKind, value: Expr) -> Expr:
    options = {key: use.needed(key) for key in use.options}
    return operations.shared_filter(kind, use.name, value, **options)


def _of_a_text(kind: ValueKind) -> FilterBuilder:
    return lambda use: _shared(use, kind, operations.text(use.value))


def _of_a_number(kind: ValueKind) -> FilterBuilder:
    return lambda use: _shared(use, kind, as_number(use.value))


def _plain(build: Callable[[Expr], Expr]) -> FilterBuilder:
    """For one that takes no arguments."""
    return lambda use: build(use.value)


def _count(use: FilterUse) -> Expr:
    if use.is_about_each:
        return lists.of_tests(ItemOperator.COUNT, *use.each())
    return lists.length(letters_or_items(use.value))


def _of_tests(operator: ItemOperator) -> FilterBuilder:
    return lambda use: lists.of_tests(operator, *use.each())


def _sum(use: FilterUse) -> Expr:
    each = use.item()
    given = use.options.get("attribute")
    is_a_place = isinstance(given, jinja.Const) and each.variable.kind.item
    if given is None or is_a_place or text_in(given) is not None:
        value = use.value_for(each)
    else:
        value = use.translate(given, each.scope)
    start = use.option("start")
    if start and start.kind.item:
        return lists.concatenation(start, lists.flattened(use.scope, lists.mapped(each, value)))
    total = lists.of_numbers(ItemOperator.SUM, each, value)
    return operations.on_numbers(Operator.ADD, start, total) if start else total


def _average(use: FilterUse) -> Expr:
    each, value = use.each()
    return operations.shared_filter(NUMBER, "average", lists.mapped(each, as_number(value)))


def _ordered(use: FilterUse, key: Expr) -> Expr:
    return key if use.is_on("case_sensitive") else lists.order_key(key)


def _extreme_item(operator: ItemOperator) -> FilterBuilder:
    def build(use: FilterUse) -> Expr:
        each, key = use.each()
        return lists.extreme(operator, each, _ordered(use, key), use.name)

    return build


def _extreme(of_values: ItemOperator, of_items: ItemOperator) -> FilterBuilder:
    """With `attribute=`, it gives the item, as in Jinja."""

    def build(use: FilterUse) -> Expr:
        if "attribute" in use.options:
            return _extreme_item(of_items)(use)
        return lists.extreme_value(of_values, *use.each(), use.is_on("case_sensitive"))

    return build


def _taken(operator: Operator) -> FilterBuilder:
    def build(use: FilterUse) -> Expr:
        count = use.option("count")
        taken = lists.taken(operator, letters_or_items(use.value), count)
        return lists.joined(taken, constant("")) if count and _is_a_text(use.value) else taken

    return build


def _is_a_text(value: Expr) -> bool:
    return value.kind.name == "text"


def _reverse(value: Expr) -> Expr:
    backwards = lists.rearranged(Operator.REVERSE, letters_or_items(value))
    return lists.joined(backwards, constant("")) if _is_a_text(value) else backwards


def _sort(use: FilterUse) -> Expr:
    each = use.item()
    if "attribute" in use.options:
        keys = [use.field_of(each, path) for path in use.path().split(",")]
    else:
        keys = [use.value_for(each)]
    keys = [_ordered(use, key) for key in keys]
    key = lists.list_with(*keys) if keys[1:] else keys[0]
    return lists.in_order(each, key, use.option("reverse"))


def _unique(use: FilterUse) -> Expr:
    each, key = use.each()
    return lists.unique(each, key if use.is_on("case_sensitive") else lists.likeness_key(key))


def _map(use: FilterUse) -> Expr:
    each = use.item()
    field = use.brackets.field
    if field and lists.has_a_field(each, field):
        return lists.mapped(each, use.field_of(each, field))
    return lists.mapped(each, use.value_for(each))


def _groupby(use: FilterUse) -> Expr:
    each, value = use.each()
    in_order = use.item(lists.in_order(each, _ordered(use, value)))
    groups = each_item(use.scope, lists.groups(in_order, _ordered(use, value)), "")
    member = each_item(groups.scope, groups.variable, use.brackets.item)
    shared = lists.taken(Operator.FIRST, lists.mapped(member, use.value_for(member)))
    return lists.mapped(groups, lists.list_with(shared, groups.variable))


def _selection(*, is_of_a_field: bool, is_kept: bool) -> FilterBuilder:
    def build(use: FilterUse) -> Expr:
        given = list(use.node.args)
        if use.node.kwargs or (is_of_a_field and not given):
            raise _miswritten(use)
        subject = (
            field_of_the_item(path_in(given.pop(0), use.name)) if is_of_a_field else the_item()
        )
        each = each_item(use.scope, letters_or_items(use.value), UNNAMED)
        test = use.translate(_test(use, subject, given), each.scope)
        return lists.where(each, test if is_kept else operations.negation(test))

    return build


def _test(use: FilterUse, subject: jinja.Expr, given: list[jinja.Expr]) -> jinja.Expr:
    if not given:
        return subject
    name = text_in(given[0]) or ""
    if name not in _COMPARISONS:
        return jinja.Test(subject, name, given[1:], [], None, None)
    if len(given) != 2:
        raise _miswritten(use)
    return jinja.Compare(subject, [jinja.Operand(_COMPARISONS[name], given[1])])


def _miswritten(use: FilterUse) -> Problem:
    hint = f'write it like "{CATALOGUE[use.name].example}"'
    return Problem("expression-syntax", f'"{use.name}" has the wrong arguments', hint)


def _default(use: FilterUse) -> Expr:
    other = use.option("default_value") or constant("")
    if use.is_on("boolean"):
        return operations.one_or_other(Operator.OR, use.value, other)
    return operations.one_or_other(Operator.DEFAULT, lists.or_none(use.scope, use.value), other)


def _join(use: FilterUse) -> Expr:
    items = lists.mapped(*use.each()) if use.is_about_each else letters_or_items(use.value)
    return lists.joined(items, use.option("d") or constant(""))


def _as_texts(use: FilterUse) -> Expr:
    each = each_item(use.scope, letters_or_items(use.value), "")
    return lists.mapped(each, operations.text(each.variable))


def _number(use: FilterUse) -> Expr:
    """For `int` and `float`, which also read a text."""
    if use.name == "int" and use.value.kind == NUMBER and not use.options:
        return operations.on_numbers(Operator.WHOLE, use.value)
    value = (
        use.value if _is_a_text(use.value) or use.value.kind == ANYTHING else as_number(use.value)
    )
    otherwise = use.option("default") or constant(0)
    return _shared(use, common((NUMBER, otherwise.kind)), value)


def _round(use: FilterUse) -> Expr:
    if use.options:
        return _shared(use, NUMBER, as_number(use.value))
    return operations.on_numbers(Operator.ROUND, use.value)


def _format(use: FilterUse) -> Expr:
    given = [use.translate(node, use.scope) for node in use.node.args]
    named = {str(own.key): use.translate(own.value, use.scope) for own in use.node.kwargs}
    return operations.shared_filter(TEXT, "format", operations.text(use.value), *given, **named)


def _in_parts(use: FilterUse) -> Expr:
    items = letters_or_items(use.value)
    filling = use.option("fill_with") or constant(None)
    return _shared(use, list_of(list_of(common((item_kind(items), filling.kind)))), as_list(items))


def _tally(use: FilterUse) -> Expr:
    items = letters_or_items(use.value)
    pairs = _shared(use, list_of(list_of(common((item_kind(items), NUMBER)))), as_list(items))
    # They come as tuples, which equal no list of the rules.
    each = each_item(use.scope, pairs, "")
    return lists.mapped(each, lists.rearranged(Operator.COPY, each.variable))


def _starting_with(use: FilterUse) -> Expr:
    items = letters_or_items(use.value)
    return lists.rearranged(Operator.STARTING_WITH, items, use.needed("item"))


FILTERS: dict[str, FilterBuilder] = {
    "where": lambda use: lists.where(*use.each()),
    "select": _selection(is_of_a_field=False, is_kept=True),
    "reject": _selection(is_of_a_field=False, is_kept=False),
    "selectattr": _selection(is_of_a_field=True, is_kept=True),
    "rejectattr": _selection(is_of_a_field=True, is_kept=False),
    "without": lambda use: lists.without(
        use.scope, letters_or_items(use.value), use.needed("unwanted")
    ),
    "unique": _unique,
    **dict.fromkeys(("first", "bottom"), _taken(Operator.FIRST)),
    **dict.fromkeys(("last", "top"), _taken(Operator.LAST)),
    "random": _taken(Operator.PICK),
    "highest": _extreme_item(ItemOperator.HIGHEST),
    "lowest": _extreme_item(ItemOperator.LOWEST),
    **dict.fromkeys(("count", "length"), _count),
    "any": _of_tests(ItemOperator.ANY),
    "all": _of_tests(ItemOperator.ALL),
    "sum": _sum,
    "max": _extreme(ItemOperator.MAX, ItemOperator.HIGHEST),
    "min": _extreme(ItemOperator.MIN, ItemOperator.LOWEST),
    "average": _average,
    "longest_run": lambda use: lists.of_numbers(ItemOperator.LONGEST_RUN, *use.each()),
    "gaps": lambda use: _shared(use, list_of(NUMBER), _as_texts(use)),
    "sort": _sort,
    "reverse": _plain(_reverse),
    "starting_with": _starting_with,
    "list": _plain(lambda value: lists.rearranged(Operator.COPY, letters_or_items(value))),
    "map": _map,
    "groups": lambda use: lists.groups(*use.each()),
    "groupby": _groupby,
    "tally": _tally,
    "flatten": lambda use: lists.flattened(use.scope, use.value),
    **dict.fromkeys(("batch", "slice"), _in_parts),
    "abs": _plain(lambda value: operations.on_numbers(Operator.ABSOLUTE, value)),
    **dict.fromkeys(("int", "float"), _number),
    "round": _round,
    **dict.fromkeys(("signed", "plural"), _of_a_number(TEXT)),
    "join": _join,
    "listing": lambda use: _shared(use, TEXT, _as_texts(use)),
    "string": _plain(operations.text),
    "lower": _plain(operations.lower),
    **dict.fromkeys(("upper", "capitalize", "title", "uncapitalize"), _of_a_text(TEXT)),
    **dict.fromkeys(("trim", "truncate", "replace"), _of_a_text(TEXT)),
    "format": _format,
    "wordcount": _of_a_text(NUMBER),
    "find_all": _of_a_text(list_of(TEXT)),
    **dict.fromkeys(("default", "d"), _default),
}
