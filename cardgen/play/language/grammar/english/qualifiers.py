"""What follows a noun and narrows it down: whose it is, where it lies, and what numbers it has."""

from dataclasses import replace

from cardgen.play.language.building import lists
from cardgen.play.language.building.operations import negation
from cardgen.play.language.grammar import locating, numbers
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.amounts import (
    ANYWHERE,
    comparison,
    number_called,
    owner_of,
)
from cardgen.play.language.grammar.english.kinds import beside, only_cards
from cardgen.play.language.grammar.english.places import A_PLAYER
from cardgen.play.language.grammar.english.pronouns import last_card, pool_of
from cardgen.play.language.grammar.english.rules import includes, meanings, rule
from cardgen.play.language.grammar.formulas import all_of, minus, plus, related
from cardgen.play.language.grammar.meanings import (
    PLAYERS,
    Amount,
    Comparison,
    Description,
    How,
    Place,
    Referent,
)
from cardgen.play.language.grammar.numbers import Numbers
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.picking import pick
from cardgen.play.language.grammar.selecting import candidates, matches
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Relation

includes("described", "kind")
includes("qualifiers", "qualifier")


@rule("described", "{kind} {qualifiers}")
def _described(
    draft: Draft, kind: Phrase[Description], qualifiers: Phrase[Description]
) -> Description:
    return qualifiers(draft, kind(draft))


@rule("qualifiers", "{qualifier} {rest: qualifiers}")
def _several(
    draft: Draft, what: Description, qualifier: Phrase[Description], rest: Phrase[Description]
) -> Description:
    return rest(draft, qualifier(draft, what))


@rule("qualifier", "[that] {owner: unowned selector} [also] (control|has|own)")
def _whose(draft: Draft, what: Description, owner: Phrase[Description]) -> Description:
    return replace(only_cards(what), whose=as_owners(draft, owner(draft)))


def as_owners(draft: Draft, who: Description) -> Referent:
    """ "An opponent" is any of them."""
    if who.same_as or not who.whose:
        return pick(draft, who, A_PLAYER)
    return who.whose


@rule("qualifier", "[that] you do not control")
def _not_yours(draft: Draft, what: Description) -> Description:
    return replace(
        only_cards(what),
        whose=Referent(draft.name("rivals"), PLAYERS, "an opponent", "an opponent"),
    )


@rule("qualifier", "[that is] (in|on|from) {place}", "[that] you has in {place}")
def _where(
    draft: Draft, what: Description, said: Phrase[Description], place: Phrase[Place]
) -> Description:
    found = place(draft)
    if what.place or what.make:
        raise Unreadable
    if (
        draft.counts_all_cards
        and found.names == ("deck",)
        and locating.is_per_player(draft, "deck")
    ):
        # When the game is scored, "your deck" is all that you have.
        found = replace(found, names=("cards",), noun="cards")
    return replace(
        only_cards(what), place=found, whose=draft.you if said.has_word("you") else what.whose
    )


@rule("qualifier", "[that] you is holding")
def _held(draft: Draft, what: Description) -> Description:
    return replace(only_cards(what), place=locating.place_in(draft, "your hand"))


@rule("qualifier", "(from|among|from among) (it|them|there|those)")
def _from_them(draft: Draft, what: Description) -> Description:
    return replace(only_cards(what), among=pool_of(draft))


@rule("qualifier", "{destination}", cost=0.5)
def _bound_for(draft: Draft, what: Description, destination: Phrase[Place]) -> Description:
    if destination.first.stem == "in" or (
        destination.first.stem == "on" and not destination.find("end")
    ):
        raise Unreadable
    return replace(what, destination=destination)


@rule("qualifier", "at random")
def _at_random(draft: Draft, what: Description) -> Description:
    return replace(what, is_random=True)


@rule("qualifier", "[that] {who: unowned selector} choose", "of {who: possessor} choice")
def _chosen_by(draft: Draft, what: Description, who: Phrase[Description]) -> Description:
    return replace(what, chooser=pick(draft, who(draft), A_PLAYER))


@rule("qualifier", "(next to|beside|adjacent to|on either side of) {middle: pronoun}")
def _next_to(draft: Draft, what: Description, middle: Phrase[Description]) -> Description:
    return beside(draft, what, pick(draft, middle(draft), ANYWHERE))


@rule("qualifier", "[,] (other than|except|except for|besides) {other: selector}")
def _except(draft: Draft, what: Description, other: Phrase[Description]) -> Description:
    but = other(draft)
    words = but.same_as(what.holders).again if but.same_as else but.kind_words()
    return what.having(
        lambda item: negation(matches(draft, but, item)), after=f"other than {words}"
    )


@rule("qualifier", "(with|that has) {name: ability name}", "that is {name: quality}")
def _that_is(draft: Draft, what: Description, name: Phrase[Description]) -> Description:
    return name(draft, what)


@rule("qualifier", "with {holding: selector}", cost=0.5)
def _holding(draft: Draft, what: Description, holding: Phrase[Description]) -> Description:
    """As in "each player with 5 or more cards in hand"."""
    held = holding(draft)
    if what.holders != PLAYERS or not held.place or held.place.whose:
        raise Unreadable
    limit = limit_of(held)

    def test(player: Expr) -> Expr:
        owner = Referent(lists.list_with(player), PLAYERS, "", "", player)
        return limit.holds(
            lists.length(candidates(draft, replace(held, whose=owner), ANYWHERE).items)
        )

    return what.having(
        test, after=f"with {limit.words} {held.kind_words(True)} in {held.place.noun}"
    )


def limit_of(what: Description) -> Comparison:
    """How many there must be, for a condition. "Two cards" are at least two."""
    if what.comparison:
        return what.comparison
    if what.how is How.UP_TO or what.is_random or what.joined or what.make:
        raise Unreadable
    return comparison(Relation.AT_LEAST, what.count or Amount.of(1))


def having_a_number(
    draft: Draft, what: Description, meant: Numbers, limit: Comparison
) -> Description:
    what = only_cards(what) if "card" in what.holders else what
    return what.having(
        lambda item: limit.holds(numbers.of_an_item(draft, meant, item)),
        after=f"with {meant[0].says} {limit.words}",
    )


includes("limit", "comparison")


@rule("limit", "{number}", fits=lambda said: not said.first.is_an_article)
def _exactly(draft: Draft, number: Phrase[Amount]) -> Comparison:
    return comparison(Relation.EQUAL, number(draft))


@rule("measure", "{limit} {unit}", "[a] {unit} [of] {limit}")
def _measure(
    draft: Draft, limit: Phrase[Comparison], unit: Phrase[Numbers]
) -> tuple[Numbers, Comparison]:
    return unit(draft), limit(draft)


@rule("measure", "{number} {unit} {relation: or more}")
def _measure_or_more(
    draft: Draft, number: Phrase[Amount], unit: Phrase[Numbers], relation: Phrase[Relation]
) -> tuple[Numbers, Comparison]:
    return unit(draft), comparison(relation(draft), number(draft))


@rule("qualifier", "(with|that has|of) {measure}")
def _with_a_number(
    draft: Draft, what: Description, measure: Phrase[tuple[Numbers, Comparison]]
) -> Description:
    return having_a_number(draft, what, *measure(draft))


def cost_of(draft: Draft) -> Numbers:
    if not (
        found := tuple(own for own in number_called(draft.language, "cost") if own.holder == "card")
    ):
        raise Unreadable("the cards have no cost")
    return found


def check_currency(draft: Draft, unit: Phrase[Numbers] | None) -> None:
    """A cost may be said with what it is paid in. Rules that do not say which that is take any."""
    paid_in = cost_of(draft)[0].entry.options["unit"]
    if unit and not any(
        own.holder != "card" and paid_in in (None, own.says) for own in unit(draft)
    ):
        raise Unreadable


meanings("direction", {"more": 1, "less|fewer": -1})


@rule("price", "{limit} [{unit}]")
def _price(
    draft: Draft, limit: Phrase[Comparison], unit: Phrase[Numbers] | None = None
) -> Comparison:
    check_currency(draft, unit)
    return limit(draft)


@rule("price", "{number} {unit} {relation: or more}")
def _price_or_less(
    draft: Draft, number: Phrase[Amount], unit: Phrase[Numbers], relation: Phrase[Relation]
) -> Comparison:
    check_currency(draft, unit)
    return comparison(relation(draft), number(draft))


@rule(
    "price",
    "from {low: number} [{unit}] to {high: number} [{unit}]",
    "between {low: number} [{unit}] and {high: number} [{unit}]",
)
def _price_range(
    draft: Draft, low: Phrase[Amount], high: Phrase[Amount], unit: Phrase[Numbers] | None = None
) -> Comparison:
    check_currency(draft, unit)
    least = comparison(Relation.AT_LEAST, low(draft))
    most = comparison(Relation.AT_MOST, high(draft))
    return Comparison(
        lambda cost: all_of(least.holds(cost), most.holds(cost)),
        f"from {low(draft).words} to {high(draft).words}",
    )


def _cost_of_another(draft: Draft, other: Phrase[Description] | None) -> Amount:
    whom = owner_of(draft, other) if other else last_card(draft)
    if not (other or whom.one):
        draft.guard(whom.items)
    return numbers.total(draft, cost_of(draft), whom)


@rule("price", "[{relation}] {number} [{unit}] {direction} [than {other: selector}]")
def _price_beside_another(
    draft: Draft,
    number: Phrase[Amount],
    direction: Phrase[int],
    relation: Phrase[Relation] | None = None,
    unit: Phrase[Numbers] | None = None,
    other: Phrase[Description] | None = None,
) -> Comparison:
    check_currency(draft, unit)
    base, step, is_more = _cost_of_another(draft, other), number(draft), direction(draft) > 0
    related_by = relation(draft) if relation else Relation.EQUAL
    if (
        not is_more
        and relation
        and related_by is not Relation.EQUAL
        and relation.last.stem != "most"
    ):
        raise Unreadable("it could mean a limit above or below", is_doubtful=True)
    limit = (plus if is_more else minus)(base.value, step.value)
    return comparison(
        related_by, Amount(limit, f"{base.words} {'plus' if is_more else 'minus'} {step.words}")
    )


@rule("price", "{direction} [than {other: selector}]")
def _price_beyond_another(
    draft: Draft, direction: Phrase[int], other: Phrase[Description] | None = None
) -> Comparison:
    return comparison(
        Relation.MORE if direction(draft) > 0 else Relation.LESS, _cost_of_another(draft, other)
    )


@rule("qualifier", "(costing|that cost) {price}")
def _costing(draft: Draft, what: Description, price: Phrase[Comparison]) -> Description:
    return having_a_number(draft, what, cost_of(draft), price(draft))


@rule("qualifier", "(with|of) same {unit} [as {other: selector}]")
def _with_the_same(
    draft: Draft, what: Description, unit: Phrase[Numbers], other: Phrase[Description] | None = None
) -> Description:
    whom = owner_of(draft, other) if other else last_card(draft)
    if not (other or whom.one):
        draft.guard(whom.items)
    return having_a_number(
        draft,
        what,
        unit(draft),
        comparison(Relation.EQUAL, numbers.total(draft, unit(draft), whom)),
    )


meanings(
    "extreme", {"highest|greatest|most": ItemOperator.MAX, "lowest|least|fewest": ItemOperator.MIN}
)


@rule("qualifier", "with {extreme} {unit}")
@rule("adjective", "{extreme} {unit}")
def _with_the_most(
    draft: Draft, what: Description, extreme: Phrase[ItemOperator], unit: Phrase[Numbers]
) -> Description:
    meant, operator = unit(draft), extreme(draft)

    def value(item: Expr) -> Expr:
        return numbers.of_an_item(draft, meant, item)

    def narrow(items: Expr) -> Expr:
        return draft.where(
            items,
            lambda item: related(value(item), Relation.EQUAL, draft.over(operator, items, value)),
        )

    words = f"with the {'highest' if operator is ItemOperator.MAX else 'lowest'} {meant[0].says}"
    return replace(what, narrow=narrow, after=(*what.after, words))
