"""Saying why a house rule was broken."""

from collections.abc import Iterable
from typing import Any

from cardgen.base.findings import Problem
from cardgen.checks.house.reach import Scope, faulty
from cardgen.checks.house_rule import HouseRule
from cardgen.expressions import Expression, to_text
from cardgen.expressions.cells import Column
from cardgen.expressions.comparisons import operands

_LONGEST_VALUE = 60


def shown(value: Any) -> str:
    text = " ".join(to_text(round(value, 2) if isinstance(value, float) else value).split())
    if not text:
        return "empty"
    if isinstance(value, bool):
        return text.lower()
    text = text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"
    return f'"{text}"' if isinstance(value, str) else text


def values_behind(condition: Expression, scope: Scope, fields: Iterable[str] = ()) -> str:
    """`attack + health is 9, cost is 3`: each side of each comparison, and then these fields."""
    values: dict[str, Any] = {}
    for source in operands(condition.source):
        try:
            operand = Expression.bare(source)
            value = operand.evaluate(scope) if operand.reads else None
        except Problem:
            # What follows "is" is no value, and a part may fail that the whole never reached.
            continue
        if operand.reads and not (isinstance(value, Column) and source.startswith("all.")):
            values[source] = value
    values |= {name: scope[name] for name in fields if name in scope}
    return ", ".join(f"{source} is {shown(value)}" for source, value in values.items())


def worded(rule: HouseRule, key: str, scope: Scope) -> str | None:
    """The rule's own message or hint, if it has one."""
    expression: Expression | None = getattr(rule, key)
    try:
        return to_text(expression.evaluate(scope)).strip() if expression else None
    except Problem as problem:
        raise faulty(rule, key, problem) from None


def names_read(rule: HouseRule) -> tuple[str, ...]:
    expressions = filter(None, (rule.require, rule.unique, rule.message, rule.hint))
    return tuple(dict.fromkeys(name for each in expressions for name in each.reads))
