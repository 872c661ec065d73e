"""Two versions of a game on the same seeds."""

import math
from collections import Counter

from cardgen.model.changes import changes_between
from cardgen.model.playtests import Comparison, Difference
from cardgen.play.estimates import FEWEST_SAMPLES, strict_z, summary
from cardgen.play.match import Match
from cardgen.play.runs import Tallies, simulation_of

# Where nothing varies the margin is zero, and rounding must not pass for a difference.
_ROUNDING = 1e-12


def comparison_of(old: Match, new: Match, tallies: Tallies) -> Comparison:
    """Each game is held against its twin, which takes out the luck that they share.

    The margins are wide enough for all the rows to hold together, 95 times in 100.
    """
    before, after = (simulation_of(m, t) for m, t in zip((old, new), tallies.each, strict=True))
    labels = list({**before.outcomes, **after.outcomes})
    bar = strict_z(len(labels) + 1)

    def difference(name: str, first: float, second: float, steps: Counter[int]) -> Difference:
        error = summary(steps).sd / math.sqrt(before.games)
        is_noise = before.games < FEWEST_SAMPLES or abs(second - first) <= bar * error + _ROUNDING
        return Difference(name, first, second, bar * error, is_noise)

    outcomes = []
    for label in labels:
        steps = Counter[int]()
        for (was, is_now), games in tallies.ends.items():
            steps[int(is_now == label) - int(was == label)] += games
        shares = (run.outcomes.get(label, 0) / run.games for run in (before, after))
        outcomes.append(difference(label, next(shares), next(shares), steps))
    length = difference("length", before.length.mean, after.length.mean, tallies.extra_length)
    return Comparison(before, after, changes_between(old.game, new.game), tuple(outcomes), length)
