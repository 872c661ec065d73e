"""Each game rewards one move among many, in one way only."""

import pytest
from tiny_games import favorite_game, id_of, plays_from_now, shares_of_moves, tiny_game

from cardgen.play.learning.first_weights import first_weights
from cardgen.play.learning.training import Training
from cardgen.play.runs import make_match

CARDS = "name\nFox\n" + "".join(f"Dud {n}\n" for n in range(11))
IS_RIGHT = "card.name == 'Fox'"


def share_of_right_moves(folder, steps, end, players=2):
    rules = f"""
    setup: [{{move: deck, to: row}}]
    turn: [{{choose: card in row, do: [{steps}]}}]
    {end}
    """
    match = make_match(tiny_game(folder, rules, CARDS, players), bot="learned:600")
    return shares_of_moves(match, 50)["choose Fox"]


def test_it_learns_from_wins(tmp_path):
    assert share_of_right_moves(tmp_path, f"win: me if {IS_RIGHT} else rival", "") > 0.8


@pytest.mark.parametrize(("points", "lowest_wins"), [(1, "false"), (-1, "true")])
def test_it_learns_from_the_score_where_the_winner_is_fixed(tmp_path, points, lowest_wins):
    steps = f"{{set: fame, to: {points}, if: {IS_RIGHT}}}, win: rival"
    assert (
        share_of_right_moves(tmp_path, steps, f"score: fame\n    lowest_wins: {lowest_wins}") > 0.8
    )


def test_it_learns_from_standings_where_the_end_tells_nothing(tmp_path):
    steps = f"{{change: gold, by: 1, if: {IS_RIGHT}}}"
    assert (
        share_of_right_moves(tmp_path, steps, "rounds: 1\n    score: 0\n    standing: gold") > 0.8
    )


def test_a_team_learns_to_win_together(tmp_path):
    steps = f"{{win: me, if: {IS_RIGHT}}}"
    assert share_of_right_moves(tmp_path, steps, "rounds: 1\n    cooperative: true") > 0.8


def test_a_team_that_never_wins_learns_to_last(tmp_path):
    steps = f"{{lose: me, if: not {IS_RIGHT}}}"
    assert share_of_right_moves(tmp_path, steps, "rounds: 2\n    cooperative: true") > 0.8


def test_a_move_gets_the_credit_for_its_own_round(tmp_path):
    rules = f"""
    setup: [{{move: deck, to: row}}]
    rounds: 2
    turn:
      - if: round == 1
        then: [{{choose: card in row, do: [{{change: gold, by: 1, if: {IS_RIGHT}}}]}}]
        else: [{{choose: n in range(9), do: [{{set: gold, to: 0}}]}}]
    score: 0
    standing: gold
    """
    match = make_match(tiny_game(tmp_path, rules, CARDS), bot="learned:600")
    # That move is one of the seat's two.
    assert 2 * shares_of_moves(match, 50)["choose Fox"] > 0.8


def test_a_run_plays_by_what_it_has_learnt_so_far(tmp_path, monkeypatch):
    match = make_match(favorite_game(tmp_path), bot="random")
    plays = plays_from_now(monkeypatch)
    Training(match, first_weights(match)).run(range(400), (0.1, 0.1))
    assert plays[-100:].count(id_of(match.game, "Fox")) > 70
