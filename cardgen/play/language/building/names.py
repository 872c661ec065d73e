"""All that a game's rules can name."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.model.vocabulary import Term
from cardgen.play.language.records import RowValues
from cardgen.play.language.tree.kinds import CARD, NUMBER, PLAYER, TEXT, ZONE, ValueKind, list_of

PLAYERS = list_of(PLAYER)
CARDS = list_of(CARD)
HOLDERS = {"card": CARD, "player": PLAYER}


class BuiltInName(NamedTuple):
    """`example` is an expression for the manual's game."""

    kind: ValueKind
    about: str
    example: str


# By holder, the names that all games have.
BUILT_IN = {
    "game": {
        "players": BuiltInName(
            PLAYERS, "The players who are still in, by seat.", "players | highest(it.fame)"
        ),
        "everyone": BuiltInName(
            PLAYERS, "All the players, even those who are out.", "everyone | count"
        ),
        "others": BuiltInName(
            PLAYERS, "The players other than `me`, starting at my left.", "others | max(it.gold)"
        ),
        "rivals": BuiltInName(
            PLAYERS, "Those of the `others` who are not on my team.", "rivals.board | count"
        ),
        "rival": BuiltInName(PLAYER, "The first of the `rivals`.", "rival.gold > gold"),
        "active": BuiltInName(PLAYER, "The player whose turn it is.", "active == me"),
        "next_player": BuiltInName(
            PLAYER, "The player whose turn is next. You can `set` it.", "next_player.hand | count"
        ),
        "round": BuiltInName(NUMBER, "The number of the round, from 1.", "round >= 3"),
        "turns": BuiltInName(NUMBER, "How many turns have begun in the game.", "turns > 20"),
    },
    "player": {
        "seat": BuiltInName(NUMBER, "The number of the player's seat, from 1.", "me.seat == 1"),
        "left": BuiltInName(PLAYER, "The next player who is still in.", "me.left.gold"),
        "right": BuiltInName(PLAYER, "The previous player who is still in.", "me.right.hand"),
        "out": BuiltInName(
            NUMBER,
            "Whether the player has lost, or sits out this round.",
            "everyone | count(it.out)",
        ),
        "turns": BuiltInName(NUMBER, "How many turns the player has begun.", "me.turns == 1"),
        "cards": BuiltInName(
            CARDS, "The cards in all of the player's zones.", "me.cards | sum(it.value)"
        ),
    },
    "card": {
        "owner": BuiltInName(
            PLAYER, "The player who holds it, or last did.", "discard | where(it.owner == me)"
        ),
        "zone": BuiltInName(ZONE, "The zone that it is in.", "me.cards | where(it.zone == hand)"),
        "position": BuiltInName(
            NUMBER,
            "Its place in that zone, from 1 at the bottom.",
            "market | where(it.position <= 2)",
        ),
        "neighbors": BuiltInName(CARDS, "The cards on either side of it.", "market.top.neighbors"),
        "left": BuiltInName(CARD, "The card before it in its zone, or `none`.", "market.top.left"),
        "right": BuiltInName(
            CARD, "The card after it in its zone, or `none`.", "market.first.right"
        ),
        "copies_left": BuiltInName(
            NUMBER, "How many copies of it are in its zone.", "market | where(it.copies_left > 1)"
        ),
        "usable_abilities": BuiltInName(
            list_of(TEXT),
            "Those of its abilities with a cost that can be used now.",
            "board | any(it.usable_abilities)",
        ),
        "is_waiting": BuiltInName(
            NUMBER,
            "Whether its text has left something to happen in a later turn.",
            "board | where(not it.is_waiting)",
        ),
    },
    "zone": {
        "owner": BuiltInName(PLAYER, "The player whose zone it is.", "hand.owner"),
        "empty_piles": BuiltInName(
            CARDS,
            "In a zone of `piles`, one card for each pile that has run out.",
            "market.empty_piles | count",
        ),
    },
}


class EffectField(NamedTuple):
    default: Any
    is_required: bool


@dataclass(frozen=True)
class GameNames:
    """Zones, counters and what is defined are each a holder and a name."""

    zones: Collection[tuple[str, str]]
    zones_in_play: frozenset[str]
    # By zone, the field for each of whose values it has a part.
    zones_by_field: Mapping[str, str]
    counters: Collection[tuple[str, str]]
    defined: Collection[tuple[str, str]]
    fields: Collection[str]
    kind_of_field: Callable[[str], ValueKind]
    parameters: Mapping[str, Any]
    terms: Mapping[str, Mapping[str, Term]]
    phases: Collection[str]
    # Those that a step can `do`.
    effects: Mapping[str, Mapping[str, EffectField]]
    # By table, the sides of its die.
    dice: Mapping[str, int]
    rows: Mapping[str, tuple[RowValues, ...]]
    row_kind: ValueKind
    # What is defined with brackets, by holder and name, with the names in those.
    functions: Mapping[tuple[str, str], tuple[str, ...]]
    has_turns: bool
    has_teams: bool
    # A name, type or tag, as the cards spell it.
    spelling: Callable[[str], str]
    # These only help to guess what an unknown name was meant for.
    is_a_label: Callable[[str], bool]
    filters: Collection[str]
    verbs: Collection[str]

    def of_a(self, holder: str) -> Collection[str]:
        return self._by_holder[holder]

    @cached_property
    def _by_holder(self) -> dict[str, dict[str, None]]:
        fields = [("card", name) for name in self.fields]
        built_in = [(holder, name) for holder, names in BUILT_IN.items() for name in names]
        every = (*self.zones, *self.counters, *self.defined, *fields, *built_in)
        return {
            holder: dict.fromkeys(name for own, name in every if own == holder)
            for holder in BUILT_IN
        }
