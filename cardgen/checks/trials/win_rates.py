"""How often a player wins with each card, at the smallest table and with the usual bot."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cardgen.checks.trials.evidence import Example
from cardgen.checks.trials.simulator import Simulator
from cardgen.model.game import Card
from cardgen.play.match import Episode, Match

# A card that is favored comes up in about every second game, if it can at all.
_GAMES_FOR_ONE = 4


@dataclass
class Record:
    """Of the `games` in which a seat had the card: its wins, and those in which that was played."""

    games: int = 0
    wins: float = 0
    played: int = 0
    example: Example | None = None

    @property
    def win_rate(self) -> float:
        return self.wins / max(self.games, 1)

    @property
    def error(self) -> float:
        """At its greatest, which is for an even chance."""
        return 0.5 / math.sqrt(max(self.games, 1))

    @property
    def exposed(self) -> dict[str, Any]:
        rates = {"win_rate": self.win_rate, "played": self.played / max(self.games, 1)}
        return {"games": self.games, **{name: round(100 * own) for name, own in rates.items()}}


class WinRates:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator, self.games = simulator, 0
        self.records = defaultdict[Card, Record](Record)
        # By deck, the most cards that one seat has had from it in a game.
        self.most_held = defaultdict[str, int](int)

    def play(self, games: int) -> None:
        table = self._simulator.matches()[0]
        for _ in range(games):
            self._play(table, None)

    def measure(self, card: Card, games: int, goes_on: Callable[[], bool] = lambda: True) -> Record:
        """Until it has come up in so many games. It is dealt early, and the bots play as usual."""
        record, table = self.records[card], self._simulator.matches([card])[0]
        for _ in range(_GAMES_FOR_ONE * games):
            if record.games >= games or not goes_on():
                break
            self._play(table, card)
        return record

    def _play(self, table: Match, only: Card | None) -> None:
        self.games += 1
        episode, cards = Episode(table, self.games, table.bots), table.game.cards
        if only and self.most_held[only.deck] == 1:
            dealt = {cards[gain.card] for gain in episode.state.usage().gains}
            if only not in dealt and any(own.deck == only.deck for own in dealt):
                return
        state = episode.play()
        usage = state.usage()
        held, played = defaultdict[tuple[str, int], int](int), set(usage.plays)
        for index, seat in dict.fromkeys(gain[1:] for gain in usage.gains):
            card = cards[index]
            held[card.deck, seat] += 1
            self.most_held[card.deck] = max(self.most_held[card.deck], held[card.deck, seat])
            if only in (None, card):
                record = self.records[card]
                record.games += 1
                record.wins += state.result(seat)
                record.played += index in played
                if only is None:
                    record.example = record.example or Example(table, self.games)
