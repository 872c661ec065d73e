"""A card in Markdown: fields in YAML between two lines of dashes, and then its text."""

import re

from cardgen.base.findings import Findings, Span
from cardgen.source.nodes import Mapping, Node, Scalar
from cardgen.source.yaml_reader import parse_yaml

_FRONT_MATTER = re.compile(r"---[ \t]*(\n.*?\n)?(?<=\n)(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_TITLE = re.compile(r"\s*# +(.+)")
_HEADING = re.compile(r"(?m)^#+ +(.+?) *$")


def parse_markdown(text: str, file: str, findings: Findings) -> Node | None:
    """With no fields, its first heading is the name. None if it has neither, or has errors."""
    card, start = Mapping({}, {}, Span(file)), 0
    if matter := _FRONT_MATTER.match(text):
        fields, start = parse_yaml(matter[1] or "", file, findings), matter.end()
        if fields is None:
            return None
        card = fields if isinstance(fields, Mapping) else card
    if not card.values.keys() & {"name", "title"} and (title := _TITLE.match(text, start)):
        _add(card, "name", title[1], text, title.start(1))
        start = title.end()
    if card.values and (body := text[start:].strip()):
        words = re.sub(r"\n\s*\n", "\n", _HEADING.sub(r"**\1**", body))
        _add(
            card, "body" if "text" in card.values else "text", words, text, text.index(body, start)
        )
    return card if card.values else None


def _add(card: Mapping, key: str, value: str, text: str, at: int) -> None:
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    card.key_spans[key] = span = Span(card.span.file, line, column)
    card.values[key] = Scalar(value.strip(), span, True)
