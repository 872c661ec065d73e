"""What a ruleset defines. Each part is read where it is first used, which needs its kind."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import replace

from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.model.vocabulary import EffectKind
from cardgen.play.language.building.abilities import with_parameters
from cardgen.play.language.building.conversions import as_number
from cardgen.play.language.building.names import HOLDERS, GameNames
from cardgen.play.language.building.scope import EventShape, Scope
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.mistakes import Mistake, at, reporting
from cardgen.play.language.reading.effects import read_effect
from cardgen.play.language.reading.expressions import read, read_as
from cardgen.play.language.reading.names import defined_in, functions_in
from cardgen.play.language.reading.steps import FAULTY, ReadingState, read_steps
from cardgen.play.language.tree.definitions import EVENTS, ActingEffect, Function, NamedExpr, Phase
from cardgen.play.language.tree.expressions import SUBJECT_SLOT, THIS, Operation, Variable
from cardgen.play.language.tree.kinds import CARD, NOTHING, NUMBER, PLAYER, TALLY, ValueKind
from cardgen.play.language.tree.nodes import Definition, Expr, Reference
from cardgen.play.language.tree.operators import Operator
from cardgen.source.nodes import Node, Scalar, locate


class WrittenDefinitions:
    """A mistake in a step is reported. One in an expression is raised, the first time."""

    def __init__(
        self, declaration: Declaration, names: GameNames, effects: Mapping[str, EffectKind]
    ) -> None:
        self._names, self._effects, self._counters = names, effects, declaration.counters
        self._defined = defined_in(declaration)
        self._functions = functions_in(declaration)
        self._phases = declaration.section("phases").values
        self.state = ReadingState(
            findings=declaration.findings,
            actions=declaration.section("actions").values,
            events={name: {"player": PLAYER} for name in EVENTS},
        )
        self.definitions: dict[Reference, Definition] = {}
        self._unfinished: set[Reference] = set()
        # The functions that are used within themselves, and so are taken to give numbers.
        self._recursive: set[Reference] = set()

    def scope(self, span: Span) -> Scope:
        return Scope(self._names, self, span)

    @contextmanager
    def trying(self) -> Iterator["WrittenDefinitions"]:
        """What is read with it is kept, unless it has a mistake, which is raised as a Problem."""
        trial = copy(self)
        trial.state = replace(self.state, findings=Findings(), events={**self.events})
        trial.definitions = {**self.definitions}
        with reporting(trial.state.findings):
            yield trial
        if first := next(iter(trial.state.findings), None):
            raise Problem(first.rule, first.message, first.hint, first.suggestion)
        self.definitions = trial.definitions
        self.state.events |= trial.state.events

    @property
    def events(self) -> Mapping[str, EventShape]:
        return self.state.events

    def bound(self, counter: str, end: str, scope: Scope) -> Expr | None:
        node = self._counters[counter].source.given(end)
        return read_as(node, scope, NUMBER) if node else None

    def require(self, reference: Reference) -> ValueKind:
        if reference in self._unfinished and reference.section == "function":
            self._recursive.add(reference)
            return NUMBER
        if reference in self._unfinished:
            message = f'"{reference.name}" is defined by itself'
            raise Problem("template-loop", message, "break the circle")
        if reference not in self.definitions:
            if reference.section == "phase":
                self.read_phase(reference, self._phases[reference.name])
            elif reference.section == "effect":
                self._read_effect(reference)
            elif reference.section == "function":
                self._read_function(reference)
            elif (
                reference.section == "start" and self._counters[reference.name].options["for_each"]
            ):
                self._read_tally(reference)
            else:
                self.read_expression(reference, *self._written(reference))
        definition = self.definitions[reference]
        return definition.value.kind if isinstance(definition, NamedExpr | Function) else NOTHING

    def _written(self, reference: Reference) -> tuple[Node, str]:
        """An expression, and the name by which it knows what it is about."""
        name, of = reference.name, reference.of
        if reference.section == "define":
            return self._defined[of, name], of
        if reference.section == "start":
            counter = self._counters[name]
            return counter.source.given("start") or Scalar("0", counter.span), of
        term = self._names.terms[of][name]
        return Scalar(str(term.exposed.get("means") or "none"), term.span), "this"

    def read_expression(
        self, reference: Reference, node: Node, about: str = "game", is_a_number: bool = False
    ) -> None:
        self.state.grow(node.span)
        scope = self.scope(node.span)
        if about != "game":
            scope = scope.having({about: Variable(HOLDERS.get(about, CARD), SUBJECT_SLOT, about)})
        self.definitions[reference] = NamedExpr(node.span, FAULTY)
        self._unfinished.add(reference)
        try:
            value = read(node, scope)
        finally:
            self._unfinished.remove(reference)
        value = as_number(value) if is_a_number else value
        self.definitions[reference] = NamedExpr(node.span, value)

    def _read_function(self, reference: Reference) -> None:
        _, node = self._functions[reference.of, reference.name]
        self.state.grow(node.span)
        scope = self.scope(node.span)
        scope = scope.having({"player": scope.me}) if reference.of == "player" else scope
        parameters, scope = with_parameters(scope, dict(reference.given))
        self.definitions[reference] = Function(node.span, parameters, FAULTY)
        self._unfinished.add(reference)
        try:
            value = read(node, scope)
        finally:
            self._unfinished.remove(reference)
        if reference in self._recursive and value.kind != NUMBER:
            message = f'"{reference.name}" uses itself, so it must give a number, not {value.kind}'
            raise Mistake(Problem("wrong-type", message), node.span)
        self.definitions[reference] = Function(node.span, parameters, value)

    def _read_tally(self, reference: Reference) -> None:
        counter, sets = self._counters[reference.name], self._names.terms
        self.definitions[reference] = NamedExpr(counter.span, FAULTY)
        with at(locate(counter.source, "for_each")):
            if (terms := counter.options["for_each"]) not in sets:
                raise unknown("set of terms", terms, sets, "undefined-name")
            if other := counter.source.values.keys() & {"start", "min", "max"}:
                message = f'a counter with "for_each" cannot have "{min(other)}"'
                raise Problem("unknown-field", message, "each of its numbers starts at 0")
        kind = replace(TALLY, words=tuple(sets[terms]))
        self.definitions[reference] = NamedExpr(
            counter.span, Operation(kind, Operator.NEW_TALLY, ())
        )

    def read_phase(self, reference: Reference, node: Node) -> None:
        self.state.grow(node.span)
        kinds, scope = dict(reference.given), self.scope(node.span)
        parameters: list[Variable] = []
        for name, kind in kinds.items():
            if name == "this":
                scope = scope.having({name: replace(THIS, kind=kind)})
            else:
                parameter, scope = scope.bind(name, kind)
                parameters.append(parameter)
        # It may do itself, and must then be found.
        self.definitions[reference] = empty = Phase(node.span, tuple(parameters), ())
        self.definitions[reference] = replace(empty, steps=read_steps(node, scope, self.state))

    def _read_effect(self, reference: Reference) -> None:
        kind = self._effects[reference.name]
        span = kind.source.span
        self.state.grow(span)
        self.definitions[reference] = ActingEffect(span, (), None, ())
        with reporting(self.state.findings):
            self.definitions[reference] = read_effect(kind, self.scope(span), self.state)


class FinishedDefinitions:
    """The same, for what is built after the file has been read.

    A phase may still have to be read for new kinds of value. If it is not well typed with those,
    that raises Problem, and nothing is reported or kept.
    """

    def __init__(self, written: WrittenDefinitions) -> None:
        self._written = written

    @property
    def events(self) -> Mapping[str, EventShape]:
        return self._written.events

    def require(self, reference: Reference) -> ValueKind:
        if reference not in self._written.definitions:
            with self._written.trying() as trial:
                trial.require(reference)
        return self._written.require(reference)

    def bound(self, counter: str, end: str, scope: Scope) -> Expr | None:
        with self._written.trying() as trial:
            return trial.bound(counter, end, replace(scope, source=trial))
