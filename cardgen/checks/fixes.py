"""Applying safe fixes, and changing no other byte."""

import difflib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cardgen.base.findings import Finding
from cardgen.source.encodings import exact_codec


class Mended(NamedTuple):
    file: str
    before: str
    after: str
    data: bytes
    findings: list[Finding]

    def diff(self, name: str) -> list[str]:
        old, new = (re.split(r"\r\n|\r|\n", text) for text in (self.before, self.after))
        return list(difflib.unified_diff(old, new, name, name, lineterm="", n=1))


def mended_files(findings: Iterable[Finding]) -> list[Mended]:
    by_file: dict[str, list[Finding]] = {}
    for finding in findings:
        if finding.fix:
            by_file.setdefault(finding.span.file, []).append(finding)
    return [mended for file, own in by_file.items() if (mended := _mended(file, own)).findings]


def _mended(file: str, findings: list[Finding]) -> Mended:
    data = Path(file).read_bytes()
    codec = exact_codec(data)
    before = after = data.decode(codec)
    starts = [
        int(before.startswith("\ufeff")),
        *(m.end() for m in re.finditer(r"\r\n|\r|\n", before)),
    ]
    applied, limit = [], len(before)
    # From the end, so that no edit moves the place of another.
    for finding in sorted(findings, key=lambda f: f.span, reverse=True):
        assert finding.fix
        old, new = finding.fix
        start = starts[finding.span.line - 1] + finding.span.column - 1
        can_be_written = new.encode(codec, "replace").decode(codec) == new
        if before.startswith(old, start) and start + len(old) <= limit and can_be_written:
            after, limit = after[:start] + new + after[start + len(old) :], start
            applied.append(finding)
    is_faithful = before.encode(codec) == data
    return Mended(file, before, after, after.encode(codec), applied if is_faithful else [])
