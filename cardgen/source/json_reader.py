"""JSON to nodes. YAML's parser would do, but it refuses tabs and the escapes of emoji."""

import json
import re
from bisect import bisect_right

from cardgen.base import limits
from cardgen.base.findings import Findings, Problem, Span
from cardgen.source.nodes import TOO_DEEP, Mapping, Node, Scalar, Sequence, limit_values

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[{}\[\]]|[^\s,:{}\[\]]+')


def parse_json(text: str, file: str, findings: Findings) -> Node | None:
    try:
        limit_values(text)
        _limit_cards(json.loads(text, strict=False, parse_int=str))
    except Problem as problem:
        findings.add(problem, Span(file))
        return None
    except json.JSONDecodeError as error:
        hint = "look for a missing or extra comma, bracket or quotation mark just before here"
        if text.startswith(("```", "//", "/*", "#"), error.pos):
            hint = "remove this line: JSON has no comments, and ``` belongs to Markdown"
        span = Span(file, error.lineno, error.colno)
        findings.error("json-syntax", f"this is not valid JSON: {error.msg}", span, hint)
        return None
    except RecursionError:
        # Reading it node by node says where it is too deep.
        pass
    return _tree(text, file, findings)


def _tree(text: str, file: str, findings: Findings) -> Node | None:
    line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
    root = Sequence([], Span(file))
    open_nodes: list[Sequence | Mapping] = [root]
    key: Scalar | None = None
    for match in _TOKEN.finditer(text):
        token, parent = match[0], open_nodes[-1]
        if token in "}]":
            open_nodes.pop()
            continue
        line = bisect_right(line_starts, match.start())
        span = Span(file, line, match.start() - line_starts[line - 1] + 1, len(token))
        node = _node(token, span)
        if isinstance(parent, Sequence):
            parent.items.append(node)
        elif key is None:
            assert isinstance(node, Scalar)
            key = node
        else:
            _put(parent, key, node, findings)
            key = None
        if not isinstance(node, Scalar):
            open_nodes.append(node)
            if len(open_nodes) > limits.NESTING:
                findings.add(TOO_DEEP, span)
                return None
    return root.items[0]


def _put(mapping: Mapping, key: Scalar, node: Node, findings: Findings) -> None:
    if key.text in mapping.values:
        message = f'"{key.text}" is given twice'
        findings.about(field=key.text).error("repeated-field", message, key.span, "remove one")
    mapping.values[key.text] = node
    mapping.key_spans[key.text] = key.span


def _limit_cards(data: object) -> None:
    parts = [data, *data.values()] if isinstance(data, dict) else [data]
    for part in parts:
        if isinstance(part, list | dict):
            limits.enforce(len(part), "the file", limits.CARDS, "cards")


def _node(token: str, span: Span) -> Node:
    if token in "{[":
        return Mapping({}, {}, span) if token == "{" else Sequence([], span)
    if token[0] != '"':
        # In JSON a point always marks decimals.
        number = f"{token}0" if token[-4:-3] == "." and token[-3:].isdigit() else None
        return Scalar(token.removesuffix(".0"), span, number=number)
    text = json.loads(token, strict=False) if "\\" in token else token[1:-1]
    # Half of a surrogate pair is no character, and could be written nowhere.
    return Scalar(text.encode("utf-8", "replace").decode().replace("\r\n", "\n"), span, True)
