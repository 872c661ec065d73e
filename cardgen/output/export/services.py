"""What a print service takes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardgen.base.advice import advice
from cardgen.base.findings import Findings, Problem, Span
from cardgen.base.shipped_files import ASSETS
from cardgen.base.units import parse_length
from cardgen.loading.layers import merged
from cardgen.model.game import Deck
from cardgen.model.sizes import Size
from cardgen.output.export.job import Objection
from cardgen.output.export.products import Product, read_products
from cardgen.source.folder import Folder
from cardgen.source.nodes import as_mapping, locate
from cardgen.source.records import Field, RecordReader, declared
from cardgen.source.yaml_reader import read_yaml

_KEYS = declared(
    *(Field(name, "text", required=True) for name in ("title", "bleed", "safe")),
    *(Field(name, "text", default="{name}") for name in ("front_name", "back_name")),
    Field("dpi", "integer", default=300, minimum=72, maximum=1200),
    Field("most_cards", "integer"),
    Field("most_ink", "integer", default=300, minimum=150, maximum=400),
    Field("sizes", "unchecked"),
    Field("booklets", "unchecked"),
    Field("page_multiple", "integer", default=1, minimum=1, maximum=64),
    Field("most_pages", "integer", minimum=1),
    Field("most_thin_pages", "integer", minimum=1),
)


def no_hand_work(deck: Deck) -> Objection | None:
    if deck.net:
        return "a net is cut and folded by hand", "print it at home" + advice(
            ', with "cardgen build"'
        )
    return None


@dataclass(frozen=True)
class Service:
    """Past `most_thin_pages`, a booklet has a template that cardgen does not know."""

    title: str
    bleed: float
    safe: float
    dpi: int = 300
    most_cards: int | None = None
    most_ink: int = 300
    front_name: str = ""
    back_name: str = ""
    sizes: tuple[Product, ...] = ()
    booklets: tuple[Product, ...] = ()
    page_multiple: int = 1
    most_pages: int | None = None
    most_thin_pages: int | None = None
    takes_any_size: bool = False

    def products_for(self, deck: Deck) -> list[Product]:
        """The one that fits best, and any others that take the same files."""
        if self.takes_any_size:
            return [Product("", deck.size, deck.shape)]
        fitting = [product for product in self.sizes if product.fits(deck)]
        if not fitting:
            return []
        # Of two that fit alike the later wins, so that a user's own does.
        best = min(reversed(fitting), key=lambda product: round(product.distance(deck), 2))
        return [product for product in fitting if product._replace(name=best.name) == best]

    def booklet_for(self, page: Size) -> Product | None:
        """The nearest in size, since the rules can be laid out at any."""
        if self.takes_any_size:
            return Product("", page)
        return min(self.booklets, key=lambda booklet: math.dist(booklet.size, page), default=None)

    def objection(self, deck: Deck) -> Objection | None:
        if objection := no_hand_work(deck):
            return objection
        if self.products_for(deck):
            return None
        reason = f"cardgen has no specification for this {deck.shape} of {deck.size}"
        hint = advice(
            "if the shop makes it, add it in a file for --services", "or choose Any press"
        )
        distinct = {
            product.size: product for product in self.sizes if product.distance(deck) < math.inf
        }
        nearest = sorted(distinct.values(), key=lambda product: product.distance(deck))[:2]
        if nearest:
            verb = "are" if nearest[1:] else "is"
            hint = f"the nearest {verb} {' and '.join(map(str, nearest))}; {hint}"
        return f"{reason} at {self.title}", hint


def read_service(name: str, options: Mapping[str, object]) -> Service:
    findings = Findings()
    root = read_yaml(Folder(ASSETS), "services.yaml", Span(""), findings)
    if "services" in options:
        own = Path(str(options["services"]))
        root = merged(root, read_yaml(Folder(own.parent), own.name, Span(str(own)), findings))
    section = as_mapping(as_mapping(root, findings).given(name), findings)
    values = RecordReader().record(section, _KEYS, findings, "key")
    for key in ("sizes", "booklets"):
        values[key] = read_products(section.given(key), findings)
    findings.raise_errors()
    for key in ("bleed", "safe"):
        try:
            values[key] = parse_length(values[key]).points
            if values[key] < 0:
                raise Problem("wrong-type", f"the {key} cannot be negative")
        except Problem as problem:
            findings.add(problem, locate(section, key))
    findings.raise_errors()
    return Service(**values)
