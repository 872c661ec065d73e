"""Nodes to typed values, as their fields declare."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgen.base import limits
from cardgen.base.budget import budgeted
from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.expressions import to_text
from cardgen.model.vocabulary import Effect, EffectKind, Effects, Field, Term
from cardgen.source import nodes
from cardgen.source.nodes import Node, Scalar, check_keys, items_of, text_of, wrong_shape
from cardgen.source.scalars import parse_boolean, parse_integer, parse_number
from cardgen.source.yaml_reader import parse_yaml

SCALAR_TYPES: dict[str, Callable[[str], Any]] = {
    "text": lambda text: text.rstrip("\n") if text.endswith("\n") else text,
    "integer": parse_integer,
    "number": parse_number,
    "boolean": parse_boolean,
    "icon": str.strip,
    "image": str.strip,
    "color": str.strip,
    "card": str.strip,
}
_TAKEN_AS_TYPED = frozenset(("text", "icon", "image", "color"))


class CardReference(NamedTuple):
    name: str
    field: Field
    span: Span
    findings: Findings


@dataclass
class ValueReader:
    """Reads values against the vocabulary that has been declared so far.

    An effect whose declaration is broken is None here, so that its uses draw no further errors.
    """

    parameters: dict[str, Any] = field(default_factory=dict)
    terms: dict[str, dict[str, Term]] = field(default_factory=dict)
    effects: dict[str, EffectKind | None] = field(default_factory=dict)
    # Each card's translated name, by its own.
    card_names: dict[str, str] = field(default_factory=dict)
    references: list[CardReference] = field(default_factory=list)

    def record(
        self, node: nodes.Mapping, fields: Mapping[str, Field], findings: Findings, what: str
    ) -> dict[str, Any]:
        """Every declared field's value. One that is absent or faulty gets its default."""
        values, is_whole = {}, node.values.keys() <= fields.keys()
        for name, spec in fields.items():
            item = node.values.get(name)
            if item is None:
                values[name], is_whole = spec.default, is_whole and not spec.required
            elif (
                type(item) is Scalar
                and item.is_cell
                and spec.type in _TAKEN_AS_TYPED
                and not (spec.many or spec.choices or len(item.text) > limits.TEXT_CHARACTERS)
            ):
                # Most cells of a large table need no more than this.
                values[name] = item.text
            else:
                item = node.given(name)
                is_whole = is_whole and not (item is None and spec.required)
                values[name] = self.value(item, spec, findings.about(field=spec.header or name))
        if not is_whole:
            required = [name for name, spec in fields.items() if spec.required]
            check_keys(node, fields, findings, required, what)
        return values

    def value(self, node: Node | None, spec: Field, findings: Findings) -> Any:
        if node is None or spec.type == "unchecked":
            return spec.default
        if not spec.many:
            value = self._one(node, spec, findings)
            return spec.default if value is None else value
        if isinstance(node, Scalar) and node.is_cell:
            node = cell_as_list(node, spec, findings)
        values = (self._one(item, spec, findings) for item in items_of(node))
        sound = [value for value in values if value is not None]
        return Effects(sound) if spec.type == "effect" else tuple(sound)

    def _one(self, node: Node, spec: Field, findings: Findings) -> Any:
        try:
            if spec.type == "effect":
                return self._effect(node, spec, findings)
            text = text_of(node)
            limits.hold(len(text), "the text", limits.TEXT_CHARACTERS, "characters")
            if spec.type in ("integer", "number") and isinstance(node, Scalar):
                text = node.number or text
            value = self.scalar(text, spec)
        except Problem as problem:
            findings.add(problem, node.span)
            return None
        if spec.type == "card":
            value = self.card_names.get(value, value)
            self.references.append(CardReference(value, spec, node.span, findings))
        return value

    def scalar(self, text: str, spec: Field) -> Any:
        if spec.type in SCALAR_TYPES:
            value = SCALAR_TYPES[spec.type](text)
        else:
            terms = self.terms[spec.type]
            if text.strip() not in terms:
                raise unknown(spec.type.replace("_", " "), text, terms, "unknown-value")
            value = terms[text.strip()]
        if spec.choices and value not in spec.choices:
            choices = [to_text(choice) for choice in spec.choices]
            if isinstance(value, str):
                raise unknown(spec.name, text, choices, "unknown-value")
            hint = "choose from " + ", ".join(choices)
            raise Problem("unknown-value", f"{spec.name} cannot be {text}", hint)
        if spec.minimum is not None and value < spec.minimum:
            hint = f"use {to_text(spec.minimum)} or more"
            raise Problem("out-of-range", f"{spec.name} cannot be {text}", hint)
        if spec.maximum is not None and value > spec.maximum:
            hint = f"the limit is {to_text(spec.maximum)}"
            raise Problem("out-of-range", f"{spec.name} cannot be {text}", hint)
        return value

    def _effect(self, node: Node, spec: Field, findings: Findings) -> Effect | None:
        if isinstance(node, Scalar):
            name, name_span, arguments = node.text, node.span, None
        elif isinstance(node, nodes.Mapping) and len(node.values) == 1:
            [(name, name_span)] = node.key_spans.items()
            arguments = node.given(name)
        else:
            hint = 'start each effect with "- ", and indent its fields under its name'
            raise wrong_shape(node, "one effect", hint)
        word, _, rest = name.partition(" ")
        if name not in self.effects and word in self.effects:
            raise Problem(
                "unknown-effect", f'a colon is missing in "{name}"', f'write "{word}: {rest}"'
            )
        if name not in self.effects:
            findings.add(unknown("effect", name, self.effects, "unknown-effect"), name_span)
            return None
        if spec.choices and name not in spec.choices:
            message = f'the effect "{name}" cannot be used in "{spec.name}"'
            hint = "choose from " + ", ".join(spec.choices)
            findings.error("misplaced-effect", message, name_span, hint)
            return None
        kind = self.effects[name]
        if kind is None:
            return None
        before = len(findings)
        given = _named_arguments(arguments, kind, name_span)
        values = self.record(given, kind.fields, findings, "field")
        if findings.errors_since(before):
            return None
        return self._worded(kind, values, node, findings)

    def _worded(
        self, kind: EffectKind, values: dict[str, Any], node: Node, findings: Findings
    ) -> Effect | None:
        scope = {"game": {"parameters": self.parameters, "terms": self.terms}, **values}
        part = "phrase"
        try:
            with budgeted(kind.source.span):
                text = to_text(kind.phrase.evaluate(scope)).strip()
                part = "icons"
                icons = to_text(kind.icons.evaluate(scope)) if kind.icons else ""
        except Problem as problem:
            place = nodes.locate(kind.source, part)
            findings.add(problem, place, related=(("the effect is used", node.span),))
            return None
        return Effect(kind.name, values, text, tuple(icons.replace(",", " ").split()), node)


def cell_as_list(cell: Scalar, spec: Field, findings: Findings) -> Node:
    """Commas, semicolons or line breaks divide a list. Effects are written as in YAML."""
    parts = [
        part.strip()
        for part in re.split(r"[;\n]" if spec.type == "effect" else r"[,;\n]", cell.text)
    ]
    if spec.type != "effect":
        return nodes.Sequence([Scalar(part, cell.span, True) for part in parts if part], cell.span)
    text = ", ".join(filter(None, parts))
    faults = Findings()
    tree = parse_yaml(text if text.startswith("[") else f"[{text}]", cell.span.file, faults)
    for fault in faults:
        findings.error(fault.rule, fault.message, cell.span, 'write effects like "burn: 2; refill"')
    return nodes.moved_to(tree or nodes.Sequence([], cell.span), cell.span)


def _named_arguments(arguments: Node | None, kind: EffectKind, span: Span) -> nodes.Mapping:
    """`heal: heart` is short for giving the effect's first field."""
    if arguments is None:
        return nodes.Mapping({}, {}, span)
    if isinstance(arguments, nodes.Mapping):
        return arguments
    if not kind.fields:
        hint = f'write "- {kind.name}" alone'
        raise Problem("wrong-type", f'the effect "{kind.name}" takes no value', hint)
    first = next(iter(kind.fields))
    return nodes.Mapping({first: arguments}, {first: span}, span)
