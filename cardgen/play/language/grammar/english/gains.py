"""Clauses that change numbers and keywords: gain, give, lose, pay, steal, set and double."""

from dataclasses import replace

from cardgen.play.language.building.operations import on_numbers
from cardgen.play.language.grammar import numbers
from cardgen.play.language.grammar.draft import Draft, single
from cardgen.play.language.grammar.english import bonuses as giving
from cardgen.play.language.grammar.english.amounts import named_x, taken_amount
from cardgen.play.language.grammar.english.bonuses import Bonus, Bonuses
from cardgen.play.language.grammar.english.keywords import KeywordUse, printed_on
from cardgen.play.language.grammar.english.places import A_PLAYER
from cardgen.play.language.grammar.english.pronouns import exactly
from cardgen.play.language.grammar.english.qualifiers import check_currency, cost_of
from cardgen.play.language.grammar.english.rules import meanings, rule
from cardgen.play.language.grammar.formulas import at_least, negative, related
from cardgen.play.language.grammar.meanings import CARDS, Amount, Description, Referent, Want
from cardgen.play.language.grammar.numbers import Numbers
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.grammar.picking import pick
from cardgen.play.language.grammar.selecting import as_wanted
from cardgen.play.language.playable import Assumption
from cardgen.play.language.tree.kinds import ANYTHING
from cardgen.play.language.tree.nodes import Expr
from cardgen.play.language.tree.operators import Operator, Relation


def _gainer(draft: Draft, bonuses: Bonuses, want: Want, is_bare: bool) -> Referent:
    """With no subject, a bonus with a sign is this card's if it can be, and else the player's."""
    if subject := draft.clause.subject:
        return (
            draft.actor
            if subject.one and subject.holders != CARDS and "player" in want.kind.holders
            else as_wanted(draft, draft.recall(subject), want)
        )
    if draft.replacing and draft.replacing.object:
        return as_wanted(draft, draft.recall(draft.replacing.object), want)
    if draft.last_receiver and draft.is_an_option and is_bare:
        return pick(draft, draft.last_receiver(draft), want)
    if is_bare and draft.last_receiver and want.kind.holders == CARDS:
        raise Unreadable("it could be for this card, or for the one before", is_doubtful=True)
    first = bonuses[0]
    of_a_card = numbers.for_a("card", first.meant)
    is_for_a_card = not first.meant or bool(
        of_a_card and of_a_card.entry.options["of"] and (first.sign or first.meant[0] is of_a_card)
    )
    can_be_this = "card" in want.kind.holders and not any(
        map(draft.never_passes, want.kind.card_tests)
    )
    if "player" in want.kind.holders and not (can_be_this and is_for_a_card):
        return draft.you
    is_a_bare_field = any(not own.entry.source.values for own in first.meant)
    if is_a_bare_field and not first.sign:
        raise Unreadable("it does not say whose")
    if draft.this_has_left:
        raise Unreadable("this card has left play by then")
    return as_wanted(draft, draft.this, want)


def _said_of(draft: Draft, whom: Referent, verb: str, words: str) -> str:
    if whom.original is (draft.clause.subject or draft.you).original:
        return f"{verb} {words}"
    return f"give {whom.words} {words}" if verb == "gain" else f"make {whom.words} {verb} {words}"


def _repeats_a_column(draft: Draft, whom: Referent, bonuses: Bonuses, sign: int) -> bool:
    """A card whose column gives 2 coins, and that says so, does not give 4."""
    [bonus, *others], clause = bonuses, draft.clause
    number = numbers.for_a("player", bonus.meant)
    formula = number and number.entry.given("printed")
    if (
        not (number and formula and bonus.amount)
        or whom is not draft.you
        or draft.depth
        or clause.scale
    ):
        return False
    column, amount = draft.printed_value(formula), bonus.amount(draft).fixed
    if not column or amount is None:
        return False
    if column == amount * (-1 if min(sign, bonus.sign) < 0 else 1) and not others:
        draft.does(f"gain {number.name}", {"amount": amount})
        return True
    draft.assumptions.append(
        Assumption(f"its column gives {column:g} {number.plural} as well, and both count")
    )
    return False


def _gain(draft: Draft, bonuses: Bonuses, sign: int = 1, *, is_bare: bool = False) -> str:
    whom = _gainer(draft, bonuses, giving.wanted_for(draft, bonuses), is_bare)
    verb = "gain" if sign > 0 else "lose"
    if _repeats_a_column(draft, whom, bonuses, sign):
        words = giving.words_of(draft, bonuses, giving.amounts_of(draft, bonuses, sign), "player")
        return f"{verb} {words}, as its column says"
    return _said_of(draft, whom, verb, giving.grant(draft, whom, bonuses, sign))


@rule("predicate", "(gain|get|receive|score|add|earn|collect) {bonuses}")
def _gains(draft: Draft, bonuses: Phrase[Bonuses]) -> str:
    return _gain(draft, bonuses(draft))


@rule("predicate", "(take|give|[is] worth) {bonuses}", cost=0.5)
def _takes(draft: Draft, bonuses: Phrase[Bonuses]) -> str:
    """Only of what no card can have."""
    found = bonuses(draft)
    if any("card" in own.holders(draft) for own in found):
        raise Unreadable
    if draft.clause.subject is draft.this:
        draft.clause.subject = None
    return _gain(draft, found)


@rule(
    "predicate",
    "{amount: number} {unit}",
    cost=0.5,
    fits=lambda said: len(said.words) == len(said.sentence),
)
def _is_worth(draft: Draft, amount: Phrase[Amount], unit: Phrase[Numbers]) -> str:
    """ "2 Coins" alone, for a number that a column could give as well."""
    number = numbers.for_a("player", unit(draft))
    if not (number and number.entry.given("printed")):
        raise Unreadable
    return _gain(draft, (Bonus((number,), amount),))


@rule("predicate", "{bonuses}", fits=lambda said: said.first.stem in "+-" or said.first.is_an_icon)
def _plus(draft: Draft, bonuses: Phrase[Bonuses]) -> str:
    found = bonuses(draft)
    is_for_this = (
        "player" not in found[0].holders(draft) and not draft.depth and not draft.clause.subject
    )
    if is_for_this and not draft.clause.duration and not draft.lexicon.source.given("enters_play"):
        raise Unreadable
    draft.has_looked_back |= "card" in found[0].holders(draft)
    return _gain(draft, found, is_bare="card" in found[0].holders(draft))


@rule("predicate", "(has|is) {bonuses}", cost=0.3)
def _has(draft: Draft, bonuses: Phrase[Bonuses]) -> str:
    subject = draft.clause.subject
    is_one_off = subject and subject.original is not draft.this and not subject.is_plural
    if not (is_one_off or draft.clause.duration or draft.duration):
        raise Unreadable
    return _gain(draft, bonuses(draft))


@rule("predicate", "become {keyword}")
@rule("predicate", "{keyword}")
def _keyword(draft: Draft, said: Phrase[str], keyword: Phrase[KeywordUse]) -> str:
    use, clause = keyword(draft), draft.clause
    if (
        draft.clauses
        and not clause.subject
        and not draft.has_only_keywords
        and said.first.stem != "become"
    ):
        raise Unreadable
    if (
        not (clause.subject or clause.duration or draft.duration or draft.depth)
        and said.first.stem != "become"
    ):
        draft.declared.append(printed_on(draft, use))
        clause.is_a_keyword = True
        return use.words
    if (
        clause.subject
        and not (clause.duration or draft.duration or draft.depth)
        and clause.subject.picked_in is None
    ):
        raise Unreadable
    return _gain(draft, (Bonus(keyword=use),), is_bare=said.first.stem != "become")


@rule("predicate", "(lose|pay|spend|remove) {bonuses}")
def _loses(draft: Draft, said: Phrase[str], bonuses: Phrase[Bonuses]) -> str:
    found = bonuses(draft)
    if said.first.stem in ("pay", "spend"):
        return pay(draft, found)
    return _gain(draft, found, -1)


def pay(draft: Draft, bonuses: Bonuses) -> str:
    """One who has too little pays nothing."""
    for bonus in bonuses:
        number = numbers.for_a("player", bonus.meant)
        if not (number and bonus.amount):
            raise Unreadable("that cannot be paid")
        draft.guard(
            related(
                numbers.read(draft, number, draft.me), Relation.AT_LEAST, bonus.amount(draft).value
            )
        )
    draft.clause.spends = any(own.amount and own.amount(draft).fixed for own in bonuses)
    return f"pay {giving.grant(draft, draft.actor, bonuses, -1)}"


@rule(
    "predicate",
    "(give|grant) {whom: selector} [an (extra|additional)] {bonuses}",
    "(give|grant|add) {bonuses} to {whom: selector}",
)
def _gives(draft: Draft, whom: Phrase[Description], bonuses: Phrase[Bonuses]) -> str:
    found = bonuses(draft)
    receiver = pick(draft, whom(draft), giving.wanted_for(draft, found))
    draft.last_receiver = whom
    return f"give {receiver.words} {giving.grant(draft, receiver, found)}"


@rule("predicate", "put {amount} {bonuses: pair of bonuses} counter on {whom: selector}")
def _puts_counters(
    draft: Draft, amount: Phrase[Amount], bonuses: Phrase[Bonuses], whom: Phrase[Description]
) -> str:
    found, count = bonuses(draft), amount(draft)
    receiver = pick(draft, whom(draft), giving.wanted_for(draft, found))
    if count.fixed != 1:
        if draft.clause.scale:
            raise Unreadable
        draft.clause.factor = count
    return f"give {receiver.words} {giving.grant(draft, receiver, found)}"


@rule("predicate", "remove {bonuses} from {whom: selector}")
def _removes(draft: Draft, whom: Phrase[Description], bonuses: Phrase[Bonuses]) -> str:
    found = bonuses(draft)
    loser = pick(draft, whom(draft), giving.wanted_for(draft, found))
    return f"make {loser.words} lose {giving.grant(draft, loser, found, -1)}"


@rule("predicate", "(steal|take) {amount} {unit} from {whom: selector}")
def _steals(
    draft: Draft, amount: Phrase[Amount], unit: Phrase[Numbers], whom: Phrase[Description]
) -> str:
    number, victims = numbers.for_a("player", unit(draft)), pick(draft, whom(draft), A_PLAYER)
    if not number or number.holder != "player":
        raise Unreadable("that cannot be stolen")
    draft.begin_doing()
    most = taken_amount(draft, amount)

    def steal(victim: Expr) -> None:
        taken = draft.keep(
            on_numbers(
                Operator.LESSER, most.value, at_least(0, numbers.read(draft, number, victim))
            )
        )
        numbers.change(draft, number, victim, negative(taken), None)
        numbers.change(draft, number, draft.me, taken, None)

    draft.for_each(victims, steal)
    draft.does(f"steal {number.name}", {"amount": most.fixed}, number.entry.worth)
    return f"steal {named_x(draft, most)} {number.plural} from {victims.words}"


# Some cards or players, and some of their numbers.
Measures = tuple[Referent, list[Numbers]]


@rule(
    "measures",
    "{owner: possessor} [remaining|current] {first: unit} [and {second: unit}]",
    "{first: unit} [and {second: unit}] of {owner: selector}",
)
def _measures(
    draft: Draft,
    owner: Phrase[Description],
    first: Phrase[Numbers],
    second: Phrase[Numbers] | None = None,
) -> Measures:
    units = [unit(draft) for unit in (first, second) if unit]
    want = giving.wanted_for(draft, tuple(Bonus(unit) for unit in units))
    return pick(draft, owner(draft), want), units


def _alter(
    draft: Draft, measures: Measures, value: Phrase[Amount] | None, sign: int
) -> tuple[str, str]:
    """It adds, or with a `sign` of 0 it sets. With no `value`, it doubles. "Its" is each one's."""
    (whom, units), clause, words = measures, draft.clause, []
    clause.lasted, clause.duration, clause.object = clause.duration or draft.duration, None, whom
    draft.begin_doing()

    def alter(item: Expr) -> None:
        if item.kind == ANYTHING:
            raise Unreadable("it could be a card or a player")
        own = [number for unit in units if (number := numbers.for_a(item.kind.name, unit))]
        with draft.speaking_of(
            single(item, frozenset([item.kind.name]), "it" if whom.is_plural else whom.again)
        ):
            amount = taken_amount(draft, value) if value else None
        words.append(named_x(draft, amount) if amount else "")
        new = [
            draft.keep(amount.value if amount else numbers.read(draft, number, item))
            for number in own
        ]
        for number, each in zip(own, new, strict=True):
            numbers.change(
                draft,
                number,
                item,
                negative(each) if sign < 0 else each,
                clause.lasted,
                is_added=bool(sign),
            )
            draft.does(
                f"{('set', 'gain', 'lose')[sign]} {number.name}",
                {"amount": amount and amount.fixed},
                sign * number.entry.worth,
            )

    for unit in units:
        numbers.check_whose(draft, unit, whom)
    draft.for_each(whom, alter)
    names = " and ".join((numbers.for_a(min(whom.holders), unit) or unit[0]).says for unit in units)
    return (
        f"your {names}" if whom is draft.you else f"the {names} of {whom.words}",
        f"{words[0]} {clause.lasted.words if clause.lasted else ''}".strip(),
    )


@rule("predicate", "(set|change|reduce|increase) {measures} to [be] [equal to] {value}")
def _sets(draft: Draft, measures: Phrase[Measures], value: Phrase[Amount]) -> str:
    return "set {} to {}".format(*_alter(draft, measures(draft), value, 0))


@rule("predicate", "double {measures}")
def _doubles(draft: Draft, measures: Phrase[Measures]) -> str:
    return "double {} {}".format(*_alter(draft, measures(draft), None, 1)).strip()


meanings("altering", {"increase|raise": 1, "reduce|decrease|lower": -1})


@rule(
    "predicate",
    "{altering} {measures} by {value}",
    fits=lambda said: not said.first.ends_in_s or said.start > 0,
)
def _increases(
    draft: Draft,
    said: Phrase[str],
    altering: Phrase[int],
    measures: Phrase[Measures],
    value: Phrase[Amount],
) -> str:
    sign = altering(draft)
    if (
        said.first.ends_in_s
        and not draft.depth
        and not draft.fails(draft.lexicon.source.given("enters_play"))
    ):
        raise Unreadable("it could mean once, or for as long as this is in play", is_doubtful=True)
    what, amount = _alter(draft, measures(draft), value, sign)
    return f"{'increase' if sign > 0 else 'reduce'} {what} by {amount}"


@rule("predicate", "cost {amount} [{unit}] [{direction}]")
def _costs_now(
    draft: Draft,
    amount: Phrase[Amount],
    unit: Phrase[Numbers] | None = None,
    direction: Phrase[int] | None = None,
) -> str:
    """For a card that has just been named. What holds for all of a kind is a lasting effect."""
    check_currency(draft, unit)
    subject = draft.clause.subject
    if not subject or subject.is_described or (subject.original is draft.this and not draft.event):
        raise Unreadable
    sign = direction(draft) if direction else 0
    whom = pick(
        draft,
        exactly(draft.recall(subject)),
        Want(replace(Description(), holders=CARDS), is_anywhere=True),
    )
    _, words = _alter(draft, (whom, [cost_of(draft)]), amount, sign)
    figure, _, lasting = words.partition(" ")
    return f"cost {figure} {('', 'more', 'less')[sign]} {lasting}".replace("  ", " ").strip()
