"""From a text's value to the pieces that are set."""

from cardgen.layout.context import Context
from cardgen.layout.text.keywords import with_keywords
from cardgen.layout.text.markup import Marked, Piece, parse_markup, styled_pieces
from cardgen.layout.text.typography import with_curly_quotes, with_own_name
from cardgen.layout.text_style import TextStyle
from cardgen.model.game import Card
from cardgen.source.nodes import Styled


def pieces_of(
    value: object, text: str, style: TextStyle, context: Context, card: object
) -> list[Piece]:
    """`text` is the value as it is printed. `card` is the one that it is on, if it is on any."""
    if isinstance(value, Marked):
        pieces = value.pieces
    elif isinstance(value, Styled) and style.markup != "false":
        pieces = styled_pieces(value, style.markup, style.italic)
    else:
        pieces = parse_markup(text, style.markup)
    if isinstance(card, Card) and style.markup != "false" and text != card.name:
        pieces = _on_a_card(pieces, text, style, context, card)
    return with_curly_quotes(pieces, context.language) if style.quotes == "curly" else pieces


def _on_a_card(
    pieces: list[Piece], text: str, style: TextStyle, context: Context, card: Card
) -> list[Piece]:
    game = context.game

    def named(pieces: list[Piece]) -> list[Piece]:
        return with_own_name(pieces, game.own_name, card.name) if game.own_name else pieces

    def read(reminder: str) -> list[Piece]:
        return named(parse_markup(reminder, style.markup))

    pieces = named(pieces)
    is_no_rule = text in (card.fields["type"], (card.fields["flavor"] or "").strip())
    if not game.keywords or style.keywords == "false" or is_no_rule:
        return pieces
    return with_keywords(
        pieces, game.keywords, card.name, read if style.keywords == "true" else None
    )
