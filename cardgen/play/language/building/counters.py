"""Steps that give names to values, and that change them."""

from collections.abc import Callable, Sequence

from cardgen.base.findings import Problem
from cardgen.play.language.building.conversions import (
    as_kind,
    as_list,
    as_number,
    mismatch,
    spelt_as,
)
from cardgen.play.language.building.effects import card_with
from cardgen.play.language.building.lists import each_item, rearranged
from cardgen.play.language.building.lookup import attribute, held, holders_of, named, number_for
from cardgen.play.language.building.names import HOLDERS
from cardgen.play.language.building.scope import Scope
from cardgen.play.language.tree.expressions import BuiltIn, Constant, Expect, Operation, Variable
from cardgen.play.language.tree.kinds import ANYTHING, NOTHING, NUMBER, ValueKind
from cardgen.play.language.tree.nodes import Expr, Step
from cardgen.play.language.tree.operators import Operator
from cardgen.play.language.tree.steps import Assign, Binding, ForEach, If, InOrder, Let

_IS_A = {"card": Operator.IS_CARD, "player": Operator.IS_PLAYER}


def binding(scope: Scope, name: str, value: Expr) -> tuple[Binding, Scope]:
    """With the scope that knows the name."""
    variable, inner = scope.bind(name, value.kind, card_with(value))
    return Binding(variable, value), inner


def let(scope: Scope, bindings: Sequence[Binding]) -> Step:
    return Let(scope.span, tuple(bindings))


def set_to(scope: Scope, subject: Expr | None, name: str, value: Expr) -> Step:
    """Sets a value of the subject, or of each of a list. With no subject, the name stands alone."""
    return _Assignment(name, False).of(scope, subject, value)


def change(scope: Scope, subject: Expr | None, name: str, by: Expr) -> Step:
    return _Assignment(name, True).of(scope, subject, as_number(by))


def set_for(
    scope: Scope, subject: Expr | None, name: str, term: Expr, value: Expr, *, is_added: bool
) -> Step:
    """Sets or changes one of the numbers of a counter that has one for each term."""

    def with_both(scope: Scope, holder: Expr | None, term: Expr) -> Step:
        tally = attribute(scope, holder, name) if holder else named(scope, name)
        now, new = number_for(scope, tally, term), as_number(value)
        new = Operation(NUMBER, Operator.ADD, (now, new)) if is_added else new
        changed = Operation(tally.kind, Operator.TALLY_WITH, (tally, term, new))
        return set_to(scope, holder, name, changed)

    def with_holder(scope: Scope, holder: Expr | None) -> Step:
        if isinstance(term, Constant):
            return with_both(scope, holder, term)
        return _once(scope, term, lambda inner, one: with_both(inner, holder, one))

    return _once(scope, subject, with_holder) if subject else with_holder(scope, None)


def unchangeable(name: str, hint: str) -> Problem:
    return Problem("wrong-type", f'"{name}" cannot be changed', hint)


def refuse_words(name: str) -> None:
    if name in ("text", "effects"):
        hint = '"card.blank" turns a card\'s effects off, and "resolve" does those of another'
        raise Problem("wrong-type", f"a card's {name} cannot be changed", hint)


class _Assignment:
    def __init__(self, name: str, is_added: bool) -> None:
        self._name = name
        self._is_added = is_added

    def of(self, scope: Scope, subject: Expr | None, value: Expr) -> Step:
        now = attribute(scope, subject, self._name) if subject else named(scope, self._name)
        value = spelt_as(value, now.kind.item or now.kind)
        return self._on(scope, subject, value) if subject else self._alone(scope, now, value)

    def _alone(self, scope: Scope, now: Expr, value: Expr) -> Step:
        name = self._name
        if name in scope.own and name in ("me", "this", "event"):
            raise unchangeable(name, '"as" does steps as another player')
        if name in scope.own or (isinstance(now, BuiltIn) and name == "next_player"):
            return self._assign(scope, now, value)
        holder = "game" if name in scope.names.of_a("game") else "player"
        return self._store(scope, holder, scope.me, value)

    def _on(self, scope: Scope, subject: Expr, value: Expr) -> Step:
        kind = subject.kind
        if kind.name == "event":
            return self._assign(scope, attribute(scope, subject, self._name), value)
        if kind.item:
            return _once(scope, value, lambda inner, new: self._on_each(inner, subject, new))
        holders = [kind.name] if kind.name in HOLDERS else holders_of(scope, self._name)
        if not holders:
            raise unchangeable(self._name, "name a counter")
        if len(holders) > 1:
            return _once(scope, subject, lambda inner, one: self._on_either(inner, one, value))
        if kind.name not in HOLDERS:
            subject = Expect(HOLDERS[holders[0]], subject)
            return _once(
                scope, subject, lambda inner, one: self._if_a(inner, holders[0], one, value)
            )
        return _once(scope, subject, lambda inner, one: self._store(inner, kind.name, one, value))

    def _on_each(self, scope: Scope, subjects: Expr, value: Expr) -> Step:
        each = each_item(scope, subjects, "")
        return ForEach(scope.span, each.taking(), (self._on(each.scope, each.variable, value),))

    def _on_either(self, scope: Scope, subject: Expr, value: Expr) -> Step:
        steps = (self._if_a(scope, holder, subject, value) for holder in HOLDERS)
        return InOrder(scope.span, tuple(steps))

    def _if_a(self, scope: Scope, holder: str, subject: Expr, value: Expr) -> Step:
        assert isinstance(subject, Variable)
        known = Variable(HOLDERS[holder], subject.slot, subject.name)
        test = Operation(NUMBER, _IS_A[holder], (subject,))
        return If(scope.span, test, (self._store(scope, holder, known, value),))

    def _store(self, scope: Scope, holder: str, subject: Expr, value: Expr) -> Step:
        names, key = scope.names, (holder, self._name)
        if holder == "card":
            refuse_words(self._name)
        is_a_field = holder == "card" and self._name in names.fields
        if not (key in names.counters or is_a_field) or key in names.defined:
            if key in names.zones:
                raise unchangeable(self._name, '"move" changes a zone')
            raise unchangeable(self._name, 'only what is declared under "counters" can')
        target = held(scope, holder, subject, self._name)
        if key not in names.counters:
            return self._assign(scope, target, value)
        own = {"me": subject} if holder == "player" else {"me": scope.me}
        own |= {"card": subject} if holder == "card" else {}
        bounds = (scope.source.bound(self._name, end, scope.only(own)) for end in ("min", "max"))
        return self._assign(scope, target, value, *bounds)

    def _assign(self, scope: Scope, target: Expr, value: Expr, *bounds: Expr | None) -> Step:
        if self._is_added:
            as_number(target)
        else:
            value = _fitted(value, target.kind)
        return Assign(scope.span, value, target, self._is_added, *bounds)


def _once(scope: Scope, value: Expr, step_with: Callable[[Scope, Expr], Step]) -> Step:
    """A step that reads a value many times, which is worked out only once."""
    if isinstance(value, Variable):
        return step_with(scope, value)
    kept, inner = binding(scope, "", value)
    return InOrder(scope.span, (let(scope, [kept]), step_with(inner, kept.variable)))


def _fitted(value: Expr, kind: ValueKind) -> Expr:
    """A list is copied, so that it stays as it is now."""
    _check_fit(value.kind, ANYTHING if kind == NOTHING else kind)
    if kind.name == "list":
        return rearranged(Operator.COPY, as_list(value))
    if kind in (ANYTHING, NOTHING) or kind.name == "text":
        return rearranged(Operator.COPY, value) if value.kind.name == "list" else value
    return value if value.kind == NOTHING else as_kind(value, kind)


def _check_fit(found: ValueKind, kind: ValueKind) -> None:
    while kind.name == "list" and kind.item and found.item:
        found, kind = found.item, kind.item
    is_empty = found == NOTHING and kind != NUMBER
    if not (is_empty or ANYTHING in (kind, found) or kind.name == found.name):
        hint = 'a counter holds the kind of value that it starts with; with "start: none", any kind'
        raise mismatch(found, str(kind), hint)
