"""Where things go on a line, in plain and in rich text alike."""

from cardgen.graphics.bidi import visual_order
from cardgen.graphics.frame import Frame, Group
from cardgen.graphics.glyphs import Word
from cardgen.layout.text.breaking import TextLine

# The share of the spare room that goes before the text.
ALIGNMENT = {"center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
# In ems, on each side.
_ICON_MARGIN = 0.04


def share_before(align: str, level: int | None) -> float:
    """Unless told its side, a line that runs right to left starts at the right."""
    return ALIGNMENT.get(align, 1.0 if level and align != "left" else 0.0)


def left_to_right(line: TextLine, level: int | None) -> list[Word]:
    """Its words as they stand. `level` is None if its paragraph has no right-to-left text."""
    words = line.words
    if level is None:
        return words
    while words and words[-1].text.isspace():
        words = words[:-1]
    return visual_order(words, [word.level for word in words])


def icon_width(icon: Frame, icon_scale: float) -> float:
    """In ems, with its margins."""
    return icon_scale * icon.width / icon.height + 2 * _ICON_MARGIN


def placed_icon(
    icon: Frame, x: float, baseline: float, size: float, icon_scale: float, cap_height: float
) -> Group:
    """Its middle is level with that of the capitals."""
    height = icon_scale * size
    scale = height / icon.height
    top = baseline - (cap_height * size + height) / 2
    return Group(icon, x + _ICON_MARGIN * size, top, 0, (scale, scale))
