"""One value with Jinja in it."""

import re
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from jinja2 import TemplateSyntaxError, Undefined, UndefinedError, nodes
from jinja2.parser import Parser

from cardgen.base import limits
from cardgen.base.budget import Overrun, spend
from cardgen.base.findings import Problem, unknown
from cardgen.expressions.binding import SyntaxProblem, bound_tree
from cardgen.expressions.cells import NO_NUMBER
from cardgen.expressions.comparisons import name_in
from cardgen.expressions.costs import limit_text, metered_tree
from cardgen.expressions.filters import to_text
from cardgen.expressions.patterns import Pattern
from cardgen.expressions.sandbox import SANDBOX, read_field

Scope = Mapping[str, Any]

_DOTTED = re.compile(r"\{\{\s*([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)\s*\}\}")
_OPENING = re.compile(r"\{[{%#]|\{$")
_LITERALS = frozenset(("true", "false", "none", "True", "False", "None"))
_NAME_WITH_SPACES = re.compile(r"\{\{\s*(\w+(?: \w+)+)\s*\}\}")
_TAKEN_NAMES = ("card", "deck", "game", "true", "false", "none", "not", "self", "range")
# These could recurse, or read files.
_REFUSED_TAGS = (
    *(nodes.Macro, nodes.CallBlock, nodes.Block, nodes.Extends),
    *(nodes.Include, nodes.Import, nodes.FromImport, nodes.ScopedEvalContextModifier),
)


class Expression:
    """Text in which `{{ }}` and `{% %}` are evaluated.

    A lone `{{ … }}` gives its value, of any type; anything else gives text. `reads` names the
    variables that the result depends on.
    """

    def __init__(self, source: str) -> None:
        limits.enforce(len(source), "the text", limits.TEXT_CHARACTERS, "characters")
        self.source = source
        self.is_constant = "{{" not in source and "{%" not in source
        self.reads: tuple[str, ...] = ()
        # Most expressions only read fields, which needs neither Jinja's parser nor its runtime.
        self._parts = None if self.is_constant else _plain_parts(source)
        if self._parts:
            self.reads = tuple({part[0]: None for part in self._parts if isinstance(part, list)})
        elif not self.is_constant:
            names = (n.name for n in self.tree.find_all(nodes.Name) if n.ctx == "load")
            self.reads = tuple(dict.fromkeys(names))

    @staticmethod
    @lru_cache(maxsize=4096)
    def of(source: str) -> "Expression":
        return Expression(source)

    @staticmethod
    def bare(text: str) -> "Expression":
        """One that may be written without its braces, as a condition is."""
        source = text.strip()
        if source.startswith("{{") and re.search(r"\}\}.*\{\{", source):
            message = "this gives text, which is always true"
            raise Problem("expression-syntax", message, "write the condition without braces")
        return Expression.of(source if source.startswith("{{") else f"{{{{ {source} }}}}")

    @cached_property
    def tree(self) -> nodes.Template:
        return parse(self.source)

    @cached_property
    def needs(self) -> tuple[str, ...]:
        """Those of `reads` that it does not set by itself."""
        own = {name.name for name in self.tree.find_all(nodes.Name) if name.ctx != "load"}
        return tuple(name for name in self.reads if name not in (*own, "loop", "range"))

    @cached_property
    def fields_of_a_card(self) -> tuple[str, ...]:
        """The names that it reads, with `card.cost` as `cost`."""
        found = []
        for node in self.tree.find_all((nodes.Name, nodes.Getattr, nodes.Getitem)):
            if isinstance(node, nodes.Name) or name_in(node.node) == "card":  # type: ignore[attr-defined]
                found.append(name_in(node))
        return tuple(dict.fromkeys(name for name in found if name and name != "card"))

    def __reduce__(self) -> tuple[Any, ...]:
        return Expression, (self.source,)

    def evaluate(self, scope: Scope) -> Any:
        if self.is_constant:
            return self.source
        try:
            parts = self._parts
            if parts is None:
                spend(len(self.source) // 4)
                return _settled(self._run({n: scope[n] for n in self.reads if n in scope}))
            if len(parts) == 1:
                return _follow(parts[0], scope)
            texts = [p if type(p) is str else to_text(_follow(p, scope)) for p in parts]
            limit_text(sum(map(len, texts)))
            return "".join(texts)
        except Overrun:
            raise
        except Exception as error:
            raise explain(error, scope) from None

    @cached_property
    def _run(self) -> Callable[[dict[str, Any]], Any]:
        tree = metered_tree(self.tree)
        # Metering has changed it, so whoever asks next gets a new one.
        del self.tree
        body = tree.body
        parts = body[0].nodes if len(body) == 1 and isinstance(body[0], nodes.Output) else []
        if len(parts) != 1 or isinstance(parts[0], nodes.TemplateData):
            return SANDBOX.from_string(tree).render
        assignment = nodes.Assign(nodes.Name("result", "store"), parts[0], lineno=1)
        template = SANDBOX.from_string(nodes.Template([assignment], lineno=1))

        def run(variables: dict[str, Any]) -> Any:
            context = template.new_context(variables, shared=True)
            for _ in template.root_render_func(context):
                pass
            return context.vars["result"]

        return run


def _plain_parts(source: str) -> list[str | list[str]] | None:
    """Literal text and dotted paths, if the source holds nothing else."""
    parts = _DOTTED.split(source.removesuffix("\n"))
    if any(_OPENING.search(text) for text in parts[::2]) or _LITERALS.intersection(parts[1::2]):
        return None
    return [part.split(".") if index % 2 else part for index, part in enumerate(parts) if part]


def _follow(path: Sequence[str], scope: Scope) -> Any:
    if path[0] not in scope:
        raise UndefinedError(f"'{path[0]}' is undefined")
    value = scope[path[0]]
    for name in path[1:]:
        value = read_field(value, name)
    if type(value) is list or isinstance(value, Undefined):
        return _settled(value)
    return value


def _settled(value: Any) -> Any:
    """The value with nothing left pending in it: no undefined part, no one-shot iterator."""
    if isinstance(value, Undefined):
        # Printing a strict undefined raises its error. The lax one is `a if b` with b false.
        return str(value) or None
    if type(value) is dict:
        return {key: _settled(item) for key, item in value.items()}
    if type(value) in (list, tuple, range) or isinstance(value, Iterator):
        return tuple(map(_settled, value))
    if type(value) is str:
        limit_text(len(value))
    return 0 if value is NO_NUMBER else value


def parse(source: str) -> nodes.Template:
    try:
        with warnings.catch_warnings():
            # Python frowns on an escape such as \d, which a pattern needs and Jinja keeps.
            warnings.simplefilter("ignore")
            tree = bound_tree(Parser(SANDBOX, source))
        _check_names(tree)
        return tree
    except TemplateSyntaxError as error:
        message = f"this Jinja cannot be read: {error.message}"
        spaced = _NAME_WITH_SPACES.search(source)
        hint = spaced and f"for a field with spaces, write {{{{ {expression_for(spaced[1])} }}}}"
        raise SyntaxProblem(Problem("expression-syntax", message, hint), error.lineno) from None
    except (RecursionError, ValueError):
        message = "this Jinja is past the limit of Python's nesting, or of a number's digits"
        raise SyntaxProblem(Problem("limit", message), 1) from None


def expression_for(field: str) -> str:
    """How a template names a field of its card."""
    is_plain = field.isidentifier() and field.lower() not in _TAKEN_NAMES
    return field if is_plain else f"card[{field!r}]"


def _check_names(tree: nodes.Template) -> None:
    for tag in tree.find_all((nodes.For, *_REFUSED_TAGS)):
        if not isinstance(tag, nodes.For) or tag.recursive:
            hint = 'the tags are for, if, set, with, filter and raw; reuse goes in "components"'
            problem = Problem("expression-syntax", "this kind of Jinja tag cannot be used", hint)
            raise SyntaxProblem(problem, tag.lineno)
    for call in tree.find_all((nodes.Filter, nodes.Test)):
        assert isinstance(call, nodes.Filter | nodes.Test)
        if isinstance(call, nodes.Test) and call.name not in SANDBOX.tests:
            names = sorted(filter(str.isidentifier, SANDBOX.tests))
            problem = unknown("test", call.name, names, "expression-syntax")
            raise SyntaxProblem(problem, call.lineno)
        if call.name in ("find_all", "matching") and call.args:
            _check_pattern(call.args[0])


def _check_pattern(node: nodes.Expr) -> None:
    if isinstance(node, nodes.Const) and isinstance(node.value, str):
        try:
            Pattern.of(node.value)
        except Problem as problem:
            raise SyntaxProblem(problem, node.lineno) from None


def explain(error: Exception, scope: Scope) -> Problem:
    """Whatever an expression raised, as a problem in the game."""
    if isinstance(error, Problem):
        return error
    name = re.fullmatch(r"'(\w+)' is undefined", str(error))
    if name and isinstance(error, UndefinedError):
        known = [variable for variable in scope if not variable.startswith("$")]
        return unknown("name", name[1], known, "undefined-name")
    hint = None
    if "NoneType" in str(error):
        hint = 'a value here is empty: test it first with "if"'
    elif isinstance(error, TypeError) and re.search(
        r"\bstr\b.*\b(int|float)\b|int'.*'str", str(error)
    ):
        hint = 'text is used as a number: declare the field as "integer", or write "| int" after it'
    return Problem("expression-failed", f"the expression failed: {error}", hint)
