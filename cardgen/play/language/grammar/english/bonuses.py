"""What is gained, given or lost: numbers, keywords and abilities."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from cardgen.play.language.building.conversions import constant
from cardgen.play.language.building.operations import is_a
from cardgen.play.language.grammar import numbers
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english import keywords
from cardgen.play.language.grammar.english.amounts import (
    named_x,
    number_called,
    owner_of,
    taken_amount,
)
from cardgen.play.language.grammar.english.keywords import KeywordUse
from cardgen.play.language.grammar.english.rules import includes, meanings, rule
from cardgen.play.language.grammar.formulas import times
from cardgen.play.language.grammar.meanings import (
    EITHER,
    Amount,
    Description,
    Duration,
    Holders,
    Referent,
    Want,
)
from cardgen.play.language.grammar.numbers import Number, Numbers
from cardgen.play.language.grammar.parser import Phrase, Production, Unreadable, always
from cardgen.play.language.grammar.selecting import as_a
from cardgen.play.language.tree.kinds import ANYTHING
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Operator


@dataclass(frozen=True)
class Bonus:
    """A number, a keyword or an ability. `sign` is 0 if none is written.

    A number with no `amount` is "equal to" something.
    """

    meant: Numbers = ()
    amount: Phrase[Amount] | None = None
    sign: int = 0
    keyword: KeywordUse | None = None
    ability: Phrase[str] | None = None
    duration: Duration | None = None
    # Whether that was said of a later one.
    shares_duration: bool = False

    def holders(self, draft: Draft) -> Holders:
        if self.meant:
            return frozenset(own.whose for own in self.meant)
        return EITHER if self.keyword and self.mark(draft) else frozenset(["card"])

    def mark(self, draft: Draft) -> Number | None:
        """What a keyword is for a player."""
        meant = number_called(draft.language, self.keyword.words) if self.keyword else ()
        return next((own for own in meant if own.is_a_mark and own.holder == "player"), None)


Bonuses = tuple[Bonus, ...]

meanings("sign", {"+": 1, "-": -1})


def _written(like: Phrase[Any], amount: Amount) -> Phrase[Amount]:
    return replace(like, production=Production("amount", always(amount)), parts={})


@rule("bonus", "[{sign}] {amount} [more|extra|additional] {unit}")
def _of_a_number(
    draft: Draft, amount: Phrase[Amount], unit: Phrase[Numbers], sign: Phrase[int] | None = None
) -> Bonuses:
    spellings = draft.language.labels.spellings
    is_a_card_too = tuple(word.stem for word in unit.words) in spellings
    if amount.first.is_an_article and is_a_card_too and "gain" in draft.lexicon.verbs:
        raise Unreadable
    return (Bonus(unit(draft), amount, sign(draft) if sign else 0),)


@rule("bonus", "[{sign}] {icons}")
def _of_icons(
    draft: Draft, icons: Phrase[tuple[Amount, Numbers]], sign: Phrase[int] | None = None
) -> Bonuses:
    amount, meant = icons(draft)
    return (Bonus(meant, _written(icons, amount), sign(draft) if sign else 0),)


@rule("bonus", "[+] {unit} [equal to {value}]", cost=0.2)
def _equal_to(
    draft: Draft, said: Phrase[Bonuses], unit: Phrase[Numbers], value: Phrase[Amount] | None = None
) -> Bonuses:
    return (Bonus(unit(draft), value, int(said.has_word("+"))),)


@rule("pair of bonuses", "{one: sign} {first: amount} / {other: sign} {second: amount}")
def _of_a_pair(
    draft: Draft,
    one: Phrase[int],
    first: Phrase[Amount],
    other: Phrase[int],
    second: Phrase[Amount],
) -> Bonuses:
    return tuple(
        Bonus(meant, *rest)
        for meant, rest in zip(
            pair_of(draft), ((first, one(draft)), (second, other(draft))), strict=True
        )
    )


def pair_of(draft: Draft) -> list[Numbers]:
    every = [
        own for meant in draft.language.numbers.values() for own in meant if own.holder == "card"
    ]
    found: list[Numbers] = [
        tuple(own for own in every if own.name == name)[:1]
        for name in draft.lexicon.options["pair"]
    ]
    if len(found) != 2 or not all(found):
        raise Unreadable("this ruleset has no pair of numbers")
    return found


@rule("bonus", "{owner: possessive pronoun} {first: unit} and {second: unit}")
def _its_numbers(
    draft: Draft, owner: Phrase[Description], first: Phrase[Numbers], second: Phrase[Numbers]
) -> Bonuses:
    """As in "gain its attack and health"."""
    whom = owner_of(draft, owner)
    meant = [tuple(own for own in unit(draft) if own.holder == "card") for unit in (first, second)]
    if not all(meant):
        raise Unreadable
    return tuple(Bonus(own, _written(owner, numbers.total(draft, own, whom)), 1) for own in meant)


@rule("bonus", "{keyword}")
def _of_a_keyword(draft: Draft, keyword: Phrase[KeywordUse]) -> Bonuses:
    return (Bonus(keyword=keyword(draft)),)


@rule("bonus", "{ability: granted}")
def _of_an_ability(draft: Draft, ability: Phrase[str]) -> Bonuses:
    return (Bonus(ability=ability),)


includes("bonus", "pair of bonuses")
includes("bonuses", "bonus")


@rule("bonuses", "{bonus} [{duration}] [,] and [gain|get|has] {rest: bonuses}")
@rule("bonuses", "{bonus} [{duration}] , {rest: bonuses}", cost=1.05)
def _several(
    draft: Draft,
    bonus: Phrase[Bonuses],
    rest: Phrase[Bonuses],
    duration: Phrase[Duration] | None = None,
) -> Bonuses:
    first = (replace(own, duration=duration(draft) if duration else None) for own in bonus(draft))
    return (*(replace(own, shares_duration=not duration) for own in first), *rest(draft))


def wanted_for(draft: Draft, bonuses: Bonuses) -> Want:
    """Those that can have all of them."""
    holders, kind = EITHER, Description()
    for bonus in bonuses:
        holders &= bonus.holders(draft)
        number = numbers.for_a("card", bonus.meant)
        own = (
            keywords.bearers(draft, bonus.keyword)
            if bonus.keyword
            else number and numbers.bearers(draft, number)
        )
        if own and own.nouns and (not kind.nouns or own.nouns < kind.nouns):
            kind = own
    if not holders:
        raise Unreadable("nothing can have all of those")
    return Want(
        replace(kind, holders=holders), is_anywhere=True, name="creature" if kind.nouns else "card"
    )


def amounts_of(draft: Draft, bonuses: Bonuses, sign: int) -> list[Amount | None]:
    """With their signs. They are all worked out before any is given."""
    found: list[Amount | None] = []
    for bonus in bonuses:
        if sign < 0 and bonus.sign:
            raise Unreadable
        amount = taken_amount(draft, bonus.amount) if bonus.meant else None
        is_less = min(sign, bonus.sign) < 0
        found.append(
            amount and Amount(times(constant(-1 if is_less else 1), amount.value), amount.words)
        )
    return found


def words_of(
    draft: Draft,
    bonuses: Bonuses,
    amounts: Sequence[Amount | None],
    holder: str,
    abilities: Sequence[str] = (),
) -> str:
    words, quoted = [], iter(abilities)
    for bonus, amount in zip(bonuses, amounts, strict=True):
        if amount:
            number = numbers.for_a(holder, bonus.meant) or bonus.meant[0]
            sign = (
                "−"
                if bonus.sign < 0
                else "+" * (number.holder == "card" and not draft.clause.is_a_loss)
            )
            figure = named_x(draft, amount)
            said = f"{sign}{figure} {number.unit_for(figure)}"
        else:
            said = bonus.keyword.words if bonus.keyword else f"“{next(quoted)}”"
        duration = _duration_of(draft, bonus, holder)
        if amount and amount.fixed == 0 and len(bonuses) > 1:
            continue
        words.append((said, f" {duration.words}" if duration else ""))
    if len({lasting for _, lasting in words}) == 1:
        return " and ".join(said for said, _ in words) + words[0][1]
    return " and ".join(said + (lasting or " for good") for said, lasting in words)


def _duration_of(draft: Draft, bonus: Bonus, holder: str) -> Duration | None:
    """In "gain 2 life and 1 mana this turn", the life is for good."""
    number = numbers.for_a(holder, bonus.meant)
    if bonus.shares_duration and number and holder == "player" and not number.is_afresh_each_turn:
        return None
    return bonus.duration or draft.clause.lasted


def grant(draft: Draft, whom: Referent, bonuses: Bonuses, sign: int = 1) -> str:
    """It gives their words."""
    clause, holder = draft.clause, min(whom.holders)
    clause.lasted, clause.duration, clause.is_a_loss = (
        clause.duration or draft.duration,
        None,
        sign < 0,
    )
    clause.object = whom
    if "card" in whom.holders:
        _check_duration(draft, bonuses)
    draft.begin_doing()
    amounts = [
        own and own._replace(value=draft.keep(own.value))
        for own in amounts_of(draft, bonuses, sign)
    ]
    abilities: list[str] = []
    for bonus, amount in zip(bonuses, amounts, strict=True):
        _note(draft, whom, bonus, amount)
        draft.for_each(whom, partial(_grant_to_one, draft, bonus, amount, sign, abilities))
    return words_of(draft, bonuses, amounts, holder, abilities)


def _check_duration(draft: Draft, bonuses: Bonuses) -> None:
    if draft.clause.is_delayed or (draft.gave_for_good and draft.clause.lasted):
        raise Unreadable("it is not clear how long each part lasts", is_doubtful=True)
    draft.gave_for_good |= not (draft.clause.lasted or any(own.duration for own in bonuses))


def _note(draft: Draft, whom: Referent, bonus: Bonus, amount: Amount | None) -> None:
    if bonus.keyword:
        keywords.can_be_given(draft, bonus.keyword)
    elif amount:
        numbers.check_whose(draft, bonus.meant, whom)
        number = numbers.for_a(min(whom.holders), bonus.meant) or bonus.meant[0]
        is_less = draft.clause.is_a_loss or bonus.sign < 0
        kind = f"{'lose' if is_less else 'gain'} {number.name}"
        worth = -number.entry.worth if is_less else number.entry.worth
        draft.does(
            kind,
            {"amount": amount.fixed and abs(amount.fixed)},
            worth if whom.one or not is_less else -worth,
        )
        draft.last_amount = amount._replace(
            value=times(constant(-1 if is_less else 1), amount.value)
        )


def _grant_to_one(
    draft: Draft, bonus: Bonus, amount: Amount | None, sign: int, abilities: list[str], item: Expr
) -> None:
    if item.kind == ANYTHING:
        bodies = []
        for holder in ("card", "player"):
            with draft.within() as body:
                _grant_to_one(draft, bonus, amount, sign, abilities, as_a(holder, item))
            bodies.append(body)
        draft.branch(is_a(Operator.IS_CARD, item), *bodies)
        return
    holder = item.kind.name
    duration = _duration_of(draft, bonus, holder)
    if amount and (number := numbers.for_a(holder, bonus.meant)):
        if amount.fixed != 0:
            numbers.change(draft, number, item, amount.value, duration)
    elif holder == "player" and (mark := bonus.mark(draft)):
        numbers.set_mark(draft, mark, item, sign > 0, duration)
    elif bonus.keyword:
        keywords.give(draft, bonus.keyword, item, duration, is_lost=sign < 0)
    elif bonus.ability and sign > 0:
        abilities.append(bonus.ability(draft, item, duration))
    else:
        raise Unreadable
