"""Lists of steps, phases and effects, as functions."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from cardgen.base.findings import Problem, unknown
from cardgen.model.vocabulary import EffectKind, Table
from cardgen.play.language.compiling import verbs  # noqa: F401 (it registers them)
from cardgen.play.language.compiling.code import Function, Mistake
from cardgen.play.language.compiling.events import Events
from cardgen.play.language.compiling.kinds import ANYTHING, CARD, NEVER, Kind, Value, kind_of_field
from cardgen.play.language.compiling.names import Names
from cardgen.play.language.compiling.step import VERBS, Step, verb_of
from cardgen.play.language.compiling.values import Scope, at
from cardgen.play.language.declaration import Declaration
from cardgen.play.phrases.grammar import is_an_action
from cardgen.play.plain.moves import Action
from cardgen.source import nodes
from cardgen.source.nodes import Node, Scalar, items_of, wrong_shape

_PARAMETERS = {
    "when": "t, me, this, arguments, event, firing",
    "modifies": "t, me, this, arguments, subject, value",
}


class Compiler:
    def __init__(
        self, declaration: Declaration, names: Names, kinds: Mapping[str, EffectKind]
    ) -> None:
        self.declaration, self.names, self.kinds = declaration, names, kinds
        self.events = Events(self)
        self.phases = declaration.section("phases")
        self.actions: list[Action] = []
        # The names and kinds of what is chosen with each.
        self.choices: dict[Action, list[tuple[str, Kind]]] = {}
        self.blind: set[int] = set()
        self.declining: set[int] = set()
        self.effects: dict[str, Function] = {}
        # The phases that are done, and the named actions that are offered, somewhere.
        self.done: set[str] = set()
        self.offered: set[str] = set()
        self.resolves = self.runs_effects = self.can_be_won = False
        self.rows: dict[Table, list[tuple[int, int, str, Any]]] = {}
        self._phases: dict[tuple[Any, ...], Function] = {}
        self._inside: list[Node] = []

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """So that one run finds a mistake in each step that has one."""
        try:
            yield
        except Mistake as mistake:
            if mistake.problem:
                self.declaration.findings.add(mistake.problem, mistake.span)

    @contextmanager
    def inside(self, steps: Node | None) -> Iterator[None]:
        if steps and steps in self._inside:
            hint = 'put the step that offers it again in a phase, and "do" that'
            raise Mistake(Problem("template-loop", "this action offers itself", hint), steps.span)
        self._inside.append(steps or self.phases)
        try:
            yield
        finally:
            self._inside.pop()

    def steps(self, node: Node | None, scope: Scope, function: Function) -> None:
        outer = function.span
        for item in items_of(node):
            self.names.source.spend(item.span)
            function.span, before = item.span, scope
            if isinstance(item, nodes.Mapping):
                # If the step is faulty, the names that it gives draw no further errors.
                given = getattr(item.given("let"), "values", ())
                scope = scope.having(dict.fromkeys(given, Value("None", ANYTHING)))
            with self.reporting(), at(item.span):
                scope = self._step(Step(self._as_a_mapping(item), before, function, self))
        function.span = outer

    def _as_a_mapping(self, node: Node) -> nodes.Mapping:
        """A word alone is a verb that needs nothing more, or a phase."""
        if isinstance(node, nodes.Mapping):
            return node
        if not isinstance(node, Scalar):
            raise wrong_shape(node, "a step", 'start each step with "- "')
        word, _, rest = node.text.partition(" ")
        if word in VERBS and rest:
            raise Problem(
                "yaml-syntax", f'a colon is missing in "{node.text}"', f'write "{word}: {rest}"'
            )
        if sign := re.search(r" ?[+-]?= ?", node.text):
            hint = 'write "{change: gold, by: 2}" or "{set: gold, to: 2}"'
            raise Problem("expression-syntax", f'a step has no "{sign[0].strip()}"', hint)
        is_a_verb = word in VERBS and word not in self.phases.values
        key, value = (word, Scalar("", node.span)) if is_a_verb else ("do", node)
        return nodes.Mapping({key: value}, {key: node.span}, node.span)

    @staticmethod
    def _step(step: Step) -> Scope:
        found, before = verb_of(step.node), step.scope
        if found.name == "if" or not step.has("if"):
            found.write(step)
            return step.scope
        if (test := step.value("if")) != NEVER:
            with step.function.block(f"if {test.code}:"):
                found.write(step)
        if step.scope is not before:
            hint = 'move the "if" into the value, as in "1 if ready else 0"'
            raise Problem("unknown-field", "a step that gives a name cannot have an if", hint)
        return before

    def action(self, name: str, says: tuple[str | int, ...] = (), is_a_pass: bool = False) -> str:
        self.actions.append(Action(name, len(self.actions), says, is_a_pass))
        return self.names.source.constant(self.actions[-1])

    def passing(self) -> str:
        self.declining.add(len(self.actions))
        self.action("pass", is_a_pass=True)
        return self.names.source.constant((self.actions[-1],))

    def rows_of(self, table: Table) -> list[tuple[int, int, str, Any]]:
        """They are filled in once the effects have been compiled."""
        return self.rows.setdefault(table, [])

    def call(self, name: str, values: Mapping[str, Value], step: Step) -> None:
        if name in self.phases.values:
            own = {key: step.scope.own[key] for key in ("this", "event") if key in step.scope.own}
            own |= values
            phase = self.phase(name, self.phases.values[name], {k: v.kind for k, v in own.items()})
            given = "".join(f", {value.code}" for key, value in own.items() if key != "this")
            step.function.call(
                phase, f"t, {step.me}, {own['this'].code if 'this' in own else None}{given}"
            )
            return
        actions = {key: kind for key, kind in self.kinds.items() if is_an_action(kind)}
        if name not in actions:
            known = [*self.phases.values, *actions, *VERBS]
            raise unknown("phase", name, known, "undefined-name", 'declare it under "phases"')
        fields = actions[name].fields
        for key in (key for key in values if key not in fields):
            raise unknown("field", key, fields, "unknown-field")
        for key in (key for key, field in fields.items() if field.required and key not in values):
            raise Problem("missing-field", f'"{name}" needs "{key}"', f'add "with: {{{key}: …}}"')
        defaults = {key: step.scope.constant(field.default) for key, field in fields.items()}
        arguments = "".join(f"{value.code}, " for value in (defaults | dict(values)).values())
        step.function.call(self.effect(actions[name]), f"t, {step.me}, {step.this}, ({arguments})")

    def phase(self, name: str, node: Node | None, given: Mapping[str, Kind]) -> Function:
        """It is compiled anew for each different set of values that it is given."""
        key = name, *given.items()
        if key not in self._phases:
            self.done.add(name)
            source, inside = self.names.source, self._inside
            own = {
                k: Value("this" if k == "this" else source.fresh(), kind)
                for k, kind in given.items()
            }
            parameters = ["t", "me", "this", *(v.code for k, v in own.items() if k != "this")]
            with source.function(", ".join(parameters), (node or self.phases).span) as function:
                self._phases[key], self._inside = function, []
                function.add("t.tick(COST)")
                self.steps(node, self.names.scope(**own), function)
            self._inside = inside
        return self._phases[key]

    def effect(self, kind: EffectKind) -> Function:
        if kind.name not in self.effects:
            source, terms = self.names.source, self.names.game.terms
            own = {
                name: Value(source.fresh(), kind_of_field(field, field.type in terms))
                for name, field in kind.fields.items()
            }
            scope = self.names.scope(this=Value("this", CARD), **own)
            way = next((key for key in _PARAMETERS if kind.source.given(key)), "")
            parameters = _PARAMETERS.get(way, "t, me, this, arguments")
            with source.function(parameters, kind.source.span) as function, self.reporting():
                self.effects[kind.name] = function
                names = [*(value.code for value in own.values()), *(["_"] if way else [])]
                function.add(f"[{', '.join(names)}] = arguments")
                if way == "modifies":
                    self.events.write_modifier(kind, scope, function)
                elif way:
                    function.add("t.tick(COST)")
                    self.events.write_trigger(kind, scope, function)
                else:
                    function.add("t.fuel -= COST")
                    if condition := kind.source.given("if"):
                        function.add(f"if not {scope.read(condition).code}: return None")
                    self.steps(kind.source.given("does"), scope, function)
        return self.effects[kind.name]
