"""Which of a game's colours a player must be able to tell apart.

Two colours are rivals if they are found in the same role: on one element of a template, on
things of one kind and size, or on one icon or word. So the spaces of a track are rivals, and so are
the headers of a deck.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from cardgen.graphics.frame import Drawing, Fill, Frame, Picture, Shadow, Shape, Text
from cardgen.graphics.paint import WHITE, Color, Gradient, Paint, Stop, flat
from cardgen.graphics.perception import difference
from cardgen.graphics.scene import Layer, layers_in, layers_of
from cardgen.graphics.swatches import swatch_of
from cardgen.graphics.visiting import Visitor

# A piece's own ground covers at least this share of it.
MOST_OF_A_PIECE = 0.5

# In ΔE. Colours that are more alike were never meant to be told apart.
_TELLING = 6
# A role with more colours is a scale.
_MOST_IN_A_ROLE = 24
# A drawing with more is an illustration.
_MOST_IN_A_DIAGRAM = 12
_MOST_EXAMPLES = 300
_MOST_USES = 100


# A kind of use, and then whatever else its things have in common.
Role = tuple[object, ...]
Pair = tuple[Color, Color]


class Use(NamedTuple):
    """`kind` is area, line, text or picture. An icon is like text."""

    kind: str
    color: Color


def key_of(paint: Paint) -> Color:
    """The same for paints that print alike, however see-through they are."""
    if isinstance(paint, Gradient) and paint.is_radial:
        # Its outer rings cover more.
        paint = paint._replace(stops=tuple(Stop(at**2, color) for at, color in paint.stops))
    red, green, blue = (round(channel * 255) / 255 for channel in flat(paint)[:3])
    return Color(red, green, blue)


class _Uses(Visitor[Iterator[Use]]):
    def fill(self, fill: Fill) -> Iterator[Use]:
        yield Use("area", key_of(fill.paint))

    def shape(self, shape: Shape) -> Iterator[Use]:
        if shape.fill:
            yield Use("area", key_of(shape.fill))
        if shape.stroke and shape.stroke.color:
            yield Use("line", key_of(shape.stroke.color))

    def text(self, text: Text) -> Iterator[Use]:
        yield Use("text", key_of(text.paint))
        if text.outline and text.outline.color:
            yield Use("line", key_of(text.outline.color))

    def picture(self, picture: Picture) -> Iterator[Use]:
        if isinstance(picture.art, Drawing):
            if color := only_color_of(picture):
                yield Use("text", key_of(color))
        elif (swatch := swatch_of(picture.art)).has_a_hue or swatch.is_one_color:
            yield Use("picture", key_of(swatch.mean))

    def shadow(self, shadow: Shadow) -> Iterator[Use]:
        return iter(())


def uses_of(layer: Layer) -> list[Use]:
    return list(_Uses().visit(layer.item))


@lru_cache(maxsize=256)
def _parts_of(art: Drawing, tint: Color) -> set[tuple[int, int, Use]]:
    """Each different size and use of colour in a drawing. An illustration has none."""
    parts = {
        (round(part.box.width), round(part.box.height), use)
        for part in layers_in(art, tint)
        for use in uses_of(part)
    }
    return parts if len({use for _, _, use in parts}) <= _MOST_IN_A_DIAGRAM else set()


def only_color_of(picture: Picture) -> Color | None:
    """That of an icon, or of any other picture that is only an outline filled with one colour."""
    art = picture.art
    if not isinstance(art, Drawing):
        return swatch_of(art).mean if art.is_see_through and swatch_of(art).is_one_color else None
    if art.is_icon:
        return picture.tint
    colors = {use.color for _, _, use in _parts_of(art, picture.tint)}
    if len(colors) == 1 and all(isinstance(p.item, Shape) for p in layers_in(art, picture.tint)):
        return colors.pop()
    return None


def roles_of(layer: Layer, kind: str, piece: Frame, side: str) -> list[Role]:
    item, box = layer.item, layer.box
    if kind == "area" and layer.area >= MOST_OF_A_PIECE * piece.width * piece.height:
        sides = round(piece.width), round(piece.height), round(box.width), round(box.height)
        return [(kind, *sides, side), (kind, layer.setting.span)]
    size = (round(item.size),) if isinstance(item, Text) else (round(box.width), round(box.height))
    roles: list[Role] = [(kind, *size), (kind, layer.setting.span)]
    if isinstance(item, Picture):
        return [*roles, (kind, item.art)]
    return [*roles, (kind, item.words)] if isinstance(item, Text) and _is_a_sign(item) else roles


def _is_a_sign(text: Text) -> bool:
    """Such as a rank or a suit, which may well recur in another colour."""
    return len(text.runs) == 1 and len(text.runs[0].words) == 1


class Survey:
    """`examples` has the first frame on which any two colours were met together."""

    def __init__(self) -> None:
        self.roles: dict[Role, set[Color]] = {}
        # For each example and kind of use, all of its colours.
        self.neighbours: set[frozenset[Color]] = set()
        self.examples: list[Frame] = []
        self.colors: dict[Color, None] = {}
        self._met: set[tuple[Use, Use]] = set()

    def add(self, frame: Frame, side: str = "") -> None:
        layers = [layer for layer in layers_of(frame) if not layer.setting.is_shadow]
        used = [(layer, use) for layer in layers for use in uses_of(layer)]
        whole = ("area", *map(round, frame.box[2:] * 2), side)
        roles = [
            (role, use) for layer, use in used for role in roles_of(layer, use.kind, frame, side)
        ]
        if all(role != whole for role, _ in roles):
            roles.append((whole, Use("area", WHITE)))
        roles += (pair for layer in layers for pair in _in_a_diagram(layer))
        for role, use in roles:
            self.colors[use.color] = None
            if role != (use.kind, None):
                self.roles.setdefault(role, set()).add(use.color)
        together = set(
            combinations_with_replacement(sorted({use for _, use in used})[:_MOST_USES], 2)
        )
        if len(self.examples) < _MOST_EXAMPLES and not together <= self._met:
            self._met |= together
            self.examples.append(frame)
            for kind in "area", "line", "text":
                self.neighbours.add(frozenset(use.color for _, use in used if use.kind == kind))


def _in_a_diagram(layer: Layer) -> Iterator[tuple[Role, Use]]:
    """Its parts have roles too: with each other, and with those of any drawing of its size."""
    picture = layer.item
    if (
        isinstance(picture, Picture)
        and isinstance(picture.art, Drawing)
        and not picture.art.is_icon
    ):
        for width, height, use in _parts_of(picture.art, picture.tint):
            yield (use.kind, *map(round, layer.box[2:]), width, height), use


def rivals_among(colors: set[Color] | frozenset[Color]) -> Iterator[Pair]:
    if len(colors) <= _MOST_IN_A_ROLE:
        yield from (
            pair for pair in combinations(sorted(colors), 2) if difference(*pair) >= _TELLING
        )
