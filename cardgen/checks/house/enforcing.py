"""Holding a game to one house rule."""

from collections.abc import Iterator

from cardgen.base import limits
from cardgen.base.budget import budgeted
from cardgen.base.findings import Finding, nearest
from cardgen.checks.house.reach import Cards, chosen_cards
from cardgen.checks.house.requirements import of_each_card, of_each_group, of_unique_values
from cardgen.checks.house.wording import of_wording
from cardgen.checks.house_rule import HouseRule
from cardgen.checks.rule import UNUSED_HOUSE_RULE
from cardgen.checks.subject import Subject
from cardgen.expressions import to_text
from cardgen.expressions.comparisons import compared_texts
from cardgen.model.card_values import CardValues
from cardgen.model.game import Deck


def breaches_of(rule: HouseRule, cards: Cards, subject: Subject) -> list[Finding]:
    """Raises GameError, at the rule's own line, if the rule is faulty."""
    steps = limits.STEPS + limits.RULE_STEPS_A_CARD * len(subject.cards)
    with budgeted(rule.source.span, left=[steps]):
        chosen = chosen_cards(rule, cards)
        if any(chosen.values()):
            return list(_breaches(rule, chosen, cards, subject))
    game = subject.game
    # A card that failed to load may be the one, and an expansion may drop its base's cards.
    is_inherited = game.folder.owner(rule.source.span).path != game.folder.path
    return [] if game.has_errors or is_inherited else [_unused(rule, cards)]


def _breaches(
    rule: HouseRule, chosen: dict[Deck, list[CardValues]], cards: Cards, subject: Subject
) -> Iterator[Finding]:
    together = [card for own in chosen.values() for card in own]
    if rule.require is None and rule.unique is None:
        yield from of_wording(rule, together, cards, subject)
    elif rule.unique:
        pools = [together] if rule.each == "card" else list(chosen.values())
        for own in pools:
            yield from of_unique_values(rule, own, cards)
    elif rule.each == "card":
        for deck, own in chosen.items():
            yield from of_each_card(rule, deck, own, cards)
    elif not subject.game.has_errors:
        # With a card missing, a group's count and sums would mislead.
        for deck, own in chosen.items():
            yield from of_each_group(rule, deck, own, cards)


def _unused(rule: HouseRule, cards: Cards) -> Finding:
    message = f'the house rule "{rule.name}" applies to no card'
    meant = _value_meant(rule, cards)
    hint = f'did you mean "{meant}"?' if meant else 'mend its "where", or take it out'
    span = rule.span_of("where") if rule.where else rule.source.span
    return Finding(UNUSED_HOUSE_RULE, "warning", message, span, suggestion=meant, hint=hint)


def _value_meant(rule: HouseRule, cards: Cards) -> str | None:
    if rule.where is None:
        return None
    for field, text, _ in compared_texts(rule.where.tree):
        values = dict.fromkeys(map(to_text, cards.all.exposed.get(field, ())))
        if text not in values and (meant := nearest(text, values)):
            return meant
    return None
