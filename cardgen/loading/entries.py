"""Gathering a deck's entries from its files, and from each expansion's changes."""

from dataclasses import dataclass, field

from cardgen.base.findings import Findings, Problem, unknown
from cardgen.loading.card_files import describe_file
from cardgen.loading.columns import fit_columns
from cardgen.model.reading import Reading
from cardgen.source.folder import Folder
from cardgen.source.nodes import Mapping, Node, Scalar, as_mapping, items_of, text_of, wrong_shape
from cardgen.source.records import Field, RecordReader, declared

READ_KEYS = declared(
    *(Field(name, "text") for name in ("encoding", "separator", "sheet")),
    Field("header", "integer", minimum=1),
    *(Field(name, "text", many=True, default=()) for name in ("columns", "keep", "skip")),
    Field("tidy", "boolean", default=False),
)
_COLUMN = Field("column", "text")


@dataclass
class Entries:
    """`fresh` holds those of the `nodes` that the last layer added or changed."""

    fields: dict[str, Field]
    nodes: list[Node] = field(default_factory=list)
    fresh: set[Node] = field(default_factory=set)

    def add_layer(self, options: Mapping, folder: Folder, findings: Findings) -> None:
        self.fresh = set()
        for item in items_of(options.given("remove")):
            if (index := self.index_of(item, findings)) is not None:
                del self.nodes[index]
        for item in self._listed(options, "change", folder, findings):
            self._change(item, findings)
        added = self._listed(options, "cards", folder, findings)
        self.nodes += added
        self.fresh.update(added)

    def _change(self, item: Node, findings: Findings) -> None:
        key = (item.given("id") or item.given("name")) if isinstance(item, Mapping) else None
        if not (key and isinstance(item, Mapping)):
            findings.add(wrong_shape(item, "a card's id or name, with its new fields"), item.span)
        elif (index := self.index_of(key, findings)) is not None:
            old = self.nodes[index]
            assert isinstance(old, Mapping)
            self.nodes[index] = Mapping(
                old.values | item.values, old.key_spans | item.key_spans, item.span
            )
            self.fresh.add(self.nodes[index])

    def index_of(self, key: Node, findings: Findings) -> int | None:
        """The card with this id, or else this name."""
        try:
            wanted, known = text_of(key), self.keys()
            if wanted not in known:
                raise unknown(
                    "card", wanted, known, "dangling-reference", "give a card's id or name"
                )
        except Problem as problem:
            findings.add(problem, key.span)
            return None
        return known[wanted]

    def keys(self) -> dict[str, int]:
        return {
            value.text: index
            for key in ("name", "id")
            for index, node in enumerate(self.nodes)
            if isinstance(node, Mapping) and isinstance(value := node.given(key), Scalar)
        }

    def _listed(self, options: Mapping, key: str, folder: Folder, findings: Findings) -> list[Node]:
        """The key lists files, or cards written in place, or both."""
        entries: list[Node] = []
        for item in items_of(options.given(key)):
            if not isinstance(item, Scalar):
                entries.append(item)
                continue
            reading = reading_of(options, findings)
            description = describe_file(folder, item.text, item.span, reading, findings)
            description.tell(findings)
            lists = description.lists
            if len(lists) > 1:
                hint = f'choose one of {", ".join(lists)} with "read: {{sheet: NAME}}"'
                findings.error(
                    "missing-field", "this file has several lists of cards", item.span, hint
                )
            for found in list(lists.values())[:1]:
                entries += fit_columns(
                    found.entries, self.fields, reading, findings, key == "cards"
                )
        return entries


def reading_of(options: Mapping, findings: Findings) -> Reading:
    reader = RecordReader()
    values = reader.record(as_mapping(options.given("read"), findings), READ_KEYS, findings, "key")
    use = as_mapping(options.given("use"), findings).values
    columns = {name: reader.value(node, _COLUMN, findings) or "" for name, node in use.items()}
    return Reading(**values, use=columns)
