"""One use of a filter in the rules, and what its brackets hold."""

from collections.abc import Callable

from jinja2 import nodes as jinja

from cardgen.base.findings import Problem
from cardgen.expressions.brackets import Brackets, brackets_of, field_of_the_item, text_in
from cardgen.expressions.catalogue import CATALOGUE
from cardgen.play.language.building.lists import EachItem, each_item, letters_or_items
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.tree.nodes import Expr


class FilterUse:
    """It is used on a `value`."""

    def __init__(
        self,
        node: jinja.Filter,
        scope: Scope,
        value: Expr,
        translate: Callable[[jinja.Node, Scope], Expr],
    ) -> None:
        self.node = node
        self.name = node.name.partition(".")[0]
        self.scope = scope
        self.value = value
        self.translate = translate
        if node.dyn_args or node.dyn_kwargs:
            raise Problem(
                "expression-syntax", "a ruleset cannot spread a list over arguments with *"
            )
        has_names = "*" not in CATALOGUE[self.name].parameters
        self.brackets = brackets_of(node, self.name) if has_names else Brackets({})

    @property
    def options(self) -> dict[str, jinja.Expr]:
        return self.brackets.options

    @property
    def is_about_each(self) -> bool:
        return self.brackets.each is not None or "attribute" in self.options

    def option(self, name: str) -> Expr | None:
        return self.translate(self.options[name], self.scope) if name in self.options else None

    def needed(self, name: str) -> Expr:
        return self.translate(self.options[name], self.scope)

    def is_on(self, switch: str) -> bool:
        node = self.options.get(switch, jinja.Const(False))
        if not isinstance(node, jinja.Const):
            raise Problem("expression-syntax", f'in a ruleset, "{switch}" is a plain true or false')
        return bool(node.value)

    def item(self, items: Expr | None = None) -> EachItem:
        """Of the value, or of other `items` of its kind."""
        return each_item(self.scope, letters_or_items(items or self.value), self.brackets.item)

    def value_for(self, each: EachItem) -> Expr:
        """What the brackets give for an item. With nothing in them, that is the item."""
        if "attribute" in self.options and self.brackets.each is None:
            return self.field_of(each, self.path())
        return (
            self.translate(self.brackets.each, each.scope) if self.brackets.each else each.variable
        )

    def each(self) -> tuple[EachItem, Expr]:
        each = self.item()
        return each, self.value_for(each)

    def path(self) -> str:
        return path_in(self.options["attribute"], self.name)

    def field_of(self, each: EachItem, path: str) -> Expr:
        return self.translate(field_of_the_item(path), each.scope)


def path_in(node: jinja.Expr, name: str) -> str:
    """A field's name, or a place in a list. Kinds are checked before play, so it cannot vary."""
    if isinstance(node, jinja.Const) and type(node.value) is int:
        return str(node.value)
    if (path := text_in(node)) is None:
        message = f'in a ruleset, "{name}" needs the name of a field in quotes'
        raise Problem("expression-syntax", message, 'or work a value out, as in "map(it.cost)"')
    return path
