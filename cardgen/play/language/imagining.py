"""A game as one seat might imagine it, at each of that seat's moves.

It is much quicker than `resample`, as it follows the game and never plays it again. But what it
imagines can only be looked at, and not played on.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from random import Random
from typing import Any

from cardgen.play.language.knowledge import Knowledge
from cardgen.play.language.sight import Sight
from cardgen.play.language.state import WrittenState
from cardgen.play.language.table import Table

# What holds it, an attribute, and its value.
_Change = tuple[Any, str, Any]


class Imagination:
    """It is that of the seat whose move it is now."""

    def __init__(self, state: WrittenState) -> None:
        self._state, self._rng = state, Random(f"imagined {state.start.seed}")
        self._twin = WrittenState(state.start, knower=state.seat)
        self._me = self._twin.table.everyone[state.seat]

    @contextmanager
    def game(self) -> Iterator[WrittenState]:
        """It has the same moves as the true one."""
        twin = self._twin
        twin.catch_up_with(self._state)
        dice = twin.table, "rng", self._rng
        changes = [dice, *self._other_faces(), *self._other_counters()]
        truth = [(holder, name, getattr(holder, name)) for holder, name, _ in changes]
        for change in changes:
            setattr(*change)
        try:
            yield twin
        finally:
            for change in truth:
                setattr(*change)

    def _other_faces(self) -> Iterator[_Change]:
        table = self._twin.table
        assert isinstance(table.watcher, Knowledge)
        for places in table.watcher.pools(self._twin.options):
            pieces = [table.zones[zone][at] for zone, at in places]
            # Sorted first, so that the new deal says nothing of the true one.
            faces = sorted((piece.face for piece in pieces), key=lambda face: face.id)
            self._rng.shuffle(faces)
            for piece, face in zip(pieces, faces, strict=True):
                yield piece, "face", face
                for (_, seen_by), fresh in zip(table.program.marks, face.fresh, strict=True):
                    if not (seen_by and Sight.has_open_places(piece.zone)):
                        yield piece, *fresh

    def _other_counters(self) -> Iterator[_Change]:
        """A secret one is as it would be at the start of another game."""
        table, me = self._twin.table, self._me
        for counter, name in table.program.counters:
            if (seen_by := counter.options["seen_by"]) == "everyone":
                continue
            if counter.holder == "card":
                pieces = (piece for zone in table.zones for piece in zone)
                unseen = (piece for piece in pieces if not table.lets_see(me, seen_by, piece.owner))
                yield from ((piece, name, dict(piece.face.fresh)[name]) for piece in unseen)
            elif counter.holder == "player":
                for player, other in zip(table.everyone, self._another.everyone, strict=True):
                    if not table.lets_see(me, seen_by, player):
                        yield player, name, getattr(other, name)
            elif not table.lets_see(me, seen_by, None):
                yield table, name, getattr(self._another, name)

    @cached_property
    def _another(self) -> Table:
        return WrittenState(self._state.start._replace(seed=self._rng.getrandbits(64))).table
