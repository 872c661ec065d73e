"""Which of a card's values can be seen on it. Nothing else about a card is shared."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from cardgen.base.findings import Findings
from cardgen.expressions import to_text
from cardgen.graphics.fingerprint import print_alike
from cardgen.graphics.frame import Frame, Text
from cardgen.graphics.visiting import walk
from cardgen.layout.art.library import Library
from cardgen.layout.faces import SIDES, Faces
from cardgen.model.game import INSTRUCTIONS, Card, Game
from cardgen.model.vocabulary import Effects
from cardgen.source.records import Field
from cardgen.text.markup import MARKUPS, read_markup
from cardgen.text.tokens import Kind

# The automatic design prints a ticked column's header.
_TICKS = ("x", "y", "yes", "true")
_A_WORD = re.compile(r"[^\W\d]{3}")


class PrintedValues:
    """A value is printed if its words are on the card, and the card looks different without it.

    Neither is enough alone: a quiz card has the words of its answer among the choices, and a note
    may draw a dot on every card that has one. Stamps do not count.
    """

    def __init__(self, game: Game, library: Library | None = None) -> None:
        """A `library` that is given spares reading the game's pictures again."""
        self._game = game
        self._faces = Faces(game, Findings(), draft=True, stamps=False)
        self._faces.templates.library = library or self._faces.templates.library
        self._known: dict[Card, dict[str, Any]] = {}

    def of(self, card: Card) -> dict[str, Any]:
        """By field, without its count. It has a `name` unless that would give something away."""
        if card not in self._known:
            self._known[card] = self._printed(card)
        return self._known[card]

    def has_words(self, card: Card, value: Any) -> bool:
        return is_among(value, _texts(self._sides(card)))

    def _printed(self, card: Card) -> dict[str, Any]:
        sides = self._sides(card)
        texts = _texts(sides)
        letters = _letters("".join(texts))
        fields = self._game.decks[card.deck].fields

        def is_printed(name: str, value: Any) -> bool:
            spec = fields[name]
            # A picture prints, but the name of its file does not.
            if name in ("count", *INSTRUCTIONS) or spec.type == "image" or not _is_filled(value):
                return False
            if not all(word in letters for word in _words_to_find(value, spec)):
                return False
            if name == "name" and not card.is_given("name"):
                return True
            others = self._sides(without_its_value(card, spec))
            return len(others) != len(sides) or not all(map(print_alike, sides, others))

        # On a card of pictures and figures, such as a playing card, the name says what they are.
        is_wordless = not any(map(_A_WORD.search, texts))
        return {
            name: value
            for name, value in card.exposed.items()
            if (name == "name" and is_wordless) or is_printed(name, value)
        }

    def _sides(self, card: Card) -> list[Frame]:
        return list(filter(None, (self._faces.face(card, side) for side in SIDES)))


def is_among(value: Any, texts: Iterable[str]) -> bool:
    """Whether these printed texts have its words."""
    return _letters(to_text(value)) in _letters("".join(texts))


def _texts(sides: list[Frame]) -> list[str]:
    return [item.words for side in sides for item, *_ in walk(side) if isinstance(item, Text)]


def _is_filled(value: Any) -> bool:
    return value is not None and value not in ("", ())


def _letters(text: str) -> str:
    """Without the spaces and hyphens that come and go as lines are broken."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def _words_to_find(value: Any, spec: Field) -> list[str]:
    """A number or one of a few choices may be drawn, as pips or a colour, and so has none."""
    if isinstance(value, Effects):
        texts = [effect.text for effect in value if not effect.icons]
    elif spec.type in ("text", "card") and not spec.choices:
        texts = list(map(to_text, value)) if spec.many else [to_text(value)]
    else:
        return []
    return [
        _letters(word)
        for text in texts
        if text.casefold() not in _TICKS
        for stretch in read_markup(text, MARKUPS["rich"])
        if stretch.kind is not Kind.ICON
        for word in re.findall(r"\w+", stretch.text)
    ]


def without_its_value(card: Card, spec: Field) -> Card:
    """The card without this value, or with another where a template could not do without one."""
    value = card.fields[spec.name]
    other: Any = type(value)() if spec.many else None
    if isinstance(value, bool):
        other = not value
    elif isinstance(value, int | float):
        other = value + 1
    elif spec.type == "text" and not spec.many:
        other = ""
    name = "" if spec.name == "name" else card.name
    return replace(card, name=name, fields={**card.fields, spec.name: other})
