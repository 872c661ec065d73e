"""A line of text bent along an arc or a path."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from cardgen.graphics.frame import Frame, Group, Item, Run, Shape, Text
from cardgen.graphics.glyphs import Glyph, Word
from cardgen.graphics.paths import polygon, polyline
from cardgen.layout.text_style import TextStyle
from cardgen.model.shapes import Point

# So many straight steps stand for an arc, or for a line that is bent along one.
_STEPS = 48


class Track:
    """The middle of the line runs along these points."""

    def __init__(self, points: list[Point]) -> None:
        self._points = points
        self._distances = [0.0, *accumulate(math.dist(*pair) for pair in pairwise(points))]
        self.length = self._distances[-1]

    def _at(self, distance: float) -> Point:
        index = min(max(bisect_right(self._distances, distance), 1), len(self._points) - 1)
        (x0, y0), (x1, y1) = self._points[index - 1 : index + 1]
        start, end = self._distances[index - 1 : index + 1]
        share = (distance - start) / (end - start or 1)
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def place(self, x: float, y: float, width: float) -> tuple[float, float, float]:
        """The new start and angle of what is `x` along the track, and `y` below it."""
        reach = max(width / 2, 0.5)
        middle = x + width / 2
        (x0, y0), (x1, y1), (cx, cy) = map(self._at, (middle - reach, middle + reach, middle))
        angle = math.atan2(y1 - y0, x1 - x0)
        cos, sin = math.cos(angle), math.sin(angle)
        return cx - width / 2 * cos - y * sin, cy - width / 2 * sin + y * cos, math.degrees(angle)


def arc(width: float, degrees: float, leading: float) -> tuple[list[Point], float]:
    """An arch that is so wide or, under 0, a smile; and the height that text on it takes."""
    half = math.radians(abs(degrees)) / 2
    radius = max(width - leading, 1) / 2 / math.sin(min(half, math.pi / 2))
    turns = (half * (2 * step / _STEPS - 1) for step in range(_STEPS + 1))
    height = radius * (1 - math.cos(half)) + leading
    points = [
        (width / 2 + radius * math.sin(t), leading / 2 + radius * (1 - math.cos(t))) for t in turns
    ]
    return (points if degrees > 0 else [(x, height - y) for x, y in points]), height


def bent(line: Frame, track: Track, style: TextStyle) -> Iterator[Item]:
    """The items of a frame that holds one line, and is as long as the track."""
    middle = line.height / 2
    for item in line.items:
        if isinstance(item, Text):
            yield _bent_text(item, track, middle, style)
        elif isinstance(item, Group):
            x, y, angle = track.place(item.x, item.y - middle, item.frame.width * item.scale[0])
            yield item._replace(x=x, y=y, angle=angle)
        elif isinstance(item, Shape):
            box = item.path.bounds
            places = (box.x + box.width * step / _STEPS for step in range(_STEPS + 1))
            yield item._replace(
                path=polyline(track.place(x, box.y - middle, 0)[:2] for x in places)
            )


def _bent_text(text: Text, track: Track, middle: float, style: TextStyle) -> Text:
    runs = []
    corners = []
    for run in text.runs:
        x = run.x
        for word in run.words:
            x += word.lead * text.size
            for letter in _letters(word, text.tracking):
                width = letter.advance * text.size
                left, baseline, angle = track.place(x, run.y - middle, width)
                runs.append(Run(run.font, left, baseline, [letter], angle=angle))
                corners += [
                    track.place(at, y, 0)[:2] for at in (x, x + width) for y in (-middle, middle)
                ]
                x += width
    box = polygon(corners).bounds
    paint = style.paint(box) if style.gradient else text.paint
    outline = style.stroke(box) or text.outline
    return text._replace(runs=runs, box=box, paint=paint, outline=outline, reads_as=text.words)


def _letters(word: Word, tracking: float) -> Iterator[Word]:
    """A letter keeps its accents."""
    assert word.font
    clusters: list[list[Glyph]] = []
    for glyph in word.glyphs:
        if glyph.text or not clusters:
            clusters.append([])
        clusters[-1].append(glyph)
    for glyphs in clusters:
        ems = sum(glyph.advance / word.font.units + tracking for glyph in glyphs)
        yield Word(glyphs[0].text, word.font, ems, ems, glyphs=tuple(glyphs))
