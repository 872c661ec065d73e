"""A template's text, in which layers are found, set and spliced."""

from collections.abc import Mapping

from cardgen.base.findings import UsageError
from cardgen.editing.yaml_lists import YamlLists, as_an_item
from cardgen.editing.yaml_text import Path
from cardgen.source.text_file import Value
from cardgen.studio.workspace.layers import Layer, Surroundings, beside, layers_of

_LONGEST_LINE = 110


class LayerText:
    """A layer's surroundings stay with it as others are added and removed."""

    def __init__(self, text: str, around: Mapping[Path, Surroundings]) -> None:
        self.source = YamlLists(text)
        self._around = dict(around)

    def at(self, path: Path) -> Layer:
        for layer in layers_of(self.source):
            if layer.path == path:
                return self._surrounded(layer)
        raise UsageError("that layer is no longer there; choose it again")

    def children(self, group: Layer) -> list[Layer]:
        own = (layer for layer in layers_of(self.source) if layer.path[:-2] == group.path)
        return list(map(self._surrounded, own))

    def groups_round(self, path: Path) -> list[Layer]:
        """The outermost first."""
        return [self.at(path[:end]) for end in range(1, len(path)) if type(path[end - 1]) is int]

    def put(self, path: Path, values: Mapping[str, Value]) -> None:
        """An empty value is removed. "with.NAME" is a component's parameter."""
        before = self._width(path)
        for key, value in values.items():
            at = *self._spelt_out(path).written_at, *key.split(".")
            if value:
                self.source.set(at, value)
            elif self.source.get(at) is not None:
                self.source.remove(at)
        if values and before <= _LONGEST_LINE < self._width(path):
            self.source.unfold(self.at(path).written_at)

    def items(self, holder: Path) -> list[str]:
        """The text of each layer in a list."""
        return self.source.items(self._list_at(holder))

    def item(self, path: Path) -> str:
        return self.items(self.at(path).path[:-1])[int(path[-1])]

    def splice(self, path: Path, removed: int, added: list[str]) -> None:
        items, index = self.items(path[:-1]), int(path[-1])
        items[index : index + removed] = added
        self.source.set_items(self._list_at(path[:-1]), items)
        gone = [beside(path, n) for n in range(removed)]
        self._around = {
            after_a_splice(own, path, len(added) - removed): around
            for own, around in self._around.items()
            if own[: len(path)] not in gone
        }

    def _surrounded(self, layer: Layer) -> Layer:
        return layer._replace(around=self._around.get(layer.path, layer.around))

    def _spelt_out(self, path: Path) -> Layer:
        layer = self.at(path)
        self.source.set(layer.written_at, layer.properties)
        part = self.source.part(layer.written_at)
        if part.is_flow and self.source.text[part.start] != "{":
            # One that is written as in `[use: cost]` can take no second key.
            self.source.unfold(layer.written_at[:-1])
        return self.at(path)

    def _width(self, path: Path) -> int:
        """Of a layer that is written on one line, with its indent."""
        part = self.source.part(self.at(path).written_at)
        return part.column + part.end - part.start

    def _list_at(self, holder: Path) -> Path:
        """Where a list of layers is written."""
        if len(holder) > 1 and isinstance(holder[-2], int):
            return *self._spelt_out(holder[:-1]).written_at, holder[-1]
        return holder


def as_a_layer(element: Mapping[str, Value]) -> str:
    """On one line if it fits."""
    line = as_an_item(dict(element))
    pairs = (as_an_item({key: value})[3:-1] for key, value in element.items())
    return line if len(line) <= _LONGEST_LINE else "- " + "\n  ".join(pairs)


def after_a_splice(path: Path, at: Path, by: int) -> Path:
    """A layer's path, once so many have been added or removed `at` another."""
    head = path[: len(at)]
    is_later = head[:-1] == at[:-1] and len(head) == len(at) and int(head[-1]) >= int(at[-1])
    return (*beside(head, by), *path[len(at) :]) if is_later else path
