"""Phases, the effects of cards and tables, and events."""

from cardgen.base.findings import Problem, unknown
from cardgen.play.language.compiling.code import Mistake
from cardgen.play.language.compiling.kinds import (
    CARD,
    EFFECTS,
    NUMBER,
    PLAYER,
    Kind,
    Value,
    code_of,
)
from cardgen.play.language.compiling.step import Step, verb
from cardgen.play.language.compiling.values import at


@verb("do", {"with": "Names and values that it can read"})
def do(step: Step) -> None:
    """Does a phase, or an effect. `- cleanup` is short for `- do: cleanup`."""
    name, values = step.word("do"), step.values("with")
    with at(step["do"].span):
        step.compiler.call(name, values, step)


def _run(step: Step, calls: str, this: str) -> None:
    before = step.scope.names.source.fresh()
    with step.function.block(f"for call in {calls}:"):
        step.add(
            "if t.fuel < 0: t.tick(0)",
            "t.firings.append(call[2])",
            f"{before} = t.watcher and t.watcher.progress",
            f"asking = call[0](t, {step.me}, {this}, call[1])",
            "if asking: yield from asking",
            f"if t.watcher and t.watcher.progress == {before}: "
            f"t.watcher.did_nothing({step.me}, {this}, call[2])",
        )


@verb("resolve")
def resolve(step: Step) -> None:
    """Does the effects of a card, of each of several, or of a field that holds effects."""
    value, step.compiler.runs_effects = step.value("resolve"), True
    if value.kind == EFFECTS and not value.card:
        _run(step, value.code, step.this)
        return
    step.compiler.resolves = True
    cards = f"[{value.card}]" if value.kind == EFFECTS else step.several("resolve", CARD)
    card = step.scope.names.source.fresh()
    calls = (
        value.code.replace(value.card, card, 1) if value.kind == EFFECTS else f"{card}.face.calls"
    )
    with step.function.block(f"for {card} in t.pay({cards}, 10)[:]:"):
        step.add(f"t.plays.append({card}.face.id)", f"if t.watcher: t.watcher.resolved({card})")
        names = step.scope.names
        if "blank" in names.fields.changed or ("card", "blank") in names.modifiers:
            step.add(f"if {names.attribute(Value(card, CARD), 'blank', step.scope).code}: continue")
        _run(step, calls, card)


@verb("roll_on", {"plus": "What is added to the roll"})
def roll_on(step: Step) -> None:
    """Rolls on one of the game's tables, and does the effects of that row."""
    name, tables = step.word("roll_on"), step.scope.names.game.tables
    if name not in tables:
        raise Mistake(unknown("table", name, tables, "undefined-name"), step["roll_on"].span)
    rows = step.scope.names.source.constant(step.compiler.rows_of(tables[name]))
    row = step.kept(
        f"row_for({rows}, t.roll({tables[name].die:d}) + {step.code('plus', NUMBER, '0')})"
    )
    step.add(f"if t.watcher: t.watcher.said({row}[2])")
    _run(step, f"{row}[3]", step.this)


@verb(
    "announce",
    {
        "with": "Names and values that triggers read as `event.name`. `player` is otherwise `me`.",
        "do": "Steps that follow, unless a trigger cancels the event",
    },
)
def announce(step: Step) -> None:
    """Makes an event known, so that the triggers which wait for it happen."""
    name, values, names = step.word("announce"), step.values("with"), step.scope.names
    values = {"player": step.scope.own["me"], **values}
    with at(step.node.span):
        player = code_of(values["player"], PLAYER)
        card = code_of(values["card"], CARD) if "card" in values else "None"
        step.compiler.events.announced(name, {key: value.kind for key, value in values.items()})
    is_heard = name in step.compiler.events.awaited
    if not (is_heard or step.has("do")):
        return
    event = step.kept(f"Event({names.source.constant(name)}, {player}, {card})")
    for key in (key for key in values if key not in ("player", "card")):
        step.add(f"{event}.{names.source.identifier(key)} = {values[key].code}")
    if is_heard:
        step.add(f"yield from announce(t, {event})")
    with step.function.block(f"if not {event}.is_cancelled:"):
        step.steps("do", step.scope.having({"event": Value(event, Kind("event", named=name))}))


@verb("cancel")
def cancel(step: Step) -> None:
    """In a trigger, stops the event: no further trigger hears it, and its `do` is skipped."""
    step.refuse_a_value("cancel")
    if "event" not in step.scope.own:
        hint = 'it belongs in an effect or a trigger that has "when"'
        raise Mistake(
            Problem("undefined-name", "there is no event to cancel", hint), step.node.span
        )
    step.add(f"{step.scope.own['event'].code}.is_cancelled = True")
    step.add("if t.watcher: t.watcher.said('That is cancelled.')")
