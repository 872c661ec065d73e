"""What happens in one game, for tallies, transcripts and checks to read."""

from cardgen.model.game import Card
from cardgen.model.vocabulary import Effect


class Log:
    """`telling` is true when someone reads the story. Otherwise a ruleset need not word it."""

    __slots__ = ("draws", "firings", "lines", "plays", "telling")

    def __init__(self, telling: bool = False) -> None:
        self.telling = telling
        self.draws: list[tuple[str, Card, int]] = []
        self.plays: list[Card] = []
        self.firings: list[tuple[Card, Effect | None]] = []
        self.lines: list[tuple[str, int | None]] = []

    def played(self, card: Card) -> None:
        self.plays.append(card)

    def fired(self, card: Card, effect: Effect | None = None) -> None:
        """The effect did something. Give none for a card that works without one."""
        self.firings.append((card, effect))

    def say(self, text: str, only_to: int | None = None) -> None:
        """Tell the story. A secret is told only to one seat, and in replays."""
        if self.telling:
            self.lines.append((text, only_to))
