"""What `balance` finds. Strengths and margins are in points of win rate."""

from dataclasses import dataclass
from typing import Literal

from cardgen.model.game import Card, Game
from cardgen.model.playtests import Skill, Understanding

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
    """`expected` is the strength of a typical peer of its cost. `taken` is a share of its offers.

    If it is `unjudged`, that says why, and it may have no `strength`. `trials` counts its copies
    that were got by chance.
    """

    card: Card
    strength: float | None = None
    margin: float | None = None
    trials: int = 0
    cost: float | None = None
    taken: float | None = None
    verdict: Verdict | None = None
    suggestion: Suggestion | None = None
    expected: float | None = None
    unjudged: str | None = None
    makes_pointless: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Rate:
    share: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Balance:
    """`first_seat` and `early_leader` are shares of the games that had one winner.

    `likes` says in words what the bot has learnt. `limits` says what could not be measured.
    A card that is off by less than `could_miss` might have got no verdict.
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
    games_played: int = 0
    could_miss: float | None = None
