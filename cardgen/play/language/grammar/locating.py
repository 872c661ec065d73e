"""The cards that lie in a place."""

from dataclasses import replace
from functools import reduce

from cardgen.play.language.building import lists
from cardgen.play.language.building.lookup import held
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.formulas import among
from cardgen.play.language.grammar.meanings import PLAYERS, Place, Referent
from cardgen.play.language.grammar.parser import Unreadable
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator


def everyone(draft: Draft) -> Referent:
    return Referent(draft.name("players"), PLAYERS, "any player", "those players", is_plural=True)


def place_in(draft: Draft, words: str) -> Place:
    """For words of the lexicon, in which "your" is whoever does the clause."""
    place: Place = draft.language.phrase("destination or place", words)(draft)
    return replace(place, whose=draft.actor) if place.whose is draft.you else place


def zones_named(draft: Draft, names: tuple[str, ...]) -> Place:
    entries = draft.lexicon.places
    nouns = (entries[name].says if name in entries else name.replace("_", " ") for name in names)
    return Place(names, "play" if is_in_play(draft, names) else " or ".join(nouns))


def is_in_play(draft: Draft, names: tuple[str, ...] | frozenset[str]) -> bool:
    return bool(names) and all(name in draft.scope.names.zones_in_play for name in names)


def is_per_player(draft: Draft, name: str) -> bool:
    return name in draft.scope.names.of_a("player")


def owned(draft: Draft, place: Place, whose: Referent | None = None) -> Place:
    """With its owners. If none is named, cards in play are anyone's, and others the actor's."""
    if place.whose or whose or is_in_play(draft, place.names):
        return replace(place, whose=place.whose or whose)
    return replace(place, whose=draft.actor)


def cards_in(draft: Draft, place: Place) -> Expr:
    return reduce(
        lists.concatenation, (_cards_of(draft, name, place.whose) for name in place.names)
    )


def _cards_of(draft: Draft, name: str, whose: Referent | None) -> Expr:
    if not is_per_player(draft, name):
        cards = held(draft.scope, "game", draft.me, name)
        if whose and is_in_play(draft, (name,)):
            owners = whose.items
            return draft.where(cards, lambda card: among(draft.value_of(card, "owner"), owners))
        return cards
    whose = whose or everyone(draft)
    if whose.one:
        return draft.value_of(whose.one, name)
    return draft.over(ItemOperator.GATHER, whose.items, lambda player: draft.value_of(player, name))


def zone_of(draft: Draft, place: Place, player: Expr) -> Expr:
    """For a place that is one zone."""
    name, *others = place.names
    if others or name not in draft.language.declaration.zones:
        raise Unreadable("it is not clear which zone is meant")
    return held(draft.scope, "player" if is_per_player(draft, name) else "game", player, name)


def is_hidden(draft: Draft, place: Place, viewer: Referent) -> bool:
    zones = draft.language.declaration.zones
    audiences = {zones[name].options["seen_by"] for name in place.names if name in zones}
    is_theirs = place.whose is not None and place.whose.items == viewer.items
    return bool(audiences & ({"nobody", "others"} if is_theirs else {"nobody", "owner", "team"}))


def place_words(draft: Draft, place: Place) -> str:
    whose = place.whose if any(is_per_player(draft, name) for name in place.names) else None
    if place.is_each:
        return (
            f"each player's {place.noun}"
            if whose and whose.words == "any player"
            else f"{whose.possessive if whose else 'the'} {place.noun}"
        )
    if place.noun == "play":
        return f"{whose.possessive} side of play" if whose else "play"
    return f"{whose.possessive if whose else 'the'} {place.noun}"
