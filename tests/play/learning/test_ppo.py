import numpy as np
import pytest

from cardgen.play.bots.features import FeatureBatch
from cardgen.play.bots.network import Network, chances_of
from cardgen.play.learning.ppo import find_gradient
from cardgen.play.learning.rollouts import Experience

ENTROPY_BONUS = 0.3


def loss_of(network, batch):
    chances = chances_of(network.scores(batch.seen)[0], batch.seen)
    ratios = chances[batch.seen.starts + batch.picks] / batch.chances
    gain = np.minimum(ratios * batch.advantages, np.clip(ratios, 0.8, 1.2) * batch.advantages)
    misses = network.values(batch.facts, batch.seen.groups)[0] - batch.returns
    total = -gain.sum() + ENTROPY_BONUS * (chances * np.log(chances)).sum() + (misses**2).sum() / 2
    return total / len(ratios)


def test_the_gradient_is_that_of_the_loss():
    rng, counts = np.random.default_rng(1), np.array([2, 3, 4] * 4)
    seen = FeatureBatch(
        rng.normal(size=(12, 5)),
        rng.normal(size=(counts.sum(), 3)),
        counts,
        rng.normal(size=(12, 2, 4)),
    )
    network = Network.new(5, 3, 4, 1)
    network = network.like(network.flat + rng.normal(size=len(network.flat)) / 20)
    picks = rng.integers(counts)
    then = chances_of(network.scores(seen)[0], seen)[seen.starts + picks] * rng.uniform(
        0.6, 1.6, 12
    )
    batch = Experience(seen, rng.normal(size=(12, 9)), picks, then, *rng.normal(size=(2, 12)))
    gradient = network.like(np.zeros_like(network.flat))
    find_gradient(network, batch, ENTROPY_BONUS, gradient)
    for way in rng.normal(size=(5, len(network.flat))) * 1e-7:
        ahead, behind = (loss_of(network.like(network.flat + own), batch) for own in (way, -way))
        assert (ahead - behind) / 2 == pytest.approx(gradient.flat @ way, rel=1e-4)
