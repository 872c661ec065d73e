"""What `balance` finds. Strengths and margins are in points of win rate."""

from dataclasses import dataclass
from typing import Literal

from cardgen.model.game import Card, Game
from cardgen.model.results import Skill, Understanding

Verdict = Literal["strong", "weak"]


@dataclass(frozen=True, slots=True)
class Suggestion:
    """`field` is as the designer wrote it. `strength` was measured with the change made."""

    field: str
    old: float | str
    new: float | str
    strength: float
    margin: float


@dataclass(frozen=True, slots=True)
class CardBalance:
    """`taken` is the share of offers that were taken, for a card that players choose.

    A card that no game brought out has no `trials`, and a margin of 100.
    """

    card: Card
    strength: float
    margin: float
    trials: int
    cost: float | None = None
    taken: float | None = None
    verdict: Verdict | None = None
    suggestion: Suggestion | None = None


@dataclass(frozen=True, slots=True)
class Rate:
    share: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Balance:
    """`first_seat` and `early_leader` are shares of the games that had one winner.

    `likes` says in words what the bot has learnt. `limits` says what could not be measured.
    """

    game: Game
    games: int
    seed: int
    players: int
    bot: str
    cards: tuple[CardBalance, ...]
    first_seat: Rate | None
    early_leader: Rate | None
    skill: Skill | None
    understanding: Understanding | None
    likes: tuple[str, ...]
    limits: tuple[str, ...]
