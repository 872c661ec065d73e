"""The `check` section of game.yaml."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.checks.rule import GROUPS, all_rules
from cardgen.model.game import Game
from cardgen.source.nodes import Mapping, Node, as_mapping, check_keys, items_of, locate
from cardgen.source.records import Field, RecordReader, declared

_WORDS = Field("words", "text", many=True, default=())
_GRADE = Field("grade", "text", choices=("error", "warning", "note", "off"))
_COST_KEYS = declared(
    Field("field", "text", default="cost"),
    Field("most", "text"),
    Field("higher", "text", many=True, default=()),
    Field("lower", "text", many=True, default=()),
)
_PLAY_KEYS = declared(
    Field("players", "integer"),
    Field("bot", "text"),
    Field("set", "unchecked"),
    Field("outcome", "text", default="win"),
    Field("rate", "text", required=True),
)
_RATE = re.compile(r"(\d+(?:\.\d+)?)%?\s*[-–]\s*(\d+(?:\.\d+)?)%")


class Cost(NamedTuple):
    """A deck's cost, the most that can be paid, and the numbers that are better high or low."""

    field: str
    most: float | None = None
    higher: tuple[str, ...] = ()
    lower: tuple[str, ...] = ()


class Expectation(NamedTuple):
    players: int | None
    bot: str | None
    parameters: dict[str, Any]
    outcome: str
    low: float
    high: float
    span: Span


@dataclass
class Settings:
    """`types` maps a deck, then a glossary's category, to the types that such a card may have."""

    grades: dict[str, str] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    glossaries: list[tuple[str, Span]] = field(default_factory=list)
    types: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)
    costs: dict[str, Cost] = field(default_factory=dict)
    expectations: list[Expectation] = field(default_factory=list)


def rules_named(name: str) -> list[str]:
    """A rule, or all the rules of a group."""
    return [rule.name for rule in all_rules().values() if name in (rule.name, rule.group)]


def unknown_rule(name: str) -> Problem:
    hint = '"cardgen explain" lists them'
    return unknown("rule", name, [*all_rules(), *GROUPS], "unknown-value", hint)


def read_settings(game: Game, findings: Findings) -> Settings:
    section, reader, settings = as_mapping(game.checking, findings), RecordReader(), Settings()
    check_keys(section, ("rules", "words", "glossaries", "types", "costs", "play"), findings)
    grades = as_mapping(section.given("rules"), findings)
    for name, node in grades.values.items():
        if not rules_named(name):
            findings.add(unknown_rule(name), grades.key_spans[name])
        if grade := reader.value(node, _GRADE, findings):
            settings.grades |= dict.fromkeys(rules_named(name), grade)
    settings.words += reader.value(section.given("words"), _WORDS, findings)
    for node in items_of(section.given("glossaries")):
        settings.glossaries += ((n, node.span) for n in reader.value(node, _WORDS, findings))
    for name, mapping in _by_deck(section, "types", game, findings).items():
        type_field = game.decks[name].fields["type"]
        choices = tuple(game.terms.get(type_field.type, type_field.choices))
        types = Field("type", "text", many=True, default=(), choices=choices)
        settings.types[name] = {
            c: reader.value(n, types, findings) for c, n in mapping.values.items()
        }
    for deck in game.decks.values():
        name = deck.roles.get("cost", "cost")
        if name in deck.fields and not game.is_bare:
            settings.costs[deck.id] = Cost(name)
    for name, mapping in _by_deck(section, "costs", game, findings).items():
        settings.costs[name] = _cost(mapping, name, game, findings)
    expectations = (_expectation(node, findings) for node in items_of(section.given("play")))
    settings.expectations += filter(None, expectations)
    return settings


def _by_deck(section: Mapping, key: str, game: Game, findings: Findings) -> dict[str, Mapping]:
    decks = as_mapping(section.given(key), findings)
    check_keys(decks, game.decks, findings, what="deck")
    return {name: as_mapping(n, findings) for name, n in decks.values.items() if name in game.decks}


def _cost(node: Mapping, deck: str, game: Game, findings: Findings) -> Cost:
    values = RecordReader().record(node, _COST_KEYS, findings, "key")
    for name in (values["field"], *values["higher"], *values["lower"]):
        if name not in game.decks[deck].fields:
            findings.add(
                unknown("field", name, game.decks[deck].fields, "unknown-field"), node.span
            )
    most = game.parameters.get(values["most"])
    if values["most"] and not isinstance(most, int | float):
        most = RecordReader().value(node.given("most"), Field("most", "number"), findings)
    return Cost(values["field"], most, values["higher"], values["lower"])


def _expectation(node: Node, findings: Findings) -> Expectation | None:
    mapping, reader = as_mapping(node, findings), RecordReader()
    values = reader.record(mapping, _PLAY_KEYS, findings, "key")
    rate, span = _RATE.fullmatch(values["rate"] or ""), locate(mapping, "rate")
    if not rate:
        if values["rate"]:
            findings.error("wrong-type", "expected a range of rates", span, "write it like 35-60%")
        return None
    given = as_mapping(mapping.given("set"), findings).values
    parameters = {name: reader.value(n, Field(name, "text"), findings) for name, n in given.items()}
    low, high = float(rate[1]) / 100, float(rate[2]) / 100
    return Expectation(
        values["players"], values["bot"], parameters, values["outcome"], low, high, span
    )
