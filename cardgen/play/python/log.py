"""What a ruleset in Python tells of a game."""

from collections.abc import Callable

from cardgen.model.game import Card
from cardgen.model.vocabulary import Effect


class Log:
    """Unless it `is_narrated`, nobody reads the transcript, and a ruleset need not word it."""

    __slots__ = ("draws", "firings", "is_narrated", "lines", "plays", "swap")

    def __init__(self, is_narrated: bool = False) -> None:
        self.is_narrated = is_narrated
        # In a trial, this gives the card that a seat gets in place of the one that it drew.
        self.swap: Callable[[Card, int], Card] | None = None
        self.draws: list[tuple[str, Card, int]] = []
        self.plays: list[Card] = []
        self.firings: list[tuple[Card, Effect | None]] = []
        self.lines: list[tuple[str, int | None]] = []

    def gained(self, card: Card, seat: int, source: str = "gained") -> None:
        """A seat has bought or won a card, which counts for it as a draw from `source` would."""
        self.draws.append((source, card, seat))

    def played(self, card: Card) -> None:
        self.plays.append(card)

    def fired(self, card: Card, effect: Effect | None = None) -> None:
        """The effect did something. Give none for a card that works without one."""
        self.firings.append((card, effect))

    def say(self, text: str, only_to: int | None = None) -> None:
        """Tell the story. A secret is told only to one seat, and in replays."""
        if self.is_narrated:
            self.lines.append((text, only_to))
