"""Which features a learner has, by name. So it still applies after a card has been changed."""

from dataclasses import dataclass, field

Key = tuple[str | int, ...]


@dataclass
class FeatureLayout:
    """A `place` is a zone's name and whose it is: 0 is the seat's own, and -1 nobody's.

    `traits` describe a card, and the first `summed` of them are also added up over each place.
    Cards of one `group`, such as a suit, are compared by their `rank`. The top card of each place
    `in_focus` is described in full. `amounts` are the numbers by which two cards are compared.
    """

    traits: dict[str, float]
    summed: int
    group: str
    rank: str
    amounts: list[str]
    places: list[tuple[str, int]]
    in_focus: list[int] = field(default_factory=list)
    # In a game of suits and ranks: pairs of places, for cards of one that the other cannot top.
    unbeaten: list[tuple[int, int]] = field(default_factory=list)
    groups: int = 0
    # The counters of cards, and the other facts of a table and of a move, each with its column.
    marks: dict[str, int] = field(default_factory=dict)
    of_a_table: dict[Key, int] = field(default_factory=dict)
    of_a_move: dict[Key, int] = field(default_factory=dict)
    # The copies that a game has of each card, by name.
    copies: dict[str, int] = field(default_factory=dict)
