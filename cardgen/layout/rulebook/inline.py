"""The text of one paragraph, heading or cell of Markdown, as fragments."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from markdown_it.tree import SyntaxTreeNode

from cardgen.base.findings import Problem
from cardgen.layout.rulebook.anchors import Anchors
from cardgen.layout.rulebook.expansion import HELD, Expanded
from cardgen.layout.text.looks import LINK, STRUCK
from cardgen.layout.text.markup import BREAK, Fragment, parse_markup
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
# Any other kind of address could run something when it is clicked.
_SAFE_ADDRESS = re.compile(r"(?i)(https?://|mailto:|#)")
_FOOTNOTE = re.compile(r"\[\^[^\s\]]{1,40}\]")
_UNBROKEN = re.compile(r"[^/?-]{24}(?=[^/?-]{21})")
_HTML_HINT = "use Markdown for it, or put a backslash before the < to print it"

# It is given a message, a hint, and how many lines into the text the fault is.
Warn = Callable[[str, str, int], None]


def fragments_in(
    node: SyntaxTreeNode, expanded: Expanded, anchors: Anchors, warn: Warn
) -> list[Fragment]:
    """Its pictures are left out."""
    fragments: list[Fragment] = []
    for fragment in _Inline(node, expanded, anchors, warn).fragments(node):
        # The spaces round a break's tag would push a centred line aside.
        if fragment == BREAK and fragments and fragments[-1].text.endswith(" "):
            fragments[-1] = fragments[-1]._replace(text=fragments[-1].text.rstrip(" "))
        elif fragments[-1:] == [BREAK] and not fragments[-1].is_icon:
            fragment = fragment._replace(text=fragment.text.lstrip(" "))
        elif fragments and _is_a_page_number(fragment) and fragments[-1].text.endswith(" "):
            fragments[-1] = fragments[-1]._replace(text=fragments[-1].text[:-1] + "\u00a0")
        fragments += [fragment] if fragment.text else []
    return [fragment for fragment in fragments if fragment.text]


def _is_a_page_number(fragment: Fragment) -> bool:
    """It stays on one line with the word before it."""
    return fragment.text.isdecimal() and any(s.startswith(f"{LINK}#") for s in fragment.styles)


class _Inline:
    def __init__(
        self, root: SyntaxTreeNode, expanded: Expanded, anchors: Anchors, warn: Warn
    ) -> None:
        self._expanded, self._anchors, self._warn = expanded, anchors, warn
        self._looks = Counter[str]()
        self._line = 0
        html = (node for node in root.walk() if node.type == "html_inline")
        tags = ((id(node), tag_in(node.content.lower())) for node in html)
        pairs = partners((key, tag) for key, tag in tags if tag and _look_of(tag))
        self._paired = {*pairs, *pairs.values()}

    def fragments(self, node: SyntaxTreeNode) -> Iterator[Fragment]:
        for child in node.children:
            if child.type in ("text", "text_special"):
                yield from self._text(child.content)
            elif child.type == "code_inline":
                yield self._fragment(self._expanded.restore(child.content))._replace(bold=True)
            elif child.type in ("softbreak", "hardbreak"):
                self._line += 1
                yield self._fragment(" ") if child.type == "softbreak" else BREAK
            elif child.type == "html_inline":
                yield from self._html(child)
            elif child.type == "footnote_ref":
                yield Fragment(str(child.meta["id"] + 1), styles=("sup",))
            elif child.type == "link":
                yield from self._link(child)
            elif child.type != "image":
                look = _LOOK_OF_A_NODE.get(child.type, "")
                self._looks[look] += 1
                yield from self.fragments(child)
                self._looks[look] -= 1

    def _fragment(self, text: str) -> Fragment:
        looks = self._looks
        styles = tuple(style for style in _STYLES if looks[style])
        return Fragment(text, looks[BOLD] > 0, looks[ITALIC] > 0, styles=styles)

    def _text(self, text: str) -> Iterator[Fragment]:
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
                    Fragment(stretch.icon_name, is_icon=True)
                    if is_icon
                    else self._fragment(stretch.text)
                )

    def _of_a_value(self, fragment: Fragment) -> Fragment:
        if fragment.is_icon or fragment == BREAK:
            return fragment
        own = self._fragment(fragment.text)
        return own._replace(bold=own.bold or fragment.bold, italic=own.italic ^ fragment.italic)

    def _link(self, link: SyntaxTreeNode) -> Iterator[Fragment]:
        """Paper has no links, so an address is spelt out. One with no words gives its page."""
        words, whole = list(self.fragments(link)), self._expanded.restore(str(link.attrs["href"]))
        address = whole.removeprefix("mailto:")
        if whole.startswith("#"):
            try:
                whole = "#" + self._anchors.named(whole)
            except Problem as problem:
                self._warn(problem.message, problem.hint or "", self._line)
                yield from words or [self._fragment("?")]
                return
            words = words or [self._fragment(self._anchors.page_of(whole[1:]))]
        elif "".join(fragment.text for fragment in words) in (address, whole):
            words = [fragment._replace(text=_divisible(fragment.text)) for fragment in words]
        elif address:
            words.append(self._fragment(f" ({_divisible(address)})"))
        styles = ("link", LINK + whole) if _SAFE_ADDRESS.match(whole) else ()
        yield from (fragment._replace(styles=fragment.styles + styles) for fragment in words)

    def _html(self, node: SyntaxTreeNode) -> Iterator[Fragment]:
        typed, tag = self._expanded.restore(node.content), tag_in(node.content.lower())
        if tag and tag.is_a_break:
            yield BREAK
        elif tag and id(node) in self._paired:
            self._looks[_look_of(tag) or ""] += -1 if tag.closes else 1
        elif not typed.startswith("<!--"):
            yield self._fragment(typed.replace("\n", " "))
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
