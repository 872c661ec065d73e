import re

from arranged import trials
from written import said


def rolls_and_gains(trial):
    for number in range(1, 41):
        state = trial(number).play().state
        [rolled] = re.findall(r"gives (\d+)", " ".join(said(state)))
        yield int(rolled), state.observe(0).players[0].counters["life"] - 20


@trials(
    ["gains"],
    [
        ("Roll a die. Gain life equal to the result.", [1, 2, 3, 4, 5, 6]),
        ("Draw 2 cards. Roll a d4 and gain that much life.", [1, 2, 3, 4]),
        ("Roll a die. On a 1 or 6, gain 3 life.", [3, 0, 0, 0, 0, 3]),
        ("Roll a six-sided die: on a 5+, gain 3 life. Otherwise, lose 1 life.", [-1] * 4 + [3] * 2),
        ("Roll a die. If you roll 2-3, gain 1 life. On 4, gain 2 life.", [0, 1, 1, 2, 0, 0]),
        ("Flip a coin. If heads, gain 2 life. If tails, lose 1 life.", [2, -1]),
    ],
)
def test_one_throw_decides_all_that_follows(trial, gains):
    assert sorted(set(rolls_and_gains(trial))) == list(enumerate(gains, 1))


@trials([], [["You have a 30% chance to gain 1 life."]])
def test_a_percentage_comes_up_that_often(trial):
    fallen = set(rolls_and_gains(trial))
    assert {(rolled <= 30, gain) for rolled, gain in fallen} == {(True, 1), (False, 0)}
