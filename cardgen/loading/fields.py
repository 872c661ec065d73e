"""Declarations of fields: `cost: integer`, `tags: list of text`, or a mapping of options."""

import re
from collections.abc import Collection
from dataclasses import replace

from cardgen.base.findings import Findings, Problem, unknown
from cardgen.loading.values import ValueReader
from cardgen.model.vocabulary import Effects
from cardgen.source.nodes import Mapping, Node, as_mapping, check_keys, items_of, text_of
from cardgen.source.records import SCALAR_TYPES, Field

_TYPE = re.compile(r"(optional\s+)?(list\s+of\s+)?(.*)", re.DOTALL)
_OPTIONS = ("type", "default", "choices", "min", "max", "deck", "having", "about")
_NUMBER = Field("the bound", "number")
_TEXT = Field("text", "text")
BUILT_IN_TYPES = (*SCALAR_TYPES, "effects")


def read_fields(
    node: Node | None, reader: ValueReader, findings: Findings, reserved: Collection[str] = ()
) -> dict[str, Field]:
    section = as_mapping(node, findings)
    fields = {}
    for name, value in section.values.items():
        if name in reserved:
            message = f'the field "{name}" is built in, and cannot be declared'
            findings.error("reserved-name", message, section.key_spans[name], "use another name")
        else:
            fields[name] = read_field(name, value, reader, findings)
    return fields


def read_field(name: str, node: Node, reader: ValueReader, findings: Findings) -> Field:
    options = node if isinstance(node, Mapping) else Mapping({"type": node}, {}, node.span)
    check_keys(options, _OPTIONS, findings, ["type"])
    type_node = options.given("type")
    # A field with a broken type accepts anything, so that one fault is not reported on each card.
    unchecked = Field(name, "unchecked")
    if type_node is None:
        return unchecked
    try:
        spec = _typed(name, text_of(type_node), reader)
    except Problem as problem:
        findings.add(problem, type_node.span)
        return unchecked
    for key in ("min", "max"):
        if key in options.values and spec.type not in ("integer", "number"):
            message = f'"{key}" applies only to numbers'
            findings.error("unknown-field", message, options.key_spans[key], "remove it")
            return spec
    spec = replace(
        spec,
        choices=_choices(options.given("choices"), spec, reader, findings),
        minimum=reader.value(options.given("min"), _NUMBER, findings),
        maximum=reader.value(options.given("max"), _NUMBER, findings),
        deck=reader.value(options.given("deck"), _TEXT, findings),
        having=reader.value(options.given("having"), _TEXT, findings),
        about=reader.value(options.given("about"), _TEXT, findings),
    )
    if "default" not in options.values:
        return spec
    default = reader.value(options.given("default"), spec, findings)
    return replace(spec, required=False, default=default)


def _typed(name: str, words: str, reader: ValueReader) -> Field:
    match = _TYPE.fullmatch(words.strip())
    assert match
    optional, many, type_name = match.groups()
    if type_name == "effects":
        return Field(name, "effect", many=True, default=Effects())
    if type_name not in SCALAR_TYPES and type_name not in reader.terms:
        raise unknown("type", type_name, [*BUILT_IN_TYPES, *reader.terms], "unknown-type")
    if many:
        return Field(name, type_name, many=True, default=())
    return Field(name, type_name, required=not optional)


def _choices(
    node: Node | None, spec: Field, reader: ValueReader, findings: Findings
) -> tuple[object, ...]:
    if spec.type != "effect":
        return tuple(reader.value(node, replace(spec, many=True, default=()), findings))
    kinds = Field("effect", "text", choices=tuple(reader.effects))
    return tuple(filter(None, (reader.value(item, kinds, findings) for item in items_of(node))))
