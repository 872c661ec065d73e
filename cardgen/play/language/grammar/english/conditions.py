"""What may be so: what a player has, what a card is, and whether something was done."""

from dataclasses import replace
from functools import partial

from cardgen.play.language.building import lists
from cardgen.play.language.building.operations import negation
from cardgen.play.language.grammar import locating, numbers
from cardgen.play.language.grammar.draft import UNKNOWN, Draft
from cardgen.play.language.grammar.english.amounts import ANYWHERE, comparison, counted
from cardgen.play.language.grammar.english.places import A_PLAYER
from cardgen.play.language.grammar.english.qualifiers import cost_of, having_a_number, limit_of
from cardgen.play.language.grammar.english.rules import from_the_lexicon, includes, meanings, rule
from cardgen.play.language.grammar.formulas import all_of, among, any_of, outside, related, same
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.lexicon import Entry
from cardgen.play.language.grammar.meanings import (
    EITHER,
    PLAYERS,
    Amount,
    Comparison,
    Condition,
    Description,
    How,
    Place,
    Referent,
    Test,
)
from cardgen.play.language.grammar.numbers import Number, Numbers
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.patterns import Slot, parse_pattern
from cardgen.play.language.grammar.picking import pick
from cardgen.play.language.grammar.selecting import candidates, matches, with_article, words_for
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import ItemOperator, Relation

includes("condition", "fact")


@rule("condition", "{first: fact} [,] (and|or) [if] {rest: condition}")
def _both(
    draft: Draft, said: Phrase[Condition], first: Phrase[Condition], rest: Phrase[Condition]
) -> Condition:
    word = "and" if said.has_word("and") else "or"
    if rest.production.name == "both" and not rest.has_word(word):
        raise Unreadable('"and" and "or" could be grouped in two ways', is_doubtful=True)
    one, other = first(draft), rest(draft)
    test = (all_of if word == "and" else any_of)(one.test, other.test)
    return Condition(test, f"{one.words} {word} {other.words}")


def opposite(condition: Condition) -> Condition:
    return Condition(negation(condition.test), f"it is not so that {condition.words}")


def _has(who: Referent) -> str:
    return "have" if who.words == "you" or who.is_plural else "has"


def _spoken_of(draft: Draft, what: Description) -> Referent:
    """Nothing is chosen in a condition. "An enemy" is any of them."""
    if what.same_as and not what.joined:
        return pick(draft, what, ANYWHERE)
    if what.how is How.TOP:
        return pick(draft, what, ANYWHERE)
    is_any = what.how is How.CHOSEN and what.count and what.count.fixed == 1
    if (
        what.joined
        or what.make
        or what.is_random
        or not (is_any or (not what.is_plural and what.how is How.ALL))
    ):
        raise Unreadable
    found = candidates(draft, what, ANYWHERE)
    words = words_for(draft, found, How.CHOSEN, "1", is_there=True)
    return Referent(found.items, found.what.holders, words, words)


def _of_any(draft: Draft, whom: Referent, test: Test) -> Expr:
    if whom.is_plural:
        raise Unreadable("it could mean any of them, or all", is_doubtful=True)
    return test(whom.one) if whom.one else draft.over(ItemOperator.ANY, whom.items, test)


def so_many(draft: Draft, what: Description) -> Condition:
    """Whether there are as many as a description says. A card is not "a Fern" that it asks for."""
    limit = limit_of(what)
    is_one = what.comparison is None and (what.count or Amount.of(1)).fixed == 1
    is_none = limit.words == "exactly 0"
    if (what.how is How.ALL and not what.is_plural) or what.same_as:
        raise Unreadable
    if (
        (is_one or is_none)
        and what.holders != PLAYERS
        and not (what.place or what.among or "other" in what.before)
    ):
        could_be_this = not any(draft.never_passes(test) for test in what.card_tests)
        if could_be_this and what.whose in (None, draft.you):
            what = what.having(lambda card: outside(card, draft.this.items), before="other")
    total = counted(draft, what)
    kind = total.words.removeprefix("the number of ")
    often = "any" if limit.words == "at least 1" else "no" if is_none else limit.words
    words = f"there are {often} {'of ' * kind.startswith('those')}{kind}".replace(
        "no of", "none of"
    )
    if is_one and not (what.among or what.place):
        found = candidates(draft, what, ANYWHERE)
        words = f"there is {words_for(draft, found, How.CHOSEN, '1', is_there=True)}"
    return Condition(limit.holds(total.value), words)


def _name_those(draft: Draft, asked: Description) -> None:
    """Those that a condition has found. "It" is none of them, unless there can be only one."""
    if asked.comparison and asked.comparison.words == "exactly 0":
        return
    is_plural = bool(asked.comparison or asked.is_plural)
    if not (is_plural or (asked.nouns and all(own.options["single"] for own in asked.nouns))):
        draft.named.append(UNKNOWN)
        return
    found, again = candidates(draft, asked, ANYWHERE), asked.called_again(is_plural)
    zones = frozenset(found.place.names) if found.place else None
    draft.named.append(
        Referent(found.items, asked.holders, again, again, None, is_plural, zones, asked.noun)
    )


meanings("has", {"[also] (has|control|own)": "", "is holding|hold": "your hand"})


@rule("fact", "{who: simple selector} [do not] {has} {what: selector}")
def _player_has(
    draft: Draft,
    said: Phrase[Condition],
    who: Phrase[Description],
    has: Phrase[str],
    what: Phrase[Description],
) -> Condition:
    owner = who(draft)
    if owner.holders != PLAYERS and not owner.same_as:
        raise Unreadable
    whose = pick(draft, owner, A_PLAYER) if owner.same_as else _spoken_of(draft, owner)
    asked = what(draft)
    if asked.whose or (not (whose.one or draft.language.has_one_rival) and not owner.same_as):
        raise Unreadable
    place = (
        replace(locating.place_in(draft, has(draft)), whose=whose) if has(draft) else asked.place
    )
    found = so_many(draft, replace(asked, whose=whose, place=place))
    if not said.has_word("not"):
        _name_those(draft, replace(asked, whose=whose, place=place))
    return opposite(found) if said.has_word("not") else found


@rule("fact", "there is {what: selector}")
def _there_is(draft: Draft, what: Phrase[Description]) -> Condition:
    found = so_many(draft, what(draft))
    _name_those(draft, what(draft))
    return found


@rule("fact", "there is {limit: comparison} [{unit}]", "there is (no|a|any) {unit}")
def _there_are_so_many(
    draft: Draft,
    said: Phrase[Condition],
    limit: Phrase[Comparison] | None = None,
    unit: Phrase[Numbers] | None = None,
) -> Condition:
    """With no noun, it is the number that the last such condition was about."""
    draft.has_looked_back |= unit is None
    draft.last_counted = unit(draft) if unit else draft.last_counted
    number = next((own for own in draft.last_counted if own.holder == "game"), None)
    if not number:
        raise Unreadable("it does not say of what")
    asked = (
        limit(draft)
        if limit
        else comparison(Relation.AT_MOST if said.has_word("no") else Relation.MORE, Amount.of(0))
    )
    return Condition(
        asked.holds(numbers.read(draft, number, draft.me)),
        f"there are {asked.words} {number.plural}",
    )


@rule(
    "fact",
    "{whom: simple selector} is named card",
    fits=lambda said: said.last.follows_the or said.words[-2].follows_the,
)
def _is_the_named_card(draft: Draft, whom: Phrase[Description]) -> Condition:
    subject = _spoken_of(draft, whom(draft))
    named = next((own for own in draft.looking_back() if "name" in own.participles), None)
    if named is None:
        raise Unreadable("no card has been named")
    names = draft.over(
        ItemOperator.MAP, draft.recall(named).items, lambda card: draft.value_of(card, "name")
    )
    return _fits(
        draft,
        subject,
        Description().having(lambda card: among(draft.value_of(card, "name"), names)),
        "has that name",
    )


@rule("fact", "yours cost {direction}")
def _yours_costs_more(draft: Draft, direction: Phrase[int]) -> Condition:
    """Of cards that were taken one from each player. To have none is to have the cheapest."""
    shown = next((own for own in draft.looking_back() if own.place and own.place.is_each), None)
    if shown is None or direction(draft) < 0:
        raise Unreadable("it is not clear what is meant")
    cards, cost = draft.recall(shown).items, partial(numbers.of_an_item, draft, cost_of(draft))
    mine = draft.where(cards, lambda card: same(draft.value_of(card, "owner"), draft.me))

    def is_the_dearest(card: Expr) -> Expr:
        return draft.over(
            ItemOperator.ALL,
            cards,
            lambda other: any_of(
                same(other, card), related(cost(card), Relation.MORE, cost(other))
            ),
        )

    draft.named.append(
        Referent(mine, shown.holders, "yours", "yours", zones=shown.zones, place=shown.place)
    )
    return Condition(draft.over(ItemOperator.ANY, mine, is_the_dearest), "yours costs the most")


@rule("fact", "{place} is [not] empty")
def _is_empty(draft: Draft, said: Phrase[Condition], place: Phrase[Place]) -> Condition:
    where = locating.owned(draft, place(draft))
    cards, words = locating.cards_in(draft, where), locating.place_words(draft, where)
    if said.has_word("not"):
        return Condition(lists.length(cards), f"{words} is not empty")
    return Condition(negation(cards), f"{words} is empty")


def _fits(
    draft: Draft, whom: Referent, what: Description, words: str, is_denied: bool = False
) -> Condition:
    def test(item: Expr) -> Expr:
        fits = matches(draft, what, item)
        return negation(fits) if is_denied else fits

    return Condition(_of_any(draft, whom, test), f"{whom.words} {words}")


@rule(
    "fact", "{whom: simple selector} is [not] [already|still] ({what: simple selector}|{quality})"
)
def _is(
    draft: Draft,
    said: Phrase[Condition],
    whom: Phrase[Description],
    what: Phrase[Description] | None = None,
    quality: Phrase[Description] | None = None,
) -> Condition:
    subject, verb = _spoken_of(draft, whom(draft)), "is not" if said.has_word("not") else "is"
    if quality:
        kind = quality(draft, Description("", EITHER))
        return _fits(
            draft, subject, kind, f"{verb} {kind.kind_words().strip()}", said.has_word("not")
        )
    assert what
    kind = what(draft)
    if kind.same_as or kind.how is not How.CHOSEN or not kind.count or kind.count.fixed != 1:
        raise Unreadable
    side = "" if not kind.whose else "friendly " if kind.whose is draft.you else "enemy "
    return _fits(
        draft,
        subject,
        kind,
        f"{verb} {with_article(side + kind.kind_words())}",
        said.has_word("not"),
    )


@rule("fact", "{whom: simple selector} is in {place}")
def _is_in(draft: Draft, whom: Phrase[Description], place: Phrase[Place]) -> Condition:
    subject, where = _spoken_of(draft, whom(draft)), locating.owned(draft, place(draft))
    return _fits(
        draft, subject, Description(place=where), f"is in {locating.place_words(draft, where)}"
    )


@rule("fact", "{whom: simple selector} [already] has {name: ability name}")
def _has_an_ability(
    draft: Draft, whom: Phrase[Description], name: Phrase[Description]
) -> Condition:
    subject, kind = _spoken_of(draft, whom(draft)), name(draft, Description(""))
    return _fits(draft, subject, kind, kind.kind_words().strip().replace("with", "has", 1))


def _measured(draft: Draft, subject: Referent, meant: Numbers, limit: Comparison) -> Condition:
    kind = having_a_number(draft, Description("", subject.holders), meant, limit)
    return _fits(draft, subject, kind, f"{_has(subject)} {_so_much(meant[0], limit)}")


def _so_much(number: Number, limit: Comparison) -> str:
    if number.holder == "card":
        return f"{number.says} {limit.words}"
    return f"{limit.words} {number.plural}"


@rule("fact", "{whom: simple selector} has {measure}")
def _has_a_number(
    draft: Draft, whom: Phrase[Description], measure: Phrase[tuple[Numbers, Comparison]]
) -> Condition:
    subject, (meant, limit) = _spoken_of(draft, whom(draft)), measure(draft)
    if subject.holders == PLAYERS and measure.find("exactly") and limit.words != "exactly 0":
        raise Unreadable("it could mean exactly so many, or at least", is_doubtful=True)
    return _measured(draft, subject, meant, limit)


@rule("fact", "{whom: simple selector} has (no|any) {unit}")
def _has_none(
    draft: Draft, said: Phrase[Condition], whom: Phrase[Description], unit: Phrase[Numbers]
) -> Condition:
    limit = comparison(Relation.AT_MOST if said.has_word("no") else Relation.MORE, Amount.of(0))
    return _measured(draft, _spoken_of(draft, whom(draft)), unit(draft), limit)


@rule("fact", "{whom: simple selector} cost {price}")
def _costs(draft: Draft, whom: Phrase[Description], price: Phrase[Comparison]) -> Condition:
    return _measured(draft, _spoken_of(draft, whom(draft)), cost_of(draft), price(draft))


@rule("fact", "{value: single value} is {limit}", fits=lambda said: not said.first.stem.isdecimal())
def _compares(draft: Draft, value: Phrase[Amount], limit: Phrase[Comparison]) -> Condition:
    amount, asked = value(draft), limit(draft)
    return Condition(asked.holds(amount.value), f"{amount.words} is {asked.words}")


meanings(
    "beside",
    {"more": Relation.MORE, "less|fewer": Relation.LESS, "as (many|much)": Relation.AT_LEAST},
)


@rule(
    "fact",
    "{who: unowned selector} (has|control) {beside} ({what: described}|{unit}|in {zone}) "
    "(than|as) {other: unowned selector} [do|has]",
)
def _has_more(
    draft: Draft,
    who: Phrase[Description],
    beside: Phrase[Relation],
    other: Phrase[Description],
    what: Phrase[Description] | None = None,
    unit: Phrase[Numbers] | None = None,
    zone: Phrase[Place] | None = None,
) -> Condition:
    def amount_of(player: Phrase[Description]) -> Amount:
        asked = player(draft)
        if not asked.same_as:
            raise Unreadable("it is not clear which player is meant")
        whose = pick(draft, asked, A_PLAYER)
        if unit:
            return numbers.total(draft, unit(draft), whose)
        kind = what(draft) if what else Description(place=zone(draft) if zone else None)
        return counted(draft, replace(kind, whose=whose))

    amount, limit = amount_of(who), comparison(beside(draft), amount_of(other))
    return Condition(limit.holds(amount.value), f"{amount.words} is {limit.words}")


@rule("fact", "it is [not] your turn")
def _is_your_turn(draft: Draft, said: Phrase[Condition]) -> Condition:
    found = Condition(same(draft.name("active"), draft.me), "it is your turn")
    return opposite(found) if said.has_word("not") else found


@rule("fact", "(you|they|he|she|that player) (do [so]|do not|can not)")
def _did(draft: Draft, said: Phrase[Condition]) -> Condition:
    draft.has_looked_back = True
    last = draft.previous
    if not (last and last.did):
        raise Unreadable("it is not clear what was to be done")
    if last.loop:
        draft.recall(last.loop.player)
    if said.has_word("not"):
        return Condition(negation(last.did()), "that was not done")
    return Condition(last.did(), "that was done")


@rule("fact", "{who: unowned selector} [has] {participle} {what: selector} [this way]")
def _did_to_some(
    draft: Draft, who: Phrase[Description], participle: Phrase[list[str]], what: Phrase[Description]
) -> Condition:
    """As in "if they revealed any Treasures". Those are then the last named."""
    pick(draft, who(draft), A_PLAYER)
    verbs = {draft.language.labels.vocabulary.stems(verb)[0] for verb in participle(draft)}
    done = next((own for own in draft.looking_back() if own.participles & verbs), None)
    if done is None:
        raise Unreadable("nothing has been done so")
    asked = replace(what(draft), among=draft.recall(done))
    asked = replace(asked, how=How.CHOSEN) if asked.comparison else asked
    again = f"those {asked.noun_for(True)}"
    items = candidates(draft, asked, ANYWHERE).items
    draft.named.append(
        replace(done, items=items, words=again, again=again, source=done, is_plural=True)
    )
    return so_many(draft, asked)


def _said_of_it(draft: Draft, *, entry: Entry, it: Phrase[Description]) -> Condition:
    draft.need(entry.given("needs"))
    what = it(draft)
    whom = draft.you if it.last.stem == "your" else _spoken_of(draft, what)
    kind = Description("", whom.holders - {"player"} or PLAYERS).having(
        lambda item: draft.written(entry.given("is") or "true", it=item)
    )
    return _fits(draft, whom, kind, f"{'are' if whom is draft.you else 'is'} {entry.says}")


@from_the_lexicon
def _whole_conditions(language: Language) -> None:
    for entry in language.lexicon.adjectives.values():
        for wording in entry.wordings:
            if "{" not in wording:
                continue
            pattern = parse_pattern(
                wording, language.labels.vocabulary, lambda _: Slot("it", "owner")
            )
            language.add("fact", pattern, partial(_said_of_it, entry=entry))
