import pytest
from tiny_games import favorite_game, tiny_game

from cardgen.play.contests import share_against
from cardgen.play.runs import make_match
from cardgen.play.skill import skill_of
from cardgen.play.workers import Workers

TEAM = """
setup: [{move: deck, to: row}]
rounds: 1
turn:
  - {choose: card in row, do: [{change: pot, by: 1, if: card.name == 'Fox'}]}
  - {win: me, if: pot == 2}
cooperative: true
"""


def share(game, bot, rival, games):
    return share_against(Workers(), make_match(game, bot="random"), bot, rival, games)


def test_a_share_is_that_of_the_bot_and_not_of_its_rival(tmp_path):
    game = favorite_game(tmp_path)
    assert share(game, "prefer:Fox", "prefer:Owl", 10) == 1
    assert share(game, "prefer:Owl", "prefer:Fox", 10) == 0


@pytest.mark.parametrize("winner", ["me", "players | random"])
def test_neither_a_seat_nor_a_deal_favors_the_bot(tmp_path, winner):
    game = tiny_game(tmp_path, f"turn: [win: {winner}]", players=3)
    assert share(game, "random", "random", 99) == pytest.approx(1 / 3)


def test_a_team_is_rated_on_a_new_deal_each_game(tmp_path):
    game = tiny_game(tmp_path, "turn: [{win: me, if: roll(2) == 1}, lose: me]\ncooperative: true")
    wins = [round(share(game, "random", "random", games) * games) for games in range(2, 30, 2)]
    assert any(count % 2 for count in wins)


def test_a_team_is_held_against_a_random_team(tmp_path):
    skill = skill_of(Workers(), make_match(tiny_game(tmp_path, TEAM), bot="prefer:Fox"), 200, 0)
    assert (skill.share, skill.chance) == pytest.approx((1, 1 / 16), abs=0.06)


def test_a_bot_is_rated_against_random_and_search_against_it(tmp_path, short_exams):
    match = make_match(favorite_game(tmp_path), bot="prefer:Owl")
    skill = skill_of(Workers(), match, 200, 0, searches=4)
    assert (skill.share, skill.chance, skill.search) == pytest.approx((3 / 8, 0.5, 1), abs=0.06)


def test_a_mixed_table_gets_no_rating(tmp_path):
    match = make_match(favorite_game(tmp_path), bot="prefer:Fox,prefer:Owl")
    assert skill_of(Workers(), match, 10, 1) is None
