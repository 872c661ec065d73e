"""Two small networks. One scores each move, and the other says how well a seat stands."""

from itertools import accumulate
from math import prod

from cardgen.play.bots.arrays import Array, np
from cardgen.play.bots.features import FeatureBatch

WIDTH = 64
# How much the whole table counts, in the value of one group.
_BESIDE_A_GROUP = 0.3


class Network:
    """Its parts are views of one flat array, of `weights` or of their gradient."""

    def __init__(self, flat: Array, *widths: int) -> None:
        shapes = _shapes(*widths)
        ends = list(accumulate(map(prod, shapes)))
        parts = (flat[end - prod(s) : end].reshape(s) for s, end in zip(shapes, ends, strict=True))
        self.flat, self.widths = flat, widths
        self.from_table, self.from_move, self.bias, self.middle, self.middle_bias, *rest = parts
        self.out, self.direct, *rest = rest
        self.critic_in, self.critic_bias, self.critic_middle, self.critic_middle_bias, *rest = rest
        self.critic_out, self.critic_direct, self.from_group, self.group_out = rest

    @classmethod
    def new(cls, table: int, move: int, group: int, seed: int) -> "Network":
        """It begins by moving at random, and by taking the present lead for the result."""
        size = sum(map(prod, _shapes(table, move, group)))
        made = cls(np.zeros(size, np.float32), table, move, group)
        rng = np.random.default_rng(seed)
        for part in (
            made.from_table,
            made.from_move,
            made.critic_in,
            made.middle,
            made.critic_middle,
        ):
            part[:] = rng.normal(size=part.shape) / max(len(part), 1) ** 0.5
        made.from_group[:] = rng.normal(size=made.from_group.shape) / max(group, 1) ** 0.5
        for part in made.out, made.critic_out, made.group_out:
            part[:] = rng.normal(size=WIDTH) * 0.01
        made.critic_direct[-1] = 1
        return made

    def like(self, flat: Array) -> "Network":
        return Network(flat, *self.widths)

    def scores(self, seen: FeatureBatch) -> tuple[Array, Array, Array]:
        """With the two hidden layers."""
        first = seen.moves @ self.from_move
        first += np.repeat(seen.tables @ self.from_table + self.bias, seen.counts, 0)
        np.maximum(first, 0, out=first)
        second = first @ self.middle
        second += self.middle_bias
        np.maximum(second, 0, out=second)
        return second @ self.out + seen.moves @ self.direct, first, second

    def back_from_scores(
        self, seen: FeatureBatch, hidden: list[Array], slope: Array, to: "Network"
    ) -> None:
        first, second = hidden
        to.out[:], to.direct[:] = slope @ second, slope @ seen.moves
        by_second = slope[:, None] * self.out
        by_second *= second > 0
        to.middle[:], to.middle_bias[:] = first.T @ by_second, by_second.sum(0)
        by_first = by_second @ self.middle.T
        by_first *= first > 0
        by_table = np.add.reduceat(by_first, seen.starts)
        to.from_move[:] = seen.moves.T @ by_first
        to.from_table[:], to.bias[:] = seen.tables.T @ by_table, by_table.sum(0)

    def values(self, facts: Array, groups: Array) -> tuple[Array, Array, Array, Array]:
        """`facts` has each table, the mean of its moves, and last the seat's lead.

        Each group adds a value of its own, which is worked out in the same way for all.
        """
        first = np.maximum(facts @ self.critic_in + self.critic_bias, 0)
        second = np.maximum(first @ self.critic_middle + self.critic_middle_bias, 0)
        own = (_in_rows(groups) @ self.from_group).reshape(*groups.shape[:2], WIDTH)
        own = np.maximum(own + _BESIDE_A_GROUP * first[:, None], 0)
        whole = second @ self.critic_out + facts[:, -1:] @ self.critic_direct
        return whole + own.sum(1) @ self.group_out, first, second, own

    def back_from_values(
        self, facts: Array, groups: Array, hidden: list[Array], slope: Array, to: "Network"
    ) -> None:
        first, second, own = hidden
        to.critic_out[:], to.critic_direct[:] = slope @ second, slope @ facts[:, -1:]
        by_own = (slope[:, None] * self.group_out)[:, None] * (own > 0)
        to.group_out[:] = slope @ own.sum(1)
        to.from_group[:] = _in_rows(groups).T @ _in_rows(by_own)
        by_second = slope[:, None] * self.critic_out * (second > 0)
        to.critic_middle[:], to.critic_middle_bias[:] = first.T @ by_second, by_second.sum(0)
        by_first = by_second @ self.critic_middle.T + _BESIDE_A_GROUP * by_own.sum(1)
        by_first *= first > 0
        to.critic_in[:], to.critic_bias[:] = facts.T @ by_first, by_first.sum(0)


def _in_rows(groups: Array) -> Array:
    return groups.reshape(prod(groups.shape[:2]), groups.shape[2])


def _shapes(table: int, move: int, group: int) -> list[tuple[int, ...]]:
    layers: list[tuple[int, ...]] = [(WIDTH,), (WIDTH, WIDTH), (WIDTH,), (WIDTH,)]
    return [
        (table, WIDTH),
        (move, WIDTH),
        *layers,
        (move,),
        (table + move + 1, WIDTH),
        *layers,
        (1,),
        (group, WIDTH),
        (WIDTH,),
    ]


def chances_of(scores: Array, seen: FeatureBatch) -> Array:
    """Those of each decision add up to 1."""
    starts = seen.starts
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), seen.counts))
    chances: Array = odds / np.repeat(np.add.reduceat(odds, starts), seen.counts)
    return chances
