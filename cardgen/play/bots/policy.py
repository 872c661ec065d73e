"""The chance of each move, and the bot that plays by it."""

from collections.abc import Sequence
from random import Random

from cardgen.play.bots.arrays import Array, np
from cardgen.play.bots.features import FeatureBatch, Features
from cardgen.play.bots.network import chances_of
from cardgen.play.bots.weights import Weights
from cardgen.play.contract import Agent, Chooser, Decision
from cardgen.play.plain.cards import CardFacts

# In play it nearly always makes its best move. In training it tries others.
_SHARPNESS = 10
# A move that scores this far behind the best is not worth a thought.
_HOPELESS = 5.0


class Policy(Chooser):
    """In play, floats are long, so that a game goes the same alone as beside others."""

    def __init__(
        self, cards: Sequence[CardFacts], weights: Weights, dtype: type = np.float64
    ) -> None:
        self.weights, self._features = weights, Features(cards, weights.layout, dtype)
        self.network = weights.network.like(weights.flat.astype(dtype))

    def assess(
        self, decisions: Sequence[Decision]
    ) -> tuple[FeatureBatch, Array, list[list[list[int]]]]:
        """The features, a score for each different move, and the options that those stand for."""
        raw, options = self._features.of(decisions)
        tables, moves = self.weights.of_tables.of(raw.tables), self.weights.of_moves.of(raw.moves)
        seen = raw._replace(tables=tables, moves=moves)
        return seen, self.network.scores(seen)[0], options

    def choose_all(self, agents: Sequence[Agent], decisions: Sequence[Decision]) -> list[int]:
        seen, scores, options = self.assess(decisions)
        picks = drawn(chances_of(scores * _SHARPNESS, seen), seen, [a.rng.random() for a in agents])
        each = zip(agents, decisions, options, picks, strict=True)
        return [
            agent.any_of(decision.options if self._is_stuck(agent) else own[pick])
            for agent, decision, own, pick in each
        ]

    def _is_stuck(self, agent: Agent) -> bool:
        agent.decisions += 1
        agent.is_stuck = agent.decisions > self.weights.patience
        return agent.is_stuck


def drawn(chances: Array, seen: FeatureBatch, lucks: Sequence[float]) -> list[int]:
    """For each decision, the index among its moves of one that is drawn by those chances."""
    totals, starts = np.cumsum(chances, dtype=np.float64), seen.starts
    found = np.searchsorted(totals, totals[starts] - chances[starts] + lucks) - starts
    picks: list[int] = np.clip(found, 0, seen.counts - 1).tolist()
    return picks


class Learned(Agent):
    def __init__(self, policy: Policy, rng: Random) -> None:
        super().__init__(rng)
        self.chooser = self._policy = policy

    def choose(self, decision: Decision) -> int:
        return self._policy.choose_all([self], [decision])[0]

    def ranking(self, decision: Decision) -> list[int]:
        _, scores, [options] = self._policy.assess([decision])
        best = np.argsort(-scores, kind="stable")
        return [options[at][0] for at in best if scores[at] > scores.max() - _HOPELESS]
