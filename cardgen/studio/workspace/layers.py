"""A template's elements as its text has them, drawn or not, each with a telling name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.findings import UsageError
from cardgen.editing.yaml_text import Path, YamlText
from cardgen.layout.elements import element_kinds
from cardgen.loading.vocabulary import label_from
from cardgen.source.text_file import Value

POSITIONS = ("x", "y", "right", "bottom")
# These only pass on the elements of their `draw`.
_PASSING = ("use", "slot")
_NOUNS = {"image": "Picture", "rect": "Rectangle", "box": "Group", "qr": "QR code"}
_FIELD = re.compile(r"\{\{\s*(?:card\[['\"](.+?)['\"]\]|(?:\w+\.)?(\w+)).*?\}\}")
_LONGEST_NAME = 32


class Layer(NamedTuple):
    """`path` treats a lone element as a list of one, and a bare list as a `row`, so it stays the
    same when those are written out. `written_at` is the path in the text as it is now.

    `parent` is the kind that lays it out, and `holder` the key of its own children.
    """

    path: Path
    written_at: Path
    kind: str
    properties: dict[str, Value]
    parent: str
    holder: str | None

    @property
    def is_in_a_flow(self) -> bool:
        return self.parent != "box" and not any(map(self.properties.get, POSITIONS))

    @property
    def name(self) -> str:
        main = self.properties.get(self.kind)
        noun = _NOUNS.get(self.kind, label_from(self.kind))
        if self.kind in _PASSING:
            return label_from(str(main))
        if self.kind == "rect" and main == "none":
            return "Frame" if self.properties.get("stroke") else "Spacer"
        if self.kind == "rect" and not self.properties.keys() & {*POSITIONS, "width", "height"}:
            noun = "Rectangle" if self.is_in_a_flow else "Background"
        words = ", ".join(dict.fromkeys(_words_in(main)))
        words = words if len(words) <= _LONGEST_NAME else f"{words[: _LONGEST_NAME - 1]}…"
        return words if words and self.kind == "text" else ": ".join(filter(None, [noun, words]))


def _words_in(main: Value) -> Iterator[str]:
    """A group is known by what it shows."""
    if isinstance(main, str):
        words = _FIELD.sub(lambda found: label_from(found[1] or found[2]), main)
        yield "gradient" if "-gradient(" in main else words.rpartition("/")[2].strip() or words
    elif isinstance(main, list):
        for item in main:
            yield from _words_in(item)
    elif main:
        for key in ("text", "image", "icon", "use", "row", "column", "box", "grid", "table"):
            yield from _words_in(main.get(key))


def spelt_out(value: Value) -> dict[str, Value]:
    """Bare text is a `text`, and a bare list a `row`."""
    if isinstance(value, dict):
        return value
    return {"row" if isinstance(value, list) else "text": value}


def kind_of(properties: dict[str, Value]) -> str | None:
    return next((key for key in properties if key in element_kinds() or key in _PASSING), None)


def layers_of(text: YamlText) -> Iterator[Layer]:
    """In the order of drawing: the template's own, then those of its slots and components."""
    roots: list[Path] = [("draw",)]
    for section, ending in ("slots", ()), ("components", ("draw",)):
        if isinstance(named := text.get((section,)), dict):
            roots += ((section, name, *ending) for name in named)
    for root in roots:
        yield from _listed(text, root, root, "box")


def layer_at(text: YamlText, path: Path) -> Layer:
    for layer in layers_of(text):
        if layer.path == path:
            return layer
    raise UsageError("that element is no longer there; select it again")


def _listed(text: YamlText, path: Path, written_at: Path, parent: str) -> Iterator[Layer]:
    held = text.get(written_at)
    places = (
        [(*written_at, n) for n in range(len(held))] if isinstance(held, list) else [written_at]
    )
    for index, place in enumerate(places):
        value = text.get(place)
        properties = spelt_out(value)
        if value is None or not (kind := kind_of(properties)):
            continue
        is_passing = kind in _PASSING
        holder = "draw" if is_passing else kind if element_kinds()[kind].holds_children else None
        yield Layer((*path, index), place, kind, properties, parent, holder)
        if holder:
            below = (*place, holder) if isinstance(value, dict) else place
            yield from _listed(text, (*path, index, holder), below, parent if is_passing else kind)
