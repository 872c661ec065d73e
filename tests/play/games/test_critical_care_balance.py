import pytest

import cardgen


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(("sdoh", "low", "high"), [(0, 0.6, 0.85), (1, 0.35, 0.6)])
def test_critical_care_stays_in_balance(players, sdoh, low, high):
    result = cardgen.simulate("critical-care", 300, players=players, parameters={"sdoh": sdoh})
    assert low < result.outcomes["win"] / 300 < high
    assert result.length.median >= 4
