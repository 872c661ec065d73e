"""Where players choose their cards, some are swapped at random, to see what each is worth."""

from collections import Counter
from functools import partial

from cardgen.play.bots.finding import RANDOM_BOT
from cardgen.play.contract import Gifts, State
from cardgen.play.match import Episode, Match
from cardgen.play.plain.events import Gain

_SAMPLE_GAMES = 8


def gifts_for(match: Match) -> Gifts:
    """They are of any card that lies where cards are taken from, though nobody could afford it."""
    at_random = match.played_by(RANDOM_BOT)
    gains, lying = list[Gain](), dict[str, set[int]]()
    for number in range(1, _SAMPLE_GAMES + 1):
        episode = Episode(at_random, number)
        if match.rules.can_give:
            episode.watchers.append(partial(_note_where_cards_lie, episode.state, lying))
        gains += episode.play().usage().gains
    if not match.rules.can_give:
        return Gifts(frozenset(gain.source for gain in gains) - episode.state.dealt_from())
    sources = _chosen_from(gains, episode.state)
    cards = {gain.card for gain in gains if gain.source in sources}
    cards.update(c for name in sources for c in lying.get(name, ()) if c < len(match.game.cards))
    return Gifts(sources, tuple(sorted(cards)))


def _note_where_cards_lie(state: State, lying: dict[str, set[int]], _: int) -> None:
    seen = state.observe(None)
    for zone, view in zip(seen.zones, seen.views, strict=True):
        lying.setdefault(zone.name, set()).update(view.known)


def _chosen_from(gains: list[Gain], state: State) -> frozenset[str]:
    """Zones that can be seen into, unless most of what comes from them has been dealt before."""
    face_down = state.dealt_from()
    dealt = {gain.card for gain in gains if gain.source in face_down}
    piles = {zone.name for zone in state.zones() if zone.has_piles}
    balance = Counter[str]()
    for gain in gains:
        balance[gain.source] += -1 if gain.card in dealt and gain.source not in piles else 1
    return frozenset(+balance) - face_down
