"""From a description to the cards and players that fit it, and those that are taken."""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from cardgen.play.language.building import lists
from cardgen.play.language.building.conversions import item_kind
from cardgen.play.language.building.names import CARDS as CARD_LIST
from cardgen.play.language.building.names import HOLDERS
from cardgen.play.language.building.operations import is_a
from cardgen.play.language.grammar import locating
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.formulas import all_of, among, any_of, outside
from cardgen.play.language.grammar.meanings import (
    CARDS,
    PLAYERS,
    Description,
    Holders,
    How,
    Place,
    Referent,
    Test,
    Want,
)
from cardgen.play.language.grammar.parser import Unreadable
from cardgen.play.language.tree.expressions import Expect, Operation, Variable
from cardgen.play.language.tree.kinds import ANYTHING
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Operator

BOX = Place((), "box")
_IS_A = {"card": Operator.IS_CARD, "player": Operator.IS_PLAYER}


class Candidates(NamedTuple):
    """All that fit. `what` is the description as the verb has narrowed it."""

    items: Expr
    what: Description
    place: Place | None
    kind: Description | None = None


def narrowed(what: Description, want: Want) -> Description:
    kind, holders = want.kind, what.holders & want.kind.holders
    is_bound = not (
        want.source or want.is_anywhere or what.among or what.make or what.is_out_of_play
    )
    home = tuple(zone for zone in what.home if zone in kind.home or not (is_bound and kind.home))
    if not holders or (what.home and not home and "card" in holders):
        raise Unreadable(f"this cannot be done to {with_article(what.kind_words())}")
    if what.is_out_of_play and kind.home and not (want.source or want.is_anywhere):
        raise Unreadable("this cannot be done to a card there")
    if is_bound and kind.home and what.place and not {*what.place.names} & {*kind.home}:
        raise Unreadable("this cannot be done to a card there")
    if what.nouns and kind.nouns and not what.nouns & kind.nouns and holders == CARDS:
        raise Unreadable(f"this cannot be done to {with_article(what.kind_words())}")
    is_known = bool(what.nouns) and what.nouns <= kind.nouns
    more = (want.test,) if want.test else ()
    nouns = what.noun.split(" or ")
    if holders != what.holders:
        nouns = [noun for noun in nouns if (noun == "player") == (holders == PLAYERS)] or nouns
    return replace(
        what,
        holders=holders,
        noun=" or ".join(nouns),
        home=home or (() if want.source or what.nouns else kind.home[:1]),
        card_tests=(*what.card_tests, *(() if is_known else kind.card_tests), *more),
        player_tests=(*what.player_tests, *kind.player_tests, *more),
    )


def as_a(holder: str, item: Expr) -> Expr:
    """For an item that a test has shown to be one."""
    if isinstance(item, Variable):
        return replace(item, kind=HOLDERS[holder])
    return item if item.kind == HOLDERS[holder] else Expect(HOLDERS[holder], item)


def by_holder(item: Expr, holders: Holders, tests: dict[str, Test]) -> Expr:
    """The test that is for its kind. It fails if there is none."""
    if item.kind != ANYTHING:
        if item.kind.name not in holders:
            raise Unreadable(f"this is never a {min(holders)}")
        return tests[item.kind.name](item)
    ways = (all_of(is_a(_IS_A[own], item), tests[own](as_a(own, item))) for own in sorted(holders))
    return any_of(*ways)


def _passes(tests: tuple[Test, ...], item: Expr) -> Expr:
    return all_of(*(test(item) for test in tests))


def matches(draft: Draft, what: Description, item: Expr, place: Place | None = None) -> Expr:
    """Whether one card or player fits. It may lie anywhere, unless a place is given or said."""
    if (
        what.make
        or what.narrow
        or what.destination
        or what.is_a_bare_number
        or what.is_random
        or what.how in (How.TOP, How.BOTTOM)
    ):
        raise Unreadable
    if what.joined:
        one = matches(draft, replace(what, joined=None), item, place)
        return any_of(one, matches(draft, what.joined[1](draft), item, place))
    if what.same_as:
        holders = what.holders if item.kind == ANYTHING else frozenset([item.kind.name])
        same = what.same_as(holders)
        if not same.holders & holders:
            raise Unreadable(f"{same.words} is no {min(holders)}")
        return among(item, same.items)
    whose, place = what.whose, what.place or place

    def of_a_card(card: Expr) -> Expr:
        where: Expr | None = None
        if what.among:
            where = among(card, what.among.items)
        elif place:
            where = among(card, locating.cards_in(draft, locating.owned(draft, place, whose)))
        is_theirs = whose and not place and among(draft.value_of(card, "owner"), whose.items)
        return all_of(where, is_theirs or None, _passes(what.card_tests, card))

    def of_a_player(player: Expr) -> Expr:
        is_theirs = among(player, whose.items) if whose else None
        return all_of(is_theirs, _passes(what.player_tests, player))

    return by_holder(item, what.holders, {"card": of_a_card, "player": of_a_player})


def usual_place(draft: Draft, what: Description) -> Place:
    """Where cards are meant if a text does not say."""
    if what.is_out_of_play:
        raise Unreadable(f"it does not say where the {what.noun} is")
    if what.home:
        return locating.zones_named(draft, what.home)
    words, in_play = draft.lexicon.options["usually_in"], sorted(draft.scope.names.zones_in_play)
    place = locating.place_in(draft, words) if words else locating.zones_named(draft, (*in_play,))
    is_of_play = locating.is_in_play(draft, place.names) and draft.lexicon.source.given(
        "enters_play"
    )
    if not place.names or (is_of_play and what.nouns):
        raise Unreadable(f"it does not say where the {what.noun} is")
    return replace(place, whose=None) if what.whose else place


def candidates(draft: Draft, asked: Description, want: Want) -> Candidates:
    what, parts, place = narrowed(asked, want), [], None
    if "card" in what.holders:
        cards, place = _cards(draft, what, want)
        parts.append(cards)
    if "player" in what.holders:
        players = (what.whose or locating.everyone(draft)).items
        parts.append(draft.where(players, lambda player: _passes(what.player_tests, player)))
    items = reduce(lists.concatenation, parts)
    return Candidates(what.narrow(items) if what.narrow else items, what, place, asked.kind)


def _cards(draft: Draft, what: Description, want: Want) -> tuple[Expr, Place | None]:
    tests, place, whose = what.card_tests, None, what.whose
    if what.among:
        cards = untaken(draft, what.among)
        if whose:
            tests = (lambda card: among(draft.value_of(card, "owner"), whose.items), *tests)
    elif (place := what.place or want.source or usual_place(draft, what)) is BOX:
        if whose:
            raise Unreadable("it does not say where the card comes from")
        cards = Operation(CARD_LIST, Operator.BOX, ())
    else:
        place = locating.owned(
            draft, place if what.place or not whose else replace(place, whose=None), whose
        )
        cards = locating.cards_in(draft, place)
        present = draft.lexicon.source.given("is_present")
        if present and locating.is_in_play(draft, place.names):
            tests = (*tests, lambda card: draft.written(present, it=card))
    return draft.where(cards, lambda card: _passes(tests, card)), place


def untaken(draft: Draft, pool: Referent) -> Expr:
    taken = pool.taken or ()
    return draft.where(pool.items, lambda card: all_of(*(outside(card, own) for own in taken)))


def as_wanted(draft: Draft, named: Referent, want: Want) -> Referent:
    """Those of something named earlier that a verb can take now."""
    kind, holders = want.kind, named.holders & want.kind.holders
    home = () if want.source or want.is_anywhere else kind.home
    is_this = named is draft.this
    if is_this and draft.never_passes(lambda card: _passes(kind.card_tests, card)):
        raise Unreadable(f"this card is no {kind.noun}")
    is_elsewhere = home and named.zones is not None and not named.zones & {*home}
    if not holders or (is_elsewhere and holders == CARDS):
        raise Unreadable(f"this cannot be done to {named.again}")
    if home and is_this and draft.this_has_left:
        raise Unreadable("this card has left play by then")

    def of_a_card(card: Expr) -> Expr:
        place = home and among(card, locating.cards_in(draft, locating.zones_named(draft, home)))
        return all_of(place or _passes(kind.card_tests, card), want.test and want.test(card))

    def of_a_player(player: Expr) -> Expr:
        return all_of(_passes(kind.player_tests, player), want.test and want.test(player))

    tests = {"card": of_a_card, "player": of_a_player}
    is_any = holders == named.holders and not (home or kind.card_tests or want.test)
    items = named.items
    if not is_any:
        items = draft.where(items, lambda item: by_holder(item, holders, tests))
    if len(holders) == 1 and item_kind(items) == ANYTHING:
        items = draft.over(ItemOperator.MAP, items, lambda item: as_a(min(holders), item))
    one = named.one if items is named.items else None
    if one:
        return named
    return replace(named, items=items, one=one, holders=holders, words=named.again, source=named)


def with_article(words: str) -> str:
    if words.startswith("other "):
        return f"an{words}"
    return f"{'an' if words[:1].casefold() in 'aeiou8' else 'a'} {words}"


def words_for(
    draft: Draft, found: Candidates, how: How, count_words: str, *, is_there: bool = False
) -> str:
    """Such as "2 random enemy creatures", with where they are unless that is in play."""
    what, place = found.what, found.place
    if what.own_words:
        return what.own_words
    is_one = count_words == "1" or how is How.ALL
    whose = (place and place.whose) or what.whose
    is_in_play = not place or locating.is_in_play(draft, place.names)
    if whose and is_in_play and what.holders != PLAYERS:
        what = _owned_words(draft, what, whose)
    elif whose and what.holders == PLAYERS:
        what = replace(what, noun="opponent") if whose is not draft.you else what
    kind = what.kind_words(not is_one)
    if what.among and what.among.again:
        if what.among.again == "the rest" and how is How.ALL and kind == "card":
            return "the rest"
        kind += f" among {what.among.again}"
    elif place and place is not BOX and not is_in_play:
        joiners = {How.TOP: "of", How.BOTTOM: "of", How.ALL: "in"}
        joiner = joiners.get(how, "in" if is_there else "from")
        kind += f" {joiner} {locating.place_words(draft, place)}"
    kind = f"new {kind}" if place is BOX else kind
    kind = f"random {kind}" if how is How.RANDOM else kind
    if how in (How.TOP, How.BOTTOM):
        return f"the {how.name.lower()} {'' if is_one else count_words + ' '}{kind}"
    if how is How.ALL and what.nouns and all(own.options["single"] for own in what.nouns):
        return f"{whose.possessive if whose else 'the'} {found.what.kind_words()}"
    if how is How.ALL:
        return f"each {kind.replace(' or player', ' and player')}"
    if how is How.UP_TO:
        return f"up to {count_words} {kind}" if count_words else f"any number of {kind}"
    return with_article(kind) if is_one else f"{count_words} {kind}"


def _owned_words(draft: Draft, what: Description, whose: Referent) -> Description:
    if whose is draft.you or whose.items == draft.name("rivals"):
        return replace(what, before=(*what.before, "friendly" if whose is draft.you else "enemy"))
    if whose.possessive == "their":
        return replace(what, after=("of theirs", *what.after))
    return replace(
        what, after=(f"that {whose.words} {'have' if whose.is_plural else 'has'}", *what.after)
    )
