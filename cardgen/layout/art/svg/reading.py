"""An SVG file, or one drawing in it, as vector art."""

from functools import lru_cache, partial
from xml.etree.ElementTree import Element

from cardgen.base.findings import Problem, unknown
from cardgen.graphics.frame import Drawing, Frame, Shape
from cardgen.graphics.geometry import IDENTITY, Matrix, Rect
from cardgen.graphics.paint import Color
from cardgen.graphics.visiting import walk
from cardgen.layout.art.svg.document import Document
from cardgen.layout.art.svg.geometry import Viewport, length_of, view_box_of
from cardgen.layout.art.svg.styles import INITIAL, computed
from cardgen.layout.art.svg.tracing import Place, TooManyBitmaps, Tracer, tight_bounds
from cardgen.source.folder import decode

# A smaller drawing is enlarged, since a PDF's numbers have three decimals.
_SMALLEST = 10
# As a browser has it, for a file that gives no size.
_USUAL_VIEW = Rect(0, 0, 300, 150)
_OF_A_VIEWPORT = ("x", "y", "width", "height", "viewBox", "transform")


def read_svg(data: bytes, file: str, part: str | None = None) -> Drawing:
    """Shapes with no fill of their own, or with `currentColor`, take the icon's colour."""
    try:
        document = _document(data, file)
        if part is not None and part not in document.by_id:
            raise unknown("id", part, document.by_id, "missing-art", f'give an id from "{file}"')
        return _drawing(document, part, None)
    except (Problem, MemoryError):
        raise
    except Exception as error:
        raise Problem("unreadable-art", f'cannot read the SVG "{file}": {error}') from None


@lru_cache(maxsize=2)
def _document(data: bytes, file: str) -> Document:
    """A sheet of drawings is parsed once for them all."""
    document = Document(decode(data), file)
    if document.root.tag != "svg":
        raise ValueError("it is not SVG")
    return document


def _drawing(document: Document, part: str | None, tint: Color | None) -> Drawing:
    element = document.by_id[part] if part else document.root
    own_view = _view(element if element.tag in ("svg", "symbol") else document.root)
    viewport = Viewport(*(own_view or _view(document.root) or _USUAL_VIEW)[2:])
    whole = _as_a_group(document, element)
    view = own_view if element.tag in ("svg", "symbol") else None
    view = view or _extent(document, whole, viewport)
    scale = 1.0 if max(view[2:]) >= _SMALLEST else 100 / max(view[2:])
    page = Rect(0, 0, view.width * scale, view.height * scale)
    place = Place(Matrix(scale, 0, 0, scale, -view.x * scale, -view.y * scale), viewport)
    tracer = Tracer(document, page, tint)
    try:
        items = tracer.items(whole, INITIAL, place)
    except TooManyBitmaps:
        tracer = Tracer(document, page, tint)
        items = tracer.as_a_bitmap(whole, computed(whole, INITIAL), place)
    in_color = lru_cache(maxsize=16)(partial(_drawing, document, part))
    return Drawing(*page[2:], tuple(items), in_color if tracer.needs_a_tint and not tint else None)


def _view(element: Element) -> Rect | None:
    sides = (element.get(name, "") for name in ("width", "height"))
    width, height = (0.0 if "%" in side else length_of(side) or 0.0 for side in sides)
    return view_box_of(element.attrib) or (
        Rect(0, 0, width, height) if min(width, height) > 0 else None
    )


def _as_a_group(document: Document, element: Element) -> Element:
    """The element within what its ancestors give it, shown even if its layer is hidden."""
    is_a_viewport = element.tag in ("svg", "symbol")
    inner = Element("g" if is_a_viewport else element.tag, element.attrib)
    inner.text = element.text
    inner.extend(element)
    for name in ("display", *(_OF_A_VIEWPORT if is_a_viewport else ())):
        inner.attrib.pop(name, None)
    for ancestor in reversed(document.ancestors(element)):
        passed_on = computed(Element("g"), computed(ancestor, {}))
        if "transform" in ancestor.attrib and not is_a_viewport:
            passed_on["transform"] = ancestor.attrib["transform"]
        outer = Element("g", passed_on)
        outer.append(inner)
        inner = outer
    return inner


def _extent(document: Document, element: Element, viewport: Viewport) -> Rect:
    """The bounds of all that it draws."""
    page = Rect(0, 0, *viewport)
    items = Tracer(document, page, None).items(element, INITIAL, Place(IDENTITY, viewport))
    boxes = []
    for item, at, _ in walk(Frame(0, 0, items)):
        half = item.stroke.width / 2 if isinstance(item, Shape) and item.stroke else 0.0
        boxes.append(at.bounds(tight_bounds(item).grown(*[half] * 4)))
    box = Rect.around(boxes)
    if min(box.width, box.height) <= 0:
        raise ValueError("it has no size")
    return box
