"""The pieces that a print service makes, and which of them a deck fits."""

import math
import re
from typing import NamedTuple

from cardgen.base.findings import Findings, Problem
from cardgen.base.units import MM
from cardgen.model.game import Deck
from cardgen.model.shapes import SHAPES
from cardgen.model.sizes import PIECE_SIZES, Size, parse_size
from cardgen.source.nodes import Node, as_mapping, locate, long_form
from cardgen.source.records import Field, RecordReader, declared

_KEYS = declared(
    Field("size", "text"),
    Field("shape", "text", choices=SHAPES),
    Field("pixels", "text"),
    Field("sides", "integer", default=2, minimum=1, maximum=2),
)
_PIXELS = re.compile(r"([1-9]\d{1,4})\s*[x×]\s*([1-9]\d{1,4})")
# A side may differ by less than a shop's cut drifts, as 25 mm does from an inch.
_SAME_SIZE = 0.6 * MM
_ON_ITS_SIDE = {"hexagon": "pointed-hexagon", "pointed-hexagon": "hexagon"}


class Product(NamedTuple):
    """`size` is its trim. `pixels` are those of its upload, where the service gives them."""

    name: str
    size: Size
    shape: str = "rectangle"
    pixels: tuple[int, int] | None = None
    sides: int = 2

    def __str__(self) -> str:
        return f"{self.name} ({self.size})"

    def distance(self, deck: Deck) -> float:
        """By how much a side differs, at most. It is infinite for another shape."""
        return min(self._distance(deck, 0), self._distance(deck, 90))

    def fits(self, deck: Deck) -> bool:
        return self.distance(deck) < _SAME_SIZE

    def turn_for(self, deck: Deck) -> int:
        """A wide card is turned to fit a tall product, and a pointed hexagon to fit a flat one."""
        return 90 if self._distance(deck, 90) < self._distance(deck, 0) else 0

    def upload(self, dpi: float, bleed: float) -> Size:
        if self.pixels:
            return Size(*(side * 72 / dpi for side in self.pixels))
        return Size(*(side + 2 * bleed for side in self.size))

    def _distance(self, deck: Deck, angle: int) -> float:
        shape = _ON_ITS_SIDE.get(deck.shape, deck.shape) if angle else deck.shape
        width, height = reversed(deck.size) if angle else deck.size
        if shape != self.shape:
            return math.inf
        return max(abs(width - self.size.width), abs(height - self.size.height))


def read_products(listed: Node | None, findings: Findings) -> tuple[Product, ...]:
    """Each is a size with its pixels, or a name with a mapping of its facts."""
    entries = as_mapping(listed, findings).values.items()
    return tuple(filter(None, (_product(name, node, findings) for name, node in entries)))


def _product(name: str, node: Node, findings: Findings) -> Product | None:
    facts = long_form(node, "pixels")
    values = RecordReader().record(facts, _KEYS, findings, "key")
    # Of the named sizes, this one alone has a shape.
    shape = values["shape"] or ("hexagon" if name == "hex" else "rectangle")
    try:
        size = parse_size(values["size"] or name, PIECE_SIZES, shape)
    except Problem as problem:
        findings.add(problem, locate(facts, "size"))
        return None
    if not values["pixels"]:
        return Product(name, size, shape, None, values["sides"])
    if not (pixels := _PIXELS.fullmatch(values["pixels"].strip())):
        message = f'"{values["pixels"]}" is not a size in pixels'
        hint = "give the upload's width and height, such as 825x1125"
        findings.error("wrong-type", message, locate(facts, "pixels"), hint)
        return None
    width, height = int(pixels[1]), int(pixels[2])
    # The upload says which way up the service wants the piece.
    if (width - height) * (size.width - size.height) < 0:
        size, shape = Size(size.height, size.width), _ON_ITS_SIDE.get(shape, shape)
    return Product(name, size, shape, (width, height), values["sides"])
