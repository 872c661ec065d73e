"""The values in which a ruleset in Python describes its table and its moves."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.model.game import Card


class CardAt(NamedTuple):
    """One copy of a card, by where it lies. `position` is its index among the zone's `cards`."""

    zone: str
    position: int
    owner: int | None = None


class DescribedZone(NamedTuple):
    """A place, with its cards from the bottom up. `seen_by` is everyone, owner, others or nobody.

    Of a stack, only the top shows. A temporary zone holds cards only while they are resolved.
    """

    name: str
    cards: Iterable[Card]
    owner: int | None = None
    seen_by: str = "everyone"
    in_play: bool = False
    is_stack: bool = False
    is_temporary: bool = False


class DescribedCounter(NamedTuple):
    """It is `on` a seat, a card, or else the game. One that is left out counts as zero."""

    name: str
    value: object
    on: int | CardAt | None = None
    seen_by: str = "everyone"


class DescribedMove(NamedTuple):
    """Each `{}` in `words` stands for the next of the `chosen`. A secret is the mover's alone."""

    action: str
    words: str
    chosen: Sequence[object] = ()
    is_a_pass: bool = False
    is_secret: bool = False
