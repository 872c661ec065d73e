"""Which cell a floating picture lies over. Lengths are in points, and a point is x + y·1j."""

import cmath
import math
from bisect import bisect_right
from typing import NamedTuple

from cardgen.source.workbook.pictures import Picture

# A picture that covers less of its first row or column than this only strays into it.
_STRAY = 0.4


class Tracks:
    """A sheet's rows or its columns, counted from 0. Past those that are added, all are `usual`."""

    def __init__(self, usual: float) -> None:
        self._usual = usual
        # For each run of one size, and for what follows the last: its first track, and its start.
        self._firsts, self._starts = [0], [0.0]
        self._sizes: list[float] = []

    @property
    def count(self) -> int:
        return self._firsts[-1]

    def add(self, count: int, size: float) -> None:
        if count > 0:
            self._firsts.append(self.count + count)
            self._starts.append(self._starts[-1] + count * size)
            self._sizes.append(size)

    def _size_in(self, run: int) -> float:
        return self._sizes[run] if run < len(self._sizes) else self._usual

    def start_of(self, track: int) -> float:
        run = max(bisect_right(self._firsts, track) - 1, 0)
        return self._starts[run] + (track - self._firsts[run]) * self._size_in(run)

    def _at(self, position: float) -> int:
        position = max(position, 0)
        run = bisect_right(self._starts, position) - 1
        return self._firsts[run] + int((position - self._starts[run]) // self._size_in(run))

    def under(self, start: float, end: float) -> int:
        """The track that holds most of a picture, or else the first that it covers well."""
        middle, first = self._at((start + end) / 2), self._at(start)
        held = min(end, self.start_of(middle + 1)) - max(start, self.start_of(middle))
        if held * 2 > end - start:
            return middle
        edge = self.start_of(first + 1)
        is_stray = edge - start < _STRAY * (edge - self.start_of(first))
        return self._at(edge + 0.01) if is_stray else first


class Axis:
    """A picture that is tied to a cell keeps to it while that is hidden, so it has `full` sizes."""

    def __init__(self, usual: float) -> None:
        self.usual = usual
        self.full, self.shown = Tracks(usual), Tracks(usual)

    def add(self, count: int, size: float, is_hidden: bool = False) -> None:
        self.full.add(count, size if size > 0 else self.usual)
        self.shown.add(count, 0 if is_hidden else max(size, 0))


class Outline(NamedTuple):
    """Where three of a picture's own corners have come to lie."""

    top_left: complex
    top_right: complex
    bottom_left: complex

    @property
    def bounds(self) -> tuple[complex, complex]:
        corners = (*self, self.top_right + self.bottom_left - self.top_left)
        xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
        return complex(min(xs), min(ys)), complex(max(xs), max(ys))

    def posed(self, picture: Picture) -> Picture:
        """The picture, mirrored and turned to lie so."""
        across, down = self.top_right - self.top_left, self.bottom_left - self.top_left
        turn = round(math.degrees(cmath.phase(down / 1j))) % 360 if down else 0
        return picture._replace(is_mirrored=(across.conjugate() * down).imag < 0, turn=turn)


def upright(start: complex, size: complex) -> Outline:
    return Outline(start, start + size.real, start + size.imag * 1j)


class Placed(NamedTuple):
    picture: Picture
    line: int
    column: int
    area: float


def placed(picture: Picture, start: complex, end: complex, rows: Tracks, columns: Tracks) -> Placed:
    line, column = rows.under(start.imag, end.imag) + 1, columns.under(start.real, end.real)
    return Placed(picture, line, column, (end - start).real * (end - start).imag)
