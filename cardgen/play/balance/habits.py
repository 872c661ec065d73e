"""What a bot likes, in words, from what it did."""

from collections.abc import Iterator

from cardgen.play.balance.study import Study
from cardgen.text.english import number_word

_MOST_LIKES = 6
# Shares of the offers of a card, of a game's moves, and of the seats that took a card.
NEVER = 0.01
_GLADLY = 0.15
_EARLY = 0.35
_LATE = 0.65
_NEARLY_ALL = 0.9
_MOST_COPIES_NAMED = 3


def likes_of(study: Study) -> Iterator[str]:
    survey, cards = study.survey, study.match.game.cards
    wanted = sorted(
        (c for c in survey.offers if (study.taken(c) or 0) >= _GLADLY),
        key=lambda c: -(study.taken(c) or 0),
    )
    for card in wanted[:_MOST_LIKES]:
        lateness = survey.lateness[card] / survey.takes[card]
        when = " early" if lateness < _EARLY else " late" if lateness > _LATE else ""
        seats = {copies: count for (own, copies), count in survey.copies.items() if own == card}
        few = (n for n in range(1, _MOST_COPIES_NAMED + 1) if _share_up_to(seats, n) >= _NEARLY_ALL)
        most = next((f", and at most {number_word(n)}" for n in few if cards[card].count > n), "")
        yield f"takes {cards[card].name}{when}{most} ({study.taken(card):.0%} of offers)"


def _share_up_to(seats: dict[int, int], copies: int) -> float:
    return sum(count for own, count in seats.items() if own <= copies) / sum(seats.values())
