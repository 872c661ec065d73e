"""What a ruleset says under `words`."""

from collections import abc
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardgen.base.findings import Findings, Span
from cardgen.base.shipped_files import KITS
from cardgen.loading.layers import merged
from cardgen.loading.rules import is_in_a_kit
from cardgen.play.language.declaration import Declaration
from cardgen.play.language.grammar.word_keys import ATTACK_KEYS, ENTRY_KEYS, WORDS_KEYS
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Node, as_mapping, long_form
from cardgen.source.records import RecordReader
from cardgen.source.yaml_reader import read_yaml

_COMMON = "common.yaml"


@dataclass(frozen=True, eq=False)
class Entry:
    """A noun, a verb or the like. A word that the rules imply has an empty `source`."""

    name: str
    options: abc.Mapping[str, Any]
    source: Mapping

    @property
    def says(self) -> str:
        return str(self.options["says"] or self.name.replace("_", " "))

    @property
    def wordings(self) -> tuple[str, ...]:
        return self.says, *self.options["also"]

    @property
    def is_shipped(self) -> bool:
        """Such a one is passed over in rules that it does not fit."""
        return not self.source.span.file or is_in_a_kit(self.source.span)

    @property
    def worth(self) -> int:
        return {"good": 1, "bad": -1}.get(self.options["worth"], 0)

    def given(self, key: str) -> Node | None:
        return self.source.given(key)


def mark_field(name: str) -> str:
    return f"has_{name.replace(' ', '_')}"


def implied_entry(section: str, name: str, **options: Any) -> Entry:
    defaults = {key: field.default for key, field in ENTRY_KEYS[section].items()}
    return Entry(name, defaults | options, Mapping({}, {}, Span("")))


class Lexicon:
    """The rules' own words, over those that all rules have."""

    def __init__(self, declaration: Declaration) -> None:
        self._findings = findings = declaration.findings
        own = declaration.section("words")
        common = read_yaml(Folder(KITS), _COMMON, own.span, Findings())
        self.source = as_mapping(merged(common, own), findings)
        self.options = RecordReader().record(self.source, WORDS_KEYS, findings, "key")
        self.nouns, self.adjectives, self.places, self.numbers = map(
            self._entries, ("nouns", "adjectives", "places", "numbers")
        )
        self.verbs, self.events, self.labels = map(self._entries, ("verbs", "events", "labels"))

    def _entries(self, section: str) -> dict[str, Entry]:
        found, keys = {}, ENTRY_KEYS[section]
        for name, node in as_mapping(self.source.given(section), self._findings).values.items():
            source = long_form(node, "is" if section in ("nouns", "adjectives") else "says")
            options = RecordReader().record(source, keys, self._findings, "key")
            found[name] = Entry(name, options, source)
        return found

    @property
    def marks(self) -> dict[str, str]:
        """The labels and keyword verbs, each by the field that says whether a card has it."""
        verbs = (name for name, verb in self.verbs.items() if verb.options["keyword"])
        return {mark_field(name): name for name in (*self.labels, *verbs)}

    @cached_property
    def attacks(self) -> abc.Mapping[str, Any] | None:
        node = self.source.given("attacks")
        if node is None:
            return None
        given = as_mapping(node, self._findings)
        return RecordReader().record(given, ATTACK_KEYS, self._findings, "key")
