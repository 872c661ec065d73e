"""XML as its own text. A parser would write it back with other prefixes, quotes and spacing."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import unescape
from xml.sax.saxutils import escape

from cardgen.editing.workbook.refusals import Locked

_ATTRIBUTES = r"""(?:[^>"']++|"[^"]*+"|'[^']*+')*+"""
_NO_ELEMENT = r"<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|<![^>]*>"
_START = re.compile(rf"{_NO_ELEMENT}|<(?P<name>[^\s/>]+){_ATTRIBUTES}>", re.DOTALL)
_ATTRIBUTE = re.compile(r"""\s+(?P<prefix>[^\s=:]+:)?(?P<name>[^\s=]+)\s*=\s*("[^"]*"|'[^']*')""")
_IN_TEXT = re.compile(r"<!\[CDATA\[(.*?)\]\]>|<!--.*?-->|<\?.*?\?>|(&#?\w+;)", re.DOTALL)
_OTHER_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["'](?!utf-?8)""", re.IGNORECASE)


class Tag(str):
    """An element's text, which is well formed. Names are given without their prefixes."""

    __slots__ = ()

    @property
    def head(self) -> str:
        return _START.match(self)[0]  # type: ignore[index]

    @property
    def full_name(self) -> str:
        return _START.match(self)["name"]  # type: ignore[index]

    @property
    def name(self) -> str:
        return self.full_name.rpartition(":")[2]

    @property
    def prefix(self) -> str:
        """With its colon."""
        return self.full_name.removesuffix(self.name)

    @property
    def inside(self) -> str:
        head = self.head
        return "" if head.endswith("/>") else self[len(head) : self.rindex("</")]

    @property
    def ends(self) -> tuple[str, str]:
        """What goes before and after anything that is put inside it."""
        head = self.head
        if head.endswith("/>"):
            return f"{head[:-2]}>", f"</{self.full_name}>"
        return head, self[self.rindex("</") :]

    def children(self, *names: str) -> list["Tag"]:
        return [own for own in pieces_of(self.inside) if is_tag(own, *names)]  # type: ignore[misc]

    def get(self, name: str) -> str | None:
        found = _attribute(self.head, name)
        return unescape(found[3][1:-1]) if found else None

    def having(self, name: str, value: str | None) -> "Tag":
        """With this attribute, or without. The name's prefix is used only if it is new."""
        head = self.head
        quoted = '"' + escape(value or "", {'"': "&quot;"}) + '"'
        if found := _attribute(head, name.rpartition(":")[2]):
            start, end = found.span(0 if value is None else 3)
            return Tag(self[:start] + ("" if value is None else quoted) + self[end:])
        if value is None:
            return self
        end = len(head.removesuffix(">").removesuffix("/").rstrip())
        return Tag(f"{self[:end]} {name}={quoted}{self[end:]}")

    def without(self, *names: str) -> "Tag":
        """Without these attributes, under whichever prefixes it has them."""
        head = self.head
        kept = _ATTRIBUTE.sub(lambda found: "" if found["name"] in names else found[0], head)
        return Tag(kept + self[len(head) :])

    def holding(self, inside: str) -> "Tag":
        start, end = self.ends
        return Tag(start + inside + end if inside else f"{start[:-1]}/>")


def _attribute(head: str, name: str) -> re.Match[str] | None:
    for found in _ATTRIBUTE.finditer(head):
        if found["name"] == name and found["prefix"] != "xmlns:":
            return found
    return None


def is_tag(piece: str, *names: str) -> bool:
    return isinstance(piece, Tag) and (not names or piece.name in names)


def pieces_of(xml: str) -> Iterator[str]:
    """The outermost elements, as Tags, and the text between them."""
    done = at = 0
    while start := _START.search(xml, at):
        at = start.end()
        if not start["name"]:
            continue
        depth = int(not start[0].endswith("/>"))
        while depth and (found := _tags_named(start["name"]).search(xml, at)):
            at = found.end()
            depth += -1 if found["end"] else bool(found["start"]) and not found[0].endswith("/>")
        if start.start() > done:
            yield xml[done : start.start()]
        yield Tag(xml[start.start() : at])
        done = at
    if xml[done:]:
        yield xml[done:]


@lru_cache(maxsize=256)
def _tags_named(name: str) -> re.Pattern[str]:
    name, others = re.escape(name), _NO_ELEMENT.replace("|<", "|").removeprefix("<")
    own = rf"(?P<end>/){name}\s*>|(?P<start>{name})(?=[\s/>]){_ATTRIBUTES}>"
    return re.compile(f"<(?:{own}|{others})", re.DOTALL)


def around(xml: str, name: str | None = None) -> tuple[str, Tag, str]:
    """The first element of this name among the outermost, with the text before and after it."""
    before = 0
    for piece in pieces_of(xml):
        if isinstance(piece, Tag) and name in (None, piece.name):
            return xml[:before], piece, xml[before + len(piece) :]
        before += len(piece)
    raise Locked("this workbook is laid out in a way that cannot be written")


def text_of(xml: str) -> str:
    """Of a piece that is no element."""
    return _IN_TEXT.sub(lambda found: found[1] or unescape(found[2] or ""), xml)


def decoded(data: bytes) -> str:
    if _OTHER_ENCODING.match(data) or b"\0" in data[:4]:
        raise Locked("this workbook's text is not in UTF-8")
    return data.decode()
