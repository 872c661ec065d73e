"""Keys that stay with cards while their files change."""

import itertools
import json
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from cardgen.editing.card_edits import Values


class Likeness(NamedTuple):
    deck: str
    name: str
    values: str

    @classmethod
    def of(cls, deck: str, name: str, values: Values) -> "Likeness":
        return cls(deck, name, json.dumps(values, sort_keys=True))


# What a save should make of some keys' cards. None is for a card that it deletes.
Expected = Mapping[str, Likeness | None]


class CardKeys:
    """A card that another program renames gets a new key: only a person can say which it was."""

    def __init__(self) -> None:
        self._current: dict[str, Likeness] = {}
        # So that an undo gives a card back its key.
        self._past: dict[Likeness, str] = {}

    def assign(self, cards: Sequence[Likeness], expected: Expected | None = None) -> list[str]:
        """`expected` is given, if only empty, when the change is the studio's own."""
        free = {key: own for key, own in {**self._current, **(expected or {})}.items() if own}
        keys: dict[int, str] = {}

        def pair_off(trait: Callable[[Likeness], Hashable], must_be_even: bool) -> None:
            groups: dict[Hashable, tuple[list[int], list[str]]] = {}
            for index, card in enumerate(cards):
                if index not in keys:
                    groups.setdefault(trait(card), ([], []))[0].append(index)
            for key, card in free.items():
                groups.get(trait(card), ([], []))[1].append(key)
            for indices, own in groups.values():
                if len(indices) == len(own) or not must_be_even:
                    for index, key in zip(indices, own, strict=False):
                        keys[index] = key
                        del free[key]

        pair_off(lambda card: card, must_be_even=False)
        taken = set(keys.values())
        for index, card in enumerate([] if expected else cards):
            if index not in keys and (key := self._past.get(card)) and key not in taken:
                keys[index] = key
                taken.add(key)
                free.pop(key, None)
        pair_off(lambda card: (card.deck, card.name), must_be_even=True)
        if expected is not None:
            pair_off(lambda _: None, must_be_even=True)
        return self._with_new_keys(cards, keys)

    def _with_new_keys(self, cards: Sequence[Likeness], keys: dict[int, str]) -> list[str]:
        # Made from its name, a key is the same in the studio's next run, for edits that a tab kept.
        taken = {*keys.values(), *self._current}
        numbers: dict[tuple[str, str], itertools.count[int]] = {}
        for index, (deck, name, _) in enumerate(cards):
            while index not in keys:
                key = f"{deck}/{next(numbers.setdefault((deck, name), itertools.count(1)))}/{name}"
                if key not in taken:
                    keys[index] = key
        current = {keys[index]: card for index, card in enumerate(cards)}
        gone = {own: key for key, own in self._current.items() if current.get(key) != own}
        self._current, self._past = current, self._past | gone
        return list(current)
