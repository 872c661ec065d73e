"""Colours, which remember the theme role that they came from."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.findings import Problem, unknown


class Color(NamedTuple):
    """sRGB and opacity, each from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0
    role: str | None = None

    def over(self, ground: "Color", strength: float) -> "Color":
        """An opaque mix: tints need no transparency, which some print shops refuse."""
        red, green, blue = (
            below + (above - below) * strength
            for above, below in zip(self[:3], ground[:3], strict=True)
        )
        return Color(red, green, blue, self.alpha, self.role)


WHITE = Color(1, 1, 1)
BLACK = Color(0, 0, 0)


@lru_cache(maxsize=1024)
def luminance(color: Color) -> float:
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color[:3]
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Color, other: Color) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


_SYNTAX = re.compile(
    r"(?P<base>\S+)(?:\s+(?P<tint>\d{1,3}(?:\.\d+)?)%(?:\s+on\s+(?P<ground>\S+))?)?"
    r"(?:\s+/\s*(?P<opacity>\d{1,3}(?:\.\d+)?)%)?"
)
_HEX = re.compile(r"#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_HINT = 'write a theme colour, a name such as teal, or "#1a7f8c" in quotes'


class Palette:
    """Reads `accent`, `#1a7f8c`, `accent 15%`, `white 20% on accent` and `black / 50%`.

    `on accent` is white or black, whichever can be read there.
    """

    def __init__(self, roles: Mapping[str, str]) -> None:
        self._roles = roles
        self._known: dict[str, Color] = {"white": WHITE, "black": BLACK}
        self._resolving: set[str] = set()
        for role in roles:
            self._known.pop(role, None)

    @property
    def roles(self) -> list[str]:
        return list(self._roles)

    def color(self, text: str) -> Color:
        color = self._known.get(text)
        if color is None:
            color = self._known[text] = self._parse(text)
        return color

    def _parse(self, text: str) -> Color:
        if text.startswith("on ") and not text[3:].strip().startswith("on "):
            ground = self.color(text[3:].strip())
            return WHITE if contrast(WHITE, ground) >= 4.5 else BLACK
        parts = _SYNTAX.fullmatch(text.strip())
        if not parts or any(float(parts[key] or 0) > 100 for key in ("tint", "opacity")):
            raise Problem("unknown-color", f'cannot read the colour "{text}"', _HINT)
        color = self._base(parts["base"])
        if parts["tint"]:
            ground = self._base(parts["ground"]) if parts["ground"] else WHITE
            color = color.over(ground, float(parts["tint"]) / 100)
        if parts["opacity"]:
            color = color._replace(alpha=float(parts["opacity"]) / 100)
        return color

    def _role(self, name: str) -> Color:
        if name not in self._known:
            limits.hold(len(self._resolving), "this chain of colours", limits.NESTING, "levels")
            self._resolving.add(name)
            try:
                self._known[name] = self._parse(self._roles[name])._replace(role=str(name))
            finally:
                self._resolving.remove(name)
        return self._known[name]

    def _base(self, word: str) -> Color:
        # A role met inside its own definition is the CSS colour: `red: red 80%`.
        if word in self._roles and word not in self._resolving:
            return self._role(word)
        if _HEX.fullmatch(word):
            digits = "".join(digit * 2 for digit in word[1:]) if len(word) == 4 else word[1:]
            red, green, blue, alpha = (value / 255 for value in bytes.fromhex(digits + "ff")[:4])
            return Color(red, green, blue, alpha)
        from PIL import ImageColor

        if word.lower() in ImageColor.colormap:
            red, green, blue = (value / 255 for value in ImageColor.getrgb(word)[:3])
            return Color(red, green, blue)
        known = [role for role in self._roles if role != word] + list(ImageColor.colormap)
        raise unknown("colour", word, known, "unknown-color", _HINT)
