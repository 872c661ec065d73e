"""In practice, a card that is nearly always passed over is tried now and then.

A spell that was aimed at random in the first games looks bad, and would never be played again
to find out where to aim it.
"""

from collections import Counter
from collections.abc import Hashable, Sequence

from cardgen.play.language.pieces import Move, Piece

# A card is neglected if it is chosen in less than this share of so many offers or more.
_SELDOM, _FEWEST_OFFERS = 0.06, 30
# The share of a decision that goes to all of its neglected cards together.
_CURIOSITY = 0.1


def card_used_by(move: Move) -> Piece | None:
    """Only the use of a card that a player has counts: not a purchase, nor a target."""
    if len(move) == 2 and type(move[1]) is Piece and move[0].name != "choose":
        return move[1] if move[1].zone.owner else None
    return None


def _subject(move: Move) -> Hashable:
    piece = card_used_by(move)
    return (move[0].index, piece.face) if piece else None


class Curiosity:
    def __init__(self) -> None:
        self._offers = Counter[Hashable]()
        self._choices = Counter[Hashable]()

    def widened(self, moves: Sequence[Move], shares: list[float]) -> list[float]:
        """The chance of each move, with some more for the neglected."""
        subjects = list(map(_subject, moves))
        self._offers.update(subjects)
        wanted = [self._is_neglected(subject) for subject in subjects]
        if not any(wanted):
            return shares
        extra = _CURIOSITY / sum(wanted)
        return [s * (1 - _CURIOSITY) + extra * w for s, w in zip(shares, wanted, strict=True)]

    def note(self, chosen: Move) -> None:
        self._choices[_subject(chosen)] += 1

    def _is_neglected(self, subject: Hashable) -> bool:
        offers = self._offers[subject] if subject else 0
        return offers >= _FEWEST_OFFERS and self._choices[subject] < _SELDOM * offers
