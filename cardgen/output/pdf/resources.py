"""What a PDF's pages draw with. Each thing is named when it is first used."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

from cardgen.graphics.fonts import Font
from cardgen.graphics.geometry import Rect
from cardgen.output.pdf.fonts import EmbeddedFont

# By the first letter of a resource's name.
CATEGORIES = {"F": "Font", "X": "XObject", "G": "ExtGState", "S": "Shading", "P": "Pattern"}


class Content(NamedTuple):
    """Deflated operators, and the names of the resources that they use.

    A form with a `group` dictionary is drawn as one thing.
    """

    operators: bytes
    uses: tuple[str, ...]
    box: Rect
    trim: Rect | None = None
    bleed: Rect | None = None
    group: str = ""
    # On a page: boxes from its top left, each with an address or the number of a page.
    links: tuple[tuple[Rect, str | int], ...] = ()


class SoftMask(NamedTuple):
    """`kind` is /Alpha or /Luminosity."""

    form: Content
    kind: str


class Embedded(Protocol):
    def pdf_object(self, document: Any) -> Any: ...


# Text is a dictionary as it is written.
Resource = Content | SoftMask | Embedded | str


class Resources:
    """`in_use` has the names that the items being painted have used so far.

    `mark` is in each of its names, to keep them apart from those of other batches of pages.
    """

    def __init__(self, mark: str = "") -> None:
        self.named: dict[str, Resource] = {}
        # For a name from another batch, the name that the same thing has here.
        self.aliases: dict[str, str] = {}
        self._mark = mark
        self.in_use: set[str] = set()
        self._names: dict[Resource, str] = {}
        self._fonts: dict[Font, EmbeddedFont] = {}

    def name_of(self, kind: str, resource: Resource) -> str:
        """Equal resources are stored once."""
        if resource not in self._names:
            name = self._names[resource] = f"{kind}{self._mark}{len(self.named)}"
            self.named[name] = resource
        return self._names[resource]

    def use(self, kind: str, resource: Resource) -> str:
        """Its name, as an operand."""
        return self.use_named(self.name_of(kind, resource))

    def use_named(self, name: str) -> str:
        self.in_use.add(name)
        return f"/{name}"

    def font(self, font: Font) -> EmbeddedFont:
        if font not in self._fonts:
            self._fonts[font] = EmbeddedFont(font)
        return self._fonts[font]

    @property
    def fonts(self) -> list[EmbeddedFont]:
        return list(self._fonts.values())

    @contextmanager
    def apart(self) -> Iterator[set[str]]:
        """Gathers what a form uses, which is not its caller's."""
        outer, self.in_use = self.in_use, set()
        yield self.in_use
        self.in_use = outer
