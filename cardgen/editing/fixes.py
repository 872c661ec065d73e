"""Applying the checker's fixes, and changing no other byte."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.base.changes import Change
from cardgen.base.findings import Finding, Fix, Span, UsageError, Withheld
from cardgen.source.text_file import LINE_END, TextFile


class Original(NamedTuple):
    """A file as the checker read it, with the `encoding` that its game names, if any."""

    data: bytes
    encoding: str | None = None


class Mended(NamedTuple):
    change: Change
    findings: list[Finding]


class _Edit(NamedTuple):
    span: Span
    fix: Fix
    finding: Finding


def mended_files(
    findings: Iterable[Finding], originals: Mapping[Path, Original], unsafe: bool = False
) -> list[Mended]:
    mended = []
    for path, edits in _by_file(findings, unsafe).items():
        # A file that would not keep its other bytes is left alone.
        with suppress(UsageError):
            if path in originals:
                mend = _mended_workbook if edits[0].span.sheet else _mended
                mended.append(mend(originals[path], edits))
    return [each for each in mended if each.findings]


def with_fixes_withheld(
    findings: Sequence[Finding], originals: Mapping[Path, Original]
) -> list[Finding]:
    """A fix that its workbook would refuse is not offered. Its finding has the reason instead."""
    reasons: dict[Finding, str] = {}
    for path, edits in _by_file((f for f in findings if f.span.sheet), unsafe=True).items():
        if path in originals:
            from cardgen.editing.workbook.fixing import refusals_of

            fixes = [(edit.span, edit.fix) for edit in edits]
            own = zip(edits, refusals_of(originals[path].data, fixes), strict=True)
            reasons |= {edit.finding: reason for edit, reason in own if reason}
    return [
        replace(f, fix=None, unsafe_fix=None, withheld=Withheld(reasons[f], f.fix is not None))
        if f in reasons
        else f
        for f in findings
    ]


def _by_file(findings: Iterable[Finding], unsafe: bool) -> dict[Path, list[_Edit]]:
    by_file: dict[Path, list[_Edit]] = {}
    for finding in findings:
        if fix := finding.fix or (finding.unsafe_fix if unsafe else None):
            edit = _Edit(fix.span or finding.span, fix, finding)
            by_file.setdefault(Path(finding.span.file).resolve(), []).append(edit)
    return by_file


def _mended_workbook(original: Original, edits: list[_Edit]) -> Mended:
    from cardgen.editing.workbook.fixing import fixed

    after, made = fixed(original.data, [(edit.span, edit.fix) for edit in edits])
    change = Change(Path(edits[0].span.file), original.data, after)
    return Mended(change, [edits[index].finding for index in made])


def _mended(original: Original, edits: list[_Edit]) -> Mended:
    file = TextFile.of(*original)
    line_starts = [0, *(end.end() for end in re.finditer(LINE_END, file.text))]
    parts = []
    applied = []
    done = 0
    for span, fix, finding in sorted(edits, key=lambda edit: (edit.span.line, edit.span.column)):
        if span.line > len(line_starts):
            continue
        start = line_starts[span.line - 1] + span.column - 1
        can_be_written = fix.new.encode(file.codec, "replace").decode(file.codec) == fix.new
        # Of two edits that overlap, the second waits for the next run.
        if start >= done and file.text.startswith(fix.old, start) and can_be_written:
            parts += [file.text[done:start], fix.new]
            done = start + len(fix.old)
            applied.append(finding)
    after = file.encoded("".join(parts) + file.text[done:])
    return Mended(Change(Path(edits[0].finding.span.file), original.data, after), applied)
