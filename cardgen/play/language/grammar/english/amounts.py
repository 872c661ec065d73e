"""Numbers: written out, counted, or read from a card or a player."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from cardgen.play.language.building import lists
from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.operations import on_numbers, roll
from cardgen.play.language.grammar import locating, numbers
from cardgen.play.language.grammar.draft import UNKNOWN, Draft
from cardgen.play.language.grammar.english.rules import from_the_lexicon, includes, meanings, rule
from cardgen.play.language.grammar.formulas import plus, related, times
from cardgen.play.language.grammar.language import Language
from cardgen.play.language.grammar.meanings import (
    Amount,
    Comparison,
    Description,
    How,
    Referent,
    Want,
)
from cardgen.play.language.grammar.numbers import Number, Numbers
from cardgen.play.language.grammar.parser import Phrase, Production, Unreadable, always
from cardgen.play.language.grammar.patterns import Slot, parse_pattern
from cardgen.play.language.grammar.picking import pick
from cardgen.play.language.grammar.selecting import candidates, words_for
from cardgen.play.language.tree.operators import Operator, Relation
from cardgen.play.language.words import Stems, Words
from cardgen.source.scalars import parse_number

ANYWHERE = Want(is_anywhere=True)
_NUMBER = re.compile(r"\d{1,6}(?:\.\d+)?")
_RELATION_WORDS = {
    Relation.AT_LEAST: "at least {}",
    Relation.AT_MOST: "at most {}",
    Relation.MORE: "more than {}",
    Relation.LESS: "less than {}",
    Relation.EQUAL: "exactly {}",
}


def _numerals(words: Words, at: int) -> Iterator[tuple[int, Amount]]:
    if _NUMBER.fullmatch(words[at].stem):
        yield at + 1, Amount.of(parse_number(words[at].stem))


def _icons(
    units: dict[str, Numbers], plain: Numbers, words: Words, at: int
) -> Iterator[tuple[int, Any]]:
    """A row of icons, each for 1 of a number. An icon that is a figure stands for so many."""
    end, count, meant = at, 0, plain
    while end < len(words) and words[end].is_an_icon:
        stem = words[end].stem
        own = plain if stem.isdecimal() and len(stem) < 4 else units.get(stem)
        if not own or (count and own != meant):
            break
        end, count, meant = end + 1, count + (int(stem) if stem.isdecimal() else 1), own
    if end > at:
        yield end, (Amount.of(count), meant)


@from_the_lexicon
def _number_words(language: Language) -> None:
    vocabulary, found = language.labels.vocabulary, dict[Stems, list[Number]]()
    icons: dict[str, Numbers] = {}
    every = numbers.numbers_of(language)
    for number in every:
        icons |= {icon.casefold(): (number,) for icon in number.entry.options["icons"]}
        for wording in number.entry.wordings:
            if "{" in wording:
                pattern = parse_pattern(wording, vocabulary, lambda _: Slot("owner", "owner"))
                for category in ("open amount", "countable"):
                    language.add(category, pattern, partial(_value_in_words, number=number))
            else:
                found.setdefault(vocabulary.stems(wording), []).append(number)
    language.numbers.update(
        {words: _unshadowed(own, words, language) for words, own in found.items()}
    )
    for words, meant in language.numbers.items():
        if amounts := tuple(own for own in meant if not own.is_a_mark):
            language.grammar.add(words, Production("unit", always(amounts)))
            icons |= {words[0]: amounts} if len(words) == 1 else {}
    for name, alias in language.game.icons.items():
        if meant_by_it := language.numbers.get(vocabulary.stems(alias.label or "")):
            icons[name.casefold()] = tuple(meant_by_it)
    plain = tuple(own for own in every if own.entry.options["icons"])[:1]
    language.grammar.scan("number", _numerals)
    language.grammar.scan("icons", partial(_icons, icons, plain))


def _unshadowed(meant: list[Number], words: Stems, language: Language) -> list[Number]:
    """A number's own name comes before another's synonym, and a counter before a bare field."""
    if any(own.holder != "card" for own in meant):
        meant = [own for own in meant if own.holder != "card" or own.entry.source.values]
    named = [own for own in meant if language.labels.vocabulary.stems(own.says) == words]
    return [own for own in meant if own in named or not numbers.for_a(own.whose, tuple(named))]


def number_called(language: Language, word: str) -> Numbers:
    return tuple(language.numbers.get(language.labels.vocabulary.stems(word), ()))


def owner_of(draft: Draft, owner: Phrase[Description]) -> Referent:
    """With nothing there, the clause cannot be done."""
    whom = pick(draft, owner(draft), ANYWHERE)
    if not (whom.one or whom.is_plural):
        draft.guard(whom.original.items)
    return whom


def _value_in_words(draft: Draft, *, number: Number, owner: Phrase[Description]) -> Amount:
    if owner.last.stem == "your":
        return numbers.total(draft, (number,), draft.you)
    return numbers.total(draft, (number,), owner_of(draft, owner))


includes("amount", "number", "open amount")
includes("open amount", "unknown amount")
includes("value", "single value")
includes("single value", "number", "open amount")
meanings("amount", {"another": Amount.of(1)})


@rule("amount", "{low: number} (-|to) {high: number}")
def _at_random(draft: Draft, low: Phrase[Amount], high: Phrase[Amount]) -> Amount:
    least, most = low(draft).fixed, high(draft).fixed
    if not (type(least) is type(most) is int and least < most):
        raise Unreadable
    rolled = plus(roll(constant(most - least + 1)), constant(least - 1))
    draft.clause.is_rolled = True
    return Amount(rolled, f"{least} to {most} (at random)")


@rule("unknown amount", "x")
def _x(draft: Draft) -> Amount:
    if draft.x is None:
        raise Unreadable("it does not say what X is")
    if isinstance(draft.x, Phrase):
        meaning, draft.x = draft.x, None
        value = meaning(draft)
        draft.x = value._replace(value=draft.keep(value.value))
    return draft.x


@rule("unknown amount", "(that|as|so) (much|many)")
def _that_much(draft: Draft) -> Amount:
    """The last amount, or else the number of the last cards."""
    draft.has_looked_back = True
    last = draft.last_amount
    if last is None or last is UNKNOWN or (isinstance(last, Referent) and last not in draft.named):
        raise Unreadable("it is not clear which amount is meant")
    if isinstance(last, Referent):
        return Amount(lists.length(draft.recall(last).items), f"the number of {last.again}")
    draft.recall(draft.loop.player if draft.loop else draft.this)
    return last


@rule("open amount", "(twice|double|half) {value: single value}", cost=0.1)
def _scaled(draft: Draft, said: Phrase[Amount], value: Phrase[Amount]) -> Amount:
    whole = value(draft)
    if said.first.stem == "half":
        half = on_numbers(Operator.FLOOR_DIVIDE, whole.value, constant(2))
        return Amount(half, f"half {whole.words}, rounded down")
    return Amount(times(constant(2), whole.value), f"twice {whole.words}")


@rule("open amount", "{owner: possessor} [total|current|remaining] {unit}")
@rule(
    "single value",
    "[total] {unit} of {owner: selector}",
    "(amount|number) of {unit} {owner: selector} has",
)
@rule("countable", "{unit} (of|on) {owner: selector}", "{unit} [that] {owner: selector} has")
def _its_number(draft: Draft, owner: Phrase[Description], unit: Phrase[Numbers]) -> Amount:
    return numbers.total(draft, unit(draft), owner_of(draft, owner))


@rule("countable", "[{size: number}] {unit} (in {owner: possessor} cost|{owner: pronoun} cost)")
def _in_its_cost(
    draft: Draft,
    unit: Phrase[Numbers],
    owner: Phrase[Description],
    size: Phrase[Amount] | None = None,
) -> Amount:
    """As in "for each coin that it costs"."""
    cost = number_called(draft.language, "cost")
    if not (cost and any(own.says == cost[0].entry.options["unit"] for own in unit(draft))):
        raise Unreadable
    return _in_sets(
        numbers.total(draft, cost, owner_of(draft, owner)), size(draft) if size else Amount.of(1)
    )


def _in_sets(whole: Amount, size: Amount) -> Amount:
    if not size.fixed:
        raise Unreadable
    sets = on_numbers(Operator.FLOOR_DIVIDE, whole.value, size.value)
    return (
        whole
        if size.fixed == 1
        else Amount(sets, f"{whole.words} divided by {size.words} (rounded down)")
    )


@rule("countable", "{unit}", cost=0.5)
def _of_the_game(draft: Draft, unit: Phrase[Numbers]) -> Amount:
    meant = tuple(
        own for own in unit(draft) if own.holder == "game" and not own.is_afresh_each_turn
    )
    if not meant:
        raise Unreadable("it does not say whose")
    return Amount(numbers.read(draft, meant[0], draft.me), f"the number of {meant[0].plural}")


@rule(
    "single value",
    "{owner: possessor} cost in {unit}",
    "[total] cost in {unit} of {owner: selector}",
)
def _its_cost_in(draft: Draft, unit: Phrase[Numbers], owner: Phrase[Description]) -> Amount:
    return _in_its_cost(draft, unit, owner)


@rule("value", "{one: single value} (plus|+) {other: value}")
def _sum(draft: Draft, one: Phrase[Amount], other: Phrase[Amount]) -> Amount:
    first, second = one(draft), other(draft)
    return Amount(plus(first.value, second.value), f"{first.words} plus {second.words}")


def counted(draft: Draft, what: Description) -> Amount:
    if what.destination or what.is_random or what.make:
        raise Unreadable
    # Those that have been taken from some that were revealed were revealed all the same.
    found = candidates(
        draft, replace(what, among=what.among and replace(what.among, taken=None)), ANYWHERE
    )
    place = found.place
    is_placed = (
        what.place
        or what.whose
        or what.home
        or what.is_placed
        or draft.lexicon.options["usually_in"]
    )
    if place and not is_placed and any(locating.is_per_player(draft, own) for own in place.names):
        raise Unreadable("it could mean yours or everyone's", is_doubtful=True)
    words = (
        words_for(draft, found, How.UP_TO, "", is_there=True)
        .removeprefix("any ")
        .replace("cards among those", "those")
        .replace("in your cards", "that you have")
    )
    return Amount(lists.length(found.items), f"the {words}")


@rule("countable", "{what: described}")
def _count(draft: Draft, what: Phrase[Description]) -> Amount:
    return counted(draft, what(draft))


@rule(
    "countable",
    "[set of] {size: number} {what: described}",
    fits=lambda said: not said.first.is_an_article,
)
def _count_of_sets(draft: Draft, size: Phrase[Amount], what: Phrase[Description]) -> Amount:
    return _in_sets(counted(draft, replace(what(draft), is_plural=True)), size(draft))


@rule("countable", "of {whom: selector}", "{whom: pronoun}")
def _count_of_them(draft: Draft, whom: Phrase[Description]) -> Amount:
    what = whom(draft)
    if not what.same_as:
        return counted(draft, what)
    named = what.same_as(what.holders)
    return Amount(lists.length(named.items), f"the number of {named.again}")


@rule("single value", "number of {countable}")
def _number_of(draft: Draft, countable: Phrase[Amount]) -> Amount:
    return countable(draft)


def comparison(relation: Relation, limit: Amount) -> Comparison:
    words = _RELATION_WORDS[relation].format(limit.words)
    return Comparison(lambda number: related(number, relation, limit.value), words)


meanings(
    "or more",
    {"or (more|greater|higher)": Relation.AT_LEAST, "or (less|fewer|lower)": Relation.AT_MOST},
)
meanings(
    "relation",
    {
        "at least|greater than or equal to": Relation.AT_LEAST,
        "at most|up to|no more than|less than or equal to": Relation.AT_MOST,
        "(more|greater|higher) than": Relation.MORE,
        "(less|fewer|lower) than": Relation.LESS,
        "exactly [equal to]|equal to": Relation.EQUAL,
    },
)


@rule("comparison", "{limit: number} {relation: or more}", "{relation} {limit: value}")
def _compared(draft: Draft, limit: Phrase[Amount], relation: Phrase[Relation]) -> Comparison:
    return comparison(relation(draft), limit(draft))


def taken_amount(draft: Draft, amount: Phrase[Amount] | None) -> Amount:
    """A verb's own, with what "equal to" and "for each" say of it. It is then "that much"."""
    clause = draft.clause
    if amount is None:
        amount, clause.equal_to = clause.equal_to, None
    if amount is None:
        raise Unreadable("it does not say how much")
    result = amount(draft)
    if clause.scale:
        clause.factor, clause.scale = clause.scale(draft), None
    if factor := clause.factor:
        words = factor.words if result.fixed == 1 else f"{result.words} times {factor.words}"
        result = Amount(times(result.value, factor.value), words)
    clause.has_an_amount = True
    return result


def named_x(draft: Draft, amount: Amount) -> str:
    """Its words within a clause. The clause then ends by saying what a letter stands for."""
    if amount.fixed is not None or draft.clause.is_rolled:
        return amount.words
    unknowns = draft.clause.unknowns
    if amount.words not in unknowns:
        unknowns.append(amount.words)
    return "XYZW"[unknowns.index(amount.words) % 4]


def with_unknowns(words: str, unknowns: list[str]) -> str:
    meant = (f"{letter} is {value}" for letter, value in zip("XYZW", unknowns, strict=False))
    return f"{words}, where {' and '.join(meant)}" if unknowns else words
