"""Words that differ from their text in size, height, colour or underline."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from cardgen.graphics.glyphs import Word
from cardgen.graphics.shaping import Shaper
from cardgen.layout.text_style import TextStyle

# A style that no tag can name, so that it hides none of a template's.
STRUCK = "~~"
# Before an address, another such style: that of a link to it.
LINK = "→"
# The styles that rich text has with no definition.
_BUILT_IN: dict[str, dict[str, Any]] = {
    "b": {"bold": True},
    "strong": {"bold": True},
    "i": {"italic": True},
    "em": {"italic": True},
    "u": {"underline": True},
    "sc": {"case": "small-caps"},
    "sup": {"script": "super"},
    "sub": {"script": "sub"},
    STRUCK: {"is_struck": True},
}
# In ems: the size of a superscript or subscript, and how far it is raised.
_SCRIPTS = {"none": (1.0, 0.0), "super": (0.65, 0.36), "sub": (0.65, -0.14)}
# Of the size, for small capitals that the font does not have.
SMALL_CAPITALS = 0.78

NamedStyle = Callable[[str], dict[str, Any]]


class Look(NamedTuple):
    """`scale` and `rise` are in ems of the whole text."""

    style: TextStyle
    scale: float
    rise: float


@dataclass(slots=True, eq=False, kw_only=True)
class StyledWord(Word):
    """Its lengths are in ems of the whole text. Those of `plain` are in its own."""

    plain: Word
    look: Look
    # The one that made it, if it may be divided into syllables.
    shaper: Shaper | None


def look_of(names: tuple[str, ...], base: TextStyle, named: NamedStyle) -> Look:
    style = base
    for name in names:
        link = {"link": name.removeprefix(LINK)} if name.startswith(LINK) else None
        style = style.changed(link or _BUILT_IN.get(name) or named(name))
    scale, rise = _SCRIPTS[style.script]
    size = style.size / base.size
    return Look(style, size * scale, size * rise)


def styled(word: Word, look: Look, may_break: bool, shaper: Shaper | None = None) -> StyledWord:
    """Words are shared, so each look has a copy. One that may not break stays with the next."""
    scale = look.scale
    return StyledWord(
        word.text,
        word.font,
        word.width * scale,
        word.advance * scale,
        may_break,
        word.glyphs,
        word.lead * scale,
        word.level,
        word.flaw,
        word.icon,
        word.hyphen and styled(word.hyphen, look, False),
        plain=word,
        look=look,
        shaper=shaper,
    )


def in_small_capitals(text: str) -> Iterator[tuple[str, bool]]:
    """Stretches of capitals, and whether each is small. A space goes with the letter before it."""
    is_small = False

    def sort(letter: str) -> bool:
        nonlocal is_small
        is_small = is_small if letter == " " else letter.islower()
        return is_small

    return (("".join(letters).upper(), small) for small, letters in groupby(text, sort))
