"""SVG's text, as text."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.graphics.bidi import RIGHT_TO_LEFT
from cardgen.graphics.fonts import BUNDLED_FAMILIES, Family, bundled_family
from cardgen.graphics.frame import Run, Text
from cardgen.graphics.geometry import Rect
from cardgen.graphics.glyphs import Word
from cardgen.graphics.installed_fonts import installed_family
from cardgen.graphics.paint import BLACK
from cardgen.graphics.shaping import shaper
from cardgen.layout.art.svg.geometry import NUMBER, Viewport, length_of
from cardgen.layout.art.svg.styles import Style, computed

_GENERIC = {"serif": "Alegreya", "sans-serif": "Source Sans 3"}
_ANCHORS = {"middle": 0.5, "end": 1.0}
# In ems: how far the baseline is below the text's y.
_BASELINES = {"middle": 0.26, "central": 0.35, "hanging": 0.72, "text-before-edge": 0.9}
_BOLD = 600
_POSITIONS = ("x", "y", "dx", "dy")


class _Span(NamedTuple):
    text: str
    style: Style
    # Those of x, y, dx and dy that it is given.
    moves: Style


def is_simple(element: Element) -> bool:
    """Whether it runs left to right in lines, with no letter placed or turned by itself."""
    has_lists = any(
        len(NUMBER.findall(e.get(n, ""))) > 1 for e in element.iter() for n in _POSITIONS
    )
    special = {"rotate", "textLength", "writing-mode", "text-decoration", "baseline-shift"}
    is_special = any(e.tag == "textPath" or special & e.attrib.keys() for e in element.iter())
    return not (has_lists or is_special or RIGHT_TO_LEFT.search("".join(element.itertext())))


def _spans(element: Element, style: Style) -> Iterator[_Span]:
    yield _Span(element.text or "", style, {n: style[n] for n in _POSITIONS if n in style})
    for child in element:
        own = computed(child, style)
        if child.tag in ("tspan", "a") and own.get("display") != "none":
            yield from _spans(child, own)
        yield _Span(child.tail or "", style, {})


def texts_in(element: Element, style: Style, viewport: Viewport) -> Iterator[tuple[Text, Style]]:
    """Each stretch with its style, from which it is still to be painted."""
    chunks: list[list[tuple[Text, Style]]] = [[]]
    spans, x, y, follows_a_space = list(_spans(element, style)), 0.0, 0.0, True
    last = max((index for index, span in enumerate(spans) if span.text.strip()), default=-1)
    for index, (words, own, moves) in enumerate(spans[: last + 1]):
        if "x" in moves or "y" in moves:
            chunks.append([])
        x = viewport.length(own, "x") if "x" in moves else x
        y = viewport.length(own, "y") if "y" in moves else y
        x += viewport.length(own, "dx") if "dx" in moves else 0.0
        y += viewport.length(own, "dy") if "dy" in moves else 0.0
        words = re.sub(r"[ \t\r\n]+", " ", words)
        words = words.lstrip(" ") if follows_a_space else words
        if words := words.rstrip(" ") if index == last else words:
            text = _set(words, own, x, y)
            chunks[-1].append((text, own))
            x, follows_a_space = text.box.right, words.endswith(" ")
    for chunk in filter(None, chunks):
        width = chunk[-1][0].box.right - chunk[0][0].box.x
        shift = width * _ANCHORS.get(chunk[0][1].get("text-anchor", ""), 0.0)
        for text, own in chunk:
            runs = [run._replace(x=run.x - shift) for run in text.runs]
            yield text._replace(runs=runs, box=text.box._replace(x=text.box.x - shift)), own


def _set(letters: str, style: Style, x: float, y: float) -> Text:
    size = max(length_of(style["font-size"], 16) or 16, 0.01)
    weight = style.get("font-weight", "")
    is_bold = weight in ("bold", "bolder") or (length_of(weight) or 0) >= _BOLD
    family = _family(style.get("font-family", ""))
    font = family.font(is_bold, style.get("font-style") in ("italic", "oblique"))
    tracking = (length_of(style.get("letter-spacing", ""), size, size) or 0.0) / size
    y += size * _BASELINES.get(style.get("dominant-baseline", ""), 0.0)
    notable: list[Word] = []
    runs, start = [], x
    for word in shaper((font,), tracking).words(letters, notable):
        runs.append(Run(word.font or font, x, y, [word]))
        x += word.advance * size
    return Text(runs, size, tracking, BLACK, Rect(start, y - size * 0.9, x - start, size * 1.15))


def _family(names: str) -> Family:
    """The first that is bundled or installed."""
    for name in (name.strip(" '\"") for name in names.split(",")):
        name = _GENERIC.get(name, name)
        if name in BUNDLED_FAMILIES:
            return bundled_family(name)
        if name and (family := installed_family(name)):
            return family
    return bundled_family(_GENERIC["sans-serif"])
