"""The properties that the page offers for each kind of layer, and the shades of their colours."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from cardgen.base.findings import Problem
from cardgen.graphics.fonts import BUNDLED_FAMILIES
from cardgen.layout.elements import element_kinds
from cardgen.layout.palette import Palette
from cardgen.layout.properties import COLOR, Properties
from cardgen.studio.workspace.new_layers import NEW_ELEMENTS

# These have a fill or a line of their own, and no text for `color` to act on.
_SHAPES = ("rect", "circle", "polygon", "star", "line", "path")
_COLORED = ("color", "fill", "outline", "shadow")
_LENGTHS = re.compile(r"^(?:-?[\d.]+[a-z]* )+")


def _panel_of(kind: str | None) -> Properties:
    return element_kinds()[kind].all_properties() if kind in element_kinds() else COLOR


def panel_json(kind: str | None) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "label": own.label,
            "meaning": own.meaning,
            "example": own.example,
            "default": own.default,
            "basic": own.is_basic,
            "idle": name == "color" and kind in _SHAPES,
            "choices": own.type.choices,
            "control": own.type.control,
            "unit": own.type.unit,
        }
        for name, own in _panel_of(kind).items()
    ]


def template_words() -> dict[str, Any]:
    """What can be added to a template, and what its editor completes."""
    kinds = {kind: panel_json(kind) for kind in element_kinds()}
    return {
        "additions": list(NEW_ELEMENTS),
        "families": list(BUNDLED_FAMILIES),
        "kinds": kinds,
        "passing": panel_json(None),
    }


def shades_of(layers: Iterable[dict[str, Any]], palette: Palette) -> dict[str, str]:
    """As #rrggbb, the theme's colours and each one that these layers name."""
    shades = {}
    for text in {*palette.roles, *(text for layer in layers for text in _colors_in(layer))}:
        with suppress(Problem):
            shades[text] = f"#{bytes(round(part * 255) for part in palette.color(text)[:3]).hex()}"
    return shades


def _colors_in(layer: dict[str, Any]) -> Iterator[str]:
    panel = _panel_of(layer.get("drawn_kind"))
    for name, value in [*layer["inherited"].items(), *layer["values"].items()]:
        if rule := layer["rules"].get(name):
            yield from (*rule["colors"].values(), rule["otherwise"])
        elif not layer["path"] or (name in panel and panel[name].type.control in _COLORED):
            yield value
            yield from (_LENGTHS.sub("", piece.strip()) for piece in re.split(r"[(),]", value))
