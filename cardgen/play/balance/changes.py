"""The changes to one number that a designer might make, by what the rest of the deck has."""

import statistics
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.play.balance.cost_line import CostLine
from cardgen.play.balance.pointless import is_better, likeness_of, wording_of
from cardgen.play.contract import Rules
from cardgen.play.tunables import Tunable

# A cost is changed by up to this, and another number by one less, beyond what the curve asks for.
_MOST_STEPS = 3
_MOST_CHANGES = 1000
_SMALL = 5


class Change(NamedTuple):
    """After it, the card may have more than the deck gives for its cost, and so be off the curve.

    It may also outdo another card in every way, or be outdone by one.
    """

    tunable: Tunable
    by: int
    is_off_curve: bool
    outdoes: bool
    is_outdone: bool

    @property
    def size(self) -> float:
        """A step of a large number is less of a change than one of a small number."""
        return abs(self.by) * _SMALL / max(self.tunable.number, _SMALL)


class _Curve:
    """How much the deck gives for each cost, as a sum of the numbers that its cards share."""

    def __init__(self, peers: Sequence[list[Tunable]], counts_text: bool) -> None:
        self._counts_text = counts_text
        points = [self._point(own) for own in peers]
        self._line = CostLine.through(points) if points else None
        self._dearest = max((cost for cost, _ in points), default=0)
        self._top = max((total - self._at(cost) for cost, total in points), default=0)

    def _point(self, tunables: list[Tunable]) -> tuple[float, float]:
        counted = (
            own for own in tunables if own.name != "cost" and (self._counts_text or not own.at)
        )
        cost = sum(own.number for own in tunables if own.name == "cost")
        return cost, sum(own.number * own.worth for own in counted)

    def _at(self, cost: float) -> float:
        return self._line.at(cost) if self._line else 0

    def _excess(self, tunables: list[Tunable]) -> float:
        cost, total = self._point(tunables)
        # Beyond the dearest card the curve is a guess.
        return total - self._at(cost) - self._top - (cost > self._dearest) - 1e-9

    def is_helped_by(self, tunable: Tunable) -> bool:
        """Whether a change of that number can bring a card to the curve."""
        if tunable.name == "cost":
            return bool(self._line and self._line.slope > 0)
        return self._counts_text or not tunable.at

    def holds(self, tunables: list[Tunable]) -> bool:
        return not self._line or self._excess(tunables) <= 0

    def nearly_holds(self, tunables: list[Tunable]) -> bool:
        """It has no more than a card that costs one more may have."""
        return not self._line or self._excess(tunables) <= max(self._line.slope, 1)


def changes_for(rules: Rules, card: int, peers: Sequence[int], way: int) -> Iterator[Change]:
    """`way` is 1 to make the card stronger, and -1 to make it weaker."""
    own, others = rules.tunables(card), {p: rules.tunables(p) for p in peers if p != card}
    wording, likeness = wording_of(rules, card), likeness_of(rules, card)
    shaped = {peer: each for peer, each in others.items() if _fields(each) == _fields(own)}
    worded = [each for peer, each in shaped.items() if wording_of(rules, peer) == wording]
    alike = [each for peer, each in others.items() if likeness_of(rules, peer) == likeness]
    counts_text = len(worded) > 1 and any(each.at for each in own)
    curve = _Curve(worded if counts_text else [*shaped.values()], counts_text)

    for at, tunable in enumerate(own):
        like = [
            each.number
            for numbers in (worded if tunable.at else others.values())
            for each in numbers
            if each.name == tunable.name
        ]
        numbers = _numbers_from(tunable, way, like)
        versions = ([*own[:at], tunable._replace(number=n), *own[at + 1 :]] for n in numbers)
        left = _MOST_STEPS if tunable.worth < 0 else _MOST_STEPS - 1
        usual = statistics.median_low(like) if like and tunable.name != "cost" else None
        for version in versions:
            new, holds = version[at].number, curve.holds(version)
            is_done = left <= 0 and (usual is None or (new - usual) * (new - tunable.number) > 0)
            if is_done or (way > 0 and not curve.nearly_holds(version)):
                break
            if left > 0 or new == usual:
                outdoes = any(is_better(version, other) for other in alike)
                is_outdone = any(is_better(other, version) for other in alike)
                yield Change(tunable, new - tunable.number, not holds, outdoes, is_outdone)
            # A number that is beyond all the others may be brought down among them.
            is_beyond_all = new < tunable.number and all(number < new for number in like)
            is_far_off = not holds and curve.is_helped_by(tunable)
            left -= not (is_beyond_all or (way < 0 and is_far_off))


def _fields(tunables: list[Tunable]) -> list[str]:
    return [own.name for own in tunables if not own.at]


def _numbers_from(tunable: Tunable, way: int, like: list[int]) -> range:
    """A number in a field stays above 0, and none goes far below those of the other cards."""
    if way * tunable.worth > 0:
        return range(tunable.number + 1, tunable.number + _MOST_CHANGES)
    least = max(int(tunable.worth > 0 and not tunable.at), min(like, default=0) - 1)
    return range(min(tunable.number - 1, _MOST_CHANGES), least - 1, -1)
