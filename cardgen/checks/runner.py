"""Running the checks on a game."""

import os
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from cardgen.base.findings import Finding, Findings, GameError, Severity, Span, place_order
from cardgen.base.workers import can_fork, usable_cores
from cardgen.checks.echoes import without_echoes
from cardgen.checks.rule import RULE_FAILED, UNUSED_HOUSE_RULE, Rule, rules_named, unknown_rule
from cardgen.checks.settings import Settings
from cardgen.checks.sharing import side_by_side
from cardgen.checks.subject import Subject
from cardgen.checks.symptoms import without_symptoms
from cardgen.model.game import IGNORE_CHECKS, Game

# Set in the environment, it lets a check's exception through, as the tests want.
RAISE_VARIABLE = "CARDGEN_TRACEBACK"
# With fewer cards, a second process costs about what it saves.
_WORTH_FORKING = 200

Work = tuple[str, Callable[[], list[Finding]]]


class _Outcome(NamedTuple):
    """What some checks `found`, and the faults that their layout or play `met` on the way.

    The `unsound` errors stopped a check. `failures` has each check that broke, with its fault.
    """

    found: dict[str, list[Finding]]
    met: list[Finding]
    unsound: list[Finding]
    failures: list[tuple[str, str]]


def check_game(
    game: Game,
    settings: Settings,
    select: Collection[str] = (),
    ignore: Collection[str] = (),
    allow_code: bool = False,
) -> list[Finding]:
    """An error that stops a card from loading is always reported: no check saw that card."""
    findings = Findings()
    running = _running(settings, select, ignore)
    subject = Subject(game, settings, findings, allow_code, running)
    early = (*game.findings, *settings.findings, *findings)
    unsound = [finding for finding in early if finding.severity == "error"]
    outcomes = _outcomes(running, subject)
    by_name = outcomes[0].found | outcomes[1].found
    found = [*game.findings, *settings.findings]
    found += (finding for name in settings.rules for finding in by_name.get(name, ()))
    unsound += (finding for own in outcomes for finding in own.unsound)
    failures = [failure for own in outcomes for failure in own.failures]
    # A template or ruleset that cannot be read kept the selected checks from seeing anything.
    blocking = _running(settings, ["data"], ignore)
    found = [finding for finding in found if finding.rule in running]
    found += (
        each
        for own in outcomes
        for each in own.met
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


def _outcomes(running: set[str], subject: Subject) -> tuple[_Outcome, _Outcome]:
    """Of two halves, which share no costly work. The second has the proofreading and the play."""
    settings = subject.settings
    first = {name for name in running if settings.rules[name].needs_layout}
    is_long = bool(first) and len(subject.cards) >= _WORTH_FORKING
    jobs = settings.jobs or (usable_cores() if is_long else 1)
    house_rules = filter(None, map(settings.house_rules.get, running))
    first.update(rule.name for rule in house_rules if not rule.reads_play)
    halves = [partial(_outcome, names, subject) for names in (first, running - first)]
    # Weighing the balance keeps every core busy by itself.
    if jobs > 1 and first and first != running and not settings.bounds and can_fork():
        return side_by_side(*halves)
    return halves[0](), halves[1]()


def _outcome(running: set[str], subject: Subject) -> _Outcome:
    outcome = _Outcome({}, [], [], [])
    for name, work in _work(running, subject):
        try:
            outcome.found[name] = work()
        except GameError as error:
            outcome.unsound.extend(error.findings)
        except Exception as error:
            if os.environ.get(RAISE_VARIABLE):
                raise
            outcome.failures.append((name, f"{type(error).__name__}: {error}"))
    return outcome._replace(met=list(subject.findings))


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


def _work(running: set[str], subject: Subject) -> Iterator[Work]:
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
    """Checks share their groundwork, so one fault may break several."""
    findings = Findings()
    for fault in dict.fromkeys(fault for _, fault in failures):
        first, *others = (name for name, own in failures if own == fault)
        broken = f'the check "{first}" and {len(others)} more' if others else f'the check "{first}"'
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
