from functools import partial

import pytest
from tiny_games import ANIMALS, LOCK, python_game, shares_of_moves, tiny_game

import cardgen
from cardgen.play.bots.finding import stateless
from cardgen.play.bots.search import Search
from cardgen.play.contract import Agent
from cardgen.play.runs import make_match


class First(Agent):
    def choose(self, decision):
        return decision.options[0]


def searched(game, games=20, playouts=24, usual=Agent):
    """The first seat's moves, with playouts by a bot that knows nothing."""
    bots = [partial(Search, stateless(usual), playouts), stateless(Agent)]
    return shares_of_moves(make_match(game, bot="random"), games, bots)


def test_playouts_find_a_win_that_the_learned_bot_cannot(tmp_path, short_exams):
    rules = """
    setup: [{set: pot, to: roll(999)}]
    turn: [{choose: n in range(3), do: [win: me if n == pot % 3 else rival]}]
    """
    game = tiny_game(tmp_path, rules)
    assert cardgen.simulate(game, 60, bot="learned:16").outcomes["seat-1"] < 35
    assert cardgen.simulate(game, 60, bot="search:12,learned:16").outcomes["seat-1"] > 55


def test_playouts_find_a_win_in_python_though_a_copy_reorders_the_moves(tmp_path):
    game = python_game(tmp_path, LOCK)
    result = cardgen.simulate(game, 30, bot="search:12,random", allow_code=True)
    assert result.outcomes == {"seat-1": 30}


def test_a_playout_goes_on_to_the_end(tmp_path):
    rules = """
    rounds: 3
    turn: [{choose: n in range(3), do: [{set: gold, to: n, if: round == 1}]}]
    score: 1 if round == 3 and gold == 1 else 0
    """
    match = make_match(tiny_game(tmp_path, rules), bot="random")
    bots = [partial(Search, stateless(First), 6), stateless(First)]
    assert match.play(1, bots).outcome == "seat-1"


@pytest.mark.parametrize(("lowest_wins", "move"), [("false", "choose 2"), ("true", "choose 0")])
def test_where_it_wins_anyway_it_plays_for_the_score(tmp_path, lowest_wins, move):
    rules = f"""
    turn: [{{choose: n in range(3), do: [{{set: fame, to: n}}, win: me]}}]
    score: fame
    lowest_wins: {lowest_wins}
    """
    assert searched(tiny_game(tmp_path, rules)) == {move: 1}


def test_copies_of_a_card_do_not_crowd_out_the_winning_move(tmp_path):
    rules = """
    setup: [{move: deck, to: row}]
    turn: [{choose: card in row, do: [win: me if card.name == 'Fox' else rival]}]
    """
    assert searched(tiny_game(tmp_path, rules, "name,count\nFox,1\nOwl,15\n")) == {"choose Fox": 1}


def test_it_keeps_to_the_usual_move_unless_another_is_clearly_better(tmp_path):
    rules = "turn: [{choose: n in range(2), do: [win: me if roll(2 + 2 * n) is even else rival]}]"
    assert searched(tiny_game(tmp_path, rules), 80, usual=First)["choose 0"] > 0.8


def test_it_cannot_guess_a_hidden_card(tmp_path):
    rules = """
    turn:
      - choose: guess in ['Fox', 'Owl', 'Elk', 'Bat']
        do: [win: me if deck.top.name == guess else rival]
    """
    match = make_match(tiny_game(tmp_path, rules, ANIMALS), bot="random")
    bots = [partial(Search, stateless(Agent), 8)] * 2
    assert sum(match.play(number, bots).result(0) for number in range(60)) < 30


def test_a_small_edge_shows_through_much_luck(tmp_path):
    rules = """
    turn: [{choose: n in range(3), do: [{set: fame, to: roll(999) + n}, win: me]}]
    score: fame
    """
    assert searched(tiny_game(tmp_path, rules)) == {"choose 2": 1}
