"""How text looks."""

from typing import Any, NamedTuple

from cardgen.graphics.frame import Stroke
from cardgen.graphics.geometry import Rect
from cardgen.graphics.paint import Color, Paint
from cardgen.layout.gradients import CssGradient, paint_over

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
    outline: Any
    underline: bool
    script: str
    features: tuple[str, ...] | None
    hyphenate: bool | None
    quotes: str
    keywords: str
    # If the colour was given as a gradient, `color` is its average, which icons take.
    gradient: CssGradient | None = None
    is_struck: bool = False
    link: str = ""

    def changed(self, given: dict[str, Any]) -> "TextStyle":
        values = {name: value for name, value in given.items() if value is not None}
        if fill := values.get("color"):
            is_a_gradient = isinstance(fill, CssGradient)
            values["color"] = fill.average if is_a_gradient else fill
            values["gradient"] = fill if is_a_gradient else None
        return self._replace(**values)

    def paint(self, box: Rect) -> Paint:
        return paint_over(self.gradient, box) if self.gradient else self.color

    def stroke(self, box: Rect) -> Stroke | None:
        """Half of it is hidden behind the letters."""
        if not self.outline:
            return None
        return Stroke(
            paint_over(self.outline.fill, box), 2 * self.outline.width, (), "round", "round"
        )

    @property
    def is_hyphenated(self) -> bool:
        if self.hyphenate is None:
            return self.markup == "rich" and self.align == "justify"
        return self.hyphenate

    @property
    def is_plain(self) -> bool:
        """Whether it needs nothing but the quick way of setting text."""
        has_looks = self.underline or self.script != "none" or self.case == "small-caps"
        return not (has_looks or self.hyphenate or self.markup == "rich")

    @property
    def floor(self) -> float:
        """The smallest size that the text may shrink to."""
        floor = max(self.size * 0.75, _SMALLEST_SIZE) if self.min_size is None else self.min_size
        return min(floor, self.size)
