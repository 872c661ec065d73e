"""Which colour each card of a deck has, and each of its numbers."""

import re

from cardgen.layout.design.content import Contents, value_of
from cardgen.model.game import Card, Deck, Game
from cardgen.model.roles import is_color

_RED = "#b21e2b"
_ORANGE = "#a6440f"
_GOLD = "#8a6a00"
_GREEN = "#2b6e36"
_TEAL = "#0b6e75"
_BLUE = "#1d59a8"
_NAVY = "#1d4f73"
_PURPLE = "#4a3a8c"
_PINK = "#9c2a66"
_BROWN = "#6b4226"
_OLIVE = "#5f6b17"
_SLATE = "#3d4650"
_BLACK = "#1c1f24"
# Neighbours are far apart, and white can be read on each.
_PALETTE = (
    _NAVY,
    _ORANGE,
    _GREEN,
    _PURPLE,
    _RED,
    _TEAL,
    _GOLD,
    _PINK,
    _SLATE,
    _BLUE,
    _OLIVE,
    _BROWN,
)
_BY_NAME = {
    _RED: "red crimson scarlet ruby fire hearts heart diamonds rot rouge rojo ♥ ♦",
    "#c2500a": "orange amber copper",
    "#f2c230": "yellow gold golden lightning gelb jaune amarillo",
    _GREEN: "green jade emerald forest nature grass grün vert verde",
    _TEAL: "teal cyan turquoise",
    _BLUE: "blue sapphire azure water blau bleu azul",
    _PURPLE: "purple violet amethyst lila",
    _PINK: "pink magenta rose",
    _BROWN: "brown bronze earth",
    "#68727d": "grey gray silver colorless colourless neutral",
    _BLACK: "black onyx spades spade clubs club schwarz noir negro ♠ ♣",
    "#e4dfd1": "white ivory weiß blanc blanco",
}
_NAMED = {word: color for color, words in _BY_NAME.items() for word in words.split()}
_OF_STATS = {
    _RED: "attack atk damage dmg power strength might",
    _GREEN: "health hp life vitality toughness",
    _BLUE: "defense defence def shield armor armour block resistance",
    _GOLD: "gold coins money vp points value income",
    _TEAL: "speed spd move movement agility",
    _BROWN: "wood",
    _SLATE: "stone weight",
}
_STAT_COLORS = {word: color for color, words in _OF_STATS.items() for word in words.split()}
_ACCENT = "accent"
# Those that are dark enough to write in.
DARK_TINTS = (*_PALETTE, _BLACK, _ACCENT)


def stat_color(label: str) -> str:
    """Empty for a number that has no colour of its own, and takes the card's."""
    return _STAT_COLORS.get(label.casefold()) or _NAMED.get(label.casefold(), "")


def needs_dark_text(color: str) -> bool:
    """Whether it may be too light to write in."""
    return color not in DARK_TINTS


class Colors:
    """Colour follows the first of these that tells cards apart: a colour, suit, type or section."""

    def __init__(self, game: Game, deck: Deck, contents: Contents) -> None:
        self._own = contents.first("color")
        self._field: str | None = None
        self._by_value: dict[str, str] = {}
        several = len(game.decks) > 1
        self._usual = (
            colors_for([d.title for d in game.decks.values()])[deck.title] if several else _ACCENT
        )
        for field in _candidates(contents, several):
            spellings = filter(None, (value_of(card, field) for card in deck.cards))
            values = list(dict.fromkeys(map(str.casefold, spellings)))
            is_a_kind = contents.roles[field] in ("suit", "type", "section")
            is_a_grouping = len(values) <= min(len(_PALETTE), len(deck.cards) // 2)
            if len(values) > 1 and (is_a_kind or is_a_grouping):
                self._field, self._by_value = field, colors_for(values)
                break

    def of(self, card: Card) -> str:
        own = value_of(card, self._own)
        if own and is_color(own):
            return _NAMED.get(own.casefold(), own)
        return self._by_value.get(value_of(card, self._field).casefold(), self._usual)


def _candidates(contents: Contents, has_several_decks: bool) -> list[str]:
    """Where each deck has a colour, a lesser column does not overrule it."""
    roles = ["suit", "type", "section"] + (
        [] if has_several_decks else ["tag", "name", "art", "fact"]
    )
    return [field for role in roles for field in contents.having(role)]


def colors_for(values: list[str]) -> dict[str, str]:
    """A value that names a colour has it. The others take the rest of the palette in turn."""
    named = {}
    for value in values:
        words = re.findall(r"[^\W\d]+|[♠♥♦♣]", value.casefold())
        if len(words) == 1 and words[0] in _NAMED:
            named[value] = _NAMED[words[0]]
    spare = [color for color in _PALETTE if color not in named.values()] or list(_PALETTE)
    others = [value for value in values if value not in named]
    return named | {value: spare[index % len(spare)] for index, value in enumerate(others)}
