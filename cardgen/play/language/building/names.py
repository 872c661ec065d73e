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
# By holder: the kind of each name that all games have, and what it is.
BUILT_IN: dict[str, dict[str, tuple[ValueKind, str]]] = {
    "game": {
        "players": (PLAYERS, "Those who are still in, by seat"),
        "everyone": (PLAYERS, "Those who are out as well"),
        "others": (PLAYERS, "All but me, from my left"),
        "rivals": (PLAYERS, "Those of them who are not on my team"),
        "rival": (PLAYER, "The first of those"),
        "active": (PLAYER, "Whose turn it is"),
        "next_player": (PLAYER, "Whose turn is next. It can be set."),
        "round": (NUMBER, "The round's number, from 1"),
        "turns": (NUMBER, "How many turns have begun"),
    },
    "player": {
        "seat": (NUMBER, "The seat's number, from 1"),
        "left": (PLAYER, "The next player who is still in"),
        "right": (PLAYER, "The one before"),
        "out": (NUMBER, "Whether the player has lost, or sits out this round"),
        "turns": (NUMBER, "How many turns the player has begun"),
        "cards": (CARDS, "All in the player's zones"),
    },
    "card": {
        "owner": (PLAYER, "Who holds it, or last did"),
        "zone": (ZONE, "Where it is"),
        "position": (NUMBER, "Its place there, from 1 at the bottom"),
        "neighbors": (CARDS, "The cards on either side of it"),
        "left": (CARD, "The card that came before it there, or none"),
        "right": (CARD, "The one after"),
        "copies_left": (NUMBER, "How many like it are in its zone"),
        "usable_abilities": (
            list_of(TEXT),
            "Those of its abilities with a cost that can be used now",
        ),
        "is_waiting": (NUMBER, "Whether something that it began goes on into a later turn"),
    },
    "zone": {
        "owner": (PLAYER, "Whose it is"),
        "empty_piles": (CARDS, "A card for each pile that has run out"),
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
