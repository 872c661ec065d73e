"""Refusing an SVG that reaches outside itself, or that unfolds past the limits."""

import base64
import binascii
import io
import re
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from cardgen.base import limits
from cardgen.base.findings import Problem
from cardgen.source.bitmaps import read_bitmap

_HINT = "export it again as plain SVG, with any images embedded"
_EMBEDDED = ("data:image/png", "data:image/jp", "data:image/webp")
_FRAGMENT = re.compile(r"#[^/\\]*")
_URL = re.compile(r"""url\(\s*["']?#([^)"'\s]+)""")


def vet_svg(text: str, file: str) -> None:
    if "<!ENTITY" in text:
        raise Problem("unsafe-art", f'"{file}" declares XML entities', _HINT)
    root = _parsed(text, file)
    for element in root.iter():
        for target in _links(element):
            if target.startswith(_EMBEDDED):
                read_bitmap(_payload(target), file)
            elif element.tag.endswith("}image") or not _FRAGMENT.fullmatch(target):
                raise Problem("unsafe-art", f'"{file}" refers to "{target[:60]}"', _HINT)
    _limit_unfolded(root, file)


def _limit(count: int, depth: int, file: str) -> None:
    limits.enforce(count, f'"{file}"', limits.SVG_ELEMENTS, "elements", "use a PNG of it")
    limits.enforce(depth, f'"{file}"', limits.SVG_NESTING, "levels", "use a PNG of it")


def _parsed(text: str, file: str) -> ElementTree.Element:
    count = depth = 0
    try:
        for event, element in ElementTree.iterparse(io.StringIO(text), ("start", "end")):
            count, depth = (count + 1, depth + 1) if event == "start" else (count, depth - 1)
            _limit(count, depth, file)
            root: ElementTree.Element = element
    except ElementTree.ParseError as error:
        message = f'"{file}" is not well-formed SVG: {error}'
        raise Problem("unreadable-art", message, _HINT) from None
    return root


def _links(element: ElementTree.Element) -> list[str]:
    """What the element draws from. A hyperlink draws nothing."""
    is_hyperlink = element.tag.rpartition("}")[2] == "a"
    return [value for name, value in element.items() if name.endswith("href") and not is_hyperlink]


def _payload(url: str) -> bytes:
    kind, _, data = url.partition(",")
    try:
        return (
            base64.b64decode(unquote_to_bytes(data)) if "base64" in kind else unquote_to_bytes(data)
        )
    except binascii.Error:
        return b""


def _limit_unfolded(root: ElementTree.Element, file: str) -> None:
    """An element counts again each time that a `use`, a pattern or a mask draws it."""
    by_id: dict[str, list[ElementTree.Element]] = {}
    for element in root.iter():
        by_id.setdefault(element.get("id", ""), []).append(element)
    sizes: dict[ElementTree.Element, int] = {}

    def size(element: ElementTree.Element, depth: int) -> int:
        if element not in sizes:
            names = [link[1:] for link in _links(element)]
            names += _URL.findall(" ".join(element.attrib.values()))
            total = 1
            for part in (
                *element,
                *(each for name in names if name for each in by_id.get(name, ())),
            ):
                _limit(total, depth, file)
                total += size(part, depth + 1)
            sizes[element] = total
        return sizes[element]

    _limit(size(root, 0), 0, file)
