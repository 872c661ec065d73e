"""Giving names to values, and changing counters."""

from jinja2 import nodes as jinja

from cardgen.base.findings import Problem
from cardgen.play.language.compiling.card_fields import refuse_words
from cardgen.play.language.compiling.kinds import (
    ANYTHING,
    CARD,
    NOTHING,
    NUMBER,
    PLAYER,
    Kind,
    Value,
    code_of,
    listed,
    mismatch,
)
from cardgen.play.language.compiling.step import Step, verb
from cardgen.play.language.compiling.syntax import parse_expression
from cardgen.play.language.compiling.values import at

_CLASSES = {"card": "Piece", "player": "Player"}


@verb("let")
def let(step: Step) -> None:
    """Gives names to values, for the steps after it in the same list."""
    step.scope = step.scope.having(step.values("let"))


@verb("set", {"to!": "Its new value"})
def set_to(step: Step) -> None:
    """Sets a counter, a card's field or a name from `let`. `board.ready` is that of each card."""
    _assign(step, "set", step.value("to"))


@verb("change", {"by!": "What is added, which may be less than 0"})
def change(step: Step) -> None:
    """Adds to a number that could be set."""
    _assign(step, "change", Value(step.code("by", NUMBER), NUMBER))


def _assign(step: Step, key: str, value: Value) -> None:
    scope, names = step.scope, step.scope.names
    with at(step[key].span):
        target = parse_expression(step.word(key))
        now = scope.of(target)
        names.check_word(now.kind, parse_expression(step.word("to")) if _is_text(step) else target)
        if isinstance(target, jinja.Name):
            name = target.name
            if name in scope.own or name == "next_player":
                if name in ("me", "this", "event"):
                    raise _fixed(name, '"as" does steps as another player')
                new = step.kept(_new(key, now, value))
                if name not in scope.own:
                    step.add(
                        f"if t.watcher: t.watcher.changed(t, 'next_player', {now.code}, {new})"
                    )
                step.add(f"{now.code} = {new}")
                return
            holder = "game" if name in names.of_a("game") else "player"
            _store(step, key, holder, "t" if holder == "game" else step.me, name, value)
        elif isinstance(target, jinja.Getattr):
            _on_holders(step, key, scope.of(target.node), target.attr, value)
        elif isinstance(target, jinja.Filter) and "." in target.name:
            target.name, name = target.name.rsplit(".", 1)
            _on_holders(step, key, scope.of(target), name, value)
        else:
            raise _fixed(step.word(key), "name a counter")


def _is_text(step: Step) -> bool:
    return step.has("to") and step.value("to").kind.name == "text"


def _on_holders(step: Step, key: str, holder: Value, name: str, value: Value) -> None:
    names = step.scope.names
    if holder.kind.name == "event":
        now = names.attribute(holder, name, step.scope)
        step.add(f"{now.code} = {_new(key, now, value)}", "if t.watcher: t.watcher.progress += 1")
    elif holder.kind.item:
        items, kind = listed(holder)
        value, each = value._replace(code=step.kept(value.code)), names.source.fresh()
        with step.function.block(f"for {each} in t.pay({items}, COST):"):
            _on_holders(step, key, Value(each, kind), name, value)
    elif holder.kind in (CARD, PLAYER):
        _store(step, key, holder.kind.name, step.kept(holder.code), name, value)
    else:
        holders = [own for own in _CLASSES if name in names.of_a(own)]
        if not holders:
            raise _fixed(name, "name a counter")
        either = step.kept(
            holder.code if len(holders) > 1 else f"expect({holder.code}, {holders[0]!r})"
        )
        for own in holders:
            with step.function.block(f"if isinstance({either}, {_CLASSES[own]}):"):
                _store(step, key, own, either, name, value)


def _store(step: Step, key: str, holder: str, code: str, name: str, value: Value) -> None:
    names = step.scope.names
    counter = names.counters.get((holder, name))
    if holder == "card":
        refuse_words(name)
    is_a_field = holder == "card" and name in names.fields.changed
    if not (counter or is_a_field) or (holder, name) in names.definitions:
        hint = '"move" changes a zone' if (holder, name) in names.zones else None
        raise _fixed(name, hint or 'only what is declared under "counters" can')
    now = names.unmodified(holder, code, name, step.scope)
    new = _new(key, now, value)
    own = {
        "me" if holder == "player" else holder: Value(code, PLAYER if holder == "player" else CARD)
    }
    for bound, function in (("min", "max"), ("max", "min")):
        if node := counter and counter.source.given(bound):
            scope = names.scope(**{"me": step.scope.own["me"], **own})
            new = f"{function}({new}, {scope.read_as(node, NUMBER)})"
    told = f"t.watcher.changed({code}, {names.source.constant(name)}, {now.code}, {{}})"
    result = step.kept(new)
    step.add(f"if t.watcher: {told.format(result)}", f"{now.code} = {result}")
    if counter and holder == "card" and counter.options["resets"]:
        step.add(f"t.marked[{code}] = None")


def _new(key: str, now: Value, value: Value) -> str:
    if key == "change":
        code = f"({code_of(now, NUMBER)} + {value.code})"
        return code if value.code.strip("(-) ").isdecimal() else f"bounded{code}"
    if now.kind.name == "list":
        _check(value, now.kind)
        return f"list(t.pay({listed(value)[0]}))"
    if now.kind in (ANYTHING, NOTHING) or now.kind.name == "text":
        _check(value, ANYTHING if now.kind == NOTHING else now.kind)
        return f"list(t.pay({value.code}))" if value.kind.name == "list" else value.code
    _check(value, now.kind)
    code = value.code if value.kind == NOTHING else code_of(value, now.kind)
    return f"bounded({code})" if now.kind == NUMBER else code


def _check(value: Value, kind: Kind) -> None:
    if kind.item and value.kind.item and kind.name == "list":
        return _check(Value("", value.kind.item), kind.item)
    is_empty = value.kind == NOTHING and kind != NUMBER
    if not (is_empty or ANYTHING in (kind, value.kind) or kind.name == value.kind.name):
        hint = 'a counter holds the kind of value that it starts with; with "start: none", any kind'
        raise mismatch(value._replace(note=value.note or hint), str(kind))
    return None


def _fixed(name: str, hint: str) -> Problem:
    return Problem("wrong-type", f'"{name}" cannot be changed', hint)
