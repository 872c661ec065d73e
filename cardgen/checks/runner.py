"""Running the rules on a game."""

import os
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial
from typing import cast

from cardgen.base.findings import Finding, Findings, GameError, Severity, Span, place_order
from cardgen.checks.echoes import without_echoes
from cardgen.checks.rule import RULE_FAILED, UNUSED_HOUSE_RULE, Rule, rules_named, unknown_rule
from cardgen.checks.settings import Settings
from cardgen.checks.subject import Subject
from cardgen.checks.symptoms import without_symptoms
from cardgen.model.game import IGNORE_CHECKS, Game

# Set in the environment, it lets a rule's exception through, as the tests want.
RAISE_VARIABLE = "CARDGEN_TRACEBACK"


def check_game(
    game: Game,
    settings: Settings,
    select: Collection[str] = (),
    ignore: Collection[str] = (),
    allow_code: bool = False,
) -> list[Finding]:
    """An error that stops a card from loading is always reported: no rule saw that card."""
    findings = Findings()
    subject = Subject(game, settings, findings, allow_code)
    early = (*game.findings, *settings.findings, *findings)
    unsound = [finding for finding in early if finding.severity == "error"]
    running = _running(settings, select, ignore)
    found, failures = [*game.findings, *settings.findings], []
    for name, work in _work(running, subject):
        try:
            found += work()
        except GameError as error:
            unsound += error.findings
        except Exception as error:
            if os.environ.get(RAISE_VARIABLE):
                raise
            failures.append((name, f"{type(error).__name__}: {error}"))
    # A template or rules that cannot be read kept the selected rules from seeing anything.
    blocking = _running(settings, ["data"], ignore)
    found = [finding for finding in found if finding.rule in running]
    found += (
        each
        for each in findings
        if each.rule in running or (each.rule in blocking and each.severity == "error")
    )
    graded = [_graded(finding, game, settings) for finding in _unsilenced(found, subject)]
    known = set(unsound)
    kept = [
        *unsound,
        *_failure_findings(failures, game),
        *(
            f
            for f in without_symptoms(without_echoes(graded))
            if not known or _as_an_error(f) not in known
        ),
    ]
    return sorted(dict.fromkeys(kept), key=place_order)


def _as_an_error(finding: Finding) -> Finding:
    return replace(finding, severity="error")


def _running(settings: Settings, select: Collection[str], ignore: Collection[str]) -> set[str]:
    def named(names: Collection[str]) -> set[str]:
        return {rule for name in names for rule in rules_named(name, settings.rules)}

    wanted = named(select) if select else set(settings.rules)
    # A house rule that checks nothing must not pass in silence when it is run alone.
    if wanted & settings.house_rules.keys():
        wanted.add(UNUSED_HOUSE_RULE)
    return {name for name in wanted - named(ignore) if settings.grades.get(name) != "off"}


def _work(running: set[str], subject: Subject) -> Iterator[tuple[str, Callable[[], list[Finding]]]]:
    settings = subject.settings
    house_rules = [rule for rule in settings.house_rules.values() if rule and rule.name in running]
    for name, rule in settings.rules.items():
        if name in running and name not in settings.house_rules:
            yield name, partial(_findings_of, rule, subject)
    if house_rules:
        from cardgen.checks.house.enforcing import breaches_of
        from cardgen.checks.house.reach import Cards

        cards = Cards(subject.game, subject.record_of)
        yield from ((own.name, partial(breaches_of, own, cards, subject)) for own in house_rules)


def _findings_of(rule: Rule, subject: Subject) -> list[Finding]:
    if rule.check:
        return [replace(f, rule=rule.name, severity=rule.severity) for f in rule.check(subject)]
    subject.bring_to_light(rule.group)
    return []


def _failure_findings(failures: list[tuple[str, str]], game: Game) -> Findings:
    """Rules share their groundwork, so one fault may break several."""
    findings = Findings()
    for fault in dict.fromkeys(fault for _, fault in failures):
        first, *others = (name for name, own in failures if own == fault)
        broken = f'the rule "{first}" and {len(others)} more' if others else f'the rule "{first}"'
        hint = f"this is a fault in cardgen, not in your game; {RAISE_VARIABLE}=1 shows where"
        findings.error(RULE_FAILED, f"{broken} broke: {fault}", Span(game.source.span.file), hint)
    return findings


def _graded(finding: Finding, game: Game, settings: Settings) -> Finding:
    if finding.rule in settings.grades:
        return replace(finding, severity=cast(Severity, settings.grades[finding.rule]))
    # A bare file's design is ours, so its blemishes are no fault of the designer's.
    is_ours = game.is_bare and settings.rules[finding.rule].group == "print"
    is_blemish = finding.severity == "warning"
    return replace(finding, severity="note") if is_ours and is_blemish else finding


def _unsilenced(found: list[Finding], subject: Subject) -> list[Finding]:
    rules = subject.settings.rules
    silenced: set[tuple[str | None, str | None, str]] = set()
    for card in subject.cards:
        for index, name in enumerate(card.fields[IGNORE_CHECKS]):
            named = rules_named(name, rules)
            silenced.update((card.deck, card.name, rule) for rule in named)
            if not named:
                problem, span = unknown_rule(name, rules), card.span_of(IGNORE_CHECKS, index)
                slip = subject.about(
                    card, IGNORE_CHECKS, problem.message, problem.hint, problem.suggestion, span
                )
                found.append(replace(slip, rule=problem.rule, severity="error"))
    return [f for f in found if (f.deck, f.card, f.rule) not in silenced]
