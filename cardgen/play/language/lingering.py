"""Effects that go on after the card that started them has been played."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardgen.play.language.pieces import Call, Piece, Player
from cardgen.play.language.tree.steps import Expiry


@dataclass(eq=False, slots=True)
class Lingering:
    """`calls` are filed as on a face. With no `me`, they work for whoever has the `host`.

    `turn` is the game's turn in which it began, and `starter` the player who began it.
    """

    calls: Mapping[Hashable, Sequence[Call]]
    arguments: tuple[Any, ...]
    me: Player | None
    this: Piece
    host: Piece | None
    expiry: Expiry
    starter: Player
    turn: int
    undoes: str

    @property
    def player(self) -> Player:
        return self.me or (self.host and self.host.owner) or self.starter

    def has_begun(self, turn: int) -> bool:
        return self.expiry != "next_turn" or turn > self.turn

    def ends_before(self, player: Player) -> bool:
        """As that player's turn begins."""
        return self.expiry == "my_next_start" and player is self.starter

    def ends_after(self, player: Player, turn: int) -> bool:
        is_later = turn > self.turn
        if self.expiry == "my_next_end":
            return is_later and player is self.starter
        return self.expiry == "turn" or (self.expiry == "next_turn" and is_later)
