"""Setting marked-up text in a box, shrunk to fit if need be."""

import math
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, groupby, islice, repeat
from operator import attrgetter
from typing import NamedTuple

from cardgen.base.findings import Problem, Span
from cardgen.base.units import MM
from cardgen.expressions.filters import plural
from cardgen.graphics.bidi import RIGHT_TO_LEFT, levels_of
from cardgen.graphics.frame import Fault, Frame, Item, Run, Text
from cardgen.graphics.geometry import Rect
from cardgen.graphics.glyphs import Word
from cardgen.layout.context import Context
from cardgen.layout.text.breaking import SLACK, TextLine, balance_lines, break_lines
from cardgen.layout.text.emoji import MAY_HAVE_EMOJI, with_emoji
from cardgen.layout.text.line_placing import (
    ALIGNMENT,
    icon_width,
    left_to_right,
    placed_icon,
    share_before,
)
from cardgen.layout.text.markup import BREAK, Fragment
from cardgen.layout.text_style import TextStyle

_SHRINK_STEP = 0.25
_FONT_HINT = (
    "install a font that has it, such as one of Noto's, or add one to game.yaml: "
    '"theme: {fonts: {fallback: fonts/Name.ttf}}"'
)
_font_of, _text_of, _width_of, _advance_of = map(attrgetter, ("font", "text", "width", "advance"))

# In points, so that rounding alone never makes text overflow.
_HEIGHT_SLACK = 0.01


class Setting(NamedTuple):
    """The lines of each paragraph at one size, and the room that they take."""

    paragraphs: list[list[TextLine]]
    size: float
    width: float
    height: float


class Paragraphs:
    """Shaped text, ready to be set at any size and width."""

    def __init__(
        self, fragments: list[Fragment], style: TextStyle, context: Context, span: Span
    ) -> None:
        self._style = style
        self._context = context
        self._span = span
        self._faults: list[Fault] = []
        self._shaper = context.shaper(style, False, False)
        self._paragraphs: list[list[Word]] = []
        # For each paragraph, its level if it has right-to-left text.
        self._levels: list[int | None] = []
        notable: list[Word] = []
        start = 0
        for _ in range(fragments.count(BREAK)):
            end = fragments.index(BREAK, start)
            self._add(fragments[start:end], notable)
            start = end + 1
        self._add(fragments[start:], notable)
        if notable:
            self._note(notable)

    def _note(self, notable: list[Word]) -> None:
        span, context = self._span, self._context
        if flawed := [word for word in notable if word.flaw]:
            message = f"no font has {missing_character(flawed[0])}"
            problem = Problem("missing-glyph", message, _FONT_HINT)
            self._faults.append(Fault(problem, span, flawed[0].flaw[0]))
        for word in notable:
            if word.font and word.font.is_installed:
                context.fonts_borrowed.setdefault(word.font.family, word.text.strip())

    def _in_runs(
        self, fragments: list[Fragment]
    ) -> tuple[int | None, Iterable[tuple[Fragment, int | None]]]:
        """With emoji as icons and, if any of it runs right to left, with levels."""
        whole = "".join(map(_text_of, fragments))
        if not whole.isascii() and MAY_HAVE_EMOJI.search(whole):
            fragments = with_emoji(
                fragments, self._shaper.is_in_own_font, self._shaper.is_in_any_font
            )
        if not whole.isascii() and RIGHT_TO_LEFT.search(whole):
            return _by_level(fragments)
        return None, zip(fragments, repeat(None))

    def _add(self, fragments: list[Fragment], notable: list[Word]) -> None:
        style, context = self._style, self._context
        base, runs = self._in_runs(fragments)
        line: list[Word] = []
        for (text, bold, italic, is_icon, _, _), level in runs:
            if is_icon:
                if line and line[-1].icon and not text.isascii():
                    # A row of emoji may be longer than a line.
                    line[-1].breaks_after = True
                line.append(self._icon(text, level or 0, style))
                continue
            shaper = context.shaper(style, bold, italic) if bold or italic else self._shaper
            text = text if style.case == "none" else cased(text, style.case)
            words = shaper.words(text, notable, level)
            if line and line[-1].icon and text[:1] == " " and text[1:2].isupper():
                # An icon stays with the name that follows it.
                words[0] = replace(words[0], breaks_after=False)
            line += words
        self._paragraphs.append(line)
        self._levels.append(base)

    def _icon(self, name: str, level: int, style: TextStyle) -> Word:
        try:
            icon = self._context.icons.frame(name, style.color)
        except Problem as problem:
            self._faults.append(Fault(problem, self._span, name))
            icon = Frame(1, 1)
        width = icon_width(icon, style.icon_scale)
        return Word(name, None, width, width, level=level, icon=icon)

    def _set(self, size: float, width: float) -> Setting:
        style = self._style
        breaker = balance_lines if style.balance else break_lines
        paragraphs = [breaker(words, width / size) for words in self._paragraphs]
        lines = paragraphs[0] if len(paragraphs) == 1 else list(chain(*paragraphs))
        height = len(lines) * size * style.line_height + (len(paragraphs) - 1) * style.paragraph_gap
        return Setting(paragraphs, size, max(map(_width_of, lines)) * size, height)

    def fit(
        self, width: float, height: float, squeeze: float, smallest: float = 0.0
    ) -> tuple[Setting, Problem | None]:
        """The text at the largest size that fits, and the problem if none does.

        `squeeze` and `smallest` are shares of its size: the most that it may have, and the least.
        """
        floor = max(self._style.floor, self._style.size * min(smallest, squeeze))
        size = max(floor, self._style.size * squeeze)
        if self._style.wrap_size:
            # Shrink as far as this to keep to one line, before taking a second.
            ems = self._set(1.0, math.inf).width or 1.0
            size = max(floor, min(size, max(width / ems, self._style.wrap_size)))
        step = max(_SHRINK_STEP, (size - floor) / 40)
        while True:
            setting = self._set(size, width)
            problem = self._overflow(setting, width, height)
            if not problem or size <= floor:
                return setting, problem
            size = max(floor, size - step)

    def _overflow(self, setting: Setting, width: float, height: float) -> Problem | None:
        paragraphs, size, needed_width, needed_height = setting
        count, most = sum(map(len, paragraphs)), self._style.max_lines or math.inf
        if needed_width > width + size * SLACK * 2:
            widest = max((line for lines in paragraphs for line in lines), key=lambda x: x.width)
            word = "".join(word.text for word in widest.words).strip()[:40]
            message = f'"{word}" is {needed_width / MM:.1f} mm wide at {size:.3g} pt'
            message += f"; {max(width, 0) / MM:.1f} mm fit"
        elif needed_height > height + _HEIGHT_SLACK or count > most:
            spare_lines = (height - needed_height + _HEIGHT_SLACK) / (
                size * self._style.line_height
            )
            fitting = max(0, math.floor(min(most, count + spare_lines)))
            message = f"the text needs {plural(count, 'line')} at {size:.3g} pt"
            message += f"; {fitting} {'fits' if fitting == 1 else 'fit'}"
        else:
            return None
        hint = 'shorten the text, or in the template enlarge its box or lower "min_size"'
        return Problem("text-overflow", message, hint)

    def frame(self, setting: Setting, box: Rect) -> Frame:
        """The lines in a frame the size of `box`."""
        style = self._style
        paragraphs, size, text_width, text_height = setting
        across = 0.0
        top = max(box.height - text_height, 0) * ALIGNMENT.get(style.valign, 0.0)
        leading = size * style.line_height
        # Capitals are centred in their line, so that a number sits true in a badge.
        baseline = top + (leading + self._shaper.cap_height * size) / 2
        runs: list[Run] = []
        items: list[Item] = []
        for lines, level in zip(paragraphs, self._levels, strict=True):
            across = share_before(style.align, level)
            for line in lines:
                spare = box.width - line.width * size
                spaces = line.spaces if style.align == "justify" and line is not lines[-1] else 0
                extra = spare / spaces if spaces else 0.0
                x = 0 if spaces else spare * across
                self._place(left_to_right(line, level), x, baseline, size, extra, runs, items)
                baseline += leading
            baseline += style.paragraph_gap
        inked = Rect((box.width - text_width) * across, top, text_width, text_height)
        if runs:
            paint, outline = style.paint(inked), style.stroke(inked)
            items.insert(0, Text(runs, size, style.tracking, paint, inked, outline))
        return self._framed(items, box)

    def _framed(self, items: list[Item], box: Rect) -> Frame:
        frame = Frame(box.width, box.height, items, self._span)
        for fault in self._faults:
            frame = frame.with_fault(fault)
        return frame

    def _place(
        self,
        words: list[Word],
        x: float,
        baseline: float,
        size: float,
        extra_space: float,
        runs: list[Run],
        icons: list[Item],
    ) -> None:
        x -= words[0].lead * size if words else 0
        for font, stretch in groupby(words, _font_of):
            same = list(stretch)
            if font:
                runs.append(Run(font, x, baseline, same, extra_space))
                x += sum(map(_advance_of, same)) * size
                if extra_space:
                    x += extra_space * sum(word.text.endswith(" ") for word in same)
                continue
            scale, cap_height = self._style.icon_scale, self._shaper.cap_height
            for word in same:
                icons.append(placed_icon(word.icon, x, baseline, size, scale, cap_height))
                x += word.advance * size


def _by_level(fragments: list[Fragment]) -> tuple[int, list[tuple[Fragment, int]]]:
    """The paragraph's level, and its fragments divided where the direction changes."""
    texts = ["\ufffc" if fragment.is_icon else fragment.text for fragment in fragments]
    base, levels = levels_of("".join(texts))
    remaining, runs = iter(levels), []
    for fragment, text in zip(fragments, texts, strict=True):
        for level, pairs in groupby(
            zip(text, islice(remaining, len(text)), strict=True), lambda pair: pair[1]
        ):
            part = "".join(character for character, _ in pairs)
            runs.append((fragment if fragment.is_icon else fragment._replace(text=part), level))
    return base, runs


def cased(text: str, case: str) -> str:
    return text.upper() if case == "upper" else text.lower()


def missing_character(word: Word) -> str:
    """As a message names it."""
    character = next((c for c in word.flaw if word.font and not word.font.covers(c)), word.flaw[0])
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f'"{character}" ({name})' if character.isprintable() else name
