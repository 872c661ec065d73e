"""What a template draws with."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from cardgen.graphics.frame import Frame
from cardgen.layout.art.icons import Icons
from cardgen.layout.art.library import Library
from cardgen.layout.text.shaping import Shaper, shaper
from cardgen.layout.text.style import TextStyle
from cardgen.layout.theme import Theme
from cardgen.model.game import Card, Game


@dataclass(eq=False)
class Context:
    """`face` lays out a side of another card, for pictures of real cards."""

    game: Game
    theme: Theme
    library: Library
    icons: Icons
    face: Callable[[Card, str], Frame | None]
    # The installed fonts that were fallen back on, each with a word that needed it.
    fonts_borrowed: dict[str, str]
    _shapers: dict[tuple[str, bool, bool, float], Shaper] = field(default_factory=dict)

    @cached_property
    def language(self) -> str:
        """As declared, or as far as the script tells Japanese and Korean from Chinese."""
        if self.game.language:
            return self.game.language.lower()
        values = (v for card in self.game.cards[:500] for v in card.fields.values())
        text = "".join([value for value in values if type(value) is str and not value.isascii()])
        if re.search("[ぁ-ヿ]", text):
            return "ja"
        return "ko" if re.search("[가-힣]", text) else ""

    def shaper(self, style: TextStyle, bold: bool, italic: bool) -> Shaper:
        """For the style's font with this emphasis, and then those for characters that it lacks."""
        key = style.font, style.bold or bold, style.italic ^ italic, style.tracking
        if key not in self._shapers:
            families = self.theme.families
            order = families[style.font], *self.theme.fallbacks, *families.values()
            fonts = tuple(dict.fromkeys(family.font(*key[1:3]) for family in order))
            self._shapers[key] = shaper(fonts, style.tracking, self.language)
        return self._shapers[key]
