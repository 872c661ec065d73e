"""The JSON Schema of a ruleset in YAML."""

from cardgen.loading.vocabulary import EFFECT_KEYS
from cardgen.play.language.grammar.word_keys import ENTRY_KEYS, WORDS_KEYS
from cardgen.play.language.reading import verbs
from cardgen.play.language.reading.effects import TRIGGER_KEYS
from cardgen.play.language.reading.steps import VERBS, StepVerb
from cardgen.play.language.ruleset_keys import COUNTER_KEYS, FIELD_KEYS, RULES_KEYS, ZONE_KEYS
from cardgen.scaffold.schema_parts import DRAFT, SCALAR, Schema, object_of, one_or_more, record, ref

_HOLD_STEPS = ("do", "does", "then", "else", "each_player", "at_once", "secretly")
_HOLD_ACTIONS = ("one_of", "any_number_of")


def _each(item: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": item}


def _keys(described: dict[str, str]) -> dict[str, Schema]:
    def value(key: str) -> Schema:
        if key in _HOLD_ACTIONS:
            return {"anyOf": [one_or_more(SCALAR), _each(ref("action"))]}
        return ref("steps") if key in _HOLD_STEPS else {}

    return {key: {"allOf": [value(key)], "description": about} for key, about in described.items()}


def _step(verb: StepVerb) -> Schema:
    described = {
        verb.name: verb.about,
        **{key.rstrip("!"): about for key, about in verb.keys.items()},
    }
    return object_of({"if": {}} | _keys(described), [verb.name, *verb.required])


def rules_schema() -> Schema:
    top, effect = record(RULES_KEYS), object_of(_keys(dict.fromkeys(EFFECT_KEYS, "")))
    short_forms = {"zones": ZONE_KEYS, "counters": COUNTER_KEYS, "fields": FIELD_KEYS}
    top["properties"] |= {
        **dict.fromkeys(("setup", "round", "turn"), ref("steps")),
        **{name: _each({"anyOf": [SCALAR, record(keys)]}) for name, keys in short_forms.items()},
        "phases": _each(ref("steps")),
        "actions": _each(ref("action")),
        "triggers": _each(object_of(_keys(TRIGGER_KEYS))),
        "effects": _each({"anyOf": [SCALAR, effect]}),
        "words": record(WORDS_KEYS),
    }
    top["properties"]["words"]["properties"] |= {
        name: _each({"anyOf": [SCALAR, record(keys)]}) for name, keys in ENTRY_KEYS.items()
    }
    definitions = {
        "steps": one_or_more({"anyOf": [SCALAR, *map(_step, VERBS.values())]}),
        "action": {"anyOf": [object_of(_keys(verbs.choices.ACTION_KEYS)), ref("steps")]},
    }
    return DRAFT | {"title": "A cardgen ruleset", "definitions": definitions} | top
