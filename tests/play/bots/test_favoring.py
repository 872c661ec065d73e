from tiny_games import favorite_game, shares_of_moves

from cardgen.play.runs import make_match


def test_it_mostly_seeks_its_card_but_also_plays_as_usual_and_at_random(tmp_path):
    match = make_match(favorite_game(tmp_path), bot="prefer:Fox", favored=["Owl"])
    shares = shares_of_moves(match, 400)
    assert shares["choose Owl"] > 0.5
    assert shares["choose Fox"] > 0.2
    assert shares["choose Elk"] + shares["choose Bat"] > 0
