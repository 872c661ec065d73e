"""The text of one paragraph, heading or cell of Markdown, as pieces."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from markdown_it.tree import SyntaxTreeNode

from cardgen.layout.rulebook.expansion import HELD, Expanded
from cardgen.layout.text.looks import STRUCK
from cardgen.layout.text.markup import BREAK, Piece, parse_markup
from cardgen.text.markup import Markup, read_markup
from cardgen.text.tags import BOLD, ITALIC, Tag, partners, tag_in
from cardgen.text.tokens import Kind

_ICONS = Markup(icons=True)
_LOOK_OF_A_NODE = {"strong": BOLD, "em": ITALIC, "s": STRUCK}
_LOOK_OF_A_TAG = {
    "s": STRUCK,
    "del": STRUCK,
    "strike": STRUCK,
    "u": "u",
    "sup": "sup",
    "sub": "sub",
}
_STYLES = tuple(dict.fromkeys(_LOOK_OF_A_TAG.values()))
# Markdown takes the middle of "a <b and c> d" for a tag.
_ONLY_WORDS = re.compile(r"<\w+(?:\s+\w+)+>")
_FOOTNOTE = re.compile(r"\[\^[^\s\]]{1,40}\]")
_UNBROKEN = re.compile(r"[^/?-]{24}(?=[^/?-]{21})")
_HTML_HINT = "use Markdown for it, or put a backslash before the < to print it"

# It is given a message, a hint, and how many lines into the text the fault is.
Warn = Callable[[str, str, int], None]


def pieces_in(node: SyntaxTreeNode, expanded: Expanded, warn: Warn) -> list[Piece]:
    """Its pictures are left out."""
    pieces: list[Piece] = []
    for piece in _Inline(node, expanded, warn).pieces(node):
        # The spaces round a break's tag would push a centred line aside.
        if piece == BREAK and pieces and pieces[-1].text.endswith(" "):
            pieces[-1] = pieces[-1]._replace(text=pieces[-1].text.rstrip(" "))
        elif pieces[-1:] == [BREAK] and not pieces[-1].is_icon:
            piece = piece._replace(text=piece.text.lstrip(" "))
        pieces += [piece] if piece.text else []
    return [piece for piece in pieces if piece.text]


class _Inline:
    def __init__(self, root: SyntaxTreeNode, expanded: Expanded, warn: Warn) -> None:
        self._expanded, self._warn = expanded, warn
        self._looks = Counter[str]()
        self._line = 0
        html = (node for node in root.walk() if node.type == "html_inline")
        tags = ((id(node), tag_in(node.content.lower())) for node in html)
        pairs = partners((key, tag) for key, tag in tags if tag and _look_of(tag))
        self._paired = {*pairs, *pairs.values()}

    def pieces(self, node: SyntaxTreeNode) -> Iterator[Piece]:
        for child in node.children:
            if child.type in ("text", "text_special"):
                yield from self._text(child.content)
            elif child.type == "code_inline":
                yield self._piece(self._expanded.restore(child.content))._replace(bold=True)
            elif child.type in ("softbreak", "hardbreak"):
                self._line += 1
                yield self._piece(" ") if child.type == "softbreak" else BREAK
            elif child.type == "html_inline":
                yield from self._html(child)
            elif child.type == "footnote_ref":
                yield Piece(str(child.meta["id"] + 1), styles=("sup",))
            elif child.type == "link":
                yield from self._link(child)
            elif child.type != "image":
                look = _LOOK_OF_A_NODE.get(child.type, "")
                self._looks[look] += 1
                yield from self.pieces(child)
                self._looks[look] -= 1

    def _piece(self, text: str) -> Piece:
        looks = self._looks
        styles = tuple(style for style in _STYLES if looks[style])
        return Piece(text, looks[BOLD] > 0, looks[ITALIC] > 0, styles=styles)

    def _text(self, text: str) -> Iterator[Piece]:
        """Text with `{icon}` in it, and values, which have the markup of cards."""
        if mark := _FOOTNOTE.search(text):
            hint = f'add a line that starts with "{mark[0]}:"'
            self._warn(f"the footnote {mark[0]} has no text", hint, self._line)
        for index, part in enumerate(HELD.split(text)):
            if index % 2:
                yield from map(self._of_a_value, parse_markup(self._expanded.values[int(part)]))
                continue
            for stretch in read_markup(part, _ICONS):
                is_icon = stretch.kind is Kind.ICON
                yield (
                    Piece(stretch.icon_name, is_icon=True) if is_icon else self._piece(stretch.text)
                )

    def _of_a_value(self, piece: Piece) -> Piece:
        if piece.is_icon or piece == BREAK:
            return piece
        own = self._piece(piece.text)
        return own._replace(bold=own.bold or piece.bold, italic=own.italic ^ piece.italic)

    def _link(self, link: SyntaxTreeNode) -> Iterator[Piece]:
        """Paper has no links, so an address is spelt out, unless it is a place in the rulebook."""
        words = list(self.pieces(link))
        address = self._expanded.restore(str(link.attrs["href"])).removeprefix("mailto:")
        if "".join(piece.text for piece in words) in (address, f"mailto:{address}"):
            yield from (piece._replace(text=_divisible(piece.text)) for piece in words)
            return
        yield from words
        if address and not address.startswith("#"):
            yield self._piece(f" ({_divisible(address)})")

    def _html(self, node: SyntaxTreeNode) -> Iterator[Piece]:
        typed, tag = self._expanded.restore(node.content), tag_in(node.content.lower())
        if tag and tag.is_a_break:
            yield BREAK
        elif tag and id(node) in self._paired:
            self._looks[_look_of(tag) or ""] += -1 if tag.closes else 1
        elif not typed.startswith("<!--"):
            yield self._piece(typed.replace("\n", " "))
            if tag and _look_of(tag):
                hint = "open and close it in one paragraph"
                self._warn(f'"{typed}" has no partner, and prints as typed', hint, self._line)
            elif not _ONLY_WORDS.fullmatch(typed):
                message = f'the HTML "{" ".join(typed.split())[:60]}" prints as typed'
                self._warn(message, _HTML_HINT, self._line)
        self._line += node.content.count("\n")


def _divisible(address: str) -> str:
    """A part that is too long for a line gets places to break, which print nothing."""
    return _UNBROKEN.sub("\\g<0>\u200b", address)


def _look_of(tag: Tag) -> str | None:
    return tag.emphasis or _LOOK_OF_A_TAG.get(tag.name)
