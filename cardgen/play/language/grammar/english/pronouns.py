"""Words that go back to something named earlier. "It" is the last card that was named."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from cardgen.play.language.building import lists
from cardgen.play.language.building.operations import conditional, is_a
from cardgen.play.language.grammar.draft import UNKNOWN, Draft
from cardgen.play.language.grammar.english.kinds import rest_of, rivals
from cardgen.play.language.grammar.english.rules import from_the_lexicon, includes, meanings, rule
from cardgen.play.language.grammar.formulas import outside
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.meanings import (
    CARDS,
    EITHER,
    PLAYERS,
    Amount,
    Description,
    Holders,
    How,
    Referent,
)
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.selecting import as_a
from cardgen.play.language.tree.kinds import ANYTHING
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Operator
from cardgen.play.language.words import Words
from cardgen.text.english import verbs_for

_UNCLEAR = "it is not clear what is meant"


def naming(find: Callable[[Holders], Referent], holders: Holders = EITHER) -> Description:
    return Description(holders=holders, same_as=find, how=How.ALL)


def exactly(named: Referent) -> Description:
    return naming(lambda _: named, named.holders)


def _last(draft: Draft, fits: Callable[[Referent], bool]) -> Referent | None:
    for named in draft.looking_back():
        if named is UNKNOWN:
            raise Unreadable(_UNCLEAR)
        if fits(named):
            return draft.recall(named)
    if draft.follows_unread:
        raise Unreadable("it may speak of the sentence before it")
    return None


def _required(found: Referent | None) -> Referent:
    if found is None:
        raise Unreadable(_UNCLEAR)
    return found


def last_card(draft: Draft) -> Referent:
    """One other than this."""
    found = _required(_last(draft, lambda own: "card" in own.holders and own is not draft.this))
    return replace(_required(None if found.is_plural else found), words=found.again, source=found)


def pool_of(draft: Draft) -> Referent:
    """The cards that were last revealed or looked at."""
    return _required(_last(draft, lambda own: own.taken is not None))


@rule("pronoun", "this [card]", "itself|himself|herself")
def _this(draft: Draft, said: Phrase[Description]) -> Description:
    subject = draft.clause.subject
    if said.first.stem.endswith("self") and subject and "card" in subject.holders:
        return exactly(subject)
    return exactly(draft.this)


@rule("pronoun", "this {noun}", cost=0.1)
def _this_one(draft: Draft, noun: Phrase[Description]) -> Description:
    kind = noun(draft)
    if kind.holders != CARDS or any(draft.never_passes(test) for test in kind.card_tests):
        raise Unreadable(f"this card is no {kind.noun}")
    return exactly(draft.this)


@rule("pronoun", "it")
@rule("possessive pronoun", "its")
def _it(draft: Draft) -> Description:
    def find(_: Holders) -> Referent:
        found = _last(draft, lambda own: "card" in own.holders)
        if found is None and draft.follows_other_cards:
            raise Unreadable("it may speak of the sentence before it")
        found = found or draft.this
        return _required(None if found.is_plural else found)

    return naming(find)


@rule("pronoun", "(them|they) [all]|those|these|he|she|him|her")
@rule("possessive pronoun", "their|his [or her]|her")
def _they(draft: Draft, said: Phrase[Description]) -> Description:
    """Within what is said of some players, "they" are those, and "them" are cards if any fit."""
    word = said.first.stem

    def find(holders: Holders) -> Referent:
        is_a_person = word in ("they", "their", "he", "she", "his", "him", "her")
        if draft.loop and "player" in holders and is_a_person:
            draft.has_looked_back = True
            return draft.recall(draft.loop.player)

        def fits(own: Referent) -> bool:
            if "card" in holders & own.holders and own.is_plural:
                return word not in ("he", "she", "his", "him", "her")
            return own.holders == PLAYERS and "player" in holders and own is not draft.you

        return _required(_last(draft, fits))

    return naming(find)


@rule(
    "pronoun",
    "(rest|others|other [one]|remainder) [of (them|those|cards)]",
    fits=lambda said: said.first.follows_the,
)
def _the_rest(draft: Draft) -> Description:
    return Description(
        among=rest_of(draft, pool_of(draft)), how=How.ALL, is_plural=True, own_words="the rest"
    )


def earlier_of_a_kind(draft: Draft, what: Description) -> Description:
    """For "that creature", or "those Treasure cards"."""
    if what.among:
        is_whole = not what.card_tests and what.among.taken is None
        if is_whole and what.is_plural == what.among.is_plural:
            return exactly(what.among)
        return replace(what, how=How.ALL)

    def fits(own: Referent) -> bool:
        is_alike = bool(own.holders & what.holders) and own.is_plural == what.is_plural
        return is_alike and own is not draft.this and own is not draft.you

    found = _required(_last(draft, fits))
    if not what.is_plural or not what.card_tests or what.noun == found.noun:
        return exactly(found)
    return replace(what, among=found, how=How.ALL)


@rule("pronoun", "(that|those|these) {kind}")
def _that(draft: Draft, kind: Phrase[Description]) -> Description:
    return earlier_of_a_kind(draft, kind(draft))


def _participles(words: Words, at: int) -> Iterator[tuple[int, tuple[str, ...]]]:
    if verbs := verbs_for(words[at].stem):
        yield at + 1, verbs


@from_the_lexicon
def _scan(language: Language) -> None:
    language.grammar.scan("participle", _participles)


@rule("adjective", "{participle}", cost=0.2)
@rule("qualifier", "[that] [you|they] [is] {participle} [this way]", cost=0.2)
def _done_to(draft: Draft, what: Description, participle: Phrase[tuple[str, ...]]) -> Description:
    """As in "the trashed card", or "each card discarded this way"."""
    verbs = {draft.language.labels.vocabulary.stems(verb)[0] for verb in participle(draft)}
    found = next((own for own in draft.looking_back() if own.participles & verbs), None)
    if found is None or "card" not in what.holders:
        raise Unreadable("nothing has been done so")
    return replace(what, holders=CARDS, among=draft.recall(found))


@rule("player", "you|yourself")
@rule("possessive player", "your|yours")
def _you(draft: Draft) -> Description:
    return exactly(draft.you)


@rule("player", "[your] (opponent|rival)", fits=lambda said: not said.last.ends_in_s, cost=-0.2)
def _your_opponent(draft: Draft) -> Description:
    """With more players, it is one of them."""
    if draft.language.has_one_rival:
        rival = draft.name("rival")
        return exactly(Referent(lists.list_with(rival), PLAYERS, "your opponent", "your opponent"))
    return Description("player", PLAYERS, whose=rivals(draft), how=How.CHOSEN, count=Amount.of(1))


meanings("side", {"left": "left", "right": "right"})


def _seated(draft: Draft, players: list[Expr], words: str) -> Description:
    items = lists.rearranged(Operator.UNIQUE, lists.list_with(*players))
    others = draft.where(items, lambda player: outside(player, draft.you.items))
    return exactly(Referent(others, PLAYERS, words, words, is_plural=len(players) > 1))


@rule("player", "player (to|on) your {side}", "your {side} [hand] (neighbor|neighbour)")
def _at_your_side(draft: Draft, side: Phrase[str]) -> Description:
    return _seated(draft, [draft.name(side(draft))], f"the player to your {side(draft)}")


@rule("player", "your (neighbors|neighbours)")
def _your_neighbors(draft: Draft) -> Description:
    return _seated(draft, [draft.name("left"), draft.name("right")], "your neighbors")


def _owner(draft: Draft, item: Expr) -> Expr:
    if item.kind != ANYTHING:
        return draft.value_of(item, "owner")
    return conditional(
        is_a(Operator.IS_CARD, item),
        draft.value_of(as_a("card", item), "owner"),
        as_a("player", item),
    )


@rule("player", "{card: possessive card} (owner|controller|caster)")
def _its_owner(draft: Draft, card: Phrase[Description]) -> Description:
    def find(_: Holders) -> Referent:
        what = card(draft)
        cards = what.same_as(CARDS) if what.same_as else _required(None)
        if cards is draft.this:
            return draft.you
        owners = draft.over(ItemOperator.MAP, cards.items, partial(_owner, draft))
        known = lists.rearranged(Operator.UNIQUE, draft.where(owners, lambda owner: owner))
        words = "their owners" if cards.is_plural else f"{cards.again}'s owner"
        return Referent(known, PLAYERS, words, words, is_plural=cards.is_plural, owned=cards)

    return naming(find, PLAYERS)


def is_possessive(said: Phrase[Description]) -> bool:
    """An apostrophe is often left out of "owner's"."""
    return said.last.is_possessive or said.last.typed.casefold() in ("owners", "opponents")


includes("possessive card", "possessive pronoun")
includes("possessor", "possessive pronoun", "possessive player")
includes("owner", "possessor", "simple selector")


@rule("possessive card", "{whom: pronoun}", fits=is_possessive)
@rule("possessor", "{whom: unowned selector}", fits=is_possessive)
def _whose(draft: Draft, whom: Phrase[Description]) -> Description:
    return whom(draft)
