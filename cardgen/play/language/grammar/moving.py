"""Sending cards that have been named to a place."""

from functools import partial

from cardgen.play.language.building import cards, lists
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.operations import number_range, one_or_other
from cardgen.play.language.grammar import locating
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.formulas import minus, plus, related
from cardgen.play.language.grammar.meanings import Amount, Place, Referent, Want
from cardgen.play.language.grammar.parser import Unreadable
from cardgen.play.language.grammar.picking import choose
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Operator, Relation

_ENDS = {"top": "on top of", "bottom": "on the bottom of", "anywhere": "anywhere in"}


def done_to(draft: Draft, whom: Referent, verb: str) -> None:
    """So that "the trashed card" can find it."""
    whom.original.participles.update(draft.language.labels.vocabulary.stems(verb)[:1])


def send(draft: Draft, whom: Referent, place: Place, *, is_ordered: bool = False) -> str:
    """Gives the words for where they go. Unless it is said whose, a zone is the card's owner's."""
    if locating.is_in_play(draft, place.names) and draft.lexicon.source.given("enters_play"):
        raise Unreadable("this ruleset does not say how such a card comes into play")
    whose = place.whose
    if whose and whose.owned and whose.owned.original is whom.original:
        whose = None
    if whose and whose.is_plural:
        raise Unreadable("it is not clear whose zone is meant")
    draft.begin_doing()
    items = whom.items
    if is_ordered and whom.is_plural:
        items = choose(draft, items, None, Want(verb="put back"))
    moved = Referent(items, whom.holders, "", "", whom.one, whom.is_plural)
    if whose:
        draft.for_each(whose, lambda player: _move(draft, moved, place, player))
    elif locating.is_per_player(draft, place.names[0]):
        draft.for_each(moved, partial(_to_its_owner, draft, place))
    else:
        _move(draft, moved, place, draft.me)
    named = whom.original
    named.is_gone, named.zones, draft.clause.object = True, frozenset(place.names), whom
    is_a_deck = locating.is_hidden(
        draft, locating.owned(draft, place), draft.actor
    ) and place.names != ("hand",)
    way = _ENDS.get(place.end or ("top" if is_a_deck else ""), "into")
    is_each_owners = not whose and locating.is_per_player(draft, place.names[0])
    if is_each_owners and whom.place and whom.place.whose is draft.actor:
        whose, is_each_owners = draft.actor, False
    where = (
        f"its owner's {place.noun}"
        if is_each_owners
        else locating.place_words(draft, Place(place.names, place.noun, whose))
    )
    return f"{way} {where}{', in any order' * is_ordered}"


def _to_its_owner(draft: Draft, place: Place, card: Expr) -> None:
    owner = one_or_other(Operator.OR, draft.value_of(card, "owner"), draft.me)
    _move(draft, Referent(lists.list_with(card), frozenset(["card"]), "", "", card), place, owner)


def _move(draft: Draft, whom: Referent, place: Place, player: Expr) -> None:
    zone, moved = locating.zone_of(draft, place, player), whom.one or whom.items
    if place.end == "anywhere":
        depths = number_range(plus(lists.length(zone), constant(1)))
        chosen = choose(
            draft, depths, Amount.of(1), Want(verb="cover it with so many cards:", name="number")
        )
        below = minus(lists.length(zone), lists.taken(Operator.FIRST, chosen))
        is_lowest = related(below, Relation.EQUAL, constant(0))
        beneath = lists.item_at(zone, minus(below, constant(1)))
        draft.branch(
            is_lowest,
            [cards.move(draft.scope, moved, zone, constant(True))],
            [cards.move(draft.scope, moved, zone, after=beneath)],
        )
        return
    draft.emit(
        cards.move(draft.scope, moved, zone, constant(True) if place.end == "bottom" else None)
    )
    if place.end == "shuffled":
        draft.emit(cards.shuffle(draft.scope, zone))
