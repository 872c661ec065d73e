"""Which cards or players are meant, and how many."""

from dataclasses import replace

from cardgen.play.language.grammar import locating
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.amounts import ANYWHERE, comparison
from cardgen.play.language.grammar.english.kinds import beside, other
from cardgen.play.language.grammar.english.places import A_PLAYER
from cardgen.play.language.grammar.english.pronouns import earlier_of_a_kind, exactly, is_possessive
from cardgen.play.language.grammar.english.qualifiers import as_owners
from cardgen.play.language.grammar.english.rules import includes, meanings, rule
from cardgen.play.language.grammar.meanings import (
    CARDS,
    EITHER,
    PLAYERS,
    Amount,
    Comparison,
    Description,
    How,
    Place,
    Referent,
)
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.picking import pick
from cardgen.play.language.tree.operators import Relation

_ONE = Amount.of(1)
# A way of taking, with how many and what their number must be.
Quantity = tuple[How, Amount | None, Comparison | None]

meanings(
    "quantity",
    {
        "each|all|every|both": (How.ALL, None, None),
        "any number of|any or all|one or more": (How.UP_TO, None, None),
        "any": (How.CHOSEN, _ONE, None),
        "no": (How.COUNTED, None, comparison(Relation.EQUAL, Amount.of(0))),
    },
)


@rule("quantity", "[any] {amount: number}", "{amount: unknown amount}")
def _so_many(draft: Draft, amount: Phrase[Amount]) -> Quantity:
    count = amount(draft)
    if isinstance(count.fixed, float):
        raise Unreadable
    return How.CHOSEN, count, None


@rule("quantity", "up to {amount}", cost=-0.1)
def _up_to(draft: Draft, amount: Phrase[Amount]) -> Quantity:
    return How.UP_TO, amount(draft), comparison(Relation.AT_MOST, amount(draft))


@rule("quantity", "{limit: comparison}")
def _counted(draft: Draft, limit: Phrase[Comparison]) -> Quantity:
    return How.COUNTED, None, limit(draft)


def _taking(what: Description, quantity: Quantity) -> Description:
    how, count, limit = quantity
    return replace(
        what, how=how, count=count, comparison=limit, is_plural=what.is_plural or how is How.ALL
    )


def _agrees(said: Phrase[Description], what: Description, count: Amount | None) -> None:
    """ "2 gold" are no cards, though "a Gold" is one."""
    is_a_name = bool(what.name or what.make)
    if count and count.fixed not in (None, 1) and not what.is_plural and not what.make:
        raise Unreadable
    if (
        count
        and count.fixed == 1
        and what.is_plural
        and not is_a_name
        and not said.last.is_possessive
    ):
        raise Unreadable


@rule("unowned selector", "{quantity} {what: described}")
def _quantified(
    draft: Draft, said: Phrase[Description], quantity: Phrase[Quantity], what: Phrase[Description]
) -> Description:
    taken, found = quantity(draft), what(draft)
    if said.first.stem == "any" and quantity.end == said.start + 1 and found.is_plural:
        taken = How.UP_TO, None, comparison(Relation.AT_LEAST, _ONE)
    _agrees(said, found, taken[1])
    return _taking(found, taken)


@rule("unowned selector", "a number of {what: described} equal to {value}")
def _a_number_of(draft: Draft, what: Phrase[Description], value: Phrase[Amount]) -> Description:
    return _taking(what(draft), (How.CHOSEN, value(draft), None))


@rule("unowned selector", "another {what: described}")
def _another(draft: Draft, what: Phrase[Description]) -> Description:
    return _taking(other(draft, what(draft)), (How.CHOSEN, _ONE, None))


def _is_single(what: Description) -> bool:
    return bool(what.nouns) and all(noun.options["single"] for noun in what.nouns)


@rule("unowned selector", "{what: described}", cost=0.1)
def _bare(draft: Draft, said: Phrase[Description], what: Phrase[Description]) -> Description:
    found = what(draft)
    if found.how is How.CHOSEN and not found.is_plural:
        return replace(found, count=_ONE)
    if found.make:
        return replace(found, how=How.ALL)
    is_definite = said.first.follows_the
    if is_definite and found.narrow and not found.is_plural:
        return replace(found, how=How.CHOSEN, count=_ONE, is_random=True)
    if found.among and (is_definite or found.is_plural):
        return earlier_of_a_kind(draft, found)
    if found.is_plural:
        is_free = is_definite and not (found.place or found.whose or found.is_placed)
        if is_free and (
            pool := next((own for own in draft.looking_back() if own.taken is not None), None)
        ):
            found = replace(found, among=draft.recall(pool))
        elif is_free and not found.after:
            return earlier_of_a_kind(draft, found)
        return replace(found, how=How.ALL)
    if _is_single(found) or (
        found.holders == PLAYERS and found.whose and draft.language.has_one_rival
    ):
        return replace(found, how=How.ALL)
    if found.holders == PLAYERS and is_definite and found.after:
        return replace(found, how=How.ALL)
    return earlier_of_a_kind(draft, found) if is_definite else found


includes("unowned selector", "pronoun", "player", "owned selector")
includes("simple selector", "unowned selector", "possessed selector")
includes("selector", "simple selector")


@rule(
    "owned selector",
    "{owner: possessive player} {what: described}",
    "{owner: possessive pronoun} {what: described}",
)
@rule(
    "possessed selector",
    "{owner: unowned selector} {what: described}",
    fits=lambda said: is_possessive(said.parts["owner"]),
)
def _owned(draft: Draft, owner: Phrase[Description], what: Phrase[Description]) -> Description:
    whose, found = as_owners(draft, owner(draft)), what(draft)
    if found.holders == PLAYERS and not (found.whose or found.player_tests):
        return exactly(whose)
    if found.holders == PLAYERS:
        return replace(
            found,
            how=How.ALL if found.is_plural else How.CHOSEN,
            count=None if found.is_plural else _ONE,
        )
    if found.whose and found.whose is not whose and whose is draft.you:
        # "Your enemies" are not yours.
        whose = found.whose
    is_all = found.is_plural or _is_single(found)
    return replace(
        found, whose=whose, how=How.ALL if is_all else How.CHOSEN, count=None if is_all else _ONE
    )


@rule(
    "owned selector",
    "{middle: possessive card} (neighbors|neighbours|(neighboring|neighbouring|adjacent) {kind})",
)
def _its_neighbors(
    draft: Draft, middle: Phrase[Description], kind: Phrase[Description] | None = None
) -> Description:
    named = pick(draft, middle(draft), ANYWHERE)
    what = kind(draft) if kind else replace(named.kind or Description(), is_plural=True)
    return replace(beside(draft, what, named), how=How.ALL)


def _unconsumed(draft: Draft, named: Referent) -> Referent:
    """Some "of them" are taken from those that are left, and not from those just taken."""
    pool = next((own for own in reversed(draft.named) if own.taken is not None), None)
    return (
        draft.recall(pool)
        if pool and named.items in (pool.taken or ()) and named.is_gone
        else named
    )


@rule(
    "unowned selector",
    "{quantity} [of] {whole: part of}",
    fits=lambda said: said.has_word("of") or said.first.stem in ("each", "all", "any"),
)
@rule("unowned selector", "{quantity: another} of {whole: part of}")
def _some_of(
    draft: Draft, said: Phrase[Description], quantity: Phrase[Quantity], whole: Phrase[Description]
) -> Description:
    what = whole(draft)
    if what.same_as:
        named = _unconsumed(draft, what.same_as(CARDS))
        what = Description(named.noun, named.holders, among=named, is_plural=named.is_plural)
    if not what.is_plural and what.how is not How.ALL and not what.among:
        raise Unreadable
    what = other(draft, what) if said.first.stem == "another" else what
    return _taking(what, quantity(draft))


meanings("another", {"another": (How.CHOSEN, _ONE, None)})
includes("part of", "owned selector")


@rule("part of", "{whole: pronoun} [{qualifiers}]")
def _part_of_them(
    draft: Draft, whole: Phrase[Description], qualifiers: Phrase[Description] | None = None
) -> Description:
    what = whole(draft)
    if qualifiers and what.same_as:
        named = _unconsumed(draft, what.same_as(CARDS))
        what = Description(named.noun, named.holders, among=named, is_plural=True)
    return qualifiers(draft, what) if qualifiers else what


@rule("part of", "{whole: described}", fits=lambda said: said.first.follows_the)
def _part_of_the(
    draft: Draft, said: Phrase[Description], whole: Phrase[Description]
) -> Description:
    return _bare(draft, said, whole)


@rule(
    "part of",
    "{owner: player} {what: described}",
    fits=lambda said: is_possessive(said.parts["owner"]),
)
def _part_of_theirs(
    draft: Draft, owner: Phrase[Description], what: Phrase[Description]
) -> Description:
    return _owned(draft, owner, what)


@rule(
    "simple selector",
    "{quantity} [{qualifiers}]",
    cost=0.5,
    fits=lambda said: not said.first.is_an_article,
)
def _so_many_of_them(
    draft: Draft, quantity: Phrase[Quantity], qualifiers: Phrase[Description] | None = None
) -> Description:
    """As in "draw one", of the cards that were last named."""
    taken = quantity(draft)
    if taken[0] not in (How.CHOSEN, How.UP_TO):
        raise Unreadable
    last = next(
        (own for own in draft.looking_back() if "card" in own.holders and not own.when_recalled),
        None,
    )
    if last and (last.is_plural or any(own.taken is not None for own in draft.named)):
        pool = (
            last
            if last.is_plural
            else next(own for own in reversed(draft.named) if own.taken is not None)
        )
        what = Description(pool.noun, CARDS, among=_unconsumed(draft, draft.recall(pool)))
    else:
        what = Description(is_a_bare_number=not qualifiers)
    return _taking(qualifiers(draft, what) if qualifiers else what, taken)


@rule("simple selector", "(top|bottom) [{count: amount}] {kind} [(of|from) {place}]")
def _from_an_end(
    draft: Draft,
    said: Phrase[Description],
    kind: Phrase[Description],
    count: Phrase[Amount] | None = None,
    place: Phrase[Place] | None = None,
) -> Description:
    what = kind(draft)
    if what.holders != CARDS or what.make or (what.is_plural and not count):
        raise Unreadable
    where = place(draft) if place else locating.place_in(draft, "your deck")
    how = How.TOP if said.first.stem == "top" else How.BOTTOM
    return replace(what, how=how, count=count(draft) if count else _ONE, place=where)


@rule("simple selector", "{owner: possessor} [entire|whole] {zone}")
def _all_in(draft: Draft, owner: Phrase[Description], zone: Phrase[Place]) -> Description:
    place = replace(zone(draft), whose=pick(draft, owner(draft), A_PLAYER))
    return Description(place=place, how=How.ALL, is_plural=True)


@rule("simple selector", "{card: pronoun} (from|in) {place}")
def _this_from(draft: Draft, card: Phrase[Description], place: Phrase[Place]) -> Description:
    """As in "reveal this from your hand", which makes a trigger work there."""
    what, where = card(draft), place(draft)
    if not what.same_as:
        raise Unreadable
    if what.same_as(EITHER) is draft.this and not locating.is_in_play(draft, where.names):
        if not draft.event:
            raise Unreadable("this card is not there when it is played")
        draft.works_from = frozenset(where.names)
    return what


@rule("simple selector", "anything")
def _anything(draft: Draft) -> Description:
    found: Description = draft.language.phrase("selector", "any target")(draft)
    return found


@rule(
    "selector",
    "{first: simple selector} [,] (and|or) [to] {rest: selector}",
    "{first: simple selector} , {rest: listed selector}",
    cost=0.3,
)
@rule("listed selector", "{first: simple selector} [,] (and|or) {rest: selector}")
def _joined(
    draft: Draft, said: Phrase[Description], first: Phrase[Description], rest: Phrase[Description]
) -> Description:
    what = first(draft)
    is_either = said.has_word("or") or (not said.has_word("and") and rest.has_word("or"))
    if rest.find("so_many_of_them") or first.find("so_many_of_them"):
        raise Unreadable
    return replace(what, joined=("or" if is_either else "and", rest))
