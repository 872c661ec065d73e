"""Steps that make better moves likelier: proximal policy optimisation, with Adam."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.play.bots.arrays import Array, np
from cardgen.play.bots.features import FeatureBatch
from cardgen.play.bots.network import Network, chances_of
from cardgen.play.learning.rollouts import Experience

_EPOCHS = 3
_DECISIONS_A_STEP = 128
# No move's chance is pushed further than this share from what it was in play.
_CLIP = 0.2
_DECAYS = 0.9, 0.99


class AdamState(NamedTuple):
    """The weights, and Adam's running means of their gradients and of the squares of those."""

    flat: Array
    slopes: Array
    squares: Array
    steps: float = 0

    @classmethod
    def starting_at(cls, flat: Array) -> "AdamState":
        return cls(flat, np.zeros_like(flat), np.zeros_like(flat))

    @classmethod
    def mean_of(cls, states: Sequence["AdamState"]) -> "AdamState":
        return cls(*(np.mean(field, 0) for field in zip(*states, strict=True)))


def improved(
    shape: Network,
    before: AdamState,
    experience: Experience,
    rate: float,
    entropy_bonus: float,
    seed: int,
) -> AdamState:
    """`entropy_bonus` is the reward for keeping several moves likely."""
    flat, slopes, squares = (part.copy() for part in before[:3])
    network, gradient, steps = shape.like(flat), shape.like(np.zeros_like(flat)), before.steps
    rng = np.random.default_rng(seed)
    batches = _batches(experience, rng.permutation(len(experience.picks)))
    for at in np.concatenate([rng.permutation(len(batches)) for _ in range(_EPOCHS)]):
        find_gradient(network, batches[at], entropy_bonus, gradient)
        steps += 1
        slopes += (1 - _DECAYS[0]) * (gradient.flat - slopes)
        squares += (1 - _DECAYS[1]) * (np.square(gradient.flat) - squares)
        size = rate * (1 - _DECAYS[1] ** steps) ** 0.5 / (1 - _DECAYS[0] ** steps)
        flat -= np.float32(size) * slopes / (np.sqrt(squares) + 1e-6)
    # Floats that have all but vanished are very slow to work with.
    return AdamState(flat, slopes * (np.abs(slopes) > 1e-15), np.maximum(squares, 1e-20), steps)


def _batches(experience: Experience, order: Array) -> list[Experience]:
    seen, starts, batches = experience.seen, experience.seen.starts, []
    advantages = experience.advantages - experience.advantages.mean()
    experience = experience._replace(advantages=advantages / (advantages.std() + 1e-6))
    for own in np.array_split(order, max(round(len(order) / _DECISIONS_A_STEP), 1)):
        counts = seen.counts[own]
        shifts = starts[own] - (np.cumsum(counts) - counts)
        rows = np.repeat(shifts, counts) + np.arange(counts.sum())
        part = FeatureBatch(seen.tables[own], seen.moves[rows], counts, seen.groups[own])
        batches.append(Experience(part, *(column[own] for column in experience[1:])))
    return batches


def find_gradient(
    network: Network, batch: Experience, entropy_bonus: float, gradient: Network
) -> None:
    seen, size = batch.seen, len(batch.picks)
    scores, *hidden = network.scores(seen)
    chances, starts = chances_of(scores, seen), seen.starts
    picked = starts + batch.picks
    ratios = chances[picked] / batch.chances
    has_room = np.where(batch.advantages > 0, ratios < 1 + _CLIP, ratios > 1 - _CLIP)
    pushes = batch.advantages * np.minimum(ratios, 3) * has_room
    logs = np.log(chances + 1e-12)
    entropies = -np.add.reduceat(chances * logs, starts)
    slope = chances * (
        np.repeat(pushes + entropy_bonus * entropies, seen.counts) + entropy_bonus * logs
    )
    slope[picked] -= pushes
    slope[np.abs(slope) < 1e-9] = 0
    network.back_from_scores(seen, hidden, slope / size, gradient)
    values, *hidden = network.values(batch.facts, seen.groups)
    network.back_from_values(
        batch.facts, seen.groups, hidden, (values - batch.returns) / size, gradient
    )
