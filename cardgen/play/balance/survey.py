"""Ordinary games, with a record of who got and who was offered each card."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.model.game import Game
from cardgen.play.balance.taking import card_taken_by
from cardgen.play.match import Episode, Setup, match_for
from cardgen.play.plain.moves import Action
from cardgen.play.tally import Tally

# The early leader is whoever is ahead after this share of the game.
_EARLY = 1 / 3


class Offer(NamedTuple):
    """A card that a seat could have taken, and how many moves had been made."""

    seat: int
    card: int
    is_taken: bool
    moves: int


@dataclass
class Record:
    """One game. Each list has an entry for each seat."""

    number: int
    results: list[float]
    got: list[set[int]]
    offered: list[set[int]]
    taken: list[set[int]]
    winner: int | None
    early_leader: int | None
    moves: int = 0


@dataclass
class Survey:
    tally: Tally
    records: list[Record] = field(default_factory=list)
    offers: Counter[int] = field(default_factory=Counter)
    takes: Counter[int] = field(default_factory=Counter)
    # By card: how far into their games its takes were, added up.
    lateness: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    # Seats by card and the copies that they took.
    copies: Counter[tuple[int, int]] = field(default_factory=Counter)

    def merge(self, other: "Survey") -> None:
        self.tally.merge(other.tally)
        self.records += other.records
        self.offers.update(other.offers)
        self.takes.update(other.takes)
        self.copies.update(other.copies)
        for card, lateness in other.lateness.items():
            self.lateness[card] += lateness

    def add(self, number: int, episode: Episode, taking: frozenset[Action]) -> None:
        observer = _Observer(episode, taking)
        state, offers = episode.play(watch=observer.note), observer.offers
        seats, gains = range(state.players), state.usage().gains
        takes = [offer for offer in offers if offer.is_taken]
        self.tally.add(state)
        self.offers.update(offer.card for offer in offers)
        self.takes.update(take.card for take in takes)
        for (_, card), copies in Counter((take.seat, take.card) for take in takes).items():
            self.copies[card, copies] += 1
        for take in takes:
            self.lateness[take.card] += take.moves / len(episode.history)
        winners = [seat for seat in seats if state.has_won(seat)]
        record = Record(
            number,
            results=[state.result(seat) for seat in seats],
            got=[{gain.card for gain in gains if gain.seat == seat} for seat in seats],
            offered=[{offer.card for offer in offers if offer.seat == seat} for seat in seats],
            taken=[{take.card for take in takes if take.seat == seat} for seat in seats],
            winner=winners[0] if len(winners) == 1 < len(seats) else None,
            early_leader=_early_leader(observer.standings),
            moves=len(episode.history),
        )
        self.records.append(record)


class _Observer:
    """`standings` has those of each round."""

    def __init__(self, episode: Episode, taking: frozenset[Action]) -> None:
        self._episode, self._taking = episode, taking
        self.offers: list[Offer] = []
        self.standings: list[Sequence[float]] = []

    def note(self, index: int) -> None:
        state, moves = self._episode.state, len(self._episode.history)
        if state.round > len(self.standings) and (standings := state.standings()):
            self.standings.append(standings)
        if self._taking:
            cards = [card_taken_by(move, self._taking) for move in state.moves()]
            for card in dict.fromkeys(cards):
                if card is not None:
                    self.offers.append(Offer(state.seat, card, card == cards[index], moves))


def survey(shared: tuple[Game, Setup], taking: frozenset[Action], numbers: range) -> Survey:
    match = match_for(*shared)
    found = Survey(Tally(match.setup.players))
    for number in numbers:
        found.add(number, Episode(match, number), taking)
    return found


def _early_leader(standings: Sequence[Sequence[float]]) -> int | None:
    if len(standings) * _EARLY < 1:
        return None
    early = standings[int(len(standings) * _EARLY)]
    return early.index(max(early)) if early.count(max(early)) == 1 else None
