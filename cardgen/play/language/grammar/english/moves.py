"""Clauses that move cards from one zone to another, in any rules."""

from collections.abc import Callable
from dataclasses import replace

from cardgen.play.language.building import cards, control, lists
from cardgen.play.language.building.names import CARDS as CARD_LIST
from cardgen.play.language.grammar import locating
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.performing import perform
from cardgen.play.language.grammar.english.rules import rule
from cardgen.play.language.grammar.english.tokens import copies_of
from cardgen.play.language.grammar.formulas import among
from cardgen.play.language.grammar.meanings import (
    CARDS,
    PLAYERS,
    Description,
    How,
    Place,
    Referent,
    Want,
)
from cardgen.play.language.grammar.moving import done_to, send
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.picking import pick
from cardgen.play.language.grammar.selecting import BOX
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Operator

_A_CARD = Description()


def _source_of(draft: Draft, what: Description, verb: str) -> Place | None:
    """Where a card comes from, if the text does not say."""
    language = draft.language
    if what.make:
        return BOX
    if what.same_as or what.place or what.among:
        return None
    is_new = (
        verb in ("add", "give") or what.name or (what.is_random and not (what.home or what.whose))
    )
    if is_new and language.makes_cards:
        return BOX
    if what.name or verb in ("add", "give", "take"):
        raise Unreadable("it does not say where the card comes from")
    is_in_play = what.home or what.whose or what.is_placed or verb == "return"
    return None if is_in_play else locating.place_in(draft, "your hand")


def _moved(draft: Draft, what: Description, verb: str) -> Referent:
    is_anywhere = bool(what.same_as or what.place or what.among)
    whom = pick(
        draft,
        what,
        Want(_A_CARD, _source_of(draft, what, verb), verb=verb, is_anywhere=is_anywhere),
    )
    if draft.clause.destination:
        raise Unreadable
    return whom


@rule(
    "predicate",
    "(put|place|return|move|add|send|take|shuffle) {what: selector} [back] {destination} [{order}]",
    "put {destination} {what: selector}",
    cost=0.1,
)
def _puts(
    draft: Draft,
    said: Phrase[str],
    what: Callable[[Draft], Description],
    destination: Phrase[Place],
    order: Phrase[bool] | None = None,
) -> str:
    verb, asked = said.first.stem, what(draft)
    zone = destination.find("zone")
    names = zone(draft).names if zone else ()
    entry = draft.lexicon.places.get(names[0]) if names else None
    if entry and entry.options["put"] in draft.lexicon.verbs:
        if (owner := destination(draft).whose) and owner is not draft.actor:
            raise Unreadable
        return perform(draft, draft.lexicon.verbs[entry.options["put"]], asked)
    whom = _moved(draft, asked, verb)
    place = destination(draft)
    if entry and entry.options["put"]:
        place = replace(place, names=(entry.options["put"],))
    if (
        whom.zones == frozenset(place.names) == {"hand"}
        and whom.place
        and whom.place.whose in (place.whose or draft.actor,)
    ):
        raise Unreadable("the card is there already")
    if verb == "shuffle" and place.end:
        raise Unreadable
    where = send(
        draft,
        whom,
        replace(place, end="shuffled") if verb == "shuffle" else place,
        is_ordered=bool(order),
    )
    draft.does(f"put {place.names[0]}")
    done_to(draft, whom, verb)
    return f"{'shuffle' if verb == 'shuffle' else 'put'} {whom.words} {where}"


@rule(
    "predicate",
    "(put|return|move|shuffle) {zone} [back] {destination}",
    fits=lambda said: said.parts["zone"].first.follows_the,
    cost=0.5,
)
def _puts_a_pile(
    draft: Draft, said: Phrase[str], zone: Phrase[Place], destination: Phrase[Place]
) -> str:
    def all_of_it(_: Draft) -> Description:
        return Description(place=locating.owned(draft, zone(draft)), how=How.ALL, is_plural=True)

    return _puts(draft, said, all_of_it, destination)


@rule("predicate", "(take|steal) {what: selector}", cost=0.6)
def _takes(draft: Draft, what: Phrase[Description]) -> str:
    """Into the hand, if it comes from one or a player has nowhere else to keep it."""
    asked, hand = what(draft), locating.place_in(draft, "your hand")
    own = {name for name in draft.language.declaration.zones if locating.is_per_player(draft, name)}
    if not asked.place or (asked.place.whose is draft.actor and asked.place.names == hand.names):
        raise Unreadable
    if asked.place.names != hand.names and own - {"hand", "deck", "discard"}:
        raise Unreadable("it does not say where the card goes")
    return _to_the_hand(
        draft, pick(draft, asked, Want(_A_CARD, verb="take", is_anywhere=True)), "take"
    )


def _to_the_hand(draft: Draft, whom: Referent, verb: str) -> str:
    where = send(draft, whom, locating.place_in(draft, "your hand"))
    draft.does("put hand")
    done_to(draft, whom, verb)
    return f"put {whom.words} {where}"


@rule("order", "in (any order [(you|they|he|she) choose]|order of (your|their) choice)")
def _in_any_order(draft: Draft) -> bool:
    return True


@rule("predicate", "(put|place|return) {what: selector} (back [on top]|on top|on bottom) [{order}]")
def _puts_back(
    draft: Draft, said: Phrase[str], what: Phrase[Description], order: Phrase[bool] | None = None
) -> str:
    whom = _moved(draft, what(draft), "put back")
    origin = (
        whom.place
        if whom.place and whom.place.names == ("deck",)
        else locating.place_in(draft, "your deck")
    )
    where = send(
        draft,
        whom,
        replace(origin, end="bottom" if said.has_word("bottom") else "top"),
        is_ordered=bool(order),
    )
    draft.does("put deck")
    return f"put {whom.words} {where}"


@rule("predicate", "draw {what: selector}", cost=0.5)
def _draws_a_kind(draft: Draft, what: Phrase[Description]) -> str:
    asked = what(draft)
    if (
        asked.is_a_bare_number
        or asked.make
        or asked.name
        or not (asked.among or asked.same_as or asked.card_tests or asked.place)
    ):
        raise Unreadable
    whom = pick(draft, asked, Want(_A_CARD, locating.place_in(draft, "your deck"), verb="draw"))
    return _to_the_hand(draft, whom, "draw")


@rule("predicate", "keep {what: selector}", cost=0.5)
def _keeps(draft: Draft, what: Phrase[Description]) -> str:
    if not what(draft).among:
        raise Unreadable
    return _draws_a_kind(draft, what)


@rule(
    "predicate",
    "give {whom: selector} {what: selector}",
    "(give|pass) {what: selector} to {whom: selector}",
    cost=0.5,
)
def _hands_over(draft: Draft, whom: Phrase[Description], what: Phrase[Description]) -> str:
    asked = what(draft)
    is_new = draft.language.makes_cards and (
        asked.name or asked.make or (asked.is_random and asked.card_tests)
    )
    if asked.how is How.UNSAID or (not is_new and asked.home):
        raise Unreadable
    source = BOX if is_new and not asked.place else locating.place_in(draft, "your hand")
    receiver = pick(draft, whom(draft), Want(Description("player", PLAYERS)))
    if receiver.is_plural:
        raise Unreadable
    given = pick(draft, asked, Want(_A_CARD, source, verb="give"))
    where = send(draft, given, replace(locating.place_in(draft, "your hand"), whose=receiver))
    draft.does("give card")
    return f"put {given.words} {where}"


@rule("predicate", "copy {what: selector}", cost=0.5)
def _copies(draft: Draft, what: Phrase[Description]) -> str:
    """Nothing comes of it until the copies are put somewhere."""
    if not draft.language.makes_cards:
        raise Unreadable
    copies, shown = copies_of(draft, what(draft))
    again = "those copies" if shown.is_plural else "that copy"
    draft.mention(Referent(draft.keep(copies), CARDS, again, again, is_plural=shown.is_plural))
    return f"make a {shown.kind_words()}"


@rule("predicate", "shuffle [{place: one place}]")
def _shuffles(draft: Draft, place: Phrase[Place] | None = None) -> str:
    where = locating.owned(draft, place(draft) if place else locating.place_in(draft, "your deck"))
    draft.begin_doing()
    draft.for_each(
        where.whose or draft.actor,
        lambda player: draft.emit(
            cards.shuffle(draft.scope, locating.zone_of(draft, where, player))
        ),
    )
    draft.does("shuffle")
    return f"shuffle {locating.place_words(draft, where)}"


@rule(
    "deeds",
    "pass {what: selector} to [(next [such] player|player) (to|on)] [their] {side} "
    "[[,] (at once|simultaneously)]",
)
def _passes_on(
    draft: Draft, said: Phrase[str], what: Phrase[Description], side: Phrase[str]
) -> str:
    """All choose before any card moves, so nobody passes on what they have just been given."""
    loop = draft.loop
    if not (loop and draft.subject is loop.player and loop.players and not loop.items):
        raise Unreadable
    hand, passed = locating.zones_named(draft, ("hand",)), draft.variable(CARD_LIST, "(passed)")
    loop.before.append(draft.declare(passed))
    with draft.within(loop.items), draft.in_a_clause(loop.player):
        given = pick(
            draft,
            replace(what(draft), is_a_bare_number=False),
            Want(_A_CARD, replace(hand, whose=loop.player), verb="pass"),
        )
        draft.emit(draft.assign(passed, lists.concatenation(passed, given.items)))
    receivers = loop.players if said.has_word("such") else draft.name("players")

    def hand_on(card: Expr) -> None:
        owner = draft.value_of(card, "owner")
        order = control.around(draft.value_of(owner, "left") if side(draft) == "left" else owner)
        order = order if side(draft) == "left" else lists.rearranged(Operator.REVERSE, order)
        next_one = lists.taken(
            Operator.FIRST, draft.where(order, lambda player: among(player, receivers))
        )
        draft.emit(cards.move(draft.scope, card, locating.zone_of(draft, hand, next_one)))

    draft.for_each(Referent(passed, CARDS, "", "", is_plural=True), hand_on)
    draft.does("pass card")
    draft.subject = None
    return f"{loop.words} passes {given.words} to the {side(draft)}, all at once"
