"""The sections of game.yaml that declare parameters, terms, effects and icons."""

from collections import abc
from typing import Any

from cardgen.base.findings import Findings, Problem, Span, UsageError, unknown
from cardgen.expressions import Expression
from cardgen.loading.fields import BUILT_IN_TYPES, read_field, read_fields
from cardgen.loading.values import ValueReader
from cardgen.model.vocabulary import EffectKind, IconAlias, Term
from cardgen.source.nodes import Mapping, Node, Scalar, as_mapping, check_keys, long_form, text_of
from cardgen.source.records import Field, declared
from cardgen.source.scalars import parse_boolean, parse_integer, parse_number

_TERM_FIELDS = declared(
    Field("label", "text"), Field("icon", "icon"), Field("color", "color"), Field("about", "text")
)
# What a ruleset in YAML reads of a term, and of an effect.
_TERM_IN_PLAY = declared(Field("also", "text", many=True, default=()), Field("means", "text"))
BEHAVIOUR = ("does", "when", "modifies", "keyword")
EFFECT_KEYS = (
    *("fields", "phrase", "icons", "worth", "about", "also"),
    *(*BEHAVIOUR, "if", "from", "optional", "by", "to", "for", "needs"),
)
_ICON_FIELDS = declared(
    Field("picture", "icon"),
    Field("label", "text"),
    Field("color", "color"),
    Field("disc", "color"),
)
_WORTHS = {"good": 1, "bad": -1}
_WORTH = Field("worth", "text", choices=tuple(_WORTHS))


def label_from(name: str) -> str:
    words = name.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


def make_term(name: str, span: Span, fields: abc.Mapping[str, Any]) -> Term:
    term = Term(name)
    term.span = span
    term.exposed = {**fields, "id": name, "label": fields.get("label") or label_from(name)}
    return term


def read_terms(section: Mapping, reader: ValueReader, findings: Findings) -> None:
    """A set's extra fields may refer to the sets above it."""
    for set_name, node in section.values.items():
        if set_name in (*BUILT_IN_TYPES, "effect", "unchecked", "table"):
            message = f'"{set_name}" is a built-in type'
            findings.error("reserved-name", message, section.key_spans[set_name], "rename the set")
            continue
        entries = term_entries(node, findings)
        extra = read_fields(entries.values.get("fields"), reader, findings, ["id"])
        given = {key for own in entries.values.values() for key in long_form(own, "").values}
        fields = _TERM_FIELDS | {k: f for k, f in _TERM_IN_PLAY.items() if k in given} | extra
        reader.terms[set_name] = {
            name: make_term(
                name,
                entries.key_spans[name],
                reader.record(long_form(value, "label"), fields, findings, "field"),
            )
            for name, value in entries.values.items()
            if name != "fields"
        }


def term_entries(node: Node, findings: Findings) -> Mapping:
    """A list of ids is short for terms that need no more than a label made from the id."""
    if isinstance(node, Mapping | Scalar):
        return as_mapping(node, findings)
    entries = Mapping({}, {}, node.span)
    for item in node.items:
        try:
            name = text_of(item)
        except Problem as problem:
            findings.add(problem, item.span)
        else:
            entries.values[name], entries.key_spans[name] = Scalar("", item.span), item.span
    return entries


def read_parameters(
    section: Mapping, overrides: abc.Mapping[str, object], reader: ValueReader, findings: Findings
) -> None:
    specs = {}
    for name, node in section.values.items():
        options = long_form(node, "default")
        default = options.given("default")
        if default is None:
            message = f'the parameter "{name}" has no default'
            findings.error("missing-field", message, section.key_spans[name], 'add "default: …"')
        guessed: dict[str, Node] = {"type": Scalar(_type_of(default), node.span)}
        typed = Mapping(guessed | options.values, options.key_spans, options.span)
        specs[name] = read_field(name, typed, reader, findings)
        reader.parameters[name] = specs[name].default
        reader.parameter_abouts[name] = specs[name].about or ""
    for name, value in overrides.items():
        try:
            if name not in specs:
                raise unknown("parameter", name, specs, "unknown-field")
            if specs[name].many:
                raise Problem("wrong-type", "a list can be changed only in game.yaml")
            if specs[name].type != "unchecked":
                reader.parameters[name] = reader.scalar(str(value), specs[name])
        except Problem as problem:
            raise UsageError(f"cannot set {name}: {problem}") from None


def _type_of(default: Node | None) -> str:
    if not isinstance(default, Scalar) or default.quoted:
        return "text"
    parsers = {"integer": parse_integer, "number": parse_number, "boolean": parse_boolean}
    for name, parse in parsers.items():
        try:
            parse(default.text)
        except Problem:
            continue
        return name
    return "text"


def read_effects(section: Mapping, reader: ValueReader, findings: Findings) -> None:
    # All the names come first, since an effect's fields may list the effects that nest in it.
    reader.effects.update(dict.fromkeys(section.values))
    for name, node in section.values.items():
        before = len(findings)
        options = long_form(node, "phrase")
        check_keys(options, EFFECT_KEYS, findings, ["phrase"])
        reserved = ("kind", "text", "icons", "game")
        fields = read_fields(options.given("fields"), reader, findings, reserved)
        phrase = _expression(options.given("phrase"), findings)
        icons = _expression(options.given("icons"), findings)
        worth = reader.value(options.given("worth"), _WORTH, findings)
        if phrase and not findings.errors_since(before):
            reader.effects[name] = EffectKind(
                name, fields, phrase, icons, _WORTHS.get(worth, 0), options
            )


def _expression(node: Node | None, findings: Findings) -> Expression | None:
    if node is None:
        return None
    try:
        return Expression.of(text_of(node).strip())
    except Problem as problem:
        findings.add(problem, node.span)
        return None


def read_icons(section: Mapping, reader: ValueReader, findings: Findings) -> dict[str, IconAlias]:
    icons = {}
    for name, node in section.values.items():
        values = reader.record(long_form(node, "picture"), _ICON_FIELDS, findings, "key")
        if not (values["picture"] or values["label"] or values["disc"]):
            hint = 'give it a "picture", or a "disc" on which its name or "label" is printed'
            findings.error(
                "missing-field", f'the icon "{name}" has nothing to show', node.span, hint
            )
        else:
            icons[name] = IconAlias(**values, span=node.span)
    return icons
