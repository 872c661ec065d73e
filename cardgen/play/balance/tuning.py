"""The smallest change to one number that brings a card into line."""

from dataclasses import replace
from typing import NamedTuple

from cardgen.model.balance import Suggestion
from cardgen.play.balance.study import Measure, Study, distance_out_of_line
from cardgen.play.estimates import Z
from cardgen.play.learning.stages import learn_again
from cardgen.play.match import Match
from cardgen.play.tunables import Tunable, with_a_change

# As shares of the study's games: for a try, for learning again, and for the confirmation.
_TRY = 0.12
_RELEARNING = 0.6
_CONFIRMATION = 0.35
_MOST_TUNABLES = 3
_FARTHEST = 12
_MOST_CONFIRMATIONS = 4
_FEWEST_GAMES = 100
# The confirmation's games are numbered apart from all that led to it.
_FRESH = 2**42


class _Option(NamedTuple):
    """`doubts` counts the signs that it will not do, which put it behind the others."""

    doubts: int
    steps: int
    tunable: Tunable


class Tuning:
    def __init__(self, study: Study, card: int) -> None:
        self._study, self._index = study, card
        self._game = study.match.game
        self._card = self._game.cards[card]
        self._sign = 1 if study.measures[card].mean > study.centre(card) else -1
        # Its peers look worse than they are beside a card that is too strong, and the reverse.
        self._centre = self._sign * max(self._sign * study.centre(card), 0)
        self._tolerance = study.tolerance(card)

    def suggestion(self) -> Suggestion | None:
        """Only a change that has been confirmed: one that overshoots is no cure."""
        tunables = self._study.match.rules.tunables(self._index)
        usable = [tunable for tunable in tunables if self._reach(tunable)]
        # The first that the rules list, and whichever have the most to give.
        largest = sorted(usable[1:], key=lambda tunable: -tunable.number)
        chosen = [*usable[:1], *largest][:_MOST_TUNABLES]
        options = [option for tunable in chosen if (option := self._least_enough(tunable))]
        for tried in range(1, _MOST_CONFIRMATIONS + 1):
            if not options:
                break
            options.sort(key=lambda option: (option.doubts, option.steps))
            doubts, steps, tunable = options.pop(0)
            own = self._measure(tunable, steps, _CONFIRMATION, _FRESH * tried)
            if self._is_too_little(own):
                if steps < self._reach(tunable):
                    options.append(_Option(doubts + 1, steps + 1, tunable))
                elif not doubts and self._may_be_chance(own):
                    options.append(_Option(1, steps, tunable))
            elif not self._is_too_much(own):
                old = self._card.fields[tunable.field] if tunable.at else tunable.number
                header = self._game.decks[self._card.deck].header(tunable.field)
                return Suggestion(
                    header, old, self._value(tunable, steps), own.mean * 100, Z * own.error * 100
                )
        return None

    def _is_too_little(self, own: Measure) -> bool:
        """Beyond its error, so that chance does not ask for a larger change than is needed."""
        return self._sign * (own.mean - self._centre) > max(self._tolerance, own.error * 1.3)

    def _may_be_chance(self, own: Measure) -> bool:
        """Where no larger change is left, one narrow miss does not rule this one out."""
        return self._sign * (own.mean - self._centre) <= self._tolerance + Z * own.error

    def _is_too_much(self, own: Measure) -> bool:
        """Whether it is now as clearly out of line on the other side."""
        distance = distance_out_of_line(own.mean, self._study.centre(self._index))
        return -self._sign * distance > self._tolerance + Z * own.error

    def _reach(self, tunable: Tunable) -> int:
        """A cost or a number in the text goes down to 0, and any other to 1."""
        if self._sign * tunable.worth < 0:
            return _FARTHEST
        least = 1 if tunable.worth > 0 and not tunable.at else 0
        return max(min(tunable.number - least, _FARTHEST * 3), 0)

    def _value(self, tunable: Tunable, steps: int) -> int | str:
        return tunable.changed(self._card, -self._sign * tunable.worth * steps)

    def _least_enough(self, tunable: Tunable) -> _Option | None:
        """By bisection, with the bot as it is. None if the largest change is not enough."""
        low, high = 0, self._reach(tunable)
        found = None
        while high - low > 1 or not found:
            steps = (low + high + 1) // 2
            own = self._measure(tunable, steps, _TRY)
            if not self._is_too_little(own):
                high, found = steps, _Option(2 * self._is_too_much(own), steps, tunable)
            elif steps == high:
                return _Option(1, steps, tunable) if self._may_be_chance(own) else None
            else:
                low = steps
        return found

    def _measure(self, tunable: Tunable, steps: int, share: float, first: int = 1) -> Measure:
        """On fresh games, the bot learns again first."""
        study, setup = self._study, self._study.match.setup
        game = with_a_change(self._game, self._index, tunable.field, self._value(tunable, steps))
        games = max(int(study.games * share), _FEWEST_GAMES)
        if first > 1 and setup.weights:
            episodes = int(study.games * _RELEARNING)
            setup = replace(setup, weights=learn_again(study.workers, game, setup, episodes))
        variant = Study(study.workers, Match(game, setup), games, first)
        variant.measure([self._index], games)
        return variant.measures[self._index]
