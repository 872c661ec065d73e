"""Giving names to values, and changing counters."""

from jinja2 import nodes as jinja

from cardgen.play.language.building import counters
from cardgen.play.language.building.conversions import held_against
from cardgen.play.language.mistakes import at
from cardgen.play.language.reading.expressions import is_a_quoted_word, read, translate
from cardgen.play.language.reading.steps import WrittenStep, verb
from cardgen.play.language.reading.syntax import parse_expression
from cardgen.play.language.tree.kinds import NUMBER, TALLY
from cardgen.play.language.tree.nodes import Expr, Step


@verb("let")
def let(step: WrittenStep) -> Step:
    """Gives names to values, for the steps after it in the same list.

    - let: {tax: gold // 2}
    - {change: gold, by: -tax}
    - {change: pot, by: tax}
    """
    bindings, scope = [], step.scope
    for name, node in step.mapping("let").items():
        binding, scope = counters.binding(scope, name, read(node, scope))
        bindings.append(binding)
    return counters.let(step.scope, bindings)


@verb("set", {"to!": "The new value."})
def set_to(step: WrittenStep) -> Step:
    """Sets a counter, a card's field or a name from `let`. After a list and a dot, it sets the
    value of each item.

    - {set: gold, to: 5}
    - {set: board.wounds, to: 0}
    """
    value = step.value("to")
    with at(step["set"].span):
        if isinstance(target := parse_expression(step.word("set")), jinja.Getitem):
            return _set_for_a_term(step, "set", target, value)
        now, subject, name = _target(step, "set", target)
        if not is_a_quoted_word(step["to"], step.scope):
            value = held_against(value, now.kind, step["set"].span)
        return counters.set_to(step.scope, subject, name, value)


@verb("change", {"by!": "What is added, which may be less than 0."})
def change(step: WrittenStep) -> Step:
    """Adds to any number that could be `set`.

    - {change: gold, by: 2}
    - {change: rivals.fame, by: -1}
    """
    by = step.one("by", NUMBER)
    with at(step["change"].span):
        if isinstance(target := parse_expression(step.word("change")), jinja.Getitem):
            return _set_for_a_term(step, "change", target, by)
        _, subject, name = _target(step, "change", target)
        return counters.change(step.scope, subject, name, by)


def _set_for_a_term(step: WrittenStep, key: str, target: jinja.Getitem, value: Expr) -> Step:
    """As in `points[suit]`."""
    scope = step.scope.at(step[key].span)
    if translate(target.node, scope).kind.name != TALLY.name:
        raise counters.unchangeable(step.word(key), "name a counter")
    _, subject, name = _target(step, key, target.node)
    term = translate(target.arg, scope)
    return counters.set_for(step.scope, subject, name, term, value, is_added=key == "change")


def _target(step: WrittenStep, key: str, target: jinja.Node) -> tuple[Expr, Expr | None, str]:
    """The whole of it, what is before its last dot, and its name."""
    scope = step.scope.at(step[key].span)
    now = translate(target, scope)
    if isinstance(target, jinja.Name):
        return now, None, target.name
    if isinstance(target, jinja.Getattr):
        return now, translate(target.node, scope), target.attr
    if isinstance(target, jinja.Filter) and "." in target.name:
        called, name = target.name.rsplit(".", 1)
        subject = jinja.Filter(target.node, called, target.args, target.kwargs, None, None)
        return now, translate(subject, scope), name
    raise counters.unchangeable(step.word(key), "name a counter")
