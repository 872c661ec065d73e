"""A game played again on the same seed, with one thing changed for one seat."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Literal, NamedTuple

from cardgen.base.findings import GameError
from cardgen.model.game import Game
from cardgen.play.balance.survey import Record
from cardgen.play.balance.taking import card_taken_by
from cardgen.play.contract import Agent, AgentMaker, Decision, State
from cardgen.play.learning.curiosity import card_used_by
from cardgen.play.match import Episode, Match, Setup, match_for
from cardgen.play.plain.moves import Action

Way = Literal["swap", "ban", "force", "try"]
# A game with a swapped card is given up after this many times its moves, and so many more.
_LONGEST_TIMES = 10
_LONGEST_MORE = 1000


class Trial(NamedTuple):
    """`way` is `swap` for a card that was dealt, which becomes the `other`.

    It is `ban` for one that the seat took, and `force` for one that it passed over. It is `try` if
    no seat ever took it: the bot may not have learnt to use such a card, and so is made to.
    """

    number: int
    seats: tuple[int, ...]
    card: int
    way: Way
    other: int
    before: float
    moves_before: int = 0


def trials_of(
    card: int, records: Sequence[Record], peers: Sequence[int], is_taken: bool, is_a_team: bool
) -> list[Trial]:
    """One or two for each game that brought it out. `peers` has an entry for each copy of them."""
    if not (is_taken or peers):
        return []
    trials, rng = [], Random(card)
    most_seats = 1 if is_a_team else 2
    unchosen: Way = "force" if any(card in own for each in records for own in each.taken) else "try"
    for record in records:
        met = record.offered if is_taken else record.got
        seats = [seat for seat, cards in enumerate(met) if card in cards]
        rng.shuffle(seats)
        for seat in seats[:most_seats]:
            way: Way = "swap" if not is_taken else "ban" if card in record.taken[seat] else unchosen
            other = rng.choice(peers) if way == "swap" else card
            # A team does without a card only if all of its seats do.
            changed = tuple(range(len(met))) if is_a_team and way != unchosen else (seat,)
            trials.append(
                Trial(record.number, changed, card, way, other, record.results[seat], record.moves)
            )
    return trials


class _Restricted(Agent):
    def __init__(
        self, usual: AgentMaker, trial: Trial, taking: frozenset[Action], rng: Random, state: State
    ) -> None:
        super().__init__(rng)
        self._usual, self._trial, self._taking = usual(rng, state), trial, taking
        self._is_owed = trial.way != "ban"

    def choose(self, decision: Decision) -> int:
        moves, card = decision.moves(), self._trial.card
        takes = [at for at in decision.options if card_taken_by(moves[at], self._taking) == card]
        if takes and self._trial.way == "ban":
            decision = decision.among([at for at in decision.options if at not in takes] or takes)
        # It is asked either way, so that its luck stays in step with the first game's.
        usual = self._usual.choose(decision)
        if takes and self._is_owed:
            self._is_owed = False
            return takes[0]
        if self._trial.way == "try" and moves[usual].action.is_a_pass:
            zones = decision.zones()
            return next(
                (at for at in decision.options if card_used_by(moves[at], zones) == card), usual
            )
        return usual


def gains(
    shared: tuple[Game, Setup], taking: frozenset[Action], trials: Sequence[Trial]
) -> list[float | None]:
    """For each, the seat's result with the card less its result without."""
    match = match_for(*shared)
    return [
        _gain_by_a_swap(match, trial) if trial.way == "swap" else _gain(match, taking, trial)
        for trial in trials
    ]


def _gain_by_a_swap(match: Match, trial: Trial) -> float | None:
    """None if the game cannot do without the card, as when it is one of a pair."""
    swaps = {(trial.card, seat): trial.other for seat in trial.seats}
    most = _LONGEST_TIMES * trial.moves_before + _LONGEST_MORE
    try:
        state = Episode(match, trial.number, swaps=swaps, most_moves=most).play()
    except GameError:
        return None
    return trial.before - state.result(trial.seats[0])


def _gain(match: Match, taking: frozenset[Action], trial: Trial) -> float:
    bots = list(match.bots)
    for seat in trial.seats:
        bots[seat] = partial(_Restricted, bots[seat], trial, taking)
    after = match.play(trial.number, bots).result(trial.seats[0])
    return trial.before - after if trial.way == "ban" else after - trial.before
