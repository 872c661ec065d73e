import pytest

from cardgen.play.balance.blending import blend, doubt_of
from cardgen.play.estimates import Estimate


@pytest.mark.parametrize(("lead", "share"), [(0.03, 0.8), (0.3, 0.02)])
def test_shifts_count_by_their_precision_unless_the_trials_contradict_them(lead, share):
    trials = {card: Estimate(0, 0.04) for card in range(10)}
    shifts = {card: Estimate(lead * (-1) ** card, 0.02) for card in trials}
    blended = blend(trials[0], shifts[0], doubt_of(trials, shifts))
    assert blended / lead == pytest.approx(share, abs=0.01)
