from tiny_games import market_game, study_of

from cardgen.play.balance.habits import likes_of


def test_it_says_what_the_bot_takes_and_when_and_how_many(tmp_path):
    wishes = "[{card: Gold, if: round == 1}, {card: Rust, if: round > 5}, Herb]"
    game = market_game(tmp_path, rounds=6, end=f"score: fame\n    strategies: {{plan: {wishes}}}")
    assert list(likes_of(study_of(game, "plan", 10).survey.habits, game.cards)) == [
        "takes Herb (67% of offers)",
        "takes Gold early, and at most one (17% of offers)",
        "takes Rust late, and at most one (17% of offers)",
    ]
