"""A game played again on the same seed, with one thing changed for one seat."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from cardgen.model.game import Card, Game
from cardgen.play.balance.survey import Record, match_of, result_of
from cardgen.play.bots.curiosity import card_used_by
from cardgen.play.contract import Bot, Ruleset
from cardgen.play.language.pieces import Move
from cardgen.play.language.ruleset import WrittenRules
from cardgen.play.log import Log
from cardgen.play.match import Setup


class Trial(NamedTuple):
    """`way` is `swap` for a card that was dealt, which becomes the `other`.

    It is `ban` for one that the seat took, and `force` for one that it passed over. It is `try` if
    no seat ever took it: the bot may not have learnt to use such a card, and so is made to.
    """

    number: int
    seat: int
    card: int
    way: str
    other: int
    before: float


def trials_of(
    card: int, records: Sequence[Record], peers: Sequence[int], is_taken: bool, is_a_team: bool
) -> list[Trial]:
    """One or two for each game that brought it out. `peers` has an entry for each copy of them."""
    trials, rng = [], Random(card)
    unchosen = "force" if any(card in own for each in records for own in each.taken) else "try"
    for record in records:
        met = record.offered if is_taken else record.got
        seats = [seat for seat, cards in enumerate(met) if card in cards]
        rng.shuffle(seats)
        for seat in seats[: 1 if is_a_team else 2] if is_taken or peers else ():
            way = "swap" if not is_taken else "ban" if card in record.taken[seat] else unchosen
            other = rng.choice(peers) if way == "swap" else card
            place = -1 if is_a_team and way != unchosen else seat
            trials.append(Trial(record.number, place, card, way, other, record.results[seat]))
    return trials


class _Restricted(Bot):
    def __init__(self, usual: Bot, card: Card, taking: frozenset[int], way: str) -> None:
        super().__init__(usual.rng)
        self._usual, self._card, self._taking = usual, card, taking
        self._is_banned, self._is_owed, self._must_use = way == "ban", way != "ban", way == "try"

    def _takes(self, move: Move) -> bool:
        return move[0].index in self._taking and move[1].face.card is self._card

    def _uses(self, move: Move) -> bool:
        piece = card_used_by(move)
        return bool(piece and piece.face.card is self._card)

    def choose(self, view: Any, moves: Sequence[Move]) -> Any:
        if self._is_banned:
            moves = [move for move in moves if not self._takes(move)] or moves
        # It is asked either way, so that its luck stays in step with the first game's.
        usual = self._usual.choose(view, moves)
        if self._is_owed and (forced := next(filter(self._takes, moves), None)):
            self._is_owed = False
            return forced
        if self._must_use and WrittenRules.is_a_pass(usual):
            return next(filter(self._uses, moves), usual)
        return usual


def gains(game: Game, setup: Setup, taking: frozenset[int], trials: Sequence[Trial]) -> list[float]:
    """For each, the seat's result with the card less its result without. A seat of -1 is all."""
    match, cards, found = match_of(game, setup), game.cards, []
    for trial in trials:
        log, bots, card = Log(), list(match.bots), cards[trial.card]
        seats = range(setup.players) if trial.seat < 0 else [trial.seat]
        if trial.way == "swap":
            swaps = dict.fromkeys(((card, seat) for seat in seats), cards[trial.other])
            log.swap = lambda drawn, seat, own=swaps: own.get((drawn, seat), drawn)
        for seat in seats if trial.way != "swap" else ():

            def restricted(rng: Random, state: Ruleset, own: Trial = trial, at: int = seat) -> Bot:
                return _Restricted(match.bots[at](rng, state), cards[own.card], taking, own.way)

            bots[seat] = restricted
        after = result_of(match.play(trial.number, log, bots=bots), seats[0])
        found.append(trial.before - after if trial.way in ("swap", "ban") else after - trial.before)
    return found
