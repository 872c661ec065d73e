"""A game's texts, each beside its translation."""

from typing import NamedTuple

from cardgen.base.findings import Span

# Many messages share each of these contexts, and are told apart by their words.
RULEBOOK = "rulebook"
TEMPLATE = "template"


class Message(NamedTuple):
    """`context` is its place in the game, such as `decks/main/cards/Fox/text`."""

    context: str
    original: str
    span: Span
    translation: str = ""
    translated_at: Span | None = None
    deck: str | None = None
    card: str | None = None
    field: str | None = None
