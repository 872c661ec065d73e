r"""Card text: `**bold**`, `*italic*`, `{icon}`, and a line break for a newline or a typed `\n`.

Whatever is not clearly markup is printed as typed.
"""

import re
from typing import NamedTuple

from cardgen.base.shipped_files import word_list
from cardgen.source.nodes import Styled


class Piece(NamedTuple):
    """A stretch of text in one style, an icon's name, or a line break.

    `styles` are named from the outermost in. A reminder's pieces have its number, from 1.
    """

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    styles: tuple[str, ...] = ()
    reminder: int = 0


class Marked(str):
    """Text whose markup has already been read."""

    pieces: list[Piece]

    @classmethod
    def of(cls, pieces: list[Piece]) -> "Marked":
        marked = cls("".join(f"{{{p.text}}}" if p.is_icon else p.text for p in pieces))
        marked.pieces = pieces
        return marked


BREAK = Piece("\n")
ICON = re.compile(r"(?<!\{)\{([^\W_][\w/+-]*)\}(?!\})")

_TOKEN = re.compile(rf"(?=[\\{{*\n])(?:\\([\\*{{}}n])|{ICON.pattern}|(\n)|(\*+))")
# In rich text, an icon may have a number in it.
_RICH_TOKEN = re.compile(_TOKEN.pattern.replace(r"[\w/+-]*)", r"[\w/+-]*(?::[\w+*−-]{1,4})?)"))
_TOKENS = {"true": _TOKEN, "rich": _RICH_TOKEN}
_MAY_BE_MARKUP = re.compile(r"[\\{*\n]")
_EMPHASIS = re.compile(r"\\(n)(?![a-z]+\{)|(?!)()|(\n)|(\*+)")
_TAGGED = re.compile(r"<(b|i|strong|em)>((?:(?!<\1>).)*?)</\1>", re.IGNORECASE | re.DOTALL)
_BREAK_TAG = re.compile(r" ?<br ?/?> ?\n?", re.IGNORECASE)
_DEEPEST_TAGS = 4
_BETWEEN_LETTERS = re.compile(r"(?<=[A-Za-z])\\(n[aeiou][a-z]+)")
_FOREIGN = re.compile(
    r"</?(?!(?:b|i|strong|em|br)\b)[a-z][^<>]{0,60}>|\{[\w/+-]{1,30}\}|\[/\w{1,9}\]|\[\[[^][]{1,40}\]\]"
    r"|@\[\w{1,30}\]|(?<!\w):[A-Za-z][\w-]{1,30}:(?!\w)|\\[a-z]{2,20}\{"
)


def plain_pieces(text: str) -> list[Piece]:
    """Text with no markup but its line breaks."""
    return [Piece(part) for part in re.split(r"(\n)", text) if part]


def parse_markup(text: str, markup: str = "true") -> list[Piece]:
    """`markup` is the text's style. Only in "true" and "rich" are braces markup."""
    if markup == "tags" and ("<" in text or "\\" in text):
        return _with_tags(text)
    if not _MAY_BE_MARKUP.search(text):
        return [Piece(text)] if text else []
    tokens = list(_TOKENS.get(markup, _EMPHASIS).finditer(text))
    toggles = _pair_stars(text, [token for token in tokens if token[4]]) if "*" in text else {}
    pieces: list[Piece] = []
    bold = italic = False
    pending, position = "", 0
    for token in tokens:
        escaped, icon, _, stars = token.groups()
        pending += text[position : token.start()]
        position = token.end()
        if (escaped and escaped != "n") or (stars and token.start() not in toggles):
            pending += escaped or stars
            continue
        if pending:
            pieces.append(Piece(pending, bold, italic))
            pending = ""
        if stars:
            bold ^= len(stars) >= 2
            italic ^= len(stars) != 2
        else:
            pieces.append(Piece(icon, is_icon=True) if icon else BREAK)
    pending += text[position:]
    if pending:
        pieces.append(Piece(pending, bold, italic))
    return pieces


def styled_pieces(text: Styled, markup: str, is_italic: bool) -> list[Piece]:
    """A workbook's own emphasis. In italic type it stays italic, where stars would reverse it."""
    texts = [run.text for run in text.runs]
    texts[0] = texts[0].lstrip()
    pieces = [
        piece
        for run, words in zip(text.runs, texts, strict=True)
        for piece in _emphasised(
            parse_markup(words, markup), run.is_bold, run.is_italic and not is_italic
        )
    ]
    while pieces and not pieces[-1].text.strip():
        pieces.pop()
    return pieces


def _emphasised(pieces: list[Piece], bold: bool, italic: bool) -> list[Piece]:
    return [
        piece
        if piece == BREAK
        else piece._replace(bold=piece.bold or bold, italic=piece.italic or italic)
        for piece in pieces
    ]


def _with_tags(text: str, depth: int = 0) -> list[Piece]:
    """`<b>`, `<i>` and `<br>` do what they say. A tag that is never closed prints as typed."""
    if depth >= _DEEPEST_TAGS:
        return _between_tags(text)
    pieces: list[Piece] = []
    position = 0
    for tag in _TAGGED.finditer(text):
        is_bold = tag[1].lower() in ("b", "strong")
        pieces += _between_tags(text[position : tag.start()])
        pieces += _emphasised(_with_tags(tag[2], depth + 1), is_bold, not is_bold)
        position = tag.end()
    return pieces + _between_tags(text[position:])


def _between_tags(text: str) -> list[Piece]:
    pieces: list[Piece] = []
    start = 0
    text = _BREAK_TAG.sub("\n", text)
    for slash in _BETWEEN_LETTERS.finditer(text):
        words = word_list("english-common")
        # In "south\north" the n belongs to a word, and the backslash is only a slash.
        if slash[1] in words and slash[1][1:] not in words:
            pieces += [*parse_markup(text[start : slash.start()], "emphasis"), Piece("\\")]
            start = slash.start() + 1
    return pieces + parse_markup(text[start:], "emphasis")


def foreign_markup(text: str) -> str | None:
    """The first thing in a bare file's text that looks like markup, and is none here."""
    found = _FOREIGN.search(text)
    return found[0] if found else None


def _pair_stars(text: str, runs: list[re.Match[str]]) -> set[int]:
    """Where the stars are that open or close emphasis. `2 * 3` and `2*3*4` have none."""
    paired: set[int] = set()
    # For italic (1) and bold (2), the run that opened it. Three stars stand for both.
    opened: dict[int, re.Match[str]] = {}
    half_closed: list[re.Match[str]] = []
    for run in runs:
        kinds = {1: [1], 2: [2], 3: [1, 2]}.get(len(run[0]))
        if not kinds:
            continue
        before, after = text[run.start() - 1 : run.start()], text[run.end() : run.end() + 1]
        if len(run[0]) == 1 and _is_a_value(text, run):
            continue
        if before.strip() and all(kind in opened for kind in kinds):
            openers = [opened.pop(kind) for kind in kinds]
            if openers[0] in opened.values():
                half_closed = [run]
                continue
            if any(len(opener[0]) == 3 for opener in openers) and len(kinds) == 1:
                openers += half_closed
            paired.update(match.start() for match in (run, *openers))
        elif after.strip() and not _joins(before, len(run[0])):
            opened.update(dict.fromkeys(kinds, run))
    return paired


def _joins(before: str, stars: int) -> bool:
    """Whether a star after this character reads as multiplication, or as a footnote."""
    return before.isdigit() or (stars == 1 and before.isascii() and before.isalpha())


def _is_a_value(text: str, star: re.Match[str]) -> bool:
    """Whether the star stands for a number, as in `*/*`, `*/4` and `1+*/1+*`."""
    before, after = text[: star.start()][-3:], text[star.end() :][:2]
    is_alone_before = not before or before[-1] in " (\n"
    is_alone_after = not after or after[0] in " ).,;\n"
    return bool(
        (is_alone_before and after[:1] == "/")
        or (is_alone_after and before[-1:] == "/")
        or (re.search(r"\d[+-]$", before) and (after[:1] == "/" or "/" in before))
    )
