"""Steps that do phases and the effects of cards and tables, and that announce events."""

from collections.abc import Mapping

from cardgen.base.findings import Problem, unknown
from cardgen.play.language.building.conversions import (
    as_kind,
    as_number,
    as_several,
    constant,
    mismatch,
)
from cardgen.play.language.building.lists import list_with
from cardgen.play.language.building.scope import EventShape, Scope
from cardgen.play.language.tree.expressions import FieldOf, Variable
from cardgen.play.language.tree.kinds import CARD, EFFECTS, PLAYER, ValueKind, common
from cardgen.play.language.tree.nodes import Expr, Reference, Step
from cardgen.play.language.tree.steps import (
    Announce,
    Argument,
    Cancel,
    DoEffect,
    DoPhase,
    ResolveCards,
    ResolveEffects,
    RollOn,
    StepList,
)


def do(scope: Scope, name: str, values: Mapping[str, Expr]) -> Step:
    """A phase, or else an effect that acts."""
    names = scope.names
    if name in names.phases:
        at_hand = {key: scope.own[key] for key in ("this", "event") if key in scope.own}
        given = tuple((key, value.kind) for key, value in {**at_hand, **values}.items())
        phase = Reference("phase", name, given=given)
        scope.source.require(phase)
        return DoPhase(
            scope.span, _arguments(values), scope.me, scope.this, at_hand.get("event"), phase
        )
    if name not in names.effects:
        known = [*names.phases, *names.effects, *names.verbs]
        raise unknown("phase", name, known, "undefined-name", 'declare it under "phases"')
    return _do_effect(scope, name, values)


def _do_effect(scope: Scope, name: str, values: Mapping[str, Expr]) -> Step:
    fields = scope.names.effects[name]
    for key in values:
        if key not in fields:
            raise unknown("field", key, fields, "unknown-field")
    for key, field in fields.items():
        if field.is_required and key not in values:
            raise Problem("missing-field", f'"{name}" needs "{key}"', f'add "with: {{{key}: …}}"')
    effect = Reference("effect", name)
    scope.source.require(effect)
    defaults = tuple((key, constant(field.default)) for key, field in fields.items())
    return DoEffect(scope.span, _arguments(values), defaults, scope.me, scope.this, effect)


def _arguments(values: Mapping[str, Expr]) -> tuple[Argument, ...]:
    return tuple(Argument(name, value) for name, value in values.items())


def card_with(effects: Expr) -> Expr | None:
    """The card that these are a field of, if they are effects and that is known."""
    if effects.kind != EFFECTS:
        return None
    if isinstance(effects, FieldOf):
        return effects.subject
    return effects.card if isinstance(effects, Variable) else None


def resolve(scope: Scope, value: Expr) -> Step:
    """A card, several cards, or some effects."""
    card, _ = scope.bind("", CARD)
    if value.kind != EFFECTS:
        return ResolveCards(scope.span, as_several(value, CARD), card, None, scope.me)
    holder = card_with(value)
    if holder is None:
        return ResolveEffects(scope.span, value, scope.me, scope.this)
    if isinstance(value, FieldOf):
        value = FieldOf(EFFECTS, "card", value.name, card)
    return ResolveCards(scope.span, list_with(holder), card, value, scope.me)


def table_named(scope: Scope, name: str) -> Expr:
    if name not in scope.names.dice:
        raise unknown("table", name, scope.names.dice, "undefined-name")
    return constant(name)


def rolled_row(scope: Scope) -> tuple[Variable, Scope]:
    """With the scope of the steps that come before its effects."""
    return scope.bind("row", scope.names.row_kind)


def roll_on(scope: Scope, table: Expr, plus: Expr, before: StepList = ()) -> Step:
    if table.kind.name not in ("text", "value"):
        raise mismatch(table.kind, "a table")
    row, _ = rolled_row(scope)
    return RollOn(scope.span, table, as_number(plus), row, before, scope.me, scope.this)


def event_kind(name: str, shape: EventShape) -> ValueKind:
    return ValueKind("event", named=name, holds=shape)


def new_event(scope: Scope, name: str, values: Mapping[str, Expr]) -> tuple[Variable, Scope]:
    """An event to announce, with the scope of the steps that follow it."""
    values = {"player": scope.me, **values}
    as_kind(values["player"], PLAYER)
    if "card" in values:
        as_kind(values["card"], CARD)
    own = {key: value.kind for key, value in values.items()}
    known = scope.source.events.get(name, own)
    if known.keys() != own.keys():
        message = f'"{name}" is announced elsewhere with {", ".join(known)}'
        raise Problem("wrong-type", message, "give the same names each time")
    shape = {key: common((kind, own[key])) for key, kind in known.items()}
    return scope.bind("event", event_kind(name, shape))


def announce(
    scope: Scope,
    event: Variable,
    values: Mapping[str, Expr],
    steps: StepList = (),
    first: StepList = (),
) -> Step:
    """The event is the `new_event` of these values."""
    return Announce(scope.span, _arguments(values), scope.me, event, steps, first)


def cancel(scope: Scope) -> Step:
    if "event" not in scope.own:
        hint = 'it belongs in an effect or a trigger that has "when"'
        raise Problem("undefined-name", "there is no event to cancel", hint)
    return Cancel(scope.span, scope.own["event"])
