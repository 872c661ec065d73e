"""House rules that require something of each card, group or deck."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardgen.base.findings import Finding, Problem
from cardgen.checks.house.reach import CardJudge, Cards, Scope, Unjudged, faulty
from cardgen.checks.house.telling import names_read, shown, values_behind, worded
from cardgen.checks.house_rule import HouseRule
from cardgen.expressions import to_text
from cardgen.expressions.cells import BLANK
from cardgen.expressions.filters import plural
from cardgen.model.card_values import CardValues
from cardgen.model.game import Deck

_OTHERS_SHOWN = 3


def of_each_card(
    rule: HouseRule, deck: Deck, chosen: list[CardValues], cards: Cards
) -> Iterator[Finding]:
    assert rule.require
    judge, reads = CardJudge(rule, "require", cards), names_read(rule)
    fields = [name for name in rule.require.fields_of_a_card if name in cards.names[deck]]
    unjudged: dict[tuple[Any, str], list[CardValues]] = defaultdict(list)
    for card in chosen:
        try:
            if not judge(card):
                scope = cards.card_scope(card, reads)
                finding = _at_card(rule, card, next(iter(fields), None), scope, cards)
                yield replace(finding, message=_breach(rule, scope, fields))
        except Unjudged as reason:
            unjudged[card.card.fields["type"], reason.field].append(card)
    for (kind, field), own in unjudged.items():
        # No spell has an attack, but a creature that lacks one has been forgotten.
        peers = (card for card in chosen if card.card.fields["type"] == kind)
        if kind and not rule.where and all(card.exposed[field] is BLANK for card in peers):
            yield _left_out(rule, f'{plural(len(own), "card")} of the type "{kind}"', field)
        else:
            yield from (_not_worked_out(rule, card, field, cards) for card in own)


def _left_out(rule: HouseRule, which: str, field: str) -> Finding:
    message = f'the house rule "{rule.name}" leaves out {which}, for want of "{field}"'
    hint = 'choose its cards with "where"'
    return Finding("guessed", "note", message, rule.source.span, hint=hint)


def _not_worked_out(rule: HouseRule, card: CardValues, field: str, cards: Cards) -> Finding:
    message = f"{field} is {shown(card.exposed[field])}, "
    message += f"so `{rule.written('require')}` cannot be worked out"
    hint = 'give it a number, or leave such cards out with "where"'
    bare = replace(rule, hint=None, field=())
    return replace(_at_card(bare, card, field, {}, cards), message=message, hint=hint, habit=field)


def of_each_group(
    rule: HouseRule, deck: Deck, chosen: list[CardValues], cards: Cards
) -> Iterator[Finding]:
    assert rule.require
    for label, members in _groups(rule, chosen).items():
        scope = cards.group_scope(deck, members, names_read(rule))
        if rule.each != "deck":
            scope[rule.each] = label
        try:
            if rule.require.evaluate(scope):
                continue
        except Problem as problem:
            raise faulty(rule, "require", problem) from None
        message, hint = _breach(rule, scope, []), worded(rule, "hint", scope)
        if rule.each == "deck":
            if len(cards.game.decks) > 1:
                message = f'in the deck "{deck.id}", {message}'
            span = rule.span_of("require")
            yield Finding(rule.name, rule.severity, message, span, deck.id, hint=hint, group="")
        else:
            finding = _at_card(rule, members[-1], rule.each, scope, cards)
            others = [
                (f'so is "{card}"', cards.cell_of(card, rule.each))
                for card in members[:-1][:_OTHERS_SHOWN]
            ]
            yield replace(
                finding,
                message=f"where {rule.each} is {shown(label)}, {message}",
                related=(*others, *finding.related),
                group=to_text(label),
                habit=None,
            )


def _groups(rule: HouseRule, chosen: list[CardValues]) -> dict[Any, list[CardValues]]:
    """A card with several values is in the group of each, and one with none is in no group."""
    if rule.each in ("deck", "card"):
        return {None: chosen} if chosen else {}
    groups: dict[Any, list[CardValues]] = defaultdict(list)
    for card in chosen:
        for label in _filled(card.exposed[rule.each]):
            groups[label].append(card)
    return groups


def _filled(value: Any) -> list[Any]:
    values = dict.fromkeys(value) if isinstance(value, tuple) else [value]
    return [each for each in values if each not in (None, "")]


def of_unique_values(rule: HouseRule, chosen: list[CardValues], cards: Cards) -> Iterator[Finding]:
    assert rule.unique
    judge, reads = CardJudge(rule, "unique", cards), names_read(rule)
    field = next(iter(rule.unique.fields_of_a_card), None)
    for members in _groups(rule, chosen).values():
        firsts: dict[str, CardValues] = {}
        for card in members:
            try:
                value = judge(card)
            except Unjudged:
                continue
            text = to_text(value).strip()
            if text and (first := firsts.setdefault(text, card)) is not card:
                scope = cards.card_scope(card, reads)
                finding = _at_card(rule, card, field, scope, cards)
                shared = f'{rule.written("unique")} is {shown(value)}, as on "{first}"'
                own = worded(rule, "message", scope)
                yield replace(
                    finding,
                    message=f"{own}: {shared}" if own else shared,
                    related=(("first used", cards.cell_of(first, field)), *finding.related),
                    habit=text,
                )


def _breach(rule: HouseRule, scope: Scope, fields: list[str]) -> str:
    assert rule.require
    demand = rule.written("require")
    if rule.where:
        fields = [*fields, *rule.where.fields_of_a_card] if fields else fields
    values = values_behind(rule.require, scope, fields)
    own = worded(rule, "message", scope)
    if own is None and demand in fields:
        return values
    opening = own or f"`{demand}` does not hold"
    return f"{opening}: {values}" if values else opening


def _at_card(
    rule: HouseRule, card: CardValues, name: str | None, scope: Scope, cards: Cards
) -> Finding:
    """Without its message."""
    deck = cards.game.decks[card.card.deck]
    name = rule.field[0] if rule.field else name
    field = cards.names[deck].get(name or "")
    return Finding(
        rule.name,
        rule.severity,
        "",
        cards.cell_of(card, name),
        deck.id,
        card.card.name,
        deck.header(field) if field else None,
        hint=worded(rule, "hint", scope) or (rule.about and " ".join(rule.about.split())),
        related=(("the house rule", rule.source.span),),
    )
