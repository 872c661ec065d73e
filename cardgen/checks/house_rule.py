"""House rules as they are written: in game.yaml, or in a file that several games share."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Problem, Severity, Span
from cardgen.checks.rule import GROUPS, HOUSE, Rule, all_rules
from cardgen.expressions import Expression
from cardgen.expressions.patterns import Pattern
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Node, Scalar, as_mapping, items_of, locate, wrong_shape
from cardgen.source.records import Field, RecordReader, declared
from cardgen.source.versioned import read_versioned


def _key(name: str, about: str, many: bool = False, **more: Any) -> Field:
    return Field(name, "text", many, about=about, **{"default": () if many else None, **more})


RULE_KEYS = declared(
    _key("about", "Why the house rule is there. `cardgen explain` shows it."),
    _key("deck", "The decks that it is about. By default, all that have its fields.", many=True),
    _key("where", "A condition that chooses the cards."),
    _key("each", "`card`, `deck`, or a field by which to group the cards.", default="card"),
    _key("require", "A condition that each card, group or deck must meet."),
    _key("unique", "A field, or an expression, in which no two cards may be alike."),
    _key("avoid", "Words that must not be written.", many=True),
    _key("avoid_pattern", "A regular expression that must not be matched."),
    _key("prefer", "What to write instead. `--fix` puts it in."),
    _key("field", "The field to point at or, for wording, the fields to read.", many=True),
    _key("message", "What to say, with `{{ }}` for values."),
    _key("hint", "What to do about it."),
    _key("severity", "Its grade.", default="warning", choices=("error", "warning", "note")),
)
_DEMANDS = ("require", "unique", "avoid", "avoid_pattern")
_NAME = re.compile(r"[^\W_][\w-]*")


@dataclass(frozen=True)
class HouseRule:
    name: str
    source: Mapping
    about: str | None
    deck: tuple[str, ...]
    where: Expression | None
    each: str
    require: Expression | None
    unique: Expression | None
    avoid: tuple[str, ...]
    avoid_pattern: str | None
    prefer: str | None
    field: tuple[str, ...]
    message: Expression | None
    hint: Expression | None
    severity: Severity

    @property
    def reads_play(self) -> bool:
        expressions = self.where, self.require, self.unique, self.message, self.hint
        return any("play" in each.reads for each in expressions if each)

    def span_of(self, key: str) -> Span:
        return locate(self.source, key)

    def written(self, key: str) -> str:
        """A key's value on one line, as it was typed."""
        texts = (n.text for n in items_of(self.source.given(key)) if isinstance(n, Scalar))
        return " ".join(", ".join(filter(str.strip, texts)).split())

    @property
    def explained(self) -> Rule:
        keys = (key for key in ("deck", "where", "each", *_DEMANDS, "prefer") if self.written(key))
        lines = [f"{key}: {self.written(key)}" for key in keys]
        place = f"It is a house rule, at line {self.source.span.line} of "
        place += f"{Path(self.source.span.file).name}."
        parts = [self.about, "\n".join(lines)] if self.about else ["; ".join(lines)]
        return Rule(self.name, HOUSE, self.severity, "\n\n".join([*parts, place]))


def read_house_rules(
    node: Node | None, folder: Folder, allowed: tuple[str, ...], findings: Findings
) -> dict[str, HouseRule | None]:
    """From rules, names of files of rules, or a list of both. A faulty rule is None."""
    rules: dict[str, HouseRule | None] = {}
    for item in items_of(node):
        section = _shared(item, folder, allowed, findings) if isinstance(item, Scalar) else item
        mapping = as_mapping(section, findings)
        for name, given in mapping.values.items():
            rules[name] = _read_rule(name, mapping.key_spans[name], given, findings)
    return rules


def settings_in(root: Mapping, findings: Findings) -> Mapping:
    """A file of settings may hold them under `check`, as a game.yaml does, or at its top."""
    if "check" in root.values:
        return as_mapping(root.given("check"), findings)
    keys = [key for key in root.values if key != "format"]
    return Mapping(
        {k: root.values[k] for k in keys}, {k: root.key_spans[k] for k in keys}, root.span
    )


def _shared(
    named: Scalar, folder: Folder, allowed: tuple[str, ...], findings: Findings
) -> Node | None:
    owner, name = folder.owner(named.span), named.text.replace("\\", "/").replace("\0", "")
    if not owner.holds(name):
        path = (owner.path / name).resolve()
        if not any(path.is_relative_to(Path(place).resolve()) for place in allowed):
            hint = advice(
                f"if you trust it, allow it with --allow-path {(owner.path / name).parent}",
                "copy it into the game's folder",
            )
            message = f'"{named.text}" is outside the game\'s folder'
            findings.error("outside-folder", message, named.span, hint)
            return None
        owner, name = Folder(path.parent), path.name
    settings = settings_in(read_versioned(owner, name, named.span, findings), findings)
    return settings.given("house_rules") if "house_rules" in settings.values else settings


def _read_rule(name: str, span: Span, node: Node, findings: Findings) -> HouseRule | None:
    before = len(findings)
    if name in all_rules() or name in GROUPS or not _NAME.fullmatch(name):
        hint = "give it a name of its own, in letters, digits and hyphens"
        findings.error("reserved-name", f'a house rule cannot be named "{name}"', span, hint)
    if not isinstance(node, Mapping):
        findings.add(wrong_shape(node, "a house rule", 'write "{require: …}"'), node.span)
        return None
    source = Mapping(node.values, node.key_spans, span)
    values = RecordReader().record(source, RULE_KEYS, findings, "key")
    for key in ("where", "require", "unique", "message", "hint"):
        compile_it = Expression.of if key in ("message", "hint") else Expression.bare
        try:
            values[key] = compile_it(values[key]) if values[key] else None
        except Problem as problem:
            findings.add(problem, locate(source, key))
    rule = HouseRule(name, source, **values)
    if not findings.errors_since(before):
        _check_demand(rule, findings)
    return None if findings.errors_since(before) else rule


def _check_demand(rule: HouseRule, findings: Findings) -> None:
    demands = [key for key in _DEMANDS if rule.written(key)]
    if not demands:
        message, hint = f'"{rule.name}" asks for nothing', 'give it "require", "unique" or "avoid"'
        findings.error("missing-field", message, rule.source.span, hint)
    elif len(demands) > 1:
        message = f'one house rule cannot have both "{demands[0]}" and "{demands[1]}"'
        findings.error(
            "unknown-field", message, rule.span_of(demands[1]), "make it two house rules"
        )
    elif rule.prefer is not None and not demands[0].startswith("avoid"):
        findings.error("unknown-field", '"prefer" needs "avoid"', rule.span_of("prefer"))
    elif rule.each != "card" and demands[0].startswith("avoid"):
        message = "a house rule about wording is about each card"
        findings.error("unknown-field", message, rule.span_of("each"), 'take out "each"')
    elif rule.avoid_pattern:
        try:
            _check_groups(Pattern.of(rule.avoid_pattern), rule.prefer or "")
        except Problem as problem:
            findings.add(problem, rule.span_of("avoid_pattern"))


def _check_groups(pattern: Pattern, prefer: str) -> None:
    for number in re.findall(r"\\([0-9])", prefer):
        if int(number) > pattern.groups:
            message = f'"prefer" has \\{number}, but the pattern has no such pair of brackets'
            raise Problem("expression-syntax", message)
