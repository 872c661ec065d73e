"""Parts of the rules that can never come into play."""

from collections.abc import Collection, Mapping

from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.loading.rules import is_in_a_kit
from cardgen.play.language.analysis.rule_facts import RuleFacts
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.tree.definitions import ActingEffect, Modifier, Trigger
from cardgen.play.language.tree.nodes import Definition
from cardgen.play.language.tree.steps import Announce, TakeTurns, TurnsUntil, Win

_RULE = "unused-rule"


def report_unused_rules(facts: RuleFacts, declaration: Declaration) -> None:
    findings = declaration.findings
    done = {reference.name for reference in facts.tree.definitions if reference.section == "phase"}
    offered = {offer.name for offer in facts.offers if offer.is_declared}
    _report_unused("phase", declaration.section("phases").key_spans, done, findings)
    _report_unused("action", declaration.section("actions").key_spans, offered, findings)
    _report_idle_effects(facts, declaration)
    has_both = declaration.tree.given("turn") and declaration.tree.given("round")
    if has_both and not any(isinstance(node, TakeTurns | TurnsUntil) for node in facts.nodes):
        span, hint = declaration.tree.key_spans["turn"], 'add the step "turns: players" to "round"'
        findings.tell("warning", _RULE, "nobody ever takes a turn", span, hint)
    can_be_won = facts.all_of(Win) or facts.tree.roots_in("score")
    if declaration.options["cooperative"] and not can_be_won:
        span = declaration.tree.key_spans["cooperative"]
        findings.tell("warning", _RULE, "this game cannot be won", span, 'add a step "win"')


def _report_unused(
    what: str, declared: Mapping[str, Span], used: Collection[str], findings: Findings
) -> None:
    for name, span in declared.items():
        if name not in used and not is_in_a_kit(span):
            # A slip in the name of one that replaces a kit's would change nothing.
            near = unknown(what, name, sorted(used), _RULE, "use it in a step, or remove it")
            problem = Problem(_RULE, f'the {what} "{name}" is never used', near.hint)
            findings.add(problem, span, "error" if near.suggestion else "warning")


def _report_idle_effects(facts: RuleFacts, declaration: Declaration) -> None:
    has_a_board = any(zone.options["in_play"] for zone in declaration.zones.values())
    events = [step.event.kind for step in facts.all_of(Announce)]
    with_a_card = {event.named for event in events if "card" in event.holds}
    for reference, effect in zip(facts.tree.on_cards, facts.on_cards, strict=True):
        name = reference.name
        if not has_a_board and _needs_a_board(effect, with_a_card):
            message, hint = f'"{name}" works in play, but no zone is', 'give a zone "in_play: true"'
            declaration.findings.tell("warning", _RULE, message, effect.span, hint)
        if isinstance(effect, ActingEffect) and effect.is_resolved and not facts.resolves_effects:
            message = f'cards have "{name}", but no step does their effects'
            declaration.findings.tell("warning", _RULE, message, effect.span, 'add "resolve: card"')


def _needs_a_board(effect: Definition, events_with_a_card: Collection[str]) -> bool:
    if isinstance(effect, Trigger):
        return not (effect.is_a_reaction or effect.event in events_with_a_card)
    return isinstance(effect, Modifier) and not all(own.is_its_own for own in effect.adjustments)
