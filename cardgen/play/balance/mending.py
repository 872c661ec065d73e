"""The smallest change to one number that brings a card into line."""

from dataclasses import replace

from cardgen.model.balance import Suggestion
from cardgen.play.balance.study import Measure, Study
from cardgen.play.balance.survey import match_of
from cardgen.play.balance.variants import Dial, dials_of, with_a_change
from cardgen.play.bots.learning import learn_again
from cardgen.play.estimates import Z
from cardgen.play.language.ruleset import written_rules

# As shares of the study's games: for a try, for learning again, and for the confirmation.
_TRY, _RELEARNING, _CONFIRMATION = 0.12, 0.6, 0.35
_MOST_DIALS, _FARTHEST, _MOST_CONFIRMATIONS, _FEWEST_GAMES = 2, 12, 3, 100
# The confirmation's games are numbered apart from all that led to it.
_FRESH = 2**42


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
        assert self._game.ruleset
        dials = dials_of(self._card, written_rules(self._game).program, self._game.ruleset.effects)
        usable = [dial for dial in dials if self._reach(dial)]
        # The first that the rules list, and whichever has the most to give.
        chosen = usable[:1] + sorted(usable[1:], key=lambda dial: -dial.number)[: _MOST_DIALS - 1]
        options = [(steps, dial) for dial in chosen if (steps := self._steps(dial))]
        tried = 0
        for first, dial in sorted(options, key=lambda option: option[0]):
            for steps in range(first, self._reach(dial) + 1):
                if (tried := tried + 1) > _MOST_CONFIRMATIONS:
                    return None
                own = self._measure(dial, steps, _CONFIRMATION, _FRESH * tried)
                if self._is_in_line(own):
                    old = self._card.fields[dial.field] if dial.at else dial.number
                    header = self._game.decks[self._card.deck].header(dial.field)
                    return Suggestion(
                        header, old, self._value(dial, steps), own.mean * 100, Z * own.error * 100
                    )
        return None

    def _is_in_line(self, own: Measure) -> bool:
        """Within its error, so that chance does not ask for a larger change than is needed."""
        return self._sign * (own.mean - self._centre) <= max(self._tolerance, own.error * 1.3)

    def _reach(self, dial: Dial) -> int:
        """A number goes no lower than 1, or a cost than 0."""
        goes_down = self._sign * dial.worth > 0
        return (
            max(min(dial.number - (dial.worth > 0), _FARTHEST * 3), 0) if goes_down else _FARTHEST
        )

    def _value(self, dial: Dial, steps: int) -> int | str:
        return dial.turned(self._card, -self._sign * dial.worth * steps)

    def _steps(self, dial: Dial) -> int | None:
        """By bisection, with the bot as it is. None if all of this dial is not enough."""
        low, high, is_enough = 0, self._reach(dial), False
        while high - low > 1 or not is_enough:
            steps = (low + high + 1) // 2
            if self._is_in_line(self._measure(dial, steps, _TRY)):
                high, is_enough = steps, True
            elif steps == high:
                return None
            else:
                low = steps
        return high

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
