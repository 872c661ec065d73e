"""Measuring cards, with more games until the margins are small enough."""

import statistics
from collections import Counter
from functools import cached_property

from cardgen.play.balance.strengths import Strength, strengths_of
from cardgen.play.balance.survey import Survey, survey
from cardgen.play.contract import GIFT, Gifts
from cardgen.play.estimates import strict_z
from cardgen.play.match import Episode, Match
from cardgen.play.plain.moves import Action
from cardgen.play.workers import Workers

MOST_ROUNDS = 6
# As a share of a win.
_GOOD_MARGIN = 0.031
# Where there are gifts, this share of a round's games is first played without them.
_ORDINARY = 0.4
# A choice is a card's own if it nearly always follows that card.
_NEARLY_ALL = 0.95


class Study:
    """Cards are known by their ids. A round has so many `games`, numbered from the `first`."""

    def __init__(
        self, workers: Workers, match: Match, gifts: Gifts, games: int, first: int = 1
    ) -> None:
        self.workers, self.match, self.gifts, self.games = workers, match, gifts, games
        self.survey, self._next = Survey(), first
        self.strengths: dict[int, Strength] = {}

    def measure_all(self) -> None:
        if self.gifts.cards:
            self._play(max(round(self.games * _ORDINARY), 1), False, (0, 0.1))
        for done in range(MOST_ROUNDS):
            self.play_a_round(
                (0.1 + 0.9 * done / MOST_ROUNDS, 0.1 + 0.9 * (done + 1) / MOST_ROUNDS)
            )
            margins = [self.margin(card) for card in self.strengths]
            if (
                not margins
                or statistics.quantiles([*margins, margins[0]], n=10)[-1] <= _GOOD_MARGIN
            ):
                return

    def play_a_round(self, shows: tuple[float, float]) -> None:
        self._play(self.games, bool(self.gifts.cards), shows)
        records, is_one_team = self.survey.records, self.match.is_one_team
        dealt = strengths_of(records, self.survey.dealt_from, is_one_team)
        # A card that players choose may come to them again from their own decks.
        self.strengths = {card: own for card, own in dealt.items() if not self.is_taken(card)}
        self.strengths |= strengths_of(records, [GIFT], is_one_team)

    def _play(self, games: int, has_gifts: bool, shows: tuple[float, float]) -> None:
        numbers = range(self._next, self._next + games)
        self.survey.merge(survey(self.workers, self.match, self.gifts, numbers, has_gifts, shows))
        self._next = numbers.stop

    @cached_property
    def starters(self) -> set[int]:
        """The cards that can be taken, and that players also begin with."""
        seen = Episode(self.match, 1).state.observe(None)
        views = (
            view
            for zone, view in zip(seen.zones, seen.views, strict=True)
            if zone.owner is not None
        )
        return {card for view in views for card in view.known if self.is_taken(card)}

    def is_taken(self, card: int) -> bool:
        return card in self.gifts.cards

    def margin(self, card: int) -> float:
        """These hold for all the cards together."""
        return min(strict_z(len(self.strengths)) * self.strengths[card].error, 1.0)

    def with_open_choices(self) -> set[int]:
        """The cards that let their player choose among cards, or choose none."""
        counts, totals = self.survey.open_choices, Counter[Action]()
        for (action, _), count in counts.items():
            totals[action] += count
        return {
            card for (action, card), count in counts.items() if count > _NEARLY_ALL * totals[action]
        }
