"""A YAML text's values with their exact extents, and new values as text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from cardgen.base.findings import Findings, GameError
from cardgen.source.nodes import Mapping, Node, Scalar, Sequence, is_blank
from cardgen.source.text_file import Value
from cardgen.source.yaml_reader import PARSER, parse_yaml, yaml_documents

_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


@dataclass(eq=False)
class Part:
    """`kind` is scalar, list or mapping. A mapping's `children` are its keys and values in turn."""

    kind: str
    start: int
    end: int
    line: int
    column: int
    text: str = ""
    is_flow: bool = False
    parent: "Part | None" = None
    children: list["Part"] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return self.kind == "scalar" and not self.text

    @property
    def pairs(self) -> dict[str, tuple["Part", "Part"]]:
        keys, values = self.children[::2], self.children[1::2]
        return {key.text: (key, value) for key, value in zip(keys, values, strict=True)}

    @property
    def path(self) -> tuple[str | int, ...]:
        if self.parent is None:
            return ()
        index = self.parent.children.index(self)
        step = index if self.parent.kind == "list" else self.parent.children[index & ~1].text
        return *self.parent.path, step

    def walk(self) -> Iterator["Part"]:
        yield self
        for child in self.children:
            yield from child.walk()


def plain(node: Node | None) -> Value:
    if isinstance(node, Mapping):
        return {key: plain(value) for key, value in node.values.items()}
    if isinstance(node, Sequence):
        return [plain(item) for item in node.items]
    return None if node is None or is_blank(node) else node.text


def data_in(text: str, file: str = "") -> Value:
    """Raises GameError if the text is not sound YAML."""
    node = parse_yaml(text, file, findings := Findings())
    if node is None:
        raise GameError(findings)
    return plain(node)


def documents_in(text: str) -> list[Value]:
    """Those that are not empty. Raises GameError if the text is not sound YAML."""
    nodes = yaml_documents(text, "", findings := Findings())
    if nodes is None:
        raise GameError(findings)
    return [plain(node) for node in nodes if not isinstance(node, Scalar) or node.text]


def parts_of(text: str) -> Part:
    """The text must have passed `data_in`, which holds the limits."""
    roots = roots_of(text)
    filled = (root for root in roots if not root.is_empty)
    return next(filled, roots[0] if roots else Part("scalar", len(text), len(text), 0, 1))


def roots_of(text: str) -> list[Part]:
    """One for each document."""
    starts = [0, *(found.end() for found in _BREAK.finditer(text)), len(text)]
    top = holder = Part("list", 0, 0, 0, 0)
    event: Any
    for event in yaml.parse(text, PARSER):
        first, last = (starts[m.line] + m.column for m in (event.start_mark, event.end_mark))
        if isinstance(event, yaml.CollectionEndEvent):
            holder.end = last if holder.is_flow and last > first else holder.children[-1].end
            holder = holder.parent or top
        elif isinstance(event, yaml.NodeEvent):
            mark: Any = event.start_mark
            # A block of text takes in the blank lines after it.
            end = first + len(text[first:last].rstrip())
            part = Part("scalar", first, end, mark.line + 1, mark.column + 1)
            part.text, part.parent = getattr(event, "value", ""), None if holder is top else holder
            holder.children.append(part)
            if isinstance(event, yaml.CollectionStartEvent):
                part.kind = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
                part.is_flow, holder = bool(event.flow_style), part
    return top.children


def written(value: Value, in_flow: bool = False) -> str:
    """A value on one line, in quotes only where YAML needs them."""
    if value is None:
        return "~"
    node = _node([value] if in_flow else {"": value})
    node.flow_style = in_flow
    text = yaml.serialize(node, None, yaml.BaseDumper, allow_unicode=True, width=10**9)
    return str(text[1:-2] if in_flow else text[text.index(": ") + 2 : -1])


def _node(value: Value) -> Any:
    if isinstance(value, dict):
        pairs = [(_node(key or "_"), _node(item)) for key, item in value.items()]
        return yaml.MappingNode(yaml.BaseDumper.DEFAULT_MAPPING_TAG, pairs, flow_style=True)
    if isinstance(value, list):
        items = list(map(_node, value))
        return yaml.SequenceNode(yaml.BaseDumper.DEFAULT_SEQUENCE_TAG, items, flow_style=True)
    is_quoted = value in ("", "~", "null") or re.search("[\n\r\x85\u2028\u2029#]", value or "")
    text = "~" if value is None else value
    style = '"' if is_quoted else ""
    return yaml.ScalarNode(yaml.BaseDumper.DEFAULT_SCALAR_TAG, text, style=style)
