"""Counts over many games. They are whole numbers, so they add up alike in any order."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from cardgen.model.game import Card, Game
from cardgen.model.vocabulary import Effect
from cardgen.play.contract import Ruleset
from cardgen.play.log import Log


@dataclass
class Tally:
    """Cards are given by their index in the game, and effects by theirs in the card.

    `draws` counts games by pile, card, the times that it was drawn, and how many of those draws
    were by a winner.
    """

    outcomes: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    draws: Counter[tuple[str, int, int, int]] = field(default_factory=Counter)
    plays: Counter[int] = field(default_factory=Counter)
    firings: Counter[tuple[int, int | None]] = field(default_factory=Counter)

    # Games by seat and score.
    scores: Counter[tuple[int, float]] = field(default_factory=Counter)

    def merge(self, other: Self) -> None:
        for name, counter in vars(other).items():
            getattr(self, name).update(counter)


class Counting:
    """Gathers games by the cards themselves, which is quicker than by their indexes."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._tally = Tally()
        self._draws = Counter[tuple[tuple[str, Card], tuple[int, int]]]()
        self._plays = Counter[Card]()
        self._firings = Counter[tuple[Card, Effect | None]]()

    def add(self, state: Ruleset, log: Log) -> None:
        self._tally.outcomes[str(state.outcome)] += 1
        self._tally.lengths[state.length] += 1
        self._tally.scores.update(enumerate(state.scores() or ()))
        self._plays.update(log.plays)
        self._firings.update(log.firings)
        has_won = [state.has_won(seat) for seat in range(state.players)]
        drawn: dict[tuple[str, Card], tuple[int, int]] = {}
        for pile, card, seat in log.draws:
            key = pile, card
            draws, wins = drawn.get(key, (0, 0))
            drawn[key] = draws + 1, (wins + 1 if has_won[seat] else wins)
        self._draws.update(drawn.items())

    def tally(self) -> Tally:
        tally, index = self._tally, {card: n for n, card in enumerate(self._game.cards)}
        for ((pile, card), (draws, wins)), games in self._draws.items():
            tally.draws[pile, index[card], draws, wins] = games
        tally.plays.update({index[card]: count for card, count in self._plays.items()})
        for (card, effect), count in self._firings.items():
            effects = list(card.effects)
            place = effects.index(effect) if effect in effects else None
            tally.firings[index[card], place] += count
        return tally
