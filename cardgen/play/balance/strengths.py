"""What each card is worth. Chance says who gets which, so every game is a trial of every card."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cardgen.play.balance.survey import Record
from cardgen.play.bots.arrays import Array, np

_GAMES_AT_A_TIME = 250
# Each pass takes what the other cards explain out of the results.
_PASSES = 3


class Strength(NamedTuple):
    """In shares of a win, over a typical card from its source. It was got in so many `trials`."""

    mean: float
    error: float
    trials: int


def strengths_of(
    records: Sequence[Record], sources: Collection[str], is_one_team: bool
) -> dict[int, Strength]:
    """By card, for those that come at random from these `sources`."""
    totals = Counter[tuple[str, int]]()
    for record in records:
        for (source, card, _), times in record.gains.items():
            if source in sources:
                totals[source, card] += times
    cards = sorted({card for _, card in totals})
    if not cards:
        return {}
    luck = _Luck(records, totals, cards, is_one_team)
    results = np.array([record.results[: 1 if is_one_team else None] for record in records])
    results = results - results.mean(0)
    squares = sum(np.square(each).sum((0, 1)) for _, each in luck.parts())
    means, spread = np.zeros(len(cards)), np.zeros(len(cards))
    # A card that every seat always gets can be held against nothing.
    squares = np.where(squares > 1e-6 * len(records), squares, np.inf)
    for _ in range(_PASSES):
        slopes, spread = np.zeros(len(cards)), np.zeros(len(cards))
        for games, each in luck.parts():
            # The seats of one game share its outcome, so the game is the unit of chance.
            by_game = np.einsum("gsc,gs->gc", each, results[games] - each @ means)
            slopes += by_game.sum(0)
            spread += np.square(by_game).sum(0)
        means += slopes / squares * _step(len(cards))
    trials = Counter[int]()
    for (_, card), times in totals.items():
        trials[card] += times
    # One made-up trial keeps it honest where all the real ones came out alike.
    errors = np.sqrt(spread + 1) / squares
    return {
        card: Strength(float(means[at]), float(errors[at]), trials[card])
        for at, card in enumerate(cards)
        if np.isfinite(squares[at])
    }


def _step(cards: int) -> float:
    """To get one card is not to get another, so a full step for each would go too far."""
    return 1 - 1 / max(cards, 2)


class _Luck:
    """By game, seat and card: the copies that were got, less those that were to be expected."""

    def __init__(
        self,
        records: Sequence[Record],
        totals: Counter[tuple[str, int]],
        cards: list[int],
        is_one_team: bool,
    ) -> None:
        columns = {card: at for at, card in enumerate(cards)}
        rows = {source: at for at, source in enumerate(dict.fromkeys(s for s, _ in totals))}
        self._shares = np.zeros((len(rows), len(cards)))
        for (source, card), times in totals.items():
            self._shares[rows[source], columns[card]] = times
        self._shares /= self._shares.sum(1, keepdims=True)
        self._games, self._seats = len(records), 1 if is_one_team else len(records[0].results)
        self._cells = np.array(
            [
                (game, 0 if is_one_team else seat, rows[source], columns[card], times)
                for game, record in enumerate(records)
                for (source, card, seat), times in record.gains.items()
                if source in rows
            ]
        )

    def parts(self) -> Iterator[tuple[slice, Array]]:
        for start in range(0, self._games, _GAMES_AT_A_TIME):
            end = min(start + _GAMES_AT_A_TIME, self._games)
            low, high = np.searchsorted(self._cells[:, 0], (start, end))
            game, seat, source, card, times = self._cells[low:high].T
            got, drawn = (
                np.zeros((end - start, self._seats, size)) for size in self._shares.shape[::-1]
            )
            np.add.at(got, (game - start, seat, card), times)
            np.add.at(drawn, (game - start, seat, source), times)
            yield slice(start, end), got - drawn @ self._shares
