"""Training. A few groups of games are played side by side, and what each has taught is averaged."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from cardgen.model.game import Game
from cardgen.play.bots.arrays import np
from cardgen.play.bots.finding import RANDOM_BOT
from cardgen.play.bots.policy import Policy
from cardgen.play.bots.weights import Weights
from cardgen.play.contract import Gifts
from cardgen.play.learning.improving import Descent, improved
from cardgen.play.learning.practice import Experience, Practice
from cardgen.play.match import Setup, match_for
from cardgen.play.rulesets import trusted_rules
from cardgen.play.workers import Workers

# It is fixed, so that the result is the same on any number of cores.
_GROUPS = 4
# A mean is surer than any one group, so the weights go further than it.
_STRIDE = 1.8
_DECISIONS_A_GROUP = 1024
_FEWEST_GAMES = 8
_MOST_GAMES = 128
# Even a short training is done in so many rounds.
_FEWEST_ROUNDS = 8
# What a move, a decision and each of their features take, in microseconds of a usual core.
_WORK = {
    "move": 30,
    "decision": 90,
    "counter of cards": 18,
    "table feature": 0.25,
    "option": 4,
    "option feature": 0.11,
}


class Lesson(NamedTuple):
    """It ends after so many `episodes`, or so much `work`, which is near to seconds of one core.

    The rate of learning and the curiosity go from their first figures to their second.
    A `share` of the games are against one of the `rivals`, which are bots by name.
    """

    work: float
    episodes: int
    rates: tuple[float, float] = 0.003, 0.0003
    curiosities: tuple[float, float] = 0.06, 0.005
    rivals: tuple[str, ...] = ()
    share: float = 0
    # Episodes of training are numbered far from those of any run.
    first: int = 2**40


@dataclass(frozen=True, eq=False)
class _Course:
    game: Game
    setup: Setup
    weights: Weights
    gifts: Gifts
    lesson: Lesson


class _Outcome(NamedTuple):
    descent: Descent
    decisions: int
    work: float


@lru_cache(maxsize=1)
def _policy_of(course: _Course) -> Policy:
    """It is kept from round to round, for the moves that it has already noted."""
    return Policy(trusted_rules(course.game).cards, course.weights, np.float32)


def _practise(course: _Course, before: Descent, numbers: range, done: float) -> _Outcome:
    """`done` is the share of the lesson that has gone by."""
    setup, lesson = course.setup, course.lesson
    match = match_for(course.game, replace(setup, bots=(RANDOM_BOT,)))
    rivals = [
        match_for(course.game, replace(setup, bots=(name,))).bots[0] for name in lesson.rivals
    ]
    policy = _policy_of(course)
    policy.network.flat[:] = before.flat
    practice = Practice(match, policy, course.gifts, rivals, lesson.share)
    experience = practice.play(numbers, max(1 - 2 * done, 0))
    if experience is None:
        return _Outcome(before, 0, practice.moves * _WORK["move"] / 1e6)
    rate, curiosity = (
        first + done * (last - first) for first, last in (lesson.rates, lesson.curiosities)
    )
    after = improved(policy.network, before, experience, rate, curiosity, numbers.start)
    return _Outcome(after, len(experience.picks), _work_of(experience, practice))


def _work_of(experience: Experience, practice: Practice) -> float:
    tables, options, *_ = experience.seen
    counts = {
        "decision": len(tables),
        "counter of cards": len(tables) * len(practice.weights.layout.marks),
        "table feature": tables.size,
        "option": len(options),
        "option feature": options.size,
    }
    own = sum(count * _WORK[name] for name, count in counts.items())
    return (own * (1 + practice.of_rivals / len(tables)) + practice.moves * _WORK["move"]) / 1e6


def train(
    workers: Workers, game: Game, setup: Setup, weights: Weights, gifts: Gifts, lesson: Lesson
) -> Weights:
    """From those `weights`. Any in the `setup` are for a rival."""
    course, descent = (
        _Course(game, setup, weights, gifts, lesson),
        Descent.starting_at(weights.flat),
    )
    episodes, work, each = 0, 0.0, weights.decisions * setup.players
    while (done := max(work / lesson.work, episodes / lesson.episodes)) < 1 and each:
        workers.show(done)
        games = min(max(round(_DECISIONS_A_GROUP / each), _FEWEST_GAMES), _MOST_GAMES)
        games = min(games, max(lesson.episodes // (_FEWEST_ROUNDS * _GROUPS), 1))
        starts = range(lesson.first + episodes, lesson.first + episodes + games * _GROUPS, games)
        jobs = [(descent, range(start, start + games), done) for start in starts]
        outcomes = list(workers.map(_practise, course, jobs, left=lesson.work - work))
        mean = Descent(
            *(np.mean(each, 0) for each in zip(*(own.descent for own in outcomes), strict=True))
        )
        descent = mean._replace(flat=descent.flat + _STRIDE * (mean.flat - descent.flat))
        episodes, work = episodes + games * _GROUPS, work + sum(own.work for own in outcomes)
        each = max(sum(own.decisions for own in outcomes) / (games * _GROUPS), 0.1)
    return replace(weights, flat=descent.flat)
