"""Applying the checker's fixes, and changing no other byte."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.base.changes import Change
from cardgen.base.findings import Finding, Fix, Span, UsageError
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
    by_file: dict[Path, list[_Edit]] = {}
    for finding in findings:
        fix = finding.fix or (finding.unsafe_fix if unsafe else None)
        if fix:
            edit = _Edit(fix.span or finding.span, fix, finding)
            by_file.setdefault(Path(finding.span.file).resolve(), []).append(edit)
    mended = []
    for path, edits in by_file.items():
        # A file that would not keep its other bytes is left alone.
        with suppress(UsageError):
            if path in originals:
                mended.append(_mended(originals[path], edits))
    return [each for each in mended if each.findings]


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
