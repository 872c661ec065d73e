"""Whether a part of an SVG has anything in the icon's colour. A bitmap is drawn anew for each."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen.layout.art.svg.document import Document
from cardgen.layout.art.svg.paints import is_current
from cardgen.layout.art.svg.styles import Style, computed

_FILLED = ("path", "rect", "circle", "ellipse", "polygon", "polyline", "text", "tspan", "textPath")
# By tag, the properties that colour it.
_COLORED_BY = {
    **dict.fromkeys(_FILLED, ("fill", "stroke")),
    **dict.fromkeys(("feFlood", "feDropShadow"), ("flood-color",)),
    **dict.fromkeys(("feDiffuseLighting", "feSpecularLighting"), ("lighting-color",)),
    "line": ("stroke",),
    "stop": ("stop-color",),
}
# These show only where something refers to them.
_DEFINITIONS = (
    *("defs", "symbol", "clipPath", "mask", "marker", "pattern", "filter"),
    *("linearGradient", "radialGradient"),
)
_REFERENCES = ("fill", "stroke", "filter", "marker", "marker-start", "marker-mid", "marker-end")


def takes_the_tint(element: Element, style: Style, document: Document) -> bool:
    waiting = [(element, style)]
    seen = set()
    for each, own in waiting:
        key = each, *(own.get(name) for name in ("color", *_REFERENCES))
        if key in seen or own.get("display") == "none":
            continue
        seen.add(key)
        if any(is_current(own.get(name, "none"), own) for name in _COLORED_BY.get(each.tag, ())):
            return True
        waiting += _shown_by(each, own, document)
    return False


def _shown_by(
    element: Element, style: Style, document: Document
) -> Iterator[tuple[Element, Style]]:
    for child in element:
        if child.tag not in _DEFINITIONS:
            yield child, computed(child, style)
    linked = document.target(style.get("href"))
    if linked is not None and element.tag != "textPath":
        yield linked, computed(linked, style)
    for name in _REFERENCES:
        if (target := document.target(style.get(name), *_DEFINITIONS)) is not None:
            yield target, document.style_of(target)
