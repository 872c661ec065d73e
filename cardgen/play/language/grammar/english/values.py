"""What a card is worth, costs or produces."""

from dataclasses import replace

from cardgen.play.language.building.conversions import constant
from cardgen.play.language.grammar import numbers
from cardgen.play.language.grammar.draft import Draft
from cardgen.play.language.grammar.english.amounts import (
    named_x,
    number_called,
    taken_amount,
)
from cardgen.play.language.grammar.english.qualifiers import check_currency, cost_of
from cardgen.play.language.grammar.english.rules import rule
from cardgen.play.language.grammar.english.statics import Static, about, points_of
from cardgen.play.language.grammar.formulas import times
from cardgen.play.language.grammar.lexicon import Entry
from cardgen.play.language.grammar.meanings import (
    Amount,
    Description,
    Want,
)
from cardgen.play.language.grammar.numbers import Number, Numbers
from cardgen.play.language.grammar.parser import Phrase, Unreadable
from cardgen.play.language.tree.definitions import (
    Adjustment,
)


def _worth(
    draft: Draft,
    subject: Phrase[Description] | None,
    number: Number,
    amount: Phrase[Amount] | None,
    sign: int,
    is_all: bool,
) -> Static:
    """If it `is_all` that the card is worth, its column must not say otherwise."""
    static, draft.counts_all_cards = about(draft, subject, Want(is_anywhere=True)), True
    with draft.speaking_of(static.subject(draft)):
        total = taken_amount(draft, amount)
    value = times(constant(sign), total.value)
    column = static.is_its_own and draft.card.values.get(number.name)
    is_plain = total.fixed is not None and not draft.depth
    is_a_repeat = is_plain and column == sign * total.fixed
    if column and is_all and not is_a_repeat and not draft.depth:
        raise Unreadable(f"its column says that it is worth {column:g}", is_doubtful=True)
    is_set = is_a_repeat or (is_all and not static.is_its_own)
    static.adjust(
        draft, number, constant(0) if is_a_repeat else value, is_added=is_a_repeat or not is_set
    )
    draft.does(f"lasting {number.name}", {"amount": total.fixed}, sign)
    figure = f"{'−' * (sign < 0)}{named_x(draft, total)}"
    more = " more" * bool((column or not static.is_its_own) and not is_set)
    static.words += f" is worth {figure}{more} {number.unit_for(figure)}"
    static.words += ", as its column says" * is_a_repeat
    return replace(static, holds_anywhere=static.is_its_own)


@rule(
    "state",
    "[is] worth [{sign}] {amount} [{unit}] [{direction}] [at end of game]",
    "[is] worth {amount} {direction} {unit}",
)
def _is_worth(
    draft: Draft,
    subject: Phrase[Description] | None,
    amount: Phrase[Amount],
    sign: Phrase[int] | None = None,
    unit: Phrase[Numbers] | None = None,
    direction: Phrase[int] | None = None,
) -> Static:
    number = numbers.for_a("card", unit(draft)) if unit else points_of(draft)
    if not number:
        raise Unreadable
    way = (sign(draft) if sign else 1) * (direction(draft) if direction else 1)
    return _worth(
        draft, subject, number, amount, way, not direction and not (sign and sign(draft) > 0)
    )


@rule("state", "[score|gain|get] [{sign}] {amount} [{unit}] [at end of game]", cost=-0.5)
def _scores(
    draft: Draft,
    subject: Phrase[Description] | None,
    said: Phrase[Static],
    amount: Phrase[Amount],
    sign: Phrase[int] | None = None,
    unit: Phrase[Numbers] | None = None,
) -> Static:
    """As in "+3 VP". A card that is played gives a player points instead, if they can have any."""
    number, meant = (
        points_of(draft),
        unit(draft) if unit else number_called(draft.language, "point"),
    )
    is_a_gain = bool(sign or said.first.stem in ("score", "gain", "get"))
    is_played = not draft.fails(draft.lexicon.source.given("is_played"))
    is_at_the_end = {"game", "end"} <= {word.stem for word in said.sentence}
    if (
        not number
        or number not in meant
        or amount.first.is_an_article
        or (is_a_gain and is_played and not is_at_the_end and numbers.for_a("player", meant))
    ):
        raise Unreadable
    if not unit and not (is_a_gain and (draft.clause.scale or draft.depth)):
        raise Unreadable
    is_plain = not (draft.clause.scale or draft.depth)
    return _worth(
        draft,
        subject,
        number,
        amount,
        sign(draft) if sign else 1,
        is_plain and not subject and (not is_a_gain or not is_played),
    )


@rule("state", "cost {amount} [{unit}] [{direction}] [to (play|cast|buy)]")
def _costs(
    draft: Draft,
    subject: Phrase[Description] | None,
    amount: Phrase[Amount],
    unit: Phrase[Numbers] | None = None,
    direction: Phrase[int] | None = None,
) -> Static:
    check_currency(draft, unit)
    [number, *_], sign = cost_of(draft), direction(draft) if direction else 0
    static = about(
        draft, subject, Want(Description(), is_anywhere=True), number.entry.options["in"] or ""
    )
    with draft.speaking_of(static.subject(draft)):
        total = taken_amount(draft, amount)
    static.adjust(
        draft,
        replace(number, entry=_never_below_zero(number)),
        times(constant(sign or 1), total.value),
        is_added=bool(sign),
    )
    draft.does("lasting cost", {"amount": total.fixed}, -sign)
    static.words += f" costs {named_x(draft, total)} {('', 'more', 'less')[sign]}".rstrip()
    return replace(static, holds_anywhere=static.is_its_own)


@rule(
    "state",
    "produce [an (extra|additional)] {amount} [more] {unit} [more]",
    fits=lambda said: any(map(said.has_word, ("extra", "additional", "more"))),
)
def _produces(
    draft: Draft, subject: Phrase[Description] | None, amount: Phrase[Amount], unit: Phrase[Numbers]
) -> Static:
    """It adds to the column of that name."""
    static = about(draft, subject, Want(Description(), is_anywhere=True), "")
    number = unit(draft)[0]
    if number.name not in draft.language.rules.fields:
        raise Unreadable(f"no card produces {number.plural}")
    total = taken_amount(draft, amount)
    static.adjustments.append(Adjustment("card", number.name, static.is_its_own, True, total.value))
    draft.does(f"lasting {number.name}", {"amount": total.fixed}, number.entry.worth)
    figure = named_x(draft, total)
    static.words += f" produces {figure} more {number.unit_for(figure)}"
    return static


def _never_below_zero(number: Number) -> Entry:
    return replace(
        number.entry, options={**number.entry.options, "least": number.entry.options["least"] or 0}
    )
