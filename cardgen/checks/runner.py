"""Running the rules on a game."""

import os
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import cast

from cardgen.base.findings import (
    Finding,
    Findings,
    GameError,
    Severity,
    Span,
    UsageError,
    place_order,
)
from cardgen.checks.rule import RULE_FAILED, Rule, all_rules
from cardgen.checks.settings import Settings, read_settings, rules_named, unknown_rule
from cardgen.checks.subject import Subject
from cardgen.model.game import IGNORE_CHECKS, Game

# Set in the environment, it lets a rule's exception through, as the tests want.
RAISE_VARIABLE = "CARDGEN_TRACEBACK"
# Where several rules fault the same words, the one that knows most about them speaks.
_PRECEDENCE = (
    "near-term",
    "text-disagrees",
    "near-name",
    "near-category",
    "near-icon",
    "broken-markup",
    "spelling",
    "near-phrase",
    "markup-habit",
    "punctuation-habit",
)


def chosen_rules(select: Collection[str], ignore: Collection[str]) -> set[str]:
    for name in (*select, *ignore):
        if not rules_named(name):
            raise UsageError(str(unknown_rule(name)))
    wanted = {rule for name in select for rule in rules_named(name)} or set(all_rules())
    return wanted - {rule for name in ignore for rule in rules_named(name)}


def check_game(
    game: Game,
    chosen: set[str],
    words: Iterable[str] = (),
    glossaries: Iterable[str] = (),
    allow_code: bool = False,
) -> list[Finding]:
    """An error that stops a card from loading is always reported: no rule saw that card."""
    findings = Findings()
    settings = read_settings(game, findings)
    settings.words += words
    settings.glossaries += ((name, Span(game.source.span.file)) for name in glossaries)
    subject = Subject(game, settings, findings, allow_code)
    unsound = [finding for finding in (*game.findings, *findings) if finding.severity == "error"]
    running = {name for name in chosen if settings.grades.get(name) != "off"}
    found, failures = list(game.findings), []
    for rule in (rule for rule in all_rules().values() if rule.name in running):
        try:
            found += _findings_of(rule, subject)
        except GameError as error:
            unsound += error.findings
        except Exception as error:
            if os.environ.get(RAISE_VARIABLE):
                raise
            failures.append((rule.name, f"{type(error).__name__}: {error}"))
    found = [finding for finding in (*found, *findings) if finding.rule in running]
    graded = [_graded(finding, game, settings) for finding in _unsilenced(found, subject)]
    kept = [
        *unsound,
        *_failure_findings(failures, game),
        *(f for f in _without_echoes(graded) if replace(f, severity="error") not in unsound),
    ]
    return sorted(dict.fromkeys(kept), key=place_order)


def _findings_of(rule: Rule, subject: Subject) -> list[Finding]:
    if rule.check:
        return [replace(f, rule=rule.name, severity=rule.severity) for f in rule.check(subject)]
    subject.bring_to_light(rule.group)
    return []


def _failure_findings(failures: list[tuple[str, str]], game: Game) -> Findings:
    """Rules share their groundwork, so one fault may break several."""
    findings = Findings()
    for fault in dict.fromkeys(fault for _, fault in failures):
        names = [name for name, own in failures if own == fault]
        broken = f'the rule "{names[0]}"' + f" and {len(names) - 1} more" * (len(names) > 1)
        hint = f"this is a fault in cardgen, not in your game; {RAISE_VARIABLE}=1 shows where"
        findings.error(RULE_FAILED, f"{broken} broke: {fault}", Span(game.source.span.file), hint)
    return findings


def _graded(finding: Finding, game: Game, settings: Settings) -> Finding:
    if finding.rule in settings.grades:
        return replace(finding, severity=cast(Severity, settings.grades[finding.rule]))
    # A bare file's design is ours, so its blemishes are no fault of the designer's.
    is_ours = game.is_bare and all_rules()[finding.rule].group == "print"
    is_blemish = finding.severity == "warning"
    return replace(finding, severity="note") if is_ours and is_blemish else finding


def _unsilenced(found: list[Finding], subject: Subject) -> list[Finding]:
    silenced: set[tuple[str | None, str | None, str]] = set()
    for card in subject.cards:
        for index, name in enumerate(card.fields[IGNORE_CHECKS]):
            silenced.update((card.deck, card.name, rule) for rule in rules_named(name))
            if not rules_named(name):
                problem, span = unknown_rule(name), card.span_of(IGNORE_CHECKS, index)
                slip = subject.about(
                    card, IGNORE_CHECKS, problem.message, problem.hint, problem.suggestion, span
                )
                found.append(replace(slip, rule=problem.rule, severity="error"))
    return [f for f in found if (f.deck, f.card, f.rule) not in silenced]


def _without_echoes(found: list[Finding]) -> list[Finding]:
    taken: dict[tuple[object, ...], list[Finding]] = {}
    kept = [finding for finding in found if finding.rule not in _PRECEDENCE]
    ranked = (finding for finding in found if finding.rule in _PRECEDENCE)
    for finding in sorted(ranked, key=lambda f: _PRECEDENCE.index(f.rule)):
        span = finding.span
        neighbours = taken.setdefault((span.file, span.sheet, span.line, finding.field), [])
        if not any(_says_the_same(finding, other) for other in neighbours):
            neighbours.append(finding)
            kept.append(finding)
    return kept


def _says_the_same(one: Finding, other: Finding) -> bool:
    a, b = one.span, other.span
    if a.length and b.length:
        return a.column < b.column + b.length and b.column < a.column + a.length
    return bool(
        one.suggestion and other.suggestion and one.suggestion.lower() in other.suggestion.lower()
    )
