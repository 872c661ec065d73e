from random import Random

import pytest

from cardgen.play.balance.strengths import strengths_of
from cardgen.play.balance.survey import Record

WORTH = [0.2, 0.1, *[0] * 17, -0.1]


def games(count, seed=1, draws=lambda rng: 6):
    """Each seat draws from a deck of its own."""
    rng = Random(seed)
    for _ in range(count):
        hands = [rng.sample(range(len(WORTH)), draws(rng)) for _ in range(2)]
        mine, theirs = (sum(WORTH[card] for card in hand) for hand in hands)
        won = rng.random() < 0.5 + mine - theirs + 0.02 * (len(hands[0]) - len(hands[1]))
        gains = {("deck", card, seat): 1 for seat, hand in enumerate(hands) for card in hand}
        yield Record([won, not won], gains | {("shop", 0, int(won)): 1})


@pytest.mark.parametrize("draws", [lambda rng: 6, lambda rng: rng.randint(4, 8)])
def test_a_strength_is_what_the_card_adds_over_a_typical_one(draws):
    found = strengths_of(list(games(8000, draws=draws)), ["deck"], False)
    typical = sum(WORTH) / len(WORTH)
    assert [found[card].mean + typical for card in found] == pytest.approx(WORTH, abs=0.025)


def test_an_error_is_as_large_as_the_figures_scatter():
    runs = [strengths_of(list(games(200, seed)), ["deck"], False) for seed in range(20)]
    misses = [
        (own[card].mean + 0.01 - WORTH[card]) / own[card].error for own in runs for card in own
    ]
    assert sum(miss**2 for miss in misses) / len(misses) == pytest.approx(1, abs=0.2)


def test_a_card_that_everyone_always_gets_has_no_figure():
    records = [
        Record([n % 2, 1 - n % 2], {("deck", 0, 0): 1, ("deck", 0, 1): 1}) for n in range(50)
    ]
    assert strengths_of(records, ["deck"], False) == {}


def test_a_team_has_what_any_of_its_seats_has():
    records = [Record([n % 2] * 2, {("deck", n % 2, n // 2 % 2): 1}) for n in range(100)]
    found = strengths_of(records, ["deck"], True)
    assert (found[0].mean, found[1].mean) == pytest.approx((-0.5, 0.5))
