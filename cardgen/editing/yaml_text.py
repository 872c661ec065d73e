"""Editing YAML in place. Each edit is read back, and refused unless it did just what was meant."""

import re
from collections.abc import Callable
from typing import Any

from cardgen.base.findings import GameError, UsageError
from cardgen.editing.yaml_parts import Part, data_in, parts_of, written
from cardgen.source.text_file import Value, spliced

Path = tuple[str | int, ...]

_LINE_END = re.compile(r"\r\n|[\r\n]|\Z")


class YamlText:
    def __init__(self, text: str, file: str = "") -> None:
        self.text = text
        self._data = self._data_in(text, file)
        self._root = self._parts_of(text)

    def _data_in(self, text: str, file: str = "") -> Value:
        return data_in(text, file)

    def _parts_of(self, text: str) -> Part:
        return parts_of(text)

    def path_at(self, line: int, column: int) -> Path | None:
        """The entry that starts here: a list's item before all else, and otherwise a key's."""
        here = [part for part in self._root.walk() if (part.line, part.column) == (line, column)]
        items = [part for part in here if part.parent and part.parent.kind == "list"]
        return (items[-1] if items else here[-1]).path if here else None

    def part(self, path: Path) -> Part:
        part = self._root
        for step in path:
            part = part.children[step] if isinstance(step, int) else part.pairs[step][1]
        return part

    def get(self, path: Path) -> Value:
        value: Any = self._data
        for step in path:
            is_there = isinstance(value, list if isinstance(step, int) else dict)
            value = value[step] if is_there and (isinstance(step, int) or step in value) else None
        return value  # type: ignore[no-any-return]

    def set(self, path: Path, value: Value) -> None:
        """Mappings on the way are made as needed."""
        if self.get(path) == value:
            return
        if not path or (isinstance(path[-1], int) and not self._is_block_list(self.part(path))):
            part = self.part(path)
            text = self._anew(part, value)
        elif isinstance(path[-1], int):
            text = self._with_items(self.part(path), value)
        elif not isinstance(self.get(path[:-1]), dict):
            self.set(path[:-1], {path[-1]: value})
            return
        else:
            text = self._with_key(self.part(path[:-1]), path[-1], value)
        self._accept(text, path, lambda holder, key: holder.__setitem__(key, value))

    def remove(self, path: Path) -> None:
        holder = self.part(path[:-1])
        if holder.kind == "mapping" and path[-1] not in holder.pairs:
            return
        size = 1 if holder.kind == "list" else 2
        if len(holder.children) == size:
            self.set(path[:-1], [] if size == 1 else {})
            return
        last = self.part(path)
        index = holder.children.index(last) - size + 1
        first = holder.children[index]
        start, end = self._line_start(first.start), self._next_line(last.end)
        if holder.is_flow and index:
            start, end = holder.children[index - 1].end, last.end
        elif holder.is_flow or (size == 2 and self.text[start : first.start].strip()):
            following = holder.children[size].start
            has_comment = "#" in self.text[last.end : following] and not holder.is_flow
            start, end = first.start, last.end if has_comment else following
        elif size == 1:
            start = self._own_comments(self._line_start(self._dash(first)), end)
            if re.search(r"\n[ \t]*\r?\n\Z|\A\Z", self.text[max(start - 9, 0) : start]):
                end += len(re.match(r"([ \t]*\r?\n)?", self.text[end:])[0])  # type: ignore[index]
        self._accept(spliced(self.text, start, end, ""), path, lambda data, key: data.pop(key))

    def rename(self, path: Path, name: str) -> None:
        holder = self.part(path[:-1])
        key, new = holder.pairs[str(path[-1])][0], written(name, holder.is_flow)
        text = spliced(self.text, key.start, key.end, new)
        self._accept(text, path, lambda data, old: data.update({name: data.pop(old)}))

    def insert(self, path: Path, value: Value, after: int | None = None) -> None:
        """Add to the list at `path`, in the style of its neighbour. A lone value becomes a list."""
        old = self.get(path)
        if not (isinstance(old, list) and old):
            self.set(path, [value] if old in (None, []) else [old, value])
            return
        holder, index = self.part(path), len(old) - 1 if after is None else after
        neighbour = holder.children[index]
        if holder.is_flow:
            at, new = neighbour.end, f", {written(value, True)}"
        else:
            at, dash = self._line_end(neighbour.end), self._dash(holder.children[-1])
            line = self._line_start(dash)
            is_spaced = len(old) > 1 and re.search(r"\n *\n\Z", self.text[:line])
            new = "\n" * (2 if is_spaced else 1) + _item(value, dash - line, neighbour.is_flow)
        text = spliced(self.text, at, at, new)
        self._accept(text, (*path, index + 1), lambda data, key: data.insert(key, value))

    def _own_comments(self, start: int, end: int) -> int:
        """Where the comments above an item begin, unless they head the file or several items."""
        above = re.search(r"(?m)(?:^[ \t]*#.*\n)+\Z", self.text[:start])
        is_one_of_several = re.match(r"[ \t]*-", self.text[end:]) and re.search(
            r"(?:\A|:[ \t]*\r?\n|\n[ \t]*\r?\n)\Z", self.text[: above.start() if above else 0]
        )
        return above.start() if above and above.start() and not is_one_of_several else start

    def _accept(self, text: str, path: Path, change: Callable[[Any, Any], object]) -> None:
        holder: Any = [self._data_in(self.text)]
        expected = holder
        *steps, last = 0, *path
        for step in steps:
            holder = holder[step]
        change(holder, last)
        try:
            is_as_meant = self._data_in(text) == expected[0]
        except GameError:
            is_as_meant = False
        if not is_as_meant:
            raise UsageError("that would change other values too, as through a YAML anchor")
        self.text, self._data, self._root = text, expected[0], self._parts_of(text)

    def _anew(self, part: Part, value: Value) -> str:
        if part.parent is None and isinstance(value, list) and value:
            new = "\n".join(_item(item, 0) for item in value)
            before = "" if self._line_start(part.start) == part.start else "\n"
            after = "" if part.line else "\n"
            return spliced(self.text, part.start, part.end, before + new + after)
        in_flow = bool(part.parent and part.parent.is_flow)
        return spliced(self.text, part.start, part.end, written(value, in_flow))

    def _with_key(self, holder: Part, name: str, value: Value) -> str:
        indent = holder.children[0].column - 1 if holder.children else 0
        if name not in holder.pairs:
            if not holder.is_flow:
                at = self._line_end(holder.end)
                new = _pair(name, value, indent)
            else:
                at = holder.children[-1].end if holder.children else holder.end - 1
                comma = ", " if holder.children else ""
                new = comma + written({name: value}, True)[1:-1]
            return spliced(self.text, at, at, new)
        key, old = holder.pairs[name]
        if self._is_block_list(old) and isinstance(value, list) and value:
            return self._with_items(old, value)
        is_beside = old.line == key.line and old.end > old.start
        if is_beside and (holder.is_flow or old.is_flow or not _is_nested(value)):
            return spliced(self.text, old.start, old.end, written(value, holder.is_flow))
        new = f" {written(value, True)}" if holder.is_flow else _block(value, indent)
        return spliced(self.text, key.end, old.end, f":{new}")

    def _with_items(self, old: Part, items: Value) -> str:
        """An item that is kept keeps its lines, with the comments above and beside it."""
        if not (isinstance(items, list) and items):
            return self._anew(old, items)
        dash = self._dash(old.children[0])
        start = end = self._line_start(dash)
        kept: list[tuple[Value, str]] = []
        for child in old.children:
            first, end = end if end == start else self._next_line(end), self._line_end(child.end)
            kept.append((self.get(child.path), self.text[first:end]))
        lines = []
        for item in items:
            index = next((i for i, (value, _) in enumerate(kept) if value == item), None)
            lines.append(_item(item, dash - start) if index is None else kept.pop(index)[1])
        return spliced(self.text, start, end, "\n".join(lines))

    @staticmethod
    def _is_block_list(part: Part) -> bool:
        return part.kind == "list" and not part.is_flow

    def _dash(self, item: Part) -> int:
        return self.text.rfind("-", 0, item.start)

    def _line_start(self, at: int) -> int:
        return max(self.text.rfind("\n", 0, at), self.text.rfind("\r", 0, at)) + 1

    def _line_end(self, at: int) -> int:
        return _LINE_END.search(self.text, at).start()  # type: ignore[union-attr]

    def _next_line(self, at: int) -> int:
        return _LINE_END.search(self.text, at).end()  # type: ignore[union-attr]


def _is_nested(value: Value) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _pair(name: str, value: Value, indent: int) -> str:
    """A new line of a block mapping."""
    if isinstance(value, dict) and value:
        below = "".join(_pair(key, item, indent + 2) for key, item in value.items())
        return f"\n{' ' * indent}{written(name)}:{below}"
    return f"\n{' ' * indent}{written(name)}:{_block(value, indent)}"


def _block(value: Value, indent: int) -> str:
    """What follows a key's colon."""
    if isinstance(value, list) and _is_nested(value):
        return "".join(f"\n{_item(item, indent + 2)}" for item in value)
    return f" {written(value)}"


def _item(value: Value, indent: int, is_flow: bool = False) -> str:
    if is_flow or not (isinstance(value, dict) and value):
        return f"{' ' * indent}- {written(value)}"
    return f"{' ' * indent}- " + block_mapping(value, indent + 2)


def block_mapping(value: dict[str, Value], indent: int) -> str:
    """Its first line has no indent."""
    lines = (f"{written(key)}:{_block(item, indent)}" for key, item in value.items())
    return f"\n{' ' * indent}".join(lines)
