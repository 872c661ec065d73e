"""Cards that another is like in every way, but better."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from cardgen.play.balance.study import Study
from cardgen.play.contract import Rules
from cardgen.play.tunables import Tunable


def pointless_cards(study: Study, cards: Iterable[int]) -> dict[int, list[int]]:
    """By card, those that it makes pointless. Its numbers are as good, and games agree."""
    rules, alike = study.match.rules, defaultdict[str, list[int]](list)
    tunables = {card: rules.tunables(card) for card in cards}
    for card in tunables:
        if card not in study.starters and rules.cards[card].cost is not None:
            alike[likeness_of(rules, card)].append(card)

    def outdone(card: int, others: list[int]) -> Iterator[int]:
        for other in others:
            lead = study.strengths[card].mean - study.strengths[other].mean
            if lead > -study.margin(other) and is_better(tunables[card], tunables[other]):
                yield other

    found = {card: [*outdone(card, own)] for own in alike.values() for card in own}
    return {card: others for card, others in found.items() if others}


def likeness_of(rules: Rules, card: int) -> str:
    """It is the same for cards that differ only in numbers which may be tuned."""
    tuned = [(each.name, each.worth) for each in rules.tunables(card)]
    fixed = [each for each in rules.cards[card].values.items() if each[0] not in dict(tuned)]
    return repr((fixed, wording_of(rules, card), tuned))


def wording_of(rules: Rules, card: int) -> list[str]:
    """What it is played as, without its numbers."""
    return [re.sub(r"(?i)\d+|\ban?\b|s\b", "", each.text) for each in rules.cards[card].effects]


def is_better(one: list[Tunable], other: list[Tunable]) -> bool:
    """They are of cards with one likeness."""
    leads = [(a.number - b.number) * a.worth for a, b in zip(one, other, strict=True)]
    return bool(leads) and min(leads) >= 0 and max(leads) > 0
