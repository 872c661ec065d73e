"""Reading colours as templates write them."""

import re
from collections.abc import Mapping

from cardgen.base import limits
from cardgen.base.findings import Problem, unknown
from cardgen.graphics.paint import BLACK, READABLE_CONTRAST, RICH_BLACK, WHITE, Color, contrast
from cardgen.layout.css_colors import css_color
from cardgen.layout.gradients import GRADIENT, CssGradient, parse_gradient

_SYNTAX = re.compile(
    r"(?P<base>\S+)(?:\s+(?P<tint>\d{1,3}(?:\.\d+)?)%(?:\s+on\s+(?P<ground>\S+))?)?"
    r"(?:\s+/\s*(?P<opacity>\d{1,3}(?:\.\d+)?)%)?"
)
_HEX = re.compile(r"#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_HINT = 'write a theme colour, a name such as teal, or "#1a7f8c" in quotes'


class Palette:
    """Reads `accent`, `#1a7f8c`, `accent 15%`, `white 20% on accent` and `black / 50%`.

    `on accent` is white or black, whichever can be read there. Where a colour is wanted, a gradient
    stands for its average.
    """

    def __init__(self, roles: Mapping[str, str]) -> None:
        self._roles = roles
        self._known: dict[str, Color] = {"white": WHITE, "black": BLACK}
        self._resolving: set[str] = set()
        self._gradients: dict[tuple[str, float | None], CssGradient] = {}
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

    def fill(self, text: str, dpi: float | None = None) -> Color | CssGradient:
        """A colour or a gradient, either of which may have a name in the theme."""
        color, named = self.color(text) if "-gradient" not in text else None, text
        for _ in self._roles:
            if self._roles.get(named, named) == named:
                break
            named = self._roles[named]
        if color and not GRADIENT.fullmatch(named):
            return color
        return self._gradient(named, dpi)

    def _gradient(self, text: str, dpi: float | None) -> CssGradient:
        if not GRADIENT.fullmatch(text):
            raise Problem("unknown-color", f'cannot read the gradient "{text}"', _HINT)
        if (text, dpi) not in self._gradients:
            self._gradients[text, dpi] = parse_gradient(text, self._stop_color, dpi)
        return self._gradients[text, dpi]

    def _stop_color(self, text: str) -> Color:
        if "-gradient" in text:
            raise Problem("unknown-color", "a gradient cannot hold another", _HINT)
        return self.color(text)

    def _parse(self, text: str) -> Color:
        if GRADIENT.fullmatch(text):
            return self._gradient(text, None).average
        if ("(" in text or text == "transparent") and (color := css_color(text)):
            return color
        if text.startswith("on ") and not text[3:].strip().startswith("on "):
            ground = self.color(text[3:].strip())
            return WHITE if contrast(WHITE, ground) >= READABLE_CONTRAST else BLACK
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
            limits.enforce(len(self._resolving), "this chain of colours", limits.NESTING, "levels")
            self._resolving.add(name)
            try:
                color = self._parse(self._roles[name])
                self._known[name] = color if color == RICH_BLACK else color._replace(role=str(name))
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
        if word == RICH_BLACK.role:
            return RICH_BLACK
        from PIL import ImageColor

        if word.lower() in ImageColor.colormap:
            red, green, blue = (value / 255 for value in ImageColor.getrgb(word)[:3])
            return Color(red, green, blue)
        known = [role for role in self._roles if role != word] + list(ImageColor.colormap)
        raise unknown("colour", word, known, "unknown-color", _HINT)
