"""The pieces of Markdown that the pages share."""

import textwrap
from collections.abc import Iterable

_WIDTH = 100


def table(head: str, rows: Iterable[Iterable[object]]) -> str:
    lines = (" | ".join(str(cell).replace("|", "\\|") for cell in row) for row in rows)
    rule = "|---" * (head.count("|") + 1) + "|"
    return "\n".join([f"| {head} |", rule, *(f"| {line} |" for line in lines)])


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text, _WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )


def bullets(items: Iterable[str]) -> str:
    return "\n".join(wrapped(f"- {item}", "  ") for item in items)


def block(language: str, text: str) -> str:
    return f"```{language}\n{text.strip()}\n```"


def code_list(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)
