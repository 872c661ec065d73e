"""What the learned bot plays by."""

from dataclasses import dataclass
from typing import NamedTuple

from cardgen.play.bots.arrays import Array, np
from cardgen.play.bots.features import group_width
from cardgen.play.bots.layout import FeatureLayout
from cardgen.play.bots.network import Network

# In spreads from the mean. A table unlike any in training must not swamp the network.
_FARTHEST = 6


class Scale(NamedTuple):
    """The columns that are ever used, and the mean and the spread of each."""

    kept: Array
    means: Array
    spreads: Array

    def of(self, rows: Array) -> Array:
        scaled: Array = rows.take(self.kept, 1)
        scaled -= self.means
        scaled /= self.spreads
        return np.clip(scaled, -_FARTHEST, _FARTHEST, out=scaled)


@dataclass(frozen=True, eq=False)
class Weights:
    """In games at random, a seat made about so many `decisions`, and its lead had this `spread`."""

    layout: FeatureLayout
    of_tables: Scale
    of_moves: Scale
    flat: Array
    decisions: float
    spread: float

    @property
    def network(self) -> Network:
        return Network(
            self.flat, len(self.of_tables.kept), len(self.of_moves.kept), group_width(self.layout)
        )

    @property
    def patience(self) -> int:
        """A seat that has made more decisions than this is taken to be stuck."""
        return int(3 * self.decisions) + 50
