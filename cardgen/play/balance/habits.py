"""What a bot likes, in words, from what it did."""

from collections.abc import Iterator, Sequence

from cardgen.model.game import Card
from cardgen.play.balance.survey import GLADLY, Habits
from cardgen.text.english import number_word

_MOST_LIKES = 6
# Shares of a game's moves, and of the seats that took a card.
_EARLY = 0.35
_LATE = 0.65
_NEARLY_ALL = 0.9
_MOST_COPIES_NAMED = 3


def likes_of(habits: Habits, cards: Sequence[Card]) -> Iterator[str]:
    taken = {card: habits.taken(card) or 0 for card in sorted(habits.offers) if card < len(cards)}
    wanted = sorted((card for card in taken if taken[card] >= GLADLY), key=lambda c: -taken[c])
    for card in wanted[:_MOST_LIKES]:
        lateness = habits.lateness[card] / habits.takes[card] / 100
        when = " early" if lateness < _EARLY else " late" if lateness > _LATE else ""
        seats = {copies: count for (own, copies), count in habits.copies.items() if own == card}
        few = (n for n in range(1, _MOST_COPIES_NAMED + 1) if _share_up_to(seats, n) >= _NEARLY_ALL)
        most = next((f", and at most {number_word(n)}" for n in few if cards[card].count > n), "")
        yield f"takes {cards[card].name}{when}{most} ({taken[card]:.0%} of offers)"


def _share_up_to(seats: dict[int, int], copies: int) -> float:
    return sum(count for own, count in seats.items() if own <= copies) / sum(seats.values())
