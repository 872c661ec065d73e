"""Applying fixes, and changing no other byte."""

import difflib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cardgen.base.findings import Finding, Fix, Span
from cardgen.source.encodings import exact_codec

_LINE_END = re.compile(r"\r\n|\r|\n")


class Mended(NamedTuple):
    file: str
    before: str
    after: str
    data: bytes
    findings: list[Finding]

    def diff(self, name: str) -> list[str]:
        old, new = (_LINE_END.split(text) for text in (self.before, self.after))
        return list(difflib.unified_diff(old, new, name, name, lineterm="", n=1))


class _Edit(NamedTuple):
    span: Span
    fix: Fix
    finding: Finding


def mended_files(findings: Iterable[Finding], unsafe: bool = False) -> list[Mended]:
    by_file: dict[str, list[_Edit]] = {}
    for finding in findings:
        fix = finding.fix or (finding.unsafe_fix if unsafe else None)
        if fix:
            edit = _Edit(fix.span or finding.span, fix, finding)
            by_file.setdefault(finding.span.file, []).append(edit)
    return [mended for file, own in by_file.items() if (mended := _mended(file, own)).findings]


def _mended(file: str, edits: list[_Edit]) -> Mended:
    data = Path(file).read_bytes()
    codec = exact_codec(data)
    before = data.decode(codec)
    first = 1 if before.startswith("\ufeff") else 0
    line_starts = [first, *(end.end() for end in _LINE_END.finditer(before))]
    parts, applied, done = [], [], 0
    for span, fix, finding in sorted(edits, key=lambda edit: edit.span):
        if span.line > len(line_starts):
            continue
        start = line_starts[span.line - 1] + span.column - 1
        can_be_written = fix.new.encode(codec, "replace").decode(codec) == fix.new
        # Of two edits that overlap, the second waits for the next run.
        if start >= done and before.startswith(fix.old, start) and can_be_written:
            parts += [before[done:start], fix.new]
            done = start + len(fix.old)
            applied.append(finding)
    after = "".join(parts) + before[done:]
    is_faithful = before.encode(codec) == data
    return Mended(file, before, after, after.encode(codec), applied if is_faithful else [])
