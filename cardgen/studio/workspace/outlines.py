"""What the page needs to know of a template's layers, and of where each one lies on the card."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.base.findings import GameError, Span
from cardgen.editing.yaml_text import Path as YamlPath
from cardgen.editing.yaml_text import YamlText
from cardgen.graphics.frame import Frame
from cardgen.graphics.geometry import Matrix, Rect
from cardgen.layout.template.element import Element
from cardgen.source.text_file import Value
from cardgen.studio.workspace.color_rules import ColorRule
from cardgen.studio.workspace.grouping import can_be_lifted, why_not_ungrouped
from cardgen.studio.workspace.layer_names import is_a_badge, names_of
from cardgen.studio.workspace.layers import Layer, kind_of, layers_of, spelt_out
from cardgen.studio.workspace.parts import Part, parent_kinds, parts_of

# What the designs and the starters call a card's own colour.
TINT = "tint"
_NOT_INHERITED = ("use", "with", "draw", "for", "let", "if")

_Place = tuple[Path, YamlPath]


class Outline:
    """Of the templates whose text is sound YAML. The first of `texts` overrides the others."""

    def __init__(
        self, texts: Mapping[Path, str], root: Element | None, frame: Frame | None
    ) -> None:
        self._sources: dict[Path, YamlText] = {}
        for path, text in texts.items():
            try:
                self._sources[path] = YamlText(text)
            except GameError:
                continue
        self._layers: dict[_Place, Layer] = {}
        self._starts: dict[tuple[Path, int, int], _Place] = {}
        for file, source in self._sources.items():
            for layer in layers_of(source):
                written = source.part(layer.written_at)
                self._layers[file, layer.path] = layer
                self._starts[file, written.line, written.column] = file, layer.path
                self._surround((file, layer.path), inherited=self._inherited(layer.properties))
        self._resolved = cache(lambda file: Path(file).resolve())
        self._parts = parts_of(root, frame) if root and frame else []
        # Where a layer is drawn several times, the first counts.
        for span, kind in reversed(list(parent_kinds(root)) if root else []):
            if place := self._place_of(span):
                self._surround(place, parent=kind)
        for part in reversed(self._parts):
            for place in self._places_of(part):
                room = (part.parent or part).area[2:]
                self._surround(place, within=part.within, room=room, box=part.box)

    def layers(self) -> Iterator[dict[str, Any]]:
        for file in self._sources:
            own = {path: layer for (at, path), layer in self._layers.items() if at == file}
            for layer, name in zip(own.values(), names_of(list(own.values())), strict=True):
                yield self._layer(file, layer, own) | {"name": name}

    def named(self, section: str) -> list[str]:
        """The names under `styles`, say, in all the files."""
        named = (source.get((section,)) for source in self._sources.values())
        return sorted({name for names in named if isinstance(names, dict) for name in names})

    def card(self) -> dict[str, Any] | None:
        """The card's own colour, as a layer with no path, if the template names one."""
        tints = [source.get(("let", TINT)) for source in self._sources.values()]
        if not any(isinstance(tint, str) for tint in tints):
            return None
        # It is changed in the first file that draws, which may be shared by others that fill slots.
        drawing = (n for n, own in enumerate(self._sources.values()) if own.get(("draw",)))
        index = min(next(drawing, 0), next(n for n, tint in enumerate(tints) if tint))
        inherited = _text(next(filter(None, tints[index + 1 :]), ""))
        return {
            "file": str(list(self._sources)[index]),
            "path": [],
            "name": "the card's colour",
            "kind": "",
            "inherited": {TINT: inherited},
            **_values_json({TINT: tints[index]}),
        }

    def elements(self) -> Iterator[dict[str, Any]]:
        """From back to front. `above` is the index of the one that holds it."""
        indices: dict[int, int] = {}
        count = 0
        for part in self._parts:
            above = indices.get(id(part.parent))
            for file, path in self._places_of(part):
                place = {"file": str(file), "path": path, "above": above}
                yield place | _geometry(part, self._layers[file, path])
                above, count = count, count + 1
            if above is not None:
                indices[id(part)] = above

    def _layer(self, file: Path, layer: Layer, own: Mapping[YamlPath, Layer]) -> dict[str, Any]:
        written, given = self._sources[file].part(layer.written_at), dict(layer.properties)
        given.pop(layer.holder or "", None)
        if isinstance(arguments := given.get("with"), dict):
            given |= {f"with.{name}": value for name, value in arguments.items()}
        children = [each for path, each in own.items() if path[:-2] == layer.path]
        groups = [each for path, each in own.items() if path == layer.path[:-1][: len(path)]]
        return {
            **{name: getattr(layer, name) for name in ("path", "kind", "drawn_kind", "holder")},
            **{name: getattr(written, name) for name in ("line", "start", "end")},
            **_values_json(given),
            "file": str(file),
            "around": layer.around._asdict(),
            "inherited": _values_json(layer.around.inherited)["values"],
            "flows": layer.is_in_a_flow,
            "badge": is_a_badge(layer),
            "lifts": can_be_lifted(layer, groups),
            "stays_grouped": why_not_ungrouped(layer, children, next(reversed(groups), None)),
        }

    def _inherited(
        self, given: Mapping[str, Value], using: tuple[str, ...] = ()
    ) -> dict[str, Value]:
        """The one element that a `use` draws, without its children. Otherwise nothing."""
        name = given.get("use")
        if not isinstance(name, str) or name in using:
            return {}
        drawn = (source.get(("components", name, "draw")) for source in self._sources.values())
        root = next(filter(None, drawn), None)
        root = root[0] if isinstance(root, list) and len(root) == 1 else root
        if not isinstance(root, dict) or kind_of(spelt_out(root)) in (None, "slot"):
            return {}
        below = self._inherited(root, (*using, name))
        own = {key: value for key, value in root.items() if key not in _NOT_INHERITED}
        merged = below | own if below or "use" not in root else {}
        return {k: _text(v) if k == kind_of(merged) else v for k, v in merged.items()}

    def _surround(self, place: _Place, **facts: Any) -> None:
        layer = self._layers[place]
        self._layers[place] = layer._replace(around=layer.around._replace(**facts))

    def _place_of(self, span: Span) -> _Place | None:
        return self._starts.get((self._resolved(span.file), span.line, span.column))

    def _places_of(self, part: Part) -> list[_Place]:
        places = filter(None, map(self._place_of, dict.fromkeys(part.drawer.spans)))
        return [place for place in places if self._layers[place].drawn_kind]


def _values_json(given: Mapping[str, Value]) -> dict[str, Any]:
    values = {key: text for key, value in given.items() if (text := _text(value))}
    rules = {key: rule._asdict() for key, text in values.items() if (rule := ColorRule.read(text))}
    return {"values": values, "rules": rules}


def _text(value: Value) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ", ".join(map(str, value))
    return value if isinstance(value, str) else ""


def _geometry(part: Part, layer: Layer) -> dict[str, Any]:
    hull = _hull(part, layer)
    return {
        "box": hull or part.box,
        "size": hull[2:] if hull else (part.frame.width, part.frame.height),
        "matrix": Matrix(1, 0, 0, 1, hull.x, hull.y) if hull else part.at,
        "parent_matrix": (part.parent or part).at,
        "hugs": bool(hull),
        "ink": Rect.around(part.inks) if part.inks else None,
        "hollow": part.is_hollow,
    }


def _hull(part: Part, layer: Layer) -> Rect | None:
    """A group that only gathers layers fills its parent, but is seen as the box round them."""
    fills = part.parent and part.frame.box.holds(Rect(0, 0, *part.parent.area[2:]))
    is_sized = any(map(layer.text, ("width", "height", "rotate", "clip")))
    if layer.kind != "box" or not fills or is_sized or part.inks or layer.is_in_a_flow:
        return None
    boxes = [own.box if own.children else Rect.around(own.inks) for own in part.walk() if own.inks]
    return Rect.around(boxes) if boxes else None
