"""What a seat may do."""

from typing import NamedTuple

from cardgen.play.plain.values import CardRef, Value, cards_among


class Action(NamedTuple):
    """One kind of move. `number` tells apart those of one name, in different steps of the rules.

    `says` words a move: its texts stand as they are, and its numbers are indexes of what is chosen.
    """

    name: str
    number: int = 0
    says: tuple[str | int, ...] = ()
    is_a_pass: bool = False


class Move(NamedTuple):
    action: Action
    chosen: tuple[Value, ...] = ()

    @property
    def cards(self) -> list[int]:
        return cards_among(self.chosen)

    @property
    def subject(self) -> CardRef | None:
        """The card that it is done with, which is chosen first."""
        first = self.chosen[0] if self.chosen else None
        return first if isinstance(first, CardRef) else None
