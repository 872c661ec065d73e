"""Drawing lines of styled words, in the order in which they are read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from cardgen.graphics.frame import Frame, Group, Item, Link, Run, Shape, Stroke, Text
from cardgen.graphics.geometry import Rect
from cardgen.graphics.glyphs import Word
from cardgen.graphics.paint import Color
from cardgen.graphics.paths import polyline
from cardgen.layout.text.breaking import TextLine
from cardgen.layout.text.line_placing import left_to_right, placed_icon, share_before
from cardgen.layout.text.looks import Look, StyledWord
from cardgen.layout.text_style import TextStyle

# In ems. A justified line is left short rather than have its spaces grow by more, into rivers.
_MOST_EXTRA_SPACE = 0.3
_UNDERLINE_DEPTH = 0.13
_STRIKE_DEPTH = -0.26
_LINE_WIDTH = 0.05
_DIVIDER_INSET = 0.08


@dataclass(slots=True)
class PlacedLine(TextLine):
    """These lengths are in points. It lies between `left` and `right`."""

    top: float
    height: float
    left: float
    right: float
    indent: float = 0.0
    bullet: tuple[Word, ...] = ()
    level: int | None = None
    is_last: bool = True
    is_justified: bool = False
    is_a_divider: bool = False

    def needs(self, size: float, width: float) -> float:
        """How wide its text's box must be. A justified line has been made to fit."""
        needed = self.width * size + self.indent
        if self.is_justified and needed > self.right - self.left and self.spaces:
            needed = self.right - self.left
        lost = width - (self.right - self.left) if self.right - self.left < width else 0.0
        return needed + lost if self.words else 0.0


class _Stretch(NamedTuple):
    """Words of one look and font, or one icon."""

    words: list[StyledWord]
    box: Rect
    baseline: float
    extra_space: float


def drawn(
    lines: list[PlacedLine],
    style: TextStyle,
    size: float,
    cap_height: float,
    width: float,
    top: float,
) -> list[Item]:
    stretches = [s for line in lines for s in _stretches(line, style, size, cap_height, width, top)]
    whole = Rect.around(stretch.box for stretch in stretches)
    items: list[Item] = []
    for (look, is_an_icon), alike in groupby(
        stretches, lambda s: (s.words[0].look, not s.words[0].font)
    ):
        same = list(alike)
        if is_an_icon:
            items += (_icon(stretch, size, cap_height) for stretch in same)
        else:
            items += _text(
                same, look, size, whole if look.style.gradient == style.gradient else None
            )
    for line in lines:
        if line.is_a_divider:
            right, y = min(line.right, width), top + line.top + line.height / 2
            inset = (right - line.left) * _DIVIDER_INSET
            items.append(_rule(line.left + inset, right - inset, y, style.color, size * 0.7))
    return items


def _stretches(
    line: PlacedLine, style: TextStyle, size: float, cap_height: float, width: float, top: float
) -> Iterator[_Stretch]:
    words = left_to_right(line, line.level)
    left, right = line.left, min(line.right, width)
    spare = right - left - line.indent - line.width * size
    spaces = line.spaces if line.is_justified and (spare < 0 or not line.is_last) else 0
    extra = min(spare / spaces, _MOST_EXTRA_SPACE * size) if spaces else 0.0
    across = share_before(style.align, line.level)
    x = left + (spare - extra * spaces) * across + (0.0 if line.level else line.indent)
    # Capitals are centred in their line, so that a number sits true in a badge.
    baseline = top + line.top + line.height / 2 * (1 + cap_height / style.line_height)
    box = Rect(x, top + line.top, 0, line.height)
    if line.bullet:
        beside = x + line.width * size + line.indent * 0.6 if line.level else x - line.indent
        yield from _along(line.bullet, box._replace(x=beside), baseline, size, 0.0)
    yield from _along(words, box, baseline, size, extra)


def _along(
    words: Sequence[Word], start: Rect, baseline: float, size: float, extra: float
) -> Iterator[_Stretch]:
    own = [word for word in words if isinstance(word, StyledWord)]
    x = start.x - (own[0].lead * size if own else 0.0)
    for _, alike in groupby(own, lambda word: (word.look, word.font or object())):
        same = list(alike)
        advance = sum([w.advance * size + (extra if w.text.endswith(" ") else 0) for w in same])
        last = same[-1]
        blank = (last.advance - last.width) * size + (extra if last.text.endswith(" ") else 0)
        box = Rect(x, start.y, max(advance - blank, 0.0), start.height)
        yield _Stretch(same, box, baseline - last.look.rise * size, extra)
        x += advance


def _text(stretches: list[_Stretch], look: Look, size: float, whole: Rect | None) -> Iterator[Item]:
    """A gradient that the whole text has runs over the `whole` of it."""
    style, box = look.style, Rect.around(stretch.box for stretch in stretches)
    runs = [
        Run(font, s.box.x, s.baseline, [word.plain for word in s.words], s.extra_space)
        for s in stretches
        if (font := s.words[0].font)
    ]
    over = whole or box
    yield Text(runs, size * look.scale, style.tracking, style.paint(over), box, style.stroke(over))
    for place in (stretch.box for stretch in stretches if style.link):
        yield Group(Frame(place.width, place.height, meta=Link(style.link)), place.x, place.y)
    own = size * look.scale
    for depth in [_UNDERLINE_DEPTH] * style.underline + [_STRIKE_DEPTH] * style.is_struck:
        for _, box, baseline, _ in stretches:
            yield _rule(box.x, box.right, baseline + depth * own, style.color, own)


def _rule(left: float, right: float, y: float, color: Color, size: float) -> Shape:
    return Shape(polyline([(left, y), (right, y)]), None, Stroke(color, _LINE_WIDTH * size))


def _icon(stretch: _Stretch, size: float, cap_height: float) -> Group:
    [word] = stretch.words
    size *= word.look.scale
    scale = word.look.style.icon_scale
    return placed_icon(word.icon, stretch.box.x, stretch.baseline, size, scale, cap_height)
