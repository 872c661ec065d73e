"""Markdown as blocks, each drawn by the rulebook template's component of the same name."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import dropwhile
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.footnote import footnote_plugin

from cardgen.base.findings import Findings, Problem, Span, unknown
from cardgen.layout.faces import Faces
from cardgen.layout.rulebook.anchors import Anchors
from cardgen.layout.rulebook.block import COVER, Block
from cardgen.layout.rulebook.diagrams import Diagrams
from cardgen.layout.rulebook.expansion import Expanded
from cardgen.layout.rulebook.inline import fragments_in
from cardgen.layout.rulebook.placings import placed
from cardgen.layout.rulebook.table_plan import WAYS
from cardgen.layout.text.looks import LINK
from cardgen.layout.text.markup import BREAK, Fragment, Marked
from cardgen.model.game import Card
from cardgen.model.sizes import Size
from cardgen.text.directives import MARKS

# Names have spaces, which Markdown allows in a picture's address only within <>.
_OF_A_PIECE = re.compile(rf'\]\(((?:{"|".join(WAYS)}):[^"()<>\n]*?)( "[^"\n]*")?\)')
_PARTS = ("box", "callouts", COVER, "setup")
_DEEPEST_IN_THE_CONTENTS = 3


class BlockReader:
    """`pages` gives the page of each heading, as far as that is known yet."""

    def __init__(
        self, expanded: Expanded, faces: Faces, findings: Findings, pages: Mapping[str, int]
    ) -> None:
        assert faces.game.rulebook
        self._expanded, self._rulebook = expanded, faces.game.rulebook
        self._game, self._findings = faces.game, findings
        self._diagrams = Diagrams(faces, findings, self._inline, expanded.restore, self._span_of)
        self._tree = self._parsed()
        self._headings = [node for node in self._tree.walk() if node.type == "heading"]
        titles = [expanded.restore(node.children[0].content) for node in self._headings]
        self.anchors = Anchors(titles, self._rulebook.original, pages)

    def read(self, paper: Size) -> list[Block]:
        blocks = (b for node in self._tree.children for b in self._blocks(node, "paragraph", {}))
        given = {"paper": paper._asdict()}
        return [
            replace(block, variables=block.variables | given) if block.component == COVER else block
            for block in blocks
        ]

    def _parsed(self) -> SyntaxTreeNode:
        parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(footnote_plugin)
        parser.use(container_plugin, "part", validate=lambda words, _: bool(words.strip()))
        # A block of HTML would swallow the Markdown in it.
        parser.disable("html_block")
        parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
        markdown = _OF_A_PIECE.sub(r"](<\1>\2)", self._expanded.markdown)
        notes: dict[str, Any] = {}
        tree = SyntaxTreeNode(parser.parse(markdown, notes))
        for label, number in notes.get("footnotes", {}).get("refs", {}).items():
            if number < 0:
                self._tell_of_an_unused_footnote(label[1:], markdown)
        return tree

    def _tell_of_an_unused_footnote(self, label: str, markdown: str) -> None:
        line = markdown.count("\n", 0, max(markdown.find(f"[^{label}]:"), 0))
        message = f"nothing refers to the footnote [^{label}], so it is not printed"
        self._warn(message, f'write "[^{label}]" where it belongs, or take it out', line)

    def _span(self, line: int) -> Span:
        lines = self._expanded.source_lines
        return Span(self._rulebook.file, lines[min(line, len(lines) - 1)])

    def _span_of(self, node: SyntaxTreeNode) -> Span:
        return self._span(_line_of(node))

    def _warn(self, message: str, hint: str, line: int) -> None:
        self._findings.tell("warning", "rulebook-markup", message, self._span(line), hint)

    def _blocks(
        self, node: SyntaxTreeNode, component: str, within: dict[str, Any]
    ) -> Iterator[Block]:
        span = self._span(_line_of(node))
        if node.type == "heading":
            level = int(node.tag[1])
            variables = {"content": self._only_words(node), "level": level}
            name = self.anchors.names[self._headings.index(node)]
            yield Block(
                f"heading{min(level, 3)}", span, variables, is_wide=level == 1, anchors=(name,)
            )
        elif node.type == "paragraph" and (mark := MARKS.get(node.children[0].content.lower())):
            yield self._contents(node) if mark == "contents" else Block(mark, span)
        elif node.type == "container_part":
            try:
                yield from list(self._part(node, span))
            except Problem as problem:
                # A card that failed to load is no fault of the page that shows it.
                if not (problem.rule == "dangling-reference" and self._game.has_errors):
                    self._findings.add(problem, span)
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
        yield from _boxed(self._within(node), Block("quote", span))

    def _within(self, node: SyntaxTreeNode) -> list[Block]:
        return [block for child in node.children for block in self._blocks(child, "paragraph", {})]

    def _part(self, node: SyntaxTreeNode, span: Span) -> Iterator[Block]:
        """What stands between "::: name" and ":::"."""
        name, _, words = node.info.strip().partition(" ")
        if name not in _PARTS:
            raise unknown("part", name, _PARTS, "rulebook-markup")
        lines = self._expanded.markdown.split("\n")
        if not node.map or set("".join(lines[node.map[1] :][:1]).strip(" >")) != {":"}:
            raise Problem("rulebook-markup", f"this {name} is never closed", 'end it with ":::"')
        block, words = placed(Block(name, span), words)
        if name == "box":
            title = Marked.of([Fragment(self._expanded.restore(words))])
            heading = [Block("box-title", span, {"content": title})] if words else []
            yield from _boxed([*heading, *self._within(node)], block)
        elif name == "callouts":
            yield from self._diagrams.callouts(node, block, self._expanded.restore(words))
        elif name == "setup":
            is_wide = not (block.width or block.side)
            yield self._diagrams.table_plan(
                node, replace(block, component="table-plan", is_wide=is_wide)
            )
        else:
            yield self._cover(self._within(node), span)

    def _cover(self, blocks: list[Block], span: Span) -> Block:
        worded = [block for block in blocks if "content" in block.variables]
        titles = [block.variables["content"] for block in worded if block.heading_level == 1]
        variables = {
            "title": next(iter(titles), None),
            "lines": tuple(b.variables["content"] for b in worded if b.heading_level != 1),
            "pictures": tuple(p for b in blocks for p in b.variables.get("pictures", ())),
        }
        return Block(COVER, span, variables, anchors=tuple(a for b in blocks for a in b.anchors))

    def _contents(self, node: SyntaxTreeNode) -> Block:
        """The headings that follow it."""
        entries = []
        for heading, name in zip(self._headings, self.anchors.names, strict=True):
            level, link = int(heading.tag[1]), (f"{LINK}#{name}",)
            if _line_of(heading) > _line_of(node) and level <= _DEEPEST_IN_THE_CONTENTS:
                words = fragments_in(heading, self._expanded, self.anchors, lambda *_: None)
                content = Marked.of([each._replace(styles=each.styles + link) for each in words])
                page = Marked.of([Fragment(self.anchors.page_of(name), styles=link)])
                entries.append({"content": content, "depth": max(level - 2, 0), "page": page})
        return Block("contents", self._span_of(node), {}, "entries").with_parts(tuple(entries))

    def _paragraph(self, node: SyntaxTreeNode, block: Block) -> Iterator[Block]:
        words = _words(self._inline(node))
        images = [child for child in node.walk() if child.type == "image"]
        figure, pictures, own = Block("figure", block.span), [], []
        for image in images:
            source = self._expanded.restore(str(image.attrs["src"]))
            scheme, _, target = source.partition(":")
            caption = Marked.of(self._inline(image))
            if scheme == "component":
                own.append(self._placed(Block(target, block.span, {"caption": caption}), image))
            else:
                figure = self._placed(figure, image)
                is_card = scheme in ("card", "back")
                picture = {
                    "card": self._card(target) if is_card else None,
                    "image": None if is_card else source,
                }
                side = "back" if scheme == "back" else "front"
                pictures.append(picture | {"side": side, "caption": caption})
        own += [replace(figure, variables={"pictures": tuple(pictures)})] if pictures else []
        # The paragraph's own words flow round a picture at its side.
        yield from (each for each in own if each.side)
        yield from [block.with_parts(words)] if words else []
        yield from (each for each in own if not each.side)

    def _placed(self, block: Block, image: SyntaxTreeNode) -> Block:
        """A title that is more than a size and a place is only a title."""
        try:
            as_told, rest = placed(block, self._expanded.restore(str(image.attrs.get("title", ""))))
        except Problem as problem:
            self._findings.add(problem, block.span)
            return block
        return block if rest else as_told

    def _card(self, reference: str) -> Card | str:
        """A reference to no card is left for its picture to report."""
        try:
            return self._diagrams.card(reference)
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

        return fragments_in(node, self._expanded, self.anchors, warn)

    def _only_words(self, node: SyntaxTreeNode) -> Marked:
        if any(each.type == "image" for each in node.walk()):
            message = "a picture in a heading or a table is not printed"
            self._warn(message, "give it a paragraph of its own, or use an {icon}", _line_of(node))
        return Marked.of(self._inline(node))


def _boxed(blocks: list[Block], box: Block) -> Iterator[Block]:
    place: dict[str, Any] = {"is_wide": box.is_wide, "side": box.side, "width": box.width}
    for index, block in enumerate(blocks):
        if block.component not in (COVER, *MARKS.values()) or block.divides:
            yield replace(
                block, boxed_at=box.span, box=box.component, opens_its_box=not index, **place
            )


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
    return tuple(dropwhile(lambda word: word.text == " ", words))
