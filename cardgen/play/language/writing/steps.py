"""Steps, as Python. Those in which a player decides are in choices.py."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import singledispatch

from cardgen.play.language.analysis import costs
from cardgen.play.language.builtins import LARGEST
from cardgen.play.language.mistakes import at
from cardgen.play.language.tree import steps
from cardgen.play.language.tree.definitions import IS_BLANK
from cardgen.play.language.tree.expressions import (
    CounterOf,
    EventValue,
    FieldOf,
    Named,
    Several,
    Variable,
)
from cardgen.play.language.tree.kinds import ANYTHING, CARD, NUMBER, PLAYER
from cardgen.play.language.tree.nodes import Reference, Step, walk
from cardgen.play.language.tree.steps import Argument, StepList
from cardgen.play.language.writing.expressions import (
    code_of,
    event_attribute,
    expected,
    held,
    holder_of,
    loop_of,
    paid_for,
    test_of,
    unmodified,
)
from cardgen.play.language.writing.source import PythonSource

_ENDS = {
    "steps": "return None",
    "turn": "raise TurnOver('there is no turn to end here')",
    "round": "raise RoundOver('there is no round to end here')",
    "game": "raise GameOver",
    "unfinished": "raise Unfinished",
}


def write_steps(own: StepList, out: PythonSource) -> None:
    outer = out.span
    with out.scope():
        for step in own:
            out.span = step.span
            # An idle step is still written, since a `yield` in it makes its function a generator.
            with (
                at(step.span),
                out.block("if False:") if out.facts.is_idle(step) else nullcontext(),
            ):
                write_step.dispatch(type(step))(step, out)
    out.span = outer


@singledispatch
def write_step(step: Step, out: PythonSource) -> None:
    raise NotImplementedError(type(step).__name__)


@write_step.register
def _move_cards(step: steps.MoveCards, out: PythonSource) -> None:
    cards, method = step.cards, "t.move_all"
    if step.after:
        parts = (code_of(part, out) for part in (cards, step.to, step.after))
        out.add(f"t.move_after({', '.join(parts)})")
        return
    if step.is_under:
        method = f"(t.move_under if {code_of(step.is_under, out)} else t.move_all)"
    elif isinstance(cards, Several) and cards.value.kind == CARD:
        cards, method = cards.value, "t.move"
    out.add(f"{method}({code_of(cards, out)}, {code_of(step.to, out)})")


@write_step.register
def _uncover(step: steps.Uncover, out: PythonSource) -> None:
    out.add(f"t.uncover({code_of(step.zone, out)}, {code_of(step.count, out)})")


@write_step.register
def _blank_cards(step: steps.BlankCards, out: PythonSource) -> None:
    out.add(f"for x in t.pay({code_of(step.cards, out)}): t.blank_out(x)")


@write_step.register
def _draw_cards(step: steps.DrawCards, out: PythonSource) -> None:
    count, source, to = (code_of(part, out) for part in (step.count, step.source, step.to))
    drawn = out.kept(f"t.draw({count}, {source}, {to})")
    if step.drawn:
        out.bind(step.drawn, drawn)


@write_step.register
def _deal_cards(step: steps.DealCards, out: PythonSource) -> None:
    count = code_of(step.count, out) if step.count else None
    with out.scope():
        player = out.bind(step.player)
        zones = f"{code_of(step.source, out)}, {code_of(step.to, out)}"
    out.add(f"t.deal({count}, [({zones}) for {player} in t.players])")


@write_step.register
def _shuffle_zone(step: steps.ShuffleZone, out: PythonSource) -> None:
    out.add(f"t.shuffle({code_of(step.zone, out)})")


@write_step.register
def _show_cards(step: steps.ShowCards, out: PythonSource) -> None:
    out.add(f"t.show({code_of(step.cards, out)}, {code_of(step.to, out)})")


@write_step.register
def _say(step: steps.Say, out: PythonSource) -> None:
    # Worked out even when nobody listens, or a game that is told would have other dice.
    text, to = held(step.text, out), held(step.to, out)
    out.add(f"if t.watcher: t.watcher.said({text}, {to})")


@write_step.register
def _let(step: steps.Let, out: PythonSource) -> None:
    for binding in step.bindings:
        out.bind(binding.variable, out.kept(code_of(binding.value, out)))


@write_step.register
def _assign(step: steps.Assign, out: PythonSource) -> None:
    target = step.target
    if not isinstance(target, Named):
        now = code_of(target, out)
        out.add(f"{now} = {_new_value(step, now, out)}")
        if isinstance(target, EventValue):
            out.add("if t.watcher: t.watcher.progress += 1")
        return
    holder = holder_of(target, code_of(target.subject, out))
    now, name = unmodified(target, holder, out), out.constant(target.name)
    new = _new_value(step, now, out)
    out.add(f"if t.watcher: t.watcher.changed({holder}, {name}, {now}, {new})", f"{now} = {new}")
    if isinstance(target, FieldOf) and not step.is_added:
        out.add(f"if t.lingering: t.overrule({holder}, {name})")
    is_a_mark = isinstance(target, CounterOf) and target.holder == "card"
    if is_a_mark and out.facts.tree.resets[Reference("start", target.name, "card")]:
        out.add(f"t.marked[{holder}] = None")


def _new_value(step: steps.Assign, now: str, out: PythonSource) -> str:
    kind, value = step.target.kind, code_of(step.value, out)
    if step.is_added:
        value = f"{expected(now, NUMBER) if kind == ANYTHING else now} + {value}"
    new = out.kept(value)
    # By a constant, a number cannot grow fast enough to do harm.
    known = out.facts.foresight.integer(step.value)
    is_safe = known is not None and (step.is_added or abs(known) < LARGEST)
    if (step.is_added or kind == NUMBER) and not is_safe:
        out.add(f"if not {-LARGEST} < {new} < {LARGEST}: bounded({new})")
    for function, bound in (("max", step.least), ("min", step.most)):
        if bound:
            out.add(f"{new} = {function}({new}, {code_of(bound, out)})")
    return new


@write_step.register
def _in_order(step: steps.InOrder, out: PythonSource) -> None:
    write_steps(step.steps, out)


@write_step.register
def _if(step: steps.If, out: PythonSource) -> None:
    with out.block(f"if {test_of(step.test, out)}:"):
        write_steps(step.then, out)
    if step.otherwise:
        with out.block("else:"):
            write_steps(step.otherwise, out)


@write_step.register
def _for_each(step: steps.ForEach, out: PythonSource) -> None:
    taking, cost = step.taking, out.costs.of_loop(step.steps)
    if taking.condition:
        with out.scope():
            loop = loop_of(taking, out, is_first=True)
            items = f"t.pay([{out.variable(taking.variable)} {loop}], {cost})"
    else:
        items = f"list(t.pay({code_of(taking.items, out)}, {cost}))"
    item = out.fresh()
    with out.block(f"for {item} in {items}:"):
        out.bind(taking.variable, item)
        write_steps(step.steps, out)


@contextmanager
def _open_ended(header: str, out: PythonSource) -> Iterator[None]:
    """A loop that is named if it never ends."""
    outer, out.loop = out.loop, out.span
    with out.block(header):
        yield
    out.loop = outer


@write_step.register
def _repeat(step: steps.Repeat, out: PythonSource) -> None:
    with _open_ended(f"for _ in range({code_of(step.times, out)}):", out):
        out.pay(out.costs.of_loop(step.steps))
        if step.until:
            out.add(f"if {code_of(step.until, out)}: break")
        write_steps(step.steps, out)


@write_step.register
def _while(step: steps.While, out: PythonSource) -> None:
    with _open_ended(f"while {test_of(step.test, out)}:", out):
        out.pay(out.costs.of_loop(step.steps))
        write_steps(step.steps, out)


@write_step.register
def _as_each(step: steps.AsEach, out: PythonSource) -> None:
    player, cost = out.fresh(), out.costs.of_loop(step.steps)
    with out.block(f"for {player} in list(t.pay({code_of(step.players, out)}, {cost})):"):
        out.add(f"if {out.bind(step.player, player)}.out: continue")
        write_steps(step.steps, out)


@write_step.register
def _take_turns(step: steps.TakeTurns, out: PythonSource) -> None:
    with out.block(f"for x in list(t.pay({code_of(step.players, out)})):"):
        out.add("if not x.out: yield from turn(t, x)")


@write_step.register
def _turns_until(step: steps.TurnsUntil, out: PythonSource) -> None:
    first, test = code_of(step.first, out), code_of(step.test, out)
    out.add(f"yield from turns_until(t, {first}, lambda: {test})")


@write_step.register
def _secretly(step: steps.Secretly, out: PythonSource) -> None:
    before = out.kept("t.audience")
    out.add(f"t.audience = {code_of(step.among, out)}")
    with out.block("try:"):
        write_steps(step.steps, out)
    out.add(f"finally: t.audience = {before}")


@write_step.register
def _end(step: steps.EndOf, out: PythonSource) -> None:
    out.add(_ENDS[step.what])


@write_step.register
def _win(step: steps.Win, out: PythonSource) -> None:
    winners = held(step.players, out)
    out.add(f"if {winners}: raise GameOver(list({winners}))")


@write_step.register
def _lose(step: steps.Lose, out: PythonSource) -> None:
    out.add(f"eliminate(t, list({code_of(step.players, out)}))")


@write_step.register
def _sit_out(step: steps.SitOut, out: PythonSource) -> None:
    out.add(f"t.sit_out(list({code_of(step.players, out)}))")


def _held_arguments(arguments: Sequence[Argument], out: PythonSource) -> dict[str, str]:
    """They are worked out in the order in which they are written."""
    return {argument.name: held(argument.value, out) for argument in arguments}


def _call(reference: Reference, arguments: Sequence[str], out: PythonSource) -> None:
    call = f"{out.function(reference)}(t, {', '.join(arguments)})"
    out.add(f"yield from {call}" if reference in out.facts.asking else call)


@write_step.register
def _do_phase(step: steps.DoPhase, out: PythonSource) -> None:
    given = {"event": code_of(step.event, out)} if step.event else {}
    given |= _held_arguments(step.arguments, out)
    this = given.pop("this", code_of(step.this, out))
    _call(step.phase, [code_of(step.me, out), this, *given.values()], out)


@write_step.register
def _do_effect(step: steps.DoEffect, out: PythonSource) -> None:
    given = {name: code_of(default, out) for name, default in step.defaults}
    given |= _held_arguments(step.arguments, out)
    values = "".join(f"{value}, " for value in given.values())
    out.add("if t.fuel < 0: t.tick(0)")
    _call(step.effect, [code_of(step.me, out), code_of(step.this, out), f"({values})"], out)


def _run_effects(calls: str, me: str, this: str, out: PythonSource) -> None:
    before = out.fresh()
    with out.block(f"for call in {calls}:"):
        out.add(
            "if t.fuel < 0: t.tick(0)",
            "t.firings.append(call.firing)",
            f"{before} = t.watcher and t.watcher.progress",
            "run = call.run",
            f"asking = run(t, {me}, {this}, call.arguments)",
            "if asking: yield from asking",
            f"if t.watcher and t.watcher.progress == {before}: "
            f"t.watcher.did_nothing({me}, {this}, call.firing)",
        )


@write_step.register
def _resolve_cards(step: steps.ResolveCards, out: PythonSource) -> None:
    card, me = out.fresh(), code_of(step.me, out)
    cards = paid_for(code_of(step.cards, out), costs.RESOLVING, out)
    with out.block(f"for {card} in {cards}[:]:"):
        out.bind(step.card, card)
        out.add(f"t.plays.append({card}.face.id)", f"if t.watcher: t.watcher.resolved({card})")
        if out.facts.can_blank:
            out.add(f"if {out.function(IS_BLANK)}(t, {me}, {card}): continue")
        if not step.effects and any(map(out.facts.is_only_read, out.facts.tree.on_cards)):
            out.add(f"t.firings += {card}.face.keywords")
        calls = code_of(step.effects, out) if step.effects else f"{card}.face.calls"
        _run_effects(calls, me, card, out)


@write_step.register
def _resolve_effects(step: steps.ResolveEffects, out: PythonSource) -> None:
    _run_effects(code_of(step.effects, out), code_of(step.me, out), code_of(step.this, out), out)


@write_step.register
def _use_ability(step: steps.UseAbility, out: PythonSource) -> None:
    parts = (code_of(part, out) for part in (step.me, step.card, step.ability))
    out.add(f"yield from use(t, {', '.join(parts)})")


@write_step.register
def _linger(step: steps.Linger, out: PythonSource) -> None:
    out.lingering.append((step, {}))
    calls = out.constant(out.lingering[-1][1])
    arguments = "".join(f"{code_of(own, out)}, " for own in step.arguments)
    me, this, host = (own and code_of(own, out) for own in (step.me, step.this, step.host))
    out.add(
        f"t.lingering.append(Lingering({calls}, ({arguments}), {me}, {this}, {host}, "
        f"{step.expiry!r}, {me or 'me'}, t.turns, {out.constant(step.undoes)}))"
    )
    if step.text:
        out.add("if t.watcher: t.watcher.progress += 1")


@write_step.register
def _roll_on(step: steps.RollOn, out: PythonSource) -> None:
    table, plus = code_of(step.table, out), code_of(step.plus, out)
    row = out.kept(f"t.roll_on({out.constant(out.tables)}, {table}, {plus})")
    with out.scope():
        out.bind(step.row, out.kept(f"{row}.values"))
        write_steps(step.before, out)
    _run_effects(f"{row}.calls", code_of(step.me, out), code_of(step.this, out), out)


@write_step.register
def _announce(step: steps.Announce, out: PythonSource) -> None:
    given = {"player": code_of(step.me, out), "card": "None"} | _held_arguments(step.values, out)
    is_heard = out.facts.is_heard(step)
    if not (is_heard or _reads_its_event(step)):
        write_steps(step.first + step.steps, out)
        return
    kinds = {"player": step.me.kind} | {value.name: value.value.kind for value in step.values}
    player, card = (
        expected(given.pop(name), kind) if kinds.get(name) == ANYTHING else given.pop(name)
        for name, kind in (("player", PLAYER), ("card", CARD))
    )
    event = out.kept(f"Announcement({out.constant(step.event.kind.named)}, {player}, {card})")
    for name, value in given.items():
        out.add(f"{event}.{event_attribute(name, out)} = {value}")
    is_recalled = bool(step.first) and "card" in kinds
    if is_recalled:
        out.add(f"t.recalled[{event}.card] = False")
    write_steps(step.first, out)
    if is_heard:
        out.add(f"yield from announce(t, {event})")
    if is_recalled:
        out.add(f"t.forget({event}.card)")
    with out.block(f"if not {event}.is_cancelled:"):
        out.bind(step.event, event)
        write_steps(step.steps, out)


def _reads_its_event(step: steps.Announce) -> bool:
    """A phase is handed the event at hand."""
    return any(isinstance(n, Variable) and n.slot == step.event.slot for n in walk(step.steps))


@write_step.register
def _cancel(step: steps.Cancel, out: PythonSource) -> None:
    out.add(f"{code_of(step.event, out)}.is_cancelled = True")
    out.add("if t.watcher: t.watcher.said('That is cancelled.')")
