"""Each game rewards one move among many, in one way only."""

import pytest
from tiny_games import MARKET, shares_of_moves, tiny_game

from cardgen.play.gifts import gifts_for
from cardgen.play.match import Episode
from cardgen.play.runs import make_match

pytestmark = pytest.mark.usefixtures("short_exams")
CARDS = "name\nFox\n" + "".join(f"Dud {n}\n" for n in range(11))
IS_RIGHT = "card.name == 'Fox'"


def share_of_right_moves(folder, steps, end, players=2):
    rules = f"""
    setup: [{{move: deck, to: row}}]
    turn: [{{choose: card in row, do: [{steps}]}}]
    {end}
    """
    match = make_match(tiny_game(folder, rules, CARDS, players), bot="learned:256")
    return shares_of_moves(match, 50)["choose Fox"]


def test_it_learns_from_wins(tmp_path):
    assert share_of_right_moves(tmp_path, f"win: me if {IS_RIGHT} else rival", "") > 0.8


@pytest.mark.parametrize(("points", "lowest_wins"), [(1, "false"), (-1, "true")])
def test_it_learns_from_the_score_where_the_winner_is_fixed(tmp_path, points, lowest_wins):
    steps = f"{{set: fame, to: {points}, if: {IS_RIGHT}}}, win: rival"
    end = f"score: fame + 5\n    lowest_wins: {lowest_wins}"
    assert share_of_right_moves(tmp_path, steps, end) > 0.8


def test_it_learns_from_standings_where_the_end_tells_nothing(tmp_path):
    steps = f"{{change: gold, by: 1, if: {IS_RIGHT}}}"
    end = "rounds: 1\n    score: 0\n    standing: gold"
    assert share_of_right_moves(tmp_path, steps, end) > 0.8


def test_a_team_learns_to_win_together(tmp_path):
    steps = f"{{win: me, if: {IS_RIGHT}}}"
    assert share_of_right_moves(tmp_path, steps, "rounds: 1\n    cooperative: true") > 0.8


def test_a_team_that_never_wins_learns_to_last(tmp_path):
    steps = f"{{lose: me, if: not {IS_RIGHT}}}"
    assert share_of_right_moves(tmp_path, steps, "rounds: 2\n    cooperative: true") > 0.6


def test_it_spars_with_the_designers_strategies(tmp_path):
    """Paper is worth no more than the others against itself, and beats the designer's rock."""
    rules = """
    rounds: 1
    round:
      - at_once: {choose: sign in range(3), do: [{set: gold, to: sign}]}
    score: 1 if (gold - rival.gold) % 3 == 1 else 0
    """
    spars = "strategies: {rock: [{action: choose, best: -sign}]}"
    match = make_match(tiny_game(tmp_path, rules + spars), bot="learned:600")
    chosen = shares_of_moves(match, 100)
    assert match.setup.exam.strategies["rock"] < 0.4, chosen


def test_it_learns_to_use_a_card_that_it_can_only_be_given(tmp_path):
    rules = """
    rounds: 1
    turn:
      - {choose: card in market if not card.bonus, do: [{move: card, to: hand}]}
      - optional: true
        choose: card in hand if card.bonus
        do: [{change: fame, by: card.bonus}]
    score: fame + (hand.points | sum)
    """
    cards = "name,points,bonus,count\nGold,9,0,20\nCoal,9,0,20\nWand,0,4,20\n"
    match = make_match(tiny_game(tmp_path, rules, cards, table=MARKET), bot="learned:800")
    states = [Episode(match, n, gifts=gifts_for(match)).play() for n in range(100)]
    assert {score for state in states for score in state.scores()} == {4, 9}
