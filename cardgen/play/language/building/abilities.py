"""What a card can have: an effect that acts, a trigger or a modifier.

Each has a function that gives its scope, in which its parts are built, and one that makes it.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.base.findings import Problem, unknown
from cardgen.play.language.building.conversions import as_number, spelt_as
from cardgen.play.language.building.counters import refuse_words
from cardgen.play.language.building.effects import event_kind
from cardgen.play.language.building.names import HOLDERS
from cardgen.play.language.building.operations import one_or_other
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.tree.definitions import (
    Adjustment,
    Asking,
    Modifier,
    Proviso,
    Trigger,
)
from cardgen.play.language.tree.expressions import (
    EVENT_SLOT,
    ME,
    SUBJECT_SLOT,
    THIS,
    Operation,
    Variable,
)
from cardgen.play.language.tree.kinds import NUMBER, ValueKind
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Operator
from cardgen.play.language.tree.steps import ActionOffer, Declining, StepList

Variables = tuple[Variable, ...]
# By whose value is modified, what holds such a value.
_HOLDER_OF = {"this": "card", "card": "card", "me": "player", "player": "player", "game": "game"}


def on_a_card(scope: Scope) -> Scope:
    """The scope of an effect that acts. Those of the others are made from it."""
    return scope.having({"this": THIS})


def with_parameters(scope: Scope, kinds: Mapping[str, ValueKind]) -> tuple[Variables, Scope]:
    parameters = []
    for name, kind in kinds.items():
        parameter, scope = scope.bind(name, kind)
        parameters.append(parameter)
    return tuple(parameters), scope


def hearing(scope: Scope, event: str) -> Scope:
    """The scope of a trigger."""
    events = scope.source.events
    if event not in events:
        raise unknown("event", event, events, "undefined-name", f'no step has "announce: {event}"')
    kind = event_kind(event, events[event])
    return scope.having({"event": Variable(kind, EVENT_SLOT, "event")})


def require_a_zone(scope: Scope, name: str) -> None:
    zones = [own for _, own in scope.names.zones]
    if name not in zones:
        raise unknown("zone", name, zones, "undefined-name")


def trigger(
    scope: Scope,
    steps: StepList,
    proviso: Proviso | None = None,
    parameters: Variables = (),
    *,
    works_from: Sequence[str] | None = None,
    is_optional: Expr | None = None,
) -> Trigger:
    """For the event that the scope is `hearing`. One that `works_from` zones is a reaction."""
    for name in works_from or ():
        require_a_zone(scope, name)
    return Trigger(
        span=scope.span,
        parameters=parameters,
        proviso=proviso,
        event=scope.own["event"].kind.named,
        zones=frozenset(works_from or scope.names.zones_in_play),
        is_a_reaction=works_from is not None,
        asking=Asking(is_optional, ActionOffer("use"), Declining("pass")) if is_optional else None,
        steps=steps,
    )


class Modifiable(NamedTuple):
    """A value of `this`, of each `card`, of `me`, of each `player` or of the `game`."""

    whose: str
    name: str

    @property
    def holder(self) -> str:
        return _HOLDER_OF[self.whose]


def modifiable(scope: Scope, whose: str, name: str) -> Modifiable:
    """If it is not said whose it is, it is that of `me` or of the game."""
    names = scope.names
    whose = whose or ("me" if name in names.of_a("player") else "game")
    if whose not in _HOLDER_OF:
        hint = 'write it like "card.attack", "this.points", "player.hand_size" or "me.hand_size"'
        raise Problem("undefined-name", f'cannot modify "{whose}.{name}"', hint)
    refuse_words(name)
    known = [*names.of_a(_HOLDER_OF[whose]), *(names.parameters if whose == "game" else ())]
    if name not in known:
        raise unknown("name", name, known, "undefined-name")
    return Modifiable(whose, name)


def modifying(scope: Scope, target: Modifiable) -> Scope:
    """The scope of a modifier, which knows the `card` or the `player` whose value is being read."""
    holder = target.holder
    if holder == "game":
        return scope
    return scope.having({holder: Variable(HOLDERS[holder], SUBJECT_SLOT, holder)})


def modifier(
    scope: Scope,
    values: Sequence[tuple[Modifiable, Expr]],
    proviso: Proviso | None = None,
    parameters: Variables = (),
    *,
    is_added: bool,
) -> Modifier:
    """The scope is that of `modifying` the first."""
    adjustments = []
    for target, value in values:
        if is_added:
            value = as_number(value)
        elif target.holder == "card" and target.name in scope.names.fields:
            value = spelt_as(value, scope.names.kind_of_field(target.name))
        is_its_own = target.whose == "this"
        adjustments.append(Adjustment(target.holder, target.name, is_its_own, is_added, value))
    if values[0][0].whose == "me":
        test: Expr = Operation(NUMBER, Operator.IS_SAME, (scope.own["player"], ME))
        if proviso:
            proviso = Proviso(proviso.span, one_or_other(Operator.AND, test, proviso.test))
        else:
            proviso = Proviso(scope.span, test)
    return Modifier(scope.span, parameters, proviso, tuple(adjustments))
