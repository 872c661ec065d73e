"""A step of the rules, and the list of the verbs that one can start with."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base.findings import Problem, unknown
from cardgen.play.language.compiling.code import Function, Mistake
from cardgen.play.language.compiling.filters import cost_of
from cardgen.play.language.compiling.kinds import NUMBER, Kind, Value, listed, one_or_more
from cardgen.play.language.compiling.syntax import parse_clause
from cardgen.play.language.compiling.values import Scope, at
from cardgen.source import nodes
from cardgen.source.nodes import Node, Scalar, text_of, wrong_shape

if TYPE_CHECKING:
    from cardgen.play.language.compiling.compiler import Compiler


class Verb(NamedTuple):
    """`keys` says what each further key means. A name that ends in ! is required."""

    name: str
    about: str
    keys: Mapping[str, str]
    write: Callable[["Step"], None]

    @property
    def allowed(self) -> list[str]:
        return [self.name, *(key.rstrip("!") for key in self.keys), "if"]


VERBS: dict[str, Verb] = {}
Writer = Callable[["Step"], None]


def verb(name: str, keys: Mapping[str, str] | None = None) -> Callable[[Writer], Writer]:
    """The function's docstring is the verb's description in the manual."""

    def register(write: Writer) -> Writer:
        VERBS[name] = Verb(name, " ".join((write.__doc__ or "").split()), keys or {}, write)
        return write

    return register


class Taking(NamedTuple):
    """`card in hand if …`, as Python. `scope` knows the name."""

    name: str
    variable: str
    items: str
    condition: str
    scope: Scope

    @property
    def loop(self) -> str:
        test = f" if {self.condition}" if self.condition else ""
        return f"for {self.variable} in t.pay({self.items}, {cost_of(self.condition)}){test}"


def taking(node: Node, scope: Scope) -> Taking:
    with at(node.span):
        name, items, condition = parse_clause(text_of(node))
        scope.names.span = node.span
        code, kind = listed(scope.of(items))
        variable = scope.names.source.fresh()
        inner = scope.having({name: Value(variable, kind)})
        return Taking(name, variable, code, inner.of(condition).code if condition else "", inner)


@dataclass
class Step:
    """A verb may change `scope`, for the steps after it."""

    node: nodes.Mapping
    scope: Scope
    function: Function
    compiler: "Compiler"

    def __getitem__(self, key: str) -> Node:
        return self.node.values[key]

    def has(self, key: str) -> bool:
        return self.node.given(key) is not None

    def refuse_a_value(self, key: str) -> None:
        """For a verb that needs none. "true" does no harm."""
        given = self.node.given(key)
        if given and getattr(given, "text", "").lower() not in ("true", "yes"):
            problem = Problem("wrong-type", f'"{key}" takes no value', 'put a condition under "if"')
            raise Mistake(problem, given.span)

    @property
    def me(self) -> str:
        return self.scope.own["me"].code

    @property
    def this(self) -> str:
        return self.scope.own["this"].code if "this" in self.scope.own else "None"

    def add(self, *lines: str) -> None:
        self.function.add(*lines)

    def value(self, key: str, otherwise: str = "") -> Value:
        """`otherwise` is an expression too."""
        return self.scope.read(self.node.given(key) or Scalar(otherwise, self.node.span))

    def code(self, key: str, kind: Kind, otherwise: str = "") -> str:
        node = self.node.given(key) or Scalar(
            otherwise, self.node.key_spans.get(key, self.node.span)
        )
        return self.scope.read_as(node, kind)

    def whole(self, key: str, otherwise: str = "") -> str:
        return f"int({self.code(key, NUMBER, otherwise)})"

    def several(self, key: str, kind: Kind, otherwise: str = "") -> str:
        with at(self.node.values.get(key, self.node).span):
            return one_or_more(self.value(key, otherwise), kind)

    def word(self, key: str) -> str:
        with at(self[key].span):
            return text_of(self[key]).strip()

    def kept(self, code: str) -> str:
        """A variable that holds it."""
        variable = self.scope.names.source.fresh()
        self.add(f"{variable} = {code}")
        return variable

    def values(self, key: str) -> dict[str, Value]:
        """Those of a mapping from names to expressions."""
        node = self.node.given(key)
        if node and not isinstance(node, nodes.Mapping):
            raise Mistake(wrong_shape(node, "names with values", "write {name: value}"), node.span)
        found: dict[str, Value] = {}
        for name, given in getattr(node, "values", {}).items():
            value = self.scope.having(found if key == "let" else {}).read(given)
            found[name] = value._replace(code=self.kept(value.code))
        return found

    def steps(self, key: str, scope: Scope | None = None) -> None:
        self.compiler.steps(self.node.given(key), scope or self.scope, self.function)

    def within(self, node: nodes.Mapping, scope: Scope | None = None) -> "Step":
        return replace(self, node=node, scope=scope or self.scope)

    @contextmanager
    def open_ended(self, header: str) -> Iterator[None]:
        """A loop that is named if it never ends."""
        outer, self.function.loop = self.function.loop, self.node.span
        try:
            with self.function.block(header):
                yield
        finally:
            self.function.loop = outer


def verb_of(node: nodes.Mapping) -> Verb:
    """Some verbs, such as `do` and `if`, are also keys of others."""
    given = [VERBS[key] for key in node.values if key in VERBS]
    given = [own for own in given if own.name != "if" or len(given) == 1]
    is_a_test = [own.name for own in given] == ["if"] and not {"then", "else"} & node.values.keys()
    strange = [key for key in node.values if key not in VERBS]
    if not given or (is_a_test and strange):
        key = next(iter(strange), "")
        problem = unknown("step", key, VERBS, "unknown-field")
        raise Mistake(problem, node.key_spans.get(key, node.span))
    found = min(given, key=lambda own: (len(node.values.keys() - own.allowed), own.name == "do"))
    check_keys(node, found.allowed, [key[:-1] for key in found.keys if key[-1] == "!"], found.name)
    return found


def check_keys(node: nodes.Mapping, allowed: list[str], required: list[str], owner: str) -> None:
    for key in (key for key in node.values if key not in allowed):
        problem = unknown("key", key, allowed, "unknown-field")
        hint = problem.hint
        if not key.isidentifier():
            hint = "inside { }, put an expression that has a comma in quotes"
        elif key in VERBS and not problem.suggestion:
            hint = 'start each step with "- " on a line of its own'
        message = f'"{owner}" takes no "{key}"'
        raise Mistake(Problem(problem.rule, message, hint, problem.suggestion), node.key_spans[key])
    for key in (key for key in required if key not in node.values):
        raise Mistake(
            Problem("missing-field", f'"{owner}" needs "{key}"', f'add "{key}: …"'), node.span
        )
