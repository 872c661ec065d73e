"""A step as it is written, and the list of the verbs that one can start with."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.findings import Findings, GameError, Problem, Span, unknown
from cardgen.play.language.building.conversions import as_several
from cardgen.play.language.building.scope import EventShape, Scope
from cardgen.play.language.mistakes import Mistake, at, reporting
from cardgen.play.language.reading.expressions import read, read_as
from cardgen.play.language.tree.expressions import NEVER, Constant
from cardgen.play.language.tree.kinds import ANYTHING, ValueKind
from cardgen.play.language.tree.nodes import Expr, Step
from cardgen.play.language.tree.steps import If, InOrder, StepList, variables_given
from cardgen.source import nodes
from cardgen.source.nodes import Node, Scalar, items_of, text_of, wrong_shape

# It stands for a value whose mistake has been reported, and draws no further errors.
FAULTY = Constant(ANYTHING, None)


@dataclass
class ReadingState:
    """What has come of reading a ruleset so far. `actions` are those that it declares."""

    findings: Findings
    actions: Mapping[str, Node]
    events: dict[str, EventShape]
    size: int = 0

    def grow(self, span: Span) -> None:
        """Steps that are used in many places are read for each."""
        self.size += 1
        if self.size > limits.RULE_LINES:
            findings = Findings()
            findings.add(
                limits.exceeded("the size of the ruleset", limits.RULE_LINES, "steps"), span
            )
            raise GameError(findings)


@dataclass(frozen=True)
class WrittenStep:
    """Its methods read its keys, and put a mistake at the key's value.

    Where one takes an `otherwise`, that is an expression too.
    """

    node: nodes.Mapping
    scope: Scope
    state: ReadingState
    # The steps of each action that it is a part of.
    inside: tuple[Node, ...] = ()

    def __getitem__(self, key: str) -> Node:
        return self.node.values[key]

    @property
    def span(self) -> Span:
        return self.node.span

    def has(self, key: str) -> bool:
        return self.node.given(key) is not None

    def refuse_a_value(self, key: str) -> None:
        """For a verb that needs none. "true" does no harm."""
        given = self.node.given(key)
        if given and getattr(given, "text", "").lower() not in ("true", "yes"):
            problem = Problem("wrong-type", f'"{key}" takes no value', 'put a condition under "if"')
            raise Mistake(problem, given.span)

    def value(self, key: str, otherwise: str = "") -> Expr:
        return read(self.node.given(key) or Scalar(otherwise, self.span), self.scope)

    def optional(self, key: str, kind: ValueKind | None = None) -> Expr | None:
        if not self.has(key):
            return None
        return self.one(key, kind) if kind else self.value(key)

    def one(self, key: str, kind: ValueKind, otherwise: str = "") -> Expr:
        node = self.node.given(key) or Scalar(otherwise, self.node.key_spans.get(key, self.span))
        return read_as(node, self.scope, kind)

    def several(self, key: str, kind: ValueKind, otherwise: str = "") -> Expr:
        with at(self.node.values.get(key, self.node).span):
            return as_several(self.value(key, otherwise), kind)

    def word(self, key: str) -> str:
        return word_of(self[key])

    def mapping(self, key: str) -> Mapping[str, Node]:
        """One from names to expressions."""
        node = self.node.given(key)
        if node is None:
            return {}
        if not isinstance(node, nodes.Mapping):
            raise Mistake(wrong_shape(node, "names with values", "write {name: value}"), node.span)
        return node.values

    def values(self, key: str) -> dict[str, Expr]:
        return {name: read(node, self.scope) for name, node in self.mapping(key).items()}

    def steps(self, key: str, scope: Scope | None = None) -> StepList:
        return read_steps(self.node.given(key), scope or self.scope, self.state, self.inside)

    def within(self, scope: Scope) -> "WrittenStep":
        return replace(self, scope=scope)


def word_of(node: Node) -> str:
    with at(node.span):
        return text_of(node).strip()


StepBuilder = Callable[[WrittenStep], Step]


class StepVerb(NamedTuple):
    """`keys` says what each further key means. A name that ends in ! is required."""

    name: str
    about: str
    example: str
    keys: Mapping[str, str]
    build: StepBuilder

    @property
    def allowed(self) -> list[str]:
        return [self.name, *(key.rstrip("!") for key in self.keys), "if"]

    @property
    def required(self) -> list[str]:
        return [key[:-1] for key in self.keys if key.endswith("!")]


VERBS: dict[str, StepVerb] = {}


def verb(name: str, keys: Mapping[str, str] | None = None) -> Callable[[StepBuilder], StepBuilder]:
    """The function's docstring is for the manual: a paragraph, and then an example in YAML."""

    def register(build: StepBuilder) -> StepBuilder:
        about, _, example = (build.__doc__ or "").partition("\n\n")
        VERBS[name] = StepVerb(name, " ".join(about.split()), example, keys or {}, build)
        return build

    return register


def read_steps(
    node: Node | None, scope: Scope, state: ReadingState, inside: tuple[Node, ...] = ()
) -> StepList:
    """A faulty step is reported, and left out."""
    steps = []
    for item in items_of(node):
        state.grow(item.span)
        step = None
        with reporting(state.findings), at(item.span):
            written = WrittenStep(_as_a_mapping(item, scope), scope.at(item.span), state, inside)
            found = verb_of(written.node)
            has_an_if = found.name != "if" and written.has("if")
            step = _with_its_if(found, written) if has_an_if else found.build(written)
        if step:
            steps.append(step)
            scope = scope.after(step)
        elif isinstance(item, nodes.Mapping):
            scope = scope.having(dict.fromkeys(getattr(item.given("let"), "values", ()), FAULTY))
    return tuple(steps)


def _as_a_mapping(node: Node, scope: Scope) -> nodes.Mapping:
    """A word alone is a verb that needs nothing more, or a phase."""
    if isinstance(node, nodes.Mapping):
        return node
    if not isinstance(node, Scalar):
        raise wrong_shape(node, "a step", 'start each step with "- "')
    word, _, rest = node.text.partition(" ")
    if word in VERBS and rest:
        hint = f'write "{word}: {rest}"'
        raise Problem("yaml-syntax", f'a colon is missing in "{node.text}"', hint)
    if sign := re.search(r" ?[+-]?= ?", node.text):
        hint = 'write "{change: gold, by: 2}" or "{set: gold, to: 2}"'
        raise Problem("expression-syntax", f'a step has no "{sign[0].strip()}"', hint)
    is_a_verb = word in VERBS and word not in scope.names.phases
    key, value = (word, Scalar("", node.span)) if is_a_verb else ("do", node)
    return nodes.Mapping({key: value}, {key: node.span}, node.span)


def _with_its_if(found: StepVerb, written: WrittenStep) -> Step:
    test = written.value("if")
    if test == NEVER:
        return InOrder(written.span, ())
    step = found.build(written)
    if variables_given(step):
        hint = 'move the "if" into the value, as in "1 if ready else 0"'
        raise Problem("unknown-field", "a step that gives a name cannot have an if", hint)
    return If(written.span, test, (step,))


def verb_of(node: nodes.Mapping) -> StepVerb:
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
    check_keys(node, found.allowed, found.required, found.name)
    return found


def check_keys(node: nodes.Mapping, allowed: list[str], required: list[str], owner: str) -> None:
    for key in node.values:
        if key not in allowed:
            raise Mistake(_unknown_key(key, allowed, owner), node.key_spans[key])
    for key in required:
        if key not in node.values:
            problem = Problem("missing-field", f'"{owner}" needs "{key}"', f'add "{key}: …"')
            raise Mistake(problem, node.span)


def _unknown_key(key: str, allowed: list[str], owner: str) -> Problem:
    problem = unknown("key", key, allowed, "unknown-field")
    hint = problem.hint
    if not key.isidentifier():
        hint = "inside { }, put an expression that has a comma in quotes"
    elif key in VERBS and not problem.suggestion:
        hint = 'start each step with "- " on a line of its own'
    return Problem(problem.rule, f'"{owner}" takes no "{key}"', hint, problem.suggestion)
