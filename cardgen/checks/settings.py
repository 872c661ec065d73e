"""The `check` section of game.yaml."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardgen.base.findings import Findings, Span, unknown
from cardgen.checks.house_rule import HouseRule, read_house_rules, settings_in
from cardgen.checks.rule import HOUSE, Rule, all_rules, rules_named, unknown_rule
from cardgen.loading.layers import merged
from cardgen.model.card_values import field_names
from cardgen.model.game import Game
from cardgen.model.sizes import INKS, PAPER_SIZES, Size
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Node, Sequence, as_mapping, check_keys, items_of, locate
from cardgen.source.records import Field, RecordReader, declared
from cardgen.source.versioned import read_versioned

_WORDS = Field("words", "text", many=True, default=())
CHECK_KEYS = ("rules", "house_rules", "words", "glossaries", "types", "costs", "play", "balance")
GRADE = Field("grade", "text", choices=("error", "warning", "note", "off"))
COST_KEYS = declared(
    Field("field", "text", default="cost"),
    Field("most", "text"),
    Field("higher", "text", many=True, default=()),
    Field("lower", "text", many=True, default=()),
    Field("ignore", "text", many=True, default=()),
)
PLAY_KEYS = declared(
    Field("players", "integer"),
    Field("bot", "text"),
    Field("set", "unchecked"),
    Field("outcome", "text", default="win"),
    Field("rate", "text", required=True),
)
BALANCE_KEYS = declared(
    Field("strength", "number", minimum=0),
    Field("first_seat", "text"),
    Field("early_leader", "text"),
    Field("players", "integer"),
    Field("bot", "text"),
    Field("games", "integer", default=1000, minimum=1, maximum=100_000),
)
_RATE = re.compile(r"(\d+(?:\.\d+)?)%?\s*[-–]\s*(\d+(?:\.\d+)?)%")


class Cost(NamedTuple):
    """A deck's cost, the most that can be paid, and the numbers that are better high or low."""

    field: str
    most: float | None = None
    higher: tuple[str, ...] = ()
    lower: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()


class Expectation(NamedTuple):
    players: int | None
    bot: str | None
    parameters: dict[str, Any]
    outcome: str
    low: float
    high: float
    span: Span


class Bounds(NamedTuple):
    """`run` says how to play. `rates` holds the least and the most for each figure of `balance`."""

    run: dict[str, Any]
    strength: float | None
    rates: dict[str, tuple[float, float]]
    source: Mapping


class Printing(NamedTuple):
    """The options of a build that can change whether it is sound."""

    paper: Size = PAPER_SIZES["letter"]
    backs: Literal["long-edge", "short-edge", "none"] = "long-edge"
    ink: str = INKS[0]


@dataclass
class Settings:
    """`types` maps a deck, then a glossary's category, to the types that such a card may have."""

    # Where the files that they name are.
    folder: Folder
    # The built-in rules, and then the game's own.
    rules: dict[str, Rule] = field(default_factory=dict)
    house_rules: dict[str, HouseRule | None] = field(default_factory=dict)
    # What is wrong with the settings themselves.
    findings: Findings = field(default_factory=Findings)
    grades: dict[str, str] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    glossaries: list[tuple[str, Span]] = field(default_factory=list)
    types: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)
    costs: dict[str, Cost] = field(default_factory=dict)
    expectations: list[Expectation] = field(default_factory=list)
    bounds: Bounds | None = None
    printing: Printing = field(default_factory=Printing)
    # How many processes may work. None is for as many as will pay.
    jobs: int | None = 1


def read_settings(
    game: Game, config: Path | None = None, words: Iterable[str] = (), more: Iterable[str] = ()
) -> Settings:
    """The game's own, with those of a `config` file over them, and `more` glossaries."""
    settings = Settings(words=list(words), folder=game.folder)
    findings, section = settings.findings, game.checking
    if config:
        home = Folder(config.parent)
        root = read_versioned(home, config.name, Span(str(config)), findings)
        section = _joined(as_mapping(section, findings), settings_in(root, findings))
        settings.folder = Folder(game.folder.path, (*game.folder.bases, home))
    _read_section(as_mapping(section, findings), settings, game)
    settings.glossaries += ((name, Span(game.source.span.file)) for name in more)
    return settings


def _joined(own: Mapping, config: Mapping) -> Mapping:
    """Lists of words, glossaries and house rules add up. The rest merges as in an expansion."""
    section = merged(own, config)
    assert isinstance(section, Mapping)
    for key in own.values.keys() & config.values.keys() & {"words", "glossaries", "house_rules"}:
        items = [*items_of(own.given(key)), *items_of(config.given(key))]
        section.values[key] = Sequence(items, config.key_spans[key])
    return section


def _read_rules(section: Mapping, settings: Settings, game: Game) -> None:
    findings, given = settings.findings, section.given("house_rules")
    settings.house_rules = read_house_rules(given, settings.folder, game.reading.allowed, findings)
    settings.rules = dict(all_rules())
    for name, rule in list(settings.house_rules.items()):
        if name in settings.rules:
            del settings.house_rules[name]
        else:
            faulty = Rule(name, HOUSE, "warning", "This house rule cannot be read.")
            settings.rules[name] = rule.explained if rule else faulty
    grades = as_mapping(section.given("rules"), findings)
    for name, node in grades.values.items():
        named = rules_named(name, settings.rules)
        if not named:
            findings.add(unknown_rule(name, settings.rules), grades.key_spans[name])
        if grade := RecordReader().value(node, GRADE, findings):
            settings.grades |= dict.fromkeys(named, grade)


def _read_section(section: Mapping, settings: Settings, game: Game) -> None:
    reader, findings = RecordReader(), settings.findings
    check_keys(section, CHECK_KEYS, findings)
    _read_rules(section, settings, game)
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
    if given := section.given("balance"):
        settings.bounds = _bounds(as_mapping(given, findings), findings)


def _bounds(node: Mapping, findings: Findings) -> Bounds:
    values = RecordReader().record(node, BALANCE_KEYS, findings, "key")
    ranges = {
        key: _rates(values[key], locate(node, key), findings)
        for key in ("first_seat", "early_leader")
    }
    run = {key: values[key] for key in ("players", "bot", "games")}
    return Bounds(run, values["strength"], {key: own for key, own in ranges.items() if own}, node)


def _rates(text: str | None, span: Span, findings: Findings) -> tuple[float, float] | None:
    if (rate := _RATE.fullmatch(text or "")) and float(rate[1]) <= float(rate[2]):
        return float(rate[1]) / 100, float(rate[2]) / 100
    if text:
        findings.error("wrong-type", "expected a range of rates", span, "write it like 35-60%")
    return None


def _by_deck(section: Mapping, key: str, game: Game, findings: Findings) -> dict[str, Mapping]:
    decks = as_mapping(section.given(key), findings)
    if game.is_bare and len(game.decks) == len(decks.values) == 1:
        # A bare file's one deck has no name that its owner chose.
        return {next(iter(game.decks)): as_mapping(next(iter(decks.values.values())), findings)}
    check_keys(decks, game.decks, findings, what="deck")
    return {name: as_mapping(n, findings) for name, n in decks.values.items() if name in game.decks}


def _cost(node: Mapping, deck: str, game: Game, findings: Findings) -> Cost:
    values = RecordReader().record(node, COST_KEYS, findings, "key")
    names = field_names(game.decks[deck], game)
    for name in (values["field"], *values["higher"], *values["lower"], *values["ignore"]):
        if name not in names:
            findings.add(unknown("field", name, names, "unknown-field"), node.span)
    lists = (tuple(names.get(n, n) for n in values[key]) for key in ("higher", "lower", "ignore"))
    most = game.parameters.get(values["most"])
    if values["most"] and not isinstance(most, int | float):
        most = RecordReader().value(node.given("most"), Field("most", "number"), findings)
    return Cost(names.get(values["field"], values["field"]), most, *lists)


def _expectation(node: Node, findings: Findings) -> Expectation | None:
    mapping, reader = as_mapping(node, findings), RecordReader()
    values = reader.record(mapping, PLAY_KEYS, findings, "key")
    span = locate(mapping, "rate")
    if not (rates := _rates(values["rate"], span, findings)):
        return None
    given = as_mapping(mapping.given("set"), findings).values
    parameters = {name: reader.value(n, Field(name, "text"), findings) for name, n in given.items()}
    return Expectation(
        values["players"], values["bot"], parameters, values["outcome"], *rates, span
    )
