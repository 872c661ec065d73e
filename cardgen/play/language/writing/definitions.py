"""Each definition as a function, with the parameters that the engine calls it with."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import singledispatch

from cardgen.play.language.analysis.rule_facts import RuleFacts
from cardgen.play.language.mistakes import at
from cardgen.play.language.tree.definitions import (
    ActingEffect,
    Activated,
    CardEffect,
    Delayed,
    Function,
    Modifier,
    NamedExpr,
    Phase,
    Preference,
    Proviso,
    RuleTrigger,
    Trigger,
)
from cardgen.play.language.tree.nodes import Definition, Reference
from cardgen.play.language.writing.choices import declines
from cardgen.play.language.writing.expressions import code_of, modifier_key
from cardgen.play.language.writing.source import PythonSource
from cardgen.play.language.writing.steps import write_steps

RESETS = ("game", "round", "turn")


def write_rules(facts: RuleFacts) -> PythonSource:
    """Raises Mistake if they are nested more deeply than Python allows."""
    out = PythonSource(facts)
    definitions = dict(facts.definitions)
    for name, wishes in facts.tree.strategies.items():
        for index, wish in enumerate(wishes):
            definitions |= {wish_reference(name, index, own): own for own in wish}
    for reference, definition in definitions.items():
        out.span = definition.span
        with at(definition.span), out.scope():
            _write(definition, out.function(reference), out)
            if isinstance(definition, Activated):
                _write_its_test(definition, out.function(test_reference(reference)), out)
    for when in RESETS:
        with out.block(f"def {out.function(Reference('reset', when))}(t):"):
            _write_resets(when, out)
    out.run()
    return out


def wish_reference(strategy: str, index: int, preference: Preference) -> Reference:
    return Reference("wish", f"{index} {preference.action}", strategy)


def test_reference(ability: Reference) -> Reference:
    return Reference("usable", ability.name)


def lasting_keys(effect: Definition | None) -> Sequence[Hashable]:
    """What it is filed under on a card's face. It is called with the index of the one in hand."""
    if isinstance(effect, Modifier):
        return [modifier_key(adjustment) for adjustment in effect.adjustments]
    return [effect.event] if isinstance(effect, Trigger | Delayed) else []


@singledispatch
def _write(definition: Definition, name: str, out: PythonSource) -> None:
    raise NotImplementedError(type(definition).__name__)


@_write.register
def _named_expr(definition: NamedExpr, name: str, out: PythonSource) -> None:
    with out.block(f"def {name}(t, me, subject=None):"):
        out.pay(out.costs.of_value(definition.value))
        out.add(f"return {code_of(definition.value, out)}")


@_write.register
def _function(function: Function, name: str, out: PythonSource) -> None:
    with out.block(f"def {name}(t, me, {', '.join(map(out.bind, function.parameters))}):"):
        out.pay(out.costs.of_value(function.value))
        out.add(f"return {code_of(function.value, out)}")


def _only_if(proviso: Proviso | None, otherwise: str, out: PythonSource) -> None:
    if proviso:
        out.span = proviso.span
        out.add(f"if not {code_of(proviso.test, out)}: return {otherwise}")


@_write.register
def _phase(phase: Phase, name: str, out: PythonSource) -> None:
    parameters = ["t", "me", "this", *map(out.bind, phase.parameters)]
    with out.block(f"def {name}({', '.join(parameters)}):"):
        out.pay(out.costs.of_call(phase.steps))
        write_steps(phase.steps, out)


@_write.register
def _rule_trigger(trigger: RuleTrigger, name: str, out: PythonSource) -> None:
    with out.block(f"def {name}(t, me, this, event):"):
        out.pay(out.costs.of_call(trigger.steps))
        _only_if(trigger.proviso, "None", out)
        write_steps(trigger.steps, out)


@contextmanager
def _on_a_card(effect: CardEffect, name: str, more: str, out: PythonSource) -> Iterator[None]:
    with out.block(f"def {name}(t, me, this, arguments{more}):"):
        names = [*map(out.bind, effect.parameters), *(["index"] if lasting_keys(effect) else [])]
        if names:
            out.add(f"[{', '.join(names)}] = arguments")
        yield


@_write.register
def _acting_effect(effect: ActingEffect, name: str, out: PythonSource) -> None:
    with _on_a_card(effect, name, "", out):
        # The step that does it has seen that there is fuel left.
        out.add(f"t.fuel -= {out.costs.of_call(effect.steps)}")
        if effect.proviso:
            out.add(f"if not {code_of(effect.proviso.test, out)}: return None")
        write_steps(effect.steps, out)


@_write.register
def _trigger(trigger: Trigger, name: str, out: PythonSource) -> None:
    with _on_a_card(trigger, name, ", event, firing", out):
        out.pay(out.costs.of_call(trigger.steps))
        is_its_own = "" if trigger.is_a_reaction else " or this is event.card"
        out.add(
            f"if not (this.zone.name in {out.constant(trigger.zones)}{is_its_own}): return None"
        )
        _only_if(trigger.proviso, "None", out)
        if trigger.is_deaf_to_itself:
            out.add("if (this, firing) in t.running: return None")
        if trigger.asking:
            out.add(f"if {declines(trigger.asking, out)}: return None")
        if trigger.is_a_reaction:
            out.add("t.plays.append(this.face.id)")
        out.add("t.firings.append(firing)", "if t.watcher: t.watcher.resolved(this, firing)")
        with _running(out) if trigger.is_deaf_to_itself else nullcontext():
            write_steps(trigger.steps, out)


@contextmanager
def _running(out: PythonSource) -> Iterator[None]:
    out.add("t.running.add((this, firing))")
    with out.block("try:"):
        yield
    out.add("finally: t.running.discard((this, firing))")


@_write.register
def _delayed(effect: Delayed, name: str, out: PythonSource) -> None:
    with _on_a_card(effect, name, ", event, firing, lingering", out):
        out.pay(out.costs.of_call(effect.steps))
        _only_if(effect.proviso, "None", out)
        out.add("if (this, firing) in t.running: return None")
        if effect.is_last:
            out.add("t.lingering.remove(lingering)")
        if effect.steps:
            out.add("if t.watcher and firing.text: t.watcher.resolved(this, firing)")
        with _running(out):
            write_steps(effect.steps, out)


@_write.register
def _activated(effect: Activated, name: str, out: PythonSource) -> None:
    with _on_a_card(effect, name, "", out):
        out.pay(out.costs.of_call(effect.steps))
        write_steps(effect.steps, out)


def _write_its_test(effect: Activated, name: str, out: PythonSource) -> None:
    with out.block(f"def {name}(t, me, this):"):
        _only_if(effect.proviso, "False", out)
        out.add("return True")


@_write.register
def _modifier(modifier: Modifier, name: str, out: PythonSource) -> None:
    with _on_a_card(modifier, name, ", subject, value", out):
        _only_if(modifier.proviso, "value", out)
        for index, adjustment in enumerate(modifier.adjustments):
            code = code_of(adjustment.value, out)
            code = f"bounded(value + {code})" if adjustment.is_added else code
            if adjustment.least is not None:
                code = f"max({code}, min(value, {out.constant(adjustment.least)}))"
            out.add(f"if index == {index}: return {code}")


@_write.register
def _preference(preference: Preference, name: str, out: PythonSource) -> None:
    with out.block(f"def {name}(t, me, move):"):
        for index, variable in enumerate(preference.chosen, 1):
            out.add(f"{out.bind(variable)} = move[{index}]")
        if preference.card is not None:
            card = out.constant(preference.card)
            out.add(
                f"if not isinstance(move[1], Piece) or move[1].face.name != {card}: return None"
            )
        if preference.condition:
            out.add(f"if not {code_of(preference.condition, out)}: return None")
        out.add(f"return {code_of(preference.worth, out)}")


def _write_resets(when: str, out: PythonSource) -> None:
    for start, resets in out.facts.counters.items():
        if when in ("game", resets):
            _write_reset(start, out)


def _write_reset(start: Reference, out: PythonSource) -> None:
    definition, attribute = out.facts.definitions[start], out.identifier(start.name)
    assert isinstance(definition, NamedExpr)
    out.span = definition.span
    if start.of == "card":
        out.add(f"for x in t.marked: x.{attribute} = dict(x.face.fresh)[{attribute!r}]")
        return
    known = out.facts.foresight.constant(definition.value)
    me, holder = ("t.active", "t") if start.of == "game" else ("x", "x")
    value = out.constant(known.value) if known else f"{out.function(start)}(t, {me}, {holder})"
    loop = "" if start.of == "game" else "for x in t.everyone: "
    out.add(f"{loop}{holder}.{attribute} = {value}")
