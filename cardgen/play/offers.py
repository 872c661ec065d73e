"""Watching which cards a player could have taken, and which was taken."""

from collections.abc import Callable

from cardgen.play.contract import Gifts
from cardgen.play.match import Episode


def watch_offers(
    episode: Episode, gifts: Gifts, note: Callable[[list[int], int | None], None]
) -> None:
    """At each decision, `note` is given the different cards on offer, and any that is taken."""
    state = episode.state
    places = {at for at, zone in enumerate(state.zones()) if zone.name in gifts.sources}

    def watch(index: int) -> None:
        refs = [move.subject for move in state.moves()]
        cards = [ref.card if ref and ref.zone in places else None for ref in refs]
        note([card for card in dict.fromkeys(cards) if card is not None], cards[index])

    if places:
        episode.watchers.append(watch)
