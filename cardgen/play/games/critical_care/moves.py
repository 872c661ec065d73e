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

END_SHIFT = Move("end-shift")
KEEP = Move("keep")
WAIT = Move("wait")
TUCKED = Move("tucked")
END_DAY = Move("end-day")


def _for_each_token(kind: str) -> list[Move]:
    return [Move(kind, token=token) for token in range(WILD + 1)]


TO_XP = _for_each_token("to-xp")
TO_RAPPORT = _for_each_token("to-rapport")
REMOVE = _for_each_token("remove")
LOSE = _for_each_token("lose")
