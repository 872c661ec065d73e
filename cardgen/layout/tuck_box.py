"""The net of a tuck box: four walls in a row, with a lid that tucks in and a glued bottom."""

from cardgen.base.units import MM
from cardgen.layout.nets import Flap, Net, Panel, edges_of, tab_on
from cardgen.model.sizes import Size

_TUCK = 16 * MM
_GLUE = 8 * MM


def tuck_box(inside: Size, depth: float, parts: int) -> list[Net]:
    """One net, or two that are glued edge to edge."""
    walls = ["back", "side", "front", "side"]
    each = len(walls) // parts
    return [
        _strip(walls[start : start + each], inside, depth) for start in range(0, len(walls), each)
    ]


def _panel(name: str, x: float, y: float, size: Size, parent: int | None, edge: int) -> Panel:
    """`edge` is its hinge: 0 to 3, clockwise from the top."""
    outline = [(x, y), (x + size.width, y), (x + size.width, y + size.height), (x, y + size.height)]
    return Panel(
        name,
        Flap(outline, parent, None if parent is None else edges_of(outline)[edge]),
        size,
        (x, y),
    )


def _strip(walls: list[str], inside: Size, depth: float) -> Net:
    dust = min(_TUCK, inside.width * 0.4, depth * 0.8)
    top = depth + min(_TUCK, inside.width * 0.3) if "back" in walls else dust
    panels: list[Panel] = []
    tabs: list[Flap] = []
    x = 0.0
    previous = None
    for name in walls:
        size = Size(depth if name == "side" else inside.width, inside.height)
        index, wall = len(panels), _panel(name, x, top, size, previous, 3)
        panels.append(wall)
        upper, _, lower, _ = edges_of(wall.flap.outline)
        if name == "back":
            end = Size(inside.width, depth)
            panels += (
                _panel("lid", x, top - depth, end, index, 2),
                _panel("bottom", x, top + size.height, end, index, 0),
            )
            lid_edge, bottom_edge = (
                edges_of(panels[-2].flap.outline)[0],
                edges_of(panels[-1].flap.outline)[2],
            )
            tabs += (
                tab_on(lid_edge, index + 1, 65, top - depth)._replace(is_glued=False),
                tab_on(bottom_edge, index + 2, 60, _GLUE),
            )
        elif name == "side":
            tabs += (
                tab_on(upper, index, 75, dust)._replace(is_glued=False),
                tab_on(lower, index, 75, dust),
            )
        x, previous = x + size.width, index
    tabs.append(tab_on(edges_of(wall.flap.outline)[1], index, 60, _GLUE))
    xs, ys = zip(
        *(point for flap in (*(p.flap for p in panels), *tabs) for point in flap.outline),
        strict=True,
    )
    return Net(Size(max(xs), max(ys)), panels, tabs)
