"""What a ruleset in Python tells of a game."""

from typing import Any

from cardgen.model.game import Card
from cardgen.model.vocabulary import Effect
from cardgen.play.python.described import CardAt


class Log:
    """Unless it `is_narrated`, nobody reads the transcript, and a ruleset need not word it.

    This one only counts. A game that is watched has a `Recorder`.
    """

    __slots__ = ("draws", "firings", "is_narrated", "piles", "plays", "rounds", "turns")

    def __init__(self, is_narrated: bool = False) -> None:
        self.is_narrated = is_narrated
        self.piles: set[str] = set()
        self.draws: list[tuple[str, Card, int]] = []
        self.plays: list[Card] = []
        self.firings: list[tuple[Card, Effect | None]] = []
        self.rounds = 0
        self.turns = 0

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

    def round_began(self) -> None:
        self.rounds += 1

    def turn_began(self, seat: int) -> None:
        self.turns += 1

    def resolving(
        self,
        card: Card,
        effect: Effect,
        *,
        on: CardAt | None = None,
        is_triggered: bool = False,
        only_to: int | None = None,
    ) -> None:
        """The effect is about to happen. If it `is_triggered`, its card was not played just now."""

    def did_nothing(self, card: Card, effect: Effect, *, only_to: int | None = None) -> None:
        """The effect has ended, and nothing came of it."""

    def rolled(self, total: int, *, dice: int = 1, sides: int = 6, face: str = "") -> None:
        """`face` is what the die shows, if that is no number."""

    def catch_up(self) -> None:
        """Tell how the table has changed so far, lest the next change undo it unseen."""

    def follow(self, ruleset: Any) -> None:
        """A ruleset calls this with itself, before its setup."""
