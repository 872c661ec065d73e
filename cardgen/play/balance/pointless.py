"""Cards that another is like in every way, but better."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from cardgen.play.balance.study import Study
from cardgen.play.balance.verdicts import Judge
from cardgen.play.contract import Rules
from cardgen.play.tunables import Tunable


def pointless_cards(study: Study, judge: Judge) -> dict[int, list[int]]:
    """By card, those that it makes pointless. Its numbers are as good, and games agree."""
    rules, alike = study.match.rules, defaultdict[Hashable, list[int]](list)
    tunables = {card: rules.tunables(card) for card in judge.peers}
    for card, own in tunables.items():
        facts, tuned = rules.cards[card], {each.name for each in own}
        fixed = [(name, value) for name, value in facts.values.items() if name not in tuned]
        texts = wording_of(rules, card)
        if card not in study.starters and facts.cost is not None:
            alike[repr((fixed, texts, [(each.name, each.worth) for each in own]))].append(card)

    def outdone(card: int, others: list[int]) -> Iterator[int]:
        for other in others:
            lead = study.strengths[card].mean - study.strengths[other].mean
            if lead > -study.margin(other) and _is_better(tunables[card], tunables[other]):
                yield other

    found = {card: [*outdone(card, own)] for own in alike.values() for card in own}
    return {card: others for card, others in found.items() if others}


def bargains(study: Study, judge: Judge, outdoing: Iterable[int]) -> set[int]:
    """Of the cards that make another pointless, those that are for sale and lie above the line.

    When all players buy such a card, one more copy adds little, and its figure understates it.
    """
    return {card for card in outdoing if study.is_taken(card) and judge.distance(card) > 0}


def wording_of(rules: Rules, card: int) -> list[str]:
    """What it is played as, without its numbers."""
    return [re.sub(r"(?i)\d+|\ban?\b|s\b", "", each.text) for each in rules.cards[card].effects]


def _is_better(one: list[Tunable], other: list[Tunable]) -> bool:
    leads = [(a.number - b.number) * a.worth for a, b in zip(one, other, strict=True)]
    return bool(leads) and min(leads) >= 0 and max(leads) > 0
