"""Values of a game's own types: terms, effects and references to cards."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgen.base.budget import budgeted
from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.expressions import to_text
from cardgen.model.vocabulary import Effect, EffectKind, Effects, Term
from cardgen.source import nodes
from cardgen.source.nodes import Node, Scalar, items_of, wrong_shape
from cardgen.source.records import SCALAR_TYPES, Field, RecordReader
from cardgen.source.yaml_reader import parse_yaml


class CardReference(NamedTuple):
    name: str
    field: Field
    span: Span
    findings: Findings


@dataclass
class ValueReader(RecordReader):
    """Reads values against the vocabulary that has been declared so far.

    An effect whose declaration is broken is None here, so that its uses draw no further errors.
    """

    parameters: dict[str, Any] = field(default_factory=dict)
    parameter_abouts: dict[str, str] = field(default_factory=dict, kw_only=True)
    terms: dict[str, dict[str, Term]] = field(default_factory=dict)
    effects: dict[str, EffectKind | None] = field(default_factory=dict)
    # Each card's translated name, by its own.
    card_names: dict[str, str] = field(default_factory=dict)
    references: list[CardReference] = field(default_factory=list)

    def several(self, node: Node, spec: Field, findings: Findings) -> tuple[Any, ...]:
        values = super().several(node, spec, findings)
        return Effects(values) if spec.type == "effect" else values

    def items_in(self, node: Node, spec: Field, findings: Findings) -> list[Node]:
        """In a table's cell, effects are written as in YAML, with semicolons between."""
        if not (spec.type == "effect" and isinstance(node, Scalar) and node.is_cell):
            return super().items_in(node, spec, findings)
        parts = re.findall(r'(?:"[^"\n]*"|[^;\n])+', node.text)
        text = ", ".join(filter(None, map(str.strip, parts)))
        faults = Findings()
        tree = parse_yaml(text if text.startswith("[") else f"[{text}]", node.span.file, faults)
        for fault in faults:
            findings.error(
                fault.rule, fault.message, node.span, 'write effects like "burn: 2; refill"'
            )
        return items_of(tree and nodes.moved_to(tree, node.span))

    def one(self, node: Node, spec: Field, findings: Findings) -> Any:
        if spec.type == "effect":
            try:
                return self._effect(node, spec, findings)
            except Problem as problem:
                findings.add(problem, node.span)
                return None
        value = super().one(node, spec, findings)
        if spec.type == "card" and value is not None:
            value = self.card_names.get(value, value)
            self.references.append(CardReference(value, spec, node.span, findings))
        return value

    def parsed(self, text: str, spec: Field) -> Any:
        if spec.type in SCALAR_TYPES:
            return super().parsed(text, spec)
        terms = self.terms[spec.type]
        if text.strip() not in terms:
            raise unknown(spec.type.replace("_", " "), text, terms, "unknown-value")
        return terms[text.strip()]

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
        return self.worded(kind, values, node, findings)

    def worded(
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
