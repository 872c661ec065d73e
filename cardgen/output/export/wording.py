"""A card's text as plain words, for where it cannot be drawn."""

from cardgen.layout.text.markup import parse_markup
from cardgen.layout.text.rich_markup import with_tags
from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effects


def plain_words(text: str, card: Card, game: Game) -> str:
    """An icon is its name."""
    own = text.replace(game.own_name, card.name) if game.own_name else text
    words = ""
    for piece in with_tags(parse_markup(own, "rich")):
        is_apart = piece.is_icon and words[-1:].isalnum()
        words += " " * is_apart + (
            piece.text.rpartition("/")[2] if piece.is_icon and len(piece.text) > 3 else piece.text
        )
    return words.strip()


def rules_text(card: Card, game: Game) -> str:
    effects = " ".join(str(value) for value in card.fields.values() if isinstance(value, Effects))
    return plain_words(str(card.fields["text"] or effects), card, game)
