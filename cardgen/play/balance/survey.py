"""Games for a study of balance, with a record of who got each card and how they did."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from cardgen.model.game import Game
from cardgen.play.contract import Gifts, State
from cardgen.play.match import Episode, Match, Setup, match_for, play_together
from cardgen.play.offers import watch_offers
from cardgen.play.plain.events import Gain
from cardgen.play.plain.moves import Action
from cardgen.play.workers import Workers, batches

# The early leader is whoever is ahead after this share of the game.
_EARLY = 1 / 3
# Shares of the offers of a card: below the first it is seldom taken, and above the second gladly.
SELDOM = 0.05
GLADLY = 0.15


class Record(NamedTuple):
    """One game: each seat's share of the win, and each card that was gained, with how often."""

    results: list[float]
    gains: Mapping[Gain, int]


@dataclass
class Habits:
    """What bots did in ordinary games. Each counter of one number is by card."""

    offers: Counter[int] = field(default_factory=Counter)
    takes: Counter[int] = field(default_factory=Counter)
    # The same, for seats that had already taken all the cards that might have been gifts.
    late_offers: Counter[int] = field(default_factory=Counter)
    late_takes: Counter[int] = field(default_factory=Counter)
    # In hundredths of their games: how late its takes were, added up.
    lateness: Counter[int] = field(default_factory=Counter)
    # Seats by card and the copies that they took.
    copies: Counter[tuple[int, int]] = field(default_factory=Counter)
    # Games that had one winner: by whether that was the first seat, and the early leader.
    first_seat: Counter[bool] = field(default_factory=Counter)
    early_leader: Counter[bool] = field(default_factory=Counter)

    def taken(self, card: int) -> float | None:
        return self.takes[card] / self.offers[card] if self.offers[card] else None

    def taken_late(self, card: int) -> float:
        return self.late_takes[card] / max(self.late_offers[card], 1)


@dataclass
class Survey:
    records: list[Record] = field(default_factory=list)
    habits: Habits = field(default_factory=Habits)
    # Choices among players' cards that may be declined, by their action and the card last played.
    open_choices: Counter[tuple[Action, int]] = field(default_factory=Counter)
    dealt_from: set[str] = field(default_factory=set)
    broken: int = 0

    def merge(self, other: "Survey") -> None:
        self.records += other.records
        self.open_choices.update(other.open_choices)
        self.dealt_from |= other.dealt_from
        self.broken += other.broken
        for name, counts in vars(other.habits).items():
            getattr(self.habits, name).update(counts)


def survey(
    workers: Workers,
    match: Match,
    gifts: Gifts,
    numbers: range,
    has_gifts: bool,
    shows: tuple[float, float],
) -> Survey:
    found = Survey()
    jobs = [(own, has_gifts) for own in batches(numbers, bool(match.setup.weights))]
    for part in workers.map(_surveyed, (match.game, match.setup, gifts), jobs, shows=shows):
        found.merge(part)
    return found


def _surveyed(shared: tuple[Game, Setup, Gifts], numbers: range, has_gifts: bool) -> Survey:
    game, setup, gifts = shared
    match, found = match_for(game, setup), Survey()
    episodes = [Episode(match, n, gifts=gifts if has_gifts else None) for n in numbers]
    watchers = []
    for each in episodes:
        if has_gifts:
            each.watchers.append(partial(_note_an_open_choice, each.state, found.open_choices))
        else:
            watchers.append(_Watcher(each, gifts, found.habits))
    for episode in play_together(episodes):
        state = episode.state
        found.dealt_from |= state.dealt_from()
        if state.outcome is None:
            found.broken += 1
        else:
            results = [state.result(seat) for seat in range(state.players)]
            found.records.append(Record(results, Counter(state.usage().gains)))
    for watcher in watchers:
        watcher.finish()
    return found


def _note_an_open_choice(state: State, found: Counter[tuple[Action, int]], _: int) -> None:
    moves = state.moves()
    zone = moves[0].subject and moves[0].subject.zone
    is_held = isinstance(zone, int) and state.zones()[zone].owner is not None
    if len(moves) > 2 and is_held and any(move.action.is_a_pass for move in moves):
        plays = state.usage().plays
        found[moves[0].action, plays[-1] if plays else -1] += 1


class _Watcher:
    def __init__(self, episode: Episode, gifts: Gifts, habits: Habits) -> None:
        self._episode, self._habits = episode, habits
        # Each take's seat, card and number of moves, and the standings at the start of each round.
        self._takes: list[tuple[int, int, int]] = []
        self._standings: list[Sequence[float]] = []
        self._early_takes_left = [gifts.first] * episode.state.players
        watch_offers(episode, gifts, self._note_an_offer)
        episode.watchers.append(self._note_standings)

    def _note_an_offer(self, offered: list[int], taken: int | None) -> None:
        habits, seat = self._habits, self._episode.state.seat
        is_late = self._early_takes_left[seat] <= 0
        habits.offers.update(offered)
        if is_late:
            habits.late_offers.update(offered)
        if taken is not None:
            habits.takes[taken] += 1
            habits.late_takes[taken] += is_late
            self._early_takes_left[seat] -= 1
            self._takes.append((seat, taken, len(self._episode.history)))

    def _note_standings(self, _: int) -> None:
        state = self._episode.state
        if state.round > len(self._standings) and (standings := state.standings()):
            self._standings.append(standings)

    def finish(self) -> None:
        state, habits = self._episode.state, self._habits
        for (_, card), copies in Counter(take[:2] for take in self._takes).items():
            habits.copies[card, copies] += 1
        for _, card, moves in self._takes:
            habits.lateness[card] += 100 * moves // len(self._episode.history)
        winners = [seat for seat in range(state.players) if state.has_won(seat)]
        if len(winners) == 1 < state.players:
            habits.first_seat[winners == [0]] += 1
            if (leader := _early_leader(self._standings)) is not None:
                habits.early_leader[winners == [leader]] += 1


def _early_leader(standings: Sequence[Sequence[float]]) -> int | None:
    if len(standings) * _EARLY < 1:
        return None
    early = standings[int(len(standings) * _EARLY)]
    return early.index(max(early)) if early.count(max(early)) == 1 else None
