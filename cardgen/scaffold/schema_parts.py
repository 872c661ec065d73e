"""The pieces that JSON Schemas are made of."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardgen.model.game import Game
from cardgen.source.records import Field

Schema = dict[str, Any]

DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
# An editor's YAML reads 12 and true as numbers and truths, where cardgen may want text.
SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
_TYPES = {"integer": "integer", "number": "number", "boolean": ["boolean", "string"]}


def object_of(properties: Mapping[str, Schema], required: Iterable[str] = ()) -> Schema:
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(required),
        "additionalProperties": False,
    }


def one_or_more(item: Schema) -> Schema:
    return {"anyOf": [item, {"type": ["array", "null"], "items": item}]}


def ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def field_schema(spec: Field, game: Game | None) -> Schema:
    schema: Schema = {} if spec.type == "unchecked" else dict(SCALAR)
    choices = spec.choices or tuple(game.terms.get(spec.type, ()) if game else ())
    if spec.type == "effect":
        schema = ref("effect")
    elif choices:
        schema = {"enum": list(choices) if spec.required else [*choices, None]}
    elif spec.type in _TYPES:
        schema = {"anyOf": [{"type": _TYPES[spec.type]}, {"type": "null"}]}
        schema |= {
            k: v for k, v in (("minimum", spec.minimum), ("maximum", spec.maximum)) if v is not None
        }
    schema = one_or_more(schema) if spec.many else schema
    return schema | {"description": spec.about} if spec.about else schema


def record(fields: Mapping[str, Field], game: Game | None = None) -> Schema:
    required = (name for name, spec in fields.items() if spec.required)
    return object_of({name: field_schema(spec, game) for name, spec in fields.items()}, required)
