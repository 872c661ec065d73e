"""What can go wrong in the course of a game."""

from cardgen.base.findings import Span
from cardgen.model.game import Card


class Breach(Exception):
    """Something that must always hold does not. `card` is the one to blame, if any is."""

    def __init__(self, message: str, card: Card | None = None) -> None:
        super().__init__(message)
        self.card = card
        # The place in the rules, where that is known.
        self.span: Span | None = None


class Endless(Breach):
    """A game, or one move in it, goes on for ever."""


class Overgrown(Breach):
    """A value has grown past one of the limits."""
