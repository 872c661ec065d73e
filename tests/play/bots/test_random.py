from random import Random

import pytest
from tiny_games import favorite_game, shares_of_moves
from written import started

from cardgen.play.contract import Agent, Decision
from cardgen.play.runs import make_match


def test_every_move_is_as_likely(tmp_path):
    shares = shares_of_moves(make_match(favorite_game(tmp_path), bot="random"), 400)
    assert list(shares.values()) == pytest.approx([0.25] * 4, abs=0.09)


def test_it_keeps_to_the_options(tmp_path):
    decision = Decision(started(favorite_game(tmp_path))).among([1, 3])
    assert {Agent(Random(seed)).choose(decision) for seed in range(30)} == {1, 3}
