"""Markdown as blocks, each drawn by the rulebook template's component of the same name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.footnote import footnote_plugin

from cardgen.base.findings import Findings, Problem, Span
from cardgen.layout.rulebook.expansion import Expanded
from cardgen.layout.rulebook.inline import fragments_in
from cardgen.layout.text.markup import BREAK, Fragment, Marked
from cardgen.model.game import Card, Game
from cardgen.model.references import find_card, is_translated


@dataclass(frozen=True, slots=True)
class Block:
    """`parts` are the words or rows between which the block may break, at `variables[divides]`.

    The blocks of a quotation that holds more than paragraphs share a box. Each has that
    quotation's place as its `quoted_at`.
    """

    component: str
    span: Span
    variables: dict[str, Any] = field(default_factory=dict)
    divides: str | None = None
    parts: tuple[Any, ...] = ()
    is_wide: bool = False
    quoted_at: Span | None = None
    opens_its_box: bool = False

    @property
    def heading_level(self) -> int:
        return int(self.variables.get("level", 0))

    def with_parts(self, parts: tuple[Any, ...], continued: bool = False) -> "Block":
        assert self.divides
        content = Marked.of(list(parts)) if self.divides == "content" else parts
        variables = self.variables | {self.divides: content}
        if continued and "marker" in variables:
            variables["marker"] = ""
        return replace(self, variables=variables, parts=parts)


class BlockReader:
    def __init__(self, expanded: Expanded, file: str, game: Game, findings: Findings) -> None:
        self._expanded, self._file = expanded, file
        self._game, self._findings = game, findings

    def read(self) -> list[Block]:
        parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(footnote_plugin)
        # A block of HTML would swallow the Markdown in it.
        parser.disable("html_block")
        parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
        # Names have spaces, which Markdown allows in a picture's address only within <>.
        markdown = re.sub(
            r'\]\(((?:card|back):[^"()<>\n]*?)( "wide")?\)', r"](<\1>\2)", self._expanded.markdown
        )
        notes: dict[str, Any] = {}
        tree = SyntaxTreeNode(parser.parse(markdown, notes))
        for label, number in notes.get("footnotes", {}).get("refs", {}).items():
            if number < 0:
                self._tell_of_an_unused_footnote(label[1:], markdown)
        return [block for node in tree.children for block in self._blocks(node, "paragraph", {})]

    def _tell_of_an_unused_footnote(self, label: str, markdown: str) -> None:
        line = markdown.count("\n", 0, max(markdown.find(f"[^{label}]:"), 0))
        message = f"nothing refers to the footnote [^{label}], so it is not printed"
        self._warn(message, f'write "[^{label}]" where it belongs, or take it out', line)

    def _span(self, line: int) -> Span:
        lines = self._expanded.source_lines
        return Span(self._file, lines[min(line, len(lines) - 1)])

    def _warn(self, message: str, hint: str, line: int) -> None:
        self._findings.tell("warning", "rulebook-markup", message, self._span(line), hint)

    def _blocks(
        self, node: SyntaxTreeNode, component: str, within: dict[str, Any]
    ) -> Iterator[Block]:
        span = self._span(_line_of(node))
        if node.type == "heading":
            level = int(node.tag[1])
            variables = {"content": self._only_words(node), "level": level}
            yield Block(f"heading{min(level, 3)}", span, variables, is_wide=level == 1)
        elif node.type == "paragraph":
            yield from self._paragraph(node, Block(component, span, within, "content"))
        elif node.type in ("bullet_list", "ordered_list"):
            yield from self._list(node, within.get("depth", -1) + 1)
        elif node.type == "blockquote":
            yield from self._quotation(node, span)
        elif node.type == "footnote_block":
            yield Block("divider", span)
            yield from self._list(node, 0)
        elif node.type == "footnote_anchor":
            return
        elif node.type == "table":
            yield self._table(node, span)
        elif node.type == "hr":
            yield Block("divider", span)
        else:
            lines = self._expanded.restore(node.content).rstrip("\n").split("\n")
            fragments = [fragment for line in lines for fragment in (Fragment(line or " "), BREAK)]
            yield Block("quote", span, {}, "content").with_parts(tuple(fragments[:-1]))

    def _quotation(self, node: SyntaxTreeNode, span: Span) -> Iterator[Block]:
        has_pictures = any(each.type == "image" for each in node.walk())
        if not has_pictures and all(child.type == "paragraph" for child in node.children):
            for child in node.children:
                yield from self._blocks(child, "quote", {})
            return
        blocks = (
            block for child in node.children for block in self._blocks(child, "paragraph", {})
        )
        for index, block in enumerate(blocks):
            yield replace(block, is_wide=False, quoted_at=span, opens_its_box=not index)

    def _paragraph(self, node: SyntaxTreeNode, block: Block) -> Iterator[Block]:
        if words := _words(self._inline(node)):
            yield block.with_parts(words)
        images = [child for child in node.walk() if child.type == "image"]
        pictures = []
        for image in images:
            source = self._expanded.restore(str(image.attrs["src"]))
            scheme, _, target = source.partition(":")
            caption = Marked.of(self._inline(image))
            is_wide = image.attrs.get("title") == "wide"
            if scheme == "component":
                yield Block(target, block.span, {"caption": caption}, is_wide=is_wide)
            else:
                is_card = scheme in ("card", "back")
                picture = {
                    "card": self._card(target) if is_card else None,
                    "image": None if is_card else source,
                }
                side = "back" if scheme == "back" else "front"
                pictures.append(picture | {"side": side, "caption": caption})
        if pictures:
            is_wide = any(image.attrs.get("title") == "wide" for image in images)
            yield Block("figure", block.span, {"pictures": tuple(pictures)}, is_wide=is_wide)

    def _card(self, reference: str) -> Card | str:
        """A reference to no card is left for its picture to report."""
        try:
            return find_card(reference, self._game, is_translated(self._game.source, "rules"))
        except Problem:
            return reference

    def _list(self, node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            marker = "•" if node.type == "bullet_list" else f"{number}."
            for child in item.children:
                yield from self._blocks(child, "item", {"marker": marker, "depth": depth})
                marker = ""

    def _table(self, node: SyntaxTreeNode, span: Span) -> Block:
        def cell(cell: SyntaxTreeNode) -> dict[str, Any]:
            align = str(cell.attrs.get("style", "left")).removeprefix("text-align:")
            return {"content": self._only_words(cell), "align": align}

        head, *body = (tuple(map(cell, row.children)) for row in node.walk() if row.type == "tr")
        return Block("table", span, {"head": head}, "rows").with_parts(tuple(body))

    def _inline(self, node: SyntaxTreeNode) -> list[Fragment]:
        def warn(message: str, hint: str, lines_in: int) -> None:
            self._warn(message, hint, _line_of(node) + lines_in)

        return fragments_in(node, self._expanded, warn)

    def _only_words(self, node: SyntaxTreeNode) -> Marked:
        if any(each.type == "image" for each in node.walk()):
            message = "a picture in a heading or a table is not printed"
            self._warn(message, "give it a paragraph of its own, or use an {icon}", _line_of(node))
        return Marked.of(self._inline(node))


def _line_of(node: SyntaxTreeNode) -> int:
    """From 0, in the expanded Markdown. A cell or a picture is on the line of what holds it."""
    holder: SyntaxTreeNode | None = node
    while holder and not holder.is_root:
        if holder.map:
            return holder.map[0]
        holder = holder.parent
    return 0


def _words(fragments: list[Fragment]) -> tuple[Fragment, ...]:
    """Fragments divided after each space. Nothing is left of text that is all spaces."""
    if not any(fragment.text.strip() for fragment in fragments):
        return ()
    words: list[Fragment] = []
    for fragment in fragments:
        *spaced, last = fragment.text.split(" ")
        words += (
            fragment._replace(text=word) for word in (*(w + " " for w in spaced), last) if word
        )
    return tuple(words)
