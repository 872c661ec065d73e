"""The choices that players make."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from cardgen.play.games.critical_care.cards import WILD, CompiledCard, Op
from cardgen.play.games.critical_care.ward import Patient


class Move(NamedTuple):
    """`replaced` is the card that leaves the Station to make room, or to pay."""

    kind: str
    rule: CompiledCard | None = None
    patient: Patient | None = None
    token: int = WILD
    replaced: CompiledCard | None = None
    ops: tuple[Op, ...] = ()


# For moves that are made by the hundred: this skips a named tuple's slow constructor.
make_move: Callable[[tuple[Any, ...]], Move] = partial(tuple.__new__, Move)

END_SHIFT, KEEP, WAIT, TUCKED, END_DAY = map(
    Move, ("end-shift", "keep", "wait", "tucked", "end-day")
)
TO_XP, TO_RAPPORT, REMOVE, LOSE = (
    [Move(kind, token=token) for token in range(WILD + 1)]
    for kind in ("to-xp", "to-rapport", "remove", "lose")
)
