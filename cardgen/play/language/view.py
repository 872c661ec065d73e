"""What one seat may see."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from cardgen.play.language.pieces import Face, Piece, Player, Zone
from cardgen.play.language.table import Table
from cardgen.play.language.telling import table_in_words


class View:
    """It follows the game. A bot reads the table only through this."""

    def __init__(self, table: Table, me: Player) -> None:
        self._table, self.me = table, me
        self.program = table.program

    @property
    def players(self) -> Sequence[Player]:
        return self._table.everyone

    @property
    def progress(self) -> tuple[int, int]:
        """The rounds and the turns that have begun."""
        return self._table.round, self._table.turns

    @property
    def zones(self) -> Sequence[Zone]:
        """Anyone may count a zone's cards, but read them only through `known`."""
        return self._table.zones

    def sees(self, zone: Zone) -> bool:
        return self._table.sees(self.me, zone)

    @staticmethod
    def is_public(zone: Zone) -> bool:
        return bool(zone.declared.options["seen_by"] == "everyone")

    @cached_property
    def private_zones(self) -> list[Zone]:
        """Its own that it sees, and others do not."""
        return [zone for zone in self.me.zones if self.sees(zone) and not self.is_public(zone)]

    @cached_property
    def open_zones(self) -> list[Zone]:
        """Those in the middle that all can see, but for piles. Those in play come first."""
        shared = (
            z for z in self.zones if z.owner is None and type(z) is Zone and self.is_public(z)
        )
        return sorted(shared, key=lambda zone: not zone.in_play)

    @cached_property
    def _own_zones(self) -> list[Zone]:
        return [z for z in self.me.zones if self.sees(z) or z.name in self.program.starts]

    @property
    def last_chosen(self) -> Piece | None:
        """The card that was last played or chosen by this seat, if it can still see it."""
        piece = self.me.last_chosen
        return piece if piece and self.sees(piece.zone) else None

    def my_cards(self) -> list[Face]:
        """In no order. A player knows what is in a deck that was theirs from the start."""
        return [piece.face for zone in self._own_zones for piece in zone]

    def known(self, zone: Zone) -> Sequence[Piece]:
        table = self._table
        if table.sees(self.me, zone):
            return zone
        return [piece for piece in zone if table.was_shown(self.me, piece)] if table.shown else ()

    def counters(self, owner: Player | None) -> Iterator[tuple[str, Any, str]]:
        """Those of a player or of the game that are open: each name, holder and attribute."""
        for counter, attribute in self.program.counters:
            is_its = counter.holder == ("player" if owner else "game")
            if is_its and self._table.lets_see(self.me, counter.options["seen_by"], owner):
                yield counter.name, owner or self._table, attribute

    def __str__(self) -> str:
        return table_in_words(self._table, self.me)
