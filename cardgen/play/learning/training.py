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
from cardgen.play.learning.ppo import AdamState, improved
from cardgen.play.learning.rollouts import Experience, Rollouts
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


class Schedule(NamedTuple):
    """It ends after so many `episodes`, or so much `work`, which is near to seconds of one core.

    The learning rate and the entropy bonus go from their first figures to their second.
    A `share` of the games are against one of the `rivals`, which are bots by name.
    """

    work: float
    episodes: int
    rates: tuple[float, float] = 0.003, 0.0003
    entropy_bonuses: tuple[float, float] = 0.06, 0.005
    rivals: tuple[str, ...] = ()
    share: float = 0
    # Episodes of training are numbered far from those of any run.
    first: int = 2**40

    def share_done(self, episodes: int, work: float) -> float:
        return max(work / self.work, episodes / self.episodes)


@dataclass(frozen=True, eq=False)
class _Training:
    game: Game
    setup: Setup
    weights: Weights
    gifts: Gifts
    schedule: Schedule


class _Update(NamedTuple):
    adam: AdamState
    decisions: int
    work: float


@lru_cache(maxsize=1)
def _policy_of(training: _Training) -> Policy:
    """It is kept from round to round, for the moves that it has already noted."""
    return Policy(trusted_rules(training.game).cards, training.weights, np.float32)


def _play_and_learn(training: _Training, before: AdamState, numbers: range, done: float) -> _Update:
    """`done` is the share of the schedule that has gone by."""
    setup, schedule = training.setup, training.schedule
    match = match_for(training.game, replace(setup, bots=(RANDOM_BOT,)))
    rivals = [
        match_for(training.game, replace(setup, bots=(name,))).bots[0] for name in schedule.rivals
    ]
    policy = _policy_of(training)
    policy.network.flat[:] = before.flat
    rollouts = Rollouts(match, policy, training.gifts, rivals, schedule.share)
    experience = rollouts.play(numbers, max(1 - 2 * done, 0))
    if experience is None:
        return _Update(before, 0, rollouts.moves * _WORK["move"] / 1e6)
    rate, entropy_bonus = (
        first + done * (last - first) for first, last in (schedule.rates, schedule.entropy_bonuses)
    )
    after = improved(policy.network, before, experience, rate, entropy_bonus, numbers.start)
    return _Update(after, len(experience.picks), _work_of(experience, rollouts))


def _work_of(experience: Experience, rollouts: Rollouts) -> float:
    tables, options, *_ = experience.seen
    counts = {
        "decision": len(tables),
        "counter of cards": len(tables) * len(rollouts.weights.layout.marks),
        "table feature": tables.size,
        "option": len(options),
        "option feature": options.size,
    }
    own = sum(count * _WORK[name] for name, count in counts.items())
    return (own * (1 + rollouts.of_rivals / len(tables)) + rollouts.moves * _WORK["move"]) / 1e6


def _games_for_a_group(decisions_a_game: float, schedule: Schedule) -> int:
    games = min(max(round(_DECISIONS_A_GROUP / decisions_a_game), _FEWEST_GAMES), _MOST_GAMES)
    return min(games, max(schedule.episodes // (_FEWEST_ROUNDS * _GROUPS), 1))


def train(
    workers: Workers, game: Game, setup: Setup, weights: Weights, gifts: Gifts, schedule: Schedule
) -> Weights:
    """From those `weights`. Any in the `setup` are for a rival."""
    training = _Training(game, setup, weights, gifts, schedule)
    adam = AdamState.starting_at(weights.flat)
    decisions_a_game = weights.decisions * setup.players
    episodes = 0
    work = 0.0
    while decisions_a_game and (done := schedule.share_done(episodes, work)) < 1:
        workers.show(done)
        games = _games_for_a_group(decisions_a_game, schedule)
        starts = [schedule.first + episodes + group * games for group in range(_GROUPS)]
        jobs = [(adam, range(start, start + games), done) for start in starts]
        updates = list(workers.map(_play_and_learn, training, jobs, left=schedule.work - work))
        mean = AdamState.mean_of([own.adam for own in updates])
        adam = mean._replace(flat=adam.flat + _STRIDE * (mean.flat - adam.flat))
        episodes += games * _GROUPS
        work += sum(own.work for own in updates)
        decisions_a_game = max(sum(own.decisions for own in updates) / (games * _GROUPS), 0.1)
    return replace(weights, flat=adam.flat)
