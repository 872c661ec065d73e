from collections import Counter

import pytest
from coded import changed
from tiny_games import HERBS, dealt_game, tiny_game

import cardgen
from cardgen.play.estimates import interval, strict_z, summary


def results(game, games):
    return {each.card.name: each for each in cardgen.simulate(game, games, bot="random").cards}


@pytest.mark.parametrize(
    ("successes", "trials", "bounds"), [(50, 100, (0.404, 0.596)), (0, 10, (0, 0.278))]
)
def test_an_interval_is_wilsons(successes, trials, bounds):
    assert interval(successes, trials) == pytest.approx(bounds, abs=0.001)


def test_the_bar_rises_with_the_number_of_figures():
    assert [strict_z(1), strict_z(10)] == pytest.approx([1.960, 2.807], abs=0.001)


def test_a_summary_of_counts():
    found = summary(Counter({1: 2, 2: 1, 8: 1}))
    assert (found.mean, found.median, found.sd) == pytest.approx((3, 1.5, 3.367), abs=0.001)


def test_a_shift_is_how_much_more_its_drawer_wins(tmp_path):
    cards = results(dealt_game(tmp_path, f"{HERBS}Gold,9,1\nRust,0,1\n"), 500)
    assert [cards["Gold"].shift, cards["Rust"].shift] == pytest.approx([0.5, -0.5])
    assert [name for name, each in cards.items() if not each.is_noise] == ["Gold", "Rust"]


def test_a_few_draws_are_noise_whatever_they_show(tmp_path):
    gold = results(dealt_game(tmp_path, f"{HERBS}Gold,9,1\n"), 130)["Gold"]
    assert (gold.shift > 1.5 * gold.margin, gold.is_noise) == (True, True)


def test_no_card_gets_the_credit_for_a_winner_drawing_more(tmp_path):
    rules = "rounds: 1\nturn: [draw: roll(5)]\nscore: hand | count"
    shifts = [each.shift for each in results(tiny_game(tmp_path, rules, HERBS), 400).values()]
    assert shifts == pytest.approx([0] * 6, abs=0.06)


def test_shifts_find_what_matters_and_call_the_rest_noise(tmp_path):
    blank = "- {name: Kelp, count: 3, art: leaf, effects: [pearls: 1]}\n- {name: Oyster"
    game = changed(tmp_path, "cards.yaml", "- {name: Oyster", blank)
    cards = {r.card.name: r for r in cardgen.simulate(game, 600, players=2, allow_code=True).cards}
    assert cards["Reef Shark"].shift < -0.05
    assert not cards["Reef Shark"].is_noise
    assert abs(cards["Kelp"].shift - cards["Oyster"].shift) < cards["Kelp"].margin * 1.5
    assert all(r.is_noise for r in cardgen.simulate("heart-patient", 20).cards)
