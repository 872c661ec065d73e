"""Which cards one seat cannot tell apart, as a game goes by."""

from collections.abc import Iterable, Sequence

from cardgen.play.language.pieces import Box, LegalMove, Piece, Piles, Player, Zone
from cardgen.play.language.table import Table, Watcher

# A zone's place on the table, and a card's in the zone.
CardPlace = tuple[int, int]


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

    def _learn(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            self._pools.pop(piece, None)

    def shuffled(self, zone: Zone) -> None:
        if not self._table.sees(self._me, zone):
            self._mix(zone)

    def moved(self, piece: Piece, source: Zone) -> None:
        # Someone who could see them chose which one to move.
        was_chosen = source.seen_by != "nobody" and not self._table.sees(self._me, source)
        if self._table.sees(self._me, piece.zone):
            if was_chosen and piece in self._pools:
                # It may as well have been one like it that was known to be there.
                alike = [p for p in source if p.face is piece.face and p not in self._pools]
                self._mix([piece, *alike[:1]])
            self._learn([piece])
        elif type(source) is Box:
            self._mix(piece.zone)
        elif was_chosen:
            self._mix([piece, *source])

    def shown(self, pieces: Sequence[Piece], players: Sequence[Player]) -> None:
        if self._me in players:
            self._learn(pieces)

    def chose(self, player: Player, option: LegalMove, among: Sequence[LegalMove]) -> None:
        if player is self._me:
            self._learn_offered(among)

    def _learn_offered(self, options: Sequence[LegalMove]) -> None:
        for action, *chosen in options:
            pieces = (each for each in chosen if isinstance(each, Piece))
            self._learn(p for p in pieces if not self._table.is_blind(self._me, action, p.zone))

    def pools(self, offered: Sequence[LegalMove]) -> list[list[CardPlace]]:
        """In an order that does not depend on what the cards are."""
        self._learn_offered(offered)
        found: dict[int, list[CardPlace]] = {}
        for index, zone in enumerate(self._table.zones):
            if not (isinstance(zone, Piles) or self._table.sees(self._me, zone)):
                for at, piece in enumerate(zone):
                    if piece in self._pools:
                        found.setdefault(id(self._pools[piece]), []).append((index, at))
        return list(found.values())
