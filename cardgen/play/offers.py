"""Counting how often each card could have been taken, and how often it was."""

from collections import Counter
from collections.abc import Callable

from cardgen.play.contract import Gifts
from cardgen.play.match import Episode


def note_offers(
    episode: Episode,
    gifts: Gifts,
    offers: Counter[int],
    takes: Counter[int],
    on_a_take: Callable[[int], None] | None = None,
) -> None:
    """As the game goes on."""
    state = episode.state
    places = {at for at, zone in enumerate(state.zones()) if zone.name in gifts.sources}

    def watch(index: int) -> None:
        refs = [move.subject for move in state.moves()]
        cards = [ref.card if ref and ref.zone in places else None for ref in refs]
        offers.update(card for card in dict.fromkeys(cards) if card is not None)
        if (card := cards[index]) is not None:
            takes[card] += 1
            if on_a_take:
                on_a_take(card)

    if places:
        episode.watchers.append(watch)
