"""A bot that is made to take a card, to see whether it is right to shun it."""

from cardgen.play.contract import Agent, Decision


def takes(decision: Decision, card: int) -> list[int]:
    """The options that choose that card from a zone that is nobody's."""
    moves, zones = decision.moves(), decision.zones()
    refs = ((at, moves[at].subject) for at in decision.options)
    return [
        at
        for at, ref in refs
        if ref and ref.card == card and ref.zone is not None and zones[ref.zone].owner is None
    ]


class Insisting(Agent):
    """It takes the card at the first chance, and plays as usual before and after."""

    def __init__(self, usual: Agent, card: int) -> None:
        super().__init__(usual.rng)
        self._usual, self._card, self._has_it = usual, card, False

    def choose(self, decision: Decision) -> int:
        if not self._has_it and (options := takes(decision, self._card)):
            self._has_it, self.chooser = True, self._usual.chooser
            return options[0]
        return self._usual.choose(decision)
