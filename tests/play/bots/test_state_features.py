"""The learner is asked a question that only one part of its observation answers."""

import pytest
from tiny_games import learned_score, tiny_game

COINS = "name,worth,count\n" + "".join(f"Coin {n},{n % 2 * 8 + 1},1\n" for n in range(20))
ROLES = "name,count\nFox,4\nOwl,4\n"


def quiz(folder, before, truth, cards=ROLES, rounds=1):
    """A score is the share of right answers, and guessing gets half."""
    rules = f"""
    rounds: {rounds}
    turn:
      - {before}
      - one_of:
          agree: [{{change: fame, by: 1, if: "{truth}"}}]
          deny: [{{change: fame, by: 1, if: "not ({truth})"}}]
      - {{move: row, to: deck}}
    score: fame / {rounds}
    """
    return tiny_game(folder, rules, cards)


@pytest.mark.parametrize("counter", ["pot", "gold", "rival.gold"])
def test_it_reads_a_counter(tmp_path, counter):
    game = quiz(tmp_path, f"{{set: {counter}, to: roll(2)}}", f"{counter} == 2")
    assert learned_score(game) > 0.85


def test_it_counts_the_cards_in_a_zone(tmp_path):
    game = quiz(tmp_path, "{draw: roll(2), to: rival.hand}", "(rival.hand | count) == 2")
    assert learned_score(game) > 0.85


def test_it_adds_up_the_cards_that_it_can_see(tmp_path):
    assert learned_score(quiz(tmp_path, "{draw: 1, to: row}", "row.top.worth > 5", COINS)) > 0.85


def test_it_knows_its_secret_role(tmp_path):
    assert learned_score(quiz(tmp_path, "draw: 1", "hand.top.name == 'Fox'")) > 0.85


def test_it_cannot_tell_the_role_of_a_rival(tmp_path):
    game = quiz(tmp_path, "{draw: 1, to: rival.hand}", "rival.hand.top.name == 'Fox'")
    assert learned_score(game) < 0.7


def test_it_knows_how_late_it_is(tmp_path):
    rules = """
    rounds: 4
    turn: [one_of: {sow: [{change: fame, by: 3 - round}], reap: [{change: fame, by: round - 2}]}]
    score: fame
    """
    # Its own fame would tell the time too.
    table = "zones: {deck: {starts_with: all}}\ncounters: {fame: {for: player, seen_by: nobody}}"
    assert learned_score(tiny_game(tmp_path, rules, table=table)) > 5
