"""What an expression compares: for telling why it failed, and for finding misspelt terms."""

from collections.abc import Iterator

from jinja2 import nodes

from cardgen.expressions.sandbox import SANDBOX

_BETWEEN_OPERANDS = frozenset(
    ("==", "!=", "<", "<=", ">", ">=", "and", "or", "not", "in", "is", "if", "else")
)
_EQUALITIES = frozenset(("eq", "ne", "equalto", "==", "!=", "in", "notin"))


def operands(condition: str) -> list[str]:
    """The source of each part of `{{ a + b <= c and d }}` that is compared or tested."""
    parts = [""]
    depth = 0
    previous = ""
    tokens = list(SANDBOX.lex(condition))[1:-1]
    for _, kind, text in tokens:
        if kind == "operator":
            depth += (text in "([{") - (text in ")]}")
        if not depth and kind != "string" and text in _BETWEEN_OPERANDS and previous != ".":
            parts.append("")
        else:
            parts[-1] += text
        previous = text
    return [" ".join(part.split()) for part in parts if part.strip()]


def name_in(node: nodes.Node) -> str | None:
    """The field that `type`, `card.type` or `card['type']` reads."""
    if isinstance(node, nodes.Name):
        return node.name
    if isinstance(node, nodes.Getattr):
        return node.attr
    return next(_texts_in(node.arg), None) if isinstance(node, nodes.Getitem) else None


def compared_texts(tree: nodes.Node) -> Iterator[tuple[str, str, int]]:
    """Each field that is compared with quoted text: its name, the text, and the line."""
    for one, other in _equated(tree):
        for field, literal in ((one, other), (other, one)):
            if name := name_in(field):
                yield from ((name, text, literal.lineno) for text in _texts_in(literal))


def _equated(tree: nodes.Node) -> Iterator[tuple[nodes.Node, nodes.Node]]:
    for node in tree.find_all((nodes.Compare, nodes.Test, nodes.Filter)):
        if isinstance(node, nodes.Compare):
            yield from ((node.expr, each.expr) for each in node.ops if each.op in _EQUALITIES)
        elif isinstance(node, nodes.Test) and node.name in _EQUALITIES and node.args:
            yield node.node, node.args[0]
        elif isinstance(node, nodes.Filter) and node.name in ("selectattr", "rejectattr"):
            match node.args:
                case [nodes.Const(value=str(name)), nodes.Const(value=str(test)), value]:
                    if test in _EQUALITIES:
                        yield nodes.Name(name, "load"), value


def _texts_in(node: nodes.Node) -> Iterator[str]:
    items = node.items if isinstance(node, nodes.List | nodes.Tuple) else [node]
    for item in items:
        if isinstance(item, nodes.Const) and isinstance(item.value, str) and item.value:
            yield item.value
