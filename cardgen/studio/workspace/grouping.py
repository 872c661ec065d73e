"""Putting layers into groups and taking them out, so that nothing on the card moves."""

from collections.abc import Sequence

from cardgen.base.findings import UsageError
from cardgen.base.units import MM, four_sides
from cardgen.editing.yaml_text import Path
from cardgen.layout.properties import BACKGROUND
from cardgen.source.text_file import Value
from cardgen.studio.workspace.drags import (
    AXES,
    in_mm,
    length_in,
    moved,
    offset_by,
    offset_of,
    shifted,
)
from cardgen.studio.workspace.layer_text import LayerText, as_a_layer
from cardgen.studio.workspace.layers import POSITIONS, Layer, beside

_FLOWS = ("row", "column")
_FILLED = ("rect", "circle", "polygon", "star")
_ARRANGING = ("gap", "align", "valign")
_PASSED_ON = ("if", "let", "style", "color", "opacity", "blend", "stamp")
_WHOLE: dict[str, Value] = dict.fromkeys(POSITIONS, "0")


def group(text: LayerText, path: Path, others: Sequence[Path] = ()) -> Path:
    """The group lays them out as their parent did, on every card."""
    layers = [text.at(each) for each in sorted({path, *map(tuple, others)})]
    first, items = layers[0], [text.item(layer.path) for layer in layers]
    if len({(layer.path[:-1], layer.is_in_a_flow) for layer in layers}) > 1:
        raise UsageError("only layers that lie side by side in one group can be grouped")
    kind, parent = "box", first.around.parent
    own = _WHOLE if parent != "box" and not first.is_in_a_flow else {}
    if first.is_in_a_flow and parent in _FLOWS:
        outer = [each.settings for each in text.groups_round(path) if each.drawn_kind == parent]
        kind, own = (
            parent,
            {k: v for each in outer[-1:] for k, v in each.items() if k in _ARRANGING},
        )
        if growing := [layer.text("grow") for layer in layers if layer.text("grow")]:
            own["grow"] = growing[0]
    for layer in reversed(layers):
        text.splice(layer.path, 1, [])
    text.splice(first.path, 0, [as_a_layer({kind: [], **own})])
    text.splice((*first.path, kind, 0), 0, items)
    return first.path


def why_not_ungrouped(layer: Layer, children: Sequence[Layer], outer: Layer | None) -> str:
    """Empty if it can be. `outer` is the group that holds it."""
    if not layer.holder or layer.kind not in ("box", *_FLOWS):
        return "Only a group, a row or a column can be ungrouped."
    if "for" in layer.properties:
        return "A group that is repeated cannot be ungrouped."
    if layer.text("rotate") not in ("", "0"):
        return "Turn the group upright first."
    if _only_gathers(layer, outer) and not layer.text("offset"):
        return ""
    if not layer.around.within:
        return "Go to a card that shows this group first."
    if not all(child.drawn_kind for child in children):
        return "It holds a slot or a component that cannot be given a place."
    flowing = [child for child in children if child.is_in_a_flow]
    if any("for" in child.properties for child in flowing):
        return "It holds a repeated layer, which cannot be given one place."
    if not all(child.around.within for child in flowing):
        return "Go to a card that shows all of its layers first."
    return ""


def ungroup(text: LayerText, path: Path) -> Path:
    """What the group drew itself becomes a rectangle. Its layers keep their places and looks."""
    layer = text.at(path)
    children, outer = text.children(layer), next(reversed(text.groups_round(path)), None)
    if reason := why_not_ungrouped(layer, children, outer):
        raise UsageError(reason[0].lower() + reason[1:-1])
    only_gathers = _only_gathers(layer, outer)
    for child in children:
        place = moved(child, offset_of(layer)) if only_gathers else _place_outside(child, layer)
        text.put(child.path, {**place, **_passed_on([layer], child)})
    items = text.items((*path, layer.kind))
    if not only_gathers:
        items[:0] = map(as_a_layer, _remains_of(layer))
    text.splice(path, 1, items)
    return path


def free(text: LayerText, path: Path) -> Path:
    """Take it out of its flow. A spacer takes its place, so that nothing else moves."""
    layer = text.at(path)
    if "for" in layer.properties or not layer.around.within:
        raise UsageError("only a layer that shows once on this card can be given a place")
    text.put(path, _pinned(layer, layer.around.within))
    text.splice(path, 0, [as_a_layer(_spacer_for(layer))])
    return beside(path, 1)


def can_be_lifted(layer: Layer, groups: Sequence[Layer]) -> bool:
    """`groups` are those round it."""
    if layer.path[:-1] == ("draw",):
        return True
    is_repeated = any("for" in each.properties for each in (*groups, layer))
    is_turned = any(each.text("rotate") for each in groups)
    is_shared = layer.path[0] == "components"
    return bool(layer.around.box) and not (is_repeated or is_turned or is_shared)


def lift(text: LayerText, path: Path) -> Path:
    """Out of its groups, and on top of all else."""
    layer, groups = text.at(path), text.groups_round(path)
    if not can_be_lifted(layer, groups):
        raise UsageError("that layer cannot leave its group")
    if path[:-1] != ("draw",):
        (x, y, across, down), (width, height) = layer.around.box, layer.around.within[2:]
        box = x + (across - width) / 2, y + (down - height) / 2, width, height
        text.put(path, _pinned(layer, box) | _passed_on(groups, layer))
    item = text.item(path)
    text.splice(path, 1, [as_a_layer(_spacer_for(layer))] if layer.is_in_a_flow else [])
    top = "draw", len(text.items(("draw",)))
    text.splice(top, 0, [item])
    return top


def _only_gathers(layer: Layer, outer: Layer | None) -> bool:
    """Whether its layers would lie as they do without it, as in a group that `group` made."""
    own = {
        k: v for k, v in layer.properties.items() if k not in (layer.kind, "offset", *_PASSED_ON)
    }
    if layer.kind == "box":
        return own == ({} if layer.around.parent == "box" else _WHOLE)
    shared = {k: v for k, v in (outer.settings if outer else {}).items() if k in _ARRANGING}
    own.pop("grow", None)
    return layer.kind == layer.around.parent and own == shared


def _remains_of(layer: Layer) -> list[dict[str, Value]]:
    """A spacer where it was in a flow, and a rectangle if it had a fill or an edge."""
    remains = [_spacer_for(layer)] if layer.is_in_a_flow else []
    if layer.text("fill") or layer.text("stroke"):
        kept = (*BACKGROUND, *_PASSED_ON, "shadow", "keep_clear")
        own = {
            k: v for k, v in layer.properties.items() if k in kept and k not in ("style", "color")
        }
        remains.append({"rect": own.pop("fill", "none"), **_box(layer.around.within), **own})
    return remains


def _spacer_for(layer: Layer) -> dict[str, Value]:
    # A component's expressions may use names that it alone has.
    plain = {k: v for k, v in layer.around.inherited.items() if "{" not in str(v)}
    own, box, parent = plain | layer.properties, _box(layer.around.within), layer.around.parent
    spacer: dict[str, Value] = {"rect": "none", "height": box["height"]}
    if parent == "column" and "grow" in own and "height" in own:
        # It starts from the same height, and so takes the same share of what is left.
        spacer["height"] = own["height"]
    elif parent != "column" and "grow" not in own:
        spacer["width"] = box["width"]
    return spacer | {k: v for k, v in own.items() if k in ("if", "grow", "space")}


def _box(box: Sequence[float]) -> dict[str, Value]:
    return dict(zip(("x", "y", "width", "height"), map(in_mm, box), strict=True))


def _roomy(box: Sequence[float]) -> dict[str, Value]:
    """Its size is rounded up, since a text with a hair less room would shrink or wrap."""
    return _box([*box[:2], *(side + 0.049 * MM for side in box[2:])])


def _pinned(layer: Layer, box: Sequence[float]) -> dict[str, Value]:
    cleared = ("right", "bottom", "grow", "space", "min_height", "offset")
    new: dict[str, Value] = {**_roomy(box), **dict.fromkeys(cleared, "")}
    for axis, side in zip(AXES, box[2:], strict=True):
        given = length_in(layer.text(axis.size))
        if given and abs(given.points - side) < 0.01:
            del new[axis.size]
    return new | ({"offset": "0 0"} if "offset" in layer.around.inherited else {})


def _place_outside(child: Layer, group: Layer) -> dict[str, Value]:
    """The same place, measured from the group's parent."""
    if child.is_in_a_flow:
        (left, top, _, _), (x, y, width, height) = group.around.within, child.around.within
        return _pinned(child, (left + x, top + y, width, height))
    area, drift = _area_of(group), [0.0, 0.0]
    new: dict[str, Value] = {}
    for index, (axis, whole) in enumerate(zip(AXES, group.around.room, strict=True)):
        near, extent = area[index], area[index + 2]
        start, end, size = (_in_points(child.text(key), extent) for key in axis[:3])
        new[axis.size] = size if size or start or end else in_mm(extent)
        if start == "center":
            drift[index] = near + (extent - whole) / 2
        elif start or not end:
            new[axis.start] = shifted(start, near)
        if end:
            new[axis.end] = shifted(end, whole - near - extent)
    if "%" in child.text("size") and child.around.within:
        new["size"] = _in_points(child.text("size"), min(area[2:]))
    return new | offset_by(child, drift)


def _area_of(group: Layer) -> tuple[float, float, float, float]:
    """Where its placed layers are measured from."""
    x, y, width, height = group.around.within
    words = group.text("padding").split() if group.kind == "box" else []
    given = [length.points for length in map(length_in, words) if length]
    top, right, bottom, left = four_sides(given or [0.0])
    return x + left, y + top, width - left - right, height - top - bottom


def _in_points(text: str, whole: float) -> str:
    """A share of the group would become one of its parent."""
    length = length_in(text)
    return in_mm(length.of(whole)) if length and length.share else text


def _passed_on(groups: Sequence[Layer], child: Layer) -> dict[str, Value]:
    """What a layer had from its groups, the outermost first, as properties of its own."""
    new: dict[str, Value] = {}
    styles: list[Value] = []
    names: dict[str, Value] = {}
    for each in groups:
        own = each.settings
        styles += _listed(own.get("style")) + ([{"color": own["color"]}] if "color" in own else [])
        new |= {k: own[k] for k in ("opacity", "blend", "stamp") if k in own and child.drawn_kind}
        names |= given if isinstance(given := own.get("let"), dict) else {}
    new = {key: value for key, value in new.items() if key not in child.settings}
    if styles and child.kind not in _FILLED:
        new["style"] = styles + _listed(child.settings.get("style"))
    if names:
        new["let"] = names | (given if isinstance(given := child.settings.get("let"), dict) else {})
    if any(each.text("if") for each in groups):
        tests = [_bare(each.text("if")) for each in (*groups, child) if each.text("if")]
        new["if"] = tests[0] if len(tests) == 1 else " and ".join(f"({test})" for test in tests)
    return new


def _listed(value: Value) -> list[Value]:
    return list(value) if isinstance(value, list) else [value] if value else []


def _bare(condition: str) -> str:
    return condition.strip().removeprefix("{{").removesuffix("}}").strip()
