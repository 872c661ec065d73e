"""Gathering a deck's entries from its files, and from each expansion's changes."""

from collections import abc
from dataclasses import dataclass, field

from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.loading.card_files import describe_file
from cardgen.loading.columns import headers_of
from cardgen.loading.description.card_list import Description
from cardgen.loading.description.wishes import Wishes
from cardgen.loading.fitting import Fitting
from cardgen.model.reading import Reading
from cardgen.source.folder import Folder
from cardgen.source.nodes import (
    Mapping,
    Node,
    Scalar,
    as_mapping,
    items_of,
    locate,
    text_of,
    wrong_shape,
)
from cardgen.source.records import Field, RecordReader, declared

READ_KEYS = declared(
    *(Field(name, "text") for name in ("encoding", "separator", "sheet")),
    Field("header", "integer", minimum=1),
    *(Field(name, "text", many=True, default=()) for name in ("columns", "keep", "skip")),
    Field("tidy", "boolean", default=False),
)
_COLUMN = Field("column", "text")
_KNOWN_BY = ("name", "id")


@dataclass
class Entries:
    """`fresh` holds those of the `nodes` that the last layer added or changed."""

    fields: dict[str, Field]
    nodes: list[Node] = field(default_factory=list)
    fresh: set[Node] = field(default_factory=set)

    def add_layer(self, options: Mapping, folder: Folder, findings: Findings) -> None:
        self.fresh = set()
        for item in items_of(options.given("remove")):
            if (index := _index_of(item, self._indexes(), findings)) is not None:
                del self.nodes[index]
        if changes := self._listed(options, "change", folder, findings):
            self._change(changes, findings)
        added = self._listed(options, "cards", folder, findings)
        self.nodes += added
        self.fresh.update(added)

    def _change(self, changes: list[Node], findings: Findings) -> None:
        indexes = self._indexes()
        for item in changes:
            key = (item.given("id") or item.given("name")) if isinstance(item, Mapping) else None
            if not (key and isinstance(item, Mapping)):
                expected = "a card's id or name, with its new fields"
                findings.add(wrong_shape(item, expected), item.span)
            elif (index := _index_of(key, indexes, findings)) is not None:
                old = self.nodes[index]
                assert isinstance(old, Mapping)
                new = Mapping(old.values | item.values, old.key_spans | item.key_spans, item.span)
                self.nodes[index] = new
                self.fresh.add(new)
                if any(_text_at(old, name) != _text_at(new, name) for name in _KNOWN_BY):
                    indexes = self._indexes()

    def _indexes(self) -> dict[str, int]:
        """That of the card with each id, or else with each name."""
        return {
            text: index
            for key in _KNOWN_BY
            for index, node in enumerate(self.nodes)
            if (text := _text_at(node, key)) is not None
        }

    def _listed(self, options: Mapping, key: str, folder: Folder, findings: Findings) -> list[Node]:
        """The key lists files, or cards written in place, or both."""
        items = items_of(options.given(key))
        if not any(isinstance(item, Scalar) for item in items):
            return items
        reading = reading_of(options, findings, self.fields)
        printed = as_mapping(options.given("roles"), Findings()).values or self.fields
        entries: list[Node] = []
        wishes, was_read = Wishes.of(reading), True
        for item in items:
            if not isinstance(item, Scalar):
                entries.append(item)
                continue
            description = describe_file(folder, item.text, item.span, reading, findings, wishes)
            if fitting := _the_one_list(description, item.span, findings):
                entries += fitting.entries(self.fields, printed, findings, key == "cards")
            description.tell(findings)
            was_read = was_read and bool(description.lists)
        if was_read:
            wishes.tell_of_unmet(locate(options, "read"), findings)
        return entries


def _text_at(entry: Node, key: str) -> str | None:
    value = entry.given(key) if isinstance(entry, Mapping) else None
    return value.text if isinstance(value, Scalar) else None


def _index_of(key: Node, indexes: dict[str, int], findings: Findings) -> int | None:
    try:
        if (wanted := text_of(key)) not in indexes:
            raise unknown("card", wanted, indexes, "dangling-reference", "give a card's id or name")
    except Problem as problem:
        findings.add(problem, key.span)
        return None
    return indexes[wanted]


def _the_one_list(description: Description, span: Span, findings: Findings) -> Fitting | None:
    """A deck has one list of a file. Of several, that is the only one with the deck's columns."""
    lists = description.lists
    fittings = {name: Fitting(cards, description) for name, cards in lists.items()}
    if len(lists) < 2:
        return next(iter(fittings.values()), None)
    able = [name for name in lists if fittings[name].is_whole]
    # A list of sentences, such as tips beside the cards, fits any deck that requires only names.
    able = [name for name in able if len(headers_of(lists[name].entries)) > 1] or able
    hint = f'choose one of {", ".join(lists)} with "read: {{sheet: NAME}}"'
    if len(able) != 1:
        findings.error("missing-field", "this file has several lists of cards", span, hint)
        return None
    others = ", ".join(f'"{name}"' for name in lists if name not in able)
    message = f'the cards are read from "{able[0]}", and not from {others}'
    findings.tell("warning", "unsure-reading", message, span, hint)
    description.lists = {able[0]: lists[able[0]]}
    return fittings[able[0]]


def reading_of(options: Mapping, findings: Findings, fields: abc.Mapping[str, Field]) -> Reading:
    reader = RecordReader()
    values = reader.record(as_mapping(options.given("read"), findings), READ_KEYS, findings, "key")
    use = as_mapping(options.given("use"), findings).values
    columns = {name: reader.value(node, _COLUMN, findings) or "" for name, node in use.items()}
    return Reading(**values, use=columns, fields=dict(fields))
