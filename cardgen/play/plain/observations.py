"""What a seat sees of the table at one moment."""

from collections.abc import Mapping
from typing import NamedTuple

from cardgen.play.plain.values import CardRef, Value


class Zone(NamedTuple):
    """A place for cards. `seen_by` is everyone, owner, team, others or nobody.

    Of a stack, only the top shows. A temporary zone holds cards only while they are resolved.
    """

    name: str
    owner: int | None = None
    seen_by: str = "everyone"
    in_play: bool = False
    has_piles: bool = False
    is_stack: bool = False
    is_temporary: bool = False
    # The value that it is for, such as a suit, if there is a zone of this name for each.
    part: str = ""

    @property
    def title(self) -> str:
        return f"{self.part} {self.name.replace('_', ' ')}".lstrip()


class ZoneView(NamedTuple):
    """`cards` has an id for each card from the bottom up, or None for one that is hidden.

    `marked` has those with counters. In a zone of piles, `cards` has the top of each and `copies`
    its height. `contents` has, sorted, the cards of a deck that its owner can work out.
    """

    cards: tuple[int | None, ...] = ()
    marked: tuple[CardRef, ...] = ()
    copies: tuple[int, ...] = ()
    contents: tuple[int, ...] = ()

    @property
    def known(self) -> list[int]:
        return [card for card in self.cards if card is not None]


class PlayerView(NamedTuple):
    counters: Mapping[str, Value]
    is_out: bool = False


class Observation(NamedTuple):
    """`seat` is None for an onlooker who sees everything. `views` has one for each of the `zones`.

    `last_chosen` is the card that this seat chose last. `text` is what a ruleset shows that it does
    not give as data.
    """

    seat: int | None
    players: tuple[PlayerView, ...]
    zones: tuple[Zone, ...] = ()
    views: tuple[ZoneView, ...] = ()
    counters: Mapping[str, Value] = {}
    round: int = 0
    turn: int = 0
    last_chosen: CardRef | None = None
    text: str = ""

    def counters_of(self, owner: int | None) -> Mapping[str, Value]:
        return self.counters if owner is None else self.players[owner].counters
