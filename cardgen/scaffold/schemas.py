"""JSON Schemas, made from the very declarations that the loader reads by."""

from collections.abc import Iterable

from cardgen.checks.house_rule import RULE_KEYS
from cardgen.checks.settings import BALANCE_KEYS, CHECK_KEYS, COST_KEYS, GRADE, PLAY_KEYS
from cardgen.layout import properties as prop
from cardgen.layout.elements import element_kinds
from cardgen.layout.property_types import BOOLEAN
from cardgen.loading.cards import CARD_FIELDS
from cardgen.loading.decks import DECK_KEYS, ROLE
from cardgen.loading.entries import READ_KEYS
from cardgen.loading.game import GAME_KEYS
from cardgen.loading.keywords import KEYWORD_KEYS
from cardgen.loading.rulebook import RULEBOOK_KEYS
from cardgen.model.game import Deck, Game
from cardgen.model.sizes import PIECE_SIZES
from cardgen.scaffold.rules_schema import rules_schema
from cardgen.scaffold.schema_parts import (
    DRAFT,
    SCALAR,
    Schema,
    field_schema,
    object_of,
    one_or_more,
    record,
    ref,
)

_MAPPING: Schema = {"type": ["object", "null"]}
_EXPRESSION: Schema = {"type": "string", "pattern": r"\{[{%]"}


def _check_section() -> Schema:
    rules = {"type": "object", "additionalProperties": record(RULE_KEYS)}
    # YAML reads a bare `off` as false.
    grade = {"enum": [*GRADE.choices, False]}
    known = {
        "rules": {"type": ["object", "null"], "additionalProperties": grade},
        "house_rules": one_or_more({"anyOf": [rules, {"type": "string"}]}),
        "costs": _MAPPING | {"additionalProperties": record(COST_KEYS)},
        "play": one_or_more(record(PLAY_KEYS)),
        "balance": record(BALANCE_KEYS),
    }
    return object_of({key: known.get(key, {}) for key in CHECK_KEYS})


def check_schema() -> Schema:
    """For a file of settings, which may hold them at its top or under `check`."""
    section, version = _check_section(), {"format": {"type": "integer"}}
    section["properties"] |= version
    wrapped = object_of({"check": _check_section(), **version}, ["check"])
    return DRAFT | {"title": "A cardgen checker's settings", "anyOf": [section, wrapped]}


def game_schema() -> Schema:
    deck, game = record(DECK_KEYS), record(GAME_KEYS)
    deck["properties"] |= {
        "size": {"anyOf": [{"enum": list(PIECE_SIZES)}, {"type": "string", "pattern": "^[0-9.]"}]},
        "read": record(READ_KEYS),
        "fields": _MAPPING,
        "use": _MAPPING,
        "roles": {"type": "object", "additionalProperties": field_schema(ROLE, None)},
    }
    # An expansion has these from its base.
    deck["required"], game["required"] = [], ["format"]
    sections = (name for name, spec in GAME_KEYS.items() if spec.type == "unchecked")
    game["properties"] |= {name: {"type": ["object", "string", "null"]} for name in sections}
    game["properties"]["check"] = {"anyOf": [_check_section(), {"type": ["string", "null"]}]}
    keyword = {"anyOf": [SCALAR, record(KEYWORD_KEYS)]}
    game["properties"]["keywords"] = {"type": ["object", "string"], "additionalProperties": keyword}
    game["properties"]["rulebook"] = record(RULEBOOK_KEYS)
    game["properties"]["decks"] = {"type": "object", "additionalProperties": deck}
    return DRAFT | {"title": "A cardgen game"} | game


def cards_schema(game: Game, deck: Deck) -> Schema:
    forms: dict[str, Schema] = {}
    for name, kind in game.effects.items():
        first = [field_schema(spec, game) for spec in list(kind.fields.values())[:1]]
        forms[name] = {"anyOf": [record(kind.fields, game), *first, {"type": "null"}]}
    effect = {"anyOf": [{"enum": [*forms, None]}, object_of(forms) | {"maxProperties": 1}]}
    card: Schema = record({**CARD_FIELDS, **deck.fields}, game) | {
        "patternProperties": {"[@:(][a-z]{2}": {}}
    }
    cards = {"type": "array", "items": ref("card")}
    top = {"anyOf": [cards, object_of({"cards": cards})]}
    return (
        DRAFT
        | {"title": f"{game.title}: {deck.title}", "definitions": {"effect": effect, "card": card}}
        | top
    )


def _described(properties: prop.Properties) -> dict[str, Schema]:
    schemas = {}
    for name, own in properties.items():
        schema = one_or_more(SCALAR)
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
        return dict.fromkeys(names, one_or_more(SCALAR))

    common = (
        _described(prop.PLACEMENT | prop.COLOR)
        | values(["if", "for"])
        | {
            "let": _MAPPING,
            "style": one_or_more(ref("style")),
        }
    )
    elements = [{"type": ["string", "number"]}, {"type": "array", "items": ref("element")}]
    for name, kind in element_kinds().items():
        own = _described(kind.all_properties())
        own |= {name: one_or_more(ref("element"))} if kind.holds_children else {}
        elements.append(object_of(own | common, [name]))
    drawn = {"draw": one_or_more(ref("element"))}
    elements.append(object_of(values(["slot"]) | drawn | common, ["slot"]))
    elements.append(
        {"type": "object", "required": ["use"], "properties": {"with": _MAPPING} | drawn}
    )
    style = {"anyOf": [{"type": "string"}, object_of(_described(prop.TEXT_STYLE) | {"style": {}})]}
    top = drawn | {
        "extends": one_or_more({"type": "string"}),
        "dpi": {"type": "number"},
        "theme": object_of({"colors": _MAPPING, "fonts": _MAPPING}),
        "styles": {"type": "object", "additionalProperties": ref("style")},
        "let": _MAPPING,
        "slots": {"type": "object", "additionalProperties": drawn["draw"]},
        "components": {
            "type": "object",
            "additionalProperties": object_of(
                drawn | {"params": _MAPPING, "about": SCALAR}, ["draw"]
            ),
        },
    }
    definitions = {"element": {"anyOf": elements}, "style": style}
    return DRAFT | {"title": "A cardgen template", "definitions": definitions} | object_of(top)


def all_schemas(game: Game | None) -> dict[str, Schema]:
    """By file name, without the suffix."""
    schemas = {
        "game": game_schema(),
        "template": template_schema(),
        "check": check_schema(),
        "rules": rules_schema(),
    }
    if game:
        schemas |= {f"cards-{deck.id}": cards_schema(game, deck) for deck in game.decks.values()}
    return schemas
