"""What a learner notices of a card. It knows nothing of any game."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeGuard

from cardgen.play.plain.cards import CardFacts
from cardgen.play.plain.values import Counters

Features = list[tuple[str, float]]
# A field with more values than this is no category.
_MOST_CATEGORIES = 16


def is_a_number(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float)


def kinds_of(cards: Sequence[CardFacts]) -> list[str]:
    """For each, the name of the first that plays the same, so that they are valued alike."""
    firsts: dict[str, str] = {}
    kinds = []
    for card in cards:
        is_plain = not (card.effects or any(is_a_number(v) and v for v in card.values.values()))
        key = card.name if is_plain else repr((card.values, card.effects))
        kinds.append(firsts.setdefault(key, card.name))
    return kinds


class CardFeatures:
    """`categories` are the fields of a few words, and `amounts` those of numbers that vary."""

    def __init__(self, cards: Sequence[CardFacts], kinds: Sequence[str]) -> None:
        self.cards, self.kinds = cards, kinds
        self.numbers = [_numbers(card) for card in cards]
        self._greatest = Counter[str]()
        for own in self.numbers:
            self._greatest |= Counter({name: abs(value) for name, value in own.items()})
        played = [card for card in cards if card.is_in_the_game]
        names = dict.fromkeys(name for card in played for name in card.values)
        columns = {name: {card.values[name] for card in played} for name in names}
        self.categories = [
            name
            for name, own in columns.items()
            if all(isinstance(value, str) for value in own) and 1 < len(own) <= _MOST_CATEGORIES
        ]
        # Keywords and other truths are no amounts.
        self.amounts = [
            name
            for name, own in columns.items()
            if all(map(is_a_number, own)) and len(own) > 1 and not own <= {0, 1}
        ]

    def in_particular(self, card: int) -> Features:
        return [(f"name {self.kinds[card]}", 1.0), *self.in_general(card)]

    def in_general(self, card: int) -> Features:
        """Numbers are scaled by their greatest value among the cards."""
        numbers = [(n, v / self._greatest[n]) for n, v in self.numbers[card].items() if v]
        words = [(f"{name} {self.cards[card].values[name]}", 1.0) for name in self.categories]
        return [("any", 1.0), *numbers, *words]

    def counters(self, card: int, marks: Counters) -> dict[str, float]:
        """All of a copy's counters, given those that are not as they began."""
        values = {**self.cards[card].counters, **dict(marks)}
        return {name: v if is_a_number(v) else bool(v) for name, v in values.items()}

    def amounts_now(self, card: int, marks: Counters) -> dict[str, float]:
        """Its amounts as they are, and each less its first counter, as health less wounds."""
        printed, counters = self.cards[card].values, self.counters(card, marks)
        amounts = {name: counters.get(name, self.numbers[card][name]) for name in self.amounts}
        counted = [
            n for n, value in counters.items() if n not in printed and type(value) is not bool
        ]
        left = {f"{a} less {c}": amounts[a] - counters[c] for a in amounts for c in counted[:1]}
        does = {
            name: value
            for name, value in self.numbers[card].items()
            if name not in printed and not name.startswith("does ")
        }
        return amounts | left | does


def _numbers(card: CardFacts) -> dict[str, float]:
    totals: dict[str, float] = {}
    for effect in card.effects:
        totals[f"does {effect.kind}"] = 1
        for name, amount in effect.amounts.items():
            totals[f"{effect.kind} {name}"] = totals.get(f"{effect.kind} {name}", 0) + amount
    return {name: value for name, value in card.values.items() if is_a_number(value)} | totals
