"""Learning a game: several pupils practise side by side, and the best of them go on."""

from dataclasses import replace
from functools import partial
from random import Random

from cardgen.model.game import Game
from cardgen.play.bots import lessons
from cardgen.play.bots.policy import Learned, Lesson, Policy
from cardgen.play.bots.practice import BATCH, Practice, blank_lesson
from cardgen.play.contract import Bot, Ruleset
from cardgen.play.crew import Crew
from cardgen.play.language.ruleset import written_rules
from cardgen.play.log import Log
from cardgen.play.match import Match, Setup

USUAL_PRACTICE = 3200
# The pupils of each term, each one's share of the games, and the rate at its start and its end.
_TERMS = (
    (4, 0.06, (0.1, 0.1)),
    (2, 0.13, (0.1, 0.08)),
    (2, 0.13, (0.08, 0.05)),
    (2, 0.12, (0.05, 0.02)),
)
_REFRESHER = ((2, 0.5, (0.05, 0.02)),)
# Of the games of practice, for each pupil's trial at the end of a term.
_TRIAL = 0.012
# Games of practice are numbered far from those of any run.
_FIRST_NUMBER = 2**40


def _match(game: Game, setup: Setup) -> Match:
    return Match(game, written_rules(game), replace(setup, bots=("random",), lesson=None))


def _learned(policy: Policy, rng: Random, _: Ruleset) -> Bot:
    return Learned(policy, rng)


def _practise(
    game: Game, setup: Setup, lesson: Lesson, numbers: range, rates: tuple[float, float]
) -> Lesson:
    return Practice(_match(game, setup), written_rules(game).program, lesson).run(numbers, rates)


def _trial(game: Game, setup: Setup, pupils: list[Lesson], index: int, numbers: range) -> float:
    """Its wins from each seat in turn, against each of the others. A team plays by itself."""
    match, program = _match(game, setup), written_rules(game).program
    makers = [partial(_learned, Policy(program, lesson)) for lesson in pupils]
    own, wins = makers.pop(index), 0.0
    for number in numbers:
        seat = number % setup.players
        rival = own if program.is_cooperative else makers[number // setup.players % len(makers)]
        state = match.play(
            number, Log(), bots=[own if n == seat else rival for n in range(setup.players)]
        )
        wins += state.has_won(seat) + 0.3 * (state.outcome == "draw")
    return wins


def learn(crew: Crew, setup: Setup, games: int = USUAL_PRACTICE) -> Lesson:
    """From the cache, if this game has been learnt with this seed."""
    program = written_rules(crew.game).program
    key = lessons.key_for(crew.game, program, setup, games)
    if not (lesson := lessons.recalled(key, len(program.faces))):
        blank = blank_lesson(_match(crew.game, setup), program)
        lessons.remember(key, lesson := _schooled(crew, setup, blank, games, _TERMS))
    return lesson


def learn_again(crew: Crew, setup: Setup, lesson: Lesson, games: int) -> Lesson:
    """For a game that has changed a little."""
    return _schooled(crew, setup, lesson, games, _REFRESHER)


def _schooled(
    crew: Crew,
    setup: Setup,
    lesson: Lesson,
    games: int,
    terms: tuple[tuple[int, float, tuple[float, float]], ...],
) -> Lesson:
    best, first = [lesson], _FIRST_NUMBER
    crew.expect(games)
    for count, share, rates in terms:
        size = max(round(games * share / BATCH), 1) * BATCH
        starts = range(first, first + count * size, size)
        jobs = [
            (setup, best[n % len(best)], range(s, s + size), rates) for n, s in enumerate(starts)
        ]
        pupils = crew.each(_practise, jobs, size)
        trial = range(starts.stop, first := starts.stop + max(int(games * _TRIAL), setup.players))
        wins = crew.each(_trial, [(setup, pupils, index, trial) for index in range(count)])
        ranked = sorted(range(count), key=lambda index, own=wins: -own[index])  # type: ignore[misc]
        best = [pupils[index] for index in ranked[: count // 2]]
    # As the cache will give it back.
    return replace(
        best[0], weights={n: [round(w, 4) for w in own] for n, own in best[0].weights.items()}
    )
