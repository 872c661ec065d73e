"""The lines of the files that findings point into."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.base.findings import Problem, Span
from cardgen.source.encodings import decoded, encoding_of


class SourceLines:
    def __init__(self, unsaved: Mapping[str, str] | None = None) -> None:
        """`unsaved` has texts that stand for their files, by full path."""
        self._unsaved = unsaved or {}
        self._lines: dict[str, list[str]] = {}

    def of(self, file: str) -> list[str]:
        if self._unsaved and (text := self._unsaved.get(str(Path(file).resolve()))) is not None:
            return text.split("\n")
        if file not in self._lines:
            try:
                data = Path(file).read_bytes()
                self._lines[file] = decoded(data, encoding_of(data)).split("\n")
            except (OSError, Problem):
                self._lines[file] = []
        return self._lines[file]

    def at(self, span: Span) -> str | None:
        # A bare span stands for a whole file, perhaps one that was refused and must not be shown.
        if span == Span(span.file) or span.sheet:
            return None
        lines = self.of(span.file)
        return lines[span.line - 1] if span.line <= len(lines) else None
