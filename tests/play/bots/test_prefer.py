import pytest
from tiny_games import WARES, favorite_game, market_game, shares_of_moves, tiny_game

from cardgen.play.runs import make_match


@pytest.mark.parametrize(
    ("listed", "move"),
    [("Rust+Gold", "buy Rust"), ("Gold+Rust", "buy Gold"), ("mark, +1+Herb", "buy Mark, +1")],
)
def test_it_takes_its_earliest_card(tmp_path, listed, move):
    game = market_game(tmp_path, f'{WARES}"Mark, +1",1,0,20\n')
    assert shares_of_moves(make_match(game, bot=f"prefer:{listed},random"), 20) == {move: 1}


def test_with_none_of_its_cards_it_passes(tmp_path):
    game = market_game(tmp_path, f"{WARES}Myth,1,0,0\n")
    assert shares_of_moves(make_match(game, bot="prefer:Myth"), 20) == {"pass": 1}


def test_if_it_may_not_pass_it_moves_at_random(tmp_path):
    rules = "rounds: 1\nturn: [{choose: n in range(3), do: [{set: fame, to: n}]}]\nscore: fame"
    assert len(shares_of_moves(make_match(tiny_game(tmp_path, rules), bot="prefer:Fox"), 40)) == 3


def test_each_seat_has_its_own_list(tmp_path):
    match = make_match(favorite_game(tmp_path), bot="prefer:Owl+Fox,prefer:Fox+Owl")
    assert list(match.play(1).scores()) == [0, 1]
