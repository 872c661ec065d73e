"""What a learner starts from. Games at random show which features a game has, and how they vary."""

import statistics
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from cardgen.play.bots.arrays import Array, np
from cardgen.play.bots.card_features import layout_for
from cardgen.play.bots.features import Features, group_width
from cardgen.play.bots.layout import FeatureLayout
from cardgen.play.bots.network import Network
from cardgen.play.bots.noting import Noter, places_among
from cardgen.play.bots.weights import Scale, Weights
from cardgen.play.contract import Decision, Gifts, State
from cardgen.play.match import Episode, Match

_MOST_GAMES = 100
_FEWEST_GAMES = 12
_ENOUGH_MOVES = 10_000
_SAMPLES = 1500
_MOST_IN_FOCUS = 2
_MOST_OPEN = 3
_MOST_GROUPS = 12


def first_weights(match: Match, gifts: Gifts) -> Weights:
    """The match's bots move at random."""
    cards, players = match.rules.cards, match.setup.players
    start = Episode(match, 1).state
    layout = layout_for(cards, places_among(start.zones(), players))
    layout.copies, layout.in_focus = copies_in(start), _in_focus(start, layout)
    layout.unbeaten = _unbeaten(start, layout)
    if layout.unbeaten:
        layout.groups = min(len({card.values.get(layout.group) for card in cards}), _MOST_GROUPS)

    noter, decisions = Noter(cards, layout, is_growing=True), Counter[tuple[int, int]]()

    def note(episode: Episode, _: int) -> None:
        decisions[episode.number, episode.state.seat] += 1
        noter.notes_on([Decision(episode.state)])

    leads = [lead for state in _games(match, gifts, note) for lead in _leads(state)]
    features, tables, moves = Features(cards, layout, np.float32), [], []
    rng, share = Random(0), _SAMPLES / max(decisions.total(), 1)

    def sample(episode: Episode, _: int) -> None:
        if rng.random() < share:
            seen = features.of([Decision(episode.state)])[0]
            tables.append(seen.tables)
            moves.append(seen.moves)

    for _ in _games(match, gifts, sample):
        pass
    # A card that no game at random has offered may yet be the one to choose.
    of_tables, of_moves = _scale_of(tables, 0), _scale_of(moves, len(layout.traits))
    network = Network.new(
        len(of_tables.kept), len(of_moves.kept), group_width(layout), match.setup.seed % 2**64
    )
    typical = statistics.fmean(decisions.values()) if decisions else 0
    spread = statistics.pstdev(leads) if leads else 0
    return Weights(layout, of_tables, of_moves, network.flat, typical, spread or 1.0)


def _games(match: Match, gifts: Gifts, watch: Callable[[Episode, int], None]) -> Iterator[State]:
    """The first have no gifts, so that a fault of the rules is shown in a game that replays."""
    moves = 0
    for number in range(1, _MOST_GAMES + 1):
        if number > _FEWEST_GAMES and moves > _ENOUGH_MOVES:
            return
        episode = Episode(match, number, gifts=gifts if number > _FEWEST_GAMES // 2 else None)
        episode.watchers.append(partial(watch, episode))
        if episode.try_to_play():
            yield episode.state
        moves += len(episode.history)


def _leads(state: State) -> list[float]:
    return [
        state.lead(seat) if any(state.scores() or ()) else state.lead_so_far(seat)
        for seat in range(state.players)
    ]


def copies_in(state: State) -> dict[str, int]:
    """Everyone knows what is in the box, though not where."""
    copies = Counter[str]()
    for view in state.observe(None).views:
        for card, count in zip(view.known, view.copies or [1] * len(view.known), strict=True):
            copies[state.rules.cards[card].name] += count
    return dict(copies)


def _in_focus(state: State, layout: FeatureLayout) -> list[int]:
    """Shared zones that lie open, such as a trick, an offer or a discard pile."""
    shared = (z for z in state.zones() if z.owner is None and z.seen_by == "everyone")
    names = dict.fromkeys(zone.name for zone in shared if not (zone.has_piles or zone.part))
    in_play = {zone.name for zone in state.zones() if zone.in_play}
    best = sorted(names, key=lambda name: name not in in_play)[:_MOST_IN_FOCUS]
    return [layout.places.index((name, -1)) for name in best]


def _unbeaten(state: State, layout: FeatureLayout) -> list[tuple[int, int]]:
    """The seat's hand, and the cards that it has not seen, each against the open places."""
    cards = state.rules.cards
    most_have_effects = 2 * sum(bool(card.effects) for card in cards) > len(cards)
    if most_have_effects or not (layout.group and layout.rank):
        return []
    audiences = {zone.name: "" if zone.has_piles else zone.seen_by for zone in state.zones()}
    places = [(at, audiences[name], whose) for at, (name, whose) in enumerate(layout.places)]
    hands = [at for at, audience, whose in places if audience == "owner" and whose == 0][:1]
    in_the_open = [at for at, audience, whose in places if audience == "everyone" and whose < 2]
    unseen = len(places) + 1
    pairs = [(own, other) for other in in_the_open[:_MOST_OPEN] for own in (*hands, unseen)]
    return [*pairs, *((hand, unseen) for hand in hands)]


def _scale_of(parts: list[Array], always: int) -> Scale:
    rows = np.vstack(parts) if parts else np.zeros((1, 0), np.float32)
    greatest = np.abs(rows).max(0)
    greatest[:always] = 1
    kept = np.flatnonzero(greatest)
    # What is rare at random may be usual in good play, so no spread is taken to be tiny.
    spreads = np.maximum(rows.std(0), greatest / 4)
    return Scale(kept, rows.mean(0)[kept], spreads[kept])
