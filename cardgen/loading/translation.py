"""Putting one language's words in place of the game's own, before anything is read."""

import re
from collections.abc import Iterable
from functools import lru_cache

from cardgen.base.findings import Findings, unknown
from cardgen.loading.catalog import Catalog, has_words
from cardgen.loading.layers import merged
from cardgen.loading.roles import plain_name, roles_by_name
from cardgen.loading.vocabulary import label_from, term_entries
from cardgen.model.messages import Message
from cardgen.model.references import Translated
from cardgen.source.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    as_mapping,
    check_keys,
    items_of,
    long_form,
)
from cardgen.source.po_files import PoFile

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


class Translation:
    """With no `language`, it only sets the other languages' columns aside.

    `languages` gathers those that columns are in, and `names` each card's new name by its old.
    """

    def __init__(self, language: str | None, side: Mapping, po: PoFile | None = None) -> None:
        self.language, self.side, self.catalog = language, side, Catalog(language or "", po)
        self.languages: set[str] = set()
        self.names: dict[str, str] = {}

    def of_root(self, root: Mapping, findings: Findings) -> Mapping:
        if not self.language:
            return root
        check_keys(self.side, TRANSLATED, findings)
        given = {k: v for k, v in self.side.values.items() if k in TRANSLATED[:5]}
        heads = self._keys("", root, self.side, ("title",))
        heads |= self._keys("", root, self.side, ("subtitle", "credits"), is_needed=True)
        values = root.values | given | heads
        if not self.side.given("keywords"):
            values["keywords"] = self._keywords(as_mapping(root.given("keywords"), findings))
        for section, key in _SHORT_FOR.items():
            own, other = (as_mapping(m.given(section), findings) for m in (root, self.side))
            values[section] = self._section(section, own, other, key, findings)
        return Translated(values, root.key_spans, root.span, root)

    def _keys(
        self, path: str, own: Mapping, given: Mapping, keys: Iterable[str], is_needed: bool = False
    ) -> dict[str, Node]:
        """The translations that there are of those values."""
        found = {}
        for key in keys:
            if isinstance(node := own.given(key), Scalar):
                asked, what = Message(path + key, node.text, node.span), f'"{key}"' * is_needed
                found[key] = self.catalog.words(asked, given.given(key), what)
        return {key: node for key, node in found.items() if node}

    def _keywords(self, section: Mapping) -> Mapping:
        translated = Mapping({}, {}, section.span)
        for name, node in section.values.items():
            span, options, path = (
                section.key_spans[name],
                long_form(node, "reminder"),
                f"keywords/{name}/",
            )
            new = self.catalog.words(
                Message(f"{path}name", name, span), what=f'the keyword "{name}"'
            )
            words = self._keys(path, options, Mapping({}, {}, span), ["reminder"], bool(new))
            # Cards that are yet to be translated still have the old name.
            also = [Scalar(name, span, quoted=True), *items_of(options.given("also"))]
            values = options.values | words | {"also": Sequence(also, span)}
            name = new.text if isinstance(new, Scalar) else name
            translated.values[name] = Mapping(values, dict.fromkeys(values, span), options.span)
            translated.key_spans[name] = span
        return translated

    def _section(
        self, path: str, own: Mapping, other: Mapping, key: str, findings: Findings
    ) -> Mapping:
        check_keys(other, own.values, findings, what="name")
        values = dict(own.values)
        for name, node in own.values.items():
            given = other.given(name)
            if path == "terms":
                sets = term_entries(node, findings), as_mapping(given, findings)
                values[name] = self._section(f"terms/{name}", *sets, key, findings)
            elif name != "fields":
                words = long_form(given, key) if given else Mapping({}, {}, node.span)
                values[name] = self._entry(
                    f"{path}/{name}/", name, long_form(node, key), words, key
                )
        return Mapping(values, own.key_spans, own.span)

    def _entry(self, path: str, name: str, own: Mapping, given: Mapping, key: str) -> Mapping:
        """A term, an effect or a table, whose main words are under that `key`."""
        main, words = own.given(key), dict[str, Node | None]()
        text = main.text if isinstance(main, Scalar) else label_from(name)
        asked, what = (
            Message(path + key, text, (main or own).span),
            f'"{name}"' * (not given.values),
        )
        words[key] = self.catalog.words(asked, given.given(key), what)
        if key != "phrase":
            words |= self._keys(path, own, given, ("about", "plural"))
        if isinstance(rows := own.given("rows"), Sequence) and not given.given("rows"):
            items = [self._row(f"{path}rows/{at}/", row) for at, row in enumerate(rows.items, 1)]
            words["rows"] = Sequence(items, rows.span)
        whole = merged(own, given) if given.values else own
        assert isinstance(whole, Mapping)
        return _with(whole, {k: node for k, node in words.items() if node})

    def _row(self, path: str, row: Node) -> Node:
        if not isinstance(row, Mapping):
            return row
        return _with(row, self._keys(path, row, Mapping({}, {}, row.span), ["result"]))

    def of_deck(self, name: str, options: Mapping, findings: Findings) -> Mapping:
        side = self._deck(name, findings)
        check_keys(side, ("title", "about", "cards"), findings)
        words = {key: node for key, node in side.values.items() if key != "cards"}
        if self.language:
            words |= self._keys(f"decks/{name}/", options, side, ("title", "about"))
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
                path = f"decks/{deck}/cards/{keys[0] if keys else ''}/"
                entry = self._card(
                    entry,
                    given,
                    worded,
                    Message(path, "", entry.span, deck=deck, card=keys[-1] if keys else None),
                )
            result.append(entry)
        for key, span in unused.items():
            findings.add(
                unknown("card", key, known, "dangling-reference", "remove it"), span, "warning"
            )
        return result

    def _card(
        self, entry: Mapping, given: Mapping | None, worded: list[str], whose: Message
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
        for name in worded if self.language else ():
            if isinstance(text := entry.given(name), Scalar) and (
                name in words or has_words(text.text)
            ):
                asked = whose._replace(
                    context=whose.context + name, original=text.text, span=text.span, field=name
                )
                if translated := self.catalog.words(asked, words.pop(name, None), f"its {name}"):
                    words[name] = translated
        old, new = own.get("name"), words.get("name")
        if isinstance(old, Scalar) and isinstance(new, Scalar):
            self.names[old.text] = new.text
        spans = {key: entry.key_spans.get(key, node.span) for key, node in (own | words).items()}
        return Translated(own | words, spans, entry.span, entry)


def _with(own: Mapping, words: dict[str, Node]) -> Mapping:
    spans = {key: node.span for key, node in words.items()} | own.key_spans
    return Mapping(own.values | words, spans, own.span)


def _field_for(base: str, names: list[str]) -> str | None:
    same = (name for name in names if plain_name(name) == plain_name(base))
    return next(same, None) or next((role for role in roles_by_name([base]) if role in names), None)
