"""Markdown as blocks, each drawn by the rulebook template's component of the same name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from cardgen.base.findings import Span
from cardgen.layout.rulebook.expansion import HELD, Expanded
from cardgen.layout.text.markup import BREAK, Marked, Piece, parse_markup
from cardgen.text.markup import Markup, read_markup
from cardgen.text.tokens import Kind


@dataclass(frozen=True, slots=True)
class Block:
    """`parts` are the words or rows between which the block may break, at `variables[divides]`."""

    component: str
    span: Span
    variables: dict[str, Any] = field(default_factory=dict)
    divides: str | None = None
    parts: tuple[Any, ...] = ()
    is_wide: bool = False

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
    def __init__(self, expanded: Expanded, file: str) -> None:
        self._expanded = expanded
        self._file = file

    def read(self) -> list[Block]:
        parser = MarkdownIt("commonmark", {"html": False}).enable("table")
        parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
        # Names have spaces, which Markdown allows in a picture's address only within <>.
        markdown = re.sub(
            r'\]\(((?:card|back):[^"()<>\n]*?)( "wide")?\)', r"](<\1>\2)", self._expanded.markdown
        )
        tree = SyntaxTreeNode(parser.parse(markdown))
        return [block for node in tree.children for block in self._blocks(node, "paragraph", {})]

    def _blocks(
        self, node: SyntaxTreeNode, component: str, within: dict[str, Any]
    ) -> Iterator[Block]:
        span = Span(self._file, self._expanded.source_lines[node.map[0] if node.map else 0])
        if node.type == "heading":
            level = int(node.tag[1])
            variables = {"content": Marked.of(self._inline(node)), "level": level}
            yield Block(f"heading{min(level, 3)}", span, variables, is_wide=level == 1)
        elif node.type == "paragraph":
            yield from self._paragraph(node, Block(component, span, within, "content"))
        elif node.type in ("bullet_list", "ordered_list"):
            yield from self._list(node, within.get("depth", -1) + 1)
        elif node.type == "blockquote":
            for child in node.children:
                yield from self._blocks(child, "quote", {})
        elif node.type == "table":
            yield self._table(node, span)
        elif node.type == "hr":
            yield Block("divider", span)
        else:
            lines = self._expanded.restore(node.content).rstrip("\n").split("\n")
            pieces = [piece for line in lines for piece in (Piece(line or " "), BREAK)]
            yield Block("quote", span, {}, "content").with_parts(tuple(pieces[:-1]))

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
                    "card": target if is_card else None,
                    "image": None if is_card else source,
                }
                side = "back" if scheme == "back" else "front"
                pictures.append(picture | {"side": side, "caption": caption})
        if pictures:
            is_wide = any(image.attrs.get("title") == "wide" for image in images)
            yield Block("figure", block.span, {"pictures": tuple(pictures)}, is_wide=is_wide)

    def _list(self, node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            marker = f"{number}." if node.type == "ordered_list" else "•"
            for child in item.children:
                yield from self._blocks(child, "item", {"marker": marker, "depth": depth})
                marker = ""

    def _table(self, node: SyntaxTreeNode, span: Span) -> Block:
        def cell(cell: SyntaxTreeNode) -> dict[str, Any]:
            align = str(cell.attrs.get("style", "left")).removeprefix("text-align:")
            return {"content": Marked.of(self._inline(cell)), "align": align}

        head, *body = (tuple(map(cell, row.children)) for row in node.walk() if row.type == "tr")
        return Block("table", span, {"head": head}, "rows").with_parts(tuple(body))

    def _inline(
        self, node: SyntaxTreeNode, bold: bool = False, italic: bool = False
    ) -> list[Piece]:
        pieces: list[Piece] = []
        for child in node.children:
            if child.type in ("text", "text_special"):
                pieces += self._text(child.content, bold, italic)
            elif child.type == "code_inline":
                pieces.append(Piece(self._expanded.restore(child.content), True, italic))
            elif child.type in ("softbreak", "hardbreak"):
                pieces.append(Piece(" ", bold, italic) if child.type == "softbreak" else BREAK)
            elif child.type != "image":
                strong, slanted = child.type == "strong", child.type == "em"
                pieces += self._inline(child, bold or strong, italic or slanted)
                address = self._expanded.restore(str(child.attrs.get("href", "")))
                # Paper has no links, so an address is spelt out.
                if "://" in address and child.markup != "autolink":
                    pieces.append(Piece(f" ({address})", bold, italic))
        return pieces

    def _text(self, text: str, bold: bool, italic: bool) -> Iterator[Piece]:
        """Text with `{icon}` in it, and values, which have the markup of cards."""
        for index, part in enumerate(HELD.split(text)):
            if index % 2:
                for piece in parse_markup(self._expanded.values[int(part)]):
                    styled = Piece(piece.text, piece.bold or bold, piece.italic ^ italic)
                    yield piece if piece.is_icon or piece == BREAK else styled
                continue
            for each in read_markup(part, Markup(icons=True)):
                icon = Piece(each.icon_name, is_icon=True)
                yield icon if each.kind is Kind.ICON else Piece(each.text, bold, italic)


def _words(pieces: list[Piece]) -> tuple[Piece, ...]:
    """Pieces divided after each space. Nothing is left of text that is all spaces."""
    if not any(piece.text.strip() for piece in pieces):
        return ()
    words: list[Piece] = []
    for piece in pieces:
        *spaced, last = piece.text.split(" ")
        words += (piece._replace(text=word) for word in (*(w + " " for w in spaced), last) if word)
    return tuple(words)
