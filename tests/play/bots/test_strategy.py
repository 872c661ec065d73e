import json

import pytest
from support import run
from tiny_games import market_game, shares_of_moves

from cardgen.play.runs import make_match


def with_strategies(folder, strategies, rounds=1):
    end = f"score: fame + (hand.points | sum)\n    strategies: {strategies}"
    return market_game(folder, rounds=rounds, end=end)


@pytest.mark.parametrize(
    ("wishes", "shares"),
    [
        ("[Rust, Gold]", {"buy Rust": 1}),
        ("[{card: Rust, if: round == 2}, Gold]", {"buy Gold": 0.5, "buy Rust": 0.5}),
        ("[{action: buy, best: card.points}]", {"buy Gold": 1}),
        ("[{action: buy, if: card.points < 5, best: card.points}]", {"buy Herb": 1}),
        ("[action: use]", {"pass": 1}),
    ],
)
def test_it_makes_the_best_move_for_its_first_wish_that_has_one(tmp_path, wishes, shares):
    game = with_strategies(tmp_path, f"{{plan: {wishes}}}", rounds=2)
    assert shares_of_moves(make_match(game, bot="plan"), 10) == shares


def test_named_strategies_meet_in_a_tournament(tmp_path):
    with_strategies(tmp_path, "{thrift: [Herb], greed: [Gold]}")
    game = tmp_path / "cards.csv", "--rules", tmp_path / "rules.yaml"
    result = run("tournament", *game, "--bot", "thrift,greed", "--games", 10, "--format", "json")
    assert json.loads(result.stdout)["shares"] == {"thrift": {"greed": 0}, "greed": {"thrift": 1}}
