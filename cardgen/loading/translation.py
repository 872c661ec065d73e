"""Putting one language's words in place of the game's own, before anything is read."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from cardgen.base.findings import Findings, unknown
from cardgen.loading.layers import merged
from cardgen.loading.roles import plain_name, roles_by_name
from cardgen.loading.vocabulary import term_entries
from cardgen.model.references import Translated
from cardgen.source.nodes import Mapping, Node, Scalar, as_mapping, check_keys, long_form

TRANSLATED = (
    "title",
    "subtitle",
    "credits",
    "rules",
    "keywords",
    "theme",
    "terms",
    "effects",
    "tables",
    "decks",
    "strings",
)

_TAGGED = re.compile(r"(.+?) ?(?:[@:]|[(\[])([a-z]{2}(?:-[A-Za-z]{2,4})?)[)\]]?")
# In these, a lone value is short for this key.
_SHORT_FOR = {"terms": "label", "effects": "phrase", "tables": "title"}


@lru_cache(maxsize=1024)
def language_of(header: str) -> tuple[str, str] | None:
    """The column that this one translates, and into what: "text@fr" and "Text (fr)" are alike."""
    tagged = _TAGGED.fullmatch(header)
    return (tagged[1], tagged[2]) if tagged else None


@dataclass
class Translation:
    """With no `language`, it only sets the other languages' columns aside.

    `missing` gathers what has no translation, `languages` those that columns are in, and `names`
    each card's new name by its old.
    """

    language: str | None
    side: Mapping
    missing: Findings = field(default_factory=Findings)
    languages: set[str] = field(default_factory=set)
    names: dict[str, str] = field(default_factory=dict)

    def of_root(self, root: Mapping, findings: Findings) -> Mapping:
        if not self.language:
            return root
        check_keys(self.side, TRANSLATED, findings)
        values = root.values | {k: v for k, v in self.side.values.items() if k in TRANSLATED[:5]}
        for key in ("subtitle", "credits", "rules"):
            if (node := root.given(key)) and not self.side.given(key):
                self._lack(f'"{key}"', node, self.missing)
        for section, key in _SHORT_FOR.items():
            own, other = (as_mapping(m.given(section), findings) for m in (root, self.side))
            values[section] = self._section(own, other, key, section == "terms", findings)
        return Translated(values, root.key_spans, root.span, root)

    def _section(
        self, own: Mapping, other: Mapping, key: str, has_sets: bool, findings: Findings
    ) -> Mapping:
        check_keys(other, own.values, findings, what="name")
        values = dict(own.values)
        for name, node in own.values.items():
            given = other.given(name)
            if has_sets:
                values[name] = self._section(
                    term_entries(node, findings), as_mapping(given, findings), key, False, findings
                )
            elif given:
                values[name] = merged(long_form(node, key), long_form(given, key)) or node
            elif name != "fields":
                self._lack(f'"{name}"', node, self.missing)
        return Mapping(values, own.key_spans, own.span)

    def of_deck(self, name: str, options: Mapping, findings: Findings) -> Mapping:
        side = self._deck(name, findings)
        check_keys(side, ("title", "about", "cards"), findings)
        words = {key: node for key, node in side.values.items() if key != "cards"}
        return Mapping(options.values | words, options.key_spans, options.span)

    def _deck(self, name: str, findings: Findings) -> Mapping:
        return as_mapping(as_mapping(self.side.given("decks"), findings).given(name), findings)

    def of_cards(
        self, deck: str, entries: list[Node], worded: list[str], findings: Findings
    ) -> list[Node]:
        """`worded` names the fields that hold words."""
        side = as_mapping(self._deck(deck, findings).given("cards"), findings)
        unused = dict(side.key_spans)
        result = []
        known = []
        for entry in entries:
            if isinstance(entry, Mapping) and (
                self.language or any(map(language_of, entry.key_spans))
            ):
                keys = [n.text for n in map(entry.given, ("id", "name")) if isinstance(n, Scalar)]
                known += keys
                key = next((key for key in keys if key in side.values), "")
                unused.pop(key, None)
                given = long_form(side.values[key], "name") if key else None
                entry = self._card(
                    entry,
                    given,
                    worded,
                    self.missing.about(deck=deck, card=keys[-1] if keys else None),
                )
            result.append(entry)
        for key, span in unused.items():
            findings.add(
                unknown("card", key, known, "dangling-reference", "remove it"), span, "warning"
            )
        return result

    def _card(
        self, entry: Mapping, given: Mapping | None, worded: list[str], missing: Findings
    ) -> Mapping:
        own, words = {}, dict(given.values) if given else {}
        for header, node in entry.values.items():
            tagged = language_of(header)
            base = tagged and _field_for(tagged[0], [*entry.key_spans, *worded])
            if not (tagged and base):
                own[header] = node
                continue
            self.languages.add(tagged[1])
            if tagged[1] == self.language and entry.given(header):
                words[base] = node
        if self.language:
            for name in worded:
                if (
                    isinstance(text := entry.given(name), Scalar)
                    and name not in words
                    and re.search(r"[^\W\d]{2}", text.text)
                ):
                    self._lack(f"its {name}", text, missing.about(field=name))
        old, new = own.get("name"), words.get("name")
        if isinstance(old, Scalar) and isinstance(new, Scalar):
            self.names[old.text] = new.text
        spans = {key: entry.key_spans.get(key, node.span) for key, node in (own | words).items()}
        return Translated(own | words, spans, entry.span, entry)

    def _lack(self, what: str, node: Node, missing: Findings) -> None:
        message = f'{what} has no translation into "{self.language}"'
        missing.tell("warning", "untranslated", message, node.span)


def _field_for(base: str, names: list[str]) -> str | None:
    same = (name for name in names if plain_name(name) == plain_name(base))
    return next(same, None) or next((role for role in roles_by_name([base]) if role in names), None)
