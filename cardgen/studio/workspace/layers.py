"""A template's elements as its text has them, drawn or not."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgen.editing.yaml_text import Path, YamlText
from cardgen.layout.elements import element_kinds
from cardgen.source.text_file import Value

POSITIONS = ("x", "y", "right", "bottom")
# These only pass on the elements of their `draw`.
PASSING = ("use", "slot")


class Surroundings(NamedTuple):
    """What a layer's own text does not tell. Lengths are in points, on the card in hand.

    `parent` is the kind that lays it out. `inherited` is the element that its component draws.
    `within` is its box in its parent, whose size is `room`, and `box` is that on the card.
    Those three are empty if it is not drawn.
    """

    parent: str
    inherited: Mapping[str, Value] = {}
    within: Sequence[float] = ()
    room: Sequence[float] = ()
    box: Sequence[float] = ()


class Layer(NamedTuple):
    """`path` treats a lone element as a list of one, and a bare list as a `row`, so it stays the
    same when those are written out. `written_at` is the path in the text as it is now.

    `holder` is the key of its own children.
    """

    path: Path
    written_at: Path
    kind: str
    properties: dict[str, Value]
    holder: str | None
    around: Surroundings

    @property
    def settings(self) -> dict[str, Value]:
        """Its properties, over those that it has from its component."""
        return {**self.around.inherited, **self.properties}

    @property
    def drawn_kind(self) -> str | None:
        """None for a slot, or a component of several elements. Those have no place of their own."""
        return kind_of(self.around.inherited) if self.kind in PASSING else self.kind

    @property
    def is_placed(self) -> bool:
        return any(map(self.settings.get, POSITIONS))

    @property
    def is_in_a_flow(self) -> bool:
        return self.around.parent != "box" and not self.is_placed

    def text(self, key: str) -> str:
        return value if isinstance(value := self.settings.get(key), str) else ""


def spelt_out(value: Value) -> dict[str, Value]:
    """Bare text is a `text`, and a bare list a `row`."""
    if isinstance(value, dict):
        return value
    return {"row" if isinstance(value, list) else "text": value}


def kind_of(properties: Mapping[str, Value]) -> str | None:
    return next((key for key in properties if key in element_kinds() or key in PASSING), None)


def beside(path: Path, by: int) -> Path:
    return *path[:-1], int(path[-1]) + by


def layers_of(text: YamlText) -> Iterator[Layer]:
    """In the order of drawing: the template's own, then those of its slots and components."""
    roots: list[Path] = [("draw",)]
    for section, ending in ("slots", ()), ("components", ("draw",)):
        if isinstance(named := text.get((section,)), dict):
            roots += ((section, name, *ending) for name in named)
    for root in roots:
        yield from _listed(text, root, root, "box")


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
        is_passing = kind in PASSING
        holder = "draw" if is_passing else kind if element_kinds()[kind].holds_children else None
        yield Layer((*path, index), place, kind, properties, holder, Surroundings(parent))
        if holder:
            below = (*place, holder) if isinstance(value, dict) else place
            yield from _listed(text, (*path, index, holder), below, parent if is_passing else kind)
