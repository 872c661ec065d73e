"""Fold-and-glue nets: a base with a wall on each edge and, for a box, a lid on the first wall."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.base.units import MM
from cardgen.graphics.frame import Frame, Group, Item, Shape, Stroke
from cardgen.graphics.paint import BLACK, WHITE, Color
from cardgen.graphics.paths import Path, polygon, polyline
from cardgen.model.shapes import Point, corners
from cardgen.model.sizes import Size

Edge = tuple[Point, Point]

_WIDEST_TAB = 8 * MM
_TAB_COLOR = Color(0.88, 0.88, 0.88)
# Corners that were reached by different turns differ by rounding.
_SAME_POINT = 1e-6


class Flap(NamedTuple):
    """A panel or a tab. It folds at `hinge` from the panel whose index is `parent`."""

    outline: list[Point]
    parent: int | None = None
    hinge: Edge | None = None
    is_glued: bool = True


class Panel(NamedTuple):
    """What a template draws: `size`, turned by `angle` about its top left corner at `origin`."""

    name: str
    flap: Flap
    size: Size
    origin: Point
    angle: float = 0.0


@dataclass(frozen=True)
class Net:
    size: Size
    panels: list[Panel]
    tabs: list[Flap]

    @property
    def flaps(self) -> list[Flap]:
        return [panel.flap for panel in self.panels] + self.tabs

    @property
    def cuts(self) -> Path:
        """Every edge that is not a fold."""
        folds = [flap.hinge for flap in self.flaps if flap.hinge]
        edges = (edge for flap in self.flaps for edge in edges_of(flap.outline))
        return Path.joined(polyline(e) for e in edges if not any(same_edge(e, f) for f in folds))

    def assembled(self, draw: Callable[[int, Panel], Frame]) -> Frame:
        items: list[Item] = [
            Shape(polygon(tab.outline), _TAB_COLOR) for tab in self.tabs if tab.is_glued
        ]
        for index, panel in enumerate(self.panels):
            drawn = Group(draw(index, panel), *panel.origin, panel.angle)
            items.append(Group(Frame(*self.size, [drawn]), clip=polygon(panel.flap.outline)))
        folds = Path.joined(polyline(flap.hinge) for flap in self.flaps if flap.hinge)
        items += [
            Shape(folds, None, Stroke(WHITE, 0.7)),
            Shape(folds, None, Stroke(BLACK, 0.4, (2, 2))),
        ]
        return Frame(*self.size, items)


def edges_of(outline: list[Point]) -> list[Edge]:
    return list(zip(outline, [*outline[1:], outline[0]], strict=True))


def same_edge(one: Edge, other: Edge) -> bool:
    return any(max(map(math.dist, one, ends)) < _SAME_POINT for ends in (other, other[::-1]))


def make_net(kind: str, shape: str, size: Size, depth: float) -> Net:
    # Where the base goes depends on how far the rest reaches, so the net is laid out twice.
    points = [p for flap in _unfolded(kind, shape, size, depth, (0, 0)).flaps for p in flap.outline]
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    net = _unfolded(kind, shape, size, depth, (-left, -top))
    return Net(Size(right - left, bottom - top), net.panels, net.tabs)


def _unfolded(kind: str, shape: str, size: Size, depth: float, origin: Point) -> Net:
    base = [(origin[0] + x, origin[1] + y) for x, y in corners(shape, size)]
    edges = edges_of(base)
    panels, tabs = [Panel("base", Flap(base), size, origin)], []
    for index, (edge, following) in enumerate(zip(edges, [*edges[1:], edges[0]], strict=True), 1):
        wall = _wall(edge, depth)
        panels.append(wall)
        top_left, top_right, corner, _ = wall.flap.outline
        # A side tab lies in the wedge between two walls, and is glued along the next one.
        wedge = (_angle(following) - _angle(edge)) % 360
        reach = math.dist(*following)
        tabs.append(
            tab_on((top_right, corner), index, min(wedge - 5, 60), min(_WIDEST_TAB, reach * 0.35))
        )
        if kind == "box" and index > 1:
            tabs.append(
                tab_on((top_left, top_right), index, 45, min(_WIDEST_TAB, min(size) * 0.35))
            )
    if kind == "box":
        rise = size.height + depth
        top_left, top_right, *_ = panels[1].flap.outline
        lid = Flap([(x, y - rise) for x, y in base], 1, (top_left, top_right))
        panels.append(Panel("lid", lid, size, (origin[0], origin[1] - rise)))
    return Net(size, panels, tabs)


def _angle(edge: Edge) -> float:
    (x0, y0), (x1, y1) = edge
    return math.degrees(math.atan2(y1 - y0, x1 - x0))


def _beside(edge: Edge, along: float, out: float) -> Point:
    """A point so far along an edge of a clockwise outline, and so far outside it."""
    (x0, y0), (x1, y1) = edge
    dx, dy = (x1 - x0) / math.dist(*edge), (y1 - y0) / math.dist(*edge)
    return x0 + dx * along + dy * out, y0 + dy * along - dx * out


def _wall(edge: Edge, depth: float) -> Panel:
    length = math.dist(*edge)
    outline = [_beside(edge, 0, depth), _beside(edge, length, depth), edge[1], edge[0]]
    return Panel("wall", Flap(outline, 0, edge), Size(length, depth), outline[0], _angle(edge))


def tab_on(edge: Edge, parent: int, slope: float, widest: float) -> Flap:
    """A trapezoid whose sides rise at `slope` degrees."""
    length, run = math.dist(*edge), 1 / math.tan(math.radians(slope))
    width = min(widest, length * 0.4 / run)
    far = _beside(edge, width * run, width), _beside(edge, length - width * run, width)
    return Flap([edge[0], *far, edge[1]], parent, edge)
