"""A game's `ruleset`, and what a ruleset in YAML adds to its parameters, terms and effects."""

from functools import cache, lru_cache
from pathlib import Path

from cardgen.base import limits
from cardgen.base.findings import Findings, GameError, Problem, Span, require_known, unknown
from cardgen.base.shipped_files import GAMES, KITS
from cardgen.base.version import FORMAT
from cardgen.loading.discovery import bundled_games
from cardgen.loading.layers import merged
from cardgen.loading.vocabulary import BEHAVIOUR
from cardgen.model.game import RulesetSource
from cardgen.source.folder import Folder, read_text
from cardgen.source.nodes import Mapping, Node, Scalar, as_mapping, long_form, text_of
from cardgen.source.yaml_reader import read_yaml

RULES_FILE = "rules.yaml"
_NAMED_EFFECTS = "effects.yaml"
_YAML = (".yaml", ".yml")


def kit_names() -> list[str]:
    return sorted(path.parent.name for path in KITS.glob(f"*/{RULES_FILE}"))


def shipped_rules() -> dict[str, Path]:
    """By name, the folders of the kits and of the bundled games that have a ruleset in YAML."""
    files = (file for place in (KITS, GAMES) for file in sorted(place.glob(f"*/{RULES_FILE}")))
    return {file.parent.name: file.parent for file in files}


def _shipped_file(name: str) -> Path | None:
    """A kit extends the file of its named effects, as `duel` does `duel-effects`."""
    kit, _, part = name.rpartition("-")
    if part == "effects" and kit in kit_names():
        return KITS / kit / _NAMED_EFFECTS
    return shipped_rules()[name] / RULES_FILE if name in shipped_rules() else None


@cache
def read_shipped(file: Path) -> Node | None:
    """A kit is long, and is needed again after each edit of a game. Its tree is never changed."""
    return read_yaml(Folder(file.parent), file.name, Span(str(file)), Findings())


def is_a_named_effect(span: Span) -> bool:
    """Whether it is one of a kit's, and the game has changed nothing of it."""
    return span.file.endswith(_NAMED_EFFECTS) and is_in_a_kit(span)


def is_in_a_kit(span: Span) -> bool:
    """A bundled game's rules count as one, since other games are played by them too."""
    return _is_shipped(span.file)


@lru_cache(maxsize=64)
def _is_shipped(name: str) -> bool:
    file = Path(name)
    return file.is_relative_to(KITS) or (
        file.name == RULES_FILE and file.resolve().parent.parent == GAMES.resolve()
    )


def asked_ruleset(name: str, findings: Findings) -> RulesetSource | None:
    """One that the person running cardgen has named, which may be anywhere."""
    path = Path(name)
    if not (name.lower().endswith(_YAML) or name.endswith(".py")):
        hint = f"name a ruleset's file, or one of the kits: {', '.join(kit_names())}"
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
    if name.lower().endswith(_YAML) or name in shipped_rules():
        return RulesetSource(name, tree=_extended(name, folder, span, findings, 0))
    return RulesetSource(name)


def _extended(name: str, folder: Folder, span: Span, findings: Findings, depth: int) -> Mapping:
    """Raises GameError: without their vocabulary, cards would draw errors that are not theirs."""
    try:
        limits.enforce(depth, "this chain of extends", limits.EXTENDS, "files")
        if shipped := _shipped_file(name):
            folder, node = Folder(shipped.parent), read_shipped(shipped)
        elif name.lower().endswith(_YAML):
            node = read_yaml(folder, name, span, findings)
        else:
            raise unknown("kit", name, kit_names(), "no-ruleset")
        if node is None:
            raise GameError(findings)
        own = as_mapping(node, findings)
        if version := own.given("format"):
            span = version.span
            if text_of(version) not in map(str, range(1, FORMAT + 1)):
                message = f'this ruleset is of format "{text_of(version)}"'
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
    One that has no phrase in the rules takes its phrase and its fields from the game.
    """
    known, own = as_mapping(rules.given("effects"), findings), sections["effects"]
    playable = Mapping(dict(known.values), known.key_spans | own.key_spans, known.span)
    printed_only = Mapping({}, own.key_spans, own.span)
    for name, node in own.values.items():
        options = long_form(node, "phrase")
        below = long_form(known.values[name], "phrase") if name in known.values else None
        if below and not ("fields" in options.values and "phrase" in below.values):
            playable.values[name] = merged(below, options) or node
        elif options.values.keys() & BEHAVIOUR:
            playable.values[name] = options
        else:
            printed_only.values[name] = options
    for name, node in known.values.items():
        if name not in own.values and (wording := _bundled_wording(name, node, findings)):
            playable.values[name] = merged(wording, node) or node
    terms = merged(rules.given("terms") or Scalar("", rules.span), sections["terms"])
    return sections | {
        "parameters": _merged_parameters(rules, sections["parameters"], findings),
        "terms": as_mapping(terms, findings),
        "effects": printed_only,
    }, playable


def _bundled_wording(name: str, effect: Node, findings: Findings) -> Node | None:
    """A game that borrows a bundled game's rules need not declare the effects that it lacks."""
    if "phrase" in long_form(effect, "phrase").values or not is_in_a_kit(effect.span):
        return None
    wordings = read_shipped(Path(effect.span.file).resolve().with_name(_NAMED_EFFECTS))
    return as_mapping(wordings, findings).given(name)
