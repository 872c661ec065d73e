"""What one seat may see."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardgen.play.language.pieces import Piece, Player, Zone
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
