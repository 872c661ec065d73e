"""A bot that seeks out some cards, so that the checker sees them played."""

from collections.abc import Set

from cardgen.play.contract import Agent, Decision

# Its luck is from 0 to 1. Between these it plays as usual, so that games still end.
_FAVORED_BELOW = 0.6
_ANY_MOVE_ABOVE = 0.9


class Favoring(Agent):
    """Often makes a move that concerns a favored card, and now and then any move at all."""

    def __init__(self, usual: Agent, favored: Set[int]) -> None:
        super().__init__(usual.rng)
        self._usual, self._favored = usual, favored

    def choose(self, decision: Decision) -> int:
        luck = self.rng.random()
        if luck < _FAVORED_BELOW:
            moves = decision.moves()
            wanted = [
                at for at in decision.options if not self._favored.isdisjoint(moves[at].cards)
            ]
            if wanted:
                return self.any_of(wanted)
        return super().choose(decision) if luck > _ANY_MOVE_ABOVE else self._usual.choose(decision)
