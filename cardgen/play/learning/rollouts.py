"""Games in which a policy tries its moves, and what is to be learnt from each of those."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from cardgen.play.bots.arrays import Array, np
from cardgen.play.bots.features import FeatureBatch
from cardgen.play.bots.network import chances_of
from cardgen.play.bots.policy import Policy, drawn
from cardgen.play.bots.weights import Weights
from cardgen.play.contract import Agent, AgentMaker, Chooser, Decision, Gifts, State
from cardgen.play.match import Episode, Match, play_together

# A move answers for about this share of a game, and the critic guesses at the rest.
_HORIZON = 1 / 8
# How far each of its later guesses then counts beside the one before, at least and at most.
_LAMBDAS = 0.3, 0.8
_GAMES_WITH_GIFTS = 0.3
# Where there are no scores, there is the win to learn from, and a little else.
_WIN_ALONE = 2.0
_A_LITTLE = 0.2
# For a seat that makes as many decisions as at random.
_COST_OF_DELAY = 0.3


class Experience(NamedTuple):
    """For each decision: its move, the chance of that, and how much better than expected it did."""

    seen: FeatureBatch
    facts: Array
    picks: Array
    chances: Array
    advantages: Array
    returns: Array


class _Learner(Agent):
    def __init__(self, rollouts: "Rollouts", rng: Random, state: State) -> None:
        super().__init__(rng)
        # Only the critic, which never plays, is told of the state.
        self.chooser, self.state, self.rows = rollouts, state, list[int]()


@dataclass(eq=False)
class Rollouts(Chooser):
    """A share of the games are against one of the `rivals`, and the rest against itself."""

    match: Match
    policy: Policy
    gifts: Gifts
    rivals: Sequence[AgentMaker] = ()
    share: float = 0
    moves: int = 0
    # The decisions that a rival's network has made.
    of_rivals: int = 0
    _steps: list[tuple[FeatureBatch, list[int], Array]] = field(default_factory=list)
    _leads: list[float] = field(default_factory=list)

    @property
    def weights(self) -> Weights:
        return self.policy.weights

    def choose_all(self, agents: Sequence[Agent], decisions: Sequence[Decision]) -> list[int]:
        seen, scores, options = self.policy.assess(decisions)
        chances = chances_of(scores, seen)
        picks = drawn(chances, seen, [agent.rng.random() for agent in agents])
        self._steps.append((seen, picks, chances[seen.starts + np.array(picks, np.intp)]))
        for agent in agents:
            assert isinstance(agent, _Learner)
            agent.rows.append(len(self._leads))
            self._leads.append(agent.state.lead_so_far(agent.state.seat))
        return [a.any_of(own[pick]) for a, own, pick in zip(agents, options, picks, strict=True)]

    def play(self, numbers: range, impatience: float) -> Experience | None:
        """`impatience` is from 0 to 1. It makes each decision cost a little, against stalling."""
        episodes = [self._episode(number) for number in numbers]
        most = self.weights.patience * self.match.setup.players
        play_together(episodes, most_decisions=most)
        self.moves = sum(len(episode.history) for episode in episodes)
        self.of_rivals = sum(agent.decisions for each in episodes for agent in each.agents)
        if not self._steps:
            return None
        parts, picks, chances = zip(*self._steps, strict=True)
        seen = FeatureBatch(*map(np.concatenate, zip(*parts, strict=True)))
        means = np.add.reduceat(seen.moves, seen.starts) / seen.counts[:, None]
        leads = np.clip(np.array(self._leads) / self.weights.spread, -4, 4)
        facts = np.hstack([seen.tables, means, leads[:, None]], dtype=np.float32)
        values = self.policy.network.values(facts, seen.groups)[0]
        guesses, advantages = values.tolist(), [0.0] * len(values)
        length = max(self.weights.decisions, 1)
        cost = 0 if self.match.is_one_team else impatience * _COST_OF_DELAY / length
        fading = min(max(1 - 1 / (_HORIZON * length), _LAMBDAS[0]), _LAMBDAS[1])
        for episode in episodes:
            for seat, agent in enumerate(episode.agents):
                if not isinstance(agent, _Learner):
                    continue
                following, advantage = self._reward(episode.state, seat, len(episode.history)), 0.0
                for row in reversed(agent.rows):
                    advantage = following - cost - guesses[row] + fading * advantage
                    advantages[row], following = advantage, guesses[row]
        better = np.array(advantages, np.float32)
        return Experience(
            seen, facts, np.concatenate(picks), np.concatenate(chances), better, better + values
        )

    def _episode(self, number: int) -> Episode:
        def learner(rng: Random, state: State) -> Agent:
            return _Learner(self, rng, state)

        rng, players = Random(number), self.match.setup.players
        bots: list[AgentMaker] = [learner] * players
        if self.rivals and rng.random() < self.share:
            bots = [rng.choice(self.rivals)] * players
            bots[rng.randrange(players)] = learner
        gifts = self.gifts if rng.random() < _GAMES_WITH_GIFTS else None
        return Episode(self.match, number, bots, gifts=gifts)

    def _reward(self, state: State, seat: int, moves: int) -> float:
        even = 0.5 if state.is_one_team else 1 / state.players
        standing = _bounded(state.lead_so_far(seat) / self.weights.spread)
        if state.outcome is None:
            return standing - even
        reward = state.result(seat) - even
        if any(state.scores() or ()):
            return reward + _bounded(state.lead(seat) / self.weights.spread)
        # A team that has yet to win can at least learn to last.
        has_lasted = state.is_one_team * max(
            min(moves / state.players / self.weights.decisions / 4, 1), state.result(seat)
        )
        return _WIN_ALONE * reward + _A_LITTLE * (standing + has_lasted)


def _bounded(lead: float) -> float:
    return min(max(lead, -4), 4)
