"""A deck to draw from."""

from collections.abc import Collection, Iterable, Iterator
from random import Random

from cardgen.model.game import Card
from cardgen.play.python.log import Log

# Favored cards come up soon, but not always first, so they meet the game in many states.
_FAVORED_CHANCE = 0.5


class Pile:
    """A shuffled deck with its discards, which refill it when it runs out.

    A draw takes a card at random, unless some are on `top`: those that were peeked at or put back.
    `favored` cards tend to come first: that is how the checker gives a rare card its chance.
    """

    __slots__ = ("_favored", "_log", "_refills", "_rng", "cards", "discards", "name", "top")

    def __init__(
        self,
        name: str,
        cards: Iterable[Card],
        rng: Random,
        log: Log,
        favored: Collection[Card],
        refills: bool = True,
    ) -> None:
        self.name = name
        log.piles.add(name)
        self.cards = list(cards)
        self.discards: list[Card] = []
        # In the order in which they will be drawn.
        self.top: list[Card] = []
        self._rng = rng
        self._log = log
        self._favored = favored
        self._refills = refills

    def draw(self, seat: int | None) -> Card | None:
        """A card for this seat or for nobody, or None if there is none even among the discards."""
        if self._log.is_narrated:
            self._log.catch_up()
        card = self.top.pop(0) if self.top else self._at_random()
        if card is not None and seat is not None:
            self._log.draws.append((self.name, card, seat))
        return card

    def peek(self, count: int = 1) -> list[Card]:
        """The next cards to be drawn, which stay in the pile."""
        while len(self.top) < count and (card := self._at_random()):
            self.top.append(card)
        return self.top[:count]

    def shuffle(self) -> None:
        """Forget the order of those on top."""
        self.cards += self.top
        self.top.clear()

    def _at_random(self) -> Card | None:
        cards = self.cards
        if not cards:
            if not (self.discards and self._refills):
                return None
            cards += self.discards
            self.discards.clear()
            self._log.catch_up()
        index = self._favored_index() if self._favored else int(self._rng.random() * len(cards))
        card = cards[index]
        cards[index] = cards[-1]
        cards.pop()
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
        return iter(self.top + self.cards + self.discards)
