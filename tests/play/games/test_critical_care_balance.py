import pytest

import cardgen


@pytest.mark.parametrize(("sdoh", "low", "high"), [(0, 0.64, 0.88), (1, 0.36, 0.62)])
def test_critical_care_stays_in_balance(sdoh, low, high):
    """The bounds are about three standard errors from the rates that bench/ measures."""
    game = cardgen.load("critical-care", parameters={"sdoh": sdoh})
    runs = [cardgen.simulate(game, 60, players=players) for players in (2, 4)]
    assert low < sum(run.outcomes["win"] for run in runs) / 120 < high
    assert min(run.length.median for run in runs) >= 4
