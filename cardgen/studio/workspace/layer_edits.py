"""Changes to a template's layers, made in its text. Each gives the path of the layer to choose."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cardgen.base.findings import UsageError, require_known
from cardgen.editing.yaml_text import Path
from cardgen.layout.properties import PLACEMENT
from cardgen.studio.workspace import drags
from cardgen.studio.workspace.color_rules import ColorRule, rule_for
from cardgen.studio.workspace.grouping import free, group, lift, ungroup
from cardgen.studio.workspace.layer_names import is_a_badge
from cardgen.studio.workspace.layer_text import LayerText, after_a_splice, as_a_layer
from cardgen.studio.workspace.layers import POSITIONS, Surroundings, beside
from cardgen.studio.workspace.new_layers import NEW_ELEMENTS

# In points. A copy that hid its original would look as if nothing had happened.
_NUDGE = 6, 6
_LONE_FIELD = re.compile(r"\{\{ ([^{}]+) \}\}")


def set_values(text: LayerText, path: Path, values: dict[str, str]) -> Path:
    """An empty value is removed. With no path, they are the template's own names, under `let`."""
    if not path:
        for name, value in values.items():
            if value:
                text.source.set(("let", name), value)
            elif text.source.get(("let", name)) is not None:
                text.source.remove(("let", name))
        return path
    layer = text.at(path)
    if any(map(values.get, POSITIONS)) and layer.is_in_a_flow and layer.around.within:
        path = free(text, path)
        opposites = {"right": "x", "bottom": "y"}
        values = {opposites[key]: "" for key in values if key in opposites} | values
    if "text" in values:
        _keep_badge_with_its_field(text, path, values["text"])
    text.put(path, {**drags.heeding(text.at(path), values), **values})
    return path


def _keep_badge_with_its_field(text: LayerText, path: Path, words: str) -> None:
    """A badge shows only on the cards that have a value for it, unless it is told otherwise."""

    def condition(shown: str) -> str:
        field = _LONE_FIELD.fullmatch(shown)
        return f"{field[1]} is not none" if field else ""

    for badge in filter(is_a_badge, text.groups_round(path)[-1:]):
        if badge.text("if") in ("", condition(text.at(path).text("text"))):
            text.put(badge.path, {"if": condition(words)})


def shift(text: LayerText, path: Path, steps: Sequence[tuple[Path, Sequence[float]]]) -> Path:
    """Move each of several layers by so many points."""
    for own, step in steps:
        text.put(tuple(own), drags.moved(text.at(tuple(own)), step))
    return path


def resize(text: LayerText, path: Path, move: Sequence[float], grow: Sequence[float]) -> Path:
    """Move it, and then make it larger, by so many points."""
    if not text.at(path).around.within:
        raise UsageError("that layer does not show on this card")
    text.put(path, drags.moved(text.at(path), move))
    sizes = drags.resized(layer := text.at(path), grow)
    text.put(path, {**drags.heeding(layer, sizes), **sizes})
    text.put(path, drags.flush(text.at(path)))
    return path


def add(text: LayerText, path: Path, what: str, values: Mapping[str, str]) -> Path:
    """Last in the group at `path`, or with no path on top of all. An empty value is left out."""
    require_known("element", what, NEW_ELEMENTS)
    element = {key: value for key, value in (NEW_ELEMENTS[what] | dict(values)).items() if value}
    into = text.at(path) if path else None
    if into and into.kind != "box":
        element = {k: v for k, v in element.items() if k not in POSITIONS}
    elif into:
        element |= {"x": "0mm", "y": "0mm"}
    holder: Path = (*path, into.holder) if into and into.holder else ("draw",)
    place = *holder, len(text.items(holder))
    text.splice(place, 0, [as_a_layer(element)])
    return place


def duplicate(text: LayerText, path: Path) -> Path:
    layer, copy = text.at(path), beside(path, 1)
    text.splice(copy, 0, [re.sub(r"\A(?:#.*\n|\n)+", "", text.item(path))])
    if layer.is_placed or (layer.holder == "box" and not layer.is_in_a_flow):
        text.put(copy, drags.moved(layer, _NUDGE))
    return copy


def delete(text: LayerText, path: Path, others: Sequence[Path] = ()) -> Path:
    for each in sorted({path, *map(tuple, others)}, reverse=True):
        text.splice(text.at(each).path, 1, [])
    return ()


def reorder(text: LayerText, path: Path, to: Path) -> Path:
    """`to` is its place before it is taken from its own."""
    to = tuple(to)
    if to[: len(path)] == path:
        return path
    text.splice(to, 0, [text.item(path)])
    path = after_a_splice(path, to, 1)
    text.splice(path, 1, [])
    return after_a_splice(to, path, -1)


def background(text: LayerText, path: Path) -> Path:
    """A picture covers the card and its bleed, over any plain grounds and under all else."""
    placing = [key for key in PLACEMENT if key not in ("opacity", "blend")]
    text.put(path, {**dict.fromkeys([*placing, "mask"], ""), "fit": "cover"})
    grounds = 0
    while grounds < len(text.items(("draw",))):
        layer = text.at(("draw", grounds))
        is_whole = not any(map(layer.text, (*POSITIONS, "width", "height")))
        if layer.path == path or layer.kind not in ("rect", "image") or not is_whole:
            break
        grounds += 1
    return reorder(text, path, ("draw", grounds))


def font(text: LayerText, path: Path, family: str) -> Path:
    """Give a family or a font's file a role in the theme, and use it for this layer."""
    role = re.sub(r"\W+", "_", re.sub(r"^.*/|\.\w+$", "", family)).strip("_").lower() or "own"
    text.source.set(("theme", "fonts", role), family)
    return set_values(text, path, {"font": role}) if path else ()


def color_by(
    text: LayerText, path: Path, name: str, field: str, values: list[str], inherited: str = ""
) -> Path:
    """Give the property a colour for each of a field's values, or with no field one for all."""
    rule = rule_for(_value(text, path, name) or inherited, field, values)
    plain = "" if rule.otherwise == inherited else rule.otherwise
    if path and name == text.at(path).kind:
        plain = plain or "none"
    return set_values(text, path, {name: rule.written() if field else plain})


def recolor(text: LayerText, path: Path, name: str, value: str | None, color: str) -> Path:
    """Change the colour for one value of the field, or with None that for any other."""
    rule = ColorRule.read(_value(text, path, name))
    if not rule:
        raise UsageError("that colour no longer follows a field")
    if value is None:
        rule = rule._replace(otherwise=color)
    else:
        rule = rule._replace(colors={k: v for k, v in {**rule.colors, value: color}.items() if v})
    return set_values(text, path, {name: rule.written()})


def _value(text: LayerText, path: Path, name: str) -> str:
    value = text.source.get((*(text.at(path).written_at if path else ("let",)), *name.split(".")))
    return value if isinstance(value, str) else ""


_ACTIONS: dict[str, Callable[..., Path]] = {"set": set_values} | {
    action.__name__: action
    for action in (
        *(shift, resize, add, duplicate, delete, reorder, background, font, color_by, recolor),
        *(group, ungroup, free, lift),
    )
}


def changed_layer(
    text: str,
    path: Path,
    action: str,
    how: Mapping[str, Any],
    around: Mapping[Path, Surroundings] | None = None,
) -> tuple[str, Path]:
    """`how` has the action's other arguments. `around` is from a trial of this very text."""
    require_known("action", action, _ACTIONS)
    layers = LayerText(text, around or {})
    chosen = _ACTIONS[action](layers, path, **how)
    return layers.source.text, chosen
