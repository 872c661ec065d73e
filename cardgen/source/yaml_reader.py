"""YAML to nodes, from the parser's events, so that `no`, `010` and `1:30` stay as typed."""

import re
from typing import Any

import yaml

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem, Span
from cardgen.source.folder import Folder, read_text
from cardgen.source.nodes import TOO_DEEP, Mapping, Node, Scalar, Sequence, items_of, limit_values

PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TIGHT_COMMENT = re.compile(r" +(#[^\s#].*)")
_COLOR = re.compile(r"#[0-9a-fA-F]{3,8}\s*")
_SEARCHED_OF_A_LINE = 1000
_COLON = re.compile(r"\s*:")
_QUOTE_IT = "put the value in quotes"


def read_yaml(folder: Folder, name: str, asked_at: Span, findings: Findings) -> Node | None:
    """A file's tree, or None after reporting why not."""
    text = read_text(folder, name, asked_at, findings)
    return None if text is None else parse_yaml(text, folder.shown(name), findings)


def parse_yaml(text: str, file: str, findings: Findings) -> Node | None:
    documents = yaml_documents(text, file, findings)
    if documents and len(documents) > 1:
        message = "a second YAML document starts here"
        hint = 'remove the "---" line above it'
        findings.error("yaml-syntax", message, documents[1].span, hint)
        return None
    return documents[0] if documents else None


def yaml_documents(
    text: str, file: str, findings: Findings, takes_colors: bool = False
) -> list[Node] | None:
    """At least one, or None after reporting why not. `takes_colors` reads an unquoted #a1b2c3."""
    try:
        _limit_size(text)
    except Problem as problem:
        findings.add(problem, Span(file))
        return None
    composer = _Composer(text, file, findings, takes_colors)
    try:
        return composer.documents()
    except yaml.MarkedYAMLError as error:
        findings.add(*_explain(error, composer.lines, file))
    except yaml.reader.ReaderError:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        hint = "remove it; if this is not a text file, save it as UTF-8 text"
        findings.error("yaml-syntax", "this line has a control character", Span(file, line), hint)
    except _Refused as refusal:
        findings.add(*refusal.args)
    return None


def _limit_size(text: str) -> None:
    limit_values(text)
    if first := re.search(r"(?m)^ *+- ", text):
        limits.enforce(f"\n{text}".count(f"\n{first[0]}"), "the file", limits.CARDS, "cards")


class _Refused(Exception):
    """Reading cannot go on. The arguments are a Problem and its Span."""


class _Composer:
    def __init__(self, text: str, file: str, findings: Findings, takes_colors: bool) -> None:
        self._takes_colors = takes_colors
        self.lines = text.split("\n")
        self._text = text
        self._file = file
        self._findings = findings
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._unused_text_anchors: dict[str, Span] = {}
        self._values = 0
        self._aliased_values = 0
        self._deepest = 0

    def documents(self) -> list[Node]:
        self._next: Any = PARSER(self._text).get_event
        self._next()
        roots: list[Node] = []
        while isinstance(self._next(), yaml.DocumentStartEvent):
            root = self._node(self._next(), 0)
            if not isinstance(root, Scalar) or root.text:
                roots.append(root)
            self._next()
            if len(roots) > limits.CARDS:
                raise _Refused(limits.exceeded("the file", limits.CARDS, "cards"), Span(self._file))
        for name, span in self._unused_text_anchors.items():
            problem = Problem("yaml-syntax", f'YAML reads "&{name}" as an anchor', _QUOTE_IT)
            self._findings.add(problem, span, "warning")
        return roots or [Scalar("", Span(self._file))]

    def _span(self, event: Any) -> Span:
        start, end = event.start_mark, event.end_mark
        length = end.column - start.column if end.line == start.line else 0
        return Span(self._file, start.line + 1, start.column + 1, length)

    def _node(self, event: Any, depth: int) -> Node:
        span = self._span(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), span, depth)
        if depth > limits.NESTING:
            raise _Refused(TOO_DEEP, span)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            message = 'YAML reads a value that starts with "!" as a tag'
            self._findings.error("yaml-syntax", message, span, _QUOTE_IT)
        values_before, deepest_before = self._values, self._deepest
        self._values, self._deepest = values_before + 1, depth
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, span)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Sequence([], span)
            while not isinstance(item := self._next(), yaml.SequenceEndEvent):
                node.items.append(self._node(item, depth + 1))
                if len(node.items) > limits.CARDS:
                    raise _Refused(limits.exceeded("this list", limits.CARDS, "items"), span)
        else:
            node = self._mapping(span, depth, bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _scalar(self, event: Any, span: Span) -> Scalar:
        if event.anchor:
            self._unused_text_anchors[event.anchor] = span
        end = event.end_mark
        if not event.style and end.line < len(self.lines):
            comment = _TIGHT_COMMENT.match(self.lines[end.line], end.column)
            if comment:
                message = f'YAML reads "{comment[1][:30]}" as a comment, and leaves it out'
                is_color = self._takes_colors and not event.value and _COLOR.fullmatch(comment[1])
                if is_color:
                    message = f'YAML reads "{comment[1]}" as a comment; it is taken as a colour'
                hint = f'{_QUOTE_IT}, or put a space after the "#" of a real comment'
                place = Span(self._file, end.line + 1, comment.start(1) + 1, len(comment[1]))
                severity: Any = "warning" if event.value or is_color else "error"
                self._findings.add(Problem("yaml-comment", message, hint), place, severity)
                if is_color:
                    return Scalar(comment[1].strip(), span)
        return Scalar(event.value, span, bool(event.style or event.tag))

    def _alias(self, name: str, span: Span, depth: int) -> Node:
        if name not in self._anchors:
            message = f'YAML reads "*{name}" as an alias, and no anchor has that name'
            raise _Refused(Problem("yaml-syntax", message, _QUOTE_IT), span)
        node, size, height = self._anchors[name]
        self._deepest = max(self._deepest, depth + height)
        if self._deepest > limits.NESTING:
            raise _Refused(TOO_DEEP, span)
        self._unused_text_anchors.pop(name, None)
        self._values += size
        self._aliased_values += size
        if self._aliased_values > limits.ALIASED_VALUES:
            problem = limits.exceeded("what aliases repeat", limits.ALIASED_VALUES, "values")
            raise _Refused(problem, span)
        return node

    def _mapping(self, span: Span, depth: int, is_in_braces: bool) -> Mapping:
        node = Mapping({}, {}, span)
        merged: list[Node] = []
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key = self._node(event, depth + 1)
            value = self._node(self._next(), depth + 1)
            if not isinstance(key, Scalar):
                message = 'YAML reads a value that starts with "{{" as a mapping'
                raise _Refused(Problem("yaml-syntax", message, _QUOTE_IT), span)
            if is_in_braces and self._is_cut_off(key, node):
                message = f'YAML ends the value at the comma, and reads "{key.text[:40]}" as a key'
                self._findings.error("yaml-syntax", message, key.span, _QUOTE_IT)
            elif key.text == "<<" and not key.quoted:
                merged += items_of(value)
            elif key.text in node.values:
                hint = 'remove one; if a new card starts here, put "- " before it'
                self._findings.about(field=key.text).add(
                    Problem("repeated-field", f'"{key.text}" is given twice', hint),
                    key.span,
                    related=(("first given", node.key_spans[key.text]),),
                )
            else:
                node.values[key.text] = value
                node.key_spans[key.text] = key.span
        for base in merged:
            if not isinstance(base, Mapping):
                raise _Refused(Problem("yaml-syntax", '"<<" merges only mappings'), base.span)
            for name, value in base.values.items():
                node.values.setdefault(name, value)
                node.key_spans.setdefault(name, base.key_spans[name])
        return node

    def _is_cut_off(self, key: Scalar, before: Mapping) -> bool:
        """Whether it has no colon, and follows unquoted text, as in `{text: Draw, then stop}`."""
        last = next(reversed(before.values.values()), None)
        if key.quoted or not isinstance(last, Scalar) or last.quoted or not last.text:
            return False
        _, line, column, length, _ = key.span
        return line <= len(self.lines) and not _COLON.match(
            self.lines[line - 1], column - 1 + length
        )


def _explain(error: Any, lines: list[str], file: str) -> tuple[Problem, Span]:
    """The parser's complaint, with the cause that designers most often meet."""
    unclosed = "quoted scalar" in (error.context or "") or "simple key" in (error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    row = min(mark.line, len(lines) - 1)
    if "nesting depth" in error.problem:
        return TOO_DEEP, Span(file, row + 1, mark.column + 1)
    lines = [line[:_SEARCHED_OF_A_LINE] for line in lines[: row + 1]]
    # In braces, a comment swallows the closing one, and the parser complains further on.
    for early in range(max(row - 2, 0), row + 1):
        if hashed := re.search(r"[{\[][^}\]\"']*[:,] +(#\w+)", lines[early]):
            problem = Problem("yaml-comment", f'YAML reads "{hashed[1]}" as a comment', _QUOTE_IT)
            return problem, Span(file, early + 1, hashed.start(1) + 1, len(hashed[1]))
    hint = _likely_cure(error.problem, lines, unclosed)
    problem = Problem("yaml-syntax", f"this is not valid YAML: {error.problem}", hint)
    return problem, Span(file, row + 1, mark.column + 1)


def _likely_cure(complaint: str, lines: list[str], unclosed: bool) -> str:
    """The fault is in the last of the lines."""
    line = lines[-1]
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "indent with spaces, not tabs"
    if line.startswith("```"):
        return "remove the ``` lines, which belong to Markdown"
    if any(":\xa0" in near for near in lines[-2:]):
        return "a colon here or on the line above has a no-break space after it: type a plain one"
    if "escape" in complaint:
        return "a backslash is special between double quotes: double it, or use single quotes"
    if unclosed:
        return "close the quotes, or add the colon after the key"
    if special := re.search(r"(?::|^\s*-)\s+([{\[*&@%`'\"])", line):
        return f"if this is text that starts with {special[1]}, put all of it in quotes"
    if "mapping values" in complaint and line.count(": ") > 1:
        return f'the text has ": " in it, so {_QUOTE_IT}'
    return "check the indentation and the brackets here and on the line above"
