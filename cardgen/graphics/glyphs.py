"""Shaped text."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from cardgen.graphics.fonts import Font


class Glyph(NamedTuple):
    """Distances are in font units. `text` is empty on all but the first glyph of a cluster."""

    id: int
    advance: int
    dx: int
    dy: int
    text: str


@dataclass(slots=True, eq=False)
class Word:
    """A stretch that no line break divides, or an inline icon (with no font). Sizes are in ems.

    `advance` includes any trailing spaces and `width` does not. Both include `lead`, the kerning
    against the space before. `flaw` is text that cannot be set. A `hyphen` is drawn if a line
    ends here.
    """

    text: str
    font: Font | None
    width: float
    advance: float
    breaks_after: bool = False
    glyphs: tuple[Glyph, ...] = ()
    lead: float = 0.0
    level: int = 0  # odd for right to left
    flaw: str = ""
    icon: Any = None
    hyphen: "Word | None" = None
