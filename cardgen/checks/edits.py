"""Where some words of a value stand in its file, and the edit that would replace them there."""

import json
import re
from enum import Enum, auto
from pathlib import Path

from cardgen.base.findings import Fix, Span
from cardgen.checks.proofreading.passages import Passage
from cardgen.source.lines import SourceLines
from cardgen.text.card_text import CardText
from cardgen.text.tokens import Kind, Style

_TREE_SUFFIXES = (".yaml", ".yml", ".json")
# What would end a value that has no quotes round it, or change its meaning.
_ENDS_A_CELL = re.compile(r'[,;\t|"\n]')
_ENDS_PLAIN_YAML = re.compile(r"""[,\[\]{}\n]|:(?: |$)|(?:^| )#|^[-?&*!|>'"%@`]""")


def exact_span(passage: Passage, start: int, end: int, sources: SourceLines) -> Span | None:
    """The nth occurrence of some words in a value is their nth in the file, from its start."""
    span, words = passage.span, passage.text[start:end]
    if not span or span.sheet or not words or "\n" in words:
        return None
    if passage.kind == "rulebook":
        # Its code and links are blanked, so the file may have the words where it does not.
        line_number = span.line + passage.text.count("\n", 0, start)
        return Span(span.file, line_number, start - passage.text.rfind("\n", 0, start), len(words))
    lines = sources.of(span.file)
    before = passage.text.count(words, 0, start)
    # A value on one line ends there. A longer one may have been folded.
    count = 1 if span.length else passage.text.count("\n") + passage.text.count(" ") + 2
    for number, line in enumerate(lines[span.line - 1 : span.line - 1 + count], span.line):
        at = span.column - 1 if number == span.line else 0
        stop = at + span.length if span.length else len(line)
        while (at := line.find(words, at, stop)) >= 0:
            if not before:
                found = Span(span.file, number, at + 1, len(words))
                return found if _has_same_sides(line, found, passage.text, start) else None
            before, at = before - 1, at + len(words)
    return None


def is_in_a_cell(passage: Passage) -> bool:
    return bool(passage.span and passage.span.sheet)


def _has_same_sides(line: str, found: Span, text: str, start: int) -> bool:
    """A folded line or an escape can hide one occurrence, so that a later one is taken for it."""
    at, size = found.column - 1, found.length
    in_file, in_value = line[at + size :].split()[:1], text[start + size :].split()[:1]
    if not (in_file and in_value and in_file[0][0].isalnum() and in_value[0][0].isalnum()):
        return True
    return in_file[0][0] == in_value[0][0]


class MarkupChange(Enum):
    """Whether an edit would change the text's markup, and where."""

    NONE = auto()
    INSIDE = auto()
    # As when it takes out one of a pair of tags, or makes two lone stars a pair.
    OUTSIDE = auto()


def markup_change(passage: Passage, stretch: tuple[int, int], new: str) -> MarkupChange:
    (start, end), text = stretch, passage.text
    old, mended = passage.parsed, CardText(text[:start] + new + text[end:])
    if _markup(old) == _markup(mended):
        return MarkupChange.NONE
    is_inside = _markup(old, start, end) == _markup(mended, start, start + len(new))
    return MarkupChange.INSIDE if is_inside else MarkupChange.OUTSIDE


def _markup(text: CardText, start: int = 0, end: int = 0) -> list[tuple[Kind, str, Style]]:
    """All but what lies wholly between `start` and `end`."""
    return [
        (each.kind, text.source[each.start : each.end].strip(), each.style)
        for each in text.stretches
        if each.kind is not Kind.TEXT and not (start <= each.start and each.end <= end)
    ]


def replacing(
    passage: Passage, stretch: tuple[int, int], exact: Span | None, new: str, sources: SourceLines
) -> Fix | None:
    """The edit, quoted as the file needs. None if it cannot be written without harm.

    Words in a workbook have no `exact` span.
    """
    span, text = passage.span, passage.text
    assert span
    old = text[slice(*stretch)]
    if exact is None:
        return Fix(old, new, offset=stretch[0])
    if passage.kind == "rulebook":
        return Fix(old, new)
    opening = sources.of(span.file)[span.line - 1][span.column - 1 : span.column]
    is_tree = Path(span.file).suffix.lower() in _TREE_SUFFIXES
    if opening == '"' and not text.startswith('"'):
        return Fix(old, _quoted(new, is_tree)[1:-1])
    if is_tree and opening == "'":
        return Fix(old, new.replace("'", "''"))
    if is_tree and opening in "|>":
        return None if "\n" in new else Fix(old, new)
    whole = text[: stretch[0]] + new + text[stretch[1] :]
    breakers = _ENDS_PLAIN_YAML if is_tree else _ENDS_A_CELL
    if set(breakers.findall(whole)) <= set(breakers.findall(text)):
        return Fix(old, new)
    is_on_one_line = span.length == len(text) and exact.line == span.line
    return Fix(text, _quoted(whole, is_tree), span) if is_on_one_line else None


def _quoted(text: str, is_tree: bool) -> str:
    return json.dumps(text, ensure_ascii=False) if is_tree else '"' + text.replace('"', '""') + '"'
