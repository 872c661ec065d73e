"""What the page needs to know of a template's layers, and of where each one lies on the card."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.findings import GameError, Span
from cardgen.editing.yaml_text import Path as YamlPath
from cardgen.editing.yaml_text import YamlText
from cardgen.graphics.fonts import BUNDLED_FAMILIES
from cardgen.graphics.frame import Frame, Group
from cardgen.graphics.geometry import Matrix
from cardgen.layout.elements import element_kinds
from cardgen.layout.properties import COLOR, PLACEMENT, Properties
from cardgen.source.text_file import Value
from cardgen.studio.workspace.layer_edits import NEW_ELEMENTS
from cardgen.studio.workspace.layers import POSITIONS, Layer, layers_of, spelt_out


class _Drawn(NamedTuple):
    """Each matrix leads to the card's coordinates."""

    frame: Frame
    at: Matrix
    parent_at: Matrix
    depth: int


class Outline:
    """Of the templates whose text is sound YAML."""

    def __init__(self, texts: Mapping[Path, str]) -> None:
        self._sources: dict[Path, YamlText] = {}
        for path, text in texts.items():
            try:
                self._sources[path] = YamlText(text)
            except GameError:
                continue
        self._layers = {path: list(layers_of(text)) for path, text in self._sources.items()}

    def layers(self) -> list[dict[str, Any]]:
        return [self._layer(path, layer) for path, own in self._layers.items() for layer in own]

    def styles(self) -> list[str]:
        named = (source.get(("styles",)) for source in self._sources.values())
        return sorted({name for styles in named if isinstance(styles, dict) for name in styles})

    def elements(self, frame: Frame) -> Iterator[dict[str, Any]]:
        """From back to front. A loop's element comes once for each turn."""
        known: dict[Span, dict[str, Any] | None] = {}
        for drawn in _frames(_Drawn(frame, Matrix(), Matrix(), 0)):
            span = drawn.frame.span
            if span and span not in known:
                known[span] = self._written(span)
            if span and (facts := known[span]):
                yield facts | _geometry(drawn)

    def _layer(self, file: Path, layer: Layer) -> dict[str, Any]:
        part, given = self._sources[file].part(layer.written_at), dict(layer.properties)
        if isinstance(arguments := given.get("with"), dict):
            given |= {f"with.{name}": value for name, value in arguments.items()}
        return {
            **{name: getattr(layer, name) for name in ("path", "kind", "name", "parent", "holder")},
            **{name: getattr(part, name) for name in ("line", "start", "end")},
            "file": str(file),
            "flows": layer.is_in_a_flow,
            "values": {
                k: text for k, v in given.items() if k != layer.holder and (text := _text(v))
            },
        }

    def _written(self, span: Span) -> dict[str, Any] | None:
        file = Path(span.file).resolve()
        source = self._sources.get(file)
        at = source and _written_path(source, span.line, span.column)
        given = spelt_out(source.get(at)) if source and at else {}
        if not given.keys() & {*element_kinds(), "use"}:
            return None
        path = next((layer.path for layer in self._layers[file] if layer.written_at == at), None)
        return {"file": str(file), "path": path, "placed": any(map(given.get, POSITIONS))}


def _written_path(text: YamlText, line: int, column: int) -> YamlPath | None:
    """A component's lone element starts where its first key does."""
    path = text.path_at(line, column)
    if path and isinstance(path[-1], str):
        holder = text.part(path[:-1])
        return path[:-1] if (holder.line, holder.column) == (line, column) else path
    return path


def _panel_of(kind: str) -> Properties:
    """The properties that a panel may change."""
    if kind not in element_kinds():
        return COLOR if kind == "slot" else PLACEMENT | COLOR
    return element_kinds()[kind].all_properties()


def _text(value: Value) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ", ".join(map(str, value))
    return value if isinstance(value, str) else ""


def _geometry(drawn: _Drawn) -> dict[str, Any]:
    """`within` is its box in its parent, before any turn but one by a right angle."""
    frame, at, parent_at, depth = drawn
    size = frame.width, frame.height
    inner = parent_at.inverse.after(at) if parent_at.determinant else at
    x, y = inner.point(size[0] / 2, size[1] / 2)
    width, height = size[::-1] if round(inner.a, 6) == 0 else size
    return {
        "box": at.bounds(frame.box),
        "within": [x - width / 2, y - height / 2, width, height],
        "depth": depth,
        "size": size,
        "matrix": at,
        "parent_matrix": parent_at,
    }


def _frames(drawn: _Drawn) -> Iterator[_Drawn]:
    frame, at, parent_at, depth = drawn
    yield drawn
    for item in frame.items:
        if isinstance(item, Group):
            # A frame that only turns an element, or marks its fault, is not its parent.
            is_a_wrapper = frame.span in (None, item.frame.span)
            inner = item.frame, at.after(item.matrix), parent_at if is_a_wrapper else at, depth + 1
            yield from (each for each in _frames(_Drawn(*inner)) if each.frame.span != frame.span)


def panel_json(kind: str) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "label": own.label,
            "meaning": own.meaning,
            "example": own.example,
            "default": own.default,
            "basic": own.is_basic,
            "choices": own.type.choices,
            "control": own.type.control,
            "unit": own.type.unit,
        }
        for name, own in _panel_of(kind).items()
    ]


def template_words() -> dict[str, Any]:
    """What can be added to a template, and what its editor completes."""
    kinds = {kind: panel_json(kind) for kind in element_kinds()}
    return {"additions": list(NEW_ELEMENTS), "families": list(BUNDLED_FAMILIES), "kinds": kinds}
