"""Changes to a template's layers, made in its text."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.base.findings import UsageError, require_known
from cardgen.editing.yaml_lists import YamlLists, as_an_item
from cardgen.editing.yaml_text import Path
from cardgen.source.text_file import Value
from cardgen.studio.workspace.drags import dragged, in_mm, shifted
from cardgen.studio.workspace.layers import POSITIONS, Layer, layer_at

_AT: dict[str, Value] = {"x": "10mm", "y": "10mm"}
_WIDE: dict[str, Value] = _AT | {"width": "40mm"}
_BLOCK: dict[str, Value] = _WIDE | {"height": "25mm"}
_CENTRED: dict[str, Value] = {"align": "center", "valign": "middle"}
_FIGURE: dict[str, Value] = {"text": "1", "style": "title", "size": "16pt", "color": "white"}
_DISC: dict[str, Value] = {"width": "11mm", "height": "11mm", "radius": "50%", "fill": "accent"}
# What "Add" offers, each ready to be seen and dragged.
NEW_ELEMENTS: dict[str, dict[str, Value]] = {
    "Text": {"text": "Text", **_WIDE, "size": "12pt"},
    "Picture": {"image": "art", **_BLOCK},
    "Icon": {"icon": "star", **_AT, "size": "10mm"},
    "Rectangle": {"rect": "accent", **_BLOCK},
    "Frame": {
        "rect": "none",
        **dict.fromkeys(POSITIONS, "3.5mm"),
        "stroke": "accent",
        "stroke_width": "1.5pt",
        "radius": "2mm",
    },
    "Badge": {"box": [_FIGURE | _CENTRED], **_AT, **_DISC},
    "Circle": {"circle": "accent", **_AT, "size": "12mm"},
    "Star": {"star": "accent", **_AT, "size": "12mm"},
    "Polygon": {"polygon": "accent", **_AT, "size": "12mm"},
    "Line": {"line": "ink", **_WIDE, "height": "2mm"},
    "QR code": {"qr": "{{ name }}", **_AT, "size": "15mm"},
    "Column": {"column": [{"text": "Text"}], **_BLOCK, "gap": "1mm"},
    "Row": {"row": [{"text": "Text"}], **_WIDE, "gap": "1mm"},
}
_SIZED = ("icon", "circle", "polygon", "star", "qr")
_LONGEST_LINE = 110


class LayerEdits:
    """Each change gives the path of the layer to choose next. `within` is a box in its parent."""

    def __init__(self, text: str) -> None:
        self.source = YamlLists(text)

    def set(self, path: Path, values: Mapping[str, str], within: Sequence[float] = ()) -> Path:
        """An empty value is removed. "with.NAME" is a component's parameter."""
        if within and any(map(values.get, POSITIONS)) and self._at(path).is_in_a_flow:
            path = self.free(path, within)
            opposites = {"right": "x", "bottom": "y"}
            values = {opposites[key]: "" for key in values if key in opposites} | dict(values)
        before = self._width(path)
        for key, value in values.items():
            at = self._spelt_out(path).written_at
            if value:
                self.source.set((*at, *key.split(".")), value)
            elif self.source.get((*at, *key.split("."))) is not None:
                self.source.remove((*at, *key.split(".")))
        if values and before <= _LONGEST_LINE < self._width(path):
            self.source.unfold(self._at(path).written_at)
        return path

    def drag(self, path: Path, within: list[float], move: list[float], grow: list[float]) -> Path:
        """Move it, and then make it larger, by so many points."""
        if not self._at(path).is_in_a_flow:
            self.set(path, dragged(self._lengths(path), within, move, False))
        old = self._lengths(path)
        new = dragged(old, within, grow, True)
        if new and self._at(path).kind in _SIZED and (old["size"] or not old["width"]):
            step = max(max(grow, key=abs), 1 - min(within[2:]))
            new = {key: value for key, value in new.items() if old[key]}
            new["size"] = shifted(old["size"], step, min(within[2:]))
        return self.set(path, new)

    def free(self, path: Path, within: Sequence[float]) -> Path:
        """Take it out of its flow. A spacer takes its place, so that nothing else moves."""
        layer = self._at(path)
        if "for" in layer.properties:
            raise UsageError("a loop cannot be given one place; group it first")
        box = dict(zip(("x", "y", "width", "height"), map(in_mm, within), strict=True))
        kept = {k: v for k, v in layer.properties.items() if k in ("if", "grow", "space")}
        sides = ["height"] + ["width"] * (layer.parent != "column" and "grow" not in kept)
        self.set(path, box | {"grow": "", "space": "", "min_height": ""})
        spacer: dict[str, Value] = {"rect": "none", **{side: box[side] for side in sides}, **kept}
        self._splice(path, 0, [as_an_item(spacer)])
        return _beside(path, 1)

    def add(self, path: Path, what: str, values: Mapping[str, str]) -> Path:
        """Last in the group at `path`, or with no path on top of all."""
        require_known("element", what, NEW_ELEMENTS)
        element, into = NEW_ELEMENTS[what] | dict(values), self._at(path) if path else None
        if into and into.kind != "box":
            element = {k: v for k, v in element.items() if k not in POSITIONS}
        elif into:
            element |= {"x": "0mm", "y": "0mm"}
        holder: Path = (*path, into.holder) if into and into.holder else ("draw",)
        place = *holder, len(self.source.items(self._list_at(holder)))
        self._splice(place, 0, [_tidily(element)])
        return place

    def duplicate(self, path: Path) -> Path:
        item, copy = self._items(path)[_index(path)], _beside(path, 1)
        self._splice(copy, 0, [re.sub(r"\A(?:#.*\n|\n)+", "", item)])
        # A copy that hid its original would look as if nothing had happened.
        lengths = self._lengths(copy)
        nudged = [key for key in ("x", "y") if lengths[key] not in ("", "center")]
        return self.set(copy, {key: shifted(lengths[key], 6, 0) for key in nudged})

    def delete(self, path: Path, others: Sequence[Path] = ()) -> Path:
        for each in sorted({path, *map(tuple, others)}, reverse=True):
            self._splice(self._at(each).path, 1, [])
        return ()

    def move(self, path: Path, to: Path) -> Path:
        """`to` is its place before it is taken from its own."""
        to = tuple(to)
        if to[: len(path)] == path:
            return path
        self._splice(to, 0, [self._items(self._at(path).path)[_index(path)]])
        path = _after_a_splice(path, to, 1)
        self._splice(path, 1, [])
        return _after_a_splice(to, path, -1)

    def group(self, path: Path, others: Sequence[Path] = ()) -> Path:
        """The group lays them out as their parent did."""
        paths = sorted({path, *map(tuple, others)})
        if any(each[:-1] != path[:-1] for each in paths):
            raise UsageError("only layers of one group can be grouped")
        layer, items = self._at(path), self._items(path)
        kind = layer.parent if layer.is_in_a_flow and layer.parent in ("row", "column") else "box"
        outer = self._at(path[:-2]).properties if kind != "box" else {}
        self.delete(path, others)
        shared = {key: own for key, own in outer.items() if key in ("gap", "align", "valign")}
        self._splice(paths[0], 0, [as_an_item({kind: [], **shared})])
        self._splice((*paths[0], kind, 0), 0, [items[_index(each)] for each in paths])
        return paths[0]

    def ungroup(self, path: Path) -> Path:
        layer = self._at(path)
        if not layer.holder:
            raise UsageError("that layer is no group")
        if layer.properties.keys() & {"use", "slot", "if", "for", "let"}:
            raise UsageError("a component, condition or loop cannot be ungrouped")
        self._splice(path, 1, self.source.items(self._list_at((*path, layer.holder))))
        return path

    def font(self, path: Path, family: str) -> Path:
        """Give a family or a font's file a role in the theme, and use it for this layer."""
        role = re.sub(r"\W+", "_", re.sub(r"^.*/|\.\w+$", "", family)).strip("_").lower() or "own"
        self.source.set(("theme", "fonts", role), family)
        return self.set(path, {"font": role}) if path else ()

    def _at(self, path: Path) -> Layer:
        return layer_at(self.source, path)

    def _spelt_out(self, path: Path) -> Layer:
        layer = self._at(path)
        self.source.set(layer.written_at, layer.properties)
        return self._at(path)

    def _width(self, path: Path) -> int:
        """Of a layer that is written on one line, with its indent."""
        part = self.source.part(self._at(path).written_at)
        return part.column + part.end - part.start

    def _lengths(self, path: Path) -> dict[str, str]:
        given, keys = self._at(path).properties, (*POSITIONS, "width", "height", "size")
        return {key: value if isinstance(value := given.get(key), str) else "" for key in keys}

    def _list_at(self, holder: Path) -> Path:
        """Where a list of layers is written."""
        if len(holder) > 1 and isinstance(holder[-2], int):
            return *self._spelt_out(holder[:-1]).written_at, holder[-1]
        return holder

    def _items(self, path: Path) -> list[str]:
        return self.source.items(self._list_at(path[:-1]))

    def _splice(self, path: Path, removed: int, added: list[str]) -> None:
        items = self._items(path)
        items[_index(path) : _index(path) + removed] = added
        self.source.set_items(self._list_at(path[:-1]), items)


def changed_layer(text: str, path: Path, action: str, how: Mapping[str, Any]) -> tuple[str, Path]:
    """`action` names a method of LayerEdits, and `how` has its other arguments."""
    require_known("action", action, [name for name in vars(LayerEdits) if name[0] != "_"])
    edits = LayerEdits(text)
    chosen = getattr(edits, action)(path, **how)
    return edits.source.text, chosen


def _tidily(element: dict[str, Value]) -> str:
    """On one line if it fits."""
    line = as_an_item(element)
    pairs = (as_an_item({key: value})[3:-1] for key, value in element.items())
    return line if len(line) <= _LONGEST_LINE else "- " + "\n  ".join(pairs)


def _index(path: Path) -> int:
    return int(path[-1])


def _beside(path: Path, by: int) -> Path:
    return *path[:-1], _index(path) + by


def _after_a_splice(path: Path, at: Path, by: int) -> Path:
    """A layer's path, once one has been added or removed `at` another."""
    head = path[: len(at)]
    is_later = head[:-1] == at[:-1] and len(head) == len(at) and _index(head) >= _index(at)
    return (*_beside(head, by), *path[len(at) :]) if is_later else path
