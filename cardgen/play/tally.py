"""Counts over many games. They are whole numbers, so they add up alike in any order."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from cardgen.play.contract import State
from cardgen.play.plain.events import Firing


class Draws(NamedTuple):
    """In one game: how often a card was gained from a source, and the results of its gainers.

    `points` adds those up in whole numbers: a win is a point for each player.
    """

    source: str
    card: int
    times: int
    points: int


@dataclass
class Tally:
    players: int
    outcomes: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    # Games by seat and score.
    scores: Counter[tuple[int, float]] = field(default_factory=Counter)
    # Games by the fields of a `Draws`. Plain tuples are quicker to make.
    draws: Counter[tuple[str, int, int, int]] = field(default_factory=Counter)
    plays: Counter[int] = field(default_factory=Counter)
    firings: Counter[Firing] = field(default_factory=Counter)

    def add(self, state: State) -> None:
        usage = state.usage()
        self.outcomes[str(state.outcome)] += 1
        self.lengths[state.length] += 1
        self.scores.update(enumerate(state.scores() or ()))
        self.plays.update(usage.plays)
        self.firings.update(usage.firings)
        points = [round(state.result(seat) * self.players) for seat in range(self.players)]
        drawn: dict[tuple[str, int], tuple[str, int, int, int]] = {}
        for (source, card, seat), times in Counter(usage.gains).items():
            own = source, card, times, times * points[seat]
            if (others := drawn.setdefault(own[:2], own)) is not own:
                drawn[source, card] = source, card, others[2] + times, others[3] + own[3]
        self.draws.update(drawn.values())

    def merge(self, other: Self) -> None:
        for name, counts in vars(other).items():
            if isinstance(counts, Counter):
                getattr(self, name).update(counts)
