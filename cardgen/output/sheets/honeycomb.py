"""Hexagons side by side, so that one cut serves two."""

import math
from dataclasses import dataclass
from functools import cached_property

from cardgen.graphics.geometry import Rect
from cardgen.graphics.paths import Path, polygon
from cardgen.model.shapes import Point, corners
from cardgen.model.sizes import Size
from cardgen.output.sheets.grid import LAP, Grid

# In points. Neighbours' centres are found to within rounding.
_NEAR = 0.5


@dataclass(frozen=True)
class Honeycomb(Grid):
    shape: str = "hexagon"

    @property
    def _is_pointed(self) -> bool:
        """On the sheet, where it may lie on its side."""
        return (self.shape == "pointed-hexagon") != bool(self.rotation)

    @cached_property
    def cells(self) -> list[Rect]:
        """Lines of them nest into one another: rows if they are pointed, and else columns."""
        size = self.piece[::-1] if self.rotation else self.piece
        room = [side - 2 * self.plan.margin + 0.01 for side in self.paper]
        along, across = (0, 1) if self._is_pointed else (1, 0)
        step = size[across] * 0.75
        places = []
        for line in range(math.floor((room[across] - size[across]) / step) + 1):
            shift = size[along] / 2 * (line % 2)
            for at in range(math.floor((room[along] - shift) / size[along])):
                place = shift + at * size[along], line * step
                places.append(Rect(place[along], place[across], *size))
        whole = Rect.around(places)
        x, y = (self.paper.width - whole.width) / 2, (self.paper.height - whole.height) / 2
        moved = (cell._replace(x=cell.x + x, y=cell.y + y + self.shift) for cell in places)
        return sorted(moved, key=lambda cell: (round(cell.y), cell.x))

    def clips(self, cells: list[Rect], rotation: int) -> list[Path]:
        """A side bleeds only where it has no neighbour."""
        centres = [(cell.x + cell.width / 2, cell.y + cell.height / 2) for cell in cells]
        shape = "pointed-hexagon" if self._is_pointed else "hexagon"
        clips = []
        for cell, (x, y) in zip(cells, centres, strict=True):
            points = [(cell.x + a, cell.y + b) for a, b in corners(shape, Size(*cell[2:]))]
            reaches = []
            for (x0, y0), (x1, y1) in zip(points, [*points[1:], points[0]], strict=True):
                beyond = x0 + x1 - x, y0 + y1 - y
                is_shared = any(math.dist(beyond, centre) < _NEAR for centre in centres)
                reaches.append(LAP if is_shared else self.plan.bleed / 2)
            clips.append(polygon(_grown(points, reaches)))
        return clips


def _grown(points: list[Point], reaches: list[float]) -> list[Point]:
    """A clockwise polygon, with the side that starts at each point moved out by its reach."""
    sides = []
    for (x0, y0), (x1, y1), reach in zip(points, [*points[1:], points[0]], reaches, strict=True):
        length = math.dist((x0, y0), (x1, y1))
        a, b = (y1 - y0) / length, (x0 - x1) / length
        sides.append((a, b, a * x0 + b * y0 + reach))
    return [
        ((c * e - b * f) / (a * e - b * d), (a * f - c * d) / (a * e - b * d))
        for (a, b, c), (d, e, f) in zip([sides[-1], *sides[:-1]], sides, strict=True)
    ]
