"""One element of an SVG as a bitmap, for what PDF cannot hold: filters, above all."""

import base64
import io
import math
import re
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cardgen.base.shipped_files import ASSETS
from cardgen.graphics.frame import Picture
from cardgen.graphics.geometry import Matrix, Rect
from cardgen.graphics.paint import BLACK, Color
from cardgen.layout.art.svg.document import Document
from cardgen.layout.art.svg.geometry import Viewport
from cardgen.layout.art.svg.styles import INITIAL, Style, computed
from cardgen.layout.art.svg.vetting import embedded
from cardgen.layout.css_colors import css_color
from cardgen.source.bitmaps import opened, read_bitmap

# Along the longer side of the whole drawing.
_PIXELS = 1500
_FONT = "Source Sans 3"
# The caller has seen to these.
_DONE = ("transform", "transform-origin", "opacity", "clip-path", "mask", "mix-blend-mode", "id")
_XML_NAME = re.compile(r"[A-Za-z_][\w.-]*")


def rasterized(
    element: Element,
    style: Style,
    document: Document,
    at: Matrix,
    viewport: Viewport,
    page: Rect,
    tint: Color,
) -> Picture | None:
    """What it draws within `page`, given the matrix `at` from its own coordinates to the page's."""
    import resvg_py
    from PIL import Image

    def matrix(values: Matrix) -> str:
        return f"matrix({' '.join(map(repr, values))})"

    scale = _PIXELS / max(page.width, page.height)
    width, height = (max(math.ceil(side * scale), 1) for side in page[2:])
    size = {"width": str(width), "height": str(height), "color": _written(tint)}
    root = Element("svg", size, xmlns="http://www.w3.org/2000/svg")
    ElementTree.SubElement(root, "defs").append(_copy(document.root, INITIAL, document))
    to_pixels = Matrix(scale, 0, 0, scale, -page.x * scale, -page.y * scale).after(at)
    placed = ElementTree.SubElement(root, "g", transform=matrix(to_pixels))
    sized = {"width": repr(viewport.width), "height": repr(viewport.height), "overflow": "visible"}
    own = _copy(element, style, document)
    own.attrib = {name: value for name, value in own.items() if name not in _DONE}
    ElementTree.SubElement(placed, "svg", sized).append(own)
    # Text in a font that is not installed would be left out, were there none to fall back on.
    fonts: dict[str, Any] = dict.fromkeys(
        ("font_family", "serif_family", "sans_serif_family"), _FONT
    )
    has_text = any(each.tag == "text" for each in document.root.iter())
    text = ElementTree.tostring(root, "unicode")
    png = resvg_py.svg_to_bytes(
        text, dpi=96, skip_system_fonts=not has_text, font_dirs=[str(ASSETS / "fonts")], **fonts
    )
    image = Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")
    if not (drawn := image.getchannel("A").getbbox()):
        return None
    image.crop(drawn).save(buffer := io.BytesIO(), "PNG", compress_level=1)
    left, top, right, bottom = (side / scale for side in drawn)
    box = Rect(page.x + left, page.y + top, right - left, bottom - top)
    return Picture(read_bitmap(buffer.getvalue(), document.file), box, BLACK)


def _copy(element: Element, parent: Style, document: Document) -> Element:
    """With its computed style as attributes, in the plain forms that resvg knows."""
    style = computed(element, parent)
    own = {name: value for name, value in style.items() if _XML_NAME.fullmatch(name)}
    if own["color"] == "currentColor":
        del own["color"]
    for name in ("fill", "stroke", "color", "stop-color", "flood-color"):
        if "(" in own.get(name, "") and (color := css_color(own[name])):
            own[name] = _written(color)
    if own.get("href", "").startswith("data:"):
        # resvg reads no colour profile or orientation, and not every kind of JPEG.
        plain = opened(embedded(own["href"], document.file))
        plain.save(buffer := io.BytesIO(), "PNG", compress_level=1)
        own["href"] = f"data:;base64,{base64.b64encode(buffer.getvalue()).decode()}"
    if blend := own.pop("mix-blend-mode", "").replace(";", ""):
        own["style"] = f"mix-blend-mode:{blend}"
    copy = Element(element.tag, own)
    copy.text, copy.tail = element.text, element.tail
    copy.extend(_copy(child, style, document) for child in element if child.tag != "style")
    return copy


def _written(color: Color) -> str:
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in color[:4])
