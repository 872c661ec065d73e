"""The names and quoted texts in a passage's Jinja, with where each stands."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.editing.renaming.passages import Kind, Passage, Place
from cardgen.text.jinja import JINJA

_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\w+|[=!<>]=|\S""", re.DOTALL)
_WITH_JINJA = (Kind.TEMPLATE, Kind.MARKDOWN, Kind.SETTING, Kind.ARGUMENT, Kind.REFERENCE, Kind.CODE)
_NEIGHBOURS = 4


class Token(NamedTuple):
    """`before` has the tokens that lead up to it, and `after` those that follow, with blanks."""

    passage: Passage
    text: str
    start: int
    before: tuple[str, ...]
    after: tuple[str, ...]
    expression: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def quoted(self) -> str | None:
        """What it says, if it is in quotes."""
        if len(self.text) < 2 or self.text[0] not in "'\"":
            return None
        return re.sub(r"""\\(['"\\])""", r"\1", self.text[1:-1])

    def renamed(self, new: str, choice: bool | None = None) -> Place:
        """It keeps its quotes, if it has any."""
        if self.quoted is None:
            return self.passage.place(self.start, self.end, new, choice)
        return self.passage.place(self.start + 1, self.end - 1, self.escaped(new), choice)

    def escaped(self, text: str) -> str:
        return text.replace("\\", "\\\\").replace(self.text[0], f"\\{self.text[0]}")


def tokens_in(passage: Passage) -> Iterator[Token]:
    text = passage.text
    if passage.kind not in _WITH_JINJA:
        return
    extents = [(m.start() + 2, m.end() - 2) for m in JINJA.finditer(text) if m[0][1] != "#"]
    if passage.kind is Kind.CODE and not extents:
        extents = [(0, len(text))]
    for start, end in extents:
        found = list(_TOKEN.finditer(text, start, end))
        texts = ("",) * _NEIGHBOURS + tuple(each[0] for each in found) + ("",) * _NEIGHBOURS
        for index, each in enumerate(found):
            before, after = texts[index : index + _NEIGHBOURS], texts[index + _NEIGHBOURS + 1 :]
            yield Token(
                passage, each[0], each.start(), before, after[:_NEIGHBOURS], text[start:end]
            )


def quotations(passage: Passage, old: str, new: str) -> Iterator[Place]:
    """Quoted texts that are the name, and those that have it among other words."""
    word = re.compile(rf"(?<![\w{{]){re.escape(old)}(?!\w)")
    for token in tokens_in(passage):
        if token.quoted == old:
            yield token.renamed(new, True)
        elif token.quoted:
            is_a_pattern = token.before[-2:] in (("matching", "("), ("find_all", "("))
            written = re.sub(r"[^\w\s'’-]", r"[\g<0>]", new) if is_a_pattern else new
            for found in word.finditer(passage.text, token.start, token.end):
                yield passage.place(*found.span(), token.escaped(written), True)
