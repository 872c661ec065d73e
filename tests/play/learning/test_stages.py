from dataclasses import replace

import pytest
from tiny_games import favorite_game, shares_of_moves

from cardgen.play.learning.stages import better_half, learn_again
from cardgen.play.learning.training import Training
from cardgen.play.match import Match
from cardgen.play.runs import make_match
from cardgen.play.workers import Workers


@pytest.fixture
def foxes(tmp_path):
    return make_match(favorite_game(tmp_path / "foxes"), bot="learned:200")


@pytest.fixture
def owls(tmp_path):
    return make_match(favorite_game(tmp_path / "owls", "Owl"), bot="learned:200")


def moves_by(weights, match):
    return shares_of_moves(Match(match.game, replace(match.setup, weights=weights)), 50)


def test_the_better_half_are_those_that_win(foxes, owls):
    good, bad = foxes.setup.weights, owls.setup.weights
    rivals = [bad, good, replace(bad), replace(good)]
    better = better_half(Workers(), foxes.game, foxes.setup, rivals, range(24))
    assert set(better) == {rivals[1], rivals[3]}


@pytest.mark.parametrize("spoiled", [0, 1])
def test_runs_that_went_wrong_do_not_go_on(foxes, owls, monkeypatch, spoiled):
    starts = []
    ends = []

    class Unlucky(Training):
        def __init__(self, match, weights):
            super().__init__(match, weights)
            starts.append(weights)

        def run(self, numbers, rates):
            if len(starts) % 2 == spoiled:
                return replace(owls.setup.weights)
            ends.append(super().run(numbers, rates))
            return ends[-1]

    monkeypatch.setattr("cardgen.play.learning.stages.Training", Unlucky)
    match = make_match(foxes.game, bot="learned:1000", seed=2 + spoiled)
    later = [weights for weights in starts if weights is not starts[0]]
    assert later and set(later) <= set(ends)
    assert shares_of_moves(match, 50)["choose Fox"] > 0.9


def test_learning_again_follows_a_change_in_the_game(foxes, owls):
    weights = learn_again(Workers(), owls.game, foxes.setup, 1500)
    assert moves_by(foxes.setup.weights, owls)["choose Fox"] > 0.8
    assert moves_by(weights, owls)["choose Owl"] > 0.8


def test_learning_again_starts_from_what_is_known(foxes, owls):
    weights = learn_again(Workers(), owls.game, foxes.setup, 16)
    assert moves_by(weights, owls)["choose Fox"] > 0.8
