"""From a text's value to the fragments that are set."""

from cardgen.layout.context import Context
from cardgen.layout.text.keywords import with_keywords
from cardgen.layout.text.markup import Fragment, Marked, parse_markup, styled_fragments
from cardgen.layout.text.typography import with_curly_quotes, with_own_name
from cardgen.layout.text_style import TextStyle
from cardgen.model.game import Card
from cardgen.source.nodes import Styled


def fragments_of(
    value: object, text: str, style: TextStyle, context: Context, card: object
) -> list[Fragment]:
    """`text` is the value as it is printed. `card` is the one that it is on, if it is on any."""
    if isinstance(value, Marked):
        fragments = value.fragments
    elif isinstance(value, Styled) and style.markup != "false":
        fragments = styled_fragments(value, style.markup, style.italic)
    else:
        fragments = parse_markup(text, style.markup)
    if isinstance(card, Card) and style.markup != "false" and text != card.name:
        fragments = _on_a_card(fragments, text, style, context, card)
    return with_curly_quotes(fragments, context.language) if style.quotes == "curly" else fragments


def _on_a_card(
    fragments: list[Fragment], text: str, style: TextStyle, context: Context, card: Card
) -> list[Fragment]:
    game = context.game

    def named(fragments: list[Fragment]) -> list[Fragment]:
        return with_own_name(fragments, game.own_name, card.name) if game.own_name else fragments

    def read(reminder: str) -> list[Fragment]:
        return named(parse_markup(reminder, style.markup))

    fragments = named(fragments)
    is_card_text = text not in (card.fields["type"], (card.fields["flavor"] or "").strip())
    if not game.keywords or style.keywords == "false" or not is_card_text:
        return fragments
    return with_keywords(
        fragments, game.keywords, card.name, read if style.keywords == "true" else None
    )
