r"""Reading markup: stars, tags, `{icons}`, line breaks and backslashes.

Whatever is not clearly markup is text.
"""

import re
from itertools import accumulate, islice
from typing import NamedTuple

from cardgen.base.shipped_files import word_list
from cardgen.text.stars import EMPHASIS_OF_STARS, Stars, paired_stars
from cardgen.text.tags import BOLD, ITALIC, TAG, Tag, partners
from cardgen.text.tokens import Kind, Style, Token


class Markup(NamedTuple):
    """What counts as markup. A newline is always a line break."""

    # Stars, and with them backslashes.
    stars: bool = False
    icons: bool = False
    # Those for bold, italic and a line break.
    tags: bool = False
    # Any tag names a style, and an icon may have a number in it.
    styles: bool = False
    # Other tools' tags and [[keywords]].
    foreign: bool = False


STANDARD = Markup(stars=True, icons=True, tags=True)
# By the value of a template's `markup`.
MARKUPS = {
    "standard": STANDARD,
    "true": Markup(stars=True, icons=True),
    "false": Markup(),
    "emphasis": Markup(stars=True),
    "tags": Markup(stars=True, tags=True),
    "rich": Markup(stars=True, icons=True, tags=True, styles=True),
}
# For the checker and for play, which cannot know what template or tool will print the text.
ANY = Markup(stars=True, icons=True, tags=True, foreign=True)

# A name's accents may be characters of their own, as macOS writes them in the names of files.
_ICON = re.compile(
    r"(?<!\{)\{[^\W_][\w\u0300-\u036f\u3099\u309a/+-]*+(?P<label>:[\w+*−-]{1,4})?\}(?!\})"
)

MAY_BE_MARKUP = re.compile(r"[\\{*\n<\[\]]")
_CANDIDATE = re.compile(
    rf"(?={MAY_BE_MARKUP.pattern})"
    rf"(?:\*+|\n|\\[\\*{{}}n<]|{_ICON.pattern}|{TAG.pattern}|\[\[|\]\](?!\]))"
)
# In a web page, each of these starts a new line.
_BLOCKS = frozenset(("hr", "p", "div", "blockquote", "li", "ul", "ol"))
_AFTER_A_BREAK_TAG = re.compile(" ?\n?")
_WORD_IN_N = re.compile(r"(?<=[A-Za-z:]\\)n[aeiou][a-z]+")
# These may start a line in another language, though an n makes each an English word.
_OTHER_LANGUAGES = ("ab", "est", "et", "il", "un")
_TEX_COMMAND = re.compile(r"n[a-z]+\{")
_DEEPEST_STYLES = 8
_PLAIN = Style()


class _Found(NamedTuple):
    """What may be markup. Stars are TEXT, and tags are TAG, until their partners are known."""

    kind: Kind
    text: str
    start: int
    end: int
    tag: Tag | None = None


def read_markup(source: str, markup: Markup) -> list[Token]:
    """The whole of the source, in order: its markup, and the TEXT between."""
    if not MAY_BE_MARKUP.search(source):
        return [Token(Kind.TEXT, source, 0, len(source), _PLAIN)] if source else []
    found = _candidates(source, markup)
    closers = _paired_tags(found, markup) if "</" in source else {}
    marks = {*closers, *closers.values()}
    if "*" in source:
        marks |= paired_stars(_stars(source, found, marks))
    styles = _Styles(markup)
    tokens, position, style = [], 0, _PLAIN
    for key, (kind, text, start, end, tag) in enumerate(found):
        if kind is Kind.TEXT and key not in marks:
            continue
        if position < start:
            tokens.append(Token(Kind.TEXT, source[position:start], position, start, style))
        if key in marks:
            kind = styles.tagged(tag, closers.get(key, key)) if tag else styles.starred(len(text))
            text, style = "", styles.now()
        tokens.append(Token(kind, text, start, end, style))
        position = end
    if position < len(source):
        tokens.append(Token(Kind.TEXT, source[position:], position, len(source), style))
    return tokens


def _candidates(source: str, markup: Markup) -> list[_Found]:
    found: list[_Found] = []
    position = taken = 0
    while match := _CANDIDATE.search(source, position):
        if each := _candidate(match, markup, taken):
            found.append(each)
            position = taken = each.end
        else:
            position = match.start() + 1
    return found


def _candidate(match: re.Match[str], markup: Markup, taken: int) -> _Found | None:
    """The source before `taken` belongs to other markup."""
    typed, (start, end) = match[0], match.span()
    sign = typed[0]
    if sign == "\n":
        return _Found(Kind.BREAK, "\n", start, end)
    if sign == "*":
        return _Found(Kind.TEXT, typed, start, end) if markup.stars else None
    if sign == "{":
        is_read = markup.icons and (markup.styles or markup.foreign or not match["label"])
        return _Found(Kind.ICON, typed, start, end) if is_read else None
    if sign == "<":
        return _tag(match, markup, taken) if markup.tags else None
    if sign == "\\":
        return _escape(match.string, start, markup) if markup.stars else None
    kind = Kind.OPEN if sign == "[" else Kind.CLOSE
    return _Found(kind, "", start, end) if markup.foreign else None


def _tag(match: re.Match[str], markup: Markup, taken: int) -> _Found:
    source, tag, (start, end) = match.string, Tag.of(match), match.span()
    if not (tag.is_a_break or (markup.foreign and tag.name in _BLOCKS)):
        return _Found(Kind.TAG, match[0], start, end, tag)
    # People put a space on each side of a break's tag, or start a new line after it.
    if start > taken and source[start - 1] == " ":
        start -= 1
    after = _AFTER_A_BREAK_TAG.match(source, end)
    return _Found(Kind.BREAK, "\n", start, after.end() if after else end)


def _escape(source: str, start: int, markup: Markup) -> _Found | None:
    sign = source[start + 1]
    if sign == "n":
        is_tex = not markup.icons and _TEX_COMMAND.match(source, start + 1)
        is_text = is_tex or _starts_a_word(source, start + 1)
        return None if is_text else _Found(Kind.BREAK, "\n", start, start + 2)
    if sign == "<" and not (markup.tags and TAG.match(source, start + 1)):
        return None
    return _Found(Kind.SIGN, sign, start, start + 2)


def _starts_a_word(source: str, at: int) -> bool:
    r"""In "south\north" the n belongs to a word, and the backslash is only a slash."""
    word = _WORD_IN_N.match(source, at)
    if not word or word[0][1:] in _OTHER_LANGUAGES:
        return False
    words = word_list("english-common")
    return word[0] in words and word[0][1:] not in words


def _paired_tags(found: list[_Found], markup: Markup) -> dict[int, int]:
    def is_read(tag: Tag) -> bool:
        return bool(tag.emphasis) or markup.foreign or (markup.styles and not tag.has_attributes)

    def is_a_symbol(opener: _Found, closer: _Found) -> bool:
        """A web page draws an icon with a pair of tags that holds nothing."""
        tag = opener.tag
        return bool(tag and tag.has_attributes and opener.end == closer.start)

    pairs = partners((key, f.tag) for key, f in enumerate(found) if f.tag and is_read(f.tag))
    return {
        last: first for last, first in pairs.items() if not is_a_symbol(found[first], found[last])
    }


def _stars(source: str, found: list[_Found], tags: set[int]) -> list[Stars]:
    """A star is judged by what is printed beside it, so the paired `tags` are left out."""
    parts: list[str] = []
    position = 0
    for key, each in enumerate(found):
        parts += source[position : each.start], "" if key in tags else each.text
        position = each.end
    printed = "".join(parts) + source[position:]
    ends = list(accumulate(map(len, parts)))
    runs = []
    for key, each in enumerate(found):
        if each.kind is Kind.TEXT:
            start, end = ends[2 * key], ends[2 * key + 1]
            before, after = printed[max(start - 3, 0) : start], printed[end : end + 1]
            follows_a_tag = key - 1 in tags and found[key - 1].end == each.start
            runs.append(Stars(key, end - start, before, after, follows_a_tag))
    return runs


class _Styles:
    """The stars and tags that are open."""

    def __init__(self, markup: Markup) -> None:
        self._has_named_styles = markup.styles
        self._starred = {BOLD: False, ITALIC: False}
        self._tagged = {BOLD: 0, ITALIC: 0}
        self._names: dict[int, str] = {}

    def starred(self, length: int) -> Kind:
        for emphasis in EMPHASIS_OF_STARS[length]:
            self._starred[emphasis] = not self._starred[emphasis]
        return Kind.OPEN if self._starred[emphasis] else Kind.CLOSE

    def tagged(self, tag: Tag, opener: int) -> Kind:
        if tag.emphasis and not self._has_named_styles:
            self._tagged[tag.emphasis] += -1 if tag.closes else 1
        elif tag.closes:
            del self._names[opener]
        else:
            self._names[opener] = tag.name
        return Kind.CLOSE if tag.closes else Kind.OPEN

    def now(self) -> Style:
        bold = self._starred[BOLD] or self._tagged[BOLD] > 0
        italic = self._starred[ITALIC] or self._tagged[ITALIC] > 0
        if not self._names:
            return Style(bold, italic)
        innermost = tuple(islice(reversed(self._names.values()), _DEEPEST_STYLES))
        return Style(bold, italic, innermost[::-1])
