"""What a check is, and the list of them all. Code, settings and JSON call one a `rule`."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from cardgen.base.advice import advice
from cardgen.base.findings import Finding, Problem, Severity, unknown
from cardgen.base.plugins import modules_in

HOUSE = "house"
GROUPS = ("data", "meaning", "proofreading", "print", "play", HOUSE)
RULE_FAILED = "rule-failed"
UNUSED_HOUSE_RULE = "unused-house-rule"

Check = Callable[[Any], Iterable[Finding]]


class Rule(NamedTuple):
    """One with no `check` is reported by loading, layout or play, and is only explained here."""

    name: str
    group: str
    severity: Severity
    explanation: str
    check: Check | None = None
    needs_layout: bool = False

    @property
    def summary(self) -> str:
        return " ".join(self.explanation.partition("\n\n")[0].split())


_RULES: dict[str, Rule] = {}


def _add(rule: Rule) -> None:
    if rule.name in _RULES:
        raise ValueError(f'there is already a check called "{rule.name}"')
    _RULES[rule.name] = rule


def rule(
    name: str, group: str, severity: Severity = "warning", *, needs_layout: bool = False
) -> Callable[[Check], Check]:
    """Register a check. Its docstring is its explanation, and the first paragraph its summary.

    Those of the group `print` read the laid-out cards. Any other that does must say so.
    """

    def register(check: Check) -> Check:
        explanation = inspect.cleandoc(check.__doc__ or "")
        _add(Rule(name, group, severity, explanation, check, needs_layout or group == "print"))
        return check

    return register


def explain(group: str, severity: Severity, explanations: dict[str, str]) -> None:
    for name, text in explanations.items():
        _add(Rule(name, group, severity, inspect.cleandoc(text), None, group == "print"))


@cache
def all_rules() -> dict[str, Rule]:
    modules_in("cardgen.checks.rules")
    return dict(sorted(_RULES.items(), key=lambda item: (GROUPS.index(item[1].group), item[0])))


def rules_named(name: str, rules: Mapping[str, Rule]) -> list[str]:
    """A rule, or all the rules of a group."""
    return [rule.name for rule in rules.values() if name in (rule.name, rule.group)]


def unknown_rule(name: str, rules: Mapping[str, Rule]) -> Problem:
    hint = advice('"cardgen explain" lists them', "the manual lists them")
    return unknown("check", name, [*rules, *GROUPS], "unknown-value", hint)
