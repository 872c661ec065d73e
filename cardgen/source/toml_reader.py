"""TOML to nodes. Its parser gives no places, so each value is put at its key's line."""

import re
import tomllib
from typing import Any

from cardgen.base.findings import Findings, Span
from cardgen.source.nodes import TOO_DEEP, Mapping, Node, Scalar, Sequence, limit_values

_KEY = re.compile(r"\s*\[*\s*[\"']?([\w .-]+?)[\"']?\s*[=\]]")


def parse_toml(text: str, file: str, findings: Findings) -> Node | None:
    """None after reporting why not."""
    limit_values(text)
    try:
        return _Placer(text, file).node(tomllib.loads(text), Span(file))
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        message, span = re.sub(r" \(at .*", "", str(error)), Span(file, int(line[1]) if line else 1)
        findings.error(
            "toml-syntax", f"cannot read this TOML: {message}", span, "put text in quotes"
        )
    except RecursionError:
        findings.add(TOO_DEEP, Span(file))
    return None


class _Placer:
    def __init__(self, text: str, file: str) -> None:
        self._file = file
        # For each key, the lines that have it, last first.
        self._lines: dict[str, list[int]] = {}
        for number, line in reversed(list(enumerate(text.split("\n"), 1))):
            if key := _KEY.match(line):
                self._lines.setdefault(key[1].rpartition(".")[2], []).append(number)

    def node(self, value: Any, span: Span) -> Node:
        if isinstance(value, list):
            return Sequence([self.node(item, span) for item in value], span)
        if not isinstance(value, dict):
            return Scalar(str(value).lower() if isinstance(value, bool) else str(value), span, True)
        spans = {key: self._place(key, span) for key in value}
        values = {key: self.node(item, spans[key]) for key, item in value.items()}
        return Mapping(values, spans, next(iter(spans.values()), span))

    def _place(self, key: str, otherwise: Span) -> Span:
        lines = self._lines.get(key)
        return Span(self._file, lines.pop()) if lines else otherwise
