"""Reading a mapping against declared fields, for cards and for every file of settings."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem, unknown
from cardgen.source import nodes
from cardgen.source.nodes import Node, Scalar, check_keys, items_of, text_of
from cardgen.source.scalars import Ambiguous, parse_boolean, parse_integer, parse_number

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


@dataclass(frozen=True, slots=True)
class Field:
    """A declared field. `type` is a built-in type or the name of a set of terms."""

    name: str
    type: str
    many: bool = False
    required: bool = False
    default: Any = None
    choices: tuple[Any, ...] = ()
    minimum: float | None = None
    maximum: float | None = None
    deck: str | None = None
    about: str | None = None
    # For a card: a field that it must have filled.
    having: str | None = None
    # Its column's header, where a table spells it another way.
    header: str | None = None

    @property
    def is_plain_text(self) -> bool:
        return self.type == "text" and not (self.many or self.choices)

    def admits(self, deck: str, fields: Mapping[str, Any]) -> bool:
        """Whether this reference may be to a card of that deck, with those fields."""
        return self.deck in (None, deck) and bool(self.having is None or fields.get(self.having))

    def under(self, header: str | None) -> "Field":
        return replace(self, header=header)


def declared(*specs: Field) -> dict[str, Field]:
    return {spec.name: spec for spec in specs}


class RecordReader:
    """Reads the built-in types. A subclass may know more."""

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
        if spec.many:
            return self.several(node, spec, findings)
        value = self.one(node, spec, findings)
        return spec.default if value is None else value

    def several(self, node: Node, spec: Field, findings: Findings) -> tuple[Any, ...]:
        values = (self.one(item, spec, findings) for item in self.items_in(node, spec, findings))
        return tuple(value for value in values if value is not None)

    def items_in(self, node: Node, spec: Field, findings: Findings) -> list[Node]:
        """In a table's cell, commas, semicolons or line breaks divide a list."""
        if not (isinstance(node, Scalar) and node.is_cell):
            return items_of(node)
        parts = (part.strip() for part in re.split(r"[,;\n]", node.text))
        return [Scalar(part, node.span, True) for part in parts if part]

    def one(self, node: Node, spec: Field, findings: Findings) -> Any:
        """None after reporting what is wrong with it."""
        try:
            text = text_of(node)
            limits.enforce(len(text), "the text", limits.TEXT_CHARACTERS, "characters")
            if spec.type in ("integer", "number") and isinstance(node, Scalar):
                if node.is_in_doubt:
                    raise Ambiguous(text)
                text = node.number or text
            return self.scalar(text, spec)
        except Problem as problem:
            findings.add(problem, node.span)
            return None

    def parsed(self, text: str, spec: Field) -> Any:
        return SCALAR_TYPES[spec.type](text)

    def scalar(self, text: str, spec: Field) -> Any:
        value = self.parsed(text, spec)
        if spec.choices and value not in spec.choices:
            choices = list(map(_written, spec.choices))
            if isinstance(value, str):
                raise unknown(spec.name, text, choices, "unknown-value")
            hint = "choose from " + ", ".join(choices)
            raise Problem("unknown-value", f"{spec.name} cannot be {text}", hint)
        if spec.minimum is not None and value < spec.minimum:
            hint = f"use {_written(spec.minimum)} or more"
            raise Problem("out-of-range", f"{spec.name} cannot be {text}", hint)
        if spec.maximum is not None and value > spec.maximum:
            hint = f"the limit is {_written(spec.maximum)}"
            raise Problem("out-of-range", f"{spec.name} cannot be {text}", hint)
        return value


def _written(value: object) -> str:
    return f"{value:.10g}" if isinstance(value, float) else str(value)
