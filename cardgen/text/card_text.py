"""A card's text as it reads: its words, numbers, signs and icons, and where each was typed."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from cardgen.text.markup import ANY, MAY_BE_MARKUP, Markup, read_markup
from cardgen.text.tokens import Kind, Style, Token

# The first that matches wins. An icon here is one that only another tool draws, such as [fire].
_PATTERNS = (
    # Most words are plain, and are spared the tests below.
    (Kind.WORD, r"[A-Za-z]++(?=[ ,]|\.?$|\. )"),
    (Kind.ADDRESS, r"(?:https?://|www\.)\S+|[\w./-]{1,200}\.(?:png|jpe?g|svg|webp|com|org)\b"),
    (Kind.ICON, r"[\[{][\w+/-]++[\]}]"),
    (Kind.NUMBER, r"\d++(?:\.\d++)?(?!\w|['’]\w)"),
    (Kind.WORD, r"\w+(?:['’]\w+)*"),
    (Kind.SIGN, r"&#?\w+;|\*+|[^\w\s]"),
)
_TOKEN = re.compile("|".join(f"({pattern})" for _, pattern in _PATTERNS))
_SPELLING = re.compile("|".join(pattern for _, pattern in _PATTERNS))
# A word runs on through these, as in "<b>F</b>ire".
_RUNS_ON = (Kind.TEXT, Kind.OPEN, Kind.CLOSE)


def printed(source: str, markup: Markup = ANY) -> str:
    """The text with no markup, but for the brackets of its icons."""
    return CardText(source, markup).printed if MAY_BE_MARKUP.search(source) else source


class CardText:
    """`stretches` cover the whole `source`: its markup, and the undivided TEXT between.

    `printed` is the text with no markup, but for the brackets of its icons.
    """

    def __init__(self, source: str, markup: Markup = ANY) -> None:
        self.source = source
        self.stretches = read_markup(source, markup)
        self.printed = "".join([stretch.text for stretch in self.stretches])

    @cached_property
    def tokens(self) -> list[Token]:
        """All that is read, in order: every kind but TEXT, OPEN and CLOSE. Spaces are left out."""
        tokens = []
        for whole, start, end in self._divisions():
            if whole:
                tokens.append(whole)
                continue
            for match in _TOKEN.finditer(self.printed, start, end):
                kind = _PATTERNS[(match.lastindex or 0) - 1][0]
                style = self.style_at(match.start())
                tokens.append(Token(kind, match[0], *self.typed_at(*match.span()), style))
        return tokens

    @property
    def spellings(self) -> list[str]:
        """The text of each of `tokens`. This is much the quicker, where nothing else is needed."""
        found: list[str] = []
        for whole, start, end in self._divisions():
            found += [whole.text] if whole else _SPELLING.findall(self.printed, start, end)
        return found

    def _divisions(self) -> Iterator[tuple[Token | None, int, int]]:
        """Each stretch that is a token by itself, and the parts of `printed` between those."""
        start = end = 0
        for stretch in self.stretches:
            if stretch.kind not in _RUNS_ON:
                yield None, start, end
                start = end + len(stretch.text)
                yield stretch, end, start
            elif stretch.is_a_mark and self.source[stretch.start] in "[]":
                # Another tool's [[keyword]] is a word by itself.
                yield None, start, end
                start = end
            end += len(stretch.text)
        yield None, start, end

    def typed_at(self, start: int, end: int) -> tuple[int, int]:
        """Where a part of `printed` starts and ends in the source."""
        first, into_first = self._stretch_at(start)
        last, into_last = self._stretch_at(end - 1)
        is_at_its_end = into_last + 1 == len(last.text)
        return first.start + into_first, last.end if is_at_its_end else last.start + into_last + 1

    def style_at(self, at: int) -> Style:
        """That of a character of `printed`."""
        return self._stretch_at(at)[0].style

    def printed_at(self, offset: int) -> int:
        """Where in `printed` the source is at this offset."""
        index = bisect_right(self._typed_starts, offset) - 1
        stretch = self.stretches[index]
        return self._starts[index] + min(offset - stretch.start, len(stretch.text))

    def with_its_marks(self, start: int, end: int) -> tuple[int, int]:
        """A part of the source, widened over the markup that opens before it and closes after."""
        stretches = self.stretches
        before = bisect_left(self._typed_starts, start) - 1
        while before >= 0 and stretches[before].kind is Kind.OPEN:
            start, before = stretches[before].start, before - 1
        after = bisect_left(self._typed_starts, end)
        while after < len(stretches) and stretches[after][:3] == (Kind.CLOSE, "", end):
            end, after = stretches[after].end, after + 1
        return start, end

    def without(self, start: int, end: int) -> str:
        """The source with a part of `printed` cut out, and any markup that is left empty."""
        first, last = self.typed_at(start, end)
        kept: list[str] = []
        # For each mark that has opened since the last text: the style before it, and its place.
        opened: dict[Style, int] = {}
        style = Style()
        for each in self.stretches:
            typed = self.source[each.start : each.end]
            if each.kind is Kind.OPEN:
                opened[style] = len(kept)
            elif each.kind is Kind.CLOSE and each.style in opened:
                del kept[opened.pop(each.style) :]
                typed = ""
            elif each.kind is not Kind.CLOSE:
                typed = typed[: max(first - each.start, 0)] + typed[max(last - each.start, 0) :]
            if typed and each.kind is not Kind.OPEN:
                opened.clear()
            kept.append(typed)
            style = each.style
        return "".join(kept)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(stretch.text) for stretch in self.stretches)]

    @cached_property
    def _typed_starts(self) -> list[int]:
        return [stretch.start for stretch in self.stretches]

    def _stretch_at(self, at: int) -> tuple[Token, int]:
        """The stretch that holds a character of `printed`, and how far into it that is."""
        index = bisect_right(self._starts, at) - 1
        return self.stretches[index], at - self._starts[index]
