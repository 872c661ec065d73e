"""What the brackets of a filter say. Templates and rules read them with this one function."""

from typing import NamedTuple

from jinja2 import nodes

from cardgen.base.findings import Problem, unknown
from cardgen.expressions.catalogue import CATALOGUE

# What the item is called where the brackets do not mention it. No expression can spell this.
UNNAMED = "$item"
# In Jinja, these start with an argument that is not about an item.
_OTHER_FIRST_ARGUMENT = ("sort", "unique", "sum", "groupby")


class Brackets(NamedTuple):
    """`each` is worked out for every item, which it calls `item`. `options` are all the rest.

    `map('title')` may name a filter, which is then in `each`, or else a card's `field`.
    """

    options: dict[str, nodes.Expr]
    each: nodes.Expr | None = None
    item: str = UNNAMED
    field: str | None = None


def brackets_of(node: nodes.Filter, name: str) -> Brackets:
    """For a filter whose arguments have names."""
    parameters = CATALOGUE[name].parameters
    given = list(node.args)
    keywords = {str(own.key): own.value for own in node.kwargs}
    if "each" not in parameters:
        return Brackets(_options(name, given, keywords))
    word = text_in(given[0]) if given else None
    if name == "map" and word in CATALOGUE:
        each = nodes.Filter(the_item(), word, given[1:], node.kwargs, None, None)
        field = None if given[1:] or keywords else word
        return Brackets({}, each.set_lineno(node.lineno), UNNAMED, field)  # type: ignore[arg-type]
    item = next((key for key in keywords if key not in parameters[1:]), None)
    if item and not given and _may_be_for_each(keywords[item]):
        each_one = keywords.pop(item)
    elif given and _is_for_each(given[0], name):
        item, each_one = "it", given.pop(0)
    else:
        return Brackets(_options(name, given, keywords))
    options = _options(name, given, keywords, is_for_each=True)
    if (path := text_in(each_one)) is not None:
        return Brackets(options, field_of_the_item(path))
    return Brackets(options, each_one, item)


def text_in(node: nodes.Node) -> str | None:
    return node.value if isinstance(node, nodes.Const) and isinstance(node.value, str) else None


def the_item() -> nodes.Expr:
    return nodes.Name(UNNAMED, "load", lineno=1)


def field_of_the_item(path: str) -> nodes.Expr:
    """As `attribute=` names one: `cost`, `owner.gold`, or `0` for the first of a pair."""
    value = the_item()
    for part in path.split("."):
        key = nodes.Const(int(part) if part.isdecimal() else part)
        value = nodes.Getitem(value, key, "load", lineno=1)
    return value


def _may_be_for_each(node: nodes.Expr) -> bool:
    """`sort(revers=true)` is a slip, and does not call each item `revers`."""
    return not isinstance(node, nodes.Const) or isinstance(node.value, str)


def _is_for_each(node: nodes.Expr, name: str) -> bool:
    if name in _OTHER_FIRST_ARGUMENT:
        names = (own for own in (node, *node.find_all(nodes.Name)) if isinstance(own, nodes.Name))
        # Jinja's `groupby` takes its next argument in the place after the field.
        is_a_field = text_in(node) is not None and name != "groupby"
        return is_a_field or any(own.name == "it" for own in names)
    is_a_switch = isinstance(node, nodes.Const) and isinstance(node.value, bool)
    return not (is_a_switch and "case_sensitive" in CATALOGUE[name].parameters)


def _options(
    name: str, given: list[nodes.Expr], keywords: dict[str, nodes.Expr], is_for_each: bool = False
) -> dict[str, nodes.Expr]:
    own = CATALOGUE[name]
    taken = ("each", "attribute") if is_for_each else ("each",)
    parameters = [key for key in own.parameters if key not in taken]
    hint = f'write it like "{own.example}"'
    options = dict(zip(parameters, given, strict=False))
    # A second value for each item must not pass for a switch.
    is_second = is_for_each and any(_is_for_each(node, "groupby") for node in given)
    if len(given) > len(parameters) or options.keys() & keywords.keys() or is_second:
        raise Problem("expression-syntax", f'"{name}" has too much in its brackets', hint)
    for key in keywords:
        if key not in parameters:
            raise unknown(f'argument of "{name}"', key, parameters, "expression-syntax", hint)
    options |= keywords
    if any(key not in options for key in own.needs):
        raise Problem("expression-syntax", f'"{name}" needs more in its brackets', hint)
    return options
