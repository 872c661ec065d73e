"""JSON Schemas, made from the very declarations that the loader reads by."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardgen.checks.house.declaration import RULE_KEYS
from cardgen.checks.settings import CHECK_KEYS, GRADE
from cardgen.layout import properties as prop
from cardgen.layout.elements import element_kinds
from cardgen.layout.property_types import BOOLEAN
from cardgen.loading.cards import CARD_FIELDS
from cardgen.loading.decks import DECK_KEYS, ROLE
from cardgen.loading.entries import READ_KEYS
from cardgen.loading.game import GAME_KEYS
from cardgen.loading.keywords import KEYWORD_KEYS
from cardgen.model.game import Deck, Game
from cardgen.model.sizes import CARD_SIZES
from cardgen.source.records import Field

Schema = dict[str, Any]

_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
# An editor's YAML reads 12 and true as numbers and truths, where cardgen may want text.
_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
_MAPPING: Schema = {"type": ["object", "null"]}
_EXPRESSION: Schema = {"type": "string", "pattern": r"\{[{%]"}
_TYPES = {"integer": "integer", "number": "number", "boolean": ["boolean", "string"]}


def _object(properties: Mapping[str, Schema], required: Iterable[str] = ()) -> Schema:
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(required),
        "additionalProperties": False,
    }


def _one_or_more(item: Schema) -> Schema:
    return {"anyOf": [item, {"type": ["array", "null"], "items": item}]}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _field(spec: Field, game: Game | None) -> Schema:
    schema: Schema = {} if spec.type == "unchecked" else dict(_SCALAR)
    choices = spec.choices or tuple(game.terms.get(spec.type, ()) if game else ())
    if spec.type == "effect":
        schema = _ref("effect")
    elif choices:
        schema = {"enum": list(choices) if spec.required else [*choices, None]}
    elif spec.type in _TYPES:
        schema = {"anyOf": [{"type": _TYPES[spec.type]}, {"type": "null"}]}
        schema |= {
            k: v for k, v in (("minimum", spec.minimum), ("maximum", spec.maximum)) if v is not None
        }
    schema = _one_or_more(schema) if spec.many else schema
    return schema | {"description": spec.about} if spec.about else schema


def _record(fields: Mapping[str, Field], game: Game | None = None) -> Schema:
    required = (name for name, spec in fields.items() if spec.required)
    return _object({name: _field(spec, game) for name, spec in fields.items()}, required)


def _check_section() -> Schema:
    rules = {"type": "object", "additionalProperties": _record(RULE_KEYS)}
    # YAML reads a bare `off` as false.
    grade = {"enum": [*GRADE.choices, False]}
    known = {
        "rules": {"type": ["object", "null"], "additionalProperties": grade},
        "house_rules": _one_or_more({"anyOf": [rules, {"type": "string"}]}),
    }
    return _object({key: known.get(key, {}) for key in CHECK_KEYS})


def check_schema() -> Schema:
    """For a file of settings, which may hold them at its top or under `check`."""
    section, version = _check_section(), {"format": {"type": "integer"}}
    section["properties"] |= version
    wrapped = _object({"check": _check_section(), **version}, ["check"])
    return _DRAFT | {"title": "A cardgen checker's settings", "anyOf": [section, wrapped]}


def game_schema() -> Schema:
    deck, game = _record(DECK_KEYS), _record(GAME_KEYS)
    deck["properties"] |= {
        "size": {"anyOf": [{"enum": list(CARD_SIZES)}, {"type": "string", "pattern": "^[0-9.]"}]},
        "read": _record(READ_KEYS),
        "fields": _MAPPING,
        "use": _MAPPING,
        "roles": {"type": "object", "additionalProperties": _field(ROLE, None)},
    }
    # An expansion has these from its base.
    deck["required"], game["required"] = [], ["format"]
    sections = (name for name, spec in GAME_KEYS.items() if spec.type == "unchecked")
    game["properties"] |= {name: {"type": ["object", "string", "null"]} for name in sections}
    game["properties"]["check"] = {"anyOf": [_check_section(), {"type": ["string", "null"]}]}
    keyword = {"anyOf": [_SCALAR, _record(KEYWORD_KEYS)]}
    game["properties"]["keywords"] = {"type": ["object", "string"], "additionalProperties": keyword}
    game["properties"]["decks"] = {"type": "object", "additionalProperties": deck}
    return _DRAFT | {"title": "A cardgen game"} | game


def cards_schema(game: Game, deck: Deck) -> Schema:
    forms: dict[str, Schema] = {}
    for name, kind in game.effects.items():
        first = [_field(spec, game) for spec in list(kind.fields.values())[:1]]
        forms[name] = {"anyOf": [_record(kind.fields, game), *first, {"type": "null"}]}
    effect = {"anyOf": [{"enum": [*forms, None]}, _object(forms) | {"maxProperties": 1}]}
    card: Schema = _record({**CARD_FIELDS, **deck.fields}, game) | {
        "patternProperties": {"[@:(][a-z]{2}": {}}
    }
    cards = {"type": "array", "items": _ref("card")}
    top = {"anyOf": [cards, _object({"cards": cards})]}
    return (
        _DRAFT
        | {"title": f"{game.title}: {deck.title}", "definitions": {"effect": effect, "card": card}}
        | top
    )


def _described(properties: prop.Properties) -> dict[str, Schema]:
    schemas = {}
    for name, own in properties.items():
        schema = _one_or_more(_SCALAR)
        if own.type.choices and own.type is not BOOLEAN:
            truths = [word == "true" for word in own.type.choices if word in BOOLEAN.choices]
            schema = {"anyOf": [{"enum": [*own.type.choices, *truths, None]}, _EXPRESSION]}
        schema |= {
            "description": f"{own.meaning} It takes {own.type.name}.",
            "examples": [own.example],
        }
        schemas[name] = schema if own.default is None else schema | {"default": own.default}
    return schemas


def template_schema() -> Schema:
    def values(names: Iterable[str]) -> dict[str, Schema]:
        return dict.fromkeys(names, _one_or_more(_SCALAR))

    common = (
        _described(prop.PLACEMENT | prop.COLOR)
        | values(["if", "for"])
        | {
            "let": _MAPPING,
            "style": _one_or_more(_ref("style")),
        }
    )
    elements = [{"type": ["string", "number"]}, {"type": "array", "items": _ref("element")}]
    for name, kind in element_kinds().items():
        own = _described(kind.all_properties())
        own |= {name: _one_or_more(_ref("element"))} if kind.holds_children else {}
        elements.append(_object(own | common, [name]))
    drawn = {"draw": _one_or_more(_ref("element"))}
    elements.append(_object(values(["slot"]) | drawn | common, ["slot"]))
    elements.append(
        {"type": "object", "required": ["use"], "properties": {"with": _MAPPING} | drawn}
    )
    style = {"anyOf": [{"type": "string"}, _object(_described(prop.TEXT_STYLE) | {"style": {}})]}
    top = drawn | {
        "extends": _one_or_more({"type": "string"}),
        "dpi": {"type": "number"},
        "theme": _object({"colors": _MAPPING, "fonts": _MAPPING}),
        "styles": {"type": "object", "additionalProperties": _ref("style")},
        "let": _MAPPING,
        "slots": {"type": "object", "additionalProperties": drawn["draw"]},
        "components": {
            "type": "object",
            "additionalProperties": _object(
                drawn | {"params": _MAPPING, "about": _SCALAR}, ["draw"]
            ),
        },
    }
    definitions = {"element": {"anyOf": elements}, "style": style}
    return _DRAFT | {"title": "A cardgen template", "definitions": definitions} | _object(top)


def all_schemas(game: Game | None) -> dict[str, Schema]:
    """By file name, without the suffix."""
    schemas = {"game": game_schema(), "template": template_schema(), "check": check_schema()}
    if game:
        schemas |= {f"cards-{deck.id}": cards_schema(game, deck) for deck in game.decks.values()}
    return schemas
