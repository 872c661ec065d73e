"""Taking some of those that fit a description: all, at random, from the top, or by a choice."""

from dataclasses import replace

from cardgen.play.language.building import choices, lists
from cardgen.play.language.building.conversions import constant, item_kind
from cardgen.play.language.building.names import CARDS as CARD_LIST
from cardgen.play.language.building.operations import negation
from cardgen.play.language.grammar import locating
from cardgen.play.language.grammar.blocks import KEPT
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.formulas import all_of, among, any_of, related, same
from cardgen.play.language.grammar.meanings import (
    CARDS,
    PLAYERS,
    Amount,
    Description,
    How,
    Referent,
    Want,
)
from cardgen.play.language.grammar.parser import Unreadable
from cardgen.play.language.grammar.selecting import (
    BOX,
    Candidates,
    as_a,
    as_wanted,
    candidates,
    matches,
    with_article,
    words_for,
)
from cardgen.play.language.tree.expressions import THIS, Operation, Variable
from cardgen.play.language.tree.kinds import ANYTHING, CARD, NUMBER, list_of
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Operator, Relation
from cardgen.play.language.tree.steps import (
    ActionOffer,
    ChooseSeveral,
    Declining,
    Repeat,
    Taking,
    Uncover,
)

ANY = Want()
_ONE = Amount.of(1)


def pick(draft: Draft, what: Description, want: Want = ANY) -> Referent:
    """It is then the last thing named."""
    if what.joined:
        return _several_kinds(draft, what, want)
    if what.same_as:
        named = what.same_as(want.kind.holders)
        if named.holders == PLAYERS and named.one and want.test is None:
            return named if "player" in want.kind.holders else as_wanted(draft, named, want)
        found = as_wanted(draft, named, want)
        if not found.one:
            draft.require(found.items)
        if not what.is_implied:
            draft.named.append(named.original if named.one else named)
        return found
    if what.is_a_bare_number and not (want.source and want.source.names == ("hand",)):
        raise Unreadable("it does not say of what")
    if what.destination:
        draft.clause.destination = what.destination
    if what.make:
        return _made(draft, what, want)
    return _taken(draft, candidates(draft, what, want), want)


def _several_kinds(draft: Draft, what: Description, want: Want) -> Referent:
    assert what.joined
    word, rest = what.joined
    first = replace(what, joined=None)
    if word == "or":
        return _either_kind(draft, first, rest(draft), want)
    one = pick(draft, first, want)
    second = rest(draft)
    if first.among and not (second.same_as or second.place or second.among):
        second = replace(second, among=first.among)
    other = pick(draft, second, want)
    items = lists.rearranged(Operator.UNIQUE, lists.concatenation(one.items, other.items))
    both = Referent(draft.keep(items), one.holders | other.holders, "", "them", is_plural=True)
    both.words = f"{one.words} and {other.words}"
    both.zones = one.zones and other.zones and one.zones | other.zones
    return draft.mention(both)


def _either_kind(draft: Draft, first: Description, second: Description, want: Want) -> Referent:
    lists_, words, holders = [], [], frozenset[str]()
    for own in (first, second):
        is_one = own.how is How.CHOSEN and own.count and own.count.fixed == 1
        if own.same_as and not own.joined:
            named = as_wanted(draft, own.same_as(want.kind.holders), want)
            items, said, holders = named.items, named.words, holders | named.holders
        elif is_one and not (own.joined or own.make or own.is_random):
            found = candidates(draft, own, want)
            items, said = found.items, words_for(draft, found, How.CHOSEN, "1")
            holders |= found.what.holders
        else:
            raise Unreadable
        lists_.append(items)
        words.append(said)
    what = Description(holders=holders, how=How.CHOSEN, count=_ONE, own_words=" or ".join(words))
    return _taken(draft, Candidates(lists.concatenation(*lists_), what, None), want)


def _made(draft: Draft, what: Description, want: Want) -> Referent:
    assert what.make
    if want.source is not BOX or what.card_tests or what.how not in (How.CHOSEN, How.ALL):
        raise Unreadable("a new card cannot be used here")
    if what.home and want.kind.home and not {*what.home} & {*want.kind.home}:
        raise Unreadable(f"this cannot be done to {with_article(what.noun)}")
    count, (new, shown) = what.count or _ONE, what.make(want.kind)
    made = draft.variable(CARD_LIST, KEPT)
    more = lists.concatenation(made, new if new.kind.item else lists.list_with(new))
    draft.emit(draft.assign(made, lists.list_with()))
    draft.emit(Repeat(draft.span, count.value, None, (draft.assign(made, more),)))
    if (
        what.how is How.ALL
        and what.is_plural
        and not (shown.is_plural and new.kind.item)
        and not draft.clause.is_repeated
    ):
        raise Unreadable("it does not say how many")
    is_plural = count.fixed != 1 or what.is_plural or shown.is_plural
    kind = shown.kind_words(count.fixed != 1)
    words = with_article(kind) if count.fixed == 1 else f"{count.words} {kind}"
    again = "those cards" if is_plural else "that card"
    return draft.mention(Referent(made, CARDS, words, again, is_plural=is_plural, noun=what.noun))


def _how(draft: Draft, found: Candidates, want: Want) -> How:
    what, place = found.what, found.place
    if what.how in (How.UNSAID, How.COUNTED):
        raise Unreadable("it does not say which or how many")
    if what.is_random and what.how is not How.CHOSEN:
        raise Unreadable
    if what.how is not How.CHOSEN:
        return what.how
    if place is BOX and not (what.is_random or what.name or want.can_look):
        raise Unreadable("it does not say which card is meant")
    is_blind = place and locating.is_hidden(draft, place, what.chooser or draft.actor)
    return How.RANDOM if what.is_random or (is_blind and not want.can_look) else How.CHOSEN


def _taken(draft: Draft, found: Candidates, want: Want) -> Referent:
    what, place, how = found.what, found.place, _how(draft, found, want)
    count = what.count or (None if how in (How.ALL, How.UP_TO) else _ONE)
    is_in_play = bool(place and locating.is_in_play(draft, place.names))
    is_aimed = is_in_play and how in (How.CHOSEN, How.UP_TO) and not want.source
    items = _open_to(draft, found.items, how, is_aimed) if "card" in what.holders else found.items
    if count and how in (How.CHOSEN, How.RANDOM):
        draft.require(related(lists.length(items), Relation.AT_LEAST, count.value))
    is_any_copy = what.name and how is How.CHOSEN and not is_in_play
    is_from_each = bool(place and place.is_each and how in (How.CHOSEN, How.UP_TO, How.RANDOM))
    if how is How.ALL:
        kept = draft.keep(items)
    elif is_from_each:
        kept = _from_each(draft, items, count, how)
    elif count and place is BOX and how is not How.UP_TO and not want.can_look:
        kept = _from_the_box(draft, items, count)
    elif count and (how is How.RANDOM or is_any_copy):
        operator = Operator.FIRST if is_any_copy else Operator.PICK
        kept = draft.keep(lists.taken(operator, items, count.value))
    elif count and how in (How.TOP, How.BOTTOM):
        kept = _from_an_end(draft, found, count, how)
    else:
        kept = choose(draft, items, count, want, how is How.UP_TO, what.chooser)
    if place is BOX and want.can_look:
        kept = draft.keep(draft.over(ItemOperator.MAP, kept, copy_of))
    words = words_for(
        draft, found, How.CHOSEN if is_any_copy else how, count.words if count else ""
    )
    if what.chooser and what.chooser is not draft.actor:
        words += f" (chosen by {what.chooser.words})"
    is_plural = what.is_plural if how is How.ALL else not (count and count.fixed == 1)
    is_plural |= bool(place and place.is_each and how is not How.ALL)
    again = what.called_again(is_plural)
    zones = what.among.zones if what.among else (place and frozenset(place.names)) or None
    picked = Referent(kept, what.holders, words, again, None, is_plural, zones, what.noun)
    picked.picked_in = None if how is How.ALL else draft.sentence
    picked.is_described = how is How.ALL and not what.among
    picked.kind = found.kind
    picked.place = place or (what.among.place if what.among else None)
    if what.among and what.among.original.taken is not None:
        what.among.original.taken.append(kept)
    if is_plural:
        draft.last_amount = picked
    draft.clause.is_random |= how is How.RANDOM
    if is_aimed:
        _aim_at(draft, picked, how)
    return draft.mention(picked)


def _open_to(draft: Draft, items: Expr, how: How, is_aimed: bool) -> Expr:
    """Without those that this card cannot choose."""
    condition = draft.lexicon.source.given("can_be_chosen") if is_aimed else None
    is_itself_out = draft.aims_at_others and how in (How.CHOSEN, How.UP_TO, How.RANDOM)

    def is_open(item: Expr) -> Expr:
        may = condition and draft.noting_reads(draft.written(condition, it=as_a("card", item)))
        if may and item.kind == ANYTHING:
            may = any_of(Operation(NUMBER, Operator.IS_PLAYER, (item,)), may)
        return all_of(negation(same(item, THIS)) if is_itself_out else None, may or None)

    return draft.where(items, is_open)


def _aim_at(draft: Draft, picked: Referent, how: How) -> None:
    if how is How.CHOSEN and draft.lexicon.source.given("can_be_chosen"):
        draft.clause.target = picked
    if draft.lexicon.source.given("when_chosen"):
        cards = as_wanted(draft, picked, Want(Description()))
        draft.for_each(cards, lambda card: draft.run(None, "when_chosen", {"it": card}))
        assert picked.place and isinstance(picked.items, Variable)
        # Being chosen may have taken it out of play.
        there = locating.cards_in(draft, picked.place)

        def is_left(item: Expr) -> Expr:
            return any_of(Operation(NUMBER, Operator.IS_PLAYER, (item,)), among(item, there))

        draft.emit(draft.assign(picked.items, draft.where(picked.items, is_left)))


def copy_of(card: Expr) -> Expr:
    return Operation(CARD, Operator.COPY_OF, (card,))


def _from_the_box(draft: Draft, items: Expr, count: Amount) -> Expr:
    """Each is picked from all of them, so two may be alike."""
    numbers = Operation(list_of(NUMBER), Operator.RANGE, (count.value,))
    picks = draft.over(
        ItemOperator.GATHER, numbers, lambda _: lists.taken(Operator.PICK, items, constant(1))
    )
    return draft.keep(draft.over(ItemOperator.MAP, picks, copy_of))


def _from_each(draft: Draft, items: Expr, count: Amount | None, how: How) -> Expr:
    if how is not How.RANDOM or not count:
        raise Unreadable("it is not clear who chooses")

    def of_one(player: Expr) -> Expr:
        own = draft.where(items, lambda card: same(draft.value_of(card, "owner"), player))
        return lists.taken(Operator.PICK, own, count.value)

    return draft.keep(draft.over(ItemOperator.GATHER, draft.name("players"), of_one))


def _from_an_end(draft: Draft, found: Candidates, count: Amount, how: How) -> Expr:
    """So many from each player's zone, the outermost first."""
    place, what = found.place, replace(found.what, how=How.ALL, place=None, whose=None)
    if not (place and place.whose) or place is BOX:
        raise Unreadable("it does not say of what")
    whose = place.whose if locating.is_per_player(draft, place.names[0]) else draft.actor

    def of_one(player: Expr) -> Expr:
        cards = draft.where(
            locating.zone_of(draft, place, player), lambda c: matches(draft, what, c)
        )
        if how is How.TOP:
            cards = lists.rearranged(Operator.REVERSE, cards)
        return lists.taken(Operator.FIRST, cards, count.value)

    draft.for_each(
        whose,
        lambda player: draft.emit(
            Uncover(draft.span, locating.zone_of(draft, place, player), count.value)
        ),
    )
    return draft.keep(draft.over(ItemOperator.GATHER, whose.items, of_one))


def choose(
    draft: Draft,
    items: Expr,
    count: Amount | None,
    want: Want,
    may_stop: bool = False,
    chooser: Referent | None = None,
) -> Variable:
    """With no `count`, as many as there are."""
    kind, span = item_kind(items), draft.span
    chosen, item = draft.variable(list_of(kind), KEPT), draft.variable(kind, want.name)
    who = (chooser or draft.actor).one
    if who is None:
        raise Unreadable("it is not clear who chooses")
    offer = ActionOffer("choose", (Taking(item, items, None),), says=(f"{want.verb} ", 0))
    if count and count.fixed == 1:
        # Nobody is asked to pick the only opponent.
        is_alone = related(lists.length(items), Relation.EQUAL, constant(1))
        step = choices.choose_one(
            draft.scope,
            [(offer, (draft.assign(chosen, lists.list_with(item)),))],
            chooser=who,
            may_pass=constant(may_stop),
            takes_each=is_alone if kind.name == "player" and not may_stop else None,
        )
        draft.emit(draft.assign(chosen, lists.list_with()), step)
        return chosen
    most, several = count.value if count else lists.length(items), draft.variable(chosen.kind)
    steps = (draft.assign(chosen, several),)
    draft.emit(
        ChooseSeveral(span, offer, Declining("pass"), who, most, may_stop, several, steps, None)
    )
    return chosen
