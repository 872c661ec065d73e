"""What everyone knows of a card before the game begins."""

from collections.abc import Mapping
from typing import NamedTuple

from cardgen.play.plain.values import Value


class EffectFacts(NamedTuple):
    kind: str
    amounts: Mapping[str, float]
    text: str


class CardFacts(NamedTuple):
    """`values` has the fields that the rules read, and `counters` what each copy's start from.

    `effects` has nested ones too. `summary` tells a player what the card is and does.
    """

    name: str
    summary: str = ""
    cost: float | None = None
    values: Mapping[str, Value] = {}
    counters: Mapping[str, Value] = {}
    effects: tuple[EffectFacts, ...] = ()
    is_in_the_game: bool = True
