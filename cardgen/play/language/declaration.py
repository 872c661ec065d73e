"""What a rules file declares. Each key is described once, for the reader, schema and manual."""

import re
from collections import abc
from dataclasses import dataclass
from typing import Any

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.source.nodes import Mapping, as_mapping, items_of, locate, long_form
from cardgen.source.records import Field, RecordReader, declared

AUDIENCES = ("everyone", "owner", "team", "others", "nobody")


def _key(name: str, kind: str, about: str, **more: Any) -> Field:
    return Field(name, kind, about=about, **more)


def _section(name: str, about: str) -> Field:
    return Field(name, "unchecked", about=about)


RULES_KEYS = declared(
    _key("format", "integer", "The version of the format, which is 1."),
    _key("extends", "text", "A kit or a rules file that these rules add to."),
    _key("about", "text", "A line on what kind of game it is."),
    _key("players", "text", "A number, or a range such as `2-5`.", default="2-4"),
    _key("usual_players", "integer", "How many play when none is asked for.", minimum=1),
    _section("parameters", "Numbers and choices that `--set` can change, as in game.yaml."),
    _section("fields", "What the rules read from each card, and how sheets may say it."),
    _section("zones", "The places where cards lie."),
    _section("counters", "Numbers and marks on the game, on players and on cards."),
    _section(
        "define", "Names for expressions: `name`, `card.name`, `player.name` or `name(a, b)`."
    ),
    _section("shown", "Names of each `player`, from `define`, that all see with the counters."),
    _section("setup", "Steps that are done once."),
    _section("round", "Steps that are done again and again. Without it, players take turns."),
    _section("turn", "The steps of one player's turn."),
    _section("phases", "Named lists of steps, which an extension can replace one by one."),
    _section("actions", "Named things that a player may do."),
    _section("triggers", "Named steps that are done when an event is announced."),
    _section("effects", "What cards can do, as in game.yaml."),
    _section("terms", "Sets of words, as in game.yaml."),
    _section("synonyms", "For a word of the phrases, others that cards may have in its place."),
    _section(
        "words", "The [nouns, verbs and events](reading-card-text.md#teaching-it-words) of card text."
    ),
    _section("ends_when", "A condition that ends the game. It is tried after each turn and round."),
    _section("rounds", "The game ends after so many rounds."),
    _section("score", "A player's score."),
    _key("lowest_wins", "boolean", "Whether the lowest score is the best.", default=False),
    _section("tie_break", "Expressions that settle a tie in turn. The highest wins."),
    _section("team", "A player's team, as a number or a text."),
    _key("cooperative", "boolean", "Whether all win or lose together.", default=False),
    _section("invariants", "Conditions that must hold at every move."),
    _section("tune", "The fields that `balance` may change, each `good` or `bad` to have more of."),
    _section(
        "peers",
        "A label for `card`. `balance` judges it among those with the same; with none, not at all.",
    ),
    _section("standing", "How well a player is doing in mid-game. It helps `learned` to learn."),
    _section("strategies", "Bots that follow a list of preferences, as in game.yaml."),
    _key("usual_bot", "text", "The strategy that plays when no bot is asked for."),
    _key("length_unit", "text", "What reports call a turn, or a round if there are no turns."),
)
ZONE_KEYS = declared(
    _key("for", "text", "With `player`, each has one.", choices=("game", "player"), default="game"),
    _key("for_each", "text", "A field, such as `suit`. There is a zone for each of its values."),
    _key("seen_by", "text", "Who may see its cards.", choices=AUDIENCES, default="everyone"),
    _section("starts_with", "`all`, a condition on `card`, or a number of copies of each `card`."),
    _key("shuffled", "boolean", "Whether it starts shuffled. A zone that nobody sees does."),
    _key("refill", "text", "The zone that is shuffled into it when a draw finds it empty."),
    _key("keeps_top", "boolean", "Its top card stays when it refills another.", default=False),
    _key(
        "piles", "boolean", "Copies lie in piles, and only the top of each counts.", default=False
    ),
    _key("in_play", "boolean", "The triggers and modifiers of its cards work.", default=False),
    _key("credits", "boolean", "Only such zones count a card as a player's gain.", default=False),
)
COUNTER_KEYS = declared(
    _key("for", "text", "What has it.", choices=("game", "player", "card"), default="game"),
    _section("start", "Its first value, which is otherwise 0."),
    _section("min", "It never goes below this."),
    _section("max", "It never goes above this."),
    _key("for_each", "text", "A set of terms. It holds a number for each: `goods[kind]`."),
    _key("resets", "text", "It starts afresh with each.", choices=("turn", "round")),
    _key("seen_by", "text", "Who may see it.", choices=AUDIENCES, default="everyone"),
    _key("if_used", "boolean", "It is left out of a game in which nothing can change it."),
)
FIELD_KEYS = declared(
    _key("type", "text", "What it holds.", choices=("number", "text", "effects"), required=True),
    _key("default", "text", "Its value in an empty cell. With none, such a card is left out."),
    _key("needed", "boolean", "A deck must have this column, though it has a default."),
    _key("needed_if", "text", "A deck must have it if any `card` there meets this condition."),
    _key("also", "text", "Other headers for its column.", many=True, default=()),
    _section("reads", "For each value, the words that mean it. A text can have no other value."),
)


@dataclass(frozen=True, eq=False)
class Declared:
    """A zone, a counter or a field. `holder` is game, player or card."""

    name: str
    holder: str
    options: abc.Mapping[str, Any]
    source: Mapping
    span: Span


class Declaration:
    def __init__(self, tree: Mapping, findings: Findings) -> None:
        self.tree, self.findings = tree, findings
        self.options = RecordReader().record(tree, RULES_KEYS, findings, "key")
        self.player_counts = self._player_counts()
        self.zones = self._each("zones", ZONE_KEYS, "for")
        self.counters = self._each("counters", COUNTER_KEYS, "start")
        self.fields = self._each("fields", FIELD_KEYS, "type")
        for zone in self.zones.values():
            self._check_zone(zone)
        if not self.zones:
            hint = 'add "zones:", such as "deck: {starts_with: all}"'
            findings.error("missing-field", "these rules have no zone", tree.span, hint)
        if not (tree.given("turn") or tree.given("round")):
            hint = 'add "turn:", with the steps that a player takes'
            findings.error(
                "missing-field", "these rules have no turn and no round", tree.span, hint
            )

    def section(self, name: str) -> Mapping:
        return as_mapping(self.tree.given(name), self.findings)

    def word_lists(self, section: Mapping) -> dict[str, list[str]]:
        word, reader = Field("word", "text", default=""), RecordReader()
        return {
            name: [reader.value(item, word, self.findings) for item in items_of(node)]
            for name, node in section.values.items()
        }

    def _each(self, name: str, keys: dict[str, Field], short: str) -> dict[str, Declared]:
        section, found = self.section(name), {}
        for key, node in section.values.items():
            source = long_form(node, short)
            options = RecordReader().record(source, keys, self.findings, "key")
            holder = options.get("for", "card")
            found[key] = Declared(key, holder, options, source, section.key_spans[key])
        return found

    def _player_counts(self) -> range:
        written = re.fullmatch(r"(\d{1,4})(?: *(?:-|–|to) *(\d{1,4}))?", self.options["players"])
        counts = range(int(written[1]), int(written[2] or written[1]) + 1) if written else range(0)
        if not counts or counts[0] < 1 or counts[-1] > limits.PLAYERS:
            hint = f'write a number, or a range such as "2-5", from 1 to {limits.PLAYERS}'
            span = locate(self.tree, "players")
            self.findings.error("out-of-range", "cannot read the number of players", span, hint)
            return range(2, 3)
        return counts

    def _check_zone(self, zone: Declared) -> None:
        refill = zone.options["refill"]
        problem = None
        key = "refill"
        if refill and refill not in self.zones:
            problem = unknown("zone", refill, self.zones, "undefined-name")
        elif refill and any(own.options["for_each"] for own in (zone, self.zones[refill])):
            message = "a zone that has a part for each value cannot refill, or be refilled"
            problem = Problem("unknown-value", message, 'use the steps "move" and "shuffle"')
        elif refill == zone.name:
            problem = Problem("unknown-value", "a zone cannot refill itself", "name another")
        elif refill and (zone.holder, self.zones[refill].holder) == ("game", "player"):
            message = f'each player has a "{refill}", so it is not clear whose refills this'
            problem = Problem("unknown-value", message, "name a zone of the game")
        elif zone.holder == "game" and zone.options["seen_by"] not in ("everyone", "nobody"):
            problem = Problem("unknown-value", "this zone has no owner", 'add "for: player"')
            key = "seen_by"
        if problem:
            self.findings.add(problem, locate(zone.source, key))


def tunable_in(declaration: Declaration) -> dict[str, int]:
    """By field: 1 if more of it makes a card better, and otherwise -1."""
    worth = Field("worth", "text", choices=("good", "bad"))
    given = declaration.section("tune").values.items()
    words = {name: RecordReader().value(node, worth, declaration.findings) for name, node in given}
    return {name: 1 if word == "good" else -1 for name, word in words.items()}
