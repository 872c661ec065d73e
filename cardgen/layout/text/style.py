"""How text looks."""

from typing import NamedTuple

from cardgen.graphics.paint import Color

# Printers advise against anything smaller.
_SMALLEST_SIZE = 6.0


class TextStyle(NamedTuple):
    """Sizes are in points. `line_height`, `tracking` and `icon_scale` are multiples of the size."""

    color: Color
    font: str = "text"
    size: float = 9.0
    min_size: float | None = None
    wrap_size: float | None = None
    bold: bool = False
    italic: bool = False
    align: str = "start"
    valign: str = "top"
    line_height: float = 1.2
    paragraph_gap: float = 0.0
    tracking: float = 0.0
    case: str = "none"
    max_lines: int | None = None
    balance: bool = False
    icon_scale: float = 1.15
    markup: str = "true"

    @property
    def floor(self) -> float:
        """The smallest size that the text may shrink to."""
        floor = max(self.size * 0.75, _SMALLEST_SIZE) if self.min_size is None else self.min_size
        return min(floor, self.size)
