"""`it` in a template. Jinja has no functions, so what is said of each item is compiled as one."""

from typing import Any, cast

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.parser import Parser
from jinja2.visitor import NodeTransformer

from cardgen.base.findings import Problem
from cardgen.expressions.brackets import Brackets, brackets_of, field_of_the_item, the_item
from cardgen.expressions.catalogue import CATALOGUE, check_filter
from cardgen.expressions.costs import through

# Its value is the body of a function, and its arguments are the item's variable and a price.
FOR_EACH = "$each"
IS_A_FIELD = "$is_a_field"


class SyntaxProblem(Problem):
    """Jinja that cannot be read, at `line` of the expression's own text."""

    def __init__(self, problem: Problem, line: int) -> None:
        super().__init__(problem.rule, problem.message, problem.hint, problem.suggestion)
        self.line = line


def bound_tree(parser: Parser) -> nodes.Template:
    """In it an item is no `Name`, so that only an `it` outside such brackets reads a field."""
    return cast(nodes.Template, _Binding(parser).visit(parser.parse(), {}))


class _Binding(NodeTransformer):
    def __init__(self, parser: Parser) -> None:
        self._parser = parser

    def visit_Name(self, node: nodes.Name, items: dict[str, nodes.Expr]) -> nodes.Node:
        return items.get(node.name, node)

    def visit_Filter(self, node: nodes.Filter, items: dict[str, nodes.Expr]) -> nodes.Node:
        # Jinja reads "| first.suit" as the name of one filter.
        name, *fields = node.name.split(".") if node.node else [node.name]
        node.name = name
        brackets = _brackets(node)
        if brackets and brackets.each:
            options = {key: self.visit(own, items) for key, own in brackets.options.items()}
            options["each"] = self._function(brackets, items, node.lineno)
            node.node = self.visit(node.node, items) if node.node else None
            node.args = []
            node.kwargs = cast(Any, [nodes.Keyword(key, own) for key, own in options.items()])
        else:
            self.generic_visit(node, items)
        value: nodes.Expr = node
        for field in fields:
            value = nodes.Getattr(value, field, "load", lineno=node.lineno)
        return value

    def _function(self, brackets: Brackets, items: dict[str, nodes.Expr], line: int) -> nodes.Expr:
        assert brackets.each
        variable = self._parser.free_identifier(line)
        inner = {**items, brackets.item: variable}
        body = self.visit(brackets.each, inner)
        if brackets.field:
            test = through(IS_A_FIELD, self.visit(the_item(), inner), nodes.Const(brackets.field))
            field = self.visit(field_of_the_item(brackets.field), inner)
            body = nodes.CondExpr(test, field, body, lineno=line)
        steps = 1 + sum(1 for _ in body.find_all(nodes.Node))
        return through(FOR_EACH, body, variable, nodes.Const(steps))


def _brackets(node: nodes.Filter) -> Brackets | None:
    """Those of a filter that goes through items. Any other gets its arguments as they are."""
    try:
        check_filter(node.name, in_rules=False)
        if "each" not in CATALOGUE[node.name].parameters or node.dyn_args or node.dyn_kwargs:
            return None
        return brackets_of(node, node.name)
    except Problem as problem:
        raise SyntaxProblem(problem, node.lineno) from None


class ItemCodeGenerator(CodeGenerator):
    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:
        if node.name != FOR_EACH:
            super().visit_Filter(node, frame)
            return
        assert node.node
        variable, steps = node.args
        self.write(f"{self.filters[FOR_EACH]}(lambda ")
        self.visit(variable, frame)
        self.write(": ")
        self.visit(node.node, frame)
        self.write(", ")
        self.visit(steps, frame)
        self.write(")")
