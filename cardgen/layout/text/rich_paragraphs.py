"""Text in several styles, with bullets and dividing lines, good breaks, and in any shape."""

import math
import re
from functools import partial
from typing import NamedTuple

from cardgen.base.findings import Problem, Span
from cardgen.graphics.frame import Fault, Frame
from cardgen.graphics.geometry import Rect
from cardgen.graphics.glyphs import Word
from cardgen.layout.context import Context
from cardgen.layout.text.areas import Area
from cardgen.layout.text.breaking import TextLine
from cardgen.layout.text.even_breaking import Breaks
from cardgen.layout.text.hyphenation import dictionary_for, syllables
from cardgen.layout.text.line_placing import ALIGNMENT
from cardgen.layout.text.looks import (
    SMALL_CAPITALS,
    Look,
    NamedStyle,
    StyledWord,
    in_small_capitals,
    look_of,
    styled,
)
from cardgen.layout.text.markup import Fragment
from cardgen.layout.text.paragraphs import Paragraphs, Setting, cased
from cardgen.layout.text.rich_lines import PlacedLine, drawn
from cardgen.layout.text_style import TextStyle

_BULLET = re.compile(r" *[-•*] +")
_DIVIDER = re.compile(r" *-{3,} *")
_NUMBER = re.compile(r"[(+−–-]?(?:\d+|X) ")
# In ems: a bullet's indent.
_INDENT = 0.9
# In ems, with the room round it.
_DIVIDER_HEIGHT = 0.7
# In ems. A line's box is taller than its letters, and only they must keep inside a shape.
_LETTERS_HEIGHT = 0.9
_MOST_TRIES = 40


class _Paragraph(NamedTuple):
    """`scale` is that of its largest words. A dividing line has no `breaks`."""

    breaks: Breaks | None
    level: int | None = None
    bullet: tuple[Word, ...] = ()
    scale: float = 1.0


class RichParagraphs(Paragraphs):
    def __init__(
        self,
        fragments: list[Fragment],
        style: TextStyle,
        context: Context,
        span: Span,
        named: NamedStyle,
    ) -> None:
        self._named = named
        self._rich: list[_Paragraph] = []
        self._looks: dict[tuple[str, ...], Look] = {}
        self._dictionary = dictionary_for(context.language) if style.is_hyphenated else None
        # The shape that the next setting is in, and whether that fills its height.
        self.area: Area | None = None
        self.fills_its_height = False
        super().__init__(fragments, style, context, span)
        if style.is_hyphenated and not self._dictionary:
            message = f'words in the language "{context.language}" are not divided'
            hint = "put soft hyphens (U+00AD) in the long ones"
            context.findings.tell("note", "no-hyphenation", message, span, hint)

    def _look(self, names: tuple[str, ...]) -> Look:
        if names not in self._looks:
            try:
                self._looks[names] = look_of(names, self._style, self._named)
            except Problem as problem:
                self._faults.append(Fault(problem, self._span, f"<{names[-1]}>"))
                self._looks[names] = self._look(())
        return self._looks[names]

    def _add(self, fragments: list[Fragment], notable: list[Word]) -> None:
        bullet: list[StyledWord] = []
        if self._style.markup == "rich" and fragments and not fragments[0].is_icon:
            if len(fragments) == 1 and _DIVIDER.fullmatch(fragments[0].text):
                self._rich.append(_Paragraph(None))
                return
            if mark := _BULLET.match(fragments[0].text):
                bullet = self._words(Fragment("•", styles=fragments[0].styles), None, notable)
                fragments = [
                    fragments[0]._replace(text=fragments[0].text[mark.end() :]),
                    *fragments[1:],
                ]
        base, runs = self._in_runs([fragment for fragment in fragments if fragment.text])
        words = [word for fragment, level in runs for word in self._words(fragment, level, notable)]
        if self._style.markup == "rich":
            _bind_numbers_and_icons(words)
        largest = max([word.look.style.size for word in words], default=self._style.size)
        divided = partial(_syllables, words, self._dictionary) if self._dictionary else None
        self._rich.append(
            _Paragraph(Breaks(words, divided), base, tuple(bullet), largest / self._style.size)
        )

    def _words(
        self, fragment: Fragment, level: int | None, notable: list[Word]
    ) -> list[StyledWord]:
        look = self._look(fragment.styles)
        style = look.style
        if fragment.is_icon:
            # A row of emoji may be longer than a line.
            return [
                styled(
                    self._icon(fragment.text, level or 0, style), look, not fragment.text.isascii()
                )
            ]
        shaper = self._context.shaper(style, fragment.bold, fragment.italic)
        stretches = [(fragment.text, False)]
        if style.case == "small-caps" and "smcp" in shaper.font.features:
            features = *(style.features or ()), "smcp"
            shaper = self._context.shaper(
                style._replace(features=features), fragment.bold, fragment.italic
            )
        elif style.case == "small-caps":
            stretches = list(in_small_capitals(fragment.text))
        elif style.case != "none":
            stretches = [(cased(fragment.text, style.case), False)]
        result, divider = [], None if style.hyphenate is False else shaper
        for text, is_small in stretches:
            own = look._replace(scale=look.scale * SMALL_CAPITALS) if is_small else look
            words = shaper.words(text, notable, level)
            result += [styled(word, own, word.breaks_after, divider) for word in words]
        return result

    def _set(self, size: float, width: float, is_final: bool = False) -> Setting:
        area = self.area if math.isfinite(width) else None
        share = ALIGNMENT.get(self._style.valign, 0.0) if area and self.fills_its_height else 0.0
        top = self._start(size, width, area, share) if area and share else 0.0
        return self._set_from(top, size, width, area, is_final)

    def _start(self, size: float, width: float, area: Area, share: float) -> float:
        """How many lines it takes depends on where in its shape it starts."""
        leading = size * self._style.line_height
        height = self._set_from(0.0, size, width, None, False).height
        while height < min(area.height, _MOST_TRIES * leading):
            top = (area.height - height) * share
            if self._set_from(top, size, width, area, False).height <= top + height + 0.01:
                return top
            height += leading / 2
        return 0.0

    def _set_from(
        self, top: float, size: float, width: float, area: Area | None, is_final: bool
    ) -> Setting:
        paragraphs: list[list[TextLine]] = []
        y, widest = top, 0.0
        for paragraph in self._rich:
            lines = self._lines(paragraph, y, size, width, area, is_final)
            y = lines[-1].top + lines[-1].height + self._style.paragraph_gap
            widest = max(widest, *(line.needs(size, width) for line in lines))
            paragraphs.append([*lines])
        return Setting(paragraphs, size, widest, y - self._style.paragraph_gap)

    def _lines(
        self,
        paragraph: _Paragraph,
        top: float,
        size: float,
        width: float,
        area: Area | None,
        is_final: bool,
    ) -> list[PlacedLine]:
        style, breaks = self._style, paragraph.breaks
        leading = size * (style.line_height * paragraph.scale if breaks else _DIVIDER_HEIGHT)
        indent = _INDENT * size * paragraph.scale if paragraph.bullet else 0.0
        stretches: dict[int, tuple[float, float]] = {}

        def stretch(number: int) -> tuple[float, float]:
            if area and number not in stretches:
                middle, half = top + (number + 0.5) * leading, _LETTERS_HEIGHT * size / 2
                stretches[number] = area.widest(middle - half, middle + half)
            return stretches.get(number, (0.0, width))

        def measure(number: int) -> tuple[float, bool]:
            left, right = stretch(number)
            return (right - left - indent) / size, right - left < width and number < _MOST_TRIES

        if breaks is None:
            return [PlacedLine([], 0.0, top, leading, *stretch(0), is_a_divider=True)]
        if is_final:
            lines = breaks.evened(measure, style.align == "justify", style.balance)
        else:
            lines = breaks.filled(measure)
        first = next((line for line in lines if line.words), None)
        return [
            PlacedLine(
                line.words,
                line.width,
                top + number * leading,
                leading,
                *stretch(number),
                indent=indent,
                bullet=paragraph.bullet if line is first else (),
                level=paragraph.level,
                is_last=line is lines[-1],
                is_justified=is_final and style.align == "justify",
            )
            for number, line in enumerate(lines)
        ]

    def fit(
        self, width: float, height: float, squeeze: float, smallest: float = 0.0
    ) -> tuple[Setting, Problem | None]:
        """The size is found with the quick way of breaking lines, and then they are evened."""
        setting, problem = super().fit(width, height, squeeze, smallest)
        if not problem:
            evened = self._set(setting.size, width, is_final=True)
            setting = setting if self._overflow(evened, width, height) else evened
        return setting, problem

    def frame(self, setting: Setting, box: Rect) -> Frame:
        share = 0.0 if self.area else ALIGNMENT.get(self._style.valign, 0.0)
        lines = [
            line for lines in setting.paragraphs for line in lines if isinstance(line, PlacedLine)
        ]
        top = max(box.height - setting.height, 0) * share
        items = drawn(lines, self._style, setting.size, self._shaper.cap_height, box.width, top)
        return self._framed(items, box)


def _syllables(words: list[StyledWord], dictionary: str, index: int) -> list[StyledWord]:
    word = words[index]
    parts = syllables(word.plain, dictionary, word.shaper) if word.shaper else []
    return [styled(part, word.look, True) for part in parts] if len(parts) > 1 else [word]


def _bind_numbers_and_icons(words: list[StyledWord]) -> None:
    """Each stays with the word after it. An icon that has none stays with the word before."""
    for index, word in enumerate(words[:-1]):
        follows_an_icon = index > 0 and words[index - 1].icon and word.text == " "
        is_bound = bool(follows_an_icon or _NUMBER.fullmatch(word.text))
        if words[index + 1].icon and word.text.strip()[-1:].isalnum():
            after = next((later.text for later in words[index + 1 :] if not later.icon), "")
            is_bound = is_bound or after != " "
        if is_bound and word.breaks_after:
            words[index] = styled(word.plain, word.look, False, word.shaper)
