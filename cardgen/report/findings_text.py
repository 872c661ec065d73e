"""Findings for people: the place, the source line, and a hint."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from click import style

from cardgen.base.findings import Finding, Span
from cardgen.expressions.filters import plural
from cardgen.report.habits import by_habit
from cardgen.report.terminal import columns, printable
from cardgen.source.lines import SourceLines

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_SHOWN_OF_A_RULE = 25
# Placeholders show on the cards themselves, so a few examples say enough.
_SHOWN_OF = {("missing-art", "warning"): 3}
_PLACES_SHOWN = 30
_LONGEST_MESSAGE = 600
_EXCERPT_WIDTH = 110
# The columns that an excerpt keeps after the start of the fault, at least.
_ROOM_AFTER = 20
# Those that it keeps before, if it is cut.
_ROOM_BEFORE = 40


def short_path(file: str | Path) -> str:
    path = Path(file)
    is_below = path.is_absolute() and path.is_relative_to(Path.cwd())
    return os.fspath(path.relative_to(Path.cwd()) if is_below else path)


def findings_text(findings: Sequence[Finding]) -> str:
    """Styled text, for `click.echo`. A flood of one kind is cut short."""
    sources, seen, shown, blocks = SourceLines(), Counter[str](), Counter[str](), []
    for finding, *others in by_habit(findings):
        seen[finding.rule] += 1
        if seen[finding.rule] <= _SHOWN_OF.get((finding.rule, finding.severity), _SHOWN_OF_A_RULE):
            shown[finding.rule] += 1
            blocks.append("\n".join(_lines(finding, others, sources)))
    blocks += (
        f"… and {count:,} more of the kind {rule}." for rule, count in (seen - shown).items()
    )
    return "\n\n".join(blocks)


def count_text(findings: Sequence[Finding]) -> str:
    groups = by_habit(findings)
    counts = Counter[str](group[0].severity for group in groups)
    text = ", ".join(plural(counts[kind], kind) for kind in _COLORS if counts[kind])
    return text if len(groups) == len(findings) else f"{text}, in {len(findings):,} places"


def place_text(span: Span) -> str:
    return printable(span._replace(file=short_path(span.file)))


def more_places(others: Sequence[Finding]) -> str:
    """`5 more places: cards.csv:4, 9, 12; rules.md:3`."""
    files = []
    for file, own in groupby(others[:_PLACES_SHOWN], lambda finding: finding.span.file):
        spans = [finding.span for finding in own]
        places = (f"{span.sheet}!{span.cell}" if span.sheet else str(span.line) for span in spans)
        files.append(f"{short_path(file)}:{', '.join(dict.fromkeys(places))}")
    rest = ", …" if len(others) > _PLACES_SHOWN else ""
    return printable(f"{len(others):,} more places: {'; '.join(files)}{rest}")


def _lines(finding: Finding, others: list[Finding], sources: SourceLines) -> Iterator[str]:
    color = _COLORS[finding.severity]
    label = style(f"{finding.severity}[{finding.rule}]", fg=color, bold=True)
    card = f'card "{finding.card[:80]}": ' if finding.card else ""
    message = printable(card + finding.message)
    if len(message) >= _LONGEST_MESSAGE:
        message = f"{message[:400]} … {message[-100:]}"
    yield f"{style(place_text(finding.span), bold=True)}: {label} {message}"
    gutter = " " * (len(str(finding.span.line)) + 2)
    line = sources.at(finding.span)
    if line and line.strip():
        shown, before, marked = _excerpt(line, finding.span)
        yield style(f"  {finding.span.line} | ", fg="blue") + shown
        yield style(f"{gutter} | ", fg="blue") + " " * before + style("^" * marked, fg=color)
    if finding.hint:
        yield f"{gutter} {style('hint:', fg='green', bold=True)} {printable(finding.hint)}"
    for note, span in finding.related:
        yield f"{gutter} {printable(note)}: {place_text(span)}"
    if others:
        yield f"{gutter} likewise in {more_places(others)}"


def _excerpt(line: str, span: Span) -> tuple[str, int, int]:
    """The line or the telling part of it, and the indent and length of the underline."""
    start = span.column - 1
    left = 0 if start < _EXCERPT_WIDTH - _ROOM_AFTER else start - _ROOM_BEFORE
    right = left + _EXCERPT_WIDTH
    lead = "…" if left else ""
    shown = lead + printable(line[left:right]) + ("…" if len(line) > right else "")
    marked = line[start : min(start + span.length if span.length else right, right)]
    return shown, columns(lead + printable(line[left:start])), max(columns(printable(marked)), 1)
