"""Parts of the rules that can never come into play."""

from collections.abc import Collection

from cardgen.base.findings import Problem, unknown
from cardgen.loading.rules import is_in_a_kit
from cardgen.play.language.compiling.compiler import Compiler
from cardgen.play.phrases.grammar import is_an_action

_RULE = "unused-rule"


def report_idle_rules(compiler: Compiler, on_cards: Collection[str]) -> None:
    """`on_cards` names the effects that some card has."""
    declaration, findings = compiler.declaration, compiler.declaration.findings
    if findings.errors_since(0):
        return
    for what, used in (("phase", compiler.done), ("action", compiler.offered)):
        for name, span in declaration.section(f"{what}s").key_spans.items():
            if name not in used and not is_in_a_kit(span):
                # A slip in the name of one that replaces a kit's would change nothing.
                near = unknown(what, name, sorted(used), _RULE, "use it in a step, or remove it")
                problem = Problem(_RULE, f'the {what} "{name}" is never used', near.hint)
                findings.add(problem, span, "error" if near.suggestion else "warning")
    has_a_board = any(zone.options["in_play"] for zone in declaration.zones.values())
    for kind in (kind for name, kind in compiler.kinds.items() if name in on_cards):
        keys = compiler.events.keys.get(kind.name, [])
        needs_a_board = any(
            key[0] != "this" if isinstance(key, tuple) else not _hears_itself(key, compiler)
            for key in keys
        )
        if needs_a_board and not (has_a_board or kind.source.given("from")):
            message = f'"{kind.name}" works in play, but no zone is'
            findings.tell(
                "warning", _RULE, message, kind.source.span, 'give a zone "in_play: true"'
            )
        if is_an_action(kind) and kind.source.given("does") and not compiler.runs_effects:
            message = f'cards have "{kind.name}", but no step does their effects'
            findings.tell("warning", _RULE, message, kind.source.span, 'add "resolve: card"')
    if declaration.options["cooperative"] and not (
        compiler.can_be_won or declaration.tree.given("score")
    ):
        span = declaration.tree.key_spans["cooperative"]
        findings.tell("warning", _RULE, "this game cannot be won", span, 'add a step "win"')


def _hears_itself(event: object, compiler: Compiler) -> bool:
    return "card" in compiler.names.events.get(str(event), ())
