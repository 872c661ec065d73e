"""In training, a card that is nearly always passed over is tried now and then.

A spell that was aimed at random in the first games looks bad, and would never be played again
to find out where to aim it.
"""

from collections import Counter
from collections.abc import Sequence

from cardgen.play.contract import Decision
from cardgen.play.plain.moves import Move
from cardgen.play.plain.observations import Zone

# An action's number, and a card's id.
Use = tuple[int, int]
# A card is neglected if it is chosen in less than this share of so many offers or more.
_SELDOM = 0.06
_FEWEST_OFFERS = 30
# The share of a decision that goes to all of its neglected cards together.
_CURIOSITY = 0.1


def card_used_by(move: Move, zones: Sequence[Zone]) -> int | None:
    """Only the use of a card that a player has counts: not a purchase, nor a target."""
    ref = move.subject
    if ref is None or ref.zone is None or move.chosen[1:] or move.action.name == "choose":
        return None
    return None if zones[ref.zone].owner is None else ref.card


def uses_in(decision: Decision) -> list[Use | None]:
    """One for each option."""
    moves, zones = decision.moves(), decision.zones()
    used = [(moves[at].action.number, card_used_by(moves[at], zones)) for at in decision.options]
    return [None if card is None else (action, card) for action, card in used]


class Curiosity:
    def __init__(self) -> None:
        self._offers = Counter[Use | None]()
        self._choices = Counter[Use | None]()

    def widened(self, uses: Sequence[Use | None], chances: list[float]) -> list[float]:
        """The chance of each move, with some more for the neglected."""
        self._offers.update(uses)
        wanted = [self._is_neglected(use) for use in uses]
        if not any(wanted):
            return chances
        extra = _CURIOSITY / sum(wanted)
        return [c * (1 - _CURIOSITY) + extra * w for c, w in zip(chances, wanted, strict=True)]

    def note(self, chosen: Use | None) -> None:
        self._choices[chosen] += 1

    def _is_neglected(self, use: Use | None) -> bool:
        offers = self._offers[use] if use else 0
        return offers >= _FEWEST_OFFERS and self._choices[use] < _SELDOM * offers
