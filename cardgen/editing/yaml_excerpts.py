"""The part of a YAML file around one card, which is far quicker to edit than the whole."""

import re
from contextlib import suppress

from cardgen.base.findings import GameError, Span
from cardgen.editing.yaml_documents import MARKER, YamlDocuments
from cardgen.editing.yaml_parts import documents_in
from cardgen.editing.yaml_text import Path, YamlText
from cardgen.source.text_file import TextFile

_LINE = re.compile("[^\r\n\x85\u2028\u2029]*+(?:\r\n|.|\\Z)", re.DOTALL)
_ITEM = re.compile(r"( *)- +")
_ANCHOR = re.compile(r"(?<![^\s\[{,])&\S")


class Excerpt:
    """`yaml` has the card at `span` with its neighbours, or else the whole file.

    If the file `may_be_several` cards, a lone document under a `---` is the first of a list.
    """

    def __init__(self, file: TextFile, span: Span | None, may_be_several: bool) -> None:
        self._file, self._lines = file, _LINE.findall(file.text)
        self._first, self._end = 0, len(self._lines)
        if span and self._narrowed(span):
            return
        self.yaml: YamlText
        if span and MARKER.search(file.text):
            self.yaml = YamlDocuments(file.text)
            is_one = self.yaml.path_at(span.line, span.column) == (0,) and may_be_several
            if is_one or len(documents_in(file.text)) > 1:
                return
        self.yaml = YamlText(file.text)

    @property
    def data(self) -> bytes:
        lines = self._lines
        whole = "".join([*lines[: self._first], self.yaml.text, *lines[self._end :]])
        return self._file.encoded(whole)

    def path_at(self, span: Span) -> Path | None:
        return self.yaml.path_at(span.line - self._first, span.column)

    def _narrowed(self, span: Span) -> bool:
        """Not for the first card, nor where an anchor may carry an edit further."""
        index = min(span.line, len(self._lines)) - 1
        item = _ITEM.fullmatch(self._lines[index][: span.column - 1])
        above = self._starts(range(index, -1, -1), item)
        below = self._starts(range(index + 1, len(self._lines)), item)
        if len(above) < 2 or not self._is_a_start(above[1], item):
            return False
        has_next = bool(below) and self._is_a_start(below[0], item)
        first, end = above[1], [*below, len(self._lines), len(self._lines)][has_next]
        text = "".join(self._lines[first:end])
        if not _ANCHOR.search(text):
            with suppress(GameError):
                yaml = YamlText(text) if item else YamlDocuments(text)
                if yaml.path_at(span.line - first, span.column) == (1,):
                    self.yaml, self._first, self._end = yaml, first, end
                    return True
        return False

    def _starts(self, indices: range, item: re.Match[str] | None) -> list[int]:
        """The first two of these lines that start or end an item, or else a document."""
        outer = re.compile(rf" {{0,{len(item[1])}}}[^\s#]") if item else MARKER
        found = []
        for index in indices:
            if outer.match(self._lines[index]):
                found.append(index)
                if len(found) == 2:
                    break
        return found

    def _is_a_start(self, index: int, item: re.Match[str] | None) -> bool:
        return item is None or self._lines[index].startswith(f"{item[1]}- ")
