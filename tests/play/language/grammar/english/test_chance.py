import re

import pytest
from arranged import TRIAL, duel
from written import offered, said, started


def rolls_and_gains(folder, text):
    game = duel(folder, (TRIAL, "spell", text, "1 hand")).game
    for number in range(1, 41):
        state = started(game, number)
        state.apply(next(at for at, own in enumerate(offered(state)) if TRIAL in own))
        [rolled] = re.findall(r"gives (\d+)", " ".join(said(state)))
        yield int(rolled), state.observe(0).players[0].counters["life"] - 20


@pytest.mark.parametrize(
    ("text", "gains"),
    [
        ("Roll a die. Gain life equal to the result.", [1, 2, 3, 4, 5, 6]),
        ("Draw 2 cards. Roll a d4 and gain that much life.", [1, 2, 3, 4]),
        ("Roll a die. On a 1 or 6, gain 3 life.", [3, 0, 0, 0, 0, 3]),
        ("Roll a six-sided die: on a 5+, gain 3 life. Otherwise, lose 1 life.", [-1] * 4 + [3] * 2),
        ("Roll a die. If you roll 2-3, gain 1 life. On 4, gain 2 life.", [0, 1, 1, 2, 0, 0]),
        ("Flip a coin. If heads, gain 2 life. If tails, lose 1 life.", [2, -1]),
    ],
)
def test_one_throw_decides_all_that_follows(tmp_path, text, gains):
    assert sorted(set(rolls_and_gains(tmp_path, text))) == list(enumerate(gains, 1))


def test_a_percentage_comes_up_that_often(tmp_path):
    fallen = set(rolls_and_gains(tmp_path, "You have a 30% chance to gain 1 life."))
    assert {(rolled <= 30, gain) for rolled, gain in fallen} == {(True, 1), (False, 0)}
