"""How text looks."""

from typing import NamedTuple

from cardgen.graphics.paint import Color

# Printers advise against anything smaller.
_SMALLEST_SIZE = 6.0


class TextStyle(NamedTuple):
    """Sizes are in points. `line_height`, `tracking` and `icon_scale` are multiples of the size."""

    color: Color
    font: str
    size: float
    min_size: float | None
    wrap_size: float | None
    bold: bool
    italic: bool
    align: str
    valign: str
    line_height: float
    paragraph_gap: float
    tracking: float
    case: str
    max_lines: int | None
    balance: bool
    icon_scale: float
    markup: str

    @property
    def floor(self) -> float:
        """The smallest size that the text may shrink to."""
        floor = max(self.size * 0.75, _SMALLEST_SIZE) if self.min_size is None else self.min_size
        return min(floor, self.size)
