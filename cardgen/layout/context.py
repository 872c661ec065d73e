"""What a template draws with."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from cardgen.base.findings import Findings
from cardgen.graphics.frame import Frame
from cardgen.graphics.shaping import Shaper, shaper
from cardgen.layout.art.icons import Icons
from cardgen.layout.art.library import Library
from cardgen.layout.text_style import TextStyle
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
    findings: Findings
    dpi: float | None = None
    has_stamps: bool = True
    ink: str = "color"
    # In a translation: every text that has been set, before the game's `strings` replaced it.
    texts: dict[str, None] = field(default_factory=dict)
    _shapers: dict[tuple[object, ...], Shaper] = field(default_factory=dict)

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

    def is_a_whole_piece(self, width: float, height: float) -> bool:
        return any(math.dist(deck.size, (width, height)) < 1 for deck in self.game.decks.values())

    def shaper(self, style: TextStyle, bold: bool, italic: bool) -> Shaper:
        """For the style's font with this emphasis, and then those for characters that it lacks."""
        bold, italic = style.bold or bold, style.italic ^ italic
        key = style.font, bold, italic, style.tracking, style.features
        if key not in self._shapers:
            families = self.theme.families
            order = families[style.font], *self.theme.fallbacks, *families.values()
            fonts = tuple(dict.fromkeys(family.font(bold, italic) for family in order))
            self._shapers[key] = shaper(fonts, style.tracking, self.language, style.features or ())
            self._note_font(style.font, bold, italic)
        return self._shapers[key]

    def _note_font(self, role: str, bold: bool, italic: bool) -> None:
        family, span = self.theme.families[role], self.theme.spans[role]
        font = family.font(bold, italic)
        lacks = {
            "italic": italic and font is family.font(bold, False),
            "bold": bold and font is family.font(False, italic),
        }
        for style, is_lacking in lacks.items():
            if not is_lacking:
                continue
            message = f'the font "{font.family}" has no {style}, so that text is set without it'
            hint = f'give its files as "{role}: {{regular: …, {style}: …}}"'
            self.findings.tell("note", "font-style", message, span, hint)
        if font.forbids_embedding:
            message = f'the font "{font.family}" says that it may not be embedded, as it is here'
            hint = "read its licence before you share the PDF, or choose another font"
            self.findings.tell("note", "font-licence", message, span, hint)
