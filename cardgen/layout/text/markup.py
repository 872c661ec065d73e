"""Card text as the fragments that are set."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardgen.source.nodes import Styled
from cardgen.text.markup import MARKUPS, read_markup
from cardgen.text.tokens import Kind, Style, Token


class Fragment(NamedTuple):
    """A stretch of text in one style, an icon's name, or a line break.

    `styles` are named from the outermost in. A reminder's fragments have its number, from 1.
    """

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    styles: tuple[str, ...] = ()
    reminder: int = 0


class Marked(str):
    """Text whose markup has already been read."""

    fragments: list[Fragment]

    @classmethod
    def of(cls, fragments: list[Fragment]) -> "Marked":
        marked = cls("".join(f"{{{f.text}}}" if f.is_icon else f.text for f in fragments))
        marked.fragments = fragments
        return marked


BREAK = Fragment("\n")


def parse_markup(text: str, markup: str = "standard") -> list[Fragment]:
    """`markup` is the value of that property."""
    return _fragments(read_markup(text, MARKUPS[markup]))


def plain_fragments(text: str) -> list[Fragment]:
    """Text with no markup but its line breaks."""
    return parse_markup(text, "false")


def styled_fragments(text: Styled, markup: str, is_italic: bool) -> list[Fragment]:
    """A workbook's own emphasis. In italic type it stays italic, where stars would reverse it."""
    whole = "".join(run.text for run in text.runs)
    stripped = len(whole) - len(whole.lstrip())
    edges = accumulate((len(run.text) for run in text.runs), initial=-stripped)
    runs = list(zip(text.runs, pairwise(edges), strict=True))

    def divided(stretches: list[Token]) -> Iterator[Token]:
        index = 0
        for stretch in stretches:
            at, (bold, italic, names) = stretch.start, stretch.style
            while at < stretch.end:
                run, (_, run_end) = runs[index]
                if run_end <= at:
                    index += 1
                    continue
                is_text = stretch.kind is Kind.TEXT
                end = min(run_end, stretch.end) if is_text else stretch.end
                style = Style(
                    bold or run.is_bold, italic or (run.is_italic and not is_italic), names
                )
                yield Token(stretch.kind, text[at:end] if is_text else stretch.text, at, end, style)
                at = end

    return _fragments(divided(read_markup(str(text), MARKUPS[markup])))


def _fragments(stretches: Iterable[Token]) -> list[Fragment]:
    fragments: list[Fragment] = []
    # The style of the last fragment, if more text may be added to it.
    last = None
    for kind, text, _, _, style in stretches:
        if not text:
            continue
        if kind is Kind.BREAK or kind is Kind.ICON:
            icon = Fragment(text[1:-1], is_icon=True, styles=style.names)
            fragments.append(BREAK if kind is Kind.BREAK else icon)
            last = None
        elif style == last:
            fragments[-1] = fragments[-1]._replace(text=fragments[-1].text + text)
        else:
            fragments.append(Fragment(text, style.bold, style.italic, False, style.names))
            last = style
    return fragments
