"""Which cards one seat cannot tell apart, as a game goes by."""

from collections.abc import Iterable, Sequence

from cardgen.play.language.pieces import Move, Piece, Piles, Player, Zone
from cardgen.play.language.table import Table, Watcher

# A zone's place on the table, and a card's in the zone.
Place = tuple[int, int]


class Knowledge(Watcher):
    """Cards are in one pool if they were mixed out of the seat's sight. A known card is in none.

    Where it is hard to say what a person could work out, the seat knows less, and never more.
    """

    def __init__(self, table: Table, me: Player) -> None:
        self._table, self._me = table, me
        self._pools: dict[Piece, list[Piece]] = {}
        for zone in table.zones:
            self.shuffled(zone)

    def _mix(self, pieces: Iterable[Piece]) -> None:
        own = list(pieces)
        pools = {id(pool): pool for piece in own if (pool := self._pools.get(piece))}
        fellows = (p for pool in pools.values() for p in pool if self._pools.get(p) is pool)
        mixed = list(dict.fromkeys((*own, *fellows)))
        self._pools |= dict.fromkeys(mixed, mixed)

    def _learn(self, pieces: Iterable[object]) -> None:
        for piece in pieces:
            if isinstance(piece, Piece):
                self._pools.pop(piece, None)

    def shuffled(self, zone: Zone) -> None:
        if not self._table.sees(self._me, zone):
            self._mix(zone)

    def moved(self, piece: Piece, source: Zone) -> None:
        if self._table.sees(self._me, piece.zone):
            self._learn([piece])
        elif source.declared.options["seen_by"] != "nobody" and not self._table.sees(
            self._me, source
        ):
            # Someone who could see them chose which one to move.
            self._mix([piece, *source])

    def shown(self, pieces: Sequence[Piece], players: Sequence[Player]) -> None:
        if self._me in players:
            self._learn(pieces)

    def chose(self, player: Player, move: Move, among: Sequence[Move]) -> None:
        if player is self._me:
            self._learn(value for each in among for value in each)

    def pools(self, offered: Sequence[Move]) -> list[list[Place]]:
        """In an order that does not depend on what the cards are."""
        self._learn(value for move in offered for value in move)
        found: dict[int, list[Place]] = {}
        for index, zone in enumerate(self._table.zones):
            if not (isinstance(zone, Piles) or self._table.sees(self._me, zone)):
                for at, piece in enumerate(zone):
                    if piece in self._pools:
                        found.setdefault(id(self._pools[piece]), []).append((index, at))
        return list(found.values())
