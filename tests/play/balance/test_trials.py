"""A herb is worth 2 points, gold 9 and rust -9, and a wand 9 if it is used."""

import pytest
from tiny_games import HERBS, dealt_game, id_of, market_game, study_of, tiny_game
from written import rules_game

import cardgen


def trials(game, name, bot="random", games=20):
    """The different ways and gains of all of a card's trials."""
    study, card = study_of(game, bot, games), id_of(game, name)
    study.measure([card], 2 * games)
    own = study.measures[card]
    return {(trial.way, gain) for trial, gain in zip(own.trials, own.gains, strict=True)}


@pytest.mark.parametrize(("points", "gain"), [(9, 0.5), (-9, -0.5)])
def test_a_dealt_card_is_swapped_for_a_peer(tmp_path, points, gain):
    game = dealt_game(tmp_path, f"{HERBS}Odd,{points},1\n")
    assert trials(game, "Odd", games=60) == {("swap", gain)}


def test_only_one_seat_has_its_card_swapped(tmp_path):
    game = dealt_game(tmp_path, "name,points,count\nHerb,2,2\nGold,9,9\n")
    assert trials(game, "Gold") == {("swap", 0.5)}


def test_a_trial_has_the_luck_of_its_game(tmp_path):
    game = dealt_game(tmp_path, HERBS, "(hand.points | sum) + roll(20)")
    assert trials(game, "Herb 0", games=60) == {("swap", 0)}


@pytest.mark.parametrize(("name", "gain"), [("Gold", 0.5), ("Rust", -0.5)])
def test_a_card_that_was_taken_is_banned(tmp_path, name, gain):
    assert trials(market_game(tmp_path), name, f"prefer:{name}+Herb") == {("ban", gain)}


@pytest.mark.parametrize(("name", "gain"), [("Gold", 0.5), ("Rust", -0.5)])
def test_a_card_that_was_passed_over_is_forced(tmp_path, name, gain):
    found = trials(market_game(tmp_path), name, f"prefer:{name}+Herb,prefer:Herb")
    assert found == {("ban", gain), ("force", gain)}


def test_it_is_forced_only_once(tmp_path):
    found = trials(market_game(tmp_path, rounds=2), "Gold", "prefer:Gold+Herb,prefer:Herb")
    assert found == {("ban", 0.5), ("force", 0)}


def test_a_card_that_nobody_takes_is_also_used(tmp_path):
    assert trials(market_game(tmp_path), "Wand", "prefer:Herb") == {("try", 0.5)}


def test_a_whole_team_does_without_a_card(tmp_path):
    end = """cooperative: true
    triggers: {count_up: {when: round_ends, if: (players.hand.points | max) == 9, do: [win: me]}}"""
    assert trials(market_game(tmp_path, end=end), "Gold", "prefer:Gold+Herb") == {("ban", 1)}


def test_the_bots_have_the_same_luck_after_a_move_is_changed(tmp_path):
    rules = """
    setup: [{move: deck, to: row}]
    rounds: 1
    turn:
      - {choose: card in row, do: [{move: card, to: hand}]}
      - {choose: n in range(20), do: [{set: fame, to: n}]}
    score: fame
    """
    assert trials(tiny_game(tmp_path, rules), "Fox", games=40) == {("ban", 0), ("force", 0)}


def test_a_trial_that_cannot_end_without_its_card_is_not_counted(tmp_path):
    rules = """
    setup: [deal: 2]
    turn: [one_of: {wait: [], rest: []}]
    ends_when: players.hand.name | unique | count == 4
    score: hand | sum(it.cost)"""
    result = cardgen.balance(rules_game(tmp_path, rules), 20, bot="random")
    assert "could not be finished" in result.limits[0]
    assert [each.trials for each in result.cards] == [0] * 4
