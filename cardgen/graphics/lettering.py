"""Text as the outlines of its letters."""

import math
from collections.abc import Iterator
from functools import lru_cache

from cardgen.graphics.fonts import Font
from cardgen.graphics.frame import Text
from cardgen.graphics.geometry import Matrix
from cardgen.graphics.paths import CLOSE, Path, Segment
from cardgen.model.shapes import Point


def letters_of(text: Text) -> Iterator[tuple[Path, Matrix]]:
    """Each glyph's outline in its font's units, with the matrix that puts it in its place."""
    for run in text.runs:
        scale, angle = text.size / run.font.units, math.radians(run.angle)
        cos, sin = math.cos(angle), math.sin(angle)
        along = 0.0
        for word in run.words:
            along += word.lead * text.size
            for glyph in word.glyphs:
                x, y = along + glyph.dx * scale, -glyph.dy * scale
                place = run.x + x * cos - y * sin, run.y + x * sin + y * cos
                if outline := _outline(run.font, glyph.id):
                    yield (
                        outline,
                        Matrix(cos * scale, sin * scale, sin * scale, -cos * scale, *place),
                    )
                along += glyph.advance * scale + text.tracking * text.size
            if word.text.endswith(" "):
                along += run.extra_space


def as_a_path(text: Text) -> Path:
    return Path.joined(outline.transformed(matrix) for outline, matrix in letters_of(text))


@lru_cache(maxsize=4096)
def _outline(font: Font, glyph: int) -> Path:
    pen = _Pen()
    font.engine.draw_glyph_with_pen(glyph, pen)
    return Path(tuple(pen.segments))


class _Pen:
    """HarfBuzz calls these by fontTools' names. Whole units are fine enough, and short to write."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:
        self.segments.append(Segment("m", (point,)))

    def lineTo(self, point: Point) -> None:
        self.segments.append(Segment("l", (point,)))

    def curveTo(self, *points: Point) -> None:
        self.segments.append(Segment("c", tuple((round(x), round(y)) for x, y in points)))

    def qCurveTo(self, control: Point, end: Point) -> None:
        ends = self.segments[-1].points[-1], end
        handles = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in ends)
        self.curveTo(*handles, end)

    def closePath(self) -> None:
        self.segments.append(CLOSE)
