"""Expressions and `x in list if condition`, read by Jinja's parser. Its trees are shared."""

import re
import warnings
from functools import lru_cache
from typing import NamedTuple

from jinja2 import TemplateSyntaxError, nodes

from cardgen.base.findings import Problem
from cardgen.expressions.sandbox import SANDBOX
from cardgen.play.language.mistakes import too_deep

_BRACED = re.compile(r"\{\{(.*)\}\}", re.DOTALL)


class ForClause(NamedTuple):
    name: str
    items: nodes.Expr
    condition: nodes.Node | None


def _parsed(source: str, text: str) -> list[nodes.Node]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return SANDBOX.parse(source).body
    except TemplateSyntaxError as error:
        hint = None
        if text.count("(") != text.count(")"):
            hint = "inside { }, put an expression that has a comma in quotes"
        elif re.search(r"[^=!<>]=[^=]", text):
            hint = 'to compare, write "=="'
        reason = (error.message or "").replace("end of print statement", "the end")
        raise Problem("expression-syntax", f'cannot read "{text[:80]}": {reason}', hint) from None
    except (RecursionError, ValueError):
        raise too_deep() from None


@lru_cache(maxsize=2048)
def parse_expression(text: str) -> nodes.Expr:
    text = braced[1] if (braced := _BRACED.fullmatch(text.strip())) else text
    parts = parse_text(f"{{{{ {text} }}}}", text)
    if len(parts) != 1:
        raise Problem("expression-syntax", f'"{text[:80]}" is more than one expression')
    return parts[0]


def parse_text(source: str, text: str = "") -> list[nodes.Expr]:
    body = _parsed(source, text or source)
    if not all(isinstance(part, nodes.Output) for part in body):
        raise Problem("expression-syntax", "a ruleset takes {{ }} in a text, but no {% %} tags")
    return [part for output in body if isinstance(output, nodes.Output) for part in output.nodes]


@lru_cache(maxsize=512)
def parse_clause(text: str) -> ForClause:
    hint = 'write it like "card in hand" or "card in hand if card.cost <= mana"'
    if re.match(r"\s*\w+\s+in\b", text):
        [loop, *rest] = _parsed(f"{{% for {text} %}}{{% endfor %}}", text)
        if isinstance(loop, nodes.For) and isinstance(loop.target, nodes.Name) and not rest:
            assert isinstance(loop.iter, nodes.Expr)
            return ForClause(loop.target.name, loop.iter, loop.test)
    raise Problem("expression-syntax", f'"{text[:80]}" does not name what is taken from what', hint)
