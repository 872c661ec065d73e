"""The smallest change to one number that brings a card into line."""

from dataclasses import replace
from typing import NamedTuple

from cardgen.model.balance import Suggestion
from cardgen.play.balance.study import Measure, Study, distance_out_of_line
from cardgen.play.balance.survey import match_of
from cardgen.play.balance.variants import Dial, dials_of, with_a_change
from cardgen.play.bots.learning import learn_again
from cardgen.play.estimates import Z
from cardgen.play.language.ruleset import written_rules

# As shares of the study's games: for a try, for learning again, and for the confirmation.
_TRY, _RELEARNING, _CONFIRMATION = 0.12, 0.6, 0.35
_MOST_DIALS, _FARTHEST, _MOST_CONFIRMATIONS, _FEWEST_GAMES = 3, 12, 4, 100
# The confirmation's games are numbered apart from all that led to it.
_FRESH = 2**42


class _Option(NamedTuple):
    """`doubts` counts the signs that it will not do, which put it behind the others."""

    doubts: int
    steps: int
    dial: Dial


class Mending:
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
        assert self._game.ruleset
        dials = dials_of(self._card, written_rules(self._game).program, self._game.ruleset.effects)
        usable = [dial for dial in dials if self._reach(dial)]
        # The first that the rules list, and whichever have the most to give.
        chosen = usable[:1] + sorted(usable[1:], key=lambda dial: -dial.number)[: _MOST_DIALS - 1]
        options = [option for dial in chosen if (option := self._least_enough(dial))]
        for tried in range(1, _MOST_CONFIRMATIONS + 1):
            if not options:
                break
            options.sort(key=lambda option: (option.doubts, option.steps))
            doubts, steps, dial = options.pop(0)
            own = self._measure(dial, steps, _CONFIRMATION, _FRESH * tried)
            if self._is_too_little(own):
                if steps < self._reach(dial):
                    options.append(_Option(doubts + 1, steps + 1, dial))
                elif not doubts and self._may_be_chance(own):
                    options.append(_Option(1, steps, dial))
            elif not self._is_too_much(own):
                old = self._card.fields[dial.field] if dial.at else dial.number
                header = self._game.decks[self._card.deck].header(dial.field)
                return Suggestion(
                    header, old, self._value(dial, steps), own.mean * 100, Z * own.error * 100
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

    def _reach(self, dial: Dial) -> int:
        """A cost or a number in the text goes down to 0, and any other to 1."""
        if self._sign * dial.worth < 0:
            return _FARTHEST
        least = 1 if dial.worth > 0 and not dial.at else 0
        return max(min(dial.number - least, _FARTHEST * 3), 0)

    def _value(self, dial: Dial, steps: int) -> int | str:
        return dial.turned(self._card, -self._sign * dial.worth * steps)

    def _least_enough(self, dial: Dial) -> _Option | None:
        """By bisection, with the bot as it is. None if all of this dial is not enough."""
        low, high, found = 0, self._reach(dial), None
        while high - low > 1 or not found:
            steps = (low + high + 1) // 2
            own = self._measure(dial, steps, _TRY)
            if not self._is_too_little(own):
                high, found = steps, _Option(2 * self._is_too_much(own), steps, dial)
            elif steps == high:
                return _Option(1, steps, dial) if self._may_be_chance(own) else None
            else:
                low = steps
        return found

    def _measure(self, dial: Dial, steps: int, share: float, first: int = 1) -> Measure:
        """On fresh games, the bot learns again first."""
        study, setup = self._study, self._study.match.setup
        game = with_a_change(self._game, self._index, dial.field, self._value(dial, steps))
        crew, games = study.crew.on(game), max(int(study.games * share), _FEWEST_GAMES)
        if first > 1 and setup.lesson:
            setup = replace(
                setup, lesson=learn_again(crew, setup, setup.lesson, int(study.games * _RELEARNING))
            )
        variant = Study(crew, match_of(game, setup), games, first)
        variant.measure([self._index], games)
        return variant.measures[self._index]
