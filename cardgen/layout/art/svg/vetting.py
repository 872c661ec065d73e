"""Refusing an SVG that reaches outside itself, or that unfolds past the limits."""

import base64
import binascii
import io
import re
from contextlib import suppress
from functools import lru_cache
from urllib.parse import unquote_to_bytes
from warnings import catch_warnings
from xml.etree import ElementTree

from cardgen.base import limits
from cardgen.base.findings import Problem
from cardgen.source.bitmaps import Bitmap, read_bitmap

_SVG = "{http://www.w3.org/2000/svg"
_HINT = "export it again as plain SVG, with any images embedded"
_FRAGMENT = re.compile(r"#[^/\\]*")
_URL = re.compile(r"""url\(\s*["']?#([^)"'\s]+)""")
# Illustrator names its namespaces so. One that holds no other cannot multiply.
_ENTITY = re.compile(r"""<!ENTITY\s+([\w.-]+)\s+(?:"([^"&%<]{0,500})"|'([^'&%<]{0,500})')\s*>""")
# Their links draw nothing.
_NOT_DRAWN = ("a", "color-profile", "cursor", "script", "font-face-uri")


def vetted(text: str, file: str) -> ElementTree.Element:
    """The file's root. Names have no namespace, and each link is an `href` within the file."""
    entities = {f"&{name};": double or single for name, double, single in _ENTITY.findall(text)}
    text = _ENTITY.sub("", text)
    if "<!ENTITY" in text:
        raise Problem("unsafe-art", f'"{file}" declares XML entities', _HINT)
    if entities:
        uses = re.findall(r"&[\w.-]+;", text)
        _limit(len(uses), 0, file)
        text = re.sub(r"&[\w.-]+;", lambda use: entities.get(use[0], use[0]), text)
    root = _parsed(text, file)
    for element in root.iter():
        _simplify(element)
        target = element.get("href")
        if target is None:
            continue
        if target.startswith("data:"):
            embedded(target, file)
        elif element.tag == "image" or not _FRAGMENT.fullmatch(target):
            raise Problem("unsafe-art", f'"{file}" refers to "{target[:60]}"', _HINT)
    _limit_unfolded(root, file)
    return root


def _simplify(element: ElementTree.Element) -> None:
    """What belongs to an editor, and not to SVG, is given a name that nothing draws."""
    space, _, name = element.tag.rpartition("}")
    element.tag = name if space in ("", _SVG) else "foreign"
    links = [value.strip() for key, value in element.items() if key.rpartition("}")[2] == "href"]
    own = {key: value for key, value in element.items() if "}" not in key and key != "href"}
    if links and element.tag not in (*_NOT_DRAWN, "foreign"):
        own["href"] = links[0]
    element.attrib = own


@lru_cache(maxsize=16)
def embedded(url: str, file: str) -> Bitmap:
    """The picture in a data address, whatever type that claims."""
    from PIL import Image

    data = _payload(url)
    if data.lstrip().startswith(b"<"):
        raise Problem("unsafe-art", f'"{file}" has another SVG in it', _HINT)
    if data.startswith(b"GIF8"):
        with (
            suppress(OSError, ValueError, Image.DecompressionBombError),
            catch_warnings(action="ignore"),
        ):
            image = Image.open(io.BytesIO(data), formats=["GIF"])
            limits.enforce(image.width * image.height, f'"{file}"', limits.IMAGE_PIXELS, "pixels")
            image.convert("RGBA").save(buffer := io.BytesIO(), "PNG")
            data = buffer.getvalue()
    return read_bitmap(data, file)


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
            names = [element.get("href", "#")[1:]]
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
