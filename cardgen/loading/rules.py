"""A game's `ruleset`, and what rules in YAML add to its parameters, terms and effects."""

from pathlib import Path

from cardgen.base import limits
from cardgen.base.findings import Findings, GameError, Problem, Span, require_known, unknown
from cardgen.base.shipped_files import KITS
from cardgen.base.version import FORMAT
from cardgen.loading.discovery import bundled_games
from cardgen.loading.layers import merged
from cardgen.loading.vocabulary import BEHAVIOUR
from cardgen.model.game import RulesetSource
from cardgen.source.folder import Folder, read_text
from cardgen.source.nodes import Mapping, Node, Scalar, as_mapping, long_form, text_of
from cardgen.source.yaml_reader import read_yaml

RULES_FILE = "rules.yaml"
_YAML = (".yaml", ".yml")


def kit_names() -> list[str]:
    return sorted(path.parent.name for path in KITS.glob(f"*/{RULES_FILE}"))


def is_in_a_kit(span: Span) -> bool:
    return Path(span.file).is_relative_to(KITS)


def asked_ruleset(name: str, findings: Findings) -> RulesetSource | None:
    """One that the person running cardgen has named, which may be anywhere."""
    path = Path(name)
    if not (name.lower().endswith(_YAML) or name.endswith(".py")):
        hint = f"name a rules file, or one of the kits: {', '.join(kit_names())}"
        require_known("kit", name, [*kit_names(), *bundled_games()], hint)
    return read_ruleset(path.name, Folder(path.parent), Span(name), findings)


def read_ruleset(
    name: str | None, folder: Folder, span: Span, findings: Findings
) -> RulesetSource | None:
    if not name:
        return None
    if name.endswith(".py"):
        return RulesetSource(
            name, folder.shown(name), read_text(folder, name, span, findings) or ""
        )
    if name.lower().endswith(_YAML) or name in kit_names():
        return RulesetSource(name, tree=_extended(name, folder, span, findings, 0))
    return RulesetSource(name)


def _extended(name: str, folder: Folder, span: Span, findings: Findings, depth: int) -> Mapping:
    """Raises GameError: without their vocabulary, cards would draw errors that are not theirs."""
    try:
        limits.enforce(depth, "this chain of extends", limits.EXTENDS, "files")
        if name in kit_names():
            folder, name = Folder(KITS / name), RULES_FILE
        elif not name.lower().endswith(_YAML):
            raise unknown("kit", name, kit_names(), "no-ruleset")
        if (node := read_yaml(folder, name, span, findings)) is None:
            raise GameError(findings)
        own = as_mapping(node, findings)
        if version := own.given("format"):
            span = version.span
            if text_of(version) not in map(str, range(1, FORMAT + 1)):
                message = f'these rules are of format "{text_of(version)}"'
                raise Problem("newer-format", message, f"this cardgen reads format {FORMAT}")
        if (base := own.given("extends")) is None:
            return own
        span = base.span
        below = _extended(text_of(base), folder, span, findings, depth + 1)
    except Problem as problem:
        findings.add(problem, span)
        raise GameError(findings) from None
    whole = as_mapping(merged(below, own), findings)
    whole.values["parameters"] = _merged_parameters(below, own.given("parameters"), findings)
    return whole


def _merged_parameters(rules: Mapping, over: Node | None, findings: Findings) -> Mapping:
    """A value alone changes a parameter's default, and keeps its bounds and its description."""
    sections = (as_mapping(node, findings) for node in (rules.given("parameters"), over))
    below, own = (
        Mapping({k: long_form(v, "default") for k, v in s.values.items()}, s.key_spans, s.span)
        for s in sections
    )
    return as_mapping(merged(below, own), findings)


def with_the_rules(
    sections: dict[str, Mapping], rules: Mapping, findings: Findings
) -> tuple[dict[str, Mapping], Mapping]:
    """The game's sections over those of its rules, and the effects that the rules can play.

    An effect that only game.yaml declares, and that says nothing of what it does, is played by its
    words. One of a kit's effects may be reworded there, by giving it a phrase and no fields.
    """
    known, own = as_mapping(rules.given("effects"), findings), sections["effects"]
    playable = Mapping(dict(known.values), known.key_spans | own.key_spans, known.span)
    printed_only = Mapping({}, own.key_spans, own.span)
    for name, node in own.values.items():
        options = long_form(node, "phrase")
        if name in known.values and "fields" not in options.values:
            playable.values[name] = merged(long_form(known.values[name], "phrase"), options) or node
        elif options.values.keys() & BEHAVIOUR:
            playable.values[name] = options
        else:
            printed_only.values[name] = options
    terms = merged(rules.given("terms") or Scalar("", rules.span), sections["terms"])
    return sections | {
        "parameters": _merged_parameters(rules, sections["parameters"], findings),
        "terms": as_mapping(terms, findings),
        "effects": printed_only,
    }, playable
