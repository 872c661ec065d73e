"""Rearranging the items of YAML lists as lines of text, so that their comments go with them."""

import re
import textwrap
from collections.abc import Sequence

from cardgen.base.findings import GameError, UsageError
from cardgen.editing.yaml_parts import Part, data_in, written
from cardgen.editing.yaml_text import Path, YamlText
from cardgen.source.text_file import Value, spliced


def as_an_item(value: Value) -> str:
    return f"- {written(value)}"


class YamlLists(YamlText):
    """An item's lines begin with its comments and its dash, at no indent. Lines end in "\\n"."""

    def items(self, path: Path) -> list[str]:
        """Those of a mapping's value. A lone value is a list of one."""
        if self.get(path) in (None, []):
            return []
        part = self.part(path)
        if part.kind != "list":
            return [f"- {self._source(part, 2)}"]
        if part.is_flow:
            return [f"- {self._source(child, 2)}" for child in part.children]
        found, start = [], self._next_line(self._key(path).end)
        indent = self._dash(part.children[0]) - self._line_start(self._dash(part.children[0]))
        for child in part.children:
            lines = self.text[start : self._line_end(child.end)]
            found.append(re.sub(rf"(?m)^ {{0,{indent}}}", "", lines))
            start = self._next_line(child.end)
        return found

    def set_items(self, path: Path, items: Sequence[str]) -> None:
        """Make a mapping's value a list of these, one below another."""
        if not items:
            self.set(path, [])
            return
        if self.get(path) is None:
            self.set(path, [])
        self.unfold(path[:-1])
        key, old, lines = self._key(path), self.part(path), "\n".join(items).lstrip("\n")
        start, end = self._line_end(key.end), self._line_end(old.end)
        indent, head = key.column + 1, ""
        if self._is_block_list(old):
            dash = self._dash(old.children[0])
            indent = dash - self._line_start(dash)
        elif old.line == key.line:
            start, head = key.end, f":{self.text[old.end : end]}"
        new = f"{head}\n{textwrap.indent(lines, ' ' * indent)}"
        try:
            value = data_in(lines)
        except GameError:
            raise UsageError("this list uses a YAML anchor; change it in the text") from None
        text = spliced(self.text, start, end, new)
        self._accept(text, path, lambda holder, name: holder.__setitem__(name, value))

    def _key(self, path: Path) -> Part:
        return self.part(path[:-1]).pairs[str(path[-1])][0]

    def _source(self, part: Part, indent: int) -> str:
        """As it is written, for a new place at this indent."""
        if part.kind == "mapping" and not part.is_flow:
            whole = " " * (part.column - 1) + self.text[part.start : self._line_end(part.end)]
            return textwrap.indent(textwrap.dedent(whole), " " * indent).lstrip()
        own = self.text[part.start : part.end]
        return written(self.get(part.path)) if "\n" in own else own

    def unfold(self, path: Path) -> None:
        """Write a collection, and those that hold it, with a line for each of its entries."""
        if not self.part(path).is_flow:
            return
        if path:
            self.unfold(path[:-1])
        part, is_below_a_key = self.part(path), bool(path) and isinstance(path[-1], str)
        if part.kind == "list":
            lines = [f"- {self._source(child, 2)}" for child in part.children]
        else:
            lines = [f"{written(k)}: {self._source(v, 2)}" for k, (_, v) in part.pairs.items()]
        start, indent = part.start, part.column - 1
        if is_below_a_key:
            start, indent, lines = self._key(path).end, self._key(path).column + 1, [":", *lines]
        text = spliced(self.text, start, part.end, f"\n{' ' * indent}".join(lines))
        self._accept(text, path, lambda holder, key: None)
