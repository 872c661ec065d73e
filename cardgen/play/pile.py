"""A deck to draw from."""

from collections.abc import Collection, Iterable, Iterator
from random import Random

from cardgen.model.game import Card
from cardgen.play.log import Log

# Favored cards come up soon, but not always first, so they meet the game in many states.
_FAVORED_CHANCE = 0.5


class Pile:
    """A shuffled deck with its discards, which refill it when it runs out.

    Each draw takes a card at random, so there is no order to shuffle or to peek at. `favored` cards
    tend to come first: that is how the checker gives a rare card its chance.
    """

    __slots__ = ("_favored", "_log", "_rng", "cards", "discards", "name")

    def __init__(
        self, name: str, cards: Iterable[Card], rng: Random, log: Log, favored: Collection[Card]
    ) -> None:
        self.name = name
        self.cards = list(cards)
        self.discards: list[Card] = []
        self._rng = rng
        self._log = log
        self._favored = favored

    def draw(self, seat: int) -> Card | None:
        """A card for this seat, or None if there is none even among the discards."""
        cards = self.cards
        if not cards:
            if not self.discards:
                return None
            cards += self.discards
            self.discards.clear()
        index = self._favored_index() if self._favored else int(self._rng.random() * len(cards))
        card = cards[index]
        cards[index] = cards[-1]
        cards.pop()
        self._log.draws.append((self.name, card, seat))
        return card

    def _favored_index(self) -> int:
        wanted = [index for index, card in enumerate(self.cards) if card in self._favored]
        if wanted and self._rng.random() < _FAVORED_CHANCE:
            return self._rng.choice(wanted)
        return self._rng.randrange(len(self.cards))

    def discard(self, *cards: Card) -> None:
        self.discards += cards

    def __iter__(self) -> Iterator[Card]:
        """The cards to draw, and the discards."""
        return iter(self.cards + self.discards)
