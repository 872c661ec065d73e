"""Editing a YAML file of several documents, as if they were the items of a list."""

import re

from cardgen.editing.yaml_parts import Part, documents_in, roots_of, written
from cardgen.editing.yaml_text import Path, YamlText, block_mapping
from cardgen.source.text_file import Value, spliced

MARKER = re.compile(r"(?<![^\r\n])---(?!\S)")
_TRAILER = re.compile(r"(?:(?:\.\.\.)?[ \t]*(?:\r\n|[\r\n]))*")
_BLANK_LINE_BEFORE = re.compile(r"\n[ \t]*\r?\n---(?!\S)")


class YamlDocuments(YamlText):
    def _data_in(self, text: str, file: str = "") -> Value:
        return documents_in(text)

    def _parts_of(self, text: str) -> Part:
        top = Part("list", 0, len(text), 0, 0)
        top.children = [root for root in roots_of(text) if not root.is_empty]
        for root in top.children:
            root.parent = top
        return top

    def insert(self, path: Path, value: Value, after: int | None = None) -> None:
        if path:
            super().insert(path, value, after)
            return
        index = len(self._root.children) - 1 if after is None else after
        neighbour = self._root.children[index]
        is_block = isinstance(value, dict) and value and not neighbour.is_flow
        new = block_mapping(value, 0) if isinstance(value, dict) and is_block else written(value)
        gap = "\n" if _BLANK_LINE_BEFORE.search(self.text, self._root.children[0].end) else ""
        at = self._line_end(neighbour.end)
        text = spliced(self.text, at, at, f"\n{gap}---\n{new}")
        self._accept(text, (index + 1,), lambda data, key: data.insert(key, value))

    def remove(self, path: Path) -> None:
        """A document goes with its `---`, and the comments between the two."""
        if len(path) > 1:
            super().remove(path)
            return
        document = self.part(path)
        markers = [found.start() for found in MARKER.finditer(self.text, 0, document.start)]
        start = markers[-1] if markers else self._line_start(document.start)
        end = _TRAILER.match(self.text, self._next_line(document.end)).end()  # type: ignore[union-attr]
        self._accept(spliced(self.text, start, end, ""), path, lambda data, key: data.pop(key))
