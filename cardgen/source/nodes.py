"""The tree that a data file is read into. Scalars stay text until a field gives them a type."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem, Span, nearest, unknown

TOO_DEEP = limits.exceeded("the nesting", limits.NESTING, "levels")


class TextRun(NamedTuple):
    text: str
    is_bold: bool = False
    is_italic: bool = False


class Styled(str):
    """Text that keeps the bold and italic that it had in a workbook's cell."""

    runs: tuple[TextRun, ...]

    @classmethod
    def of(cls, runs: Iterable[TextRun]) -> "Styled":
        own = tuple(runs)
        styled = cls("".join(run.text for run in own).strip())
        styled.runs = own
        return styled

    def runs_between(self, start: int, end: int) -> Iterator[TextRun]:
        """Those of a slice of the text, which lacks any spaces that its runs begin with."""
        whole = "".join(run.text for run in self.runs)
        at = len(whole.lstrip()) - len(whole)
        for run in self.runs:
            if part := run.text[max(start - at, 0) : max(end - at, 0)]:
                yield run._replace(text=part)
            at += len(run.text)


class Look(NamedTuple):
    """How a workbook's cell appears, beyond its text."""

    # Its text in stretches, if any is bold or italic.
    runs: tuple[TextRun, ...] = ()
    is_struck: bool = False
    is_formula: bool = False
    # Whether its formula sums up several rows.
    is_summary: bool = False
    # The other sheets that its formula reads.
    sheets: tuple[str, ...] = ()
    # The columns that it is merged across.
    width: int = 1
    # The error that it shows in place of a value.
    fault: str = ""


_PLAIN = Look()


@dataclass(slots=True, eq=False)
class Scalar:
    text: str
    span: Span
    quoted: bool = False
    # A table's cell, in which a list is written with commas.
    is_cell: bool = False
    # The number behind text such as "50%" or "2,5".
    number: str | None = None
    look: Look = _PLAIN
    # Whether it could mean either of two numbers, as "1.500" could.
    is_in_doubt: bool = field(default=False, kw_only=True)

    def moved(self, span: Span) -> "Scalar":
        return Scalar(self.text, span, self.quoted, self.is_cell, self.number, self.look)

    @property
    def is_blank(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null")


@dataclass(slots=True, eq=False)
class HiddenCell(Scalar):
    """A cell that its sheet does not show. It is read for play, and is never printed."""

    @classmethod
    def of(cls, cell: Scalar) -> "HiddenCell":
        return cls(cell.text, cell.span, cell.quoted, cell.is_cell, cell.number, cell.look)


@dataclass(slots=True, eq=False)
class Sequence:
    items: list["Node"]
    span: Span


@dataclass(slots=True, eq=False)
class Mapping:
    values: dict[str, "Node"]
    key_spans: dict[str, Span]
    span: Span

    def given(self, key: str) -> "Node | None":
        """The value at `key`, unless it is absent or left blank."""
        node = self.values.get(key)
        return None if node is None or is_blank(node) else node


Node = Scalar | Sequence | Mapping


def limit_values(text: str) -> None:
    """Each value of YAML or JSON needs a line or a comma, and those are quick to count."""
    limits.enforce(
        text.count("\n") + text.count(","), "the file", limits.VALUES, "lines and commas"
    )


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_blank


def locate(node: Node, *path: str | int) -> Span:
    """The place of the value at `path`, or of the nearest value that encloses it."""
    for step in path:
        if isinstance(node, Mapping) and isinstance(step, str) and step in node.values:
            node = node.values[step]
        elif isinstance(node, Sequence) and isinstance(step, int) and step < len(node.items):
            node = node.items[step]
        else:
            break
    return node.span


def moved_to(node: Node, span: Span) -> Node:
    """The tree, with every part of it placed at `span`."""
    if isinstance(node, Sequence):
        return Sequence([moved_to(item, span) for item in node.items], span)
    if isinstance(node, Mapping):
        values = {key: moved_to(value, span) for key, value in node.values.items()}
        return Mapping(values, dict.fromkeys(values, span), span)
    return Scalar(node.text, span, node.quoted)


def wrong_shape(node: Node, expected: str, hint: str | None = None) -> Problem:
    if isinstance(node, Scalar):
        found = "nothing" if node.is_blank else f'"{node.text[:60]}"'
    else:
        found = "a list" if isinstance(node, Sequence) else "a mapping"
    return Problem("wrong-type", f"expected {expected}, found {found}", hint)


def text_of(node: Node) -> str:
    if not isinstance(node, Scalar):
        hint = "put the text in quotes if it starts with [ or {, or has a colon in it"
        raise wrong_shape(node, "text", hint)
    return node.text


def items_of(node: Node | None) -> list[Node]:
    """A list's items. One value alone stands for a list of one."""
    if node is None or is_blank(node):
        return []
    return node.items if isinstance(node, Sequence) else [node]


def long_form(node: Node, key: str) -> Mapping:
    """A lone value is short for a mapping with that value at `key`."""
    return node if isinstance(node, Mapping) else Mapping({key: node}, {key: node.span}, node.span)


def as_mapping(node: Node | None, findings: Findings) -> Mapping:
    """`node` as a mapping. An empty one stands in if it is absent, or has the wrong shape."""
    if isinstance(node, Mapping):
        return node
    if node is not None and not is_blank(node):
        findings.add(wrong_shape(node, "a mapping", 'write one "key: value" to a line'), node.span)
    return Mapping({}, {}, node.span if node else Span(""))


def check_keys(
    node: Mapping,
    known: Collection[str],
    findings: Findings,
    required: Collection[str] = (),
    what: str = "key",
) -> None:
    """Report unknown and missing keys. A misspelt key is reported once, not also as missing."""
    absent = [key for key in known if key not in node.values]
    misspelt = set()
    for key, span in node.key_spans.items():
        if key not in known:
            meant = nearest(key, absent)
            misspelt.add(meant)
            problem = unknown(what, key, [meant] if meant else known, "unknown-field")
            findings.about(field=key).add(problem, span)
    for key in required:
        if node.given(key) is None and key not in misspelt:
            findings.about(field=key).error(
                "missing-field",
                f'the {what} "{key}" is missing',
                node.key_spans.get(key, node.span),
                f'give it a value: "{key}: …"',
            )


def every_node(node: Node) -> Iterator[Node]:
    yield node
    children = node.values.values() if isinstance(node, Mapping) else getattr(node, "items", ())
    for child in children:
        yield from every_node(child)
