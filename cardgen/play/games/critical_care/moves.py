"""The choices that players make."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from cardgen.play.games.critical_care.cards import TOKENS, WILD, CompiledCard, Op
from cardgen.play.games.critical_care.ward import Patient

_WORDS = {
    "play": "Play {rule} on {patient}",
    "play-stored": "Play {rule} from the Station on {patient}",
    "end-shift": "End the shift",
    "store": "Store {rule}",
    "keep": "Store nothing more",
    "to-xp": "Take {token} as XP",
    "to-rapport": "Put {token} in Rapport",
    "remove": "Remove {token}",
    "lose": "Lose {token} XP",
    "cure": "Remove {rule}",
    "discard": "Discard {rule}",
    "option": "{ops}",
    "bonus": "Use {patient}'s Rapport bonus",
    "wait": "Keep the Rapport for now",
    "call": "Call in {rule}",
    "act": "Have {rule} act on {patient}",
    "tuck": "Tuck {rule} under a badge",
    "tucked": "Tuck no more",
    "end-day": "End the day",
    "pay": "Pay for {rule} with XP",
    "dismiss": "Pay for {rule} with a Specialist",
}


class Move(NamedTuple):
    """`replaced` is the card that leaves the Station to make room, or to pay."""

    kind: str
    rule: CompiledCard | None = None
    patient: Patient | None = None
    token: int = WILD
    replaced: CompiledCard | None = None
    ops: tuple[Op, ...] = ()

    def __str__(self) -> str:
        words = _WORDS[self.kind].format(
            rule=self.rule and self.rule.name,
            patient=self.patient and self.patient.person.name,
            token=TOKENS[self.token].title(),
            ops=" ".join(str(op.effect) for op in self.ops) or "Do nothing",
        )
        return f"{words}, discarding {self.replaced.name}" if self.replaced else words


# For moves that are made by the hundred: this skips a named tuple's slow constructor.
make_move: Callable[[tuple[Any, ...]], Move] = partial(tuple.__new__, Move)

END_SHIFT, KEEP, WAIT, TUCKED, END_DAY = map(
    Move, ("end-shift", "keep", "wait", "tucked", "end-day")
)
TO_XP, TO_RAPPORT, REMOVE, LOSE = (
    [Move(kind, token=token) for token in range(WILD + 1)]
    for kind in ("to-xp", "to-rapport", "remove", "lose")
)
