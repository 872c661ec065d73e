"""A card's text as plain words, for where it cannot be drawn."""

from collections.abc import Mapping
from typing import Any

from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effects
from cardgen.text.markup import MARKUPS, read_markup
from cardgen.text.tokens import Kind


def plain_words(text: str, card: Card, game: Game) -> str:
    """An icon is its name."""
    own = text.replace(game.own_name, card.name) if game.own_name else text
    words = ""
    for stretch in read_markup(own, MARKUPS["rich"]):
        if stretch.kind is Kind.ICON:
            name = stretch.icon_name
            words += " " * words[-1:].isalnum() + (
                name.rpartition("/")[2] if len(name) > 3 else name
            )
        else:
            words += stretch.text
    return words.strip()


def card_text(printed: Mapping[str, Any], card: Card, game: Game) -> str:
    effects = " ".join(str(value) for value in printed.values() if isinstance(value, Effects))
    return plain_words(str(printed.get("text") or effects), card, game)
