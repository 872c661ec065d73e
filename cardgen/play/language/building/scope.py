"""Where a part of the tree stands, and so what its names mean."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from cardgen.base.findings import Span
from cardgen.play.language.building.names import GameNames
from cardgen.play.language.tree.expressions import FIRST_FREE_SLOT, ME, Constant, Variable
from cardgen.play.language.tree.kinds import NOTHING, ValueKind
from cardgen.play.language.tree.nodes import Expr, Reference, Step
from cardgen.play.language.tree.steps import variables_given

# By name, the kinds of the values that an event holds.
EventShape = Mapping[str, ValueKind]


class DefinitionSource(Protocol):
    """What the rules define. It may build each part only when that is first asked for."""

    @property
    def events(self) -> Mapping[str, EventShape]:
        """Those that are announced somewhere."""

    def require(self, reference: Reference) -> ValueKind:
        """Sees that it is defined and well typed, and gives its kind if it has a value."""

    def bound(self, counter: str, end: str, scope: "Scope") -> Expr | None:
        """A counter's "min" or "max", if it has one."""


@dataclass(frozen=True, slots=True)
class Scope:
    """`span` is the place of what is being built. `own` has the names that steps have given."""

    names: GameNames
    source: DefinitionSource
    span: Span
    own: Mapping[str, Expr] = field(default_factory=lambda: {"me": ME})
    free_slot: int = FIRST_FREE_SLOT

    @property
    def me(self) -> Expr:
        return self.own["me"]

    @property
    def this(self) -> Expr:
        return self.own.get("this") or Constant(NOTHING, None)

    def at(self, span: Span) -> "Scope":
        return Scope(self.names, self.source, span, self.own, self.free_slot)

    def having(self, values: Mapping[str, Expr]) -> "Scope":
        slots = [value.slot + 1 for value in values.values() if isinstance(value, Variable)]
        free_slot = max([self.free_slot, *slots])
        return Scope(self.names, self.source, self.span, {**self.own, **values}, free_slot)

    def only(self, values: Mapping[str, Expr]) -> "Scope":
        """The same place, without the names that steps have given."""
        return Scope(self.names, self.source, self.span, values, self.free_slot)

    def bind(
        self, name: str, kind: ValueKind, card: Expr | None = None
    ) -> tuple[Variable, "Scope"]:
        """A new variable, and the scope that knows it. One with no name cannot be asked for."""
        variable = Variable(kind, self.free_slot, name, card)
        own = {**self.own, name: variable} if name else self.own
        return variable, Scope(self.names, self.source, self.span, own, self.free_slot + 1)

    def after(self, step: Step) -> "Scope":
        """That of the next step in its list."""
        given = variables_given(step)
        return self.having({variable.name: variable for variable in given}) if given else self

    def knows(self, name: str) -> bool:
        return any(name in names for names in self._known())

    def known(self) -> list[str]:
        return [name for names in self._known() for name in names]

    def _known(self) -> list[Collection[str]]:
        names = self.names
        return [self.own, names.of_a("game"), names.of_a("player"), names.parameters, names.terms]
