"""Which picture is a card's own art, and where the card puts it in its window."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from cardgen.expressions import to_text
from cardgen.graphics.geometry import Rect
from cardgen.model.framing import Framing
from cardgen.model.game import Card, Deck
from cardgen.source.nearby import letters_in

# A name in a template's scope that no expression can spell.
CARD_ART = "$art"
# From the likeliest down.
_NAMES_FOR_ART = ("art", "image", "artwork", "picture", "img", "illustration", "photo", "icon")


class CardArt(NamedTuple):
    """`written` is its art as the card names it. With none, a file may be named after the card."""

    written: str
    names: tuple[str, ...]
    framing: Framing | None

    @classmethod
    def of(cls, card: Card, deck: Deck) -> "CardArt":
        field = art_field(deck)
        written = to_text(card.exposed[field]).strip() if field else ""
        names = (letters_in(to_text(name)) for name in (card.name, card.fields["id"]))
        return cls(written, tuple(filter(None, names)), card.framing)

    def is_in(self, file: str) -> bool:
        """A template may put a folder before what the card says, and a suffix after it."""
        if self.written:
            own = re.escape(self.written)
            return bool(re.search(rf"(^|/){own}$|(?<![^\W_]){own}\.\w+$", file.strip()))
        return letters_in(PurePosixPath(file).stem) in self.names


def art_field(deck: Deck) -> str | None:
    """The one with that role; else one that is named for it; else the first of pictures."""
    if "art" in deck.roles:
        return deck.roles["art"]
    specs = (deck.fields[name] for name in deck.others if name not in deck.field_roles)
    types = {spec.name: spec.type for spec in specs if not (spec.many or spec.choices)}
    images = [name for name, kind in types.items() if kind == "image"]
    fitting = {letters_in(name): name for name in types if types[name] in ("image", "icon", "text")}
    named = [fitting[name] for name in _NAMES_FOR_ART if name in fitting]
    surest = [name for name in named if name in (*images, "art")]
    return next(iter(surest + images + named), None)


def framing_for(file: str, values: Mapping[str, Any]) -> Framing | None:
    """For an element with these values, if the file that it shows is its card's art."""
    art: CardArt | None = values.get(CARD_ART)
    return art.framing if art and art.is_in(file) else None


def framed(usual: Rect, window: Rect, framing: Framing) -> Rect:
    """Art that would lie at `usual`, with its focus as near the window's centre as can be."""
    width, height = usual.width * framing.zoom, usual.height * framing.zoom
    across, down = framing.focus or focus_of(usual, window)
    left, top = _start(window.width, width, across), _start(window.height, height, down)
    return Rect(window.x + left, window.y + top, width, height)


def focus_of(art: Rect, window: Rect) -> tuple[float, float]:
    """The point of the art that is at the window's centre."""
    x, y = window.x + window.width / 2, window.y + window.height / 2
    return (x - art.x) / art.width, (y - art.y) / art.height


def _start(window: float, art: float, focus: float) -> float:
    """Art that is larger than its window leaves no gap, and art that is smaller stays in it."""
    spare = window - art
    return min(max(window / 2 - focus * art, min(spare, 0.0)), max(spare, 0.0))
