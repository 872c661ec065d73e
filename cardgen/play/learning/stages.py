"""Learning a game: several runs of training go side by side, and the best of them go on."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardgen.base.version import __version__
from cardgen.model.game import Game
from cardgen.play.bots.finding import RANDOM_BOT, stateless
from cardgen.play.bots.policy import Learned, Policy
from cardgen.play.bots.weights import Weights, cache_weights, cached_weights
from cardgen.play.learning.first_weights import first_weights
from cardgen.play.learning.training import BATCH, Training
from cardgen.play.match import Match, Setup
from cardgen.play.workers import Workers


class _Stage(NamedTuple):
    """Its runs, each one's share of the episodes, and the rate of learning at its start and end."""

    runs: int
    share: float
    rates: tuple[float, float]


USUAL_EPISODES = 3200
_STAGES = (
    _Stage(4, 0.06, (0.1, 0.1)),
    _Stage(2, 0.13, (0.1, 0.08)),
    _Stage(2, 0.13, (0.08, 0.05)),
    _Stage(2, 0.12, (0.05, 0.02)),
)
_REFRESHER = (_Stage(2, 0.5, (0.05, 0.02)),)
# Of the episodes, for each run's trial at the end of a stage.
_TRIAL = 0.012
# Episodes of training are numbered far from those of any run.
_FIRST_NUMBER = 2**40


def _train(
    game: Game, setup: Setup, weights: Weights, numbers: range, rates: tuple[float, float]
) -> Weights:
    return Training(Match(game, setup), weights).run(numbers, rates)


def _trial(game: Game, setup: Setup, rivals: list[Weights], index: int, numbers: range) -> float:
    """Its wins from each seat in turn, against each of the others. A team plays by itself."""
    match, seats = Match(game, setup), range(setup.players)
    makers = [stateless(partial(Learned, Policy(match.rules.cards, each))) for each in rivals]
    own, wins = makers.pop(index), 0.0
    for number in numbers:
        seat = number % setup.players
        rival = own if match.is_one_team else makers[number // setup.players % len(makers)]
        wins += match.play(number, [own if n == seat else rival for n in seats]).result(seat)
    return wins


def better_half(
    workers: Workers, game: Game, setup: Setup, rivals: list[Weights], numbers: range
) -> list[Weights]:
    """Those that win most against the others, with the best first."""
    jobs = [(setup, rivals, index, numbers) for index in range(len(rivals))]
    wins = dict(zip(rivals, workers.map(_trial, game, jobs), strict=True))
    return sorted(rivals, key=lambda weights: -wins[weights])[: len(rivals) // 2]


def learn(workers: Workers, game: Game, setup: Setup, episodes: int = USUAL_EPISODES) -> Weights:
    """From the cache, if this game has been learnt with this seed."""
    match = Match(game, _at_random(setup))
    facts = __version__, match.rules.digest, setup.players, setup.seed, setup.decks, episodes
    key = hashlib.sha256(repr(facts).encode()).hexdigest()
    if not (weights := cached_weights(key, len(game.cards))):
        weights = _in_stages(workers, game, match.setup, first_weights(match), episodes, _STAGES)
        cache_weights(key, weights)
    return weights


def learn_again(workers: Workers, game: Game, setup: Setup, episodes: int) -> Weights:
    """From the setup's weights, for a game that has changed a little."""
    assert setup.weights
    return _in_stages(workers, game, _at_random(setup), setup.weights, episodes, _REFRESHER)


def _at_random(setup: Setup) -> Setup:
    return replace(setup, bots=(RANDOM_BOT,), weights=None)


def _in_stages(
    workers: Workers,
    game: Game,
    setup: Setup,
    weights: Weights,
    episodes: int,
    stages: Sequence[_Stage],
) -> Weights:
    best, first = [weights], _FIRST_NUMBER
    workers.expect(episodes)
    for runs, share, rates in stages:
        size = max(round(episodes * share / BATCH), 1) * BATCH
        starts = range(first, first + runs * size, size)
        jobs = [
            (setup, best[n % len(best)], range(s, s + size), rates) for n, s in enumerate(starts)
        ]
        rivals = list(workers.map(_train, game, jobs, runs * size))
        first = starts.stop + max(int(episodes * _TRIAL), setup.players)
        best = better_half(workers, game, setup, rivals, range(starts.stop, first))
    # As the cache will give them back.
    rounded = {name: [round(w, 4) for w in own] for name, own in best[0].values.items()}
    return replace(best[0], values=rounded)
