"""What a ruleset declares: its options, zones, counters and fields."""

import re
from collections import abc
from dataclasses import dataclass
from typing import Any

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.play.language.ruleset_keys import COUNTER_KEYS, FIELD_KEYS, RULES_KEYS, ZONE_KEYS
from cardgen.source.nodes import Mapping, as_mapping, items_of, locate, long_form
from cardgen.source.records import Field, RecordReader


@dataclass(frozen=True, eq=False)
class Declared:
    """A zone, a counter or a field. `holder` is game, player or card."""

    name: str
    holder: str
    options: abc.Mapping[str, Any]
    source: Mapping
    span: Span

    @property
    def is_inner(self) -> bool:
        """Whether it is a counter that only the ruleset has a use for."""
        return self.holder != "card" and bool(self.options["inner"])

    @property
    def starts_with_all(self) -> bool:
        return getattr(self.source.given("starts_with"), "text", "") == "all"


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
            findings.error("missing-field", "this ruleset has no zone", tree.span, hint)
        if not (tree.given("turn") or tree.given("round")):
            hint = 'add "turn:", with the steps that a player takes'
            findings.error(
                "missing-field", "this ruleset has no turn and no round", tree.span, hint
            )

    def section(self, name: str) -> Mapping:
        return as_mapping(self.tree.given(name), self.findings)

    def word_lists(self, section: Mapping) -> dict[str, list[str]]:
        word, reader = Field("word", "text", default=""), RecordReader()
        return {
            name: [reader.value(item, word, self.findings) for item in items_of(node)]
            for name, node in section.values.items()
        }

    def _each(self, name: str, keys: abc.Mapping[str, Field], short: str) -> dict[str, Declared]:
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
